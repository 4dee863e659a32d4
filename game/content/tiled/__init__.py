"""Tiled's files as plain data: `normalize` rewrites a map in the form that pytmx reads right, and `reader` runs it."""

from game.content.tiled.model import Layer, MapObject, Picture, Projection, Properties, Tile, TiledMap
from game.content.tiled.reader import read_map
from game.content.tiled.tilesets import read_tileset

__all__ = ["Layer", "MapObject", "Picture", "Projection", "Properties", "Tile", "TiledMap", "read_map", "read_tileset"]
