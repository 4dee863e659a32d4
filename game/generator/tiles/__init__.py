"""Turns a plan into a map of the game's own tiles, in memory or as Tiled files. Bundled maps come from here too."""
