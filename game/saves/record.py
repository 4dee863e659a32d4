"""A battle as data: how it was set up, all that has happened, and how it stands."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from game.battle import Battle, Snapshot
from game.model.commands import Command
from game.model.errors import Illegal
from game.model.events import Attacked, Event
from game.model.fields import (
    Frozen,
    SideName,
)
from game.model.scenario import Scenario
from game.paths import LESSONS, MAPS


class Played(Frozen):
    """A command that stands, the side whose decision it was, and what came of it."""

    side: SideName
    command: Command
    events: tuple[Event, ...] = ()

    def had_results(self, events: Sequence[Event]) -> bool:
        """Whether these are its events. Forecasts are not compared: their last digits can differ between versions."""
        return _without_forecasts(events) == _without_forecasts(self.events)


class RecordedTurn(Frozen):
    """One turn, from its first decision to the first of the next. The first is the deployment."""

    start: Snapshot
    played: tuple[Played, ...]


class Record(Frozen, kw_only=True, eq=False):
    """All that a battle file holds. It shares its past with the record that it grew from, so growing is cheap."""

    scenario: Scenario
    controllers: dict[str, str]
    """For each side, "person" or a level of computer."""
    seed: int
    map: str
    """Where its art came from: a bundled map's name, the path of any other, or nothing."""
    counts: bool = False
    """Whether a win goes into the player's progress: these players have had it from the start, as its map drew it."""
    recorded_turns: tuple[RecordedTurn, ...] = ()
    now: Snapshot

    @classmethod
    def begin(cls, battle: Battle, controllers: Mapping[str, str], map_path: Path | None = None) -> "Record":
        """Starts the record of a battle from this moment on."""
        source, now = _map_name(map_path) if map_path else "", battle.snapshot()
        return cls(
            scenario=battle.scenario, controllers=dict(controllers), seed=now.dice_state.seed, map=source, now=now
        )

    @property
    def map_path(self) -> Path | None:
        """Where its art came from. The file may be gone, or changed."""
        if not self.map:
            return None
        return Path(self.map) if Path(self.map).is_absolute() else MAPS / f"{self.map}.tmx"

    @property
    def played(self) -> Iterator[Played]:
        return (played for recorded_turn in self.recorded_turns for played in recorded_turn.played)

    def battle(self) -> Battle:
        """Returns the battle as it stands now, with the dice that it was going to roll. Close it when done."""
        return Battle(self.scenario, snapshot=self.now)

    def play(self, battle: Battle, command: Command) -> "Record":
        """Applies a command to the battle, and returns the record with it. Raises `Illegal`, changing nothing."""
        side = battle.prompt.side if battle.prompt else ""
        played = Played(side, command, tuple(battle.apply(command)))
        recorded_turns = self.recorded_turns
        if recorded_turns and recorded_turns[-1].start.turn.number == self.now.turn.number:
            recorded_turns = (
                *recorded_turns[:-1],
                RecordedTurn(recorded_turns[-1].start, (*recorded_turns[-1].played, played)),
            )
        else:
            recorded_turns = (*recorded_turns, RecordedTurn(self.now, (played,)))
        return replace(self, recorded_turns=recorded_turns, now=battle.snapshot())

    def undo(self, battle: Battle) -> "Record":
        """Takes back the battle's last command, and returns the record without it. Raises `Illegal`."""
        battle.undo()
        *recorded_turns, last = self.recorded_turns
        if len(last.played) > 1:
            recorded_turns.append(RecordedTurn(last.start, last.played[:-1]))
        return replace(self, recorded_turns=tuple(recorded_turns), now=battle.snapshot())

    def until(self, turn: int, commands: int = 0) -> "Record":
        """Returns the record up to so many commands into a turn, or up to the first that now turns out otherwise."""
        if turn == len(self.recorded_turns):
            return self
        record = replace(self, recorded_turns=self.recorded_turns[:turn], now=self.recorded_turns[turn].start)
        with record.battle() as battle:
            for played in self.recorded_turns[turn].played[:commands]:
                try:
                    again = record.play(battle, played.command)
                except Illegal:
                    break
                if not played.had_results(again.recorded_turns[-1].played[-1].events):
                    break
                record = again
        return record


def _map_name(path: Path) -> str:
    """Returns what a file calls a map. That of a bundled one holds wherever the game is installed."""
    bundled = path.parent in (MAPS, LESSONS)
    return path.relative_to(MAPS).with_suffix("").as_posix() if bundled else str(path.absolute())


def with_figures(scenario: Scenario, change: Callable[[str], str]) -> Scenario:
    """Returns the scenario with each creature's figure changed."""
    creatures = {kind: replace(each, figure=change(each.figure)) for kind, each in scenario.creatures.items()}
    return replace(scenario, creatures=creatures)


def _without_forecasts(events: Sequence[Event]) -> list[Event]:
    return [replace(each, chance=0, mean_damage=0) if isinstance(each, Attacked) else each for each in events]
