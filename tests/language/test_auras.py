"""What an aura does to those near its owner."""

import pytest

from game.model.commands import Walk
from tests.support.language import Fight


def aura(diagram, keys, radius=1, **setup):
    return Fight(diagram, trait=f"aura = {{ radius = {radius}, {keys} }}", **setup)


@pytest.mark.parametrize(
    ("affects", "hurt"), [("", "x"), (", affects = 'allies'", "B"), (", affects = 'creatures'", "Bx")]
)
def test_an_aura_damages_those_it_affects_within_its_radius_and_never_its_owner(affects, hurt):
    assert aura("CB.A.xy", f"damage = 3{affects}", 2).turn("A").hurt() == hurt


def test_an_aura_needs_a_line_and_a_conscious_owner():
    assert aura("x#A.y", "damage = 3", 2).turn("A").hurt() == "y"
    assert aura("Ax.B", "damage = 3", conditions={"A": ["unconscious"]}, order="B").turn("x").hurt() == ""


@pytest.mark.parametrize(
    ("key", "losses"), [("damage", [3, 3]), ("on_start.damage", [3, 3]), ("on_end.damage", [0, 3])]
)
def test_an_aura_acts_as_a_turn_starts_or_ends_inside(key, losses):
    fight = aura("Ax", f"{key} = 3")
    assert [fight.turn(name).lost("x") for name in "xA"] == losses


def test_on_enter_acts_once_a_turn_on_a_creature_that_moves_in():
    fight = aura("A...x", "on_enter.damage = 3", 2, order="x").walk((3, 0), (2, 0), (3, 0), (2, 0), (3, 0))
    assert (fight.lost("x"), fight.turn("x").walk((2, 0)).lost("x")) == (3, 6)


def test_on_enter_ignores_a_creature_that_is_pulled_in_or_that_the_owner_walks_up_to():
    assert (
        aura("A..x", "on_enter.damage = 3", power="range = 3;always = { pull = 2 }").use("x").place(1, 0).hurt() == ""
    )
    assert aura("A..x", "on_enter.damage = 3").walk((1, 0), (2, 0)).hurt() == ""


def test_an_effect_of_entering_can_stop_the_move():
    assert aura("A...x", "on_enter.condition = 'immobilized'", 2, order="x").walk((3, 0), (2, 0), (1, 0)).at("x") == (
        2,
        0,
    )


def test_those_inside_have_the_keys_of_a_trait_for_as_long_as_they_are_inside():
    fight = aura("A..x", "condition = 'slowed'")
    assert [fight.walk(*path).who_is("slowed") for path in ([(1, 0)], [(2, 0)])] == ["", "x"]
    assert fight.turn("A").shift((1, 0)).who_is("slowed") == ""


def test_a_creature_that_walks_into_a_slowing_aura_is_slowed_at_once():
    fight = aura("A......x", "condition = 'slowed'", 5, order="x")
    assert fight.do(Walk(((6, 0), (5, 0), (4, 0), (3, 0)))).at("x") == (5, 0)


@pytest.mark.parametrize(("affects", "lost"), [("allies", (14, 10)), ("enemies", (10, 14))])
def test_extra_damage_in_an_aura_adds_to_the_hits_of_those_inside(affects, lost):
    fight = aura("Ax .B", f"extra_damage = 4, affects = '{affects}'", order="Bx").attack("x").turn("x").attack("B")
    assert (fight.lost("x"), fight.lost("B")) == lost


def test_the_same_bonus_from_two_auras_counts_once():
    assert aura("Ax .B", "bonus.ac = -2", kinds={"B": "user"}).chance("x") == 13


def test_an_aura_from_an_effect_ends_with_it_and_takes_its_conditions_along():
    power = "shape = 'personal';always = { aura = { radius = 1, condition = 'slowed' }, until = 'end of turn' }"
    fight = Fight("Ax", power).use()
    assert (fight.who_is("slowed"), fight.turn("x").who_is("slowed")) == ("x", "")


def test_the_conditions_of_an_aura_end_when_its_owner_dies():
    fight = aura("A.x.B", "condition = 'slowed'", hp={"A": 5}, order="x").walk((1, 0))
    assert (fight.who_is("slowed"), fight.attack("A").who_is("slowed")) == ("x", "")
