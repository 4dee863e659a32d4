"""Keeps a run in a folder of its own, with a copy of its adventure and a file for each battle."""

import gzip
import os
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Self

import msgspec

from game.ai.levels import LEVELS
from game.campaign.adventure import Adventure, load_adventure
from game.campaign.battles import battle_seed
from game.campaign.run import Run
from game.content import heroes
from game.content.archives import collect
from game.model.errors import BadInput
from game.model.phrases import capital, counted
from game.saves.container import PERSON, SUFFIX, CorruptFile, reading
from game.saves.files import NotSaved, lock, write_file
from game.saves.reading import SavedBattle, read_battle
from game.saves.run_folder import RUN_FILE, RunFile, new_run_folder, read_run_file

if TYPE_CHECKING:
    from filelock import BaseFileLock

_COPY = "adventure"


class StoredRun:
    """A run that is being played. Only one game at a time can have it open, so close it when done."""

    def __init__(self, adventure: Adventure, run: Run, folder: Path | None = None) -> None:
        """Without a `folder` it is a new run, of which nothing is written until the first `save`."""
        self.adventure, self.run, self.folder = adventure, run, folder or new_run_folder()
        self.unsaved = False
        """Whether the last `save` failed."""
        self._lock: BaseFileLock | None = None

    @classmethod
    def open(cls, folder: Path) -> Self:
        """Reads a run. Raises `BadInput`, and changes nothing, if it is damaged or is open elsewhere."""
        file = read_run_file(folder)
        with reading(folder / RUN_FILE):
            if file.adventure != Path(file.adventure).name:
                raise CorruptFile("its adventure is not in its folder")
            adventure = load_adventure(folder / _COPY / file.adventure)
            stored = cls(adventure, msgspec.json.decode(file.run, type=Run), folder)
            _check(adventure, stored.run)
        stored._lock = lock(folder / RUN_FILE)
        if not stored._lock and os.access(folder, os.W_OK):
            raise BadInput(f"{file.title} is open in another window. Close it there first.")
        return stored

    def save(self, run: Run) -> None:
        """Makes a run the current one, and writes it. Raises `NotSaved`, after which play can go on."""
        self.run, self.unsaved = run, True
        if not self.adventure.path.is_relative_to(self.folder):
            self._copy_adventure()
        self._lock = self._lock or lock(self.folder / RUN_FILE)
        file = RunFile(
            saved=datetime.now(UTC),
            title=self.adventure.name,
            progress=progress(self.adventure, run),
            heroes=tuple([hero.name for hero in run.heroes]),
            over=run.outcome is not None and not run.unread,
            adventure=self.adventure.path.name,
            run=msgspec.Raw(msgspec.json.encode(run)),
        )
        write_file(self.folder / RUN_FILE, gzip.compress(msgspec.json.encode(file), mtime=0))
        self.unsaved = False

    def _copy_adventure(self) -> None:
        try:
            files = collect(self.adventure.path, self.adventure.files)
            for name, data in files.items():
                write_file(self.folder / _COPY / name, data)
            self.adventure = load_adventure(self.folder / _COPY / next(iter(files)))
        except BadInput as error:  # its files have changed since it was read
            raise NotSaved(f"Could not save a copy of the adventure. {error}") from error

    def close(self) -> None:
        if self._lock:
            self._lock.release()

    def battle_path(self, number: int, afresh: bool = False) -> Path:
        """Returns the file of a battle, which may not exist yet. `afresh` gives a new one, to spare a damaged one."""
        names = (f"battle-{number}" + f"-{attempt}" * (attempt > 1) for attempt in count(1))
        paths = (self.folder / f"{name}{SUFFIX}" for name in names)
        last = None
        while (path := next(paths)).exists():
            last = path
        return path if afresh else last or path

    def battle_under_way(self) -> SavedBattle | None:
        """Returns the saved part of the run's battle, unless nothing has happened in it. Raises `UnusableSave`."""
        path = self.battle_path(self.run.next_battle)
        saved = read_battle(path) if self.run.road and path.exists() else None
        # After a failed save, the file can be of a road that the run does not know it took.
        return saved if saved and self.run.road and saved.record.seed == battle_seed(self.run, self.run.road) else None


def progress(adventure: Adventure, run: Run) -> str:
    """Returns how far a run has come, in a few words."""
    if run.outcome:
        return f"{capital(run.outcome)} after {counted(run.next_battle - 1, 'battle')}"
    stage = adventure.stages[run.stage]
    place = stage.region or stage.name
    return f"{place}, battle {run.next_battle}" if place else f"Battle {run.next_battle}"


def _check(adventure: Adventure, run: Run) -> None:
    """Raises `CorruptFile` unless all that a run names is in its adventure."""
    stages = adventure.stages
    if any(stage >= len(stages) for stage in (run.stage, *(chapter.stage for chapter in run.story))):
        raise CorruptFile("it names a stage that its adventure lacks")
    roads = (*run.lost_roads, *([run.road.number] if run.road else []))
    if any(road >= len(stages[run.stage].roads) for road in roads) or (
        run.road and not (run.road.map in adventure.maps or (run.road.request and run.road.danger))
    ):
        raise CorruptFile("it names a road that its adventure lacks")
    if run.monsters not in (PERSON, *LEVELS) or (not run.story and (run.unread or run.choices or run.recruits)):
        raise CorruptFile("its parts do not fit together")
    try:
        for hero in (*run.heroes, *run.recruits, *(member.hero for member in run.fallen)):
            heroes.check_hero(adventure.catalog, hero)
        rewards = [chapter.reward for chapter in run.story] + ([run.road.reward] if run.road else [])
        for item in (*run.pack, *run.choices, *(key for each in rewards for key in each.items + each.one_of)):
            adventure.catalog.item(item)
    except BadInput as error:
        raise CorruptFile(str(error).rstrip(".")) from error
