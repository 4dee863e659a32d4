"""The decisions that a battle stops for, each with the side that makes it."""

from typing import Literal

from game.grid.forced import ForcedMoveKind
from game.grid.space import Path, Square
from game.model.commands import Use
from game.model.fields import Frozen
from game.model.triggers import Trigger

Placement = ForcedMoveKind | Literal["shift", "teleport"]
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


Prompt = Deploying | Acting | Reacting | Placing
