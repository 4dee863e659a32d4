import math

import pytest

from game.content.maps import load_map
from game.generator import tuning
from game.saves.reading import read_battle
from game.saves.save_folder import save_files
from game.ui.battle.screen import BattleScreen
from game.ui.screens.navigation import art_of, parsed_map_at
from game.ui.screens.random_battle import RandomBattleScreen
from game.ui.screens.random_battle.options import Options


@pytest.fixture(autouse=True)
def short_tuning(monkeypatch):
    monkeypatch.setattr(tuning, "_MOST_EFFORT", 1)
    monkeypatch.setattr(tuning, "_BATCH", 1)


def finish(window):
    while window.screen.has_idle_work():
        window.app.idle(math.inf)
    window.frame()


def opened(window, **options):
    window.app.push(RandomBattleScreen(window.app, Options(7, rules="percentile", **options)))
    finish(window)
    return window.screen


def test_a_solo_battle_is_the_one_shown_and_its_save_finds_the_art(window):
    window.click("Random battle")
    assert window.shows("Making the ground")
    for name in "rules", "opponent":
        window.click(name)
    window.tab_to("seed")
    window.type("4x2")
    finish(window)
    battle = window.screen.work.candidate
    assert (battle.draft.request.seed, battle.scenario.rules) == (42, "glance")
    assert window.shows(battle.loaded.name) and window.shows("from 1 battle")
    assert not window.overlapping_text() and not window.shortened_text()
    window.click("Fight")
    match = window.screen.match
    assert isinstance(window.screen, BattleScreen) and match.scenario is battle.scenario
    assert match.controllers == {"heroes": "person", "monsters": "hard"}
    window.run_until(lambda: window.shows("Begin"))
    window.press("e")
    window.run_until(lambda: match.history)
    window.app.home()
    record = read_battle(save_files()[0]).record
    parsed = parsed_map_at(record.map_path)
    assert art_of(record, parsed) is parsed.art
    window.frame()
    window.click("Random battle")
    assert (window.screen.options.rules, window.screen.options.opponent) == ("glance", "hard")


def test_the_opponent_keeps_the_battle_and_another_one_replaces_it(window):
    screen = opened(window)
    first = screen.work.candidate
    window.click("opponent")
    assert screen.work.candidate is first
    window.press("n")
    assert screen.work.candidate is None and window.shows(str(screen.options.seed)) and screen.options.seed != 7


def test_hotseat_is_even_and_fields_the_players_own_warband(window):
    screen = opened(window, objective="escape")
    window.click("Hotseat")
    finish(window)
    assert screen.options.objective == "" and screen.work.candidate.draft.request.even and window.shows("50%")
    window.click("warband of heroes")
    for button in "Clear", "Add", "Add", "Take the field":
        window.click(button)
    finish(window)
    window.click("warband of heroes")
    window.click("Take the field")
    finish(window)
    window.click("Fight")
    match = window.screen.match
    assert sum(unit.side == "heroes" for unit in match.scenario.units) == 2 and len(match.people) == 2


def test_a_kept_battle_is_a_project_and_overwrites_nothing(window, tmp_path):
    battle = opened(window).work.candidate
    for expected in "Kept in ~/mine", "already exists":
        window.click("Keep it")
        window.type("~/mine")
        window.press("return")
        finish(window)
        assert window.shows(expected)
    assert load_map(tmp_path / "mine" / "battle.tmx").playable().units == battle.scenario.units


def test_a_warband_that_has_no_room_says_so_and_can_be_removed(window):
    screen = opened(window, warbands={"heroes": ("wombat_mage",) * 500})
    assert window.shows("There is no room for Wombat Mage")
    window.click("Remove the warbands")
    finish(window)
    assert len(screen.work.candidate.party) == 4
