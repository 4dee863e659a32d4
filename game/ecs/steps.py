"""Work still to be done, as plain data, so that a battle can stop at any decision and be saved."""

from typing import Literal

from game.model.commands import Use
from game.model.effects import Effect, ForceMove, GrantMove
from game.model.fields import Amount, BoardPath, BoardSquare, Count, Frozen, LargeCount, PowerKey, SideName, UnitId
from game.model.powers import Occasion
from game.model.prompts import Cause
from game.model.triggers import Trigger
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
    """Takes the rest of a move."""

    unit: UnitId
    move_kind: MoveKind
    path: BoardPath
    at: BoardSquare
    """Where the mover should be. If it has been put elsewhere, the move is over."""
    rest: BoardSquare
    """The last place on its way where it could have stopped."""
    spent: Count = 0
    granted: Count = 0
    """Points from a power, in place of the move's own."""
    stage: Literal["fresh", "resumed", "announced"] = "fresh"
    """Once announced, leaving the current square has provoked all that it will."""
    charged: UnitId | None = None
    """Who is attacked at the end."""


class UsePower(_Step, tag="use_power"):
    """Uses a power that has been paid for. The stage says what has come first: opportunity attacks, then interrupts."""

    unit: UnitId
    use: Use
    occasion: Occasion
    stage: Literal["begun", "provoked", "interrupted"] = "begun"


class OfferReaction(_Step, tag="offer_reaction"):
    """Offers an opportunity attack or an immediate action, if it is still possible by then."""

    unit: UnitId
    power: PowerKey
    cause: Cause
    provoker: UnitId
    target: UnitId | None = None
    """The creature that the triggering event happened to."""


class ReadiedAttack(_Step, tag="readied_attack"):
    unit: UnitId
    target: UnitId


class FireTrigger(_Step, tag="fire_trigger"):
    """Uses an automatic power of a creature or a thing, if it is still possible by then."""

    owner: LargeCount
    power: str
    cause: Trigger
    provoker: UnitId | None
    target: UnitId | None = None


class ApplyEffect(_Step, tag="apply_effect"):
    source: UnitId | None
    """None for a thing."""
    unit: UnitId | None
    """None where nobody receives it."""
    effect: Effect
    holder: UnitId | None = None
    """Limits a cure to this creature's hold, so that breaking one hold leaves another's."""


class ChooseSquare(_Step, tag="choose_square"):
    """Asks the source where a creature goes."""

    source: UnitId
    unit: UnitId
    effect: ForceMove | GrantMove


TurnStep = NextTurn | TakeTurn | CloseTurn
"""One of these lies at the bottom of the stack from the first turn on."""
TriggeredStep = OfferReaction | ReadiedAttack | FireTrigger
Step = Deployment | Opening | TurnStep | ContinueMove | UsePower | TriggeredStep | ApplyEffect | ChooseSquare
