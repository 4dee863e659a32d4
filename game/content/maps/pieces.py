"""A map's units, deploy zones and objectives, as written: no rule set has been asked about them yet."""

import math
import unicodedata
from dataclasses import dataclass

from game.content.maps import values
from game.content.maps.findings import Findings, layer_place, object_place
from game.content.maps.terrain import DEPLOY, ROLES, object_runs
from game.content.tiled import Layer, MapObject, Projection, Properties, TiledMap, geometry, limits
from game.content.tiled.model import UNIT
from game.content.tiled.projection import Point
from game.grid.board import WALKABLE, Board
from game.grid.space import Square
from game.model.errors import BadInput
from game.model.fields import MOST_ROUNDS
from game.model.scenario import Objective
from game.model.words import canonical, printable

_LONGEST_NAME = 80
_OURS = {"kind", "side", "rounds"}
"""Other games have units and objectives too. A map with none of these and no terrain is one of theirs."""


@dataclass(frozen=True)
class Post:
    """Where the map puts a unit, and what it says about it."""

    place: str
    name: str
    side: str
    properties: Properties
    corner: Square
    on_foot: bool
    """`corner` is the grid corner under its feet, not its top left one."""

    def square(self, size: int) -> Square:
        return (self.corner[0] - size, self.corner[1] - size) if self.on_foot else self.corner


@dataclass(frozen=True)
class Zone:
    place: str
    side: str
    squares: tuple[Square, ...]


class Pieces:
    def __init__(self, art: TiledMap, board: Board, findings: Findings, has_terrain: bool) -> None:
        self.posts: list[Post] = []
        self.zones: list[Zone] = []
        self.objectives: list[Objective] = []
        self._projection, self._board, self._findings = art.projection, board, findings
        self._spellings: dict[str, str] = {}
        self._covered = 0
        roles = [(thing, layer) for layer in art.layers for thing in layer.objects if thing.class_name in ROLES]
        for_this_game = has_terrain or any(_OURS & {*thing.properties, *layer.properties} for thing, layer in roles)
        for thing, layer in roles:
            if for_this_game:
                self._read(thing, layer)
            else:
                message = f'objects of class "{thing.class_name}" with no kind, side or rounds are left out.'
                findings.note(layer_place(layer), message)

    def _read(self, thing: MapObject, layer: Layer) -> None:
        place, properties = object_place(layer, thing), values.merged(thing.properties, layer.properties)
        if thing.class_name == UNIT:
            corner = _corner(thing, layer, self._projection)
            self.posts.append(Post(place, shown_name(thing.name), self._side(place, properties), properties, *corner))
        elif thing.class_name == DEPLOY:
            side, squares = self._side(place, properties), self._squares(place, thing, layer)
            self.zones += [Zone(place, side, squares)] if side else []
        else:
            squares = self._squares(place, thing, layer)
            with self._findings.at(place):
                self.objectives.append(Objective(squares, _rounds(properties)))

    def _side(self, place: str, properties: Properties) -> str:
        """In lower case, and otherwise as it was first spelled. Empty after a problem."""
        with self._findings.at(place):
            if written := shown_name(values.text(properties, "side")).lower():
                return self._spellings.setdefault(canonical(written), written)
            raise BadInput('it has no side. Give it, or its layer, a "side" property such as "heroes".')
        return ""

    def _squares(self, place: str, thing: MapObject, layer: Layer) -> tuple[Square, ...]:
        squares = tuple((x, y) for y, run in object_runs(thing, layer, self._projection) for x in run)
        self._covered += len(squares)
        limits.check_zone_squares(self._covered)
        if not any(self._board.at(square) in WALKABLE for square in squares):
            self._findings.problem(place, "it covers no square that a creature can stand on. Move it or enlarge it.")
        return squares


def shown_name(written: str) -> str:
    words = printable(written.strip()[:_LONGEST_NAME]).split()
    return unicodedata.normalize("NFC", " ".join(words))


def _rounds(properties: Properties) -> int:
    if rounds := values.count(properties, "rounds", 1, MOST_ROUNDS):
        return rounds
    raise BadInput('it has no "rounds". Give it that property: how many rounds in a row a side must hold it.')


def _corner(thing: MapObject, layer: Layer, projection: Projection) -> tuple[Square, bool]:
    edge = geometry.outline(thing, projection, layer.offset)
    if thing.tile and projection.isometric:
        # Upright art has no top left on a slanted board. Its feet are on the near corner of its space.
        left, top, width, height = geometry.bounds(edge)
        return _rounded(projection.to_board(left + width / 2, top + height), 0.5), True
    left, top, width, height = geometry.bounds([projection.to_board(*point) for point in edge])
    return _rounded((left, top), 0.5 if width or height else 0), False


def _rounded(point: Point, lean: float) -> Square:
    return math.floor(round(point[0] + lean, 9)), math.floor(round(point[1] + lean, 9))
