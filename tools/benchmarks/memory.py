"""Whether a long simulation grows. It takes a few minutes."""

import sys
from collections.abc import Iterator

from game.content.maps import load_map
from game.simulation.fights import Series, fight
from tools.benchmarks.figure import Figure


def measure() -> Iterator[Figure]:
    if sys.platform == "win32":  # it has no `resource` module
        return
    import resource

    unit = 2**20 if sys.platform == "darwin" else 2**10
    ford = load_map("ford").playable()
    series, peaks = Series(ford, dict.fromkeys(ford.sides, "normal"), seed=1), []
    for number in range(1, 10_001):
        fight(series, number)
        if number in (1_000, 10_000):
            peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit)
            yield Figure(f"peak memory after {number:,} battles of ford", peaks[-1], "MB")
    yield Figure("growth from 1,000 to 10,000 battles", peaks[1] / peaks[0], "times", 1.1)
