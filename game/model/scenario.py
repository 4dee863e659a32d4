"""A battle before it starts: all that never changes while it is fought."""

from game.grid.board import Board
from game.grid.space import Square
from game.model.creatures import Creature
from game.model.frozen import Frozen
from game.model.lasting import Lasting

ROUND_LIMIT = 100


class Recruit(Frozen):
    """One creature as the map places it."""

    name: str
    kind: str
    side: str
    square: Square
    hp: int | None = None
    conditions: tuple[Lasting, ...] = ()
    leader: bool = False


class Objective(Frozen):
    """Won by the side that holds it alone at the end of so many rounds in a row."""

    squares: tuple[Square, ...]
    rounds: int


class Scenario(Frozen, kw_only=True, eq=False):
    name: str
    briefing: str = ""
    rules: str
    board: Board
    creatures: dict[str, Creature]
    """By kind; at least those that the recruits name."""
    recruits: tuple[Recruit, ...]
    """A unit's id is its index here."""
    sides: tuple[str, ...]
    zones: dict[str, tuple[Square, ...]] = {}  # noqa: RUF012 (msgspec copies it)
    """Where each side may deploy."""
    objectives: tuple[Objective, ...] = ()
    surprised: str | None = None
    watching: str | None = None
    round_limit: int = ROUND_LIMIT
    winner_at_limit: str | None = None
