"""How the levels fare against each other on `mirror`, and how long `hard` thinks: most of an hour of CPU."""

import statistics
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import joblib

from game.ai.levels import Level, computer
from game.battle import Battle
from game.content.maps import load_map
from game.model.dice import scramble
from game.model.scenario import Scenario
from game.rules.registry import DEFAULT, NAMES
from game.simulation.totals import wilson
from tools.benchmarks.figure import Figure

BATTLES = {rules: 200 if rules == DEFAULT else 100 for rules in NAMES}
EVEN_BATTLES = 1000
SEED = 2026
PRINT_EVERY = 20


class Duel(NamedTuple):
    won: bool
    thinking: list[float]
    """The CPU seconds that the first level took over each of its turns."""


def measure() -> Iterator[Figure]:
    with joblib.Parallel(-1, return_as="generator") as workers:
        for rules in NAMES:
            for level, other, goal in (("normal", "easy", 90), ("hard", "normal", 75)):
                results = workers(joblib.delayed(duel)(rules, level, other, number) for number in range(BATTLES[rules]))
                duels = _counted(results, f"{rules}: {level}")
                wins = 100 * sum(each.won for each in duels) / len(duels)
                wanted = goal if rules == DEFAULT else 50.5
                yield Figure(f"{rules}: {level} beats {other}, of {len(duels)} battles", wins, "%", wanted, "at least")
                if level == "hard":
                    turns = [seconds for each in duels for seconds in each.thinking]
                    yield Figure(f"{rules}: a turn of hard, median", statistics.median(turns), "s", 0.5)
                    yield Figure(f"{rules}: a turn of hard, slowest", max(turns), "s", 2)
        even = (joblib.delayed(duel)(DEFAULT, "normal", "normal", 2 * number) for number in range(EVEN_BATTLES))
        reds = list(workers(even))
    low, high = wilson(sum(each.won for each in reds), EVEN_BATTLES)
    name = f"normal against itself, {EVEN_BATTLES:,} battles: red's 95% interval"
    yield Figure(f"{name} from", 100 * low, "%", 50)
    yield Figure(f"{name} to", 100 * high, "%", 50, "at least")


def _counted(results: Iterable[Duel], title: str) -> list[Duel]:
    """Gathers duels, and prints the score now and then."""
    duels = []
    for result in results:
        duels.append(result)
        if len(duels) % PRINT_EVERY == 0:
            print(f"    {title} has won {sum(each.won for each in duels)} of {len(duels)}", flush=True)
    return duels


def duel(rules: str, level: Level, other: Level, number: int) -> Duel:
    """`level` has the first side in even battles, and the second in odd ones."""
    scenario = _mirror(rules)
    side = scenario.sides[number % 2]
    players = {each: computer(level if each == side else other) for each in scenario.sides}
    thinking: Counter[int] = Counter()
    with Battle(scenario, scramble(SEED, number)) as battle:
        while prompt := battle.prompt:
            started = time.process_time_ns()
            command = players[prompt.side].choose(battle)
            if battle.active and battle.active.side == prompt.side == side:
                thinking[battle.turn.number] += time.process_time_ns() - started
            battle.apply(command)
        won = battle.outcome is not None and battle.outcome.winner == side
    return Duel(won, [nanoseconds / 1e9 for nanoseconds in thinking.values()])


@cache
def _mirror(rules: str) -> Scenario:
    return load_map("mirror", rules).playable()
