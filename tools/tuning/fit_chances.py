"""Fits the win chance to `normal` playing itself, and writes the weights that the game reads.

Run `uv run python -m tools.tuning.fit_chances` after any change to `normal`, or to the features of the win chance.
"""

import argparse
import json
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import joblib

from game.ai.evaluation.win_chances import WEIGHTS_FILE, Evaluation
from game.battle import Battle
from game.content.maps import bundled_maps, load_map
from game.model.dice import scramble
from game.model.scenario import Scenario
from game.rules.registry import DEFAULT, NAMES
from game.simulation.series import computer_commands
from tools.tuning.chance_model import Sample, by_name, fit
from tools.tuning.goals import GOALS, with_goal
from tools.tuning.maps import write_map

BATTLES = 80
"""On each bundled map."""
MAPS_PER_BATTLE, BATTLES_PER_MAP = 4, 3
"""For each of those it generates so many maps, and plays so many battles on each."""
FIT_SEED = 1
_RATIOS = 0.85, 1.3
"""The least and the most points that one side of a generated map has, for each of the other's."""


class Job(NamedTuple):
    """Some battles on one map."""

    map: str | int
    """A bundled map's name, or the seed of a generated one."""
    battles: int
    rules: str | None = None


def jobs_for(battles: int, seed: int) -> list[Job]:
    """Returns so many battles on each bundled map, and others on generated maps that no other `seed` has."""
    first = seed * 1_000_000  # far beyond the maps that `normal` is tuned and tested on
    jobs = [Job(name, battles) for name in bundled_maps()]
    jobs += [Job("mirror", battles // 2, rules) for rules in NAMES if rules != DEFAULT]
    return jobs + [Job(first + number, BATTLES_PER_MAP) for number in range(MAPS_PER_BATTLE * battles)]


def play_all(jobs: Sequence[Job], seed: int, processes: int = -1) -> Iterator[tuple[Job, list[Sample]]]:
    workers = joblib.Parallel(processes, return_as="generator")
    return zip(jobs, workers(joblib.delayed(_play)(job, seed) for job in jobs), strict=True)


def _play(job: Job, seed: int) -> list[Sample]:
    scenario, dice = scenario_of(job), Random(f"{seed} {job.map}").getrandbits(48)
    samples = [sample_of(scenario, scramble(dice, number)) for number in range(job.battles)]
    return [sample for sample in samples if sample.turns]


def scenario_of(job: Job) -> Scenario:
    """Returns a job's map. Every second generated one gets another way to win."""
    if isinstance(job.map, str):
        return load_map(job.map, job.rules).playable()
    random = Random(f"chances {job.map}")
    with tempfile.TemporaryDirectory() as folder:
        scenario = load_map(write_map(job.map, random.uniform(*_RATIOS), Path(folder))).playable()
    return with_goal(scenario, random.choice(GOALS), random) if random.random() < 0.5 else scenario


def sample_of(scenario: Scenario, seed: int) -> Sample:
    """Plays one battle, and keeps the features of the position as each turn starts."""
    turns, last = [], 0
    with Battle(scenario, seed) as battle:
        for command in computer_commands(battle, dict.fromkeys(scenario.sides, "normal")):
            if battle.turn.number != last:
                last = battle.turn.number
                turns.append(Evaluation(battle).features())
            battle.apply(command)
        return Sample(scenario.sides, turns, battle.outcome.winner if battle.outcome else None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=BATTLES, help="on each bundled map")
    parser.add_argument("--jobs", type=int, default=-1, help="processes; by default one for each core")
    options = parser.parse_args()
    samples: list[Sample] = []
    jobs = jobs_for(options.battles, FIT_SEED)
    for _, played in play_all(jobs, FIT_SEED, options.jobs):
        samples += played
        print(f"\r{len(samples):,} of {sum(job.battles for job in jobs):,} battles", end="", flush=True)
    WEIGHTS_FILE.write_text(json.dumps(by_name(fit(samples)), indent=2) + "\n", encoding="utf-8")
    print(f"\nWrote {WEIGHTS_FILE}")


if __name__ == "__main__":
    main()
