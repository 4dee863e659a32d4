"""Work still to be done, as plain data, so that a battle can stop at any decision and be saved."""

from typing import Literal

from game.model.commands import Use
from game.model.effects import Effect, Force, Relocate
from game.model.fields import (
    Amount,
    BoardPath,
    BoardSquare,
    Count,
    PowerKey,
    SideName,
    UnitId,
)
from game.model.frozen import Frozen
from game.model.powers import Occasion
from game.model.prompts import Cause
from game.model.turns import Gait


class _Step(Frozen, tag_field="step"):
    pass


class Deployment(_Step, tag="Deployment"):
    side: SideName


class Opening(_Step, tag="Opening"):
    progress: tuple[Amount, ...] = ()


class NextTurn(_Step, tag="NextTurn"):
    pass


class TakeTurn(_Step, tag="TakeTurn"):
    pass


class CloseTurn(_Step, tag="CloseTurn"):
    pass


class Stride(_Step, tag="Stride"):
    """The rest of a move."""

    unit: UnitId
    gait: Gait
    path: BoardPath
    at: BoardSquare
    """Where the mover should be. If it has been put elsewhere, the move is over."""
    rest: BoardSquare
    """The last place on its way where it could have stopped."""
    spent: Count = 0
    granted: Count = 0
    """Points from a power, in place of the gait's own."""
    stage: Literal["fresh", "resumed", "announced"] = "fresh"
    """Once announced, the next step has drawn all that it provokes."""
    charged: UnitId | None = None
    """Who is attacked at the end."""


class Attempt(_Step, tag="Attempt"):
    """A power that has been paid for. It draws opportunity attacks, then interrupts, and then goes off."""

    unit: UnitId
    use: Use
    occasion: Occasion
    stage: Literal["begun", "provoked", "foreseen"] = "begun"


class Offer(_Step, tag="Offer"):
    """An opportunity attack or an immediate action, if it is still possible when its time comes."""

    unit: UnitId
    power: PowerKey
    cause: Cause
    provoker: UnitId
    ally: UnitId | None = None


class Spring(_Step, tag="Spring"):
    """A readied attack."""

    unit: UnitId
    target: UnitId


class Resolve(_Step, tag="Resolve"):
    source: UnitId
    unit: UnitId
    effect: Effect
    holder: UnitId | None = None
    """Limits a cure to this creature's hold, so that breaking one hold leaves another's."""


class Choose(_Step, tag="Choose"):
    """The source picks where a creature goes."""

    source: UnitId
    unit: UnitId
    effect: Force | Relocate


Step = Deployment | Opening | NextTurn | TakeTurn | CloseTurn | Stride | Attempt | Offer | Spring | Resolve | Choose
