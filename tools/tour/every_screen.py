"""Every screen at three sizes, with the longest and least usual names that it must hold."""

import itertools
import math
import os
import shutil
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from xml.etree import ElementTree

from game.content.maps import load_map
from game.model.commands import Resign
from game.model.prompts import Reacting
from game.paths import MAPS
from game.saves import save_folder
from game.saves.crashes import log_crash
from game.saves.progress import progress_path
from game.saves.record import Record
from game.saves.run_folder import RUN_FILE, new_run_folder
from game.saves.warbands import Warband, save_warband
from game.saves.writing import write_battle
from game.ui.battle.coach import LESSONS
from game.ui.battle.lineup import Lineup
from game.ui.battle.match import Match
from game.ui.battle.screen import BattleScreen
from game.ui.main import CrashScreen
from game.ui.screens.menu import Menu
from game.ui.screens.navigation import open_lesson, start_battle
from game.ui.screens.random_battle import RandomBattleScreen
from game.ui.screens.random_battle.options import Options
from tests.support.custom_maps import LONG_NAMES, write_map, write_wordy_map
from tests.support.review_window import finish_review
from tests.support.window import Window
from tools.tour import moments
from tools.tour.campaign import CampaignTour

SIZES = ((1024, 640), (1920, 1080), (3840, 2160))
_PATIENCE = 20
_TIPS = {"term": "Minor", "chance": "Hit"}
"""The words to point at for each tip in a battle."""
_WITH_TIPS = {*_TIPS, "review-graph"}
"""The pictures with a tip, which is meant to cover other text."""


def _renamed(battle: str, folder: Path) -> Lineup:
    """A bundled battle in which the map, every side and every creature has one of the names."""
    document, names = ElementTree.parse(MAPS / f"{battle}.tmx"), itertools.cycle(LONG_NAMES)
    sides = dict(zip(load_map(battle).sides, LONG_NAMES, strict=False))
    for tileset in document.iter("tileset"):
        tileset.set("source", str(MAPS / tileset.attrib["source"]))
    goal = document.find("properties/property[@name='bonus_goal']")
    for unit in document.iterfind(".//object/properties/property[@name='kind']/../.."):
        unit.set("name", next(names))
    assert goal is not None
    goal.set("value", f"{LONG_NAMES[0]} is never bloodied")
    for each in document.iter("property"):
        value = each.get("value", "")
        each.set("value", LONG_NAMES[0] if each.get("name") == "name" else sides.get(value, value))
    document.write(folder / f"{battle}.tmx", encoding="utf-8")
    return Lineup.hotseat(load_map(folder / f"{battle}.tmx"))


class _Tour:
    """Each leg leads a window from the menu through some screens, and yields the name of each."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.ford, self.arena, self.wombats = (_renamed(name, folder) for name in ("ford", "arena", "wombats"))
        self.four_sides = Lineup.hotseat(load_map(write_wordy_map(folder / "four.tmx")))
        self.previews = [
            ("odds", self.ford, moments.best_moments(self.ford, moments.enemies, moments.flanking_attack)[0]),
            ("danger", self.ford, moments.best_moments(self.ford, moments.walks, moments.risky_walk)[0]),
            ("glance", self.arena, moments.best_moments(self.arena, moments.enemies, moments.attack)[0]),
            ("percentile", self.wombats, moments.best_moments(self.wombats, moments.enemies, moments.attack)[0]),
        ]
        fights = (each for seed in range(_PATIENCE) for each in moments.fought(self.ford, seed))
        self.reaction = next(record for battle, record in fights if _is_asked(battle.prompt))
        *_, (_, self.ended) = moments.fought(self.four_sides, 1)
        for name, record in zip(LONG_NAMES, itertools.cycle((self.ended, self.reaction))):
            write_battle(save_folder.new_named_path(name), record, name)
            save_warband(Warband(name=name, rules="d20", members=("fighter", "goblin")))
        write_battle(save_folder.new_autosave_path(), self.reaction)
        save_folder.new_named_path("damaged").write_bytes(b"")
        self.campaign = CampaignTour()

    def legs(self) -> list[Callable[[Window], Iterator[str]]]:
        return [
            self._menus,
            self._set_up,
            self._random_battle,
            self._saves,
            self._turns,
            self._dialogs,
            self._endings,
            self._lessons,
            self._progress,
            self.campaign.screens,
        ]

    def _menus(self, window: Window) -> Iterator[str]:
        yield "menu"
        for name, route in {
            "battles": ["Solo"],
            "open-map": ["Open map", "Bundled maps"],
            "rules-grid": ["Rules"],
            "rules-set": ["Rules", "The rule set"],
            "rules-bestiary": ["Rules", "Bestiary"],
            "settings": ["Settings"],
            "lessons": ["Learn to play"],
        }.items():
            _from_the_menu(window, *route)
            yield name

    def _random_battle(self, window: Window) -> Iterator[str]:
        window.app.home(screen := RandomBattleScreen(window.app, Options(1, level=3, objective="survive")))
        while not (screen.work.candidate and screen.work.candidate.chance.battles):
            window.app.idle(0)
        window.frame()
        yield "random-battle"
        window.click("Keep it")
        yield "random-battle-keep"

    def _set_up(self, window: Window) -> Iterator[str]:
        window.drop(self.four_sides.loaded.path)
        yield "set-up"
        window.click(f"warband of {self.four_sides.loaded.sides[0]}")
        yield "warband"
        window.click("Load")
        yield "warband-load"
        window.press("escape")
        window.click("Save")
        window.type(LONG_NAMES[0])
        yield "warband-save"
        window.drop(write_map(self.folder / f"{LONG_NAMES[0]}.tmx", [("goblim", name, name) for name in LONG_NAMES]))
        yield "problems"

    def _saves(self, window: Window) -> Iterator[str]:
        window.click("Saves")
        _sync(window)
        window.click(LONG_NAMES[0])
        yield "saves"
        window.press("r", "space", "down", "down", "down")
        yield "replay"
        window.press("return")
        yield "take-over"

    def _turns(self, window: Window) -> Iterator[str]:
        start_battle(window.app, Match.of(self.ford, 1))
        yield "deployment"
        for name, lineup, moment in self.previews:
            _point_at(window, moment, lineup)
            window.app.idle(math.inf)
            window.frame()
            yield name
        _take_up(window, self.previews[0][2].record, self.ford)
        window.press("g")
        yield "hint"
        window.press("escape", "d")
        _finish_work(window)
        yield "threats"
        window.press("d", "tab")
        _finish_work(window)
        yield "likely-targets"
        for name, words in _TIPS.items():
            _point_at(window, self.previews[0][2], self.ford)
            window.frame(1)
            window.point(words)
            yield name
        _take_up(window, self.reaction, self.ford)
        yield "reaction"

    def _dialogs(self, window: Window) -> Iterator[str]:
        _take_up(window, self.previews[0][2].record, self.ford)
        dialogs = {"more": "m", "explanations": "tab q", "creature": "tab i", "log": "l", "keys": "f1", "recap": "h"}
        for name, keys in dialogs.items():
            window.press(*keys.split())
            yield name
            _back_to_the_battle(window)
        window.press("escape")
        yield "pause"
        for button in "Save", "Resign":
            window.click(button)
            yield button.lower()
            window.press("escape")

    def _endings(self, window: Window) -> Iterator[str]:
        _take_up(window, self.ended, self.four_sides)
        yield "result"
        window.click("Review")
        window.point((0, 0))
        yield "review-waiting"
        finish_review(window)
        yield "review"
        window.point("graph")
        yield "review-graph"
        window.app.home(CrashScreen(window.app, log_crash(KeyError(LONG_NAMES), save_folder.save_files()[0])))
        yield "error"

    def _lessons(self, window: Window) -> Iterator[str]:
        for name in LESSONS:
            open_lesson(window.app, name)
            window.run_until(lambda: window.screen.controller.decision)
            window.frame(5)
            yield name.replace("_", "-")
        _win(window)
        yield "last-lesson-won"

    def _progress(self, window: Window) -> Iterator[str]:
        start_battle(window.app, Match.of(Lineup.solo(load_map("ford"), "normal"), 1))
        _win(window)
        yield "battle-won"
        window.click("Next battle")
        yield "battles-with-wins"
        window.click("Glance")
        yield "battles-not-counted"
        _from_the_menu(window, "Learn to play")
        yield "lessons-done"
        progress_path().unlink()
        (damaged := new_run_folder()).mkdir(parents=True)
        (damaged / RUN_FILE).write_bytes(b"")
        os.utime(damaged / RUN_FILE, (0, time.time() + 60))
        _from_the_menu(window)
        yield "menu-damaged-run"
        shutil.rmtree(damaged)


def _win(window: Window) -> None:
    match = window.screen.match
    match.apply(Resign(match.scenario.sides[1]))
    window.run_until(lambda: not isinstance(window.screen, BattleScreen))


def _finish_work(window: Window) -> None:
    while window.screen.has_idle_work():
        window.app.idle(math.inf)
    window.frame()


def _is_asked(prompt: object) -> bool:
    """An opportunity attack is taken without asking."""
    return isinstance(prompt, Reacting) and prompt.cause != "opportunity"


def _sync(window: Window) -> None:
    """Until thumbnails are drawn and ribbons have passed."""
    for _ in range(_PATIENCE):
        if window.app.autosave:
            window.app.autosave.wait()
        if window.screen.wake_in() == 0:
            window.frame(0.25)
    window.frame()


def _from_the_menu(window: Window, *route: str) -> None:
    window.app.home()
    window.frame()
    for target in route:
        window.click(target)
    window.point((0, 0))


def _take_up(window: Window, record: Record, lineup: Lineup) -> None:
    start_battle(window.app, moments.match_at(record, lineup.loaded))
    window.point((0, 0))
    _sync(window)


def _point_at(window: Window, moment: moments.Moment, lineup: Lineup) -> None:
    _take_up(window, moment.record, lineup)
    window.point(tuple(map(int, window.screen.view.camera.center_of(moment.square))))


def _back_to_the_battle(window: Window) -> None:
    while not isinstance(window.screen, BattleScreen):
        window.press("escape")


def take_pictures(folder: Path, home: Path) -> None:
    tour, before = _Tour(home), set(save_folder.save_files())
    for size in SIZES:
        with Window(Menu, size) as window:
            for leg in tour.legs():
                _from_the_menu(window)
                for name in leg(window):
                    _sync(window)
                    window.screenshot(path := folder / f"{size[0]}-{name}.png")
                    for text in dict.fromkeys(window.shortened_text()):
                        print(f"{path.name}: cut short: {text}")
                    for one, other in () if name in _WITH_TIPS else window.overlapping_text():
                        print(f"{path.name}: overlapping: {one} | {other}")
        for path in set(save_folder.save_files()) - before:
            save_folder.delete_save(path)
