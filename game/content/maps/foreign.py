"""Walls for a map that was made for another game, from the signs that such maps usually carry."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain

from game.content.maps import values
from game.content.maps.findings import Findings, layer_place
from game.content.maps.terrain import ROLES, Ground, Plot, object_runs, used_tiles
from game.content.tiled import Layer, MapObject, Projection, Properties, Tile, TiledMap, geometry
from game.content.tiled.attributes import quoted
from game.grid.board import Board
from game.grid.space import Square
from game.model.words import canonical

_WALL = Ground("wall")
_WALL_LAYERS = ("collision", "collisions", "walls", "obstacles", "blocked")
_WALL_PROPERTIES = ("collides", "solid", "blocked")
_BLANK_CLASSES = ("void", "empty", "blank")
_SHAPES = "collision shapes"
_FARTHEST = 4
"""How many squares from its own a large tile's collision shapes are followed."""


def infer_walls(art: TiledMap, findings: Findings) -> Board:
    plot = Plot(art.projection)
    found = False
    for layer in art.layers:
        sign = _layer_sign(layer)
        signs = {*_wall_tiles(plot, art, layer, sign), *_wall_objects(plot, art.projection, layer, sign)}
        if signs:
            found = True
            findings.note(layer_place(layer), f"walls were inferred from {' and '.join(sorted(signs))}.")
    if not found:
        findings.note(
            "", 'nothing describes terrain, so every square is open. Give tiles or shapes a "terrain" property.'
        )
    return plot.board()


def _property_sign(properties: Properties) -> str | None:
    return next((f'the "{name}" property' for name in _WALL_PROPERTIES if values.is_true(properties, name)), None)


def _layer_sign(layer: Layer) -> str | None:
    named = (f"the name {quoted(name)}" for name in layer.names if canonical(name) in _WALL_LAYERS)
    return next(named, None) or _property_sign(layer.properties)


def _wall_tiles(plot: Plot, art: TiledMap, layer: Layer, layer_sign: str | None) -> Iterator[str]:
    by_step: defaultdict[Square, dict[int, Ground]] = defaultdict(dict)
    tiles = used_tiles(art, layer)
    fillers = _fillers(layer, tiles) if layer_sign else set()
    for gid, tile in tiles.items():
        sign = (None if gid in fillers else layer_sign) or _property_sign(tile.properties)
        for step in [(0, 0)] if sign else _blocked_steps(tile, art.projection):
            by_step[step][gid] = _WALL
            yield sign or _SHAPES
    for step, walls in by_step.items():
        plot.paint_cells(layer, walls, step)


def _fillers(layer: Layer, tiles: Mapping[int, Tile]) -> set[int]:
    """Blank tiles that pad a layer of walls: those classed so or, if every square is painted, the commonest."""
    blank = {gid for gid, tile in tiles.items() if tile.class_name in _BLANK_CLASSES}
    if blank or len(tiles) < 2 or not all(map(all, layer.cells)):
        return blank
    return {Counter(chain.from_iterable(layer.cells)).most_common(1)[0][0]}


def _blocked_steps(tile: Tile, projection: Projection) -> Iterator[Square]:
    """The squares whose centers a painted tile's collision shapes cover, counted from its own."""
    if not tile.colliders:
        return
    side = 2 * _FARTHEST + 1
    near = Projection(side, side, projection.tile_width, projection.tile_height, projection.isometric)
    area = geometry.cell_area(tile, near).moved(*geometry.cell_corner(near, _FARTHEST, _FARTHEST))
    for edge in geometry.collider_outlines(tile, area):
        yield from ((x - _FARTHEST, y - _FARTHEST) for y, run in geometry.covered_runs(edge, near) for x in run)


def _wall_objects(plot: Plot, projection: Projection, layer: Layer, layer_sign: str | None) -> Iterator[str]:
    for thing in layer.objects:
        if thing.class_name not in ROLES:
            sign = layer_sign or _property_sign(thing.properties)
            runs = object_runs(thing, layer, projection) if sign else _collider_runs(thing, layer, projection)
            if plot.paint_runs(runs, _WALL):
                yield sign or _SHAPES


def _collider_runs(thing: MapObject, layer: Layer, projection: Projection) -> Iterator[tuple[int, range]]:
    if thing.tile and thing.tile.colliders:
        position = geometry.position(thing, projection, layer.offset)
        for edge in geometry.collider_outlines(thing.tile, geometry.object_area(thing, thing.tile)):
            yield from geometry.covered_runs(geometry.turned(edge, thing.rotation, position), projection)
