"""Forecasts against icepool, which works from the rules as they are written."""

import pytest
from hypothesis import given
from hypothesis import strategies as some
from icepool import Die, d
from msgspec.structs import replace

from game.content.catalog import load_catalog
from game.model.powers import Attack
from game.model.rolls import Roll
from game.model.statuses import Damage, Resistance, StatusEffect
from game.rules.glance.creature import Critical
from game.rules.protocol import AttackFacts
from game.rules.registry import cached_rules

JUDGE = cached_rules("glance")
SWORDSMAN = load_catalog("glance").creatures["swordsman"]


def capabilities(creature, *status_effect):
    return JUDGE.capabilities(creature, status_effect, JUDGE.health_state(creature, creature.hp, 0))


def forecast(roll, bonus=5, ac=(12, 18), negation=0, critical=(7, 6), resistance=(0, 0), cover="none", flanking=False):
    attack = Attack(bonus, "ac", (Damage(roll, ("cold",)),))
    power = replace(SWORDSMAN.power("melee"), attack=attack, negation=negation, critical=Critical(*critical))
    target = capabilities(
        replace(SWORDSMAN, glance_ac=ac[0], hit_ac=ac[1]),
        StatusEffect("Gear", resistances=(Resistance("cold", *resistance),)),
    )
    return JUDGE.forecast(AttackFacts(capabilities(SWORDSMAN), target, power, cover, flanking))


@given(
    roll=some.builds(Roll, some.integers(1, 3), some.integers(2, 12), some.integers(-6, 12)),
    bonus=some.integers(-2, 15),
    glance_ac=some.integers(8, 22),
    spread=some.integers(0, 10),
    negation=some.integers(0, 6),
    critical=some.tuples(some.integers(0, 100), some.integers(0, 12)),
    resistance=some.tuples(some.integers(0, 5), some.sampled_from([0, 25, 50, 100])),
    cover=some.sampled_from(["none", "minor", "major"]),
    flanking=some.booleans(),
)
def test_forecasts_equal_icepool(roll, bonus, glance_ac, spread, negation, critical, resistance, cover, flanking):
    def grade(total):
        if total < glance_ac:
            return "miss"
        if flanking or total + negation >= glance_ac + spread:
            return Die({"critical": critical[0], "hit": 100 - critical[0]})
        return "glance"

    def resisted(damage):
        damage = max(0, damage - resistance[0])
        return damage - damage * resistance[1] // 100

    results = (d(20) + bonus - {"none": 0, "minor": 2, "major": 5}[cover]).map(grade)
    full = (roll.count @ d(roll.sides) + roll.bonus).map(lambda damage: max(1, damage))
    damage = results.map({"miss": 0, "glance": full // 2, "hit": full, "critical": full + critical[1]}).map(resisted)

    odds = forecast(roll, bonus, (glance_ac, glance_ac + spread), negation, critical, resistance, cover, flanking)
    chances = [float(results.probability(result)) for result in ("glance", "hit", "critical")]
    assert [odds.glance, odds.hit - odds.critical, odds.critical] == pytest.approx(chances)
    assert odds.mean_damage == pytest.approx(float(damage.mean()))
    amounts = range(damage.max_outcome() + 2)
    assert [odds.chance_of(n) for n in amounts] == pytest.approx([float(damage.probability(">=", n)) for n in amounts])


def test_the_largest_roll_is_forecast_exactly():
    odds = forecast(Roll(20, 100), flanking=True)
    assert odds.mean_damage == pytest.approx(0.7 * (1010 + 0.07 * 6))
    assert odds.most_damage == 2006
