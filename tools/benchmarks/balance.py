"""How often each side wins each bundled battle, with `normal` on every side."""

from collections import Counter
from collections.abc import Iterator

from game.content.maps import bundled_maps, load_map
from game.simulation.fights import Series
from game.simulation.workers import fight_all
from tools.benchmarks.figure import Figure

BATTLES = 400
TEACHING = "lesson"


def measure() -> Iterator[Figure]:
    for name in bundled_maps():
        if name == TEACHING:
            continue
        scenario = load_map(name).playable()
        series = Series(scenario, dict.fromkeys(scenario.sides, "normal"), seed=1)
        wins = Counter(deeds.outcome.winner for deeds in fight_all(series, BATTLES) if deeds.outcome)
        for side in scenario.sides:
            share = 100 * wins[side] / BATTLES
            goal = (90, "at most") if share > 50 else (10, "at least")
            yield Figure(f"{name}: {side} win, of {BATTLES} battles", share, "%", *goal)
