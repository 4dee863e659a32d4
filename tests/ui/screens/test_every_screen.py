import errno
import random
from functools import partial

import pytest

from game.ai.players import hard
from game.content.maps import load_map
from game.model.commands import Resign
from game.paths import MAPS
from game.simulation.review import Review
from game.ui.battle.lineup import Lineup
from game.ui.battle.match import Match
from game.ui.screens import browser
from game.ui.screens.menu import Menu
from game.ui.screens.navigation import play_on, start_battle, watch
from game.ui.screens.pause import PauseMenu
from game.ui.screens.random_battle import RandomBattleScreen
from game.ui.screens.random_battle.options import Options
from game.ui.screens.result import ResultScreen
from game.ui.screens.review import work
from tests.support.battle_window import match_from
from tests.support.custom_maps import LONG_NAMES, write_map, write_wordy_map
from tests.support.review_window import duel, finish_review


def clicking(*targets):
    return lambda window, _: [window.click(target) for target in targets]


def wordy_set_up(window, folder):
    window.drop(write_wordy_map(folder / "wordy.tmx"))


def wordy_pause(window, folder):
    match = Match.of(Lineup.hotseat(load_map(write_wordy_map(folder / "wordy.tmx"))), seed=1)
    start_battle(window.app, match)
    window.app.push(PauseMenu(window.app, match, start_battle))


def wordy_result(window, folder):
    match = Match.of(Lineup.hotseat(load_map(write_wordy_map(folder / "wordy.tmx"))), seed=1)
    for side in match.scenario.sides[1:]:
        match.apply(Resign(side))
    window.app.push(ResultScreen(window.app, match, start_battle, play_on))
    match.close()


def review(window, _):
    watch(window.app, duel())
    window.press("v")
    finish_review(window)


def hint(window, _):
    start_battle(window.app, match_from("A..x. .B..y"))
    window.run_until(lambda: window.screen.controller.decision)
    window.press("g")


def random_battle(window, _):
    window.app.push(screen := RandomBattleScreen(window.app, Options(1, hotseat=True)))
    while not screen.work.candidate:
        window.app.idle(0)


def problems(window, folder):
    window.drop(write_map(folder / "slips.tmx", [(f"goblin{n}", f"side {n % 2}", "") for n in range(10)]))


SCREENS = {
    "menu": clicking(),
    "runs": clicking("Campaign"),
    "battles": clicking("Solo"),
    "set-up": wordy_set_up,
    "random battle": random_battle,
    "warband": clicking("Hotseat", "warband of monsters"),
    "load warband": clicking("Solo", "warband of heroes", "Load"),
    "save warband": clicking("Solo", "warband of heroes", "Save"),
    "browser": clicking("Open map", "Bundled maps"),
    "problems": problems,
    "reference": clicking("Rules", "Bestiary"),
    "settings": clicking("Settings"),
    "pause": wordy_pause,
    "result": wordy_result,
    "review": review,
    "hint": hint,
}


@pytest.fixture(params=SCREENS)
def reach_screen(request, window, tmp_path, monkeypatch):
    monkeypatch.setattr(hard, "EFFORT", 1)
    monkeypatch.setattr(work, "Review", partial(Review, effort=400))

    def reach():
        window.app.running = True
        window.app.home()
        window.frame(60)
        SCREENS[request.param](window, tmp_path)
        window.point((0, 0))
        return window.screen

    return reach


def test_no_text_overlaps_and_no_widget_leaves_the_window(window, reach_screen):
    screen = reach_screen()
    for size in (1024, 640), (1920, 1080):
        window.resize(size)
        assert window.overlapping_text() == []
        assert not set(LONG_NAMES) & set(window.shortened_text())
        assert all(window.app.canvas.rect.contains(widget.rect) for widget in screen.form.widgets)


def test_random_clicks_keys_and_resizes_never_crash_or_get_stuck(window, reach_screen, tmp_path, monkeypatch, request):
    def entries_within_the_test(folder, entries=browser._entries):
        if folder != MAPS and not folder.is_relative_to(tmp_path):
            raise PermissionError(errno.EACCES, "Permission denied")
        return entries(folder)

    monkeypatch.setattr(browser, "_entries", entries_within_the_test)
    dice, screen = random.Random(request.node.name), reach_screen()
    for step in range(80):
        # Wandering off is fine, but most of the run belongs to this screen.
        if not window.app.running or (step % 10 == 0 and screen not in window.app.screens):
            screen = reach_screen()
        window.fumble(dice)
    window.app.running = True
    leave_by_keyboard(window)
    assert isinstance(window.screen, Menu)


def leave_by_keyboard(window):
    for _ in range(30):
        names = [widget.name for widget in window.screen.form.widgets] if hasattr(window.screen, "form") else []
        way_out = next((name for name in ("Main menu", "Discard") if name in names), None)
        if way_out:
            window.choose(way_out)
        elif not isinstance(window.screen, Menu):
            window.press("escape")
