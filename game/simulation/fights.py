"""One battle, with the computer on every side."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from game.ai.levels import Level, computer
from game.battle import Battle
from game.model.commands import Command
from game.model.dice import scramble
from game.model.scenario import Scenario
from game.saves.record import Record
from game.simulation.deeds import Deeds, tally

_SEED_BITS = 48  # few enough for any reader of JSON


class Series(NamedTuple):
    """A scenario to be played many times. Its battles are numbered from 1."""

    scenario: Scenario
    levels: Mapping[str, Level]
    """The computer's level, by side."""
    seed: int

    def seed_of(self, number: int) -> int:
        return scramble(self.seed, number) % (1 << _SEED_BITS)


def decisions(battle: Battle, levels: Mapping[str, Level]) -> Iterator[Command]:
    """Yields the computer's commands until the battle ends. Apply each before taking the next."""
    players = {side: computer(level) for side, level in levels.items()}
    while prompt := battle.prompt:
        yield players[prompt.side].choose(battle)


def fight(series: Series, number: int) -> Deeds:
    with Battle(series.scenario, series.seed_of(number)) as battle:
        events = [event for command in decisions(battle, series.levels) for event in battle.apply(command)]
    return tally(series.scenario, events)


def recorded(series: Series, number: int, map_path: Path) -> Record:
    """Plays the same battle as `fight`, and returns its record for a battle file."""
    with Battle(series.scenario, series.seed_of(number)) as battle:
        record = Record.begin(battle, series.levels, map_path)
        for command in decisions(battle, series.levels):
            record = record.play(battle, command)
    return record
