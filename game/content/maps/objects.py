"""Reads the objects of a map that are in the battle, before any rule set has checked their kinds."""

import unicodedata
from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from game.content.maps import values
from game.content.maps.diagnostics import Diagnostics, object_place
from game.content.maps.doorways import cut_doorways
from game.content.maps.edges import door_edges
from game.content.maps.roles import DEPLOY, DOOR, EXIT, OBJECTIVE, PROP, ROOM, TRAP, role_of
from game.content.maps.shapes import NamedObject, as_line, covered_squares, shape_squares, unit_corner
from game.content.tiled import Layer, MapObject, Properties, TiledMap, limits
from game.content.tiled.attributes import quoted
from game.content.tiled.model import UNIT
from game.grid.board import WALKABLE, Board
from game.grid.space import Square
from game.model.errors import BadInput
from game.model.fields import MOST_ROUNDS
from game.model.setups import ThingSetup
from game.model.things import Door
from game.model.words import canonical, printable

BY_EVENT = "event"
"""The value of `arrives` for a unit that only an event brings in."""
_LONGEST_NAME = 80


@dataclass(frozen=True, eq=False)
class MapUnit:
    """A unit as the map describes it."""

    place: str
    name: str
    side: str
    properties: Properties
    corner: Square
    at_feet: bool
    """Whether `corner` is the grid corner under its feet, not its top left one."""
    layers: tuple[str, ...] = ()
    """The names of its layer and of that layer's groups."""
    arrives: int = 0
    waits: bool = False
    """Only an event brings it in."""
    stays: bool = False
    """A warband that is given to its side joins it, and does not replace it."""

    def square(self, size: int) -> Square:
        return (self.corner[0] - size, self.corner[1] - size) if self.at_feet else self.corner


@dataclass(frozen=True)
class Zone:
    place: str
    side: str
    squares: tuple[Square, ...]


class MapThing(NamedTuple):
    """A door, prop, trap or room. Its setup has the name and the kind as they are written, which may be empty."""

    place: str
    role: str
    setup: ThingSetup


@dataclass(frozen=True)
class MapObjective:
    place: str
    squares: tuple[Square, ...]
    rounds: int
    side: str
    """As it is written, or "" for any side."""


@dataclass(frozen=True)
class MapExit:
    place: str
    name: str
    squares: tuple[Square, ...]
    side: str
    who: tuple[str, ...]
    retreat: bool = False


class ObjectReader:
    """Reads a map's units, deploy zones, objectives, exits, things and named shapes from its objects."""

    def __init__(self, tiled: TiledMap, board: Board, diagnostics: Diagnostics, roles: Container[str]) -> None:
        """Of the objects that have a role, only those with one of `roles` are read."""
        self.units: list[MapUnit] = []
        self.zones: list[Zone] = []
        self.objectives: list[MapObjective] = []
        self.exits: list[MapExit] = []
        self.things: list[MapThing] = []
        self.shapes: list[NamedObject] = []
        self.drawn_by_game = {obj for layer in tiled.layers for obj in layer.objects if obj.class_name == UNIT}
        self._projection, self._diagnostics, self._covered = tiled.projection, diagnostics, 0
        self._spellings: dict[str, str] = {}
        self.board = board
        """The board, with a gap in each wall that a door is drawn over."""

        with_roles = ((obj, layer, role_of(obj, layer)) for layer in tiled.layers for obj in layer.objects)
        objects = [(obj, layer, role if role in roles else "") for obj, layer, role in with_roles]
        for obj, layer, role in objects:
            if role == DOOR:
                self._read_door(obj, layer)
        self.board = cut_doorways(board, [thing.setup for thing in self.things])
        for obj, layer, role in objects:
            if role and role != DOOR:
                self._read(obj, layer, role)
            if role in (DEPLOY, OBJECTIVE, EXIT, "") and (name := shown_name(obj.name)):
                self.shapes.append((name, obj, layer))
            if role in (DOOR, PROP, TRAP):
                self.drawn_by_game.add(obj)

    def _read(self, obj: MapObject, layer: Layer, role: str) -> None:
        place, properties = object_place(layer, obj), values.merged(obj.properties, layer.properties)
        name = shown_name(obj.name)
        if role == UNIT:
            side, corner = self._side(place, properties), unit_corner(obj, layer, self._projection)
            arrives: int | None = 0
            with self._diagnostics.at(place):
                arrives = _arrival(properties)
            self.units.append(
                MapUnit(place, name, side, properties, *corner, layer.names, arrives or 0, waits=arrives is None)
            )
            return
        read_squares = covered_squares if role in (DEPLOY, OBJECTIVE) else shape_squares
        squares = self._counted(read_squares(obj, layer, self._projection))
        if role not in (PROP, ROOM) and not any(self.board.at(square) in WALKABLE for square in squares):
            self._diagnostics.problem(place, "it covers no square that a creature can stand on. Move it or enlarge it.")
        with self._diagnostics.at(place):
            if role == DEPLOY:
                side = self._side(place, properties)
                self.zones += [Zone(place, side, squares)] if side else []
            elif role == OBJECTIVE:
                self.objectives.append(MapObjective(place, squares, _rounds(properties), _side_text(properties)))
            elif role == EXIT:
                who = tuple(dict.fromkeys(map(shown_name, values.words(properties, "who"))))
                retreat = values.boolean(properties, "retreat")
                if retreat and who:
                    raise BadInput('anyone can retreat, and it wins nothing. Remove "who" or "retreat".')
                self.exits.append(MapExit(place, name, squares, _side_text(properties), who, retreat))
            elif role == ROOM:
                self._read_room(obj, place, ThingSetup(name, squares, dark=True))
            else:
                self._read_prop_or_trap(place, role, ThingSetup(name, squares), properties)
        limits.check_things(len(self.things) + len(self.exits))

    def _read_door(self, obj: MapObject, layer: Layer) -> None:
        place, properties = object_place(layer, obj), values.merged(obj.properties, layer.properties)
        line = as_line(obj, layer, self._projection)
        edges = tuple(sorted(door_edges(line, layer, self._projection, self.board.edges))) if line else ()
        beside = tuple(sorted({square for edge in edges for square in edge}))
        squares = self._counted(beside if line else shape_squares(obj, layer, self._projection))
        if not squares:
            self._diagnostics.note(place, "it is outside the board or along its border, so it is left out.")
            return
        flags, kind = dict.fromkeys(("open", "locked"), False), ""
        for flag in flags:
            with self._diagnostics.at(place):
                flags[flag] = values.boolean(properties, flag)
        with self._diagnostics.at(place):
            kind = values.text(properties, "kind")
        door = Door(flags["open"], flags["locked"], edges)
        self.things.append(MapThing(place, DOOR, ThingSetup(shown_name(obj.name), squares, kind=kind, door=door)))
        limits.check_things(len(self.things))

    def _read_room(self, obj: MapObject, place: str, room: ThingSetup) -> None:
        if obj.shape in ("point", "polyline", "text") or not room.squares:
            self._diagnostics.note(place, "it covers no square, so it is left out. Draw a rectangle or a polygon.")
        else:
            self.things.append(MapThing(place, ROOM, room))

    def _read_prop_or_trap(self, place: str, role: str, setup: ThingSetup, properties: Properties) -> None:
        setup = replace(setup, kind=values.text(properties, "kind"))
        if role == TRAP:
            squares = tuple(square for square in setup.squares if self.board.at(square) != "wall")
            setup = replace(setup, squares=squares, hidden=values.boolean(properties, "hidden"))
            self.things.append(MapThing(place, role, setup))
        elif setup.squares:
            self.things += (MapThing(place, role, replace(setup, squares=(square,))) for square in setup.squares)
        else:
            raise BadInput(f"it is outside the {self.board.columns} x {self.board.rows} board. Move it inside.")

    def _side(self, place: str, properties: Properties) -> str:
        """Returns the side in lower case, as it was first spelled, or "" after a problem."""
        with self._diagnostics.at(place):
            if written := _side_text(properties):
                return self._spellings.setdefault(canonical(written), written)
            raise BadInput('it has no side. Give it, or its layer, a "side" property such as "heroes".')
        return ""

    def _counted(self, squares: tuple[Square, ...]) -> tuple[Square, ...]:
        """Returns the squares, and raises BadInput once all objects together cover too many."""
        self._covered += len(squares)
        limits.check_zone_squares(self._covered)
        return squares


def shown_name(written: str) -> str:
    words = printable(written.strip()[:_LONGEST_NAME]).split()
    return unicodedata.normalize("NFC", " ".join(words))


def _side_text(properties: Properties) -> str:
    return shown_name(values.text(properties, "side")).lower()


def _rounds(properties: Properties) -> int:
    if rounds := values.integer(properties, "rounds", 1, MOST_ROUNDS):
        return rounds
    raise BadInput('it has no "rounds". Give it that property: how many rounds in a row a side must hold it.')


def _arrival(properties: Properties) -> int | None:
    """Returns the round in which a unit arrives: 0 if it is there from the start, and None if an event brings it."""
    written = values.text(properties, "arrives")
    if canonical(written) == BY_EVENT:
        return None
    with suppress(BadInput):
        return values.integer(properties, "arrives", 0, MOST_ROUNDS) or 0
    raise BadInput(f'"arrives" is {quoted(written)}. Make it a round from 1 to {MOST_ROUNDS:,}, or "{BY_EVENT}".')
