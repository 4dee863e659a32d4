"""How `hard` picks a plan, and how it takes luck out of a rollout."""

from statistics import fmean, pstdev

import pytest
from msgspec.structs import replace

from game.ai.evaluation.luck import Luck, LuckMeter
from game.ai.players.rollouts import Rollouts, reseed_turn
from game.model.commands import EndTurn
from game.model.powers import Attack
from tests.support.d20 import damage, dummy, fight, lost
from tests.support.diagrams import play, unit, use
from tests.support.turns import turn_of, uses


def fighter(amount, *powers, **numbers):
    """A creature whose melee basic attack misses only on a 1, with these powers and no others."""
    creature = dummy(attack=Attack(20, "ac", (damage(amount),)), **numbers)
    return replace(creature, powers=(creature.power("melee"), *powers))


@pytest.mark.parametrize(("wounded", "other"), ["xy", "yx"])
def test_it_kills_the_enemy_that_would_kill_it(wounded, other):
    kinds = {"A": fighter(10), wounded: fighter(40), other: fighter(2)}
    battle = fight("xAy", kinds, hp={wounded: 10})
    assert uses(turn_of(battle, "hard"))[0].targets == (unit(battle, wounded).id,)


def test_it_stays_out_of_reach_of_an_enemy_that_would_attack_first():
    # One hit decides it, and neither can reach the other until one of them advances.
    battle = fight("A" + "." * 14 + "x", {"A": fighter(30), "x": fighter(30)}, dice=(10,))
    turn_of(battle, "hard")
    turn_of(battle)
    assert lost(battle, "A") == 0


def test_it_spends_an_action_point_to_finish_an_enemy():
    battle = fight("Ax", {"A": fighter(15, dummy().power("action_point")), "x": fighter(30)}, dice=(10, 10))
    turn_of(battle, "hard")
    assert battle.outcome.winner == "upper"


@pytest.mark.parametrize(
    ("side", "face", "lucky"), [("upper", 15, True), ("upper", 2, False), ("lower", 15, False), ("lower", 2, True)]
)
def test_a_hit_is_good_luck_for_the_attacker_and_a_miss_for_the_target(side, face, lucky):
    battle = fight("Ax")
    luck = LuckMeter(battle, side).measure(play(battle, use(battle, "melee", "x"), dice=(face, 4)))
    assert min(luck) > 0 if lucky else max(luck) < 0


def rollout_chances():
    """The chance that A's attack on x leaves, on each of many dice."""
    sturdy = replace(dummy(hp=60), powers=(dummy().power("melee"),))
    with fight("Ax", {"A": sturdy, "x": sturdy}) as battle, Rollouts(battle, "upper") as rollouts:
        return [rollouts.play([use(battle, "melee", "x")], number).chance for number in range(96)]


def test_taking_luck_out_makes_a_rollout_vary_much_less_and_keeps_its_mean(monkeypatch):
    corrected = rollout_chances()
    monkeypatch.setattr(LuckMeter, "measure", lambda *_: Luck(0.0, 0.0))
    uncorrected = rollout_chances()
    spread = pstdev(uncorrected)
    assert pstdev(corrected) < spread / 4
    assert fmean(corrected) == pytest.approx(fmean(uncorrected), abs=spread / 4)


def dice_of_turn(diagram, turns=0):
    """The dice that `reseed_turn` gives after so many turns. A is the first to act."""
    battle = fight(diagram)
    play(battle, *[EndTurn()] * turns)
    reseed_turn(battle, 7)
    return battle.snapshot().dice_state


def test_the_dice_of_a_turn_do_not_depend_on_how_many_units_there_are():
    assert dice_of_turn("A.x") == dice_of_turn("A.xyz")


def test_each_turn_gets_dice_of_its_own():
    assert len({dice_of_turn("A.x", turns) for turns in range(6)}) == 6
