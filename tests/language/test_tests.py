"""The tests that limit an effect, a bonus, a trigger or a power."""

import pytest

from game.model.commands import Charge
from tests.support.language import Fight

KINDS = """
    [monster.ogre];based_on = "dummy";size = "large"
    [monster.giant];based_on = "dummy";size = "huge"
    [monster.runt];rank = "minion";ac = 10
    [monster.scaly];based_on = "dummy";traits = "thick_hide"
    [trait.thick_hide]
"""
OGRE, GIANT = "Axx .xx", "Axxx .xxx .xxx"


def passes(test, diagram="Ax.", keys="", **setup):
    """Whether a test passes for A's attack on x."""
    power = f"attack = 5;always = {{ if = '{test}', to = 'self', temporary_hp = 1 }};{keys}"
    return bool(Fight(diagram, power, more=KINDS, **setup).use("x")["A"].temporary_hp)


@pytest.mark.parametrize(
    ("test", "diagram", "setup"),
    [
        ("target prone", "Ax.", {"conditions": {"x": ["prone"]}}),
        ("self slowed", "Ax.", {"conditions": {"A": ["slowed"]}}),
        ("target dazed", "Ax.", {"conditions": {"x": ["stunned"]}}),
        ("target has slowed", "Ax.", {"conditions": {"x": ["dazed", "slowed"]}}),
        ("target bloodied", "Ax.", {"hp": {"x": 50}}),
        ("bloodied", "Ax.", {"hp": {"A": 50}}),
        ("target down", "Axy", {"kinds": {"x": "hero"}, "hp": {"x": 0}}),
        ("target large", OGRE, {"kinds": {"x": "ogre"}}),
        ("target huge", GIANT, {"kinds": {"x": "giant"}}),
        ("target minion", "Ax", {"kinds": {"x": "runt"}}),
        ("target has thick hide", "Ax", {"kinds": {"x": "scaly"}}),
        ("target is scaly", "Ax", {"kinds": {"x": "scaly"}}),
        ("target next to ally", "AxB", {}),
        ("target next to enemy", "Axy", {}),
        ("self next to 2 enemies", "yAx", {}),
        ("target next to scaly", "Axy", {"kinds": {"y": "scaly"}}),
        ("target cornered", "Ax#", {}),
        ("advantage", "Ax.", {"conditions": {"x": ["dazed"]}}),
        ("flanking", "AxB", {}),
    ],
)
def test_a_test_passes_only_when_what_it_names_is_so(test, diagram, setup):
    assert (passes(test, diagram, **setup), passes(test)) == (True, False)


def test_not_turns_a_test_around():
    assert (passes("target not prone"), passes("target not prone", conditions={"x": ["prone"]})) == (True, False)


@pytest.mark.parametrize("joint", [", ", " and "])
def test_all_tests_that_are_joined_by_commas_or_and_must_pass(joint):
    test = joint.join(("target prone", "self bloodied"))
    assert (passes(test, hp={"A": 5}), passes(test, hp={"A": 5}, conditions={"x": ["prone"]})) == (False, True)


def test_one_of_the_words_that_are_joined_by_or_is_enough_and_not_denies_them_all():
    slowed = {"conditions": {"x": ["slowed"]}}
    assert (passes("target prone or slowed", **slowed), passes("target not prone or slowed", **slowed)) == (True, False)


def test_within_is_the_distance_between_the_two():
    assert [passes(f"target within {squares}", "A..x", "shape = 'close'") for squares in (2, 3)] == [False, True]


def test_moved_counts_the_squares_of_its_own_turn_under_way():
    fight = Fight("A...x", trait="extra_damage = '5 when self moved 3'").walk((1, 0), (2, 0))
    assert fight.walk((3, 0)).odds("x").mean_damage > fight.turn("A").odds("x").mean_damage
    assert Fight("A..x", trait="extra_damage = '5 when self moved 3'").walk((1, 0), (2, 0)).attack("x").lost("x") == 10


def test_held_means_held_by_the_other_of_the_two():
    fight = Fight("Ax .B", trait="extra_damage = '5 when target held'", order="B").attack("x", 19, "grab")
    assert fight.turn("A").attack("x").lost("x") == 10
    assert fight.turn("A").attack("x", 19, "grab").turn("A").attack("x").lost("x") == 25


def test_is_source_means_the_one_who_gave_the_effect():
    fight = Fight("Ax .B", "always = { bonus.attack = -4, when = 'target is source' }").use("x")
    assert (fight.chance("A", attacker="x"), fight.chance("B", attacker="x")) == (7, 11)


def test_is_source_in_an_aura_means_its_owner():
    fight = Fight("Ax .B", trait="aura = { radius = 1, bonus.attack = -4, when = 'target not is source' }")
    assert (fight.chance("A", attacker="x"), fight.chance("B", attacker="x")) == (11, 7)


@pytest.mark.parametrize(("target", "slowed"), [("B", "x"), ("A", "")])
def test_is_source_works_in_the_trigger_that_ends_an_effect(target, slowed):
    fight = Fight("Ax .B", "always = { condition = 'slowed', ends_on = 'self hits when target is source' }").use("x")
    assert fight.turn("x").attack(target).who_is("slowed") == slowed


def test_can_use_asks_whether_a_use_is_left():
    fight = Fight("Ax", "usage = 'daily';action = 'minor';damage = 1", "extra_damage = '5 when self not can use it'")
    assert (fight.attack("x").lost("x"), fight.use("x").lost("x")) == (10, 16)


@pytest.mark.parametrize(
    ("keys", "facts"),
    [
        ("damage = '1 fire'", {"melee", "fire", "no cover"}),
        ("shape = 'ranged';damage = 1", {"ranged", "no cover"}),
        ("shape = 'close burst';size = 1;damage = '1 cold'", {"area", "cold", "no cover"}),
    ],
)
def test_the_tests_of_an_attack_need_no_subject(keys, facts):
    words = ["melee", "ranged", "area", "fire", "cold", "no cover", "charging", "opportunity"]
    tables = ", ".join(f"{{ if = '{word}', name = '{word} tag', until = 'end of round' }}" for word in words)
    fight = Fight("A.x" if "ranged" in keys else "Ax", f"{keys};always = [{tables}]").use(
        "" if "burst" in keys else "x"
    )
    assert {name.removesuffix(" tag") for name in fight.statuses("x")} == facts


def test_no_cover_fails_behind_cover():
    assert not passes("no cover", "A.ox", "shape = 'ranged'")


def test_charging_and_opportunity_are_about_how_the_attack_comes_to_be_made():
    trait = "extra_damage = ['1 when charging', '2 when opportunity']"
    fight = Fight("A..x.", trait=trait)
    assert fight.do(Charge(fight["x"].id, ((1, 0), (2, 0)))).lost("x") == 11
    assert fight.turn("x").walk((4, 0)).react().lost("x") == 11 + 12


@pytest.mark.parametrize(("marker", "lost"), [("A", 15), ("B", 10)])
def test_target_marked_means_marked_by_the_attacker(marker, lost):
    power = "always = { condition = 'marked', until = 'end of encounter' }"
    fight = Fight("Ax .B", power, "extra_damage = '5 when target marked'", kinds={"B": "user"}, order=marker)
    assert fight.use("x").turn("A").attack("x").lost("x") == lost


@pytest.mark.parametrize(("test", "slowed"), [("self slowed", "A"), ("attacker slowed", "x")])
def test_in_a_bonus_to_defenses_self_is_the_bearer_and_attacker_is_the_other(test, slowed):
    trait = f"bonus.defenses = 3;when = '{test}'"
    chances = {name: Fight("Ax", trait=trait, conditions={name: ["slowed"]}).chance("A", attacker="x") for name in "Ax"}
    assert chances == {"A": 11, "x": 11} | {slowed: 8}


def test_the_allies_in_a_bonus_to_defenses_are_the_bearers():
    trait = "bonus.defenses = 3;when = 'self next to ally'"
    assert [Fight(each, trait=trait).chance("A", attacker="x") for each in ("BAx", "Axy")] == [8, 11]
