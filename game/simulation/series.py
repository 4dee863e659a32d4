"""Plays a series of battles with the computer on every side."""

import gc
from collections.abc import Generator, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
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
from game.simulation.workers import play_numbered

_SEED_BITS = 48  # few enough for any reader of JSON


class Series(NamedTuple):
    """A scenario to be played many times. Its battles are numbered from 1."""

    scenario: Scenario
    levels: Mapping[str, Level]
    """The computer's level, by side."""
    seed: int

    def seed_of(self, number: int) -> int:
        return numbered_seed(self.seed, number)


def numbered_seed(seed: int, number: int) -> int:
    """Returns the seed of one of the battles or runs that come from another seed."""
    return scramble(seed, number) % (1 << _SEED_BITS)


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
    """Yields each battle's stats in order. Closing it stops the workers."""
    return play_numbered(partial(run_battle, series), battles, jobs)
