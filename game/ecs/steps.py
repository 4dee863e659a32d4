"""Work still to be done, as plain data, so that a battle can stop at any decision and be saved."""

from typing import Literal

from game.grid.space import Path, Square
from game.model.commands import Use
from game.model.effects import Effect, Force, Relocate
from game.model.frozen import Frozen
from game.model.powers import Occasion
from game.model.prompts import Cause
from game.model.turns import Gait


class _Step(Frozen, tag=True, tag_field="step"):
    pass


class Deployment(_Step):
    side: str


class Opening(_Step):
    progress: tuple[int, ...] = ()


class NextTurn(_Step):
    pass


class TakeTurn(_Step):
    pass


class CloseTurn(_Step):
    pass


class Stride(_Step):
    """The rest of a move."""

    unit: int
    gait: Gait
    path: Path
    at: Square
    """Where the mover should be. If it has been put elsewhere, the move is over."""
    rest: Square
    """The last place on its way where it could have stopped."""
    spent: int = 0
    granted: int = 0
    """Points from a power, in place of the gait's own."""
    stage: Literal["fresh", "resumed", "announced"] = "fresh"
    """Once announced, the next step has drawn all that it provokes."""
    charged: int | None = None
    """Who is attacked at the end."""


class Attempt(_Step):
    """A power that has been paid for. It draws opportunity attacks, then interrupts, and then goes off."""

    unit: int
    use: Use
    occasion: Occasion
    stage: Literal["begun", "provoked", "foreseen"] = "begun"


class Offer(_Step):
    """An opportunity attack or an immediate action, if it is still possible when its time comes."""

    unit: int
    power: str
    cause: Cause
    provoker: int
    ally: int | None = None


class Spring(_Step):
    """A readied attack."""

    unit: int
    target: int


class Resolve(_Step):
    source: int
    unit: int
    effect: Effect
    holder: int | None = None
    """Limits a cure to this creature's hold, so that breaking one hold leaves another's."""


class Choose(_Step):
    """The source picks where a creature goes."""

    source: int
    unit: int
    effect: Force | Relocate


Step = Deployment | Opening | NextTurn | TakeTurn | CloseTurn | Stride | Attempt | Offer | Spring | Resolve | Choose
