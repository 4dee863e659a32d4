"""Unless a test says otherwise, each creature is a swordsman: 1d6+8 against 1d4+7, with 5 hit points."""

import pytest

from game.model.commands import EndTurn, Place, Shift, Walk
from game.model.events import Attacked, Damaged, Revived
from tests.support.diagrams import battle_from, only, play, unit, use
from tests.support.sheets import creature_from


def duel(diagram="Ab", attacker="wombat_swordsman", target="wombat_swordsman", **more):
    return battle_from(diagram, "percentile", kinds={"A": attacker, "b": target}, **more)


def attack(battle, power, *dice, target="b"):
    return only(Attacked, play(battle, use(battle, power, target), dice=dice))[0].attack_roll


def terms(battle, power="melee"):
    return battle.preview(use(battle, power, "b")).odds[0].forecast.prepared.terms


@pytest.mark.parametrize(
    ("dice", "result", "damage"), [((1, 3), "blocked", 0), ((1, 2), "blocked", 0), ((4, 2), "hit", 3)]
)
def test_the_target_loses_what_the_damage_roll_is_higher_by(dice, result, damage):
    battle = duel()
    assert attack(battle, "melee", *dice).result == result
    assert unit(battle, "b").hp == 5 - damage


def test_a_knife_goes_by_dex_and_adds_its_enhancement():
    assert terms(duel(attacker="stoat_knifer")) == "1d4+9 against 1d4+7"


def test_a_shield_adds_a_d4():
    battle = duel(target="stoat_knifer")
    assert terms(battle) == "1d6+8 against 2d4+5"
    assert battle.rules.describe_result(attack(battle, "melee", 6, 1, 3)) == "14 against 9"


def test_with_no_armor_there_is_no_defense_die():
    battle = duel(target="badger_brawler")
    assert battle.rules.describe_result(attack(battle, "melee", 6)) == "14 against 7"
    assert battle.snapshot().dice_state.counter == 1


def test_armor_may_have_another_die():
    assert terms(duel(target="hedgehog_healer")) == "1d6+8 against 1d6+5"


def test_flanking_adds_1_to_a_melee_damage_roll_only():
    assert terms(duel("AbC")) == "1d6+9 against 1d4+7"
    battle = battle_from("AbC", "percentile", kinds={"A": "wombat_archer", "C": "wombat_archer"})
    assert battle.preview(use(battle, "melee", "b")).odds[0].flanker is not None
    assert "then 1d6+7 against 1d4+7" in battle.preview(use(battle, "ranged", "b")).odds[0].forecast.prepared.notes


@pytest.mark.parametrize(("ground", "need", "defense"), [("brush", 10, 1), ("arrow_slit", 25, 2)])
def test_cover_adds_to_the_need_or_to_the_defense_against_melee(ground, need, defense):
    pikeman = creature_from(
        "percentile", 'based_on = "wombat_swordsman"; weapons = "pike"', '[weapon.pike]; damage = "d6"; reach = 2'
    )
    assert terms(duel("A.b", pikeman, under={"b": ground})) == f"1d6+8 against 1d4+{7 + defense}"
    assert terms(duel("A.b", "wombat_mage", under={"b": ground}), "fireball") == f"needs {50 + need} at -5"
    battle = duel("A.b", "wombat_archer", under={"b": ground})
    assert terms(battle, "ranged") == f"needs {25 + need}"
    assert battle.rules.describe_result(attack(battle, "ranged", 100, 1, 1)) == "8 against 8"


@pytest.mark.parametrize(("squares", "need"), [(2, 25), (15, 25), (16, 30), (20, 50), (30, 100)])
def test_a_shot_must_reach_a_need_that_rises_by_1_a_foot_beyond_its_range(squares, need):
    battle = duel("A" + "." * (squares - 1) + "b", "wombat_archer")
    assert battle.rules.describe_result(attack(battle.fork(), "ranged", need - 1)) == f"{need - 1}, needs {need}"
    assert attack(battle, "ranged", need, 6, 1).damage == 5


def test_fireball_reaches_100_feet():
    battle = duel("A" + "." * 20 + "b", "wombat_mage")
    assert battle.refusal(use(battle, "fireball", "b")) == "Out of range"


@pytest.mark.parametrize(("hp", "penalty"), [(4, 5), (3, 5 + 5), (2, 5 + 10 + 10), (1, 5 + 15 + 10)])
def test_armor_and_lost_hit_points_count_against_a_spell(hp, penalty):
    battle = duel("A.b", "wombat_mage", hp={"A": hp})
    assert attack(battle.fork(), "fireball", 49 + penalty).result == "miss"
    assert attack(battle, "fireball", 50 + penalty, 4, 1).damage == 3


def test_a_failed_spell_still_costs_its_mana():
    battle = duel("A.b", creature_from("percentile", 'based_on = "wombat_mage"; mana = 1'))
    assert attack(battle, "fireball", 1).result == "miss"
    play(battle, EndTurn(), EndTurn())
    assert battle.refusal(use(battle, "fireball", "b")) == "Not enough mana"


def test_an_area_spell_is_cast_and_rolled_once_and_each_target_defends():
    battle = duel("A...bc", "squirrel_mage")
    events = play(battle, use(battle, "thunderclap", square=(4, 0)), dice=[55, 4, 1, 3])
    assert [battle.rules.describe_result(each.attack_roll) for each in only(Attacked, events)] == [
        "12 against 8",
        "12 against 10",
    ]


def test_the_unconscious_lose_their_turns_until_healed_from_0():
    kinds = {"A": "badger_brawler", "c": "hedgehog_healer"}
    battle = battle_from("Ab.c", "percentile", kinds=kinds, hp={"b": 1})
    attack(battle, "melee", 8, 1)
    play(battle, EndTurn())
    assert (unit(battle, "b").hp, battle.active.name) == (-7, "c")
    failed = battle.fork()
    assert not only(Revived, play(failed, use(failed, "mend", "b"), dice=[54]))
    assert only(Revived, play(battle, use(battle, "mend", "b"), dice=[55, 3]))
    assert (unit(battle, "b").hp, unit(battle, "b").capabilities.acts) == (3, True)


def test_a_turn_is_25_feet_or_a_shift_and_one_attack_in_either_order():
    battle = duel("......Ab")
    attack(battle, "melee", 1, 4)
    assert "Already attacked" in battle.refusal(use(battle, "melee", "b"))
    assert battle.refusal(Walk(tuple((x, 0) for x in range(5, -1, -1))))
    assert battle.refusal(Walk(tuple((x, 0) for x in range(5, 0, -1)))) is None
    play(battle, Shift(((5, 0),)))
    assert "Already moved" in battle.refusal(Walk(((4, 0),)))


@pytest.mark.parametrize(("face", "saved"), [(49, False), (50, True)])
def test_the_saving_roll_is_a_d100_at_or_above_50(face, saved):
    battle = duel("A..b_", "squirrel_mage")
    play(battle, use(battle, "thunderclap", square=(2, 0)), dice=[100, 1, 1])
    play(battle, Place((4, 0)), dice=[face])
    assert unit(battle, "b").present == saved
    assert not unit(battle, "b").statuses


def test_a_hazard_does_1_damage():
    battle = duel("A^.b")
    assert [event.amount for event in only(Damaged, play(battle, Walk(((1, 0),))))] == [1]


def test_traits_add_to_the_damage_roll_and_resistances_come_off_the_difference():
    trait = '[trait.fury]; bonus = { damage = 1 }; extra_damage = ["d4 fire", "d4 cold"]'
    attacker = creature_from("percentile", 'based_on = "wombat_swordsman"; traits = "fury"', trait)
    battle = duel(
        attacker=attacker, target=creature_from("percentile", 'based_on = "wombat_swordsman"; resist.all = 2')
    )
    attack_roll = attack(battle, "melee", 1, 2, 3, 4)
    assert (battle.rules.describe_result(attack_roll), attack_roll.damage) == ("15 against 11", 2)
