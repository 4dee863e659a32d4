"""Everything that a creature does, other than moving, is a power: basic attacks and standing up too."""

from typing import Annotated, Literal

from msgspec import Meta

from game.model.effects import DealDamage, Effect, ForceMove, GrantAction, spares_minion
from game.model.fields import (
    Amount,
    Count,
    Frozen,
    Radius,
    SmallCount,
)
from game.model.statuses import Affects, Damage
from game.model.triggers import Trigger

MELEE = "melee"
RANGED = "ranged"
"""The keys of the basic attacks. Every creature has the first."""

Action = Literal["standard", "move", "minor", "free", "whole_turn", "interrupt", "reaction", "automatic"]
"""The last three need a trigger. An automatic power takes no action and asks nobody."""
Usage = Literal["at_will", "encounter", "daily", "recharge"]
Shape = Literal["personal", "melee", "ranged", "close_burst", "close_blast", "area"]
AREAS: frozenset[Shape] = frozenset({"close_burst", "close_blast", "area"})


Need = Literal[
    "prone",  # the user is
    "bloodied",  # the user is
    "surge",  # the user has one left
    "holder",  # the target holds the user
    "held",  # the user holds the target
    "held_earlier",  # and has since an earlier round
]

Occasion = Literal["action", "charge", "opportunity", "readied", "immediate", "automatic"]
"""How a power comes to be used."""


class Attack(Frozen):
    """A roll against a target. The rule set says what these numbers mean."""

    bonus: Amount = 0
    defense: str = ""
    damage: tuple[Damage, ...] = ()
    half_on_miss: bool = False
    contest: bool = False
    """A struggle, such as an escape, and so no attack for marks and triggers."""


class Power(Frozen, kw_only=True):
    """Final numbers, for one creature. A rule set may subclass this to add its own."""

    key: str
    name: str
    group: Literal["basic", "power", "action"] = "power"
    """An "action" is one that the rule set gives to all."""
    source: str = ""
    flavor: str = ""
    action: Action = "standard"
    triggers: tuple[Trigger, ...] = ()
    usage: Usage = "at_will"
    uses: Count = 1
    recharge: Amount = 6
    """The lowest face of a d6 that brings a "recharge" power back."""
    mana: Count = 0
    needs: tuple[Need, ...] = ()
    shape: Shape = "melee"
    range: SmallCount = 1
    """Reach, normal range, or how far off an area's origin may be."""
    long_range: SmallCount = 0
    size: Radius = 0
    """Of a burst or a blast."""
    targets: Annotated[int, Meta(ge=1, le=10)] = 1
    """The most that a melee or ranged power can have."""
    nearest: bool = False
    affects: Affects = "enemies"
    exposed: bool = False
    """It provokes whatever its shape."""
    attack: Attack | None = None
    hit: tuple[Effect, ...] = ()
    miss: tuple[Effect, ...] = ()
    always: tuple[Effect, ...] = ()

    @property
    def farthest(self) -> int:
        return self.long_range if self.long_range > self.range else self.range

    @property
    def hostile(self) -> bool:
        """Whether using it counts as making an attack."""
        return self.attack is not None and not self.attack.contest and self.affects != "allies"

    @property
    def provokes(self) -> bool:
        return self.exposed or (self.shape in ("ranged", "area") and self.hostile)

    @property
    def forces(self) -> bool:
        """Whether it can push, pull or slide its target."""
        return self._has(ForceMove)

    @property
    def deals_damage(self) -> bool:
        """Whether it can damage its target, by its attack or by an effect."""
        return bool(self.attack and self.attack.damage) or self._has(DealDamage)

    @property
    def offensive(self) -> bool:
        """Whether it is for use against enemies: an attack, or damage that needs no roll."""
        return self.hostile or (self.affects != "allies" and self.shape != "personal" and self.deals_damage)

    def _has(self, kind: type[Effect]) -> bool:
        effects = self.hit + self.miss + self.always
        return bool(effects) and any(isinstance(each, kind) and each.to == "target" for each in effects)

    def target_effects(self, hit: bool, minion: bool) -> list[Effect]:
        """Returns the effects on a target that it hits or misses, in order."""
        first = self.hit if hit else [effect for effect in self.miss if not (minion and spares_minion(effect))]
        return [effect for effect in (*first, *self.always) if effect.to == "target"]

    @property
    def grants_action(self) -> bool:
        return any(isinstance(effect, GrantAction) for effect in self.always)
