"""The terrain that a map's tiles, layers and shapes describe."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeVar, get_args

from game.content.maps import values
from game.content.maps.findings import Findings, layer_place, object_place, square_name, tile_place
from game.content.tiled import Layer, MapObject, Properties, Tile, TiledMap, geometry
from game.content.tiled.model import UNIT
from game.content.tiled.projection import Projection
from game.grid.board import TERRAINS, Board, Hazard, Terrain
from game.grid.space import Square
from game.model.errors import BadInput
from game.rules.sheets.damage import MOST_BONUS, DamageType

DEPLOY, OBJECTIVE = "deploy", "objective"
ROLES = (UNIT, DEPLOY, OBJECTIVE)
"""The classes of objects that are not terrain."""

Read = TypeVar("Read")


class Ground(NamedTuple):
    terrain: Terrain
    hazard: Hazard | None = None


class Plot:
    """The board while it is painted, from the bottom layer up."""

    def __init__(self, projection: Projection) -> None:
        self._projection = projection
        self._rows: list[list[Ground | None]] = [[None] * projection.columns for _ in range(projection.rows)]

    def paint_cells(self, layer: Layer, grounds: Mapping[int, Ground], step: Square = (0, 0)) -> None:
        """Paints the square that each cell is drawn on or, given a `step`, the one that far from it."""
        if not grounds:
            return
        across, down = (a + b for a, b in zip(_squares_moved(layer, self._projection), step, strict=True))
        columns = self._projection.columns
        first, last = max(across, 0), min(columns + across, columns)
        for y, cells in enumerate(layer.cells, down):
            if 0 <= y < len(self._rows) and first < last:
                said = map(grounds.get, cells[first - across : last - across])
                row = self._rows[y]
                row[first:last] = [new or old for new, old in zip(said, row[first:last], strict=True)]

    def paint_runs(self, runs: Iterable[tuple[int, range]], ground: Ground) -> int:
        """Returns the number of squares painted."""
        painted = 0
        for y, run in runs:
            self._rows[y][run.start : run.stop] = [ground] * len(run)
            painted += len(run)
        return painted

    def board(self) -> Board:
        hazards = {
            (x, y): ground.hazard
            for y, row in enumerate(self._rows)
            for x, ground in enumerate(row)
            if ground and ground.hazard
        }
        return Board([[ground.terrain if ground else "open" for ground in row] for row in self._rows], hazards)


def _squares_moved(layer: Layer, projection: Projection) -> Square:
    """An offset moves a layer's terrain once it carries the tiles' centers into other squares."""
    x, y = projection.to_pixels(0, 0)
    across, down = projection.to_board(x + layer.offset[0], y + layer.offset[1])
    return round(across * (1 - 1e-9)), round(down * (1 - 1e-9))


def used_tiles(art: TiledMap, layer: Layer) -> dict[int, Tile]:
    return {gid: art.tiles[gid] for gid in sorted(set().union(*layer.cells) - {0})}


def read_terrain(art: TiledMap, findings: Findings) -> Board | None:
    """None when the map says nothing about terrain."""
    plot = Plot(art.projection)
    described = False
    for layer in art.layers:
        said = values.merged(*(_said(properties, class_name) for class_name, properties in layer.labels))
        _, mistakes = _ground(said)
        findings.problem(layer_place(layer), *mistakes.values())
        of_layer = {name: value for name, value in said.items() if name not in mistakes}
        described |= "terrain" in said
        described |= _paint_tiles(plot, art, layer, of_layer, findings)
        for thing in layer.objects:
            described |= _paint_object(plot, art.projection, layer, thing, of_layer, findings)
    _check_spare_tiles(art, findings)
    return plot.board() if described else None


def _said(properties: Properties, class_name: str) -> Properties:
    """A class that is a kind of terrain says the same as a `terrain` property."""
    return values.merged(properties, {"terrain": class_name if class_name in TERRAINS else ""})


def _ground(properties: Properties) -> tuple[Ground | None, dict[str, str]]:
    """As much as can be understood, and what is wrong with each property that cannot."""
    mistakes = {}

    def read(reader: Callable[..., Read | None], name: str, *allowed: object) -> Read | None:
        try:
            return reader(properties, name, *allowed)
        except BadInput as mistake:
            mistakes[name] = str(mistake)
            return None

    terrain: Terrain | None = read(values.word, "terrain", TERRAINS, "terrain")
    if terrain != "hazard":
        return Ground(terrain) if terrain else None, mistakes
    damage = read(values.count, "damage", 0, MOST_BONUS)
    damage_type = read(values.word, "damage_type", get_args(DamageType), "damage type") or ""
    return Ground(terrain, Hazard(damage, damage_type) if damage is not None or damage_type else None), mistakes


def _paint_tiles(plot: Plot, art: TiledMap, layer: Layer, of_layer: Properties, findings: Findings) -> bool:
    grounds = {}
    described = False
    for gid, tile in used_tiles(art, layer).items():
        said = values.merged(_said(tile.properties, tile.class_name), of_layer)
        described |= "terrain" in said
        ground, mistakes = _ground(said)
        if ground:
            grounds[gid] = ground
        if tile.class_name == UNIT and "kind" in tile.properties:
            mistakes["kind"] = "this creature is painted as a tile. Place it on an object layer, with Insert Tile."
        if mistakes:
            first = next((row.index(gid), y) for y, row in enumerate(layer.cells) if gid in row)
            place = f"{layer_place(layer)}, {tile_place(tile)}, first at {square_name(first)}"
            findings.problem(place, *mistakes.values())
    plot.paint_cells(layer, grounds)
    return described


def _paint_object(
    plot: Plot, projection: Projection, layer: Layer, thing: MapObject, of_layer: Properties, findings: Findings
) -> bool:
    properties = dict(thing.properties)
    tile = thing.tile
    inherited = tile.properties.get("terrain") if tile and tile.class_name != thing.class_name else None
    if thing.class_name in TERRAINS and properties.get("terrain") == inherited:
        properties.pop("terrain", None)  # its own class outranks what its tile says
    own = _said(properties, thing.class_name)
    if thing.class_name == UNIT or (thing.class_name in ROLES and "terrain" not in own):
        return False
    said = values.merged(own, of_layer)
    if "terrain" not in said:
        return False
    ground, mistakes = _ground(said)
    if mistakes:
        findings.problem(object_place(layer, thing), *mistakes.values())
    if ground and not plot.paint_runs(object_runs(thing, layer, projection), ground):
        findings.note(object_place(layer, thing), "it covers the center of no square, so its terrain counts nowhere.")
    return True


def object_runs(thing: MapObject, layer: Layer, projection: Projection) -> Iterable[tuple[int, range]]:
    """The squares whose centers an object covers, row by row. Lines, points and text cover none."""
    if thing.shape in ("polyline", "point", "text"):
        return ()
    return geometry.covered_runs(geometry.outline(thing, projection, layer.offset), projection)


def _check_spare_tiles(art: TiledMap, findings: Findings) -> None:
    known = set[str](TERRAINS)
    for tile in art.spare_tiles:
        written = tile.properties.get("terrain")
        if isinstance(written, str) and written not in known:
            known.add(written)
            for mistake in _ground({"terrain": written})[1].values():
                findings.note(f"{tile_place(tile)}, which is not painted", mistake)
