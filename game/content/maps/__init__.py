"""From a Tiled map to a battle: `survey` reads what the map says, and `muster` stands creatures on it."""

from game.content.maps.loading import LoadedMap, MapWatcher, bundled_maps, load_map

__all__ = ["LoadedMap", "MapWatcher", "bundled_maps", "load_map"]
