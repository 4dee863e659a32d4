"""Checks that the sides can meet, and that each exit, objective, room, door and lever can be reached."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from game.content.maps.diagnostics import Diagnostics, square_name
from game.content.maps.pieces import Pieces
from game.content.maps.progress import OPENING, Progress, body_of, event_effects, furthest_progress
from game.content.maps.regions import Body, Region, region_of
from game.content.tiled.attributes import quoted
from game.grid.board import Board
from game.grid.reach import Mover
from game.grid.routes import route
from game.grid.space import Space, Square
from game.model.effects import ChangeDoor, RemoveThing
from game.model.setups import ThingSetup, UnitSetup

_MOST_GAPS = 4
"""Finding a gap searches the board, so only so many are named."""


def check_reachability(ground: Board, pieces: Pieces, diagnostics: Diagnostics) -> None:
    """Reports two sides that cannot meet as a problem. Anything else that is out of reach gets a note."""
    progress = furthest_progress(ground, pieces)
    meetings = _Meetings(progress, pieces)
    problems = list(meetings.problems())
    diagnostics.problem("", *problems)
    notes = [] if problems else [*meetings.notes(), *_goal_notes(progress, pieces)]
    for place, message in (*notes, *_room_notes(progress), *_door_notes(progress, pieces), *_event_notes(progress)):
        diagnostics.note(place, message)


Note = tuple[str, str]


def _unit_place(setup: UnitSetup) -> str:
    return f"{quoted(setup.name)} at {square_name(setup.square)}"


def _thing_place(what: str, thing: ThingSetup) -> str:
    return f"the {what} {quoted(thing.name)}" + (f" at {square_name(thing.squares[0])}" if thing.squares else "")


class _Meetings:
    """Which creatures can get to an enemy."""

    def __init__(self, progress: Progress, pieces: Pieces) -> None:
        self._board, self._pieces = progress.board, pieces
        self._in_play = progress.bodies
        bodies = {setup: body_of(setup, pieces) for setup in pieces.units if setup.side} | progress.bodies
        self._bodies = {one: body for one, body in bodies.items() if self._fits(Body(body.space, False).sized(1))}
        self._gaps: dict[tuple[Region, str], str] = {}

    def problems(self) -> Iterator[str]:
        by_side: dict[str, list[UnitSetup]] = {}
        for setup in self._bodies:
            by_side.setdefault(setup.side, []).append(setup)
        for ours, theirs in combinations(by_side.values(), 2):
            pairs = [(one, other) for one in ours for other in theirs]
            connected = [pair for pair in pairs if self._meet(*pair, size=1)]
            here, there = (f"{quoted(side[0].side)} at {square_name(side[0].square)}" for side in (ours, theirs))
            if not connected:
                yield f"the sides {here} and {there} cannot reach each other. Open a way between them."
            elif not any(self._meet(*pair) for pair in sorted(connected, key=self._smaller_size)):
                one, other = min(connected, key=self._smaller_size)
                one, other = sorted((one, other), key=lambda setup: self._bodies[setup].space.size)
                yield (
                    f"the sides {here} and {there} cannot reach each other: even {quoted(one.name)} "
                    f"{self._too_big(one, [other])}. Widen the way, or add smaller creatures."
                )

    def notes(self) -> Iterator[Note]:
        for one, body in self._bodies.items():
            enemies = [other for other in self._bodies if other.side != one.side]
            if not enemies or one not in self._in_play:  # its room has a note
                continue
            if not any(self._meet(one, other, size=1) for other in enemies):
                yield _unit_place(one), "it cannot reach any enemy."
            elif body.space.size > 1 and not any(self._gets_to(body, other) for other in enemies):
                beyond = [other for other in enemies if self._gets_to(body.sized(1), other)]
                if beyond:
                    yield _unit_place(one), f"it {self._too_big(one, beyond)}, so its enemies must come to it."

    def _gets_to(self, body: Body, other: UnitSetup) -> bool:
        region = region_of(self._board, body)
        return region.has(other.square) or region.touches([self._bodies[other].space])

    def _fits(self, body: Body) -> bool:
        return region_of(self._board, body).number != 0

    def _smaller_size(self, pair: Sequence[UnitSetup]) -> int:
        return min(self._bodies[setup].space.size for setup in pair)

    def _meet(self, one: UnitSetup, other: UnitSetup, size: int | None = None) -> bool:
        """Whether a way joins two creatures, wide enough for the smaller one or for `size`."""
        body = Body(Space(*one.square, size or self._smaller_size((one, other))), False)
        body = body if self._fits(body) else body.sized(1)
        flies = self._bodies[one].flies or self._bodies[other].flies
        return any(
            region_of(self._board, Body(body.space, way)).has(other.square) for way in (False, True)[: 1 + flies]
        )

    def _too_big(self, one: UnitSetup, enemies: Sequence[UnitSetup]) -> str:
        """Returns the words that give a creature's size and the first gap on its way that is too narrow."""
        body = self._bodies[one]
        size, region = body.space.size, region_of(self._board, body)
        key = region, one.side
        if key not in self._gaps and len(self._gaps) < _MOST_GAPS:
            mover = Mover(Space(*one.square), "flying" if body.flies else "walking")
            path = route(self._board, mover, [self._bodies[other].space for other in enemies]) or ()
            self._gaps[key] = self._gap_name(next((square for square in path if not region.enters([square])), None))
        return f"fills {size} x {size} squares, and is too big for {self._gaps.get(key) or 'the way'}"

    def _gap_name(self, square: Square | None) -> str:
        if square is None:
            return ""
        door = next((thing for thing in self._pieces.things if thing.door and square in thing.squares), None)
        return f"the door {quoted(door.name)} at {square_name(square)}" if door else f"the gap at {square_name(square)}"


def _goal_notes(progress: Progress, pieces: Pieces) -> Iterator[Note]:
    board, bodies = progress.board, progress.bodies
    for held in pieces.objectives:
        holders = [body for setup, body in bodies.items() if held.side in (None, setup.side)]
        if holders and held.squares and not _can_enter(board, holders, held.squares):
            nobody = f"no creature of the side {quoted(held.side)}" if held.side else "no creature"
            yield f"the objective at {square_name(held.squares[0])}", f"{nobody} can walk to it."
    for way_out in pieces.exits:
        own = {setup: body for setup, body in bodies.items() if setup.side == way_out.side}
        if not own or not way_out.squares:
            continue
        place = f"the exit at {square_name(way_out.squares[0])}"
        if not _can_enter(board, own.values(), way_out.squares):
            yield place, f"no creature of the side {quoted(way_out.side)} can reach it."
            continue
        exits = (
            [
                square
                for each in pieces.exits
                if each.side == way_out.side and not each.retreat
                for square in each.squares
            ]
            if way_out.who
            else []
        )
        for setup, body in own.items():
            if setup.name in way_out.who and not _can_enter(board, [body], exits):
                too_big = _can_enter(board, [body.sized(1)], exits)
                why = "is too big to reach it" if too_big else "cannot reach it"
                yield place, f"{quoted(setup.name)} must leave, and {why}."


def _can_enter(board: Board, bodies: Iterable[Body], squares: Sequence[Square]) -> bool:
    return any(region.enters(squares) for region in dict.fromkeys(region_of(board, body) for body in bodies))


def _room_notes(progress: Progress) -> Iterator[Note]:
    for room in progress.dark_rooms if progress.bodies else ():
        yield (
            _thing_place("room", room),
            "nobody can ever see into it. Give it a door that can be opened, or reveal it with an event.",
        )


def _door_notes(progress: Progress, pieces: Pieces) -> Iterator[Note]:
    effects = [effect for event in pieces.things for effect in event_effects(pieces, event)]
    opened = {effect.name for effect in effects if isinstance(effect, ChangeDoor) and effect.change in OPENING}
    opened |= {effect.name for effect in effects if isinstance(effect, RemoveThing)}
    for door in pieces.things:
        if door.kind and door.door and door.door.locked and not door.door.open and door.name not in opened:
            kind = pieces.kinds[door.kind]
            breaks = kind.prop and kind.prop.breakable
            result = f"it must be broken down ({kind.hp} hit points)" if breaks else "it stays shut"
            advice = f"To open it, write an event with open = {quoted(door.name)} in the map's content."
            yield _thing_place("door", door), f"it is locked and no event opens it, so {result}. {advice}"


def _event_notes(progress: Progress) -> Iterator[Note]:
    for event in progress.idle_events if progress.bodies else ():
        yield _thing_place("event", event), "it can never happen, since nobody can reach what sets it off."
