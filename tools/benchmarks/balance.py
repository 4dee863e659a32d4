"""How often each side wins each bundled battle, with `normal` on every side."""

from collections import Counter
from collections.abc import Iterator

from game.content.maps import bundled_maps, load_map
from game.simulation.series import Series, run_battles
from tools.benchmarks.figure import Figure

BATTLES = 400
TEACHING = "lesson"


def measure() -> Iterator[Figure]:
    for name in bundled_maps():
        if name == TEACHING:
            continue
        scenario = load_map(name).playable()
        series = Series(scenario, dict.fromkeys(scenario.sides, "normal"), seed=1)
        wins = Counter(stats.outcome.winner for stats in run_battles(series, BATTLES) if stats.outcome)
        for side in scenario.sides:
            share = 100 * wins[side] / BATTLES
            goal = (90, "at most") if share > 50 else (10, "at least")
            yield Figure(f"{name}: {side} win, of {BATTLES} battles", share, "%", *goal)
