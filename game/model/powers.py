"""Everything that a creature does, other than moving, is a power: basic attacks and standing up too."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from game.model.effects import (
    BasicKind,
    CreateZone,
    DealDamage,
    Effect,
    ForceMove,
    GrantAction,
    GrantUse,
    Summon,
    spares_minion,
)
from game.model.fields import (
    Amount,
    Count,
    Frozen,
    Radius,
    SmallCount,
)
from game.model.statuses import Affects, Damage, StatusEffect
from game.model.triggers import Trigger
from game.model.when import When, WhenTest

MELEE: BasicKind = "melee"
RANGED: BasicKind = "ranged"
"""The keys of the basic attacks. Every creature has the first."""
ACTION_FOR_SELF = GrantAction(to="self")

Action = Literal["standard", "move", "minor", "free", "whole_turn", "interrupt", "reaction", "automatic"]
"""The last three need a trigger, and a free action may have one. An automatic power asks nobody."""
Usage = Literal["at_will", "once_a_round", "encounter", "daily", "recharge"]
Shape = Literal["personal", "melee", "ranged", "close", "anywhere", "close_burst", "close_blast", "area", "wall"]
"""A "close" power picks targets as a ranged one does, but provokes nothing. "anywhere" needs not even a line."""
AREAS: frozenset[Shape] = frozenset({"close_burst", "close_blast", "area", "wall"})
ANY_DISTANCE = 1000


Need = Literal[
    "prone",  # the user is
    "bloodied",  # the user is
    "surge",  # the user has one left
    "holder",  # the target holds the user
    "held",  # the user holds the target
    "held_earlier",  # and has since an earlier round
    "dying",  # the target is
    "expiring",  # the status that grants this power began in an earlier turn
]

Occasion = Literal["action", "charge", "opportunity", "readied", "immediate", "free", "automatic", "stage"]
"""How a power comes to be used. A stage is a part of another power."""


class Attack(Frozen):
    """A roll against a target. The rule set says what these numbers mean."""

    bonus: Amount = 0
    defense: str = ""
    damage: tuple[Damage, ...] = ()
    half_on_miss: bool = False
    contest: bool = False
    """A struggle, such as an escape, and so no attack for marks and triggers."""


class Power(Frozen, kw_only=True, dict=True, gc=True):
    """Final numbers, for one creature. A rule set may subclass this to add its own."""

    key: str
    name: str
    group: Literal["basic", "power", "action", "option"] = "power"
    """An "action" is one that the rule set gives to all. An "option" only holds effects for another power."""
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
    """Of a burst, a blast or a wall."""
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
    requires: When = ()
    traits: tuple[StatusEffect, ...] = ()
    """The user has these for this attack only."""
    pool: str = ""
    """The key under which its uses are counted, if not its own."""
    reliable: bool = False
    """It is not used up if it misses every target."""
    replaces: BasicKind | None = None
    """The basic attack whose place it takes."""

    @cached_property
    def effects(self) -> tuple[Effect, ...]:
        return self.hit + self.miss + self.always

    @cached_property
    def places(self) -> bool:
        """Whether it puts something on the board, and so is of use even where it catches nobody."""
        return any(isinstance(effect, Summon | CreateZone) for effect in self.always)

    @cached_property
    def farthest(self) -> int:
        return self.long_range if self.long_range > self.range else self.range

    @cached_property
    def hostile(self) -> bool:
        """Whether using it counts as making an attack."""
        return self.attack is not None and not self.attack.contest and self.affects != "allies"

    @cached_property
    def provokes(self) -> bool:
        return self.exposed or (self.shape in ("ranged", "area", "wall") and self.hostile)

    @cached_property
    def forces(self) -> bool:
        """Whether it can push, pull or slide its target."""
        return self._has(ForceMove)

    @cached_property
    def deals_damage(self) -> bool:
        """Whether it can damage its target, by its attack or by an effect."""
        return bool(self.attack and self.attack.damage) or self._has(DealDamage)

    @cached_property
    def offensive(self) -> bool:
        """Whether it is for use against enemies: an attack, or damage that needs no roll."""
        return self.hostile or (self.affects != "allies" and self.shape != "personal" and self.deals_damage)

    def _has(self, kind: type[Effect]) -> bool:
        effects = self.effects
        return bool(effects) and any(isinstance(each, kind) and each.to == "target" for each in effects)

    def target_effects(self, hit: bool, minion: bool) -> list[Effect]:
        """Returns the effects on a target that it hits or misses, in order."""
        first = self.hit if hit else [effect for effect in self.miss if not (minion and spares_minion(effect))]
        return [effect for effect in (*first, *self.always) if effect.to == "target"]

    @cached_property
    def grants_action(self) -> bool:
        return any(effect == ACTION_FOR_SELF for effect in self.always)

    @cached_property
    def tests(self) -> frozenset[WhenTest]:
        """The tests that decide what it does to a target, but for the `plain` ones of its damage."""
        own = [test for damage in (self.attack.damage if self.attack else ()) for test in damage.when if not test.plain]
        own += [test for effect in self.effects for test in effect.when]
        return frozenset((*own, *self.requires, *(test for trait in self.traits for test in trait.tests)))

    @cached_property
    def plain(self) -> bool:
        """Whether its damage is that of its attack alone, with no tests but `plain` ones, and no traits."""
        return not (self.tests or self.traits or self._has(DealDamage))

    @cached_property
    def tests_bloodied(self) -> bool:
        """Whether some of its attack's damage asks who is bloodied."""
        damages = self.attack.damage if self.attack else ()
        return any("bloodied" in test.facts for damage in damages for test in damage.when)

    @cached_property
    def has_stages(self) -> bool:
        return any(isinstance(effect, GrantUse) for effect in self.effects)
