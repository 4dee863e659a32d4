"""A swordsman has +7 to attack unarmed, +9 to grapple, Touch 13, Fortitude 16 and Reflex 14."""

import pytest

from game.model.commands import EndTurn, Shift, Walk
from game.model.events import Attacked
from tests.support.diagrams import battle_from, only, pass_until, play, unit, use


def conditions(battle, name="b"):
    return unit(battle, name).capabilities.conditions


def holding(diagram=".Ab."):
    battle = battle_from(diagram, "glance")
    play(battle, use(battle, "grab", "b"), dice=[20, 20])
    return battle


def pinning():
    battle = holding()
    pass_until(battle, "A")
    play(battle, use(battle, "pin", "b"), dice=[7])
    return battle


@pytest.mark.parametrize(("dice", "grabbed"), [([5], False), ([6, 6], False), ([6, 7], True)])
def test_a_grab_is_an_attack_against_touch_then_a_check_against_fortitude(dice, grabbed):
    battle = battle_from("Ab", "glance")
    [attack] = only(Attacked, play(battle, use(battle, "grab", "b"), dice=dice))
    assert [check.against for check in attack.attack_roll.checks] == ["Touch", "Fortitude"][: len(dice)]
    assert attack.chance == pytest.approx(0.75 * 0.7)
    assert ("grabbed" in conditions(battle)) == grabbed


def test_a_grabbed_creature_can_attack_but_not_move():
    battle = holding()
    pass_until(battle, "b")
    assert "Grabbed" in battle.refusal(Walk(((3, 0),)))
    assert "Grabbed" in battle.refusal(Shift(((3, 0),)))
    assert battle.refusal(use(battle, "melee", "A")) is None


@pytest.mark.parametrize(("face", "free"), [(6, False), (7, True)])
def test_breaking_free_is_a_check_against_the_holders_fortitude(face, free):
    battle = holding()
    pass_until(battle, "b")
    play(battle, use(battle, "break_free", "A"), dice=[face])
    assert (battle.refusal(Shift(((3, 0),))) is None) == free
    assert battle.turn.budget.ticks == 6


def test_breaking_one_hold_leaves_another():
    battle = holding("AbC")
    play(battle, EndTurn(), use(battle, "grab", "b"), EndTurn(), use(battle, "break_free", "A"), dice=[20] * 3)
    assert [status.source for status in unit(battle, "b").statuses] == [unit(battle, "C").id]


def test_a_hold_ends_when_the_holder_steps_away():
    battle = holding()
    play(battle, Shift(((0, 0),)))
    assert not conditions(battle)


def test_only_a_grabbed_creature_can_be_pinned():
    battle = battle_from("Ab", "glance")
    assert "not holding" in battle.refusal(use(battle, "pin", "b"))


def test_a_pinned_creature_can_only_try_to_break_free():
    battle = pinning()
    pass_until(battle, "b")
    assert set(battle.legal_commands()) == {use(battle, "break_free", "A"), EndTurn()}
    play(battle, use(battle, "break_free", "A"), dice=[7])
    assert not conditions(battle)


def test_a_pinned_creature_makes_no_opportunity_attack():
    assert not only(Attacked, play(pinning(), Walk(((0, 0),))))


@pytest.mark.parametrize(("face", "prone"), [(4, False), (5, True)])
def test_a_trip_is_a_check_against_reflex(face, prone):
    battle = battle_from("Ab", "glance")
    play(battle, use(battle, "trip", "b"), dice=[face])
    assert ("prone" in conditions(battle)) == prone
