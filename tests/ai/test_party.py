"""One order takes a whole party somewhere, by real turns."""

from random import Random

import pytest

from game.ai.party.orders import PartyOrder, PartyPlanner
from game.ai.party.routine import PartyRoutine
from game.grid.space import Space, distance
from game.model.commands import EndTurn
from game.model.errors import Illegal
from game.model.events import Damaged, DoorChanged, Moved, Outcome
from game.model.statuses import StatusEffect
from game.model.things import Exit
from game.rules.registry import NAMES
from tests.support.diagrams import only, unit
from tests.support.things import door, field, room, thing

HALL = "AB..................#... CD.....................x ....................#..."
SHUT = door((20, 1)), room(21, 0, 3, 3)
HP = {"A": 3, "B": 4, "C": 9, "D": 8}
CORRIDOR = "ABCD...............x"


def carry_out(battle, order):
    routine, events = PartyRoutine(battle, order), []
    for _ in range(1500):
        if not (command := routine.next_command()):
            return routine.interruption, events
        routine.observe(new := battle.apply(command))
        events += new
    raise AssertionError("it does not end")


def go(battle, square):
    return carry_out(battle, PartyPlanner(battle).to_square(square))


def work(battle, name):
    return carry_out(battle, PartyPlanner(battle).to_thing(unit(battle, name)))


def squares(battle, names="ABCD"):
    return [unit(battle, name).space.square for name in names]


@pytest.mark.parametrize("rules", NAMES)
def test_the_party_ends_where_the_order_shows_with_the_sturdy_in_front(rules):
    with field(HALL, *SHUT, rules=rules, hp=HP) as battle:
        order = PartyPlanner(battle).to_square((15, 1))
        assert carry_out(battle, order)[0] == ""
        assert {each: battle.units[each].space.square for each in order.paths} == {
            each: path[-1] for each, path in order.paths.items()
        }
        assert [x for x, _ in squares(battle)] == [14, 14, 15, 15] and squares(battle, "C") == [(15, 1)]
        assert battle.turn.budget == battle.rules.budget(battle.turn.slot)


@pytest.mark.parametrize("rules", NAMES)
@pytest.mark.parametrize("order", ["ABCD", "DCBA"])
def test_everyone_has_a_turn_before_those_behind_the_door(rules, order):
    with field(HALL, *SHUT, rules=rules, hp=HP, order=order) as battle:
        work(battle, "door")
        assert not battle.exploring and battle.turn.budget.standard == 1
        assert squares(battle, "C") == [(19, 1)]
        turns = [battle.active.name, *(battle.units[slot.unit].name for slot in battle.upcoming)]
        assert sorted(turns[:4]) == list("ABCD")


@pytest.mark.parametrize("rules", NAMES)
def test_two_change_places_in_a_corridor(rules):
    with field("..ABCD.x", door((6, 0)), room(7, 0, 1), rules=rules, hp=HP) as battle:
        assert go(battle, (5, 0))[0] == ""
        assert squares(battle, "CDBA") == [(5, 0), (4, 0), (3, 0), (2, 0)]


@pytest.mark.parametrize("hp", [HP, {"A": 4, "B": 3, "C": 8, "D": 9}])
@pytest.mark.parametrize("order", ["CABD", "DABC"])
def test_a_party_that_stands_at_a_door_opens_it_without_changing_places(hp, order):
    things = door((4, 1)), room(5, 0, 2, 2), thing("spikes", (2, 0), (2, 1))
    with field(".A.D#.. .B.C..x", *things, hp=hp, order=order) as battle:
        battle.apply(EndTurn())
        work(battle, "door")
        assert not battle.exploring and battle.round <= 2


def test_the_party_soon_gives_up_a_change_of_places_that_has_no_room():
    with field("AB.x", door((2, 0)), room(3, 0, 1)) as battle:
        why, _ = carry_out(battle, PartyOrder("move", {0: ((1, 0),), 1: ((0, 0),)}))
        assert (why, battle.round) == ("A cannot get there", 3)


def test_two_who_must_change_places_begin_at_once():
    with field("..AB.x", door((4, 0)), room(5, 0, 1)) as battle:
        why, _ = carry_out(battle, PartyOrder("move", {0: ((3, 0),), 1: ((2, 0),)}))
        assert (why, battle.round, squares(battle, "BA")) == ("", 2, [(2, 0), (3, 0)])


@pytest.mark.parametrize("on_edge", [False, True])
def test_a_door_between_lit_places_is_opened_on_the_way_but_none_into_the_dark(on_edge):
    first = door((7, 0), (8, 0), name="first", on_edge=True) if on_edge else door((8, 0), name="first")
    with field(CORRIDOR, first, door((17, 0)), room(18, 0, 2)) as battle:
        _, events = go(battle, (16, 0))
        assert [battle.units[each.thing].name for each in only(DoorChanged, events)] == ["first"]
        assert sorted(squares(battle)) == [(x, 0) for x in range(13, 17)]


def test_nobody_walks_or_stops_on_a_hazard_or_a_known_trap():
    diagram = "AB...^....^.^..#.. CD...^.....^.....x ..........^....#.."
    with field(diagram, door((15, 1)), room(16, 0, 2, 3), thing("spikes", (7, 1), (7, 2), (12, 1))) as battle:
        why, events = go(battle, (11, 1))
        assert (why, only(Damaged, events)) == ("", [])
        assert all(distance(Space(*at), Space(11, 1)) <= 2 for at in squares(battle))


def test_it_stops_at_a_trap_that_is_found_and_does_the_same_until_then():
    played = []
    for hidden in [], [thing("spikes", (6, 1), hidden=True)]:
        with field(f"{CORRIDOR} ######.#############", door((17, 0)), room(18, 0, 2), *hidden) as battle:
            played.append(only(Moved, go(battle, (16, 0))[1]))
            assert (battle.discoveries, max(squares(battle)) == (16, 0)) == ((1, False) if hidden else (0, True))
    assert played[1] and played[0][: len(played[1])] == played[1]


def test_it_stops_for_a_death_save():
    with field(HALL, *SHUT, kinds={"B": "fighter"}, hp={"B": 0}, dice=[12]) as battle:
        assert go(battle, (15, 1))[0] == "B is down"
        assert battle.round == 1


@pytest.mark.parametrize("rules", ["d20", "glance"])
def test_the_prone_stand_up_first(rules):
    with field(HALL, *SHUT, rules=rules, conditions={"A": ["prone"]}) as battle:
        go(battle, (15, 1))
        assert unit(battle, "A").space.x > 13 and not unit(battle, "A").statuses


def test_the_party_waits_for_one_who_will_get_free_and_leaves_one_who_never_will():
    held = {"A": [StatusEffect("Snared", "save_ends", ("immobilized",))], "B": ["immobilized"]}
    with field(HALL, *SHUT, conditions=held, dice=[1, 1, 1, 1, 20]) as battle:
        assert go(battle, (15, 1))[0] == ""
        assert unit(battle, "A").space.x > 13 and squares(battle, "B") == [(1, 0)]


def test_a_large_creature_comes_as_far_as_it_fits():
    with field("AA.....#....#. AA..........#. B......#.....x", door((12, 2)), room(13, 0, 1, 3)) as battle:
        assert go(battle, (9, 1))[0] == ""
        assert squares(battle, "B") == [(9, 1)] and unit(battle, "A").space.x == 5


@pytest.mark.parametrize("rules", NAMES)
def test_a_locked_door_is_broken_down(rules):
    with field(HALL, door((20, 1), locked=True), SHUT[1], rules=rules) as battle:
        assert carry_out(battle, PartyPlanner(battle).into_the_dark((22, 1)))[0] == ""
        assert not unit(battle, "door").up and unit(battle, "x").up


def test_a_dark_room_is_entered_by_a_gap_before_a_locked_door():
    diagram = "AB.....#... ..........x .#########. .#########. ..........."
    with field(diagram, door((7, 1), locked=True), room(8, 0, 3, 3)) as battle:
        carry_out(battle, PartyPlanner(battle).into_the_dark((10, 1)))
        assert unit(battle, "door").up and unit(battle, "x").up


@pytest.mark.parametrize("rules", NAMES)
def test_all_leave_by_an_exit_of_one_square(rules):
    with field(HALL, *SHUT, rules=rules, exits=(Exit(((12, 2),), "upper"),)) as battle:
        carry_out(battle, PartyPlanner(battle).to_exit((12, 2)))
        assert battle.outcome == Outcome("upper", "escaped") and len(battle.score.escaped) == 4


def test_waiting_ends_at_the_announcement_and_then_at_the_arrival():
    with field(CORRIDOR, arrives={"x": 7}) as battle:
        carry_out(battle, PartyOrder("wait"))
        assert (battle.round, battle.exploring) == (6, True)
        carry_out(battle, PartyOrder("wait"))
        assert (battle.round, battle.exploring) == (7, False)


def test_it_stops_as_the_last_round_begins():
    with field(CORRIDOR, arrives={"x": 9}, round_limit=4) as battle:
        assert carry_out(battle, PartyOrder("wait"))[0] == "This is the last round"
        assert (battle.round, battle.outcome) == (4, None)


@pytest.mark.parametrize("rules", NAMES)
def test_an_ally_is_made_active_with_a_whole_turn(rules):
    with field(HALL, *SHUT, rules=rules) as battle:
        battle.apply(EndTurn())
        carry_out(battle, PartyOrder("activate", actor=unit(battle, "A").id))
        assert battle.active.name == "A"


@pytest.mark.parametrize("rules", NAMES)
def test_every_order_on_cluttered_ground_is_legal_and_ends(rules):
    random, done = Random(rules), 0
    for _ in range(6):
        rows = ["".join(random.choices(".#~_o", (14, 4, 1, 1, 1), k=10)) for _ in range(5)]
        diagram = " ".join(f"{start}{row}#{end}" for start, row, end in zip("ABCDE", rows, "x....", strict=True))
        free = random.sample([(x + 1, y) for y in range(5) for x in range(10) if rows[y][x] == "."], 4)
        things = (
            door(free[0]),
            door(free[1], name="gate", locked=True),
            thing("crate", free[2]),
            thing("lever", free[3]),
        )
        with field(diagram, *things, room(12, 0, 1, 5), rules=rules) as battle:
            for target in *free, *[(random.randrange(11), random.randrange(5)) for _ in range(2)]:
                planner, there = (
                    PartyPlanner(battle),
                    [each for each in battle.props.values() if each.space.square == target],
                )
                try:
                    order = planner.to_thing(there[0]) if there else planner.to_square(target)
                except Illegal:
                    continue
                why, _ = carry_out(battle, order)
                done += not why
                assert not why, (diagram, target)
    assert done > 15


@pytest.mark.parametrize("rules", NAMES)
@pytest.mark.parametrize("order", ["ABCD", "DCBA"])
def test_everyone_has_a_turn_before_those_around_a_corner(rules, order):
    diagram = "AB.............. CD.............. ###############. ###############. ##########x....."
    with field(diagram, room(10, 4, 6), rules=rules, hp=HP, order=order) as battle:
        carry_out(battle, PartyPlanner(battle).into_the_dark((12, 4)))
        turns = [battle.active.name, *(battle.units[slot.unit].name for slot in battle.upcoming)]
        assert sorted(turns[:4]) == list("ABCD") and "x" in turns
        assert min(squares(battle))[0] > 8
