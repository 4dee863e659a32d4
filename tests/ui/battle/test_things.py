"""Pointing at and clicking doors, props, traps and exits in a fight."""

from random import Random

import pytest

from game.content.catalog import load_catalog
from game.model.commands import Interact, Leave, Use, Walk
from game.model.effects import ChangeDoor
from game.model.things import Exit, Objective
from game.model.triggers import Trigger
from game.rules.registry import NAMES
from game.ui.battle.view.markup import ThingGhost, ThingOutline
from tests.support.battle_window import BattleWindow, match_of
from tests.support.things import door, event, field, room, thing

ROOM = "A.......#.. ........... B......x#.y"
PULLED = event(Trigger("use", "any", names=("lever",)), ChangeDoor("gate", "open"), hidden=False)


def fight(*things, diagram=ROOM, rules="d20", speed=0, **more):
    bundled = load_catalog(rules).things.values()
    return BattleWindow(match_of(field(diagram, *things, rules=rules, more_kinds=bundled, **more)), speed=speed)


def barrel(square, name="Barrel"):
    return thing("prop/barrel", square, name=name)


@pytest.mark.parametrize(("rules", "cost"), [("d20", "minor"), ("glance", "attack"), ("percentile", "attack")])
def test_a_click_walks_to_a_door_and_opens_it(rules, cost):
    with fight(door((3, 0)), rules=rules) as window:
        window.point_at("door")
        assert window.shows(f"Open: {cost} action") and window.shows("Walk first") and window.shows("Left after that")
        window.click_on("door")
        assert [type(each) for each in window.commands()] == [Walk, Interact] and window.battle.board.at(
            (3, 0)
        ) == "open"


@pytest.mark.parametrize("hidden", [False, True])
def test_a_locked_door_says_in_which_round_it_opens_unless_that_is_hidden(hidden):
    rises = event(Trigger("round_start", "any", round=5), ChangeDoor("gate", "open"), hidden=hidden)
    with fight(door((3, 0), name="gate", locked=True), rises) as window:
        window.point_at("gate")
        assert window.shows("gate opens") == window.shows("As round 5 starts") == (not hidden)


def test_a_door_on_an_edge_is_pointed_at_by_its_edge_and_its_squares_are_still_walked_to():
    with fight(door((2, 1), (3, 1), on_edge=True)) as window:
        window.click_on((2, 1))
        assert [type(each) for each in window.commands()] == [Walk]
        window.click(window.edge_pixel((2, 1), (3, 1)))
        window.settle()
        assert window.commands()[1:] == [Interact(window.unit("door").id)]
        button = window.find("Shut door")
        window.button(button)
        window.button(button)
        assert window.battle.board.edges


def test_a_door_never_takes_a_click_or_a_tab_from_an_enemy():
    with fight(door((1, 0), (2, 0), on_edge=True, open=True), barrel((0, 1)), diagram="Ax...y ......") as window:
        assert window.decision.stops() == [(1, 0), (5, 0), (0, 0), (0, 1)]
        window.click(window.edge_pixel((1, 0), (2, 0)))
        window.settle()
        assert window.commands()[0].targets == (window.unit("x").id,)


@pytest.mark.parametrize("on_edge", [False, True])
def test_a_locked_door_says_so_and_is_attacked(on_edge):
    gate = door((2, 0), (3, 0), on_edge=True, locked=True) if on_edge else door((3, 0), locked=True)
    with fight(gate, diagram="A.....x") as window:
        window.key("tab", "tab", "tab")
        assert window.shows("door is locked, but it can be broken down") and window.shows("Breaks it")
        window.key("return")
        assert window.commands()[-1].targets == (window.unit("door").id,)


def test_a_lever_tells_and_marks_what_it_opens():
    with fight(thing("lever", (2, 0)), door((8, 1), name="gate", locked=True), PULLED) as window:
        gate, lever = window.unit("gate").id, window.unit("lever").id
        window.point_at("lever")
        assert window.shows("Pull: minor action") and window.shows("When used: opens the gate.")
        assert ThingOutline(gate, "linked") in window.hover.markup.outlines
        window.point_at("gate")
        assert window.shows("It is worked by lever") and ThingOutline(lever, "linked") in window.hover.markup.outlines
        window.click_on("lever")
        assert window.battle.board.at((8, 1)) == "open"


@pytest.mark.parametrize("once", [True, False])
def test_a_lever_whose_event_is_spent_or_whose_door_is_open_has_no_known_effect(once):
    pulled = event(Trigger("use", "any", names=("lever",)), ChangeDoor("gate", "open"), hidden=False, once=once)
    with fight(thing("lever", (1, 0)), door((8, 1), name="gate", locked=True), pulled) as window:
        window.point_at("lever")
        assert not window.shows("no known effect")
        window.click_on("lever")
        window.point_at("lever")
        assert window.shows("It has no known effect.") and not window.shows("Opens the gate.")


def test_a_shot_at_a_barrel_shows_the_chain_and_whom_it_catches():
    things = barrel((5, 1)), barrel((6, 1), "Keg")
    with fight(*things, diagram="A........ ......... ....B..x.", kinds={"A": "ranger"}) as window:
        window.point_at("Barrel")
        plan = window.hover.plan
        chance = f"goes off {plan.action.odds[0].down:.0%}"
        assert window.texts.count(chance) == 2 and window.shows("THEN KEG")
        assert window.shows("The blast catches your own: B")
        caught = {window.battle.units[unit].name for blast in window.hover.markup.blasts for unit in blast.caught}
        assert caught == {"B", "Keg", "x"}
        window.click_on("Barrel")
        assert isinstance(window.commands()[0], Use)


def test_a_barrel_is_shoved_by_one_key_and_by_default_where_an_attack_would_catch_the_attacker():
    with fight(barrel((4, 0)), kinds={"A": "ranger"}) as window:
        window.point_at("Barrel")
        assert window.shows("To shove it instead, press O")
        window.key("o")
        assert [ghost.square for ghost in window.hover.markup.thing_ghosts] == [(5, 0)]
        window.key("o")
        assert window.unit("Barrel").space.square == (5, 0)
    with fight(barrel((1, 0)), diagram="A...#x", kinds={"A": "fighter"}) as window:
        window.point_at("Barrel")
        assert window.hover.markup.thing_ghosts == [ThingGhost(window.unit("Barrel").id, square=(2, 0))]


def test_a_path_over_a_known_trap_shows_its_attack():
    with fight(thing("trap/darts", (2, 0), name="Darts"), diagram="A......x") as window:
        window.point_at((3, 0))
        assert window.shows("springs DARTS") and any(
            tag.icon == "trap" and "%" in tag.words for tag in window.hover.markup.tags
        )


def test_leaving_has_a_key_a_reminder_and_a_row_among_the_goals():
    with fight(exits=(Exit(((2, 0),), "upper", ("A", "B")),)) as window:
        assert window.shows("A must reach the exit")
        window.point_at((2, 0))
        assert window.shows("It can leave the battle from there")
        window.click_on((2, 0))
        window.press("e")
        assert window.shows("A is on the exit, and can still leave.")
        window.key("escape", "x", "x")
        assert window.commands()[-1] == Leave() and window.shows("has left A")


def test_the_danger_list_names_announced_arrivals():
    with fight(arrives={"y": 2}) as window:
        window.point_at("A")
        assert window.shows("Arriving next round: Goblin")


def everything(rules):
    things = (
        *(
            thing(f"prop/{kind}", (x, 0), name=kind)
            for x, kind in enumerate(("lever", "crate", "barrel", "brazier"), 2)
        ),
        thing("trap/darts", (3, 2)),
        thing("trap/pit", (5, 1), hidden=True),
        door((6, 2), (7, 2), name="gate", on_edge=True, locked=True),
        door((6, 1), (7, 1), on_edge=True),
        room(7, 0, 3, 3),
        PULLED,
    )
    more = {"exits": (Exit(((0, 1),), "upper"),), "objectives": (Objective(((8, 1),), 3, "upper"),)}
    more |= {"edges": [((6, 0), (7, 0))], "arrives": {"y": 4}}
    return fight(*things, diagram="A.......x. .........y B...^.....", rules=rules, speed=1, **more)


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(NAMES)))
def test_no_run_of_clicks_and_keys_among_every_kind_of_thing_crashes_or_sticks(seed, rules):
    random, fumbles = Random(seed), 0
    while fumbles < 60:
        with everything(rules) as window:
            while fumbles < 60 and window.app.running and window.battle_screen in window.app.screens:
                fumble(window, random)
                fumbles += 1
            window.assert_not_stuck()


def fumble(window, random):
    """Mostly on the board, since a click anywhere in the window seldom finds a thing."""
    x, y = random.randrange(10), random.randrange(3)
    if window.screen is not window.battle_screen or random.random() < 0.3:
        window.fumble(random)
    elif random.random() < 0.3:
        window.press(random.choice(["o", "o", "x", "p", "e", "1", "2", "tab", "return", "u"]))
    else:
        window.click(window.edge_pixel((6, y), (7, y)) if x == 6 else window.pixel((x, y)))
        window.settle()


def test_a_push_shows_the_trap_that_it_can_end_on():
    with fight(thing("trap/darts", (2, 0), name="Darts"), diagram="Ax...y", dice=[19]) as window:
        window.action("Bull Rush")
        window.point_at("x")
        assert window.shows("A hit can force x onto Darts")
        window.click_on("x")
        window.point_at((2, 0))
        assert window.shows("springs DARTS")


@pytest.mark.parametrize("hidden", [False, True])
def test_a_door_tells_whose_fall_opens_it_unless_that_is_hidden(hidden):
    key = event(Trigger("down", "any", names=("x",)), ChangeDoor("gate", "open"), hidden=hidden)
    with fight(door((8, 1), name="gate", locked=True), key) as window:
        window.point_at("gate")
        assert bool(window.shows("When x goes down: opens the gate.")) != hidden


def test_a_trap_that_is_found_on_the_way_drops_the_rest_of_the_click():
    with fight(door((3, 0)), thing("spikes", (2, 0), (2, 1), hidden=True)) as window:
        window.click_on("door")
        assert [type(each) for each in window.commands()] == [Walk]
