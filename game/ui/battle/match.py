"""A battle being played in the window: its record, its autosave, and reloading its map."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from game.battle import Battle, Snapshot
from game.content.maps import MapWatcher, bundled_maps, lesson_at
from game.content.tiled import TiledMap
from game.model.commands import Command
from game.model.errors import BadInput, Illegal
from game.model.events import Event
from game.model.scenario import Scenario
from game.saves.autosave import Autosave
from game.saves.container import PERSON
from game.saves.files import NotSaved
from game.saves.progress import Progress, add_progress
from game.saves.reading import SavedBattle
from game.saves.record import Played, Record, RecordedTurn
from game.ui.app.loop import App
from game.ui.app.toasts import warn_soon
from game.ui.battle.lineup import Lineup
from game.ui.battle.panels.run_battle import RunBattle
from game.ui.battle.wins import record_win, why_not_counted
from game.ui.drawing import theme
from game.ui.widgets.screens import Confirm

_SEEDS = 1_000_000
_OFFER = "Start the battle again on the new version?"


class Match:
    """A battle with its players and record. Its screen closes it; all but `battle` can be used after that."""

    def __init__(
        self,
        scenario: Scenario,
        art: TiledMap,
        controllers: Mapping[str, str],
        seed: int | None = None,
        *,
        path: Path | None = None,
        lineup: Lineup | None = None,
        snapshot: Snapshot | None = None,
        past: tuple[RecordedTurn, ...] = (),
        origin: SavedBattle | None = None,
        run: RunBattle | None = None,
        counts: bool = False,
    ) -> None:
        """Starts a battle on the map at `path`, or resumes one from a `snapshot`, its `past` and its `origin` file."""
        self.scenario, self.art, self.path, self.lineup = scenario, art, path, lineup
        self.controllers, self.run = dict(controllers), run
        self.seed = secrets.randbelow(_SEEDS) if seed is None else seed
        self.looks = theme.side_looks(scenario.sides)
        self.battle = Battle(scenario, self.seed, snapshot=snapshot)
        self.record = replace(Record.begin(self.battle, controllers, path), recorded_turns=past, counts=counts)
        self.autosave = Autosave(warn_soon, origin, run.file if run else None)
        self.progress_before: Progress | None = None
        """What the player had achieved before this win, once the win has been recorded."""
        self._new_events: list[Event] = []
        self._undo_steps: list[int] = []
        """How many commands each undo takes back."""

    @classmethod
    def of(cls, lineup: Lineup, seed: int | None = None) -> "Match":
        scenario, loaded = lineup.scenario(), lineup.loaded
        counts = not why_not_counted(lineup)
        return cls(scenario, loaded.art, lineup.controllers, seed, path=loaded.path, lineup=lineup, counts=counts)

    @property
    def people(self) -> list[str]:
        return [side for side in self.scenario.sides if self.controllers[side] == PERSON]

    def player_of(self, kind: str) -> str:
        """Returns the friend who plays a kind of creature, or "" unless it is a hero of a shared party."""
        return self.run.players.get(kind, "") if self.run else ""

    @cached_property
    def lesson(self) -> str:
        """The name of the lesson that this is, if it is set up as the coach expects, or else ""."""
        expected = self.lineup and self.lineup.as_drawn and self.people == [self.scenario.sides[0]]
        return lesson_at(self.path) if expected else ""

    @property
    def won(self) -> bool:
        """Whether a person has won it."""
        outcome = self.record.now.score.outcome
        return outcome is not None and outcome.winner in self.people

    @property
    def history(self) -> list[Played]:
        return list(self.record.played)

    @property
    def latest_people(self) -> list[str]:
        """The sides that a person plays: the one deciding now first, then by how lately they decided."""
        deciding = [self.battle.prompt.side] if self.battle.prompt else []
        sides = dict.fromkeys([*deciding, *(played.side for played in reversed(self.history)), *self.people])
        return [side for side in sides if side in self.people]

    @property
    def events(self) -> list[Event]:
        """All that has happened, less what was undone."""
        return [event for played in self.record.played for event in played.events]

    def apply(self, command: Command) -> list[Event]:
        """Applies and records a command, and returns its events. Raises Illegal, changing nothing."""
        events = self._play(command)
        self.autosave.keep(self.record)
        self._undo_steps.append(1)
        self._new_events += events
        return events

    def apply_all(self, next_command: Callable[[Sequence[Event]], Command | None]) -> None:
        """Applies commands as one step, which is saved once and undone as a whole or not at all.

        `next_command` is given the events of the one before, and returns None to stop.
        """
        played: list[list[Event]] = []
        undoable = True
        try:
            while command := next_command(played[-1] if played else ()):
                played.append(self._play(command))
                undoable &= self.battle.may_undo is not None
        finally:  # the window may be closed on the way
            if played:
                self.autosave.keep(self.record)
                self._undo_steps = [*self._undo_steps, len(played)] if undoable else []
                self._new_events += [event for events in played for event in events]

    def _play(self, command: Command) -> list[Event]:
        self.record = self.record.play(self.battle, command)
        if self.won:
            self._record_progress()
        return list(self.record.recorded_turns[-1].played[-1].events)

    def _record_progress(self) -> None:
        """Stores the win at once, since the window may be closed before the last blow has been shown."""
        try:
            if self.lesson:
                self.progress_before = add_progress(Progress(lessons=(self.lesson,)))
            elif self.record.counts:
                self.progress_before = record_win(self.record)
        except NotSaved as error:
            warn_soon(str(error))

    @property
    def saving(self) -> bool:
        """Whether another command just now would have to wait for the disk."""
        return self.autosave.busy

    def take_new_events(self) -> list[Event]:
        """Returns the events since the last call, whichever screen sent their commands."""
        events, self._new_events = self._new_events, []
        return events

    @property
    def may_undo(self) -> bool:
        return self.battle.may_undo in self.people and bool(self._undo_steps)

    def undo(self) -> None:
        """Takes back the last step. Raises Illegal if it is too late."""
        if not self._undo_steps:
            raise Illegal("Nothing to undo")
        for _ in range(self._undo_steps.pop()):
            self.record = self.record.undo(self.battle)
        self.autosave.keep(self.record)
        self._new_events.clear()

    def again(self, seed: int | None = None) -> "Match":
        """Returns the same battle from its start, on new dice unless given a seed."""
        counts = self.lineup is not None and not why_not_counted(self.lineup)
        return Match(self.scenario, self.art, self.controllers, seed, path=self.path, lineup=self.lineup, counts=counts)

    def close(self) -> None:
        self.battle.close()
        self.autosave.close()


class MapReloader:
    """Watches a custom map's file. A good edit offers a restart; a broken one only shows its message."""

    def __init__(self, app: App, match: Match, restart: Callable[[Match], object]) -> None:
        self._app, self._lineup, self._seed, self._restart = app, match.lineup, match.seed, restart
        custom = match.path not in bundled_maps().values() and not lesson_at(match.path)
        self._watcher = MapWatcher(match.lineup.loaded) if match.lineup and custom else None
        self._clock = 0.0

    def wake_in(self) -> float | None:
        return MapWatcher.INTERVAL if self._watcher else None

    def update(self, seconds: float) -> None:
        self._clock += seconds
        saved = self._watcher.poll(self._clock) if self._watcher else None
        if isinstance(saved, BadInput):
            self._app.toast(str(saved), bad=True)
        elif saved and self._lineup:
            with self._app.toasting(BadInput):
                self._offer(self._lineup.with_map(saved))

    def _offer(self, lineup: Lineup) -> None:
        lineup.loaded.playable()
        app, title = self._app, f"{lineup.loaded.path.name} has changed"
        app.push(Confirm(app, title, _OFFER, "Restart", lambda: self._restart(Match.of(lineup, self._seed)), "primary"))
