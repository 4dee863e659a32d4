"""The decisions that a battle stops for, each with the side that makes it."""

from typing import Literal

from game.grid.forced import ForcedMoveKind
from game.grid.space import Path, Square
from game.model.commands import Use
from game.model.effects import OwnMoveKind
from game.model.fields import Frozen
from game.model.triggers import Trigger

Placement = ForcedMoveKind | OwnMoveKind
Cause = Trigger | Literal["opportunity"]


class Deploying(Frozen):
    """Answered by any number of `Deploy`, then `Begin`. Every side is asked, with or without a zone."""

    side: str
    zone: tuple[Square, ...]


class Acting(Frozen):
    """A creature's turn. It goes on until `EndTurn` or `Delay`."""

    side: str
    unit: int


class Reacting(Frozen):
    """Answered by `React` or `Decline`."""

    side: str
    unit: int
    use: Use
    cause: Cause
    provoker: int


class Placing(Frozen):
    """Answered by `Place` or `Decline`. `unit` is the creature to be moved."""

    side: str
    unit: int
    source: int
    manner: Placement
    paths: dict[Square, Path]
    provokes: bool = False


class Choosing(Frozen):
    """A stage of a power that `unit` can use in several ways, or may skip. Answered by one of `uses`, or `Decline`."""

    side: str
    unit: int
    uses: tuple[Use, ...]
    """For a wall, only the straight ones. Any other is legal too."""


Prompt = Deploying | Acting | Reacting | Placing | Choosing
