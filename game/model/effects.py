"""The closed set of things that a power can do, besides its attack."""

from typing import Literal

from game.grid.forced import ForcedMoveKind
from game.model.fields import (
    Radius,
)
from game.model.frozen import Frozen
from game.model.rolls import Roll
from game.model.statuses import Condition, Damage, StatusEffect

Recipient = Literal["target", "self", "allies"]


class _Effect(Frozen, kw_only=True, tag_field="effect"):
    to: Recipient = "target"
    """An effect on "self" or "allies" happens once, however many targets there are."""
    within: Radius = 0
    """How near the user its "allies" must be. These leave out the user."""


class ApplyStatus(_Effect, tag="apply_status"):
    status_effect: StatusEffect


class KnockProne(_Effect, tag="knock_prone"):
    """Knocks prone."""


class Cure(_Effect, tag="cure"):
    """Ends whatever causes one of these conditions."""

    conditions: tuple[Condition, ...]


class DealDamage(_Effect, tag="deal_damage"):
    """Damage that needs no attack roll."""

    damage: Damage


class Heal(_Effect, tag="heal"):
    roll: Roll = Roll()
    surge: bool = False
    """The recipient also spends a surge, if it has one."""


class GrantTemporaryHp(_Effect, tag="grant_temporary_hp"):
    """Gives temporary hit points."""

    roll: Roll


class ForceMove(_Effect, tag="force_move"):
    manner: ForcedMoveKind
    squares: Radius
    stay_adjacent: bool = False


class GrantMove(_Effect, tag="grant_move"):
    """A shift or a teleport, to a square that the power's user picks."""

    manner: Literal["shift", "teleport"]
    squares: Radius


class GrantSave(_Effect, tag="grant_save"):
    """A saving throw, at once, against each effect that a save ends."""


class GrantAction(_Effect, tag="grant_action"):
    """One more standard action in this turn."""


Effect = (
    ApplyStatus
    | KnockProne
    | Cure
    | DealDamage
    | Heal
    | GrantTemporaryHp
    | ForceMove
    | GrantMove
    | GrantSave
    | GrantAction
)
