"""The closed set of things that a power can do, besides its attack."""

from typing import Literal

from game.grid.forced import ForcedMoveKind
from game.model.fields import Frozen, Radius
from game.model.rolls import Roll
from game.model.setups import ThingSetup, UnitSetup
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
    pass


class Cure(_Effect, tag="cure"):
    """Ends every status that causes one of these conditions."""

    conditions: tuple[Condition, ...]


class DealDamage(_Effect, tag="deal_damage"):
    """Deals damage that needs no attack roll."""

    damage: Damage


class Heal(_Effect, tag="heal"):
    roll: Roll = Roll()
    surge: bool = False
    """The recipient also spends a healing surge, if it has one."""


class GrantTemporaryHp(_Effect, tag="grant_temporary_hp"):
    roll: Roll


class ForceMove(_Effect, tag="force_move"):
    """Pushes, pulls or slides a creature to a square that the power's user picks."""

    manner: ForcedMoveKind
    squares: Radius
    stay_adjacent: bool = False


class GrantMove(_Effect, tag="grant_move"):
    """Shifts or teleports a creature to a square that the power's user picks."""

    manner: Literal["shift", "teleport"]
    squares: Radius


class GrantSave(_Effect, tag="grant_save"):
    """Gives a saving throw, at once, against each status that a save ends."""


class GrantAction(_Effect, tag="grant_action"):
    """Gives one more standard action in this turn."""


class _BoardEffect(_Effect, kw_only=True):
    to: Literal["self"] = "self"


class AddUnit(_BoardEffect, tag="add_unit"):
    """Brings a creature in on its square, or the nearest free one. It acts last in the current round."""

    setup: UnitSetup


class AddThing(_BoardEffect, tag="add_thing"):
    setup: ThingSetup


class RemoveThing(_BoardEffect, tag="remove_thing"):
    """Removes every thing of that name."""

    name: str


CreatureEffect = (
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
BoardEffect = AddUnit | AddThing | RemoveThing
Effect = CreatureEffect | BoardEffect


def spares_minion(effect: Effect) -> bool:
    """Whether a minion ignores this effect of a miss, because a miss never hurts one."""
    return isinstance(effect, DealDamage) or (isinstance(effect, ApplyStatus) and bool(effect.status_effect.ongoing))
