"""Makes the map that a plan's Tiled file would give, without writing the file."""

from array import array
from dataclasses import replace
from itertools import count

from game.content.maps.parsed_map import ParsedMap, parse_tiled
from game.content.tiled import Layer, MapObject, Projection, Tile, TiledMap
from game.generator.tiles.materials import SIZE
from game.generator.tiles.plan import Marker, Plan
from game.generator.tiles.project import CONTENT_FOLDER
from game.generator.tiles.scenery import gid_rows, lay_tiles, terrain_materials
from game.generator.tiles.sheet import one_layer_map, sheet_tile
from game.tasks import checkpoint

_PATH = CONTENT_FOLDER / "generated.tmx"
"""No such file exists. The map's `content` is found from here."""


def parse_plan(plan: Plan, *, art: bool = False) -> ParsedMap:
    """Returns a plan's map. Without `art` it plays the same and is made sooner, but is not fit to be drawn."""
    tiled, ids = _art(plan) if art else one_layer_map(terrain_materials(plan)), count(1)
    layers = [
        Layer((name,), objects=tuple(_object(marker, next(ids)) for marker in markers))
        for name, markers in plan.object_layers().items()
    ]
    checkpoint()
    tiled = replace(tiled, layers=(*tiled.layers, *layers), properties=plan.properties, files=(_PATH,))
    return parse_tiled(tiled, _PATH)


def _art(plan: Plan) -> TiledMap:
    layers, tiles = [], dict[int, Tile]()
    for name, layer in lay_tiles(plan).items():
        checkpoint()
        layers.append(Layer((name,), cells=tuple(array("I", row) for row in gid_rows(plan, layer))))
        tiles |= {laid.gid: sheet_tile(laid) for laid in dict.fromkeys(layer.values())}
    return TiledMap(Projection(*plan.size, SIZE, SIZE), tuple(layers), tiles)


def _object(marker: Marker, object_id: int) -> MapObject:
    properties = {name: value for name, value in marker.properties.items() if value}
    obj = MapObject("rectangle", marker.role, properties, object_id, marker.name)
    if isinstance(marker.shape, list):
        return replace(obj, shape="polyline", points=tuple((x * SIZE, y * SIZE) for x, y in marker.shape))
    x, y, width, height = (squares * SIZE for squares in marker.shape)
    return replace(obj, x=x, y=y, width=width, height=height)
