"""Forecasts against two references: icepool, which shares no code with the game, and the seeded dice."""

import icepool
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from game.model.creatures import HealthState
from game.model.dice import DiceState, SeededDice
from game.model.powers import Attack
from game.model.rolls import HITS, Roll
from game.model.statuses import Damage, StatusEffect
from game.rules.d20 import RULES
from game.rules.protocol import AttackFacts
from game.rules.registry import cached_rules
from tests.support.d20 import damage, dummy, warded

ROLLS = st.builds(Roll, st.integers(1, 3), st.sampled_from([4, 6, 8, 12]), st.integers(-3, 6))


def facts(attack, ac=15, own=(), targets=(), shape="melee", **more):
    def capabilities(creature, conditions):
        status_effect = tuple(
            StatusEffect(each, conditions=(each,)) if isinstance(each, str) else each for each in conditions
        )
        return RULES.capabilities(creature, status_effect, HealthState())

    attacker = dummy(attack=attack)
    return AttackFacts(capabilities(attacker, own), capabilities(dummy(ac=ac), targets), attacker.power(shape), **more)


def independent_answer(need, rolls, resistance, half_on_miss, enervated, concealed):
    """The chance of a hit, and the die of the damage. The second roll is fire, which the resistance changes."""

    def dealt(scale):
        def whole(n):
            return -(-scale(n) // 2) if enervated else scale(n)

        def resisted(plain, fire):
            share = whole(plain + fire) - whole(plain)
            return whole(plain) + (max(0, share - resistance) if share else 0)

        dice = [(roll.count @ icepool.d(roll.sides) + roll.bonus).map(lambda n: max(n, 0)) for roll in rolls]
        return icepool.map(resisted, *dice)

    def result(face, second):
        hits = (face == 20 or (face > 1 and face >= need)) and (second >= 11 or not concealed)
        return "miss" if not hits else "critical" if face == 20 else "hit"

    results = icepool.map(result, icepool.d20, icepool.d20)
    amounts = {
        "miss": dealt(lambda n: n // 2) if half_on_miss else 0,
        "hit": dealt(lambda n: n),
        "critical": dealt(lambda n: 2 * n),
    }
    return 1 - results.probability("miss"), results.map(amounts)


@given(
    bonus=st.integers(-2, 14),
    ac=st.integers(8, 28),
    rolls=st.tuples(ROLLS, ROLLS),
    resistance=st.integers(-5, 8),
    half_on_miss=st.booleans(),
    own=st.sets(st.sampled_from(["prone", "enervated", "blinded", "running"])),
    cover=st.sampled_from(["none", "minor", "major"]),
    flanking=st.booleans(),
)
def test_a_forecast_equals_icepools_answer(bonus, ac, rolls, resistance, half_on_miss, own, cover, flanking):
    attack = Attack(bonus, "ac", (Damage(rolls[0]), Damage(rolls[1], ("fire",))), half_on_miss)
    forecast = cached_rules("d20").forecast(
        facts(attack, ac, sorted(own), [warded(fire=resistance)], cover=cover, flanking=flanking)
    )
    penalties = {"prone": 2, "blinded": 5, "running": 5, "minor": 2, "major": 5}
    total = bonus + 2 * (flanking and "blinded" not in own) - sum(penalties.get(each, 0) for each in (*own, cover))
    hit, die = independent_answer(ac - total, rolls, resistance, half_on_miss, "enervated" in own, "blinded" in own)
    assert forecast.hit == approx(float(hit))
    assert forecast.mean_damage == approx(float(die.mean()))
    assert forecast.at_least == approx([float(die.probability(">=", n)) for n in range(die.max_outcome() + 1)])


def test_a_forecast_agrees_with_the_frequencies_of_seeded_dice():
    attack = Attack(7, "ac", (damage("2d6+3"), damage("1d6", "fire")), half_on_miss=True)
    forecast = cached_rules("d20").forecast(facts(attack, targets=["invisible", warded(fire=3)]))
    dice, rolls = SeededDice(DiceState(1)), []
    for _ in range(6000):
        dice.new_attack()
        rolls.append(RULES.attack_roll(forecast.prepared, dice))
    assert sum(attack_roll.result in HITS for attack_roll in rolls) / len(rolls) == approx(forecast.hit, abs=0.02)
    assert sum(attack_roll.result == "critical" for attack_roll in rolls) / len(rolls) == approx(
        forecast.critical, abs=0.007
    )
    assert sum(attack_roll.damage for attack_roll in rolls) / len(rolls) == approx(forecast.mean_damage, abs=0.2)


def test_the_odds_of_the_largest_rolls_are_exact():
    forecast = cached_rules("d20").forecast(facts(Attack(5, "ac", (damage("20d100"), damage("20d100", "fire")))))
    assert forecast.mean_damage == approx(0.6 * 2020)
    assert (forecast.least_damage, forecast.most_damage) == (40, 8000)
