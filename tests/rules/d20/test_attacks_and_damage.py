import pytest
from msgspec.structs import replace
from pytest import approx

from game.model.commands import EndTurn, Use
from game.model.effects import GrantTemporaryHp, Heal
from game.model.events import Attacked
from game.model.rolls import Roll
from game.model.statuses import Aura, StatusEffect
from tests.support.d20 import ATTACK, damage, dummy, fight, forecast, has, lost, modifiers, odds, trick, warded
from tests.support.diagrams import only, pass_until, play, unit, use


def test_a_natural_1_always_misses_and_a_natural_20_always_hits():
    assert forecast(fight("Ax", {"x": dummy(ac=1)})).hit == approx(0.95)
    hopeless = forecast(fight("Ax", {"x": dummy(ac=40)}))
    assert (hopeless.hit, hopeless.critical) == approx((0.05, 0.05))


def test_major_cover_costs_5():
    assert modifiers(fight("A..x", under={"x": "arrow_slit"}), power="ranged") == {"major cover": -5}


def test_a_weapon_beyond_its_normal_range_costs_2_up_to_its_long_range():
    battle = fight("A....xy...wz")
    assert "long range" not in modifiers(battle, "A", "ranged", "x")
    assert [modifiers(battle, "A", "ranged", name)["long range"] for name in "yw"] == [-2, -2]
    assert odds(battle, "A", "ranged", "z").refusal


def test_a_nearest_power_targets_only_the_nearest_enemy_that_it_can_see():
    kinds = {"A": dummy(trick(shape="ranged", range=9, nearest=True, attack=ATTACK))}
    assert odds(fight("x.A..y", kinds), "A", "trick", "y").refusal
    assert not odds(fight("x.A..y", kinds, conditions={"x": ["invisible"]}), "A", "trick", "y").refusal


def test_several_targets_get_an_attack_roll_each_and_one_damage_roll():
    battle = fight("xAy", {"A": dummy(trick(targets=3, attack=ATTACK))})
    play(battle, use(battle, "trick", "x", "y"), dice=[10, 4, 20, 8])
    assert (lost(battle, "x"), lost(battle, "y")) == (7, 14)


@pytest.mark.parametrize(
    ("face", "conditions", "expected"),
    [
        (2, {}, 3),
        (2, {"A": ["enervated"]}, 2),
        (20, {"A": ["enervated"]}, 7),
        (20, {"x": [warded(fire=5)]}, 9),
        (2, {"x": [warded(fire=-5)]}, 8),
        (10, {"x": [warded(all=9)]}, 0),
        (10, {"x": [warded(cold=5)]}, 7),
    ],
)
def test_damage_is_doubled_then_halved_then_resisted(face, conditions, expected):
    flame = replace(ATTACK, damage=(damage("1d8+3", "fire"),), half_on_miss=True)
    battle = fight("Ax", {"A": dummy(attack=flame)}, conditions=conditions)
    [attacked] = only(Attacked, play(battle, use(battle, "melee", "x"), dice=[face, 4]))
    assert lost(battle, "x") == attacked.attack_roll.damage_rolls[0].check.total == expected


def test_a_miss_never_hurts_a_minion():
    battle = fight("Ax", {"A": dummy(attack=replace(ATTACK, half_on_miss=True)), "x": dummy(hp=1, minion=True)})
    assert odds(battle, "A", "melee", "x").down == approx(0.55)


def test_temporary_hit_points_go_first_and_do_not_add_up():
    shields = [
        trick(f"shield {n}", shape="personal", always=(GrantTemporaryHp(Roll(bonus=n), to="self"),)) for n in (5, 3)
    ]
    battle = fight("Ax", {"A": dummy(*shields)})
    play(
        battle,
        Use("shield 5"),
        Use("action_point"),
        Use("shield 3"),
        EndTurn(),
        use(battle, "melee", "A"),
        dice=[15, 4],
    )
    assert (unit(battle, "A").temporary_hp, lost(battle, "A")) == (0, 2)


def test_bloodied_is_half_rounded_up():
    battle = fight("Ax", {"A": dummy(hp=25), "x": dummy(hp=25)}, hp={"A": 13, "x": 14})
    assert [each.capabilities.health_state.bloodied for each in battle.units.values()] == [True, False]


def test_healing_stops_at_the_maximum():
    battle = fight("A.x", hp={"A": 28})
    play(battle, Use("second_wind"))
    assert unit(battle, "A").hp == 30


def test_regeneration_comes_after_ongoing_damage():
    effects = [
        StatusEffect("Knit", "end_of_encounter", regeneration=9),
        StatusEffect("Burn", "save_ends", ongoing=damage(5)),
    ]
    assert lost(fight("A.x", conditions={"A": effects}), "A") == 0


@pytest.mark.parametrize(
    ("diagram", "conditions", "expected"),
    [("A.x.B", {}, 4), ("A..xB", {}, 0), ("A#x.B", {}, 0), ("A.x.B", {"A": ["unconscious"]}, 0)],
)
def test_an_aura_reaches_those_near_its_conscious_owner_that_it_has_a_line_to(diagram, conditions, expected):
    owner = dummy(traits=(StatusEffect("Chill", "end_of_encounter", aura=Aura(2, damage=damage(4))),))
    battle = fight(diagram, {"A": owner}, conditions=conditions, order="B")
    pass_until(battle, "x")
    assert lost(battle, "x") == expected


def felled(amount, victim=None):
    """A had 1 hit point, and x has just dealt it `amount`."""
    mend = trick(shape="ranged", range=9, affects="allies", always=(Heal(Roll(bonus=1)),))
    kinds = {"A": victim or dummy(), "B": dummy(mend), "x": dummy(attack=replace(ATTACK, damage=(damage(amount),)))}
    battle = fight("xA.B", kinds, hp={"A": 1}, order="xAB")
    play(battle, use(battle, "melee", "A"), dice=[15])
    return battle


def test_a_monster_dies_at_0():
    assert not unit(felled(1, dummy(hero=False)), "A").present


def test_a_hero_at_0_falls_prone_unconscious_and_dying():
    battle = felled(1)
    assert unit(battle, "A").capabilities.health_state.state == "dying"
    assert has(battle, "A", "prone") and has(battle, "A", "unconscious")


def test_a_hero_dies_outright_at_minus_half_its_maximum_rounded_down():
    assert [unit(felled(amount, dummy(hp=31)), "A").present for amount in (15, 16)] == [True, False]


def death_saves(battle, *faces):
    for face in faces:
        play(battle, EndTurn(), EndTurn(), dice=[face])


def test_the_third_failed_death_save_kills():
    battle = felled(1)
    death_saves(battle, 9, 10, 1, 19)
    assert unit(battle, "A").present
    death_saves(battle, 9)
    assert not unit(battle, "A").present


def test_a_death_save_of_20_spends_a_surge():
    battle = felled(5)
    death_saves(battle, 20)
    assert (unit(battle, "A").hp, unit(battle, "A").health.surges) == (7, 1)


def test_healing_does_not_wipe_out_failed_death_saves():
    battle = felled(1)
    death_saves(battle, 2)
    play(battle, EndTurn(), use(battle, "trick", "A"), EndTurn(), dice=[2])
    play(battle, use(battle, "melee", "A"), dice=[15])
    death_saves(battle, 2)
    assert not unit(battle, "A").present
