"""Keeps a battle on disk as it is played, without making the player wait for the disk."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from copy import copy
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.paths import user_folder
from game.saves import save_folder
from game.saves.files import NotSaved, delete_old_drafts, discard_lock, lock, write_file
from game.saves.reading import SavedBattle
from game.saves.record import Record
from game.saves.writing import BattleEncoder

if TYPE_CHECKING:
    from filelock import BaseFileLock

_LONGEST_TITLE = 40


class Autosave:
    """One battle's own file. A thread writes it, and sees only frozen records, never the battle."""

    def __init__(
        self, report: Callable[[str], object], origin: SavedBattle | None = None, target: Path | None = None
    ) -> None:
        """`report` is told, from the writing thread, each time that saving stops working.

        A battle loaded from an autosave goes on in that file, unless another game is using it or has changed it.
        With a `target`, such as a file of a campaign's, it is always written there.
        """
        self._report = report
        self.path: Path | None = None
        """Where the last good autosave is."""
        self._origin = origin if origin and save_folder.is_autosave(origin.path) else None
        self._target = target
        self._lock: BaseFileLock | None = None
        self._encoder = BattleEncoder()
        self._writer = ThreadPoolExecutor(1, "autosave")
        self._writing: Future[object] | None = None
        self._unsaved: Record | None = None
        self._moved_turns = 0
        if origin:
            self.path = origin.path
            self._writer.submit(self._encoder.pack, origin.record)  # the past is ready before the first command

    @property
    def busy(self) -> bool:
        return self._writing is not None and not self._writing.done()

    def keep(self, record: Record) -> None:
        """Starts writing a record. It waits for the write before, so the file is never more than one command behind."""
        self.wait()
        self._writing = self._writer.submit(self._write, record)

    def wait(self) -> None:
        writing, self._writing = self._writing, None
        if writing:
            writing.result()

    def catch_up(self) -> bool:
        """Finishes writing, with one more try if that failed. Returns whether all is saved."""
        self.wait()
        if self._unsaved:
            self._write(self._unsaved)
        return self._unsaved is None

    def close(self) -> None:
        try:
            self.catch_up()
        finally:
            self._unsaved = None
            self._writer.shutdown()
            if self._lock:
                self._lock.release()
            if self._target and not os.path.exists(self._target):  # noqa: PTH110 (Path's raises in a closed folder)
                discard_lock(self._target)

    def _write(self, record: Record) -> None:
        try:
            data = self._encoder.pack(self._move_early_turns(record))
            write_file(target := self._claim(), data)
        except NotSaved as error:
            if not self._unsaved:
                self._report(f"{error} Play goes on, and the game will keep trying to save.")
            self._unsaved = record
            return
        self.path, self._unsaved = target, None
        if record.now.score.outcome:
            delete_old_drafts(user_folder())

    def _move_early_turns(self, record: Record) -> Record:
        """Moves the early turns of a battle that has outgrown one file into named saves, and returns the rest."""
        while True:
            turns = record.recorded_turns[self._moved_turns :]
            rest = replace(record, recorded_turns=turns)
            excess = self._encoder.excess_turns(rest)
            count = (len(turns) - excess + 1) // 2  # half a file, so that the autosave has room to grow
            if not (excess and count):
                return rest
            early = replace(record, recorded_turns=turns[:count], now=turns[count].start)
            name = f"{record.scenario.name[:_LONGEST_TITLE]}, up to turn {early.now.turn.number}"
            # A copy, or the encoder would forget the later turns.
            write_file(save_folder.new_named_path(name), copy(self._encoder).pack(early, name))
            self._moved_turns += count

    def _claim(self) -> Path:
        self._target = self._target or self._adopt() or save_folder.new_autosave_path()
        self._lock = self._lock or lock(self._target)
        return self._target

    def _adopt(self) -> Path | None:
        origin = self._origin
        if origin and os.access(origin.path, os.W_OK) and (held := lock(origin.path)):
            if save_folder.header_if_whole(origin.path) == origin.header:
                self._lock = held
                return origin.path
            held.release()
        return None
