"""The closed set of things that a power can do, besides its attack."""

from typing import Literal

from game.grid.forced import Forcing
from game.model.fields import (
    Radius,
)
from game.model.frozen import Frozen
from game.model.lasting import Condition, Damage, Lasting
from game.model.rolls import Roll

Recipient = Literal["target", "self", "allies"]


class _Effect(Frozen, kw_only=True, tag_field="effect"):
    to: Recipient = "target"
    """An effect on "self" or "allies" happens once, however many targets there are."""
    within: Radius = 0
    """How near the user its "allies" must be. These leave out the user."""


class Impose(_Effect, tag="impose"):
    lasting: Lasting


class Topple(_Effect, tag="topple"):
    """Knocks prone."""


class Cure(_Effect, tag="cure"):
    """Ends whatever causes one of these conditions."""

    conditions: tuple[Condition, ...]


class Harm(_Effect, tag="harm"):
    """Damage that needs no attack roll."""

    damage: Damage


class Heal(_Effect, tag="heal"):
    roll: Roll = Roll()
    surge: bool = False
    """The recipient also spends a surge, if it has one."""


class Bolster(_Effect, tag="bolster"):
    """Gives temporary hit points."""

    roll: Roll


class Force(_Effect, tag="force"):
    forcing: Forcing
    squares: Radius
    stay_adjacent: bool = False


class Relocate(_Effect, tag="relocate"):
    """A shift or a teleport, to a square that the power's user picks."""

    manner: Literal["shift", "teleport"]
    squares: Radius


class GrantSave(_Effect, tag="grant_save"):
    """A saving throw, at once, against each effect that a save ends."""


class GrantAction(_Effect, tag="grant_action"):
    """One more standard action in this turn."""


Effect = Impose | Topple | Cure | Harm | Heal | Bolster | Force | Relocate | GrantSave | GrantAction
