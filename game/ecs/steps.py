"""Work still to be done, as plain data, so that a battle can stop at any decision and be saved."""

from typing import Literal

from game.model.commands import Use
from game.model.effects import Effect, ForceMove, GrantMove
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
from game.model.turns import MoveKind


class _Step(Frozen, tag_field="step"):
    pass


class Deployment(_Step, tag="deployment"):
    side: SideName


class Opening(_Step, tag="opening"):
    progress: tuple[Amount, ...] = ()


class NextTurn(_Step, tag="next_turn"):
    pass


class TakeTurn(_Step, tag="take_turn"):
    pass


class CloseTurn(_Step, tag="close_turn"):
    pass


class ContinueMove(_Step, tag="continue_move"):
    """The rest of a move."""

    unit: UnitId
    move_kind: MoveKind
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


class UsePower(_Step, tag="use_power"):
    """A power that has been paid for. It draws opportunity attacks, then interrupts, and then goes off."""

    unit: UnitId
    use: Use
    occasion: Occasion
    stage: Literal["begun", "provoked", "foreseen"] = "begun"


class OfferReaction(_Step, tag="offer_reaction"):
    """An opportunity attack or an immediate action, if it is still possible when its time comes."""

    unit: UnitId
    power: PowerKey
    cause: Cause
    provoker: UnitId
    ally: UnitId | None = None


class ReadiedAttack(_Step, tag="readied_attack"):
    """A readied attack."""

    unit: UnitId
    target: UnitId


class ApplyEffect(_Step, tag="apply_effect"):
    source: UnitId
    unit: UnitId
    effect: Effect
    holder: UnitId | None = None
    """Limits a cure to this creature's hold, so that breaking one hold leaves another's."""


class ChooseSquare(_Step, tag="choose_square"):
    """The source picks where a creature goes."""

    source: UnitId
    unit: UnitId
    effect: ForceMove | GrantMove


Step = (
    Deployment
    | Opening
    | NextTurn
    | TakeTurn
    | CloseTurn
    | ContinueMove
    | UsePower
    | OfferReaction
    | ReadiedAttack
    | ApplyEffect
    | ChooseSquare
)
