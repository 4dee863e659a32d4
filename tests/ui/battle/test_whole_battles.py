"""Battles from the first click to the result screen."""

from itertools import pairwise
from random import Random

import pytest

from game.content.maps import load_map
from game.model.commands import Deploy, Resign
from game.model.events import Attacked
from game.rules.registry import NAMES
from game.saves.narration import narrate
from game.ui.battle.lineup import Lineup
from game.ui.battle.match import Match
from tests.support import tiled_maps
from tests.support.battle_window import BattleWindow, by_keys, by_mouse, match_from
from tests.support.diagrams import only

SKIRMISH = """
    A.........
    ....#....x
    B...o....y
"""
FRAIL = dict.fromkeys("ABxy", 3)


@pytest.mark.parametrize("rules", NAMES)
def test_a_solo_battle_can_be_fought_by_mouse_alone(rules):
    with BattleWindow(match_from(SKIRMISH, rules, lower="easy", hp=FRAIL), ends_turns=True) as window:
        window.play_out(by_mouse)
        setups = window.match.scenario.units
        assert any(setups[prepared.unit].side == "upper" for prepared in only(Attacked, window.match.events))


@pytest.mark.parametrize("rules", NAMES)
def test_a_hotseat_battle_can_be_fought_by_keyboard_alone(rules):
    with BattleWindow(match_from(SKIRMISH, rules, hp=FRAIL), ends_turns=True) as window:
        window.play_out(by_keys)
        assert max(window.app.mouse) < 0
        assert {played.side for played in window.match.history} == {"upper", "lower"}


def test_a_battle_plays_out_with_its_animation_running():
    match = match_from(SKIRMISH, lower="normal", hp=FRAIL, kinds={"A": "wizard", "B": "ranger"})
    with BattleWindow(match, speed=1) as window:
        window.play_out(by_mouse)
        shown = [line.text for line in window.battle_screen.view.log.lines]
        told = [line.text for line in narrate(match.scenario, match.record.now.roster, match.events)]
        dies_next = [text.replace("goes down", "dies") == after != text for text, after in pairwise([*told, ""])]
        assert shown == [text for text, left_out in zip(told, dies_next, strict=True) if not left_out]


def test_a_battle_with_nobody_in_it_plays_by_itself():
    with BattleWindow(match_from(SKIRMISH, upper="easy", lower="easy", hp=FRAIL)) as window:
        assert window.over


def test_a_resignation_from_the_pause_menu_ends_the_battle():
    with BattleWindow(match_from(SKIRMISH)) as window:
        window.press("escape")
        window.click("Resign")
        window.click("Resign")
        window.run_until(lambda: window.over)
        assert window.commands() == [Resign("upper")]


def test_an_isometric_map_is_deployed_on_and_fought_by_its_own_squares(tmp_path):
    things = tiled_maps.objects(
        tiled_maps.unit("fighter", "heroes", 0, 0, "A"),
        tiled_maps.unit("goblin_runt", "monsters", 6, 4, "x"),
        tiled_maps.zone("heroes", 0, 0, 2, 3),
    )
    path = tiled_maps.write_map(tmp_path, things, size=(8, 6), orientation="isometric")
    with BattleWindow(Match.of(Lineup.solo(load_map(path), "easy"), 1)) as window:
        assert window.battle_screen.view.camera.projection.isometric
        window.click_on("A")
        window.click_on((1, 2))
        assert window.commands() == [Deploy(0, (1, 2))]
        window.play_out(by_mouse)


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(NAMES)))
def test_no_run_of_clicks_keys_and_resizes_crashes_or_sticks(seed, rules):
    kinds = {"A": "wizard", "B": "fighter", "x": "goblin_hexer"} if rules == "d20" else {}
    random, fumbles = Random(seed), 0
    while fumbles < 120:
        with BattleWindow(
            match_from("..A.^._ .B.x..o ..y.~.#", rules, kinds=kinds), speed=1, ends_turns=True
        ) as window:
            while fumbles < 120 and window.app.running and window.battle_screen in window.app.screens:
                window.fumble(random)
                fumbles += 1
            window.assert_not_stuck()
