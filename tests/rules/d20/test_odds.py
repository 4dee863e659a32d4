"""Forecasts against two witnesses: icepool, which shares no code with the game, and the seeded dice."""

import icepool
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from game.model.creatures import Vigor
from game.model.dice import Luck, SeededDice
from game.model.lasting import Damage, Lasting
from game.model.powers import Attack
from game.model.rolls import HITS, Roll
from game.rules.d20 import RULES
from game.rules.protocol import AttackFacts
from game.rules.referee import referee
from tests.support.d20 import damage, dummy, warded

ROLLS = st.builds(Roll, st.integers(1, 3), st.sampled_from([4, 6, 8, 12]), st.integers(-3, 6))


def facts(attack, ac=15, own=(), targets=(), shape="melee", **more):
    def stance(creature, conditions):
        lasting = tuple(Lasting(each, conditions=(each,)) if isinstance(each, str) else each for each in conditions)
        return RULES.stance(creature, lasting, Vigor())

    attacker = dummy(attack=attack)
    return AttackFacts(stance(attacker, own), stance(dummy(ac=ac), targets), attacker.power(shape), **more)


def independent_answer(need, rolls, ward, half_on_miss, enervated, concealed):
    """The chance of a hit, and the die of the damage. The second roll is fire, which the ward changes."""

    def dealt(scale):
        dice = [(roll.count @ icepool.d(roll.sides) + roll.bonus).map(lambda n: scale(max(n, 0))) for roll in rolls]
        plain, fire = [die.map(lambda n: -(-n // 2)) for die in dice] if enervated else dice
        return plain + fire.map(lambda n: max(0, n - ward) if n else 0)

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
    ward=st.integers(-5, 8),
    half_on_miss=st.booleans(),
    own=st.sets(st.sampled_from(["prone", "enervated", "blinded", "running"])),
    cover=st.sampled_from(["none", "minor", "major"]),
    flanking=st.booleans(),
)
def test_a_forecast_equals_icepools_answer(bonus, ac, rolls, ward, half_on_miss, own, cover, flanking):
    attack = Attack(bonus, "ac", (Damage(rolls[0]), Damage(rolls[1], ("fire",))), half_on_miss)
    forecast = referee("d20").forecast(
        facts(attack, ac, sorted(own), [warded(fire=ward)], cover=cover, flanking=flanking)
    )
    penalties = {"prone": 2, "blinded": 5, "running": 5, "minor": 2, "major": 5}
    total = bonus + 2 * (flanking and "blinded" not in own) - sum(penalties.get(each, 0) for each in (*own, cover))
    hit, die = independent_answer(ac - total, rolls, ward, half_on_miss, "enervated" in own, "blinded" in own)
    assert forecast.hit == approx(float(hit))
    assert forecast.mean_damage == approx(float(die.mean()))
    assert forecast.at_least == approx([float(die.probability(">=", n)) for n in range(die.max_outcome() + 1)])


def test_a_forecast_agrees_with_the_frequencies_of_seeded_dice():
    attack = Attack(7, "ac", (damage("2d6+3"), damage("1d6", "fire")), half_on_miss=True)
    forecast = referee("d20").forecast(facts(attack, targets=["invisible", warded(fire=3)]))
    dice, strikes = SeededDice(Luck(1)), []
    for _ in range(6000):
        dice.new_attack()
        strikes.append(RULES.strike(forecast.blow, dice))
    assert sum(strike.result in HITS for strike in strikes) / len(strikes) == approx(forecast.hit, abs=0.02)
    assert sum(strike.result == "critical" for strike in strikes) / len(strikes) == approx(forecast.critical, abs=0.007)
    assert sum(strike.damage for strike in strikes) / len(strikes) == approx(forecast.mean_damage, abs=0.2)


def test_the_odds_of_the_largest_rolls_are_exact():
    forecast = referee("d20").forecast(facts(Attack(5, "ac", (damage("20d100"), damage("20d100", "fire")))))
    assert forecast.mean_damage == approx(0.6 * 2020)
    assert (forecast.least_damage, forecast.most_damage) == (40, 8000)
