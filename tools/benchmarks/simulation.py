"""How fast the computer plays, and how that grows with the map."""

import statistics
import time
from collections.abc import Iterator

from msgspec.structs import replace

from game.battle import Battle
from game.content.maps import load_map
from game.grid.board import Board
from game.model.scenario import Scenario
from game.simulation.series import Series, computer_commands, run_battle
from tools.benchmarks.figure import Figure

BATTLES = 1000
"""What `simulate` plays by default."""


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
