"""What a use of a power is worth, in hit points, judged by its forecast and its effects."""

from functools import lru_cache
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.ratings import Ratings
from game.ecs.entities import Unit
from game.model.creatures import Capabilities, Creature, HealthState
from game.model.effects import (
    ApplyStatus,
    Cure,
    DealDamage,
    Effect,
    ForceMove,
    GrantMove,
    GrantSave,
    GrantTemporaryHp,
    Heal,
    KnockProne,
)
from game.model.frozen import Frozen
from game.model.powers import Power, Usage
from game.model.statuses import PRONE, StatusEffect
from game.model.turns import ActionCost
from game.rules.protocol import AttackFacts

FOCUS = 0.45
"""How much more a point of damage counts on a creature that is dangerous for the hit points it has left."""
BOUNTY = 1.2
"""Turns of its damage that downing a creature saves."""
MOST_TEMPTING = 2.5
"""The most that a creature counts as dangerous for its hit points, against an ordinary one."""
LEADER = 2.0
REVIVAL = 2.5
HEALING = 0.85
FOLLOW_UP = 0.4
TOPPLED = 0.4
"""The share of being prone for good that it costs to be knocked down."""
REDUNDANT = 0.2
"""The share of an effect's worth that is left on a creature that already has it."""
MAY_BE_WASTED = 0.5
"""The share that counts of healing or temporary hit points whose need is not known."""
NUDGE, FARTHEST_NUDGE = 0.03, 3
"""The share of its threat that moving a creature is worth for each square, and for how many."""
URGENCY, SCRATCH = 1.5, 0.15
"""Healing counts by `URGENCY` less the share of its hit points that a bloodied creature has, and else by `SCRATCH`."""
SAVE_CHANCE = 0.5
_MANA_RESERVE = 0.5
_RESERVE: dict[Usage, float] = {"at_will": 0.0, "recharge": 0.1, "encounter": 0.3, "daily": 0.5}
_REMEMBERED = 4096


class Option(NamedTuple):
    """One power against one target, but for that target's hit points."""

    power: Power
    hit: float
    capped: tuple[float, ...]
    """The mean damage to a target with so many hit points, up to the most that the power can do."""
    at_least: tuple[float, ...]
    rider: float
    """The harm of its effects on a target that survives."""
    own: float
    """The good of its effects on the user and its allies, less the time that it takes."""
    reserve: float
    """What is lost by not having it later, with the whole battle still to come."""
    force: ForceMove | None


class Family(Frozen, eq=False):
    """Attacks that reach their targets alike, so that one look at the board serves them all."""

    lead: Power
    powers: tuple[Power, ...]
    after_move: bool = False
    """They can still be afforded after a move."""


class Stake(NamedTuple):
    """What hurting one creature is worth to its enemies."""

    hp: int
    weight: float
    bounty: float


def harm(option: Option, stake: Stake) -> float:
    hp, weight, bounty = stake
    capped = option.capped
    if hp >= len(capped):
        return capped[-1] * weight + option.rider
    down = option.at_least[hp]
    return capped[hp] * weight + down * bounty + (1 - down) * option.rider


class Appraiser:
    def __init__(self, ratings: Ratings) -> None:
        self.ratings = ratings
        self.option = lru_cache(_REMEMBERED)(self._option)
        """None if the rule set refuses it."""
        self._family_options = lru_cache(_REMEMBERED)(self._options_of)
        self._as_attacker = lru_cache(_REMEMBERED // 4)(self._attacking_part)
        self._as_target = lru_cache(_REMEMBERED // 4)(self._defending_part)

    def stake(self, unit: Unit) -> Stake:
        health, threat = unit.health, self.ratings.of[unit.kind].threat
        hp = max(1, health.hp + health.temporary_hp)
        weight = 1 - FOCUS + FOCUS * min(MOST_TEMPTING, threat / (hp * self.ratings.threat_per_hp))
        if unit.leader:
            return Stake(hp, weight * LEADER, threat * BOUNTY + unit.creature.hp * LEADER)
        return Stake(hp, weight, threat * BOUNTY)

    def options(self, facts: AttackFacts, family: Family) -> tuple[Option, ...]:
        """`facts` are those of the family's lead. What cannot bear on the attack is left out, so few cases remain."""
        attacker, minds_blood = self._as_attacker(facts.attacker)
        target = self._as_target(facts.target, minds_blood or bool(facts.exposed))
        return self._family_options(replace(facts, attacker=attacker, target=target), family)

    def _options_of(self, facts: AttackFacts, family: Family) -> tuple[Option, ...]:
        return tuple([option for power in family.powers if (option := self.option(replace(facts, power=power)))])

    def _attacking_part(self, capabilities: Capabilities) -> tuple[Capabilities, bool]:
        """Also whether it matters to this attacker that a target is bloodied."""
        damages = [damage for power in capabilities.creature.powers if power.attack for damage in power.attack.damage]
        whens = {each.when for each in damages}
        whens.update(
            each.when
            for status_effect in capabilities.status_effects
            for each in status_effect.bonuses + status_effect.extra_damage
        )
        return self._part(capabilities, True, "bloodied" in whens), "target_bloodied" in whens

    def _defending_part(self, capabilities: Capabilities, minds_blood: bool) -> Capabilities:
        wary = any(
            bonus.when != "always" for status_effect in capabilities.status_effects for bonus in status_effect.bonuses
        )
        return self._part(capabilities, False, minds_blood or wary)

    def _part(self, capabilities: Capabilities, attacking: bool, minds_blood: bool) -> Capabilities:
        kept = sorted(
            (each for each in capabilities.status_effects if _bears_on_attack(each, attacking)),
            key=lambda each: each.name,
        )
        health_state = HealthState(
            capabilities.health_state.state,
            capabilities.health_state.bloodied and minds_blood,
            capabilities.health_state.strain * attacking,
        )
        return self.ratings.cached_rules.capabilities(capabilities.creature, tuple(kept), health_state)

    def usual_worth(self, creature: Creature, power: Power) -> float:
        """Of an attack on an ordinary, unhurt enemy."""
        user, foes = self.ratings.fresh(creature), self.ratings.foes(creature)
        options = [self.option(AttackFacts(user, foe, power)) for foe in foes]
        return fmean(option.capped[-1] + option.rider + max(0.0, option.own) if option else 0.0 for option in options)

    def _option(self, facts: AttackFacts) -> Option | None:
        power, user = facts.power, facts.attacker
        forecast = self.ratings.cached_rules.forecast(facts) if power.attack else None
        if isinstance(forecast, str):
            return None
        hit, at_least = (forecast.hit, forecast.attack_only.at_least) if forecast else (1.0, (1.0,))
        rider, own, force = 0.0, -self.time(user, power), None
        for effects, chance in ((power.hit, hit), (power.miss, 1 - hit), (power.always, 1.0)):
            for effect in effects:
                if effect.to == "target":
                    rider += chance * (self._follow_up(effect, facts) - self.boon(effect, facts.target))
                    force = effect if isinstance(effect, ForceMove) and not force else force
                else:
                    own += chance * self.boon(effect, user)
        return Option(power, hit, _capped(at_least), at_least, rider, own, self.reserve(user, power), force)

    def _follow_up(self, effect: Effect, facts: AttackFacts) -> float:
        """A hold is worth more to a creature that can do something with it."""
        if not isinstance(effect, ApplyStatus) or effect.status_effect.until != "held" or "held" in facts.power.needs:
            return 0.0
        creature = facts.attacker.creature
        follow_ups = [self.usual_worth(creature, p) for p in creature.powers if "held" in p.needs and p.attack]
        return FOLLOW_UP * max(follow_ups, default=0.0)

    def time(self, user: Capabilities, power: Power) -> float:
        tempo = self.ratings.rating(user.creature).tempo
        return tempo * self.ratings.ticks(user.creature, ActionCost("use", power)) if tempo else 0.0

    def reserve(self, user: Capabilities, power: Power) -> float:
        share = _RESERVE[power.usage] + _MANA_RESERVE * power.mana / max(1, user.creature.mana)
        return share * self.ratings.rating(user.creature).threat

    def boon(self, effect: Effect, capabilities: Capabilities) -> float:
        """The good that an effect usually does its recipient: negative if it harms."""
        ratings, creature = self.ratings, capabilities.creature
        match effect:
            case ApplyStatus(status_effect=status_effect):
                idle = status_effect in capabilities.status_effects or (
                    status_effect.conditions and capabilities.conditions >= {*status_effect.conditions}
                )
                return ratings.status_worth(creature, status_effect) * (REDUNDANT if idle else 1.0)
            case KnockProne():
                return 0.0 if "prone" in capabilities.conditions else TOPPLED * ratings.status_worth(creature, PRONE)
            case DealDamage(damage=damage):
                return -damage.roll.mean
            case Heal(roll=roll) | GrantTemporaryHp(roll=roll):
                return MAY_BE_WASTED * roll.mean
            case ForceMove(squares=squares) | GrantMove(squares=squares):
                nudge = NUDGE * min(FARTHEST_NUDGE, squares) * ratings.rating(creature).threat
                return nudge if isinstance(effect, GrantMove) and effect.to != "target" else -nudge
        return 0.0

    def aid(self, effect: Effect, unit: Unit) -> float:
        """The good that an effect does this very creature, as it is now."""
        health, creature = unit.health, unit.creature
        match effect:
            case Heal(roll=roll, surge=surge):
                amount = roll.mean + (creature.surge_value if surge and health.surges else 0)
                restored = min(amount, creature.hp - max(0, health.hp))
                if health.hp <= 0:
                    return restored and restored + REVIVAL * self.ratings.of[unit.kind].threat
                urgency = (URGENCY - health.hp / creature.hp) if unit.capabilities.health_state.bloodied else SCRATCH
                return restored * HEALING * urgency * (LEADER if unit.leader else 1)
            case Cure(conditions=conditions):
                cured = [
                    each.status_effect for each in unit.statuses if {*each.status_effect.conditions} & {*conditions}
                ]
                return -sum(
                    self.ratings.status_worth(creature, replace(each, until="end_of_encounter")) for each in cured
                )
            case GrantSave():
                savable = [each.status_effect for each in unit.statuses if each.status_effect.until == "save_ends"]
                return -SAVE_CHANCE * sum(self.ratings.status_worth(creature, each) for each in savable)
            case GrantTemporaryHp(roll=roll):
                return MAY_BE_WASTED * max(0.0, roll.mean - health.temporary_hp)
            case ApplyStatus(status_effect=status_effect) if status_effect in unit.capabilities.status_effects:
                return 0.0
        return self.boon(effect, unit.capabilities) if unit.capabilities.conscious else 0.0


def _bears_on_attack(status_effect: StatusEffect, attacking: bool) -> bool:
    """A mark does, but through the facts of the attack."""
    offense = [
        bonus.to in ("attack", "damage") for bonus in status_effect.bonuses if bonus.to not in ("speed", "saves")
    ]
    has_condition = any(condition not in ("marked", "ongoing") for condition in status_effect.conditions)
    return (
        has_condition
        or attacking in offense
        or bool(status_effect.extra_damage if attacking else status_effect.resistances)
    )


@lru_cache(maxsize=1024)
def _capped(at_least: tuple[float, ...]) -> tuple[float, ...]:
    return tuple(accumulate(at_least[1:], initial=0.0))
