"""Forced moves, and the moves that a power gives."""

import pytest

from game.model.prompts import Reacting
from tests.support.language import FAIL, Fight


def own(diagram, keys, **setup):
    return Fight(diagram, f"always = {{ to = 'self', {keys} }}", **setup).use()


def columns(fight):
    return sorted({x for x, _ in fight.squares})


@pytest.mark.parametrize(("key", "ends"), [("push", [4, 5]), ("pull", [1, 2]), ("slide", [1, 2, 4, 5])])
def test_a_forced_move_goes_up_to_so_many_squares(key, ends):
    assert columns(Fight("A..x...", f"range = 3;always = {{ {key} = 2 }}").use("x")) == ends


def test_a_creature_that_is_immune_to_forced_movement_stays():
    more = "[monster.rock];immune = 'forced movement'"
    assert not Fight("Ax..", "always = { push = 2 }", more=more, kinds={"x": "rock"}).use("x").asks()


@pytest.mark.parametrize("key", ["shift", "teleport", "move", "jump"])
def test_the_user_picks_where_and_only_move_provokes(key):
    fight = own("xA....", f"{key} = 3")
    assert columns(fight) == [2, 3, 4]
    assert fight.place(3, 0).asks(Reacting) == (key == "move")


def test_a_move_can_be_declined():
    assert own("xA..", "shift = 2").decline().at("A") == (1, 0)


@pytest.mark.parametrize(("conditions", "farthest"), [([], 7), (["slowed"], 3)])
def test_speed_is_the_movers_speed_just_now(conditions, farthest):
    assert columns(own("xA........", "shift = 'speed'", conditions={"A": conditions}))[-1] == farthest


def test_rest_is_what_the_powers_last_move_left():
    power = "before = { move = 4 };damage = 1;always = { to = 'self', shift = 'rest' }"
    fight = Fight("A........ ....x....", power).use().place(3, 0)
    assert (fight.lost("x"), columns(fight)) == (1, [2, 3, 4])


def test_rest_is_all_of_a_move_that_was_declined():
    power = "always = [{ to = 'self', move = 2 }, { to = 'self', shift = 'rest' }]"
    assert columns(Fight("xA....", power).use().decline()) == [2, 3]


@pytest.mark.parametrize("between", ["x", "_"])
def test_a_jump_clears_creatures_and_gaps(between):
    assert (columns(own(f"A{between}.#y", "jump = 2")), columns(own(f"A{between}.#y", "shift = 2"))) == ([2], [])


@pytest.mark.parametrize(
    ("way", "diagram"),
    [
        ("flying", "A_.#x"),
        ("phasing", "A#.#x"),
        ("phasing", "Ax."),
        ("through enemies", "Ax."),
        ("sure footed", "A~.#x"),
    ],
)
def test_way_says_how_a_shift_or_a_move_goes(way, diagram):
    assert (2, 0) in own(diagram, f"shift = 2, way = '{way}'").squares - own(diagram, "shift = 2").squares


def test_a_move_without_provoking_gives_no_opportunity_attack():
    assert not own("xA..", "move = 2, way = 'without provoking'").place(3, 0).asks()


@pytest.mark.parametrize(
    ("where", "ends"),
    [
        ("next to target", [8, 10]),
        ("next to ally", [1]),
        ("next to enemy", [2, 4, 8, 10]),
        ("toward target", [6, 7, 8, 10]),
        ("away from target", [1, 2, 4]),
        ("toward nearest enemy", [2, 4]),
    ],
)
def test_where_limits_the_end_of_a_move(where, ends):
    power = f"shape = 'close';always = [{{ damage = 1 }}, {{ to = 'self', teleport = 5, where = '{where}' }}]"
    assert columns(Fight("B..y.A...x.", power).use("x")) == ends


def test_away_from_target_allows_no_step_that_fails_to_gain_ground():
    power = "damage = 1;always = { to = 'self', shift = 3, where = 'away from target' }"
    fight = Fight("..... ..... ..... xA...", power).use("x")
    assert (3, 1) in fight.squares
    assert (1, 1) not in fight.squares


def test_a_forced_move_can_be_made_to_end_next_to_the_user():
    assert columns(Fight("A..x..", "range = 3;always = { slide = 2, where = 'next to self' }").use("x")) == [1]


def test_an_ally_who_is_picked_moves_in_relation_to_the_powers_target():
    power = "damage = 1;hit = { to = 'one ally', within = 5, shift = 3, where = 'next to target' }"
    assert columns(Fight("Ax..B", power).use("x")) == [2]


def test_an_immobilized_creature_can_teleport_but_not_shift():
    held = {"conditions": {"A": ["immobilized"]}}
    assert (columns(own("xA.", "teleport = 1", **held)), columns(own("xA.", "shift = 1", **held))) == ([2], [])


@pytest.mark.parametrize(("roll", "end"), [(10, 1), (FAIL, 3)])
def test_halt_ends_the_move_that_a_creature_is_making(roll, end):
    power = "action = 'interrupt';trigger = 'enemy leaves';attack = 5;hit = { halt = true }"
    fight = Fight("Ax...", power, "cannot = 'opportunity attacks'", order="x").walk((2, 0), (3, 0))
    assert fight.dice(roll).react().at("x") == (end, 0)
