"""Keeps a battle on disk as it is played, without making the player wait for the disk."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

from game.saves import save_folder
from game.saves.files import NotSaved, write_atomically
from game.saves.reading import SavedBattle
from game.saves.record import Record
from game.saves.writing import BattleEncoder

if TYPE_CHECKING:
    from filelock import BaseFileLock


class Autosave:
    """One battle's own file. A thread writes it, and sees only frozen records, never the battle."""

    def __init__(self, report: Callable[[str], object], origin: SavedBattle | None = None) -> None:
        """`report` is told, from the writing thread, each time that saving stops working.

        A battle loaded from an autosave goes on in that file, unless another game is using it or has changed it.
        """
        self._report = report
        self.path: Path | None = None
        """Where the last good autosave is."""
        self._origin = origin if origin and save_folder.is_autosave(origin.path) else None
        self._target: Path | None = None
        self._lock: BaseFileLock | None = None
        self._encoder = BattleEncoder()
        self._writer = ThreadPoolExecutor(1, "autosave")
        self._writing: Future[object] | None = None
        self._unsaved: Record | None = None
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
                save_folder.discard_lock(self._target)

    def _write(self, record: Record) -> None:
        try:
            data = self._encoder.pack(record)
            write_atomically(target := self._claim(), data)
        except NotSaved as error:
            if not self._unsaved:
                self._report(f"{error} Play goes on, and the game will keep trying to save.")
            self._unsaved = record
            return
        self.path, self._unsaved = target, None
        if record.now.score.outcome:
            save_folder.clean_up()

    def _claim(self) -> Path:
        self._target = self._target or self._adopt() or save_folder.new_autosave_path()
        self._lock = self._lock or save_folder.lock(self._target)
        return self._target

    def _adopt(self) -> Path | None:
        origin = self._origin
        if origin and (held := save_folder.lock(origin.path)):
            if save_folder.read_entry(origin.path).header == origin.header:
                self._lock = held
                return origin.path
            held.release()
        return None
