"""Tunes the weights of `normal` with CMA-ES: `uv run python -m tools.tuning.self_play [GENERATIONS]`.

Each candidate plays every tuning map, against `easy` or against the weights that the run began with. The result
replaces game/ai/evaluation/weights.json after each generation, and the next run goes on from there.
"""

import argparse
from collections.abc import Sequence
from functools import partial
from math import exp
from random import Random
from statistics import fmean

import cma
import joblib
import msgspec
import numpy as np

from game.ai.evaluation.weights import WEIGHTS, WEIGHTS_FILE, Weights
from game.ai.players.easy import Easy
from game.model.scenario import Scenario
from game.simulation.series import collector_paused
from tools.tuning.maps import FEW, MANY, scenarios
from tools.tuning.matches import Result, Weighted, play

POPULATION = 40
SPREAD = 0.6
"""A candidate multiplies each weight by e to a power, and this is the first standard deviation of that power."""
STEP = 0.5
"""The share of the way that a generation moves toward its best. Their scores are mostly noise."""
RESTRAINT = 0.002
"""The score that a candidate loses for each squared power. It keeps a weight that hardly matters from drifting."""
MOST = {"gang_up": 1.5, "left_to_allies": 1.0}
"""Above these, some damage would count for less than nothing."""
LEAST = {"protect": 0.15}
"""Below this a fighter leaves its archer to itself. That wins as often, but players expect otherwise."""
AGAINST_EASY = 0.75
"""The share of the battles that are."""


def weights_at(powers: Sequence[float]) -> Weights:
    start = msgspec.structs.asdict(WEIGHTS)
    values = {name: round(value * exp(power), 3) for (name, value), power in zip(start.items(), powers, strict=True)}
    return Weights(
        **{name: max(LEAST.get(name, 0), min(value, MOST.get(name, value))) for name, value in values.items()}
    )


def play_map(scenario: Scenario, candidates: list[Weights], start: Weights, seed: int) -> list[Result]:
    """Plays one battle for each candidate, all on the same dice and against the same opponent."""
    random = Random(seed)
    against_easy = random.random() < AGAINST_EASY
    side = FEW if against_easy else random.choice((FEW, MANY))
    opponent = Easy if against_easy else partial(Weighted, start)
    with collector_paused():
        return [play(scenario, side, Weighted(each), opponent(), seed) for each in candidates]


def tune(generations: int, seed: int, jobs: int) -> None:
    options = {"popsize": POPULATION, "seed": seed, "verbose": -9}
    options |= {"CMA_on": 0, "CMA_cmean": STEP, "CMA_mirrors": POPULATION // 2, "CMA_mirrormethod": 0}
    search = cma.CMAEvolutionStrategy([0.0] * len(Weights.__struct_fields__), SPREAD, options)
    random, means = Random(seed), []
    with joblib.Parallel(jobs) as workers:
        for generation in range(1, generations + 1):
            points = search.ask()
            candidates = list(map(weights_at, points))
            battles = [(each, candidates, WEIGHTS, random.getrandbits(32)) for each in scenarios("tuning")]
            results = list(zip(*workers(joblib.delayed(play_map)(*each) for each in battles), strict=True))
            scores = [fmean(result.score for result in each) for each in results]
            search.tell(
                points, [RESTRAINT * sum(point**2) - score for point, score in zip(points, scores, strict=True)]
            )
            means.append(search.mean.copy())
            tuned = weights_at(np.mean(means[generation // 2 :], axis=0).tolist())  # one generation's mean wanders
            WEIGHTS_FILE.write_bytes(msgspec.json.format(msgspec.json.encode(tuned)) + b"\n")
            print(f"generation {generation}: mean score {fmean(scores):+.3f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("generations", type=int, nargs="?", default=10)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=-1)
    arguments = parser.parse_args()
    tune(arguments.generations, arguments.seed, arguments.jobs)


if __name__ == "__main__":
    main()
