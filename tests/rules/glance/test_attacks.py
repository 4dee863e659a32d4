import pytest
from msgspec.structs import replace

from game.content.catalog import load_catalog
from game.model.commands import EndTurn, Place
from game.model.events import Attacked, Damaged, LeftBoard, Rolled
from game.model.statuses import Resistance, StatusEffect
from tests.support.diagrams import battle_from, only, play, unit, use
from tests.support.sheets import creature_from

NO_CRITICAL = 100


def fighter(negation=0, sheet="str = 16; misc = { damage = 1 }"):
    """+5 to attack, for 1d8+10 slashing; 7% for 6 more."""
    blade = f'damage = "d8 slashing"; speed = 6; multiplier = 1.5; critical_multiple = 3; negation = {negation}'
    sheet += '; hp = 20; physical_rank = 2; training = { melee = 1 }; weapons = "blade"'
    return creature_from("glance", sheet, f"[weapon.blade]; {blade}")


def dummy(glance_ac=12, hit_ac=18, *resistances):
    swordsman = load_catalog("glance").creatures["swordsman"]
    return replace(
        swordsman, glance_ac=glance_ac, hit_ac=hit_ac, hp=99, traits=(StatusEffect("Gear", resistances=resistances),)
    )


def duel(diagram="Ab", attacker=None, target=None, **more):
    return battle_from(diagram, "glance", kinds={"A": attacker or fighter(), "b": target or dummy()}, **more)


def swing(battle, *dice, power="melee"):
    return only(Attacked, play(battle, use(battle, power, "b"), dice=dice))[0].attack_roll


def forecast(battle, power="melee"):
    return battle.preview(use(battle, power, "b")).odds[0].forecast


@pytest.mark.parametrize(("total", "result"), [(11, "miss"), (12, "glance"), (17, "glance"), (18, "hit")])
def test_a_total_misses_glances_or_hits(total, result):
    assert swing(duel(), total - 5, *[NO_CRITICAL] * (result == "hit")).result == result


@pytest.mark.parametrize(("total", "negation", "result"), [(14, 1, "glance"), (15, 4, "hit"), (12, 4, "miss")])
def test_negation_lifts_a_glance_and_never_a_miss(total, negation, result):
    battle = duel(attacker=fighter(negation), target=dummy(13, 17))
    assert swing(battle, total - 5, *[NO_CRITICAL] * (result == "hit")).result == result


def test_plus_5_against_12_18_glances_30_and_hits_40_in_100():
    odds = forecast(duel())
    assert (odds.glance, odds.hit) == pytest.approx((0.3, 0.4))
    assert odds.prepared.terms == "+5 against AC 12/18"


@pytest.mark.parametrize(("diagram", "conditions"), [("AbC", []), ("Ab", ["prone"]), ("Ab", ["pinned"])])
def test_advantage_turns_a_glance_into_a_hit(diagram, conditions):
    odds = forecast(duel(diagram, conditions={"b": conditions}))
    assert (odds.glance, odds.hit) == pytest.approx((0, 0.7))


def test_a_grab_alone_gives_no_advantage():
    assert forecast(duel(conditions={"b": ["grabbed"]})).hit == pytest.approx(0.4)


def test_no_face_misses_or_hits_by_itself():
    assert forecast(duel(target=dummy(6, 6))).hit == pytest.approx(1)
    assert forecast(duel(target=dummy(26, 26))).hit == 0


def test_a_die_of_5_does_15_on_a_hit_and_7_on_a_glance():
    assert swing(duel(), 13, NO_CRITICAL, 5).damage == 15
    assert swing(duel(), 7, 5).damage == 7


def test_weapon_damage_is_at_least_1():
    assert swing(duel(attacker=fighter(sheet="str = 6")), 20, NO_CRITICAL, 1).damage == 1


@pytest.mark.parametrize(("face", "result", "damage"), [(7, "critical", 21), (8, "hit", 15)])
def test_a_d100_at_or_below_the_critical_chance_adds_the_critical_damage(face, result, damage):
    attack_roll = swing(duel(), 13, face, 5)
    assert (attack_roll.result, attack_roll.damage, attack_roll.damage_rolls[0].check.total) == (result, damage, damage)


def test_only_a_full_hit_can_be_critical():
    assert forecast(duel()).critical == pytest.approx(0.4 * 0.07)


@pytest.mark.parametrize(("ground", "penalty"), [("brush", -2), ("arrow_slit", -5)])
def test_cover_counts_against_the_roll(ground, penalty):
    battle = duel("A..b", "arbalist", under={"b": ground})
    assert [modifier.value for modifier in forecast(battle, "ranged").prepared.modifiers] == [penalty]


@pytest.mark.parametrize(
    ("caster", "spell", "terms"),
    [
        ("pyromancer", "scalding_palm", "+7 against Touch 14"),
        ("mystic", "unseen_hand", "+7 against Fortitude 17"),
        ("pyromancer", "cinder_ray", "+7 against Reflex 14"),
        ("mystic", "mind_spike", "+7 against Will 14"),
    ],
)
def test_against_other_defenses_a_total_that_reaches_hits_and_nothing_glances(caster, spell, terms):
    odds = forecast(duel(attacker=caster, target="knight"), spell)
    least_face = int(terms[-2:]) - 7
    assert odds.prepared.terms == terms
    assert (odds.hit, odds.glance, odds.critical) == pytest.approx(((21 - least_face) / 20, 0, 0))


def test_reduction_comes_off_before_resistance():
    target = dummy(12, 18, Resistance("slashing", percent=50), Resistance("slashing", 3), Resistance("fire", 9))
    assert swing(duel(target=target), 13, NO_CRITICAL, 5).damage == (15 - 3) // 2


def test_reduction_never_heals():
    assert swing(duel(target=dummy(12, 18, Resistance("all", 30))), 13, NO_CRITICAL, 5).damage == 0


def test_resistance_also_softens_a_hazard():
    battle = duel("A.b", target=dummy(12, 18, Resistance("all", percent=40)), under={"b": "hazard"})
    assert [event.amount for event in only(Damaged, play(battle, EndTurn()))] == [3]


def test_a_blast_rolls_for_each_target_and_its_damage_once():
    battle = battle_from("A...bc", "glance", kinds={"A": "pyromancer"})
    events = play(battle, use(battle, "firestorm", square=(4, 0)), dice=[20, 2, 3, 19])
    assert [event.amount for event in only(Damaged, events)] == [11, 11]


@pytest.mark.parametrize(("face", "ends"), [(13, True), (14, False)])
def test_a_d20_at_or_below_the_named_saving_throw_score_ends_an_effect(face, ends):
    battle = duel("A..b", "mystic")
    swing(battle, 20, 1, power="rooting_dread")
    play(battle, EndTurn())
    assert battle.attack_reach(unit(battle, "b")) == ([], [])
    [save] = only(Rolled, play(battle, EndTurn(), dice=[face]))
    assert (save.check.name, save.check.needs) == ("Wis save", (13,))
    assert (not unit(battle, "b").statuses) == ends


@pytest.mark.parametrize(("face", "saved"), [(16, True), (17, False)])
def test_the_saving_roll_is_a_dex_save_that_leaves_it_prone(face, saved):
    battle = duel("Ab_", "pyromancer")
    swing(battle, 20, 1, power="scalding_palm")
    play(battle, Place((2, 0)), dice=[face])
    target = unit(battle, "b")
    assert (target.present, "prone" in target.capabilities.conditions) == (saved, saved)


def test_at_0_hit_points_a_creature_is_out_of_the_battle():
    battle = duel(hp={"b": 15})
    assert only(LeftBoard, play(battle, use(battle, "melee", "b"), dice=[13, NO_CRITICAL, 5]))
    assert battle.outcome.winner == "upper"


def test_a_spells_terms_name_its_save_and_its_speed():
    battle = duel(attacker="mystic")
    terms = battle.rules.describe_attack(battle.active.creature, battle.active.power("rooting_dread"))
    assert terms == "+7 against Will; 1d4+6 psychic damage; saves are by Wis; Speed 9"


def test_cards_and_verdicts_show_both_armor_classes():
    battle = duel()
    assert battle.rules.stats(unit(battle, "b").capabilities)[0] == ("AC", "12/18")
    assert battle.rules.describe_result(swing(battle, 9)) == "14 against AC 12/18"


def test_traits_add_to_the_attack_the_damage_and_both_armor_classes():
    traits = '[trait.fury]; bonus = { attack = 1, damage = 2, touch = 1 }; extra_damage = "d4 fire"'
    furious = creature_from("glance", 'based_on = "swordsman"; traits = "fury"', traits)
    battle = duel(attacker=furious, target=furious)
    assert forecast(battle).prepared.terms == "+9 against AC 16/22"
    assert [damage_roll.amount for damage_roll in swing(battle, 20, NO_CRITICAL, 5, 3).damage_rolls] == [
        5 + 6 + 2 - 1,
        3,
    ]
