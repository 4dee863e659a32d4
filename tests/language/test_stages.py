"""Powers that follow with other powers, choices and attacks by others."""

import pytest

from tests.support.language import MISS, Fight


def test_use_follows_with_basic_attacks_at_no_cost():
    fight = Fight("Ax", "action = 'minor';shape = 'personal';always = { use = ['melee', 'melee'] }").use()
    assert (fight.lost("x"), fight.battle.turn.budget.standard) == (20, 1)


def test_use_basic_lets_the_user_pick_melee_or_ranged():
    fight = Fight("Ax..y", "shape = 'personal';always = { use = 'basic' }").use()
    assert {use.power for use in fight.prompt.uses} == {"melee", "ranged"}


def test_use_takes_the_key_of_a_power_and_spends_none_of_its_uses():
    more = "[power.big];usage = 'daily';damage = 7"
    fight = Fight("Ax", "action = 'minor';always = { use = 'big' }", more=more, user="powers = ['it', 'big']").use("x")
    assert (fight.lost("x"), fight.can_use("x", "big")) == (7, True)


def test_a_stage_that_misses_gives_back_no_use_of_a_reliable_power():
    more = "[power.big];usage = 'daily';reliable = true;damage = 7"
    fight = Fight("Ax", "action = 'minor';always = { use = 'big' }", more=more, user="powers = ['it', 'big']")
    assert not fight.use("x", "big").attack("x", MISS, "it").turn("A").can_use("x", "big")


@pytest.mark.parametrize(("rolls", "slowed"), [((10, 15), "x"), ((10, MISS), ""), ((MISS, 15), "")])
def test_a_table_in_use_is_a_second_attack_on_the_same_target(rolls, slowed):
    power = "shape = 'ranged';damage = 1;hit = { use = { against = 'will', hit = { condition = 'slowed' } } }"
    assert Fight("y.A...x", power).dice(*rolls).use("x").who_is("slowed") == slowed


def test_the_effects_of_an_unnamed_stage_are_named_after_the_power():
    assert Fight("Ax", "always = { use = { attack = 5, hit = { condition = 'slowed' } } }").use("x").statuses("x") == [
        "It"
    ]


def test_with_to_self_the_user_picks_where_a_stage_is_aimed():
    fight = Fight("xAy", "damage = 1;hit = { to = 'self', use = 'melee' }").use("x")
    assert (fight.choices, fight.use("y", "melee").attacks) == ("xy", ["Ax", "Ay"])


def test_a_stage_for_a_group_is_used_on_each_member():
    assert Fight("xAy.z", "always = { to = 'enemies', within = 1, use = 'melee' }").use().attacks == ["Ax", "Ay"]


def test_a_stage_with_nobody_in_reach_is_left_out():
    assert Fight("A..x", "shape = 'personal';always = [{ use = 'melee' }, { damage = 1 }]").use().hurt() == "A"


def test_makes_has_the_recipient_attack_the_powers_target():
    power = "damage = 1;hit = { to = 'one ally', within = 1, around = 'target', makes = 'melee' }"
    assert Fight("AxBy", power).use("x").attacks == ["Ax", "Bx"]


def test_an_ally_that_is_the_target_picks_whom_it_attacks():
    fight = Fight("A.xBy", "shape = 'close';always = { makes = 'melee' }").use("B")
    assert (fight.choices, fight.use("y", "melee").attacks) == ("xy", ["By"])


def test_an_ally_that_cannot_act_makes_no_attack():
    assert Fight("ABx", "always = { makes = 'melee' }", conditions={"B": ["stunned"]}).use("B").attacks == []


def test_the_ally_who_set_a_power_off_is_not_the_one_who_is_picked():
    power = "action = 'reaction';trigger = 'ally hits';always = { to = 'one ally', within = 5, makes = 'melee' }"
    assert Fight("A.BxC", power, order="B").attack("x").react().attacks == ["Bx", "Cx"]


@pytest.mark.parametrize(("button", "prone", "lost"), [("Trip", "x", 0), ("Damage", "", 4)])
def test_the_user_picks_one_table_of_choose_by_its_name(button, prone, lost):
    power = "always = { choose = [{ name = 'Trip', condition = 'prone' }, { damage = 4 }] }"
    fight = Fight("Ax", power).use("x").use("x", button)
    assert (fight.who_is("prone"), fight.lost("x"), fight.asks()) == (prone, lost, False)


def test_a_choice_is_made_for_each_target():
    power = "targets = 2;always = { choose = [{ condition = 'prone' }, { condition = 'dazed' }] }"
    fight = Fight("xAy", power).use("xy").use("x", "Prone").use("y", "Dazed")
    assert (fight.who_is("prone"), fight.who_is("dazed")) == ("x", "y")


def test_a_power_that_uses_itself_ends_after_100_stages():
    assert (
        Fight("Ax", "always = { damage = 1, use = 'it' }", kinds={"x": "user"}, user="hp = 500").use("x").lost("x")
        == 101
    )
