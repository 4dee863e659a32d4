"""A battle as a drawing of its ground, with its objects and who stands where."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import msgspec

from game.generator.tiles.signs import BARE, PROPS
from game.grid.space import Square

Value = str | int | bool
# Left, top, width and height, in squares.
Area = tuple[int, int, int, int]
# Corners of the grid, joined by straight lines. A corner has the numbers of the square to its lower right.
Line = list[Square]


class Unit(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A creature, by its top left square."""

    name: str
    kind: str
    at: Square
    hp: int | None = None
    leader: bool = False
    arrives: int | str | None = None


class Side(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A side's roster, and where it may arrange itself."""

    units: list[Unit] = []
    deploy: Area | None = None


class Objective(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A zone to hold."""

    name: str
    area: Area
    rounds: int
    side: str | None = None


class MapObject(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Any other object of the map, with Tiled's class and properties. It has one of `at`, `area` and `line`."""

    name: str
    tiled_class: str = msgspec.field(name="class", default="")
    at: Square | None = None
    area: Area | None = None
    line: Line = []
    properties: dict[str, Value] = {}


class Marker(NamedTuple):
    """A rectangle or a polyline on an object layer."""

    role: str
    name: str
    shape: Area | Line
    properties: Mapping[str, Value | None]


class Plan(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A whole map. `litter` is strewn on `littered_floors`, and `hangings` on the faces of built walls."""

    ground: str
    litter: list[str]
    drawing: list[str]
    """The rows of the board, in the signs of signs.py."""
    properties: dict[str, str | int]
    sides: dict[str, Side]
    floors: list[str] = []
    """A second drawing, of what lies under the first. Without it, a thing stands on the commonest floor beside it."""
    swaps: dict[str, str] = {}
    """Materials to use in place of those that the signs stand for."""
    objective: Objective | None = None
    hangings: list[str] = []
    littered_floors: str = BARE
    thin_walls: list[Line] = []
    objects: list[MapObject] = []

    @property
    def size(self) -> tuple[int, int]:
        """The number of columns and of rows."""
        return len(self.drawing[0]), len(self.drawing)

    def object_layers(self) -> dict[str, list[Marker]]:
        """Returns the object layers that have anything on them, by name, from the bottom up."""
        layers = {
            "Zones": [*self._zones()],
            "Thin walls": [Marker("wall", "", line, {}) for line in self.thin_walls],
            "Objects": [*self._objects()],
            "Units": [*self._units()],
        }
        return {name: markers for name, markers in layers.items() if markers}

    def _zones(self) -> Iterator[Marker]:
        for name, side in self.sides.items():
            if side.deploy:
                yield Marker("deploy", f"Start of {name}", side.deploy, {"side": name})
        if zone := self.objective:
            yield Marker("objective", zone.name, zone.area, {"rounds": zone.rounds, "side": zone.side})

    def _objects(self) -> Iterator[Marker]:
        for each in self.objects:
            shape = (*each.at, 1, 1) if each.at else each.area or each.line
            yield Marker(each.tiled_class, each.name, shape, each.properties)
        for square, sign in by_square(self.drawing).items():
            if sign in PROPS:
                yield Marker("prop", "", (*square, 1, 1), {"kind": PROPS[sign]})

    def _units(self) -> Iterator[Marker]:
        for name, side in self.sides.items():
            for unit in side.units:
                properties: dict[str, Value | None] = {"kind": unit.kind, "side": name, "hp": unit.hp}
                properties |= {"leader": unit.leader, "arrives": unit.arrives}
                yield Marker("unit", unit.name, (*unit.at, 1, 1), properties)


def by_square(drawing: list[str]) -> dict[Square, str]:
    """Returns the sign on each square of a drawing, in reading order."""
    return {(x, y): sign for y, row in enumerate(drawing) for x, sign in enumerate(row)}


def read_drawing(text: str) -> list[str]:
    """Returns the rows of a drawing that is written with spaces, a ruler along its top and numbers down its side."""
    _ruler, *lines = text.strip().splitlines()
    rows = ["".join(line.split()[1:]) for line in lines]
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise ValueError(f"row {y} has {len(row)} squares, not {len(rows[0])}:\n{text}")
    return rows
