"""The keys of a power: what it costs, how often it can be used, and its attack."""

import pytest

from game.model.commands import Charge
from game.model.prompts import Reacting
from tests.support.language import CRITICAL, MISS, Fight

HEAL = "shape = 'personal';always = { temporary_hp = 1 }"
FREE = "action = 'free';always = { damage = 1 }"


def times_usable(fight, power="it", targets="x"):
    count = 0
    while count < 200 and fight.can_use(targets, power):
        fight.use(targets, power)
        count += 1
    return count


@pytest.mark.parametrize(("action", "times"), [("standard", 1), ("move", 2), ("minor", 3), ("whole turn", 1)])
def test_a_power_costs_its_action_or_a_greater_one(action, times):
    assert times_usable(Fight("A.x", f"action = '{action}';{HEAL}"), targets="") == times


@pytest.mark.parametrize(("usage", "next_turn"), [("once a round", 2), ("encounter", 0), ("daily", 0)])
def test_a_limited_power_has_its_uses_and_only_once_a_round_renews_them(usage, next_turn):
    fight = Fight("Ax", f"usage = '{usage}';uses = 2;{FREE}")
    assert (times_usable(fight), times_usable(fight.turn("A"))) == (2, next_turn)


@pytest.mark.parametrize(("face", "back"), [(4, False), (5, True)])
def test_recharge_is_the_lowest_d6_roll_that_recharges_and_overrides_usage(face, back):
    assert Fight("Ax", "usage = 'daily';recharge = 5;damage = 1").use("x").dice(face).turn("A").can_use("x") == back


@pytest.mark.parametrize(("rolls", "kept"), [((MISS, MISS), True), ((MISS, 15), False)])
def test_a_reliable_power_is_not_spent_if_it_misses_every_target(rolls, kept):
    fight = Fight("xAy", "usage = 'daily';reliable = true;targets = 2;damage = 1").dice(*rolls).use("xy")
    assert fight.turn("A").can_use("x") == kept


def test_a_reliable_power_that_moves_first_is_kept_too():
    fight = Fight("Ax", "usage = 'daily';reliable = true;damage = 1;before = { temporary_hp = 1 }")
    assert fight.dice(MISS).use().turn("A").can_use()
    assert not fight.dice(15).use().turn("A").can_use()


def test_a_power_spends_the_uses_of_the_one_that_it_shares():
    other = f"[power.other];shares = 'it';{FREE}"
    fight = Fight("Ax", f"usage = 'encounter';uses = 3;{FREE}", more=other, user="powers = ['it', 'other']").use("x")
    assert (times_usable(fight, "other"), times_usable(fight)) == (2, 0)


@pytest.mark.parametrize("first_shares", ["", "shares = 'third';"])
def test_a_chain_or_a_ring_of_powers_that_share_is_one_choice(first_shares):
    limited = f"usage = 'encounter';{FREE}"
    more = f"[power.second];shares = 'it';{limited};[power.third];shares = 'second';{limited}"
    fight = Fight("Ax", first_shares + limited, more=more, user="powers = ['it', 'second', 'third']")
    assert [times_usable(fight, key) for key in ("third", "second", "it")] == [1, 0, 0]


def test_needs_bloodied_is_about_the_user():
    assert not Fight("Ax", "needs = 'bloodied';damage = 1", hp={"x": 5}).can_use("x")
    assert Fight("Ax", "needs = 'bloodied';damage = 1", hp={"A": 50}).can_use("x")


def test_needs_surge_wants_the_user_to_have_one():
    fight = Fight("Ax", "needs = 'surge';action = 'minor';shape = 'personal';always = { gain_surges = -1 }")
    assert times_usable(fight, targets="") == 1


@pytest.mark.parametrize("before", ["", "before = { temporary_hp = 1 }"])
def test_needs_held_wants_the_user_to_hold_the_target(before):
    fight = Fight("xAy", f"needs = 'held';action = 'minor';damage = 7;{before}").attack("y", 18, "grab").dice()
    assert before or not fight.can_use("x")
    assert fight.use("" if before else "y").hurt() == "y"


def test_needs_takes_tests_of_the_user_and_of_the_target():
    power = "needs = 'self not prone, target prone';damage = 1"
    fight = Fight("xAy", power, conditions={"x": ["prone"]})
    assert (fight.can_use("x"), fight.can_use("y")) == (True, False)
    assert not Fight("xAy", power, conditions={"x": ["prone"], "A": ["prone"]}).can_use("x")


def test_a_power_that_only_tests_its_target_is_still_aimed_at_one():
    fight = Fight("xAy", "needs = 'target prone';always = { to = 'self', heal = 5 }", conditions={"x": ["prone"]})
    assert (fight.can_use("x"), fight.can_use("y"), fight.can_use()) == (True, False, False)


def test_a_basic_power_is_used_in_charges():
    fight = Fight("A..x", "basic = true;damage = 7")
    assert fight.do(Charge(fight["x"].id, ((1, 0), (2, 0)))).lost("x") == 7


def test_a_basic_power_is_used_in_opportunity_attacks():
    assert Fight("Ax.", "basic = true;damage = 7", order="x").walk((2, 0)).react().lost("x") == 7


def test_before_comes_first_and_the_power_is_aimed_after_it():
    fight = Fight("A..x", "before = { shift = 2 };damage = 7").use().place(2, 0)
    assert (fight.at("A"), fight.lost("x")) == ((2, 0), 7)


def test_an_effect_in_before_counts_in_the_attack():
    assert Fight("Ax", "before = { bonus = { damage = 3 } };damage = 7").use().lost("x") == 10


@pytest.mark.parametrize(("roll", "lost"), [(10, 5), (MISS, 6)])
def test_hit_or_miss_happens_by_the_roll_and_always_either_way(roll, lost):
    power = "attack = 5;hit = { damage = 1 };miss = { damage = 2 };always = { damage = 4 }"
    assert Fight("Ax", power).attack("x", roll, "it").lost("x") == lost


def test_always_comes_after_hit():
    power = "attack = 5;always = { cure = 'slowed' };hit = { condition = ['slowed', 'dazed'] }"
    assert Fight("Ax", power).use("x").statuses("x") == []


def test_the_traits_of_a_power_count_for_its_attack_only():
    fight = Fight(
        "Ax", "attack = 5;traits = [{ bonus = { attack = 2 } }, 'keen']", more="[trait.keen];bonus.attack = 1"
    )
    assert (fight.chance("x", "it"), fight.use("x").chance("x")) == (14, 11)


def test_a_power_with_no_attack_sets_off_no_mark_and_no_attack_trigger():
    more = "[monster.guard];based_on = 'dummy';powers = 'answer'"
    more += ";[power.answer];action = 'reaction';trigger = 'attacked';damage = 1"
    assert not Fight("Ax", "always = { damage = 3 }", more=more, kinds={"x": "guard"}).use("x").asks()
    assert Fight("Ax", "damage = 3", more=more, kinds={"x": "guard"}).use("x").asks(Reacting)


@pytest.mark.parametrize(("effect", "provokes"), [("damage = 3", True), ("condition = 'slowed'", False)])
def test_a_ranged_power_with_no_attack_provokes_if_it_does_damage(effect, provokes):
    assert Fight("Ax", f"shape = 'ranged';always = {{ {effect} }}").use("x").asks(Reacting) == provokes


@pytest.mark.parametrize(
    ("keys", "bonus", "defense"),
    [("", 8, "ac"), ("source = 'arcane'", 6, "reflex"), ("against = 'will';accuracy = 2", 8, "will")],
)
def test_a_monster_attacks_at_its_level_plus_5_against_ac_and_plus_3_otherwise(keys, bonus, defense):
    attack = Fight("Ax", f"damage = 1;{keys}", user="level = 3")["A"].power("it").attack
    assert (attack.bonus, attack.defense) == (bonus, defense)


@pytest.mark.parametrize(
    ("keys", "added"), [("", 1), ("shape = 'ranged'", 2), ("source = 'divine'", 3), ("ability = 'wisdom'", 4)]
)
def test_a_hero_adds_its_ability_to_the_attack_and_to_the_first_damage(keys, added):
    more = "[hero.own];class = 'plain';strength = 12;dexterity = 14;intelligence = 16;wisdom = 18;powers = 'it'"
    fight = Fight("A.x" if "ranged" in keys else "Ax", f"damage = [5, 5];{keys}", more=more, kinds={"A": "own"})
    assert (fight.chance("x", "it"), fight.attack("x", 19, "it").lost("x")) == (6 + added, 10 + added)


def test_weapon_dice_rolls_so_many_times_the_dice_of_the_basic_attack():
    fight = Fight("Ax", "weapon_dice = 3", user="melee = { damage = '1d6+4' }")
    assert fight.dice(10, 1, 2, 3).use("x").lost("x") == 10


def test_weapon_has_its_accuracy_and_range_without_its_dice():
    fight = Fight("A.x", "weapon = true;damage = 1", user="melee = { attack = 9, range = 2, damage = 10 }")
    assert (fight.chance("x", "it"), fight.use("x").lost("x")) == (15, 1)


def test_weapon_type_changes_the_type_of_the_weapons_damage():
    more = "[monster.salamander];based_on = 'dummy';resist = { fire = 4 }"
    assert (
        Fight("Ax", "weapon_dice = 1;weapon_type = 'fire'", more=more, kinds={"x": "salamander"}).use("x").lost("x")
        == 6
    )


@pytest.mark.parametrize(("roll", "lost"), [(MISS, 4), (CRITICAL, 18)])
def test_half_on_miss_rounds_down(roll, lost):
    assert Fight("Ax", "damage = 9;half_on_miss = true").attack("x", roll, "it").lost("x") == lost


def test_an_ability_or_the_level_can_stand_for_an_amount_or_be_added_to_a_roll():
    power = "always = { damage = '1d6+level', push = 'wis', bonus = { attack = '-wis' } }"
    fight = Fight("Ax....", power, user="level = 3;wisdom = 14").dice(2).use("x")
    assert (fight.lost("x"), fight.squares) == (5, {(2, 0), (3, 0)})
    assert fight.decline().chance("A", attacker="x") == 9


def test_free_powers_that_renew_themselves_stop_at_100_in_a_turn():
    power = "usage = 'encounter';action = 'free';shape = 'personal';always = { regain = 'it' }"
    assert times_usable(Fight("Ax", power), targets="") == 100


def test_extra_actions_that_renew_themselves_stop_too():
    power = "usage = 'encounter';shape = 'personal';always = { extra_action = true, regain = 'it' }"
    assert times_usable(Fight("Ax", power), targets="") == 101
