"""From a Tiled map to a battle: `parsed_map` reads what the map says, and `loading` builds a scenario from it."""

from game.content.maps.loading import LoadedMap, MapWatcher, bundled_maps, lesson_at, lesson_maps, load_map

__all__ = ["LoadedMap", "MapWatcher", "bundled_maps", "lesson_at", "lesson_maps", "load_map"]
