"""Sums up what each kind of creature brings to a long fight: its damage, its toughness and its unspent powers."""

from functools import cache, lru_cache
from math import sqrt
from typing import NamedTuple

from game.ai.evaluation.analysis import ScenarioAnalysis, is_support
from game.ai.evaluation.effect_values import HOW_OFTEN, mean_healing
from game.ai.evaluation.ratings import AREA_TARGETS, CACHE_SIZE
from game.model.creatures import Creature
from game.model.effects import Heal
from game.model.powers import AREAS, Power
from game.model.turns import ActionCost

LEAST_GAIN = 0.15
"""The share of its threat that any unspent limited power is worth."""
CAUGHT_PER_SIZE, MOST_CAUGHT = 0.5, 1.2
"""The creatures that an area catches beyond the first."""
CAUGHT_PER_TARGET = 0.6
"""How often an attack on several targets finds each one after the first."""
_RECHARGE_DIE = 6


class Profile(NamedTuple):
    damage: float
    """In a round, with all that it can do again and again: reactions, quick attacks, auras and recharges too."""
    toughness: float
    """What one of its hit points is worth against its enemies' attacks, where 1 is usual."""
    overkill: float
    """The damage that the hit which downs it usually wastes."""
    reach: int
    """How far off an enemy can be, for it to move and attack."""
    shooter: bool

    def health(self, hp: float) -> float:
        """Returns the usual damage that it takes to down it, if it has so many hit points."""
        return hp * self.toughness + self.overkill if hp > 0 else 0.0

    def strength(self, hp: float) -> float:
        """Returns the root of its health times its damage, which decides a battle of attrition."""
        return sqrt(self.health(hp) * self.damage)


class Unspent(NamedTuple):
    """What a creature's limited powers are still worth, in hit points."""

    attacks: float
    healing: float
    others: float


class Profiles:
    """The profiles of the known kinds, from forecasts, so they hold for any rule set and any content."""

    def __init__(self, analysis: ScenarioAnalysis) -> None:
        self._ratings, self._evaluator = analysis.ratings, analysis.evaluator
        self.of = cache(self._profile)
        self.unspent = lru_cache(CACHE_SIZE)(self._unspent)

    def _profile(self, kind: str) -> Profile:
        ratings = self._ratings
        creature, rating = ratings.creatures[kind], ratings.of[kind]
        unhurt = ratings.unhurt(creature)
        attacks = [power for power in ratings.at_will_attacks(unhurt) if power.action not in ("minor", "free")]
        best = max(attacks, key=lambda power: self._damage(creature, power), default=creature.powers[0])
        main = max(rating.threat, self._damage(creature, best))
        extra = sum([self._extra_damage(creature, power, main) for power in ratings.powers(unhurt)])
        auras = [trait for trait in creature.traits if trait.aura or trait.regeneration]
        extra += sum([ratings.status_value(unhurt, trait) / ratings.turns(trait) for trait in auras])
        ticks = ratings.ticks(creature, ActionCost("use", best))
        turns = ratings.rules.ticks_per_round / ticks if ticks else 1.0
        toughness, usual = ratings.toughness(kind), ratings.usual_threat_to(kind)
        reach = creature.speed + max([power.range for power in attacks], default=1)
        return Profile((main + max(0.0, extra)) * turns, toughness, usual, reach, rating.shooter)

    def _damage(self, creature: Creature, power: Power) -> float:
        """Returns a power's mean damage to all that it usually catches."""
        several = power.shape in AREAS or power.targets > 1
        return self._ratings.usual_damage(creature, power) * (_caught(power) / AREA_TARGETS if several else 1)

    def _extra_damage(self, creature: Creature, power: Power, main: float) -> float:
        """Returns what a power that is never used up adds to a turn's main attack."""
        if not (power.offensive and power.deals_damage) or power.usage in ("encounter", "daily"):
            return 0.0
        often = (_RECHARGE_DIE + 1 - power.recharge) / _RECHARGE_DIE if power.usage == "recharge" else 1.0
        if power.triggers or power.action in ("minor", "free"):
            return often * HOW_OFTEN * self._damage(creature, power)
        return often * max(0.0, self._damage(creature, power) - main)

    def _unspent(self, kind: str, spent: tuple[str, ...], has_surge: bool) -> Unspent:
        creature, threat = self._ratings.creatures[kind], self._ratings.of[kind].threat
        attacks = healing = others = 0.0
        for pool, power in {power.pool or power.key: power for power in creature.powers}.items():
            left = power.uses - spent.count(pool)
            if power.usage in ("at_will", "once_a_round") or left <= 0:
                continue
            replaced = threat if power.action == "standard" else 0.0
            heals = [effect for effect in power.hit + power.always if isinstance(effect, Heal)]
            if power.grants_action:
                attacks += left * threat
            elif not is_support(power):
                value = self._evaluator.usual_value(creature, power) * _caught(power)
                attacks += left * max(LEAST_GAIN * threat, value - replaced)
            elif not heals:
                others += left * threat
            elif has_surge or "surge" not in power.needs:
                value = sum([mean_healing(heal, creature, creature.surges) for heal in heals])
                healing += left * max(LEAST_GAIN * threat, value - replaced)
        return Unspent(attacks, healing, others)


profiles_of = lru_cache(maxsize=16)(Profiles)


def _caught(power: Power) -> float:
    """Returns how many creatures a power usually attacks."""
    if power.shape in AREAS:
        return 1 + min(MOST_CAUGHT, power.size * CAUGHT_PER_SIZE)
    return 1 + min(MOST_CAUGHT, (power.targets - 1) * CAUGHT_PER_TARGET)
