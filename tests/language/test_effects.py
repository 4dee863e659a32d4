"""What the keys of an effect table do."""

import pytest

from game.model.prompts import Choosing
from game.model.statuses import StatusEffect
from tests.support.language import CRITICAL, FAIL, MISS, Fight

SAVED = StatusEffect("Hex", "save_ends", ("slowed",))


def on_ally(effect, **setup):
    return Fight("AB.x", f"affects = 'allies';always = {effect}", **setup).use("B")


def test_the_tables_of_a_list_happen_in_the_order_written():
    assert on_ally("[{ heal = 10 }, { damage = 10 }]").lost("B") == 10
    assert on_ally("[{ damage = 10 }, { heal = 10 }]").lost("B") == 0


def test_the_keys_of_one_table_happen_in_the_order_of_the_manual():
    ally = on_ally("{ condition = 'dazed', cure = 'dazed', temporary_hp = 5, heal = 4, damage = 10 }")["B"]
    assert (ally.hp, ally.temporary_hp, "dazed" in ally.capabilities.conditions) == (94, 5, True)


def test_damage_is_rolled_for_each_creature():
    fight = Fight("xAy", "targets = 2;always = { damage = '1d6' }").dice(2, 5).use("xy")
    assert (fight.lost("x"), fight.lost("y")) == (2, 5)


def test_a_critical_hit_does_not_double_the_damage_of_an_effect():
    assert Fight("Ax", "damage = 1;hit = { damage = 10 }").attack("x", CRITICAL, "it").lost("x") == 12


def test_an_effect_on_the_user_happens_once_however_many_are_hit():
    assert Fight("xAy", "targets = 2;attack = 5;hit = { to = 'self', damage = 3 }").use("xy").lost("A") == 3


def test_gain_surges_gives_or_takes_surges_between_none_and_all():
    effects = ["{ gain_surges = -5 }", "[{ gain_surges = -2 }, { gain_surges = 1 }]", "{ gain_surges = 5 }"]
    assert [on_ally(each, kinds={"B": "hero"})["B"].health.surges for each in effects] == [0, 1, 2]


def test_heal_is_a_roll_and_surge_spends_a_surge_as_well():
    assert on_ally("{ heal = 3 }", hp={"B": 10})["B"].hp == 13
    ally = on_ally("{ heal = 3, surge = true }", hp={"B": 10})["B"]
    assert (ally.hp, ally.health.surges) == (38, 0)


def test_temporary_hit_points_do_not_add_up():
    assert on_ally("[{ temporary_hp = 6 }, { temporary_hp = 4 }]")["B"].temporary_hp == 6


def test_cure_ends_whatever_causes_its_conditions():
    both = StatusEffect("Hex", "end_of_encounter", ("slowed", "dazed"))
    assert on_ally("{ cure = 'slowed' }", conditions={"B": [both, "blinded"]}).statuses("B") == ["blinded"]


@pytest.mark.parametrize(
    ("word", "gone"),
    [
        ("Bad Luck", "Bad Luck"),
        ("fear", "Dread"),
        ("fire", "Burn"),
        ("stance", "Guard"),
        ("form", "Bear"),
        ("slowed", "Dread"),
    ],
)
def test_remove_ends_lasting_effects_by_name_keyword_or_condition_or_a_stance_or_a_form(word, gone):
    given = """{ name = 'Bad Luck', bonus.attack = -1 }, { name = 'Dread', condition = 'slowed', keyword = 'fear' },
        { name = 'Burn', ongoing = '5 fire' }, { name = 'Guard', stance = true }, { name = 'Bear', form = true }"""
    left = on_ally(f"[{given}, {{ remove = '{word}' }}]").statuses("B")
    assert {"Bad Luck", "Dread", "Burn", "Guard", "Bear"} - {*left} == {gone}


def test_saving_throw_gives_a_save_at_once_against_each_effect_that_a_save_ends():
    statuses = [SAVED, StatusEffect("Curse", "save_ends", ("dazed",)), "blinded"]
    fight = Fight("AB.x", "always = { saving_throw = true }", conditions={"B": statuses}).dice(FAIL, 10).use("B")
    assert fight.statuses("B") == ["Hex", "blinded"]


def test_prone_lasts_until_the_creature_stands_up_whatever_the_table_says():
    fight = Fight("Ax", "always = { condition = ['prone', 'slowed'] }").use("x").turn("xx")
    assert (fight.who_is("prone"), fight.who_is("slowed")) == ("x", "")
    assert fight.use(power="stand_up").decline().who_is("prone") == ""


def test_weakened_is_another_word_for_enervated():
    assert Fight("Ax", "always = { condition = 'weakened' }").use("x").turn("x").attack("A").lost("A") == 5


def test_off_guard_grants_combat_advantage():
    assert Fight("Ax", "always = { condition = 'off guard' }").use("x").chance("x") == 13


@pytest.mark.parametrize(("keys", "held"), [("", ""), (", reach = 2", "x")])
def test_a_hold_needs_the_two_within_its_reach(keys, held):
    fight = Fight(".Ax", f"always = {{ condition = 'grabbed'{keys} }}").use("x")
    assert fight.who_is("grabbed") == "x"
    assert fight.shift((0, 0)).who_is("grabbed") == held


def test_a_hold_from_farther_off_goes_with_a_pull():
    fight = Fight("A..x", "range = 3;always = { condition = 'grabbed', pull = 2 }")
    assert fight.use("x").place(1, 0).who_is("grabbed") == "x"


def test_ongoing_is_damage_as_each_of_its_turns_starts():
    fight = Fight("Ax", "always = { ongoing = '5 fire', until = 'end of encounter' }").use("x")
    assert (fight.lost("x"), fight.turn("x").lost("x"), fight.turn("x").lost("x")) == (0, 5, 10)


@pytest.mark.parametrize(("target", "lost"), [("A", 0), ("B", 4)])
def test_a_mark_punishes_each_attack_that_does_not_target_the_marker(target, lost):
    fight = Fight("AxB", "always = { condition = 'marked', punishes = 4 }").use("x").turn("x")
    assert fight.attack(target).lost("x") == lost


def test_exposes_adds_damage_to_the_users_hits_only():
    fight = Fight("Ax .B", "action = 'minor';always = { exposes = 4 }").use("x")
    assert (fight.attack("x").lost("x"), fight.turn("B").attack("x").lost("x")) == (14, 24)


@pytest.mark.parametrize(("written", "left"), [("true", (2, 1, 1)), ("'move'", (1, 2, 1)), ("'minor'", (1, 1, 2))])
def test_extra_action_gives_an_action_of_its_kind_in_this_turn(written, left):
    power = f"action = 'free';usage = 'daily';always = {{ to = 'self', extra_action = {written} }}"
    budget = Fight("Ax", power).use().battle.turn.budget
    assert (budget.standard, budget.move, budget.minor) == left


def test_lose_action_takes_an_action_from_the_creature_whose_turn_it_is():
    fight = Fight("Ax", trait="aura = { radius = 1, on_start = { lose_action = 'standard' } }").turn("x")
    assert not fight.can_use("A", "melee")


def test_regain_and_spend_give_and_take_one_use():
    more = "[power.big];usage = 'daily';uses = 2;damage = 1;[power.twin];shares = 'big';damage = 2"
    effects = ["{ spend = 'big' }", "[{ spend = 'big' }, { spend = 'big' }, { regain = 'twin' }]", "{ regain = 'big' }"]
    user = "powers = ['it', 'big', 'twin']"
    users = [Fight("Ax", f"shape = 'personal';always = {each}", more=more, user=user).use()["A"] for each in effects]
    assert [each.uses_left(each.power("big")) for each in users] == [1, 1, 2]


def test_if_is_tested_as_things_stood_before_the_roll():
    power = "damage = 60;hit = [{ condition = 'prone' }, { if = 'target prone or bloodied', condition = 'dazed' }]"
    assert Fight("Ax", power).use("x").who_is("dazed") == ""
    assert Fight("Ax", power, conditions={"x": ["prone"]}).use("x").who_is("dazed") == "x"


def test_if_is_tested_for_each_target():
    power = "targets = 2;always = { if = 'target bloodied', condition = 'dazed' }"
    assert Fight("xAy", power, hp={"y": 10}).use("xy").who_is("dazed") == "y"


@pytest.mark.parametrize(("accepts", "dazed"), [(True, "x"), (False, "")])
def test_the_user_is_asked_about_an_optional_table(accepts, dazed):
    fight = Fight("Ax", "always = [{ optional = true, condition = 'dazed' }, { damage = 2 }]").use("x")
    assert fight.asks(Choosing)
    fight.do(fight.prompt.uses[0]) if accepts else fight.decline()
    assert (fight.who_is("dazed"), fight.lost("x")) == (dazed, 2)


def test_a_miss_never_hurts_a_minion():
    more = "[monster.runt];rank = 'minion'"
    power = "attack = 0;miss = [{ damage = 5 }, { to = 'enemies', within = 1, damage = 5 }]"
    assert Fight("xAy", power, more=more, kinds={"x": "runt"}).attack("x", MISS, "it").hurt() == "y"
