"""Builds a `Forecast` by enumerating a rule set's attack roll, and adds to it the damage that follows the roll."""

from collections import defaultdict
from functools import lru_cache, partial
from itertools import accumulate

from msgspec.structs import replace

from game.model.forecasts import NO_DAMAGE, Distribution, Forecast, PreparedAttack, mean_of
from game.model.rolls import HITS, Result
from game.rules.enumeration import add_amounts, every_outcome
from game.rules.protocol import RuleSet
from game.tasks import checkpoint

NO_ATTACK_ROLL = Forecast(None, 1.0, 0.0, 0.0, (0, 0), NO_DAMAGE, (), 0.0, (1.0,))


def forecast_attack(rules: RuleSet, prepared: PreparedAttack) -> Forecast:
    results: dict[Result, float] = defaultdict(float)
    hits: dict[int, float] = defaultdict(float)
    misses: dict[int, float] = defaultdict(float)
    plain_hits, glances = [], []
    for rolled, chance in every_outcome(partial(rules.attack_roll, prepared)):
        results[rolled.result] += chance
        (hits if rolled.result in HITS else misses)[damage := rolled.damage] += chance
        if rolled.result == "hit":
            plain_hits.append(damage)
        elif rolled.result == "glance":
            glances.append(damage)
    hit = min(1.0, results["hit"] + results["critical"])
    hit_damage = min(plain_hits, default=0), max(plain_hits, default=0)
    tables = _tables(tuple(sorted(hits.items())), tuple(sorted(misses.items())))
    glance_damage = min(glances, default=0), max(glances, default=0)
    return Forecast(prepared, hit, results["glance"], results["critical"], hit_damage, *tables, None, glance_damage)


def with_damage(forecast: Forecast, hit: bool, extra: Distribution) -> Forecast:
    """Returns the forecast with more damage after every hit, or after every miss."""
    amounts, (least, most) = forecast.on_hit if hit else forecast.on_miss, forecast.hit_damage
    hit_damage = (least + extra[0][0], most + extra[-1][0]) if hit else (least, most)
    if not amounts:
        return forecast
    more = with_amounts(forecast, hit, tuple(add_amounts(amounts, extra)), hit_damage)
    if hit or not forecast.glance:
        return more
    least, most = forecast.glance_damage
    return replace(more, glance_damage=(least + extra[0][0], most + extra[-1][0]))


def with_amounts(forecast: Forecast, hit: bool, amounts: Distribution, hit_damage: tuple[int, int]) -> Forecast:
    """Returns the forecast with another distribution of damage for a hit, or for a miss."""
    tables = _tables(amounts, forecast.on_miss) if hit else _tables(forecast.on_hit, amounts)
    return Forecast(
        forecast.prepared,
        forecast.hit,
        forecast.glance,
        forecast.critical,
        hit_damage,
        *tables,
        forecast.attack_only,
        forecast.glance_damage,
    )


def scaled(amounts: Distribution, chance: float) -> Distribution:
    return tuple([(amount, each * chance) for amount, each in amounts])


def chance_of(amounts: Distribution, at_least: int) -> float:
    return min(1.0, sum([chance for amount, chance in amounts if amount >= at_least]))


@lru_cache(1024)
def _tables(on_hit: Distribution, on_miss: Distribution) -> tuple[Distribution, Distribution, float, tuple[float, ...]]:
    """Returns a forecast's last fields. Attacks that differ only in the names of their modifiers share them."""
    checkpoint()
    both = on_hit + on_miss
    exactly = [0.0] * (max(both)[0] + 1)
    for amount, chance in both:
        exactly[amount] += chance
    return on_hit, on_miss, mean_of(both), tuple([min(1.0, chance) for chance in accumulate(exactly[::-1])])[::-1]
