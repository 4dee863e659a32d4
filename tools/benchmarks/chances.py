"""How well the win chance foretells results, on battles and maps that it was not fitted to: some minutes of CPU.

A Brier score is the mean squared error of each side's chance as each turn starts, so lower is better.
"""

import timeit
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from game.ai.evaluation.win_chances import FEATURE_SETS, read_weights, win_chances
from game.battle import Battle
from game.content.maps import bundled_maps, load_map
from game.model.commands import Begin
from tools.benchmarks.figure import Figure
from tools.tuning.chance_model import Sample, Table, fit
from tools.tuning.fit_chances import FIT_SEED, jobs_for, play_all

BATTLES = 100
FOLDS = 6
"""The bundled maps are left out of the fit in so many groups."""
MOST_ERROR = 7
OTHERS = "generated maps"


def measure() -> Iterator[Figure]:
    yield _speed()
    samples: dict[str, list[Sample]] = {}
    for job, played in play_all(jobs_for(BATTLES, FIT_SEED + 1), FIT_SEED + 1):
        name = OTHERS if isinstance(job.map, int) else f"{job.map} in {job.rules}" if job.rules else job.map
        samples.setdefault(name, []).extend(played)
    yield from figures_of(samples)


def figures_of(samples: Mapping[str, Sequence[Sample]]) -> Iterator[Figure]:
    shipped = np.concatenate([read_weights()[kind] for kind in FEATURE_SETS.values()])
    bundled, left_out = list(bundled_maps()), {}
    for fold in range(FOLDS):
        names = bundled[fold::FOLDS]
        others = [sample for name, some in samples.items() if name.split()[0] not in names for sample in some]
        left_out |= dict.fromkeys(names, fit(others))
    for name, some in samples.items():
        chances, results = _forecasts(some, shipped)
        constant = _brier(results.mean(axis=0), results)
        # Where one side won every battle, hindsight makes the constant guess perfect.
        yield Figure(f"{name}: Brier score", _brier(chances, results), "", round(constant, 3) if constant else None)
        if name in left_out:
            yield Figure(f"{name}: the same, if left out of the fit", _brier(*_forecasts(some, left_out[name])), "")
        if (likely := abs(chances - 0.7) < 0.1).any():
            yield Figure(f"{name}: won, of what was given 60% to 80%", 100 * results[likely].mean(), "%")
    yield from _calibration("bundled maps", [_forecasts(samples[name], shipped) for name in bundled])
    yield from _calibration("each left out", [_forecasts(samples[name], left_out[name]) for name in bundled])
    yield from _calibration(OTHERS, [_forecasts(samples[OTHERS], shipped)])


def _forecasts(samples: Sequence[Sample], weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Returns each side's chance at each turn, and whether it went on to win."""
    table = Table(samples)
    return table.chances(weights)[:, :-1], table.results[:, :-1]


def _brier(chances: np.ndarray, results: np.ndarray) -> float:
    return float(((chances - results) ** 2).mean())


def _calibration(title: str, forecasts: Sequence[tuple[np.ndarray, np.ndarray]]) -> Iterator[Figure]:
    chances, results = (np.concatenate([each.ravel() for each in some]) for some in zip(*forecasts, strict=True))
    for tenth in range(11):
        inside = np.round(10 * chances) == tenth
        given, won = 100 * chances[inside].mean(), 100 * results[inside].mean()
        yield Figure(f"{title}: given {given:.0f}%, won {won:.0f}%, off by", abs(won - given), "points", MOST_ERROR)


def _speed() -> Figure:
    with Battle(load_map("ford").playable()) as battle:
        while not battle.turn.number:
            battle.apply(Begin())
        seconds = min(timeit.repeat(lambda: win_chances(battle), number=100, repeat=5)) / 100
    return Figure("the chances of one position of ford", 1000 * seconds, "ms", 0.5)
