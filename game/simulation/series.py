"""Plays a series of battles with the computer on every side, spread over the processor's cores."""

import gc
import signal
import time
import warnings
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from game.ai.levels import Level, computer
from game.battle import Battle
from game.model.commands import Command
from game.model.dice import scramble
from game.model.scenario import Scenario
from game.saves.record import Record
from game.simulation.battle_stats import BattleStats, count_events
from game.simulation.costs import supplies_of

_SEED_BITS = 48  # few enough for any reader of JSON
_TRIAL_SECONDS = 0.3
_WORTH_WORKERS_SECONDS = 3.0  # each takes most of a second to start and to warm its caches


class Series(NamedTuple):
    """A scenario to be played many times. Its battles are numbered from 1."""

    scenario: Scenario
    levels: Mapping[str, Level]
    """The computer's level, by side."""
    seed: int

    def seed_of(self, number: int) -> int:
        return scramble(self.seed, number) % (1 << _SEED_BITS)


_series: Series
"""A worker's series. It is sent once, because the caches that make a battle quick live on its board and creatures."""


def computer_commands(battle: Battle, levels: Mapping[str, Level]) -> Iterator[Command]:
    """Yields the computer's commands until the battle ends. Apply each before taking the next."""
    players = {side: computer(level) for side, level in levels.items()}
    while prompt := battle.prompt:
        yield players[prompt.side].choose(battle)


def run_battle(series: Series, number: int) -> BattleStats:
    with collector_paused(), Battle(series.scenario, series.seed_of(number)) as battle:
        commands = computer_commands(battle, series.levels)
        stats = count_events(series.scenario, chain.from_iterable(map(battle.apply, commands)))
        for unit_id, unit in battle.creatures.items():
            stats.units[unit_id].left = supplies_of(unit)
        return stats


@contextmanager
def collector_paused() -> Iterator[None]:
    """Puts off garbage collection. A battle makes almost no cycles, so looking for them during it is wasted."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def record_battle(series: Series, number: int, map_path: Path) -> Record:
    """Plays the same battle as `run_battle`, and returns its record for a battle file."""
    with Battle(series.scenario, series.seed_of(number)) as battle:
        record = Record.begin(battle, series.levels, map_path)
        for command in computer_commands(battle, series.levels):
            record = record.play(battle, command)
    return record


def run_battles(series: Series, battles: int, jobs: int | None = None) -> Generator[BattleStats, None, None]:
    """Yields each battle's stats in order, so that sums never depend on `jobs`. Closing it stops the workers.

    Without `jobs`, a short series is played in this process and a long one on every core.
    """
    started, done = time.perf_counter(), 0
    while done < battles:
        if jobs != 1 and (jobs or _worth_workers(time.perf_counter() - started, done, battles)):
            yield from _on_workers(series, range(done + 1, battles + 1), jobs)
            return
        done += 1
        yield run_battle(series, done)


def _worth_workers(seconds: float, done: int, battles: int) -> bool:
    return seconds > _TRIAL_SECONDS and seconds * (battles - done) > _WORTH_WORKERS_SECONDS * done


def _on_workers(series: Series, numbers: range, jobs: int | None) -> Iterator[BattleStats]:
    import joblib  # a short series does without it

    count = min(jobs or len(numbers), len(numbers), joblib.cpu_count())
    if count == 1:
        yield from (run_battle(series, number) for number in numbers)
        return
    workers = joblib.Parallel(count, return_as="generator", initializer=_init_worker, initargs=(series,))
    # The workers inherit this, or Ctrl-C would print a traceback from each that is still starting.
    with _handling(signal.SIGINT, signal.SIG_IGN):
        results = workers(joblib.delayed(_run_in_worker)(number) for number in numbers)
    # Being told to end counts as Ctrl-C, since dying at once would orphan the workers.
    with _handling(signal.SIGTERM, signal.default_int_handler), warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="joblib")  # it warns of battles that were cut short on purpose
        yield from results


def _init_worker(series: Series) -> None:
    global _series
    _series = series
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the main process hears Ctrl-C, and ends its workers


def _run_in_worker(number: int) -> BattleStats:
    return run_battle(_series, number)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Puts off Ctrl-C until the end of brief work that must not be left half done."""
    heard: list[object] = []
    with _handling(signal.SIGINT, lambda *_: heard.append(True)):
        yield
    if heard:
        signal.raise_signal(signal.SIGINT)


@contextmanager
def _handling(number: signal.Signals, handler: signal.Handlers | Callable[..., object]) -> Iterator[None]:
    before = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, before)
