"""What a turn costs among a hundred creatures."""

import statistics
import sys
from collections.abc import Iterator

from msgspec.structs import replace

from game.content.maps import load_map
from game.grid.space import Space
from game.grid.terrain import nearest_free
from game.model.scenario import Scenario
from tools.benchmarks.figure import Figure
from tools.benchmarks.simulation import turn_times, widened


def measure() -> Iterator[Figure]:
    ford = load_map("ford").playable()
    times = turn_times(crowded(ford), 2)
    yield Figure("a normal turn among 100 creatures, mean", statistics.fmean(times) * 1000, "ms", 50)
    yield Figure("a normal turn among 100 creatures, slowest", max(times) * 1000, "ms", 50)


def crowded(scenario: Scenario) -> Scenario:
    """Ten of each creature, on the widened ground."""
    wide = widened(scenario)
    taken: list[Space] = []
    setups = []
    for copy in range(10):
        for one in wide.units:
            wanted = Space(one.square[0], one.square[1] + copy % 2 * scenario.board.rows, wide.creatures[one.kind].size)
            space = nearest_free(wide.board, wanted, taken) or sys.exit("There is no room for the crowd.")
            taken.append(space)
            setups.append(replace(one, name=f"{one.name} {copy}", square=space.square))
    return replace(wide, units=tuple(setups))
