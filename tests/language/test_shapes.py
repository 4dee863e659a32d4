"""Whom a power reaches."""

import pytest

from game.model.prompts import Reacting
from tests.support.language import Fight

CROWD = """
    .B.....
    xAy.z.w
    .v..C..
"""


def test_melee_reaches_1_square_unless_it_has_a_range():
    assert [Fight("A.x", f"damage = 1;{keys}").can_use("x") for keys in ("", "range = 2")] == [False, True]


def test_ranged_reaches_10_squares_by_default():
    fight = Fight(f"A{'.' * 9}xy", "shape = 'ranged';damage = 1")
    assert (fight.can_use("x"), fight.can_use("y")) == (True, False)


def test_a_ranged_attack_goes_to_its_long_range_at_minus_2():
    fight = Fight("x.A..y.z", "shape = 'ranged';range = 2;long_range = 4;attack = 5")
    assert (fight.chance("x", "it"), fight.chance("y", "it"), fight.can_use("z")) == (11, 9, False)


def test_targets_is_the_most_that_it_can_pick():
    fight = Fight(CROWD, "targets = 2;damage = 1")
    assert (fight.can_use("x"), fight.can_use("xyv"), fight.use("xy").hurt()) == (True, False, "xy")


def test_nearest_allows_only_the_nearest_enemy_in_sight():
    fight = Fight("x#A..y", "shape = 'ranged';nearest = true;damage = 1")
    assert fight.can_use("y")
    assert not Fight("x.A..y", "shape = 'ranged';nearest = true;damage = 1").can_use("y")


def test_melee_or_ranged_makes_two_powers_that_share_their_uses():
    fight = Fight("Ax..y", "shape = 'melee or ranged';usage = 'encounter';action = 'minor';damage = 1")
    assert (fight.can_use("y"), fight.can_use("y", "It (ranged)")) == (False, True)
    assert not fight.use("x").can_use("y", "It (ranged)")


@pytest.mark.parametrize(("shape", "provokes"), [("close", False), ("ranged", True)])
def test_close_picks_within_its_range_and_does_not_provoke(shape, provokes):
    fight = Fight("xA..yz", f"shape = '{shape}';range = 3;damage = 1")
    assert (fight.can_use("z"), fight.use("y").asks(Reacting)) == (False, provokes)


def test_anywhere_reaches_a_creature_that_is_out_of_sight():
    assert Fight(f"A#{'.' * 20}x", "shape = 'anywhere';damage = 1").use("x").hurt() == "x"


@pytest.mark.parametrize(
    ("keys", "square", "caught"),
    [
        ("shape = 'close burst';size = 1", None, "Bvxy"),
        ("shape = 'close blast';size = 3", (2, 0), "Cyz"),
        ("shape = 'area';size = 1", (5, 1), "Cwz"),
        ("shape = 'wall';size = 3", (4, 1), "Cz"),
        ("shape = 'close burst';size = 1;affects = 'enemies'", None, "vxy"),
        ("shape = 'close burst';size = 1;affects = 'allies'", None, "B"),
    ],
)
def test_a_power_that_covers_squares_catches_everyone_there_whom_it_affects(keys, square, caught):
    fight = Fight(CROWD, f"{keys};always = {{ condition = 'slowed' }}").use(square=square)
    assert fight.who_is("slowed") == caught


def test_an_area_is_placed_within_its_range():
    fight = Fight("A...x", "shape = 'area';size = 1;range = 3;damage = 1")
    assert (fight.can_use(square=(3, 0)), fight.can_use(square=(4, 0))) == (True, False)


@pytest.mark.parametrize(
    ("effect", "allowed"),
    [
        ("heal = 5", "AB"),
        ("cannot = 'death saves'", "AB"),
        ("condition = 'invisible'", "AB"),
        ("heal = 5, condition = 'dazed'", "x"),
        ("cannot = 'healing'", "x"),
    ],
)
def test_by_default_a_power_that_only_helps_is_for_allies_and_the_rest_are_for_enemies(effect, allowed):
    fight = Fight("BAx", f"always = {{ {effect} }}")
    assert "".join(filter(fight.can_use, "ABx")) == allowed


def test_a_power_that_does_nothing_to_a_target_is_personal():
    assert Fight("A..x", "always = { to = 'self', temporary_hp = 4 }").use()["A"].temporary_hp == 4


def test_a_personal_power_gives_its_effects_to_the_user():
    assert Fight("BAx", "shape = 'personal';always = { condition = 'invisible' }").use().who_is("invisible") == "A"
