"""The player's folder of saves. Listing it needs no engine, so the menu can ask at once."""

import contextlib
import re
import secrets
import time
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.model.words import canonical
from game.paths import user_folder
from game.saves.container import PERSON, SUFFIX, Header, UnusableSave, read_container
from game.saves.files import NotSaved, delete_file

if TYPE_CHECKING:
    from filelock import BaseFileLock

FINISHED_KEPT = 10
"""Autosaves of finished battles, for their replays."""
_AUTOSAVE = re.compile(r"autosave-[0-9a-f]{12}")
_LONGEST_STEM = 30
_ABANDONED_SECONDS = 24 * 60 * 60


class Entry(NamedTuple):
    """A file in the folder, with its header or with what is wrong with it."""

    path: Path
    header: Header | UnusableSave

    @property
    def name(self) -> str:
        return self.header.name if isinstance(self.header, Header) else ""


def saves_folder() -> Path:
    return user_folder().absolute() / "saves"


def new_autosave_path() -> Path:
    return saves_folder() / f"autosave-{secrets.token_hex(6)}{SUFFIX}"


def new_named_path(name: str) -> Path:
    """Returns a new path for a named save. The name is kept inside the file; the path only hints at it."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    hint = "-".join(re.findall(r"[a-z0-9]+", plain))[:_LONGEST_STEM].rstrip("-")
    return saves_folder() / f"{hint or 'battle'}-{secrets.token_hex(4)}{SUFFIX}"


def is_autosave(path: Path) -> bool:
    """Whether the game may write over a file. It never may once someone has renamed or moved it."""
    return _AUTOSAVE.fullmatch(path.stem) is not None and path.resolve().parent == saves_folder().resolve()


def _changed(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def save_files() -> list[Path]:
    """Returns the battle files in the folder, newest first."""
    try:
        paths = [path for path in saves_folder().iterdir() if path.suffix.lower() == SUFFIX]
    except OSError:
        return []
    return sorted(paths, key=_changed, reverse=True)


def entry_of(path: Path) -> Entry:
    """Returns the entry for a file, which is read again only when it has changed."""
    try:
        status = path.stat()
    except OSError:
        return read_entry(path)
    return _cached_entry(path, status.st_ino, status.st_size, status.st_ctime_ns, status.st_mtime_ns)


@lru_cache(maxsize=2048)
def _cached_entry(path: Path, *_: int) -> Entry:
    return read_entry(path)


def read_entry(path: Path) -> Entry:
    try:
        return Entry(path, read_container(path).header)
    except UnusableSave as problem:
        return Entry(path, UnusableSave(str(problem), problem.verdict))  # without the traceback, which holds the file


def _autosaves(over: bool) -> Iterator[tuple[Path, Header]]:
    for path, header in map(entry_of, filter(is_autosave, save_files())):
        if isinstance(header, Header) and header.over == over:
            yield path, header


def latest_unfinished() -> tuple[Path, Header] | None:
    """Returns the autosave that Continue opens. A battle that is being played comes before one that was watched."""
    played = (autosave for autosave in _autosaves(over=False) if PERSON in autosave[1].controllers.values())
    return next(played, None) or next(_autosaves(over=False), None)


def file_named(name: str) -> Path | None:
    """Returns the save of that name, in any letter case."""
    entries = (entry_of(path) for path in save_files() if not is_autosave(path))
    return next((entry.path for entry in entries if entry.name and canonical(entry.name) == canonical(name)), None)


def lock(save: Path) -> "BaseFileLock | None":
    """Claims an autosave until the lock is released or the process ends. Returns None if it cannot be had."""
    from filelock import FileLock  # slow to import, and the menu waits for this module

    held = FileLock(_lock_path(save), thread_local=False)
    with contextlib.suppress(OSError):
        held.acquire(blocking=False)
    return held if held.is_locked else None


def discard_lock(save: Path) -> None:
    """Removes the lock file of a save that is gone, unless a running game holds it."""
    with contextlib.suppress(OSError):
        if _lock_path(save).exists() and (unused := lock(save)):
            unused.release()
            _lock_path(save).unlink()


def _lock_path(save: Path) -> Path:
    """Returns the file that carries a save's lock. The save itself cannot, as each write replaces it."""
    return save.with_name(f".{save.stem}.lock")


def delete_save(path: Path) -> None:
    """Deletes a save and its lock file. Raises `NotSaved`."""
    delete_file(path)
    discard_lock(path)


def clean_up() -> None:
    """Deletes the oldest finished autosaves, and the drafts that a killed game left. Nothing depends on it."""
    with contextlib.suppress(NotSaved, OSError):
        for path, _ in list(_autosaves(over=True))[FINISHED_KEPT:]:
            delete_save(path)
        for draft in saves_folder().glob(".*.draft"):
            if time.time() - _changed(draft) > _ABANDONED_SECONDS:
                draft.unlink()
