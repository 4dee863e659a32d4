"""A battle before it starts: all that never changes while it is fought."""

from collections.abc import Iterable, Set
from functools import lru_cache
from itertools import compress
from operator import not_
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from game.grid.board import Board
from game.grid.space import Space, Square
from game.grid.terrain import DIRECTIONS, LAST_STRAIGHT
from game.model.bonus_goals import BonusGoal
from game.model.creatures import Creature
from game.model.fields import MOST_ROUNDS, BoardSquare, Frozen, SideName
from game.model.powers import Power
from game.model.setups import ThingSetup, UnitSetup
from game.model.statuses import StatusEffect
from game.model.things import Exit, Objective

ROUND_LIMIT = 100


class Scenario(Frozen, kw_only=True, eq=False):
    name: str
    briefing: str = ""
    rules: str
    board: Board
    """The terrain before any thing changes it."""
    creatures: dict[str, Creature]
    """By kind: those that start on the board, those that can join later, and props, traps and doors."""
    powers: tuple[Power, ...] = ()
    """The shared powers that belong to no kind of creature, such as those of things."""
    units: tuple[UnitSetup, ...]
    things: tuple[ThingSetup, ...] = ()
    reserve_units: tuple[UnitSetup, ...] = ()
    """Those in dark rooms, and those who arrive later."""
    reserve_things: tuple[ThingSetup, ...] = ()
    """Those in dark rooms, and hidden traps."""
    sides: tuple[str, ...]
    zones: dict[str, tuple[BoardSquare, ...]] = {}  # noqa: RUF012 (msgspec copies it)
    """Where each side may deploy."""
    objectives: tuple[Objective, ...] = ()
    exits: tuple[Exit, ...] = ()
    """Those by which a side can win."""
    retreats: tuple[Exit, ...] = ()
    surprised: SideName | None = None
    watching: SideName | None = None
    round_limit: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] = ROUND_LIMIT
    winner_at_limit: SideName | None = None
    saves_dailies: SideName | None = None
    """A side that has more battles to fight before it rests. It changes only what the computer chooses."""
    bonus_goal: BonusGoal | None = None

    def power(self, kind: str, key: str) -> Power | None:
        """Returns a power that a kind of creature has, or can be granted."""
        return self.creatures[kind].power(key) or self.shared_power(key)

    def powers_of(self, creature: Creature, status_effects: Iterable[StatusEffect]) -> tuple[Power, ...]:
        """Returns a creature's own powers, and those that its traits and statuses grant."""
        keys = [key for status_effect in status_effects for key in status_effect.powers]
        if not keys:
            return creature.powers
        granted = list(map(shared_powers(self).__getitem__, dict.fromkeys(keys)))
        basics = {power.replaces: power for power in granted if power.replaces}
        own = [power for power in creature.powers if power.key not in basics]
        return (*basics.values(), *own, *[power for power in granted if not power.replaces])

    def shared_power(self, key: str) -> Power | None:
        return shared_powers(self).get(key)


def with_reserve(scenario: Scenario) -> Scenario:
    """Returns the scenario with all that starts out of play moved from `units` and `things` into its reserve."""
    units, things = scenario.units + scenario.reserve_units, scenario.things + scenario.reserve_things
    things = tuple([_without_outer_walls(scenario.board, thing) if thing.dark else thing for thing in things])
    dark = {square for thing in things if thing.dark for square in thing.squares}
    late = [bool(unit.arrives) or starts_in_dark(scenario, unit, dark) for unit in units]
    unseen = [bool(thing.kind) and (thing.hidden or is_in_dark(scenario.board, thing, dark)) for thing in things]
    return replace(
        scenario,
        units=tuple(compress(units, map(not_, late))),
        things=tuple(compress(things, map(not_, unseen))),
        reserve_units=tuple(compress(units, late)),
        reserve_things=tuple(compress(things, unseen)),
    )


def _without_outer_walls(board: Board, room: ThingSetup) -> ThingSetup:
    """Returns a room without the walls that face ground outside it, so that darkness beside lit ground is a way in."""
    inside = set(room.squares)

    def is_outer_wall(x: int, y: int) -> bool:
        beside = [(x + dx, y + dy) for dx, dy in DIRECTIONS[: LAST_STRAIGHT + 1]]
        return board.at((x, y)) == "wall" and any(at not in inside and board.at(at) != "wall" for at in beside)

    return replace(room, squares=tuple([square for square in room.squares if not is_outer_wall(*square)]))


def starts_in_dark(scenario: Scenario, unit: UnitSetup, dark: Set[Square]) -> bool:
    return not dark.isdisjoint(Space(*unit.square, scenario.creatures[unit.kind].size).squares())


def is_in_dark(board: Board, thing: ThingSetup, dark: Set[Square]) -> bool:
    """Whether all of a thing is in dark rooms. One that is set in a wall is, if all the ground beside it is."""
    ground = [square for square in thing.squares if board.at(square) != "wall"]
    if not ground or (thing.door and not thing.door.edges):
        beside = [(x + dx, y + dy) for x, y in thing.squares for dx, dy in DIRECTIONS[: LAST_STRAIGHT + 1]]
        ground = [square for square in beside if board.at(square) != "wall" and square not in thing.squares]
    return bool(ground) and all(square in dark for square in ground)


@lru_cache(maxsize=8)
def shared_powers(scenario: Scenario) -> dict[str, Power]:
    """Returns every power that a `SharedPowerKey` can name."""
    of_creatures = [power for creature in scenario.creatures.values() for power in creature.shared_powers]
    return {power.key: power for power in (*scenario.powers, *of_creatures)}
