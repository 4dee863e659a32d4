"""The rule sets by name, and a cache of their answers, which a simulation asks for thousands of times."""

from collections.abc import Container, Iterator
from functools import cache, lru_cache, partial
from importlib import import_module

from msgspec.structs import replace

from game.model.creatures import Capabilities
from game.model.effects import ApplyStatus, DealDamage, Effect, RemoveStatus
from game.model.forecasts import Distribution, Forecast, mean_of
from game.model.powers import Power
from game.model.statuses import Damage, StatusEffect
from game.model.turns import MoveAllowance, MoveKind
from game.model.when import When
from game.model.words import choose
from game.rules.capabilities import capabilities_of
from game.rules.enumeration import damage_amounts, every_outcome
from game.rules.forecasting import NO_ATTACK_ROLL, forecast_attack, with_damage
from game.rules.protocol import AttackFacts, RuleSet, roll_damage
from game.rules.simplified_attacks import AttackSimplifier

NAMES = ("d20", "glance", "percentile")
DEFAULT = NAMES[0]


_FEW, _ATTACKS, _MANY, _FACTS = 1024, 2560, 4096, 10_000  # cache sizes


def rule_set(name: str) -> RuleSet:
    """Returns the `RULES` of the package of that name."""
    rules: RuleSet = import_module(f"game.rules.{choose(name, NAMES, 'rule set')}").RULES
    return rules


class CachedRules:
    """A rule set's cached answers. The caches are bounded and pure, so no battle can affect another."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self.health_state = lru_cache(_FEW)(rules.health_state)
        self.capabilities = lru_cache(_MANY)(partial(capabilities_of, rules))
        self.with_grants = lru_cache(_FEW)(self._with_grants)
        self.allowance = lru_cache(_MANY)(self._allowance)
        self.pay = lru_cache(_FACTS)(rules.pay)
        self.simplify = AttackSimplifier(self.capabilities).simplify
        self._forecasts = lru_cache(_FACTS)(self._forecast)
        self.passed = lru_cache(_FEW)(self._passed)
        self.damage_taken = lru_cache(_FEW)(self._damage_taken)
        self.saving_chance = lru_cache(_FEW)(self._saving_chance)
        self._attack_forecast = lru_cache(_ATTACKS)(partial(forecast_attack, rules))

    def forecast(self, facts: AttackFacts) -> Forecast | str:
        """Returns the forecast of a power's attack and damaging effects on one target, or the rule set's refusal."""
        power = facts.power
        return self._forecasts(self.simplify(facts, power.tests_bloodied) if power.plain else facts)

    def _forecast(self, facts: AttackFacts) -> Forecast | str:
        passed = self._passed(facts) if facts.power.tests else frozenset()
        if traits := facts.power.traits:
            own = facts.attacker
            facts = replace(
                facts, attacker=self.capabilities(own.creature, own.status_effects + traits, own.health_state)
            )
        prepared = self.rules.prepare_attack(self._with_resistances(facts)) if facts.power.attack else None
        if isinstance(prepared, str):
            return prepared
        forecast = self._attack_forecast(prepared) if prepared else NO_ATTACK_ROLL
        for hit in (True, False) if facts.power.effects else ():
            for effect, target in self.effects_on(facts.target, facts.power, hit, passed):
                if isinstance(effect, DealDamage):
                    forecast = with_damage(forecast, hit, self.damage_taken(target, effect.damage))
        return forecast

    def _with_resistances(self, facts: AttackFacts) -> AttackFacts:
        """Returns the facts with a target that has, without their tests, the resistances that count in this attack."""
        target = facts.target
        if not target.resists_by_test:
            return facts
        counting = [
            StatusEffect(each.name, resistances=(replace(resistance, when=()),))
            for each in target.status_effects
            for resistance in each.resistances
            if resistance.when and facts.applies(resistance.when, self.rules.has_advantage(facts))
        ]
        if not counting:
            return facts
        status_effects = (*target.status_effects, *counting)
        return replace(facts, target=self.capabilities(target.creature, status_effects, target.health_state))

    def _passed(self, facts: AttackFacts) -> frozenset[When]:
        """Returns which of a power's `requires`, and of the `when` of its effects, hold."""
        asked = [when for when in (facts.power.requires, *[effect.when for effect in facts.power.effects]) if when]
        advantage = bool(asked) and self.rules.has_advantage(facts)
        return frozenset([when for when in asked if facts.applies(when, advantage)])

    def _with_grants(self, own: Capabilities, granted: tuple[StatusEffect, ...]) -> Capabilities:
        """Returns capabilities with what some auras grant, in place of any statuses from being inside others."""
        kept = [each for each in own.status_effects if each.until != "inside"]
        return self.capabilities(own.creature, (*kept, *granted), own.health_state)

    def _allowance(self, capabilities: Capabilities, move_kind: MoveKind) -> MoveAllowance | str:
        if move_kind == "shift" and "shifting" in capabilities.cannot:
            return "It cannot shift"
        return self.rules.allowance(capabilities, move_kind)

    def effects_on(
        self, target: Capabilities, power: Power, hit: bool, passed: Container[When]
    ) -> Iterator[tuple[Effect, Capabilities]]:
        """Yields each effect of a hit or a miss on the target, with the target as the effects before it leave it."""
        for effect in power.target_effects(hit, target.creature.minion):
            if effect.when and effect.when not in passed:
                continue
            yield effect, target
            if isinstance(effect, ApplyStatus):
                status_effects = (*target.status_effects, effect.status_effect)
                target = self.capabilities(target.creature, status_effects, target.health_state)
            elif isinstance(effect, RemoveStatus):
                kept = [e for e in target.status_effects if e in target.creature.traits or not e.goes_by(effect.word)]
                target = self.capabilities(target.creature, tuple(kept), target.health_state)

    def _damage_taken(self, target: Capabilities, damage: Damage) -> Distribution:
        """Returns the distribution of damage that needs no attack roll, after resistances."""
        return damage_amounts(partial(roll_damage, self.rules, target, damage))

    def mean_damage_taken(self, target: Capabilities, damage: Damage) -> float:
        return mean_of(self.damage_taken(target, damage))

    def _saving_chance(self, capabilities: Capabilities) -> float:
        rolls = every_outcome(partial(self.rules.saving_roll, capabilities))
        return sum(chance for check, chance in rolls if check.passed)


@cache
def cached_rules(rules: str) -> CachedRules:
    return CachedRules(rule_set(rules))
