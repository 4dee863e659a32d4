"""Auras that lie on the ground."""

import pytest

from game.model.commands import EndTurn
from tests.support.language import FAIL, Fight

AREA = "shape = 'area';size = 1;action = 'minor'"
ROUGH = "zone.terrain = 'difficult'"


def covered(fight, terrain="difficult"):
    board = fight.battle.board
    return [x for x in range(board.columns) if board.at((x, 0)) == terrain]


def rough(keys="", **setup):
    return Fight("A......x", f"{AREA};always = {{ {ROUGH}{keys} }}", **setup).use(square=(3, 0))


def turns_left(fight):
    names = ""
    while covered(fight) and len(names) < 6:
        names += fight.battle.active.name
        fight.do(EndTurn())
    return names


def test_a_zone_covers_the_powers_area_even_if_it_catches_nobody():
    assert covered(rough()) == [2, 3, 4]


@pytest.mark.parametrize(("to", "squares"), [("target", [3, 4, 5]), ("self", [0, 1])])
def test_with_no_area_a_zone_covers_the_squares_within_its_radius_of_the_recipient(to, squares):
    power = f"shape = 'close';attack = 5;hit = {{ to = '{to}', zone = {{ radius = 1, terrain = 'difficult' }} }}"
    assert covered(Fight("A...x..", power).use("x")) == squares


def test_each_recipient_gets_a_zone():
    assert covered(Fight("xAy", f"targets = 2;always = {{ {ROUGH} }}").use("xy")) == [0, 2]


def test_a_zone_stays_where_it_was_made_and_acts_as_an_aura():
    power = "shape = 'personal';always = { zone = { radius = 2, damage = 3 } }"
    assert Fight("x.A.....y", power).use().walk((3, 0), (4, 0), (5, 0), (6, 0)).turn("A").hurt() == "x"


def test_a_zone_for_allies_includes_its_maker():
    power = "shape = 'personal';always = { zone = { radius = 1, affects = 'allies', bonus.attack = 2 } }"
    assert Fight("Ax", power).use().chance("x") == 13


def test_a_zone_acts_on_a_creature_that_enters_it():
    fight = Fight("A......x", f"{AREA};always = {{ zone.on_enter.condition = 'prone' }}").use(square=(4, 0))
    assert fight.turn("x").walk((6, 0), (5, 0), (4, 0)).at("x") == (5, 0)


@pytest.mark.parametrize("terrain", ["difficult", "brush", "low wall", "wall", "hazard"])
def test_a_zone_can_have_a_terrain(terrain):
    fight = Fight("A......x", f"{AREA};always = {{ zone.terrain = '{terrain}' }}").use(square=(3, 0))
    assert covered(fight, terrain.replace(" ", "_")) == [2, 3, 4]


def test_a_creature_on_whom_a_wall_is_raised_is_moved_off_it():
    assert Fight("A..x..", f"{AREA};always = {{ zone.terrain = 'wall' }}").use(square=(3, 0)).at("x") in (
        (1, 0),
        (5, 0),
    )


def test_the_fixed_damage_of_a_hazard_hurts_those_who_are_pushed_in_too():
    more, user = "[power.shove];always = { push = 1 }", "powers = ['it', 'shove']"
    power = f"{AREA};always = {{ zone = {{ terrain = 'hazard', damage = '7 fire' }} }}"
    fight = Fight("Ax....", power, more=more, user=user).use(square=(3, 0))
    assert fight.use("x", "shove").dice(FAIL).place(2, 0).lost("x") == 7


@pytest.mark.parametrize(
    ("keys", "turns"),
    [
        ("", "AxA"),
        (", until = 'end of turn'", "A"),
        (", until = 'end of encounter'", "AxAxAx"),
        (", stance = true", "AxAxAx"),
    ],
)
def test_a_zone_lasts_until_the_end_of_the_users_next_turn_unless_its_table_has_another_duration(keys, turns):
    assert turns_left(rough(keys)) == turns


def test_a_zone_can_be_sustained():
    assert turns_left(rough(", sustain = 'minor'").turn("A").use(power="Sustain It")) == "AxA"


def test_another_effect_of_its_power_does_not_keep_a_zone():
    power = f"{AREA};always = [{{ {ROUGH} }}, {{ to = 'self', bonus.ac = 1, until = 'end of encounter' }}]"
    assert turns_left(Fight("A......x", power).use(square=(3, 0))) == "AxA"


def test_two_zones_of_one_power_have_their_own_durations():
    power = f"always = [{{ {ROUGH}, until = 'end of turn' }}, {{ to = 'self', {ROUGH} }}]"
    fight = Fight("Ax", power).use("x")
    assert (covered(fight), covered(fight.turn("x"))) == ([0, 1], [0])


def test_a_zone_replaces_that_of_the_powers_last_use():
    assert covered(rough().use(square=(5, 0))) == [4, 5, 6]


@pytest.mark.parametrize("kind", ["user", "mage"])
def test_a_zone_ends_when_its_maker_goes_down_whether_dead_or_dying(kind):
    power, more = (
        f"{AREA};always = {{ {ROUGH}, until = 'end of encounter' }}",
        "[hero.mage];class = 'plain';powers = 'it'",
    )
    fight = Fight("xA.....B", power, more=more, kinds={"A": kind}, hp={"A": 5}).use(square=(4, 0))
    assert (covered(fight), covered(fight.turn("x").attack("A"))) == ([3, 4, 5], [])
