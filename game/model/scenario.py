"""A battle before it starts: all that never changes while it is fought."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from game.grid.board import Board
from game.model.creatures import Creature
from game.model.fields import MOST_ROUNDS, BoardSquare, Frozen, Round, SideName
from game.model.powers import Power
from game.model.setups import ThingSetup, UnitSetup
from game.model.statuses import StatusEffect

ROUND_LIMIT = 100


class Objective(Frozen):
    """Won by the side that holds it alone at the end of so many rounds in a row."""

    squares: tuple[BoardSquare, ...]
    rounds: Round


class Scenario(Frozen, kw_only=True, eq=False):
    name: str
    briefing: str = ""
    rules: str
    board: Board
    """The terrain before any thing changes it."""
    creatures: dict[str, Creature]
    """By kind: those that start on the board, and those that an effect can add."""
    powers: tuple[Power, ...] = ()
    """The shared powers that belong to no kind of creature, such as those of things."""
    units: tuple[UnitSetup, ...]
    things: tuple[ThingSetup, ...] = ()
    sides: tuple[str, ...]
    zones: dict[str, tuple[BoardSquare, ...]] = {}  # noqa: RUF012 (msgspec copies it)
    """Where each side may deploy."""
    objectives: tuple[Objective, ...] = ()
    surprised: SideName | None = None
    watching: SideName | None = None
    round_limit: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] = ROUND_LIMIT
    winner_at_limit: SideName | None = None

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


@lru_cache(maxsize=8)
def shared_powers(scenario: Scenario) -> dict[str, Power]:
    """Returns every power that a `SharedPowerKey` can name."""
    of_creatures = [power for creature in scenario.creatures.values() for power in creature.shared_powers]
    return {power.key: power for power in (*scenario.powers, *of_creatures)}
