"""Between fights, one click moves the whole party."""

import math

import pytest

from game.content.catalog import load_catalog
from game.model.events import Outcome
from game.model.statuses import StatusEffect
from game.model.things import Exit
from game.rules.registry import NAMES
from game.saves.reading import read_battle
from game.ui.battle.exploring import Exploring
from game.ui.battle.panels.info import Pair
from game.ui.battle.thing_rows import trap_odds
from tests.support.battle_window import BattleWindow, match_of
from tests.support.things import door, field, room, thing

HALL = "AB..........#... C..............x ............#..."
SHUT = door((12, 1)), room(13, 0, 3, 3)


def exploring(*things, diagram=HALL, lower="easy", **more):
    return BattleWindow(match_of(field(diagram, *things, **more), lower=lower))


def columns(window):
    return [window.unit(name).space.x for name in "ABC"]


@pytest.mark.parametrize("rules", NAMES)
def test_pointing_shows_the_paths_a_click_walks_them_and_one_undo_takes_it_back(rules):
    with exploring(*SHUT, rules=rules) as window:
        before = window.battle.snapshot()
        assert window.shows("Exploring") and not window.shows("End turn")
        window.point_at((10, 1))
        ends = {unit: path[-1] for unit, path in window.hover.markup.party_paths}
        window.click_on((10, 1))
        assert len(ends) == 3 and ends == {unit: window.battle.units[unit].space.square for unit in ends}
        window.key("u")
        assert window.battle.snapshot() == before and not window.commands() and not window.match.may_undo


def test_a_click_is_saved_once(monkeypatch):
    with exploring(*SHUT) as window:
        keep, kept = window.match.autosave.keep, []
        monkeypatch.setattr(window.match.autosave, "keep", lambda record: (kept.append(record), keep(record)))
        window.click_on((10, 1))
        assert len(kept) == 1 and len(window.commands()) > 6
        assert read_battle(window.match.autosave.path).record.now == window.battle.snapshot()


def test_a_click_that_rolled_a_die_cannot_be_undone_even_in_part():
    dazed = StatusEffect("Dazed", "save_ends", ("dazed",))
    with exploring(*SHUT, conditions={"A": [dazed]}, dice=[20]) as window:
        window.click_on((10, 1))
        assert window.battle.may_undo and not window.match.may_undo


@pytest.mark.parametrize("place", [(12, 1), (14, 0)])
def test_a_click_on_a_door_or_the_dark_behind_it_starts_the_fight(place):
    with exploring(*SHUT) as window:
        window.point_at(place)
        assert window.shows("Open door") and window.shows("What lies beyond it is unknown")
        window.click_on(place)
        assert min(columns(window)) >= 10 and window.unit("x").up
        assert not isinstance(window.decision, Exploring) and window.shows("End turn") and not window.match.may_undo


def test_the_keyboard_opens_a_door_on_an_edge():
    with exploring(door((12, 1), (13, 1), on_edge=True), SHUT[1]) as window:
        window.key("tab", "return")
        assert window.unit("x").up


def test_an_ally_is_picked_and_heals():
    with exploring(*SHUT, kinds={"C": "fighter"}, hp={"C": 5}) as window:
        window.click_on("C")
        window.button("Second Wind")
        assert window.unit("C").hp > 5 and window.decision.leads_party


def test_one_creature_can_act_alone_until_its_turn_ends():
    with exploring(*SHUT) as window:
        window.key("p")
        window.click_on((4, 0))
        window.click_on((7, 0))
        assert columns(window) == [7, 1, 0]
        window.key("e")
        assert window.battle.active.name == "B" and window.decision.leads_party


def test_a_click_on_an_exit_takes_everyone_out():
    with exploring(*SHUT, exits=(Exit(((8, 2),), "upper"),)) as window:
        assert window.shows("0 of 3 out")
        window.click_on((8, 2))
        assert window.over and window.match.record.now.score.outcome == Outcome("upper", "escaped")
        assert window.shows("Upper got away")


def test_one_button_waits_for_an_arrival_and_nothing_tells_of_it_before_it_is_announced():
    with exploring(arrives={"x": 6}) as window:
        assert not window.shows("Goblin ×") and not window.shows("more coming")
        window.button("Wait")
        assert window.battle.round == 5 and window.shows("1 more coming")
        window.point_at((15, 1))
        assert window.shows("It arrives as round 6 starts") and window.shows("Takes until")
        window.button("Wait")
        assert window.battle.round == 6 and not isinstance(window.decision, Exploring)


def test_a_way_over_a_trap_is_told_first_and_stops_the_party():
    with exploring(*SHUT, thing("spikes", (5, 0), (5, 1), (5, 2))) as window:
        window.point_at((10, 1))
        assert window.shows("The only way is over spikes")
        window.click_on((10, 1))
        assert window.shows("The party stops. A is hurt.") and columns(window)[1:] == [1, 0]


def test_two_battles_that_differ_only_in_what_is_hidden_look_the_same():
    other = "AB..........#y#. C............... ............#.zx"
    secrets = thing("spikes", (6, 1), hidden=True), thing("barrel", (14, 1))
    exits = (Exit(((15, 0),), "upper"),)
    seen = []
    for diagram, things, more in (HALL, (), {}), (other, secrets, {"exits": exits}):
        with exploring(*SHUT, *things, diagram=diagram, **more) as window:
            seen.append([])
            for square in (6, 1), (9, 1), (12, 1), (13, 0), (14, 0), (14, 1), (15, 0):
                window.point_at(square)
                seen[-1].append((window.texts, window.hover.markup.party_paths, window.decision.stops()))
    assert seen[0] == seen[1]


def test_a_long_order_is_spread_over_frames_and_shown_whole():
    with exploring(*SHUT) as window:
        window.point_at((10, 1))
        window.app.task_seconds = 0
        window.click(window.pixel((10, 1)))
        window.run_until(window.commands)
        assert window.battle_screen.controller.worker.job == "command"
        assert [unit.square[0] for unit in window.battle_screen.view.display.creatures.values()] == [0, 1, 0]
        window.app.task_seconds = math.inf
        window.settle()
        assert min(columns(window)) >= 9


def test_a_way_over_a_trap_gives_the_odds_on_each_member_who_crosses_it():
    darts = thing("trap/darts", (5, 0), (5, 1), (5, 2), name="Darts")
    with exploring(*SHUT, darts, more_kinds=load_catalog("d20").things.values()) as window:
        window.point_at((10, 1))
        battle, trap = window.battle, window.unit("Darts")
        pairs = {row.name: row.value for row in window.hover.forecast if isinstance(row, Pair)}
        assert pairs == {name: trap_odds(battle, trap, window.unit(name)) for name in "ABC"} and "%" in pairs["A"]
