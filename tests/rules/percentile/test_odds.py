"""Forecasts against icepool, which works from the rules as they are written."""

from itertools import combinations_with_replacement

import pytest
from hypothesis import given
from hypothesis import strategies as some
from icepool import Die, d
from msgspec.structs import replace

from game.content.catalog import load_catalog
from game.model.powers import Attack
from game.model.rolls import Modifier, Roll
from game.model.statuses import Damage
from game.rules.protocol import AttackFacts
from game.rules.registry import cached_rules

JUDGE = cached_rules("percentile")
CREATURES = load_catalog("percentile").creatures
MAGE = CREATURES["wombat_mage"]


def capabilities(creature, lost=0):
    return JUDGE.capabilities(creature, (), JUDGE.health_state(creature, creature.hp - lost, 0))


def power(method, roll):
    attack = Attack(damage=(Damage(roll),))
    return replace(MAGE.power("melee"), method=method, attack=attack, adds=(Modifier("score", roll.bonus),))


@given(
    method=some.sampled_from(["melee", "shot", "spell"]),
    roll=some.builds(Roll, some.integers(1, 2), some.integers(2, 10), some.integers(3, 10)),
    target=some.tuples(some.integers(3, 8), some.integers(0, 3), some.sampled_from([0, 4, 6]), some.booleans()),
    failure=some.sampled_from([0, 5, 15, 25]),
    lost=some.integers(0, 6),
    beyond=some.integers(0, 16),
    cover=some.sampled_from(["none", "minor", "major"]),
    flanking=some.booleans(),
)
def test_forecasts_equal_icepool(method, roll, target, failure, lost, beyond, cover, flanking):
    con, armor, die, shield = target
    cover_need, cover_defense = {"none": (0, 0), "minor": (10, 1), "major": (25, 2)}[cover]
    margin = roll.count @ d(roll.sides) + roll.bonus - (con + armor + (d(die) if die else 0) + (d(4) if shield else 0))
    if method == "melee":
        arrives, margin = Die([True]), margin + flanking - cover_defense
    elif method == "shot":
        arrives = d(100) >= 25 + 5 * beyond + cover_need
    else:
        arrives = d(100) - failure - 5 * lost - 10 * (7 - lost <= 3.5) >= 50 + cover_need
    damage = arrives.if_else(margin.map(lambda by: max(0, by)), 0)

    attacker = capabilities(replace(MAGE, hp=7, spell_failure=failure), lost)
    defender = capabilities(replace(MAGE, hp=con, armor_defense=armor, defense_die=die, shield=shield))
    odds = JUDGE.forecast(AttackFacts(attacker, defender, power(method, roll), cover, flanking, beyond))
    assert odds.hit == pytest.approx(float(damage.probability(">", 0)))
    assert odds.mean_damage == pytest.approx(float(damage.mean()))
    amounts = range(damage.max_outcome() + 2)
    assert [odds.chance_of(n) for n in amounts] == pytest.approx([float(damage.probability(">=", n)) for n in amounts])


def test_the_largest_rolls_are_forecast_exactly():
    defender = capabilities(replace(MAGE, hp=4, armor_defense=1, defense_die=100, shield=True))
    odds = JUDGE.forecast(AttackFacts(capabilities(MAGE), defender, power("melee", Roll(20, 100, 90))))
    assert odds.mean_damage == pytest.approx(1010 + 90 - 5 - 50.5 - 2.5)
    assert (odds.least_damage, odds.most_damage) == (1, 2083)


def test_no_two_bundled_creatures_are_proof_against_each_other_when_the_mana_is_gone():
    for pair in combinations_with_replacement(CREATURES.values(), 2):
        attacks = [
            AttackFacts(capabilities(one), capabilities(other), one.power("melee")) for one, other in (pair, pair[::-1])
        ]
        assert max(JUDGE.forecast(prepared).hit for prepared in attacks) >= 0.2, [each.kind for each in pair]
