"""Has the computer play whole runs of an adventure, and adds up how they went."""

from collections.abc import Generator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.levels import Level
from game.battle import Battle
from game.campaign import computer, play
from game.campaign.adventure import Adventure, load_adventure
from game.campaign.aftermath import finish_battle
from game.campaign.battles import road_battle
from game.campaign.roads import ready_party
from game.campaign.run import DEFAULT_DIFFICULTY, Difficulty, Run
from game.generator.ground import HEROES, MONSTERS
from game.simulation.series import collector_paused, computer_commands, numbered_seed
from game.simulation.workers import play_numbered


class Runs(NamedTuple):
    """An adventure to be played many times. Its runs are numbered from 1."""

    path: Path
    levels: Mapping[str, Level]
    """The computer's level for "heroes" and for "monsters"."""
    seed: int
    difficulty: Difficulty = DEFAULT_DIFFICULTY
    saving: bool = True
    """Without it, the party spends its dailies and potions as if each battle were its last."""


_NORMAL: Mapping[str, Level] = {HEROES: "normal", MONSTERS: "normal"}
_adventure_at = lru_cache(maxsize=1)(load_adventure)


def play_run(runs: Runs, number: int) -> Run:
    """Plays one run to its end. Raises `BadInput` if it comes to a map that cannot be played."""
    adventure = _adventure_at(runs.path)
    run = play.new_run(adventure, numbered_seed(runs.seed, number), runs.difficulty, runs.levels[MONSTERS])
    while not run.outcome:
        run = fight(adventure, run, runs.levels, runs.saving) if run.road else computer.choose(adventure, run)
    return run


def fight(adventure: Adventure, run: Run, levels: Mapping[str, Level] = _NORMAL, saving: bool = True) -> Run:
    """Returns a run after the computer has played all of the battle that is under way."""
    assert run.road
    chosen = road_battle(adventure, run, run.road)
    scenario = chosen.scenario if saving else replace(chosen.scenario, saves_dailies=None)
    by_side = {side: levels[HEROES if side == chosen.side else MONSTERS] for side in scenario.sides}
    with collector_paused(), Battle(scenario, chosen.seed) as battle:
        events = [event for command in computer_commands(battle, by_side) for event in battle.apply(command)]
        return finish_battle(adventure, run, scenario, battle.snapshot(), events)


def play_runs(runs: Runs, count: int, jobs: int | None = None) -> Generator[Run, None, None]:
    """Yields each finished run in order. Closing it stops the workers."""
    return play_numbered(partial(play_run, runs), count, jobs)


@dataclass
class StageTotals:
    """Counts of runs. One that comes to a stage twice counts once."""

    reached: int = 0
    won: int = 0
    levels: int = 0
    """The sum of the levels at which runs first came to it."""
    battles: int = 0
    deaths: int = 0
    surges: int = 0

    @property
    def mean_level(self) -> float | None:
        return self.levels / self.reached if self.reached else None


@dataclass
class RunTotals:
    stages: list[StageTotals]
    runs: int = 0
    completed: int = 0
    by_class: dict[str, list[bool]] = field(default_factory=dict)
    """For each class, whether each run that set out with it was completed."""

    @classmethod
    def of(cls, adventure: Adventure) -> "RunTotals":
        return cls([StageTotals() for _ in adventure.stages])

    def add(self, adventure: Adventure, run: Run) -> None:
        self.runs += 1
        self.completed += run.outcome == "won"
        for name in {adventure.catalog.build(hero.kind).class_name for hero in ready_party(adventure, run.seed)}:
            self.by_class.setdefault(name, []).append(run.outcome == "won")
        for index, stage in enumerate(self.stages):
            if chapters := [chapter for chapter in run.story if chapter.stage == index]:
                stage.reached += 1
                stage.won += any(chapter.won for chapter in chapters)
                stage.levels += chapters[0].level
                stage.battles += sum(chapter.battle > 0 for chapter in chapters)
                stage.deaths += sum(len(chapter.fallen) for chapter in chapters)
                stage.surges += sum(chapter.cost.surges for chapter in chapters)
