"""A rule set with a memory: the same question is asked thousands of times in a simulation."""

from collections import defaultdict
from functools import cache, lru_cache
from itertools import accumulate

from game.model.creatures import Capabilities
from game.model.forecasts import Forecast, PreparedAttack
from game.model.rolls import Result
from game.rules.enumeration import every_outcome
from game.rules.protocol import AttackFacts, RuleSet
from game.rules.registry import rule_set

_FEW, _ATTACKS, _MANY = 1024, 2560, 4096


class CachedRules:
    """Its caches are bounded and hold only pure answers, so no battle can affect another."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self.health_state = lru_cache(_FEW)(rules.health_state)
        self.capabilities = lru_cache(_MANY)(rules.capabilities)
        self.allowance = lru_cache(_FEW)(rules.allowance)
        self.pay = lru_cache(_MANY)(rules.pay)
        self.forecast = lru_cache(_MANY)(self._forecast)
        self.saving_chance = lru_cache(_FEW)(self._saving_chance)
        self._enumerate = lru_cache(_ATTACKS)(self._enumerate_attack)

    def _forecast(self, facts: AttackFacts) -> Forecast | str:
        prepared = self.rules.prepare_attack(facts)
        return prepared if isinstance(prepared, str) else self._enumerate(prepared)

    def _enumerate_attack(self, prepared: PreparedAttack) -> Forecast:
        results: dict[Result, float] = defaultdict(float)
        amounts: dict[int, float] = defaultdict(float)
        plain_hits = []
        for attack_roll, chance in every_outcome(lambda dice: self.rules.attack_roll(prepared, dice)):
            results[attack_roll.result] += chance
            amounts[damage := attack_roll.damage] += chance
            if attack_roll.result == "hit":
                plain_hits.append(damage)
        from_the_top = accumulate(amounts.get(amount, 0.0) for amount in range(max(amounts), -1, -1))
        return Forecast(
            prepared,
            hit=min(1.0, results["hit"] + results["critical"]),
            glance=results["glance"],
            critical=results["critical"],
            mean_damage=sum(amount * chance for amount, chance in amounts.items()),
            least_damage=min((amount for amount in amounts if amount), default=0),
            hit_damage=(min(plain_hits, default=0), max(plain_hits, default=0)),
            at_least=_shared(tuple(min(1.0, chance) for chance in from_the_top)[::-1]),
        )

    def _saving_chance(self, capabilities: Capabilities) -> float:
        rolls = every_outcome(lambda dice: self.rules.saving_roll(capabilities, dice))
        return sum(chance for check, chance in rolls if check.passed)


@lru_cache(_FEW)
def _shared(chances: tuple[float, ...]) -> tuple[float, ...]:
    """Many blows differ only in the names of their modifiers, and can keep one table between them."""
    return chances


@cache
def cached_rules(rules: str) -> CachedRules:
    return CachedRules(rule_set(rules))
