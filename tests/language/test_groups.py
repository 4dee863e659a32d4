"""Who gets the effects of a table."""

import pytest

from tests.support.language import MISS, Fight

LINE = "zCBAxyD.w"


def slowed(keys, diagram=LINE, **setup):
    return Fight(diagram, f"attack = 5;hit = {{ condition = 'slowed', {keys} }}", **setup).use("x")


@pytest.mark.parametrize(
    ("keys", "recipients"),
    [
        ("to = 'target'", "x"),
        ("to = 'self'", "A"),
        ("to = 'allies', within = 2", "BC"),
        ("to = 'self and allies', within = 1", "AB"),
        ("to = 'enemies', within = 3", "xyz"),
        ("to = 'creatures', within = 1", "Bx"),
    ],
)
def test_to_and_within_say_who_gets_a_table(keys, recipients):
    assert slowed(keys).who_is("slowed") == recipients


@pytest.mark.parametrize(("to", "recipients"), [("enemies", "y"), ("allies", "BD"), ("self and allies", "ABD")])
def test_around_target_measures_from_the_target_and_leaves_it_out(to, recipients):
    assert slowed(f"to = '{to}', within = 2, around = 'target'").who_is("slowed") == recipients


def test_a_group_is_found_around_where_a_killed_target_stood():
    power = "damage = 200;hit = { to = 'enemies', within = 1, around = 'target', condition = 'slowed' }"
    assert Fight(LINE, power).use("x").who_is("slowed") == "y"


def test_a_group_needs_a_line_to_each_member():
    assert slowed("to = 'allies', within = 3", "B#AxC").who_is("slowed") == "C"


def test_only_tests_each_member_of_a_group():
    assert slowed("to = 'creatures', within = 3, only = 'bloodied'", hp={"C": 5, "y": 5}).who_is("slowed") == "Cy"


def test_a_group_in_hit_gets_nothing_on_a_miss():
    power = "attack = 5;hit = { to = 'allies', within = 2, condition = 'slowed' }"
    assert Fight(LINE, power).attack("x", MISS, "it").who_is("slowed") == ""


def test_a_group_around_the_user_gets_its_effects_once_however_many_are_hit():
    power = "targets = 2;attack = 5;hit = { to = 'allies', within = 2, damage = 3 }"
    assert Fight("xAyB", power).use("xy").lost("B") == 3


def test_a_group_is_found_when_its_turn_in_the_list_comes():
    power = "always = [{ to = 'self', teleport = 5 }, { to = 'enemies', within = 1, damage = 3 }]"
    assert Fight("xA...y", power).use().place(4, 0).hurt() == "y"


def test_each_table_finds_its_group_anew():
    power = "always = [{ to = 'enemies', within = 1, push = 1 }, { to = 'enemies', within = 1, damage = 3 }]"
    assert Fight("Ax.", power).use().place(2, 0).hurt() == ""


def test_the_effects_of_one_table_go_to_the_same_creatures():
    power = "always = { to = 'enemies', within = 1, push = 1, condition = 'slowed', sustain = 'minor' }"
    assert Fight("Ax.", power).use().place(2, 0).who_is("slowed") == "x"


@pytest.mark.parametrize(("to", "choices"), [("one ally", "BC"), ("self or ally", "ABC"), ("one enemy", "xy")])
def test_the_user_picks_one_of_a_group(to, choices):
    fight = slowed(f"to = '{to}', within = 2")
    assert fight.choices == choices
    assert fight.use(choices[-1], "It").who_is("slowed") == choices[-1]


def test_with_only_one_to_pick_nobody_is_asked():
    fight = slowed("to = 'one ally', within = 1")
    assert (fight.asks(), fight.who_is("slowed")) == (False, "B")


def test_with_nobody_to_pick_the_rest_of_the_power_goes_on():
    power = "always = [{ to = 'one ally', within = 1, heal = 3 }, { damage = 2 }]"
    assert Fight("Ax", power).use("x").lost("x") == 2
