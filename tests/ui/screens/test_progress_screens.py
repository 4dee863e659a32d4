"""What is recorded of a win, where that shows, and what a result leads on to."""

import os
import time

import pytest

from game.content.maps import load_map
from game.generator.storage import maps_folder
from game.model.commands import Begin, Resign
from game.model.events import Downed
from game.paths import MAPS
from game.saves import save_folder
from game.saves.progress import Progress, add_progress, progress_path, read_progress
from game.saves.reading import read_battle
from game.saves.run_folder import RUN_FILE, new_run_folder
from game.ui.battle.coach import LESSONS
from game.ui.battle.lineup import Lineup
from game.ui.battle.match import Match
from game.ui.battle.panels.bonus_goal import BonusGoalRows
from game.ui.battle.wins import why_not_counted
from game.ui.screens.battle_list import bundled_battle
from game.ui.screens.navigation import play_on, resume, start_battle
from game.ui.screens.random_battle import RandomBattleScreen
from game.ui.screens.result import ResultScreen
from tests.support.custom_maps import write_map


def ford(level="normal"):
    return Lineup.solo(bundled_battle(MAPS / "ford.tmx"), level)


def win(window, lineup=None):
    """Has the enemy resign the battle on screen, or a new one."""
    if lineup:
        start_battle(window.app, Match.of(lineup, seed=1))
    match = window.screen.match
    match.apply(Resign(match.scenario.sides[1]))
    window.run_until(lambda: isinstance(window.screen, ResultScreen))
    window.frame()


def test_a_win_is_recorded_and_leads_to_the_next_battle_against_the_same_level(window):
    win(window, ford("hard"))
    assert window.shows("Bonus goal met: Nobody goes down") and window.shows("First win against hard")
    window.press("return")
    assert window.screen.lineup.loaded.path.stem == "bridge"
    assert window.screen.lineup.controllers["monsters"] == "hard"
    assert window.shows("1 of 16 won, 1 bonus goal met") and "Hard" in window.texts
    assert window.shows("Gentle") and window.shows("Bonus goal: Push 2 enemies")


def test_a_saved_battle_keeps_its_goal_and_counts_unless_it_is_taken_over_or_gets_other_players(window):
    match = Match.of(ford(), seed=1)
    match.apply(Begin())
    match.close()
    save = read_battle(match.autosave.path)
    resume(window.app, save, {"heroes": "person", "monsters": "hard"})
    assert not window.screen.match.record.counts
    play_on(window.app, save.record, save.record.controllers)
    win(window)
    assert window.shows("Not recorded") and read_progress() == Progress()
    resume(window.app, save)
    window.frame()
    assert window.shows("Bonus: Nobody goes down") and "open" in window.texts
    win(window)
    assert read_progress().bonus_goals == {"ford": ("normal",)}


def test_only_a_bundled_battle_as_drawn_counts(tmp_path):
    assert not why_not_counted(ford()) and not why_not_counted(ford().with_side_count(3).with_side_count(2))
    assert "own rules" in why_not_counted(ford().with_warband("monsters", ["goblin"]))
    assert "only for Heroes" in why_not_counted(ford().with_controller("monsters", "person"))
    assert "bundled" in why_not_counted(Lineup.solo(load_map(write_map(tmp_path / "ford.tmx")), "easy"))


def test_the_setup_says_when_a_win_would_not_count_and_names_a_damaged_file(window):
    add_progress(Progress(wins={"ford": ("easy",)}))
    progress_path().write_text("{")
    window.click("Solo")
    assert "progress.json is damaged" in window.app.toasts.messages[0] and not window.shows("A win is recorded only")
    window.frame(60)
    window.click("Glance")
    assert window.shows("A win is recorded only") and not window.shows("Bonus goal")


def test_the_goals_panel_follows_the_events_shown_and_an_undo():
    rows, shown = BonusGoalRows(ford().scenario()), []
    assert rows.rows(shown)[0].value == "open"
    shown.append(Downed(0, None))
    assert rows.rows(shown)[0].value == "lost"
    assert rows.rows(shown[:-1])[0].value == "open"


def test_each_lesson_leads_to_the_next_and_the_last_to_a_first_battle(window):
    *earlier, last_but_one, last = LESSONS
    add_progress(Progress(lessons=tuple(earlier)))
    window.click("Learn to play")
    assert window.texts.count("Done") == len(earlier)
    window.press("return")
    assert window.screen.match.lesson == last_but_one
    win(window)
    window.click("Next lesson")
    assert window.screen.match.lesson == last
    win(window)
    assert window.shows("7 of 7 lessons done") and window.shows("Campaign")
    window.click("First battle")
    assert window.screen.lineup.controllers == {"heroes": "person", "monsters": "easy"}


def test_a_generated_battle_leads_to_another(window, tmp_path):
    maps_folder().mkdir(parents=True)
    win(window, Lineup.solo(load_map(write_map(maps_folder() / "duel.tmx")), "easy"))
    window.click("Another battle")
    assert isinstance(window.screen, RandomBattleScreen)


def test_the_fallen_do_not_pose_among_the_winners(window, monkeypatch):
    monkeypatch.setattr(Match, "events", [Downed(0, None)])
    win(window, ford())
    drawn = []
    monkeypatch.setattr(type(window.app.canvas), "figure", lambda _, name, rect: drawn.append(name))
    window.screen.draw(window.app.canvas)
    assert drawn == ["rogue", "cleric", "ranger", "wizard"]


@pytest.mark.parametrize("what", ["run", "battle"])
def test_continue_says_when_it_passes_over_something_newer_that_is_damaged(window, what):
    match = Match.of(ford(), seed=1)
    match.apply(Begin())
    match.close()
    damaged = new_run_folder() / RUN_FILE if what == "run" else save_folder.new_autosave_path()
    damaged.parent.mkdir(parents=True, exist_ok=True)
    damaged.write_bytes(match.autosave.path.read_bytes()[:-20])
    for hours, warned in (-1, False), (1, True):
        os.utime(damaged, (0, time.time() + 3600 * hours))
        window.app.home()
        window.frame()
        assert window.shows("Continue") and window.shows(f"Your latest {what} cannot be opened") == warned
