"""How fast the computer plays, and how that grows with the map.

To compare with another version too, name the folder of its checkout in `BLOODIED_COMPARE`. That needs Linux or macOS.
"""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from game.battle import Battle
from game.content.maps import load_map
from game.grid.board import Board
from game.model.scenario import Scenario
from game.simulation.series import Series, computer_commands, run_battle
from tools.benchmarks.figure import Figure

BATTLES = 1000
"""What `simulate` plays by default."""
COMPARED = {"ford": BATTLES, "bridge": 300, "mirror": 300, "arena": 300, "wombats": 300}
"""The battles to play on each map, which between them have every rule set."""
ROOT = Path(__file__).resolve().parents[2]


def measure() -> Iterator[Figure]:
    ford = load_map("ford").playable()
    started = time.process_time()
    for number in range(BATTLES):
        run_battle(_series(ford), number + 1)
    rate = BATTLES / (time.process_time() - started)
    yield Figure(
        f"ford, normal against normal, {BATTLES:,} battles from a cold start", rate, "a second", 40, "at least"
    )
    small, large = (statistics.fmean(turn_times(each, 300)) for each in (load_map("ford").playable(), widened(ford)))
    yield Figure("a normal turn on ford", small * 1000, "ms")
    yield Figure("the same creatures on ten times the area", large / small, "times", 1.5)
    if other := os.environ.get("BLOODIED_COMPARE"):
        yield from compare(Path(other))


def compare(other: Path) -> Iterator[Figure]:
    """Yields the rate of `simulate` here and in another checkout, leaving out the time to start and to load a map."""
    if not (other / "game" / "__main__.py").is_file():
        raise FileNotFoundError(f"{other} is not a checkout of the game")
    for name, battles in COMPARED.items():
        starting, whole = _simulate_seconds([ROOT, other], name, 1), _simulate_seconds([ROOT, other], name, battles + 1)
        here, there = (battles / (total - start) for start, total in zip(starting, whole, strict=True))
        yield Figure(f"simulate {name}, {battles:,} battles, in the other checkout", there, "a second")
        yield Figure(f"simulate {name} in this one, against that", here / there, "times", 1.5, "at least")


def _simulate_seconds(checkouts: list[Path], name: str, battles: int) -> list[float]:
    """Returns the CPU seconds that `simulate` takes in each checkout. They run at once, so that they meet one load."""
    command = [sys.executable, "-m", "game", "simulate", name, "--battles", str(battles), "--jobs", "1", "--json"]
    seconds = []
    for process in [subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) for folder in checkouts]:
        before = os.times()
        if process.wait():
            raise subprocess.CalledProcessError(process.returncode, command)
        after = os.times()
        seconds.append(after.children_user + after.children_system - before.children_user - before.children_system)
    return seconds


def _series(scenario: Scenario) -> Series:
    return Series(scenario, dict.fromkeys(scenario.sides, "normal"), seed=1)


def turn_times(scenario: Scenario, battles: int) -> list[float]:
    """The CPU seconds of each turn: deciding and carrying out."""
    series, times = _series(scenario), []
    for number in range(battles):
        with Battle(scenario, series.seed_of(number + 1)) as battle:
            turn, started = 0, 0.0
            for command in computer_commands(battle, series.levels):
                battle.apply(command)
                if battle.turn.number != turn or not battle.prompt:
                    now = time.process_time()
                    times += [now - started] if turn else []
                    turn, started = battle.turn.number, now
    return times


def widened(scenario: Scenario) -> Scenario:
    """The ground repeated five times across and twice down, with the fight in a middle copy."""
    board = scenario.board
    setups = tuple(replace(one, square=(one.square[0] + 2 * board.columns, one.square[1])) for one in scenario.units)
    return replace(scenario, board=Board([row * 5 for row in board.terrain] * 2), units=setups, zones={})
