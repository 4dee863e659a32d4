"""A battle before it starts: all that never changes while it is fought."""

from typing import Annotated

from msgspec import Meta

from game.grid.board import Board
from game.model.creatures import Creature
from game.model.fields import MOST_ROUNDS, Amount, BoardSquare, Round, SideName
from game.model.frozen import Frozen
from game.model.statuses import StatusEffect

ROUND_LIMIT = 100


class UnitSetup(Frozen):
    """One creature as the map places it."""

    name: str
    kind: str
    side: SideName
    square: BoardSquare
    hp: Amount | None = None
    conditions: tuple[StatusEffect, ...] = ()
    leader: bool = False


class Objective(Frozen):
    """Won by the side that holds it alone at the end of so many rounds in a row."""

    squares: tuple[BoardSquare, ...]
    rounds: Round


class Scenario(Frozen, kw_only=True, eq=False):
    name: str
    briefing: str = ""
    rules: str
    board: Board
    creatures: dict[str, Creature]
    """By kind; at least those that the recruits name."""
    units: tuple[UnitSetup, ...]
    """A unit's id is its index here."""
    sides: tuple[str, ...]
    zones: dict[str, tuple[BoardSquare, ...]] = {}  # noqa: RUF012 (msgspec copies it)
    """Where each side may deploy."""
    objectives: tuple[Objective, ...] = ()
    surprised: SideName | None = None
    watching: SideName | None = None
    round_limit: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] = ROUND_LIMIT
    winner_at_limit: SideName | None = None
