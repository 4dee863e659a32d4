"""The player's folder of saves. Listing it needs no engine, so the menu can ask at once."""

import contextlib
import re
import secrets
import time
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.model.words import canonical
from game.paths import user_folder
from game.saves.envelope import PERSON, SUFFIX, Heading, Unusable, open_envelope
from game.saves.files import NotSaved, delete_file
from game.saves.locks import discard_lock

FINISHED_KEPT = 10
"""Autosaves of finished battles, for their replays."""
_AUTOSAVE = re.compile(r"autosave-[0-9a-f]{12}")
_LONGEST_STEM = 30
_ABANDONED_SECONDS = 24 * 60 * 60


class Entry(NamedTuple):
    """A file in the folder, with its heading or with what is wrong with it."""

    path: Path
    heading: Heading | Unusable

    @property
    def name(self) -> str:
        return self.heading.name if isinstance(self.heading, Heading) else ""


def saves_folder() -> Path:
    return user_folder().absolute() / "saves"


def new_autosave_path() -> Path:
    return saves_folder() / f"autosave-{secrets.token_hex(6)}{SUFFIX}"


def new_named_path(name: str) -> Path:
    """The name itself is kept inside the file. Its plain letters only help a person to find that."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    hint = "-".join(re.findall(r"[a-z0-9]+", plain))[:_LONGEST_STEM].rstrip("-")
    return saves_folder() / f"{hint or 'battle'}-{secrets.token_hex(4)}{SUFFIX}"


def is_autosave(path: Path) -> bool:
    """The game writes over and clears away only these, and never a file that someone has renamed or moved."""
    return _AUTOSAVE.fullmatch(path.stem) is not None and path.resolve().parent == saves_folder().resolve()


def _changed(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def save_files() -> list[Path]:
    """Newest first."""
    try:
        paths = [path for path in saves_folder().iterdir() if path.suffix.lower() == SUFFIX]
    except OSError:
        return []
    return sorted(paths, key=_changed, reverse=True)


def entry_of(path: Path) -> Entry:
    """A file is read again only when it has changed."""
    try:
        status = path.stat()
    except OSError:
        return read_entry(path)
    return _remembered(path, status.st_ino, status.st_size, status.st_ctime_ns, status.st_mtime_ns)


@lru_cache(maxsize=2048)
def _remembered(path: Path, *_: int) -> Entry:
    return read_entry(path)


def read_entry(path: Path) -> Entry:
    try:
        return Entry(path, open_envelope(path).heading)
    except Unusable as problem:
        return Entry(path, Unusable(str(problem), problem.verdict))  # without the traceback, which holds the file


def _autosaves(over: bool) -> Iterator[tuple[Path, Heading]]:
    for path, heading in map(entry_of, filter(is_autosave, save_files())):
        if isinstance(heading, Heading) and heading.over == over:
            yield path, heading


def latest_unfinished() -> tuple[Path, Heading] | None:
    """The autosave that Continue goes on with. A battle that was only watched gives way to one that is being played."""
    played = (autosave for autosave in _autosaves(over=False) if PERSON in autosave[1].controllers.values())
    return next(played, None) or next(_autosaves(over=False), None)


def file_named(name: str) -> Path | None:
    """The save of that name, in any letter case."""
    entries = (entry_of(path) for path in save_files() if not is_autosave(path))
    return next((entry.path for entry in entries if entry.name and canonical(entry.name) == canonical(name)), None)


def delete_save(path: Path) -> None:
    """May raise NotSaved."""
    delete_file(path)
    discard_lock(path)


def tidy() -> None:
    """Clears away the oldest finished autosaves, and the drafts that a killed game left. Nothing depends on it."""
    with contextlib.suppress(NotSaved, OSError):
        for path, _ in list(_autosaves(over=True))[FINISHED_KEPT:]:
            delete_save(path)
        for draft in saves_folder().glob(".*.draft"):
            if time.time() - _changed(draft) > _ABANDONED_SECONDS:
                draft.unlink()
