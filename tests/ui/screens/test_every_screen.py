import errno
import math
import random
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pytest

from game.ai.players import hard
from game.content.maps import load_map
from game.model.commands import Resign
from game.paths import MAPS
from game.simulation.review import Review
from game.ui.battle.lineup import Lineup
from game.ui.battle.match import Match
from game.ui.screens import browser
from game.ui.screens.battle_list import bundled_battle
from game.ui.screens.menu import Menu
from game.ui.screens.navigation import open_lesson, play_on, start_battle, watch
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


def random_battle(window, _):
    window.app.push(screen := RandomBattleScreen(window.app, Options(1, hotseat=True)))
    while not screen.work.candidate:
        window.app.idle(0)


def problems(window, folder):
    window.drop(write_map(folder / "slips.tmx", [(f"goblin{n}", f"side {n % 2}", "") for n in range(10)]))


def in_a_turn(*keys):
    def reach(window, _):
        start_battle(window.app, match_from("A..x. .B..y"))
        window.run_until(lambda: window.screen.controller.decision)
        window.press(*keys)

    return reach


def lesson_with_threats(window, _):
    open_lesson(window.app, "lesson_marks")
    window.run_until(lambda: window.screen.controller.decision)
    window.press("d")
    while window.screen.threats.working:
        window.app.idle(math.inf)


def won_battle(window, _):
    start_battle(window.app, match := Match.of(Lineup.solo(bundled_battle(MAPS / "bridge.tmx"), "easy"), seed=1))
    match.apply(Resign("monsters"))
    window.run_until(lambda: isinstance(window.screen, ResultScreen))


class Route(NamedTuple):
    """How to reach a screen, the name of its class, and how many random things to do there."""

    reach: Callable
    screen: str
    steps: int = 80
    overlay_is_on: Callable = lambda screen: True


SCREENS = {
    "menu": Route(clicking(), "Menu"),
    "runs": Route(clicking("Campaign"), "RunsScreen"),
    "battles": Route(clicking("Solo"), "BattlePicker"),
    "lessons": Route(clicking("Learn to play"), "LessonsScreen", 20),
    "set-up": Route(wordy_set_up, "SetupScreen"),
    "random battle": Route(random_battle, "RandomBattleScreen"),
    "warband": Route(clicking("Hotseat", "warband of monsters"), "WarbandBuilder"),
    "load warband": Route(clicking("Solo", "warband of heroes", "Load"), "LoadWarband"),
    "save warband": Route(clicking("Solo", "warband of heroes", "Save"), "SaveWarband"),
    "browser": Route(clicking("Open map", "Bundled maps"), "MapBrowser"),
    "problems": Route(problems, "ProblemsDialog"),
    "reference": Route(clicking("Rules", "Bestiary"), "ReferenceScreen"),
    "settings": Route(clicking("Settings"), "SettingsDialog"),
    "pause": Route(wordy_pause, "PauseMenu"),
    "result": Route(wordy_result, "ResultScreen"),
    "won battle": Route(won_battle, "ResultScreen", 10),
    "review": Route(review, "ReviewScreen"),
    "hint": Route(in_a_turn("g"), "BattleScreen"),
    "more": Route(in_a_turn("m"), "ActionsDialog", 20),
    "explanations": Route(in_a_turn("tab", "q"), "ExplainDialog", 20),
    "coach and threats": Route(
        lesson_with_threats, "BattleScreen", 30, lambda screen: screen.controller.coach and screen.threats.on
    ),
}


@pytest.fixture(params=SCREENS)
def route(request):
    return SCREENS[request.param]


@pytest.fixture
def reach_screen(route, window, tmp_path, monkeypatch):
    monkeypatch.setattr(hard, "EFFORT", 1)
    monkeypatch.setattr(work, "Review", partial(Review, effort=400))

    def reach():
        window.app.running = True
        window.app.home()
        window.frame(60)
        route.reach(window, tmp_path)
        window.point((0, 0))
        assert type(window.screen).__name__ == route.screen and route.overlay_is_on(window.screen)
        return window.screen

    return reach


def test_no_text_overlaps_and_no_widget_leaves_the_window(window, reach_screen):
    screen = reach_screen()
    for size in (1024, 640), (1920, 1080):
        window.resize(size)
        assert window.overlapping_text() == []
        assert not set(LONG_NAMES) & set(window.shortened_text())
        assert all(window.app.canvas.rect.contains(widget.rect) for widget in screen.form.widgets)


def test_random_clicks_keys_and_resizes_never_crash_or_get_stuck(
    window, route, reach_screen, tmp_path, monkeypatch, request
):
    def entries_within_the_test(folder, entries=browser._entries):
        if folder != MAPS and not folder.is_relative_to(tmp_path):
            raise PermissionError(errno.EACCES, "Permission denied")
        return entries(folder)

    monkeypatch.setattr(browser, "_entries", entries_within_the_test)
    dice, screen = random.Random(request.node.name), reach_screen()
    steps_there = 0
    for step in range(route.steps):
        # Wandering off is fine, but most of the run belongs to this screen.
        gone = screen not in window.app.screens or not route.overlay_is_on(screen)
        if not window.app.running or (step % 10 == 0 and gone) or (step % 20 == 0 and window.screen is not screen):
            screen = reach_screen()
        steps_there += bool(window.screen is screen and route.overlay_is_on(screen))
        window.fumble(dice)
    assert steps_there >= route.steps // 8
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
