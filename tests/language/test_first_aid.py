"""First aid, which everyone in `d20` can give."""

import pytest

from tests.support.language import FAIL, Fight


def with_dying_ally(winded=False, diagram="ABx", effect="heal = 1"):
    """B has 40 hit points and two surges of 10, and has just gone down. It is A's turn."""
    power = f"action = 'minor';affects = 'allies';always = {{ {effect} }}"
    fight = Fight(diagram, power, kinds={"B": "hero"}, hp={"B": 1}, order="BxA")
    if winded:
        fight.use(power="second_wind").turn("x").attack("B", 19).turn("x")
    else:
        fight.turn("x")
    return fight.attack("B", 19).turn("A")


def failed_saves(fight):
    return fight.dice(FAIL).turn("A")["B"].health.failed_death_saves


def test_first_aid_lets_a_dying_ally_spend_its_second_wind():
    fight = with_dying_ally().use("B", "first_aid")
    ally = fight["B"]
    assert (ally.hp, ally.health.surges, ally.uses_left(ally.power("second_wind"))) == (10, 1, 0)
    assert (sorted(fight.statuses("B")), fight.battle.turn.budget.standard) == (["Prone", "Second Wind"], 0)


def test_without_its_second_wind_the_ally_stops_making_death_saves():
    assert failed_saves(with_dying_ally(winded=True)) == 1
    fight = with_dying_ally(winded=True).use("B", "first_aid")
    assert (fight["B"].up, failed_saves(fight)) == (False, 0)


def test_an_ally_with_no_surges_left_is_made_stable_too():
    fight = with_dying_ally(effect="gain_surges = -2").use("B").use("B", "first_aid")
    assert (fight["B"].up, failed_saves(fight)) == (False, 0)


def test_an_ally_that_cannot_be_healed_is_made_stable_and_keeps_its_second_wind():
    fight = with_dying_ally(effect="cannot = 'healing'").use("B").use("B", "first_aid")
    assert (failed_saves(fight), fight["B"].uses_left(fight["B"].power("second_wind"))) == (0, 1)


@pytest.mark.parametrize("effect", ["damage = 1", "heal = 1"])
def test_being_stable_ends_with_damage_or_healing(effect):
    fight = with_dying_ally(winded=True, effect=effect).use("B", "first_aid")
    assert ("Stable" in fight.statuses("B"), "Stable" in fight.use("B").statuses("B")) == (True, False)


def test_first_aid_is_only_for_an_adjacent_ally_that_is_dying():
    assert not with_dying_ally(diagram="A.Bx").can_use("B", "first_aid")
    assert not Fight("ABx", kinds={"B": "hero"}, hp={"B": 1}).can_use("B", "first_aid")
