"""The pictures of the README and the manual."""

import math
from pathlib import Path

import pygame
from msgspec.structs import replace

from game.ai.levels import DEFAULT_LEVEL
from game.campaign import computer, play
from game.campaign.adventure import CAMPAIGN, load_adventure
from game.campaign.simulation import fight
from game.campaign.storage import StoredRun
from game.content.maps import load_map
from game.ui.battle.lineup import Lineup
from game.ui.screens.campaign.run_screen import RunScreen
from game.ui.screens.menu import Menu
from game.ui.screens.navigation import watch
from tests.support.battle_window import BattleWindow
from tests.support.review_window import finish_review
from tests.support.window import Window
from tools.tour import moments

SIZE = (1440, 900)
_RUN_SEED, _BATTLES_BEFORE_ROADS = 3, 4
_UI_SCALE = 0.8
_LOG_LINES, _RIBBON_SECONDS = 1, 5
_FEWER_SHADES = bytes(shade & ~0b11 for shade in range(256))  # unseen, and a third off each file
_BATTLES = {
    "battle": ("ford", moments.enemies, moments.flanking_attack),
    "danger": ("ford", moments.walks, moments.risky_walk),
    "timeline": ("arena", moments.enemies, moments.attack),
}


def take_pictures(folder: Path) -> None:
    for name, (battle, squares, merit) in _BATTLES.items():
        lineup = Lineup.solo(load_map(battle), DEFAULT_LEVEL)
        ranked = moments.best_moments(lineup, squares, merit)
        if not any(_take_battle(lineup, moment, folder / f"{name}.png") for moment in ranked):
            raise SystemExit(f"No moment suits {name}.png and leaves room for the log. Try more seeds.")
    with Window(Menu, SIZE) as window:
        window.click("Solo")
        window.run_until(lambda: window.screen.wake_in() is None)
        window.point((0, 0))
        _keep(window, folder / "setup.png")
    take_review(folder)
    take_roads(folder)


def take_roads(folder: Path) -> None:
    adventure = load_adventure(CAMPAIGN)
    run = play.new_run(adventure, _RUN_SEED)
    while len(run.story) < _BATTLES_BEFORE_ROADS or play.phase(adventure, run) != "roads":
        run = fight(adventure, run) if run.road else computer.choose(adventure, run)
    with Window(Menu, SIZE) as window:
        window.app.home(RunScreen(window.app, StoredRun(adventure, run)))
        window.point((0, 0))
        window.app.idle(math.inf)
        window.frame()
        _keep(window, folder / "roads.png")


def take_review(folder: Path) -> None:
    with Window(Menu, SIZE) as window:
        watch(window.app, moments.misplayed(Lineup.solo(load_map("ford"), DEFAULT_LEVEL), 1))
        window.press("v")
        finish_review(window)
        _keep(window, folder / "review.png")


def _take_battle(lineup: Lineup, moment: moments.Moment, path: Path) -> bool:
    """Unless a long forecast or card crowds out the log."""
    with BattleWindow(moments.match_at(moment.record, lineup.loaded), SIZE) as window:
        window.app.change_settings(replace(window.app.settings, ui_scale=_UI_SCALE))
        view = window.battle_screen.view
        view.camera.zoom_by(1)
        view.camera.center_on(moment.square)
        window.frame(_RIBBON_SECONDS)
        window.settle()
        window.point_at(moment.square)
        window.wait_for_estimate()
        if shows_log := all(window.shows(line.text) for line in view.log.lines[-_LOG_LINES:]):
            _keep(window, path)
    return shows_log


def _keep(window: Window, path: Path) -> None:
    screen = window.app.canvas.surface
    pixels = pygame.image.tobytes(screen, "RGB").translate(_FEWER_SHADES)
    pygame.image.save(pygame.image.frombytes(pixels, screen.size, "RGB"), path)
    print(f"{path}: {path.stat().st_size // 1000} kB")
