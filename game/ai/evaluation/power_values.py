"""Values powers in hit points, from their forecasts and their effects."""

from functools import lru_cache, partial
from itertools import accumulate
from statistics import fmean

from msgspec.structs import replace

from game.ai.evaluation.effect_values import DEEPEST, TAG, USAGE_COST, EffectEvaluator
from game.ai.evaluation.estimates import AttackEstimate, AttackGroup
from game.ai.evaluation.priorities import unit_priority
from game.ai.evaluation.ratings import CACHE_SIZE, Ratings
from game.ai.evaluation.weights import WEIGHTS
from game.model.creatures import Capabilities, Creature
from game.model.effects import (
    ApplyStatus,
    CreateZone,
    DealDamage,
    Effect,
    ForceMove,
    GrantUse,
    Halt,
    RemoveStatus,
    StatusChange,
    Summon,
    on_group,
)
from game.model.powers import Power
from game.model.turns import ActionCost
from game.rules.protocol import AttackFacts

FOLLOW_UP = 0.4
_MANA_COST = 0.5


class PowerEvaluator:
    """Values attacks for one scenario, and caches the answers."""

    def __init__(self, ratings: Ratings) -> None:
        self.ratings = ratings
        self.effects = EffectEvaluator(ratings, self._total_value)
        self.estimate = lru_cache(CACHE_SIZE)(self._estimate)
        """Returns None if the rule set refuses the attack."""
        self.estimate_by_thing = lru_cache(CACHE_SIZE // 4)(self._estimate_by_thing)
        self.tested_names = ratings.tested_names()
        self.priority = lru_cache(CACHE_SIZE)(partial(unit_priority, ratings, WEIGHTS))
        self._group_estimates = lru_cache(2 * CACHE_SIZE)(self._estimates_of)

    def estimates(self, facts: AttackFacts, group: AttackGroup) -> tuple[AttackEstimate, ...]:
        """Estimates each power of a group, given the facts of its sample. Simplifies them so the cache hits often."""
        simplified = self.ratings.cached_rules.simplify(facts, group.tests_bloodied) if group.plain else facts
        return self._group_estimates(simplified, group)

    def _estimates_of(self, facts: AttackFacts, group: AttackGroup) -> tuple[AttackEstimate, ...]:
        return tuple([estimate for power in group.powers if (estimate := self.estimate(replace(facts, power=power)))])

    def usual_value(self, creature: Creature, power: Power) -> float:
        """Returns the value of an attack on an ordinary, unhurt enemy."""
        user, enemies = self.ratings.unhurt(creature), self.ratings.enemies[creature]
        blind = bool(power.requires) or any(map(is_situational, power.effects))  # there is no board to look at
        estimates = [self.estimate(AttackFacts(user, enemy, power), int(blind)) for enemy in enemies]
        return fmean(one.capped[-1] + one.side_effects + max(0.0, one.own_value) if one else 0.0 for one in estimates)

    def _estimate(self, facts: AttackFacts, depth: int = 0) -> AttackEstimate | None:
        rules, power, user = self.ratings.cached_rules, facts.power, facts.attacker
        forecast, passed = rules.forecast(facts), rules.passed(facts) if power.tests else frozenset()
        if isinstance(forecast, str) or (power.requires and power.requires not in passed and not depth):
            return None
        side_effects, own_value = 0.0, 0.0 if depth else -self.time_cost(user, power)
        forced_moves, situational = dict[ForceMove, float](), dict[Effect, float]()
        for hit, chance in ((True, forecast.hit), (False, 1 - forecast.hit)):
            others = [effect for effect in (power.hit if hit else power.miss) + power.always if effect.to != "target"]
            for effect in power.target_effects(hit, facts.target.creature.minion) + others:
                if (effect.when and effect.when not in passed) or not chance:
                    continue
                if is_situational(effect) and not depth:
                    situational[effect] = situational.get(effect, 0.0) + chance
                elif effect.to != "target":
                    own_value += chance * self._on_others(effect, facts, depth)
                elif not isinstance(effect, DealDamage):  # the forecast counts that
                    side_effects += chance * (self._follow_up(effect, facts) + self._on_target(effect, facts, depth))
                if isinstance(effect, ForceMove) and effect.to == "target":
                    forced_moves[effect] = forced_moves.get(effect, 0.0) + chance
        at_least, cost = forecast.at_least, self.resource_cost(user, power) * (forecast.hit if power.reliable else 1)
        listed = tuple(forced_moves.items()), tuple(situational.items())
        return AttackEstimate(power, _capped(at_least), at_least, side_effects, own_value, cost, *listed)

    def _estimate_by_thing(self, facts: AttackFacts) -> AttackEstimate | None:
        """Estimates a prop's or a trap's power on a creature. A thing has no rating, so only the harm counts."""
        power, target, forecast = facts.power, facts.target, self.ratings.cached_rules.forecast(facts)
        if isinstance(forecast, str):
            return None
        zones = [effect.setup for effect in power.always if isinstance(effect, CreateZone)]
        harm = -sum([self.effects.zone_value(target, setup, setup.zone) for setup in zones])
        for hit, chance in ((True, forecast.hit), (False, 1 - forecast.hit)):
            for effect in power.target_effects(hit, target.creature.minion):
                if isinstance(effect, StatusChange | ForceMove | Halt):
                    harm -= chance * self.effects.usual_value(effect, target)
        return AttackEstimate(power, _capped(forecast.at_least), forecast.at_least, harm, 0.0, 0.0, (), ())

    def _on_target(self, effect: Effect, facts: AttackFacts, depth: int) -> float:
        """Returns the usual value to an attacker of an effect on its target."""
        if isinstance(effect, GrantUse):
            return self._stage_value(effect, facts, depth)
        tagged = isinstance(effect, ApplyStatus) and effect.status_effect.name in self.tested_names
        if tagged and isinstance(effect, ApplyStatus) and effect.status_effect not in facts.target.status_effects:
            return TAG * self.ratings.of_creature[facts.attacker.creature].threat - self.effects.usual_value(
                effect, facts.target, depth
            )
        return -self.effects.usual_value(effect, facts.target, depth)

    def _on_others(self, effect: Effect, facts: AttackFacts, depth: int) -> float:
        """Returns the usual value to an attacker of an effect on itself or on a group."""
        if isinstance(effect, GrantUse):
            return self._stage_value(effect, facts, depth)
        if effect.to in ("enemies", "creatures"):
            return -self.effects.usual_value(effect, facts.target, depth)
        return self.effects.usual_value(effect, facts.attacker, depth)

    def _stage_value(self, effect: GrantUse, facts: AttackFacts, depth: int) -> float:
        """Returns the value of the best choice for a stage, were it on the same target."""
        stages = self.ratings.stages(facts.attacker, effect) if depth < DEEPEST else []
        values = [self._total_value(replace(facts, power=stage, occasion="stage"), depth + 1) for stage in stages]
        return max([0.0, *values])

    def _total_value(self, facts: AttackFacts, depth: int) -> float:
        found = self._estimate(facts, depth)
        return found.capped[-1] + found.side_effects + found.own_value if found else 0.0

    def _follow_up(self, effect: Effect, facts: AttackFacts) -> float:
        """Returns the extra value of a hold to an attacker that has powers which need one."""
        if not isinstance(effect, ApplyStatus) or effect.status_effect.until != "held" or "held" in facts.power.needs:
            return 0.0
        held = [power for power in self.ratings.powers(facts.attacker) if "held" in power.needs]
        values = [self.usual_value(facts.attacker.creature, one) for one in held if one.attack or one.deals_damage]
        return FOLLOW_UP * max(values, default=0.0)

    def time_cost(self, user: Capabilities, power: Power) -> float:
        tick_value = self.ratings.of_creature[user.creature].tick_value
        return tick_value * self.ratings.ticks(user.creature, ActionCost("use", power)) if tick_value else 0.0

    def resource_cost(self, user: Capabilities, power: Power) -> float:
        share = USAGE_COST[power.usage] + _MANA_COST * power.mana / max(1, user.creature.mana)
        return share * self.ratings.of_creature[user.creature].threat


def is_situational(effect: Effect) -> bool:
    """Whether an effect can be valued only by looking at who stands where."""
    if isinstance(effect, GrantUse):
        return effect.by_recipient or on_group(effect)
    if isinstance(effect, CreateZone | Summon):
        return True
    return on_group(effect) and (effect.to != "allies" or effect.around_target or bool(effect.only))


def is_plain(power: Power) -> bool:
    return not (power.tests or power.has_stages or any(isinstance(each, RemoveStatus) for each in power.effects))


@lru_cache(maxsize=1024)
def _capped(at_least: tuple[float, ...]) -> tuple[float, ...]:
    return tuple(accumulate(at_least[1:], initial=0.0))
