"""What the autosave costs a command, how long a save takes to load, and what many saves cost the menus."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from statistics import median

from msgspec.structs import replace

from game.ai.levels import computer
from game.battle import Battle
from game.content.maps import bundled_maps, load_map
from game.model.scenario import Scenario
from game.paths import user_folder
from game.saves import save_folder
from game.saves.autosave import Autosave
from game.saves.reading import read_battle
from game.saves.record import Record
from game.saves.writing import write_battle
from game.ui.screens.menu import Menu
from tests.support.saving import autosaved, fought
from tests.support.window import Window
from tools.benchmarks.figure import Figure
from tools.benchmarks.launch import PROBE

_ROUNDS, _FRAME_MS = 10, 1000 / 60
_MOST_ADDED_MS = 5
_MANY, _SLOWEST_FRAME_MS = 1000, 50
_LAUNCHES = 5


def _enduring(rounds: int) -> Scenario:
    """The ford, with hit points enough that everyone is still fighting after so many rounds."""
    ford = load_map("ford").playable()
    creatures = {kind: replace(creature, hp=creature.hp * rounds) for kind, creature in ford.creatures.items()}
    return replace(ford, creatures=creatures, round_limit=rounds + 1)


def _last_round(rounds: int) -> list[Record]:
    """The record after each command of that round."""
    scenario, player, records = _enduring(rounds), computer("easy"), []
    with Battle(scenario, 1) as battle:
        record = Record.begin(battle, dict.fromkeys(scenario.sides, "easy"))
        while battle.round <= rounds:
            record = record.play(battle, player.choose(battle))
            if battle.round == rounds:
                records.append(record)
    return records


def _since(began: float) -> float:
    return (time.perf_counter() - began) * 1000


def _saving(records: list[Record]) -> tuple[float, float, float]:
    """The longest that play was held up; and a command's processor time, and time until it is on the disk."""
    stalls, writes = [], []
    with closing(Autosave(print)) as autosave:
        autosave.keep(records[0])
        autosave.wait()
        for record in records[1:]:
            began = time.perf_counter()
            autosave.keep(record)
            stall = _since(began)
            while autosave.busy:  # a frame's own work meanwhile, which the writer may interrupt
                slice_began = time.perf_counter()
                time.sleep(0)
                stall = max(stall, _since(slice_began))
            stalls.append(stall)
        worked = time.process_time()
        for record in records:  # apart, as the busy loop above competes with the writer for a core
            began = time.perf_counter()
            autosave.keep(record)
            autosave.wait()
            writes.append(_since(began))
    return max(stalls), (time.process_time() - worked) * 1000 / len(records), median(writes)


def _fill_folder() -> None:
    """Finished battles, so that the menu has to look at every one for a battle to continue."""
    originals = [autosaved(fought(name)) for name in bundled_maps()]
    for number in range(_MANY - len(originals)):
        shutil.copy(originals[number % len(originals)], save_folder.new_autosave_path())


def _launch(home: str) -> float:
    """Seconds from starting the process to the menu's first frame."""
    began = time.time()
    command = [sys.executable, "-c", PROBE, "0", "0"]
    return float(subprocess.check_output(command, env=os.environ | {"BLOODIED_HOME": home})) - began


def _frames(window: Window, act: Callable[[], object]) -> Iterator[float]:
    """The processor time of something that the player does, and of each frame until the screen rests."""
    while True:
        began = time.process_time()
        act()
        yield 1000 * (time.process_time() - began)
        if window.screen.wake_in() is None:
            return
        act = window.frame


def _many_saves() -> Iterator[Figure]:
    _fill_folder()
    with tempfile.TemporaryDirectory() as empty:
        launches = [(_launch(empty), _launch(str(user_folder()))) for _ in range(_LAUNCHES)]
    none, many = map(median, zip(*launches, strict=True))
    yield Figure("Launch to the menu with no saves", none, "s")
    yield Figure(
        f"Launch to the menu with {_MANY:,} finished battles", many, "s", round(none + _SLOWEST_FRAME_MS / 1000, 2)
    )
    with Window(Menu, (1920, 1080)) as window:
        list(_frames(window, window.frame))  # the menu's warm-up, which the `menus` topic measures
        window.click("Saves")  # imports the screens
        for name, act in (("the menu", partial(window.press, "escape")), ("Saves", partial(window.click, "Saves"))):
            for path in save_folder.save_files():
                path.touch()  # so that each is read again
            slowest = max(_frames(window, act))
            yield Figure(f"Opening {name} with them: slowest frame", slowest, "ms", _SLOWEST_FRAME_MS)
        keys = ["down"] * 20 + ["page down"] * 20 + ["end"]
        frames = [frame for key in keys for frame in _frames(window, partial(window.press, key))]
        yield Figure("Going through Saves: slowest frame", max(frames), "ms", _SLOWEST_FRAME_MS)
        yield Figure("Going through Saves: median frame", median(frames), "ms")


def measure() -> Iterator[Figure]:
    short, long = _last_round(_ROUNDS), _last_round(10 * _ROUNDS)
    for rounds, records, goal in ((_ROUNDS, short, _MOST_ADDED_MS), (10 * _ROUNDS, long, _FRAME_MS)):
        stall, work, write = _saving(records)
        yield Figure(f"Autosave in round {rounds} of ford: play held up (worst)", stall, "ms", goal)
        yield Figure(f"Autosave in round {rounds} of ford: processor time, both threads", work, "ms", goal)
        yield Figure(f"Autosave in round {rounds} of ford: on disk after, in the background", write, "ms")
        write_battle(path := save_folder.new_autosave_path(), records[-1])
        yield Figure(f"A save of {rounds} rounds", path.stat().st_size / 1000, "kB")
        began = time.perf_counter()
        read_battle(path)
        yield Figure(f"Loading and checking {rounds} rounds", _since(began), "ms")
    for path in save_folder.save_files():
        save_folder.delete_save(path)
    yield from _many_saves()
