"""From a Tiled map to a battle: `survey` reads what the map says, and `muster` stands creatures on it."""

from game.content.maps.loading import LoadedMap, bundled_maps, load_map
from game.content.maps.watcher import MapWatcher

__all__ = ["LoadedMap", "MapWatcher", "bundled_maps", "load_map"]
