"""The player's folder of saves. Listing it needs no engine, so the menu can ask at once."""

import math
import os
import re
import secrets
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.model.words import canonical
from game.paths import user_folder
from game.saves.container import PERSON, SUFFIX, Header, UnusableSave, read_container, read_header
from game.saves.files import delete_file, discard_lock

_AUTOSAVE = re.compile(r"autosave-[0-9a-f]{12}")
_LONGEST_STEM = 30
READS_PER_FRAME = 100
"""How many files a screen may read for its list between two frames."""

FileVersion = tuple[int, ...]
"""Numbers that change whenever a file does, with the time of its last write first."""


class Entry(NamedTuple):
    """A file in the folder, with its header or with what is wrong with it."""

    path: Path
    header: Header | UnusableSave
    version: FileVersion

    @property
    def name(self) -> str:
        return self.header.name if isinstance(self.header, Header) else ""


class SaveList(NamedTuple):
    """The folder's entries, newest first. The oldest are missing unless it is `complete`."""

    entries: list[Entry]
    complete: bool


_entries: dict[str, Entry] = {}
"""By path, the entry that was last read."""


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


def _version(file: os.DirEntry[str]) -> FileVersion:
    try:
        status = file.stat()
    except OSError:
        return (0,)
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def _versions() -> list[tuple[FileVersion, str]]:
    try:
        with os.scandir(saves_folder()) as files:
            found = [(_version(file), file.path) for file in files if file.name.lower().endswith(SUFFIX)]
    except OSError:
        return []
    return sorted(found, reverse=True)


def save_files() -> list[Path]:
    """Returns the battle files in the folder, newest first."""
    return [Path(path) for _, path in _versions()]


def list_saves(most_reads: float = math.inf) -> SaveList:
    """Lists the folder, reading only the first line of each new or changed file. Another call gets further."""
    entries: list[Entry] = []
    for version, path in _versions():
        if path not in _entries or _entries[path].version != version:
            if (most_reads := most_reads - 1) < 0:
                return SaveList(entries, complete=False)
            _entries[path] = _read_entry(Path(path), version)
        entries.append(_entries[path])
    return SaveList(entries, complete=True)


def _read_entry(path: Path, version: FileVersion) -> Entry:
    try:
        return Entry(path, read_header(path), version)
    except UnusableSave as problem:
        return Entry(path, UnusableSave(str(problem), problem.verdict), version)  # its traceback holds the file


def header_if_whole(path: Path) -> Header | None:
    """Reads a file to its end, and returns its header unless any of it is damaged."""
    try:
        return read_container(path).header
    except UnusableSave:
        return None


@lru_cache(maxsize=64)
def _is_whole(path: Path, _: FileVersion) -> bool:
    return header_if_whole(path) is not None


def latest_unfinished(saves: SaveList | None = None) -> tuple[Path, Header] | None:
    """Returns the autosave that Continue opens. A battle that is being played comes before one that was watched."""
    entries, complete = saves or list_saves()
    watched = None
    for path, header, version in entries:
        if isinstance(header, Header) and not header.over:
            played = PERSON in header.controllers.values()
            if (played or not watched) and is_autosave(path) and _is_whole(path, version):
                if played:
                    return path, header
                watched = path, header
    return watched if complete else None


def unusable_autosave_since(moment: float, saves: SaveList) -> UnusableSave | None:
    """Returns the problem of the newest file, if it is an autosave that has one and was written after a Unix time."""
    for path, header, version in saves.entries[:1]:
        if version[0] / 1e9 > moment and is_autosave(path):
            if isinstance(header, UnusableSave):
                return header
            if not (header.over or _is_whole(path, version)):
                return UnusableSave(f"{path} is damaged.", "Damaged")
    return None


def file_named(name: str) -> Path | None:
    """Returns the save of that name, in any letter case."""
    named = (entry for entry in list_saves().entries if entry.name and canonical(entry.name) == canonical(name))
    return next((path for path, _, version in named if not is_autosave(path) and _is_whole(path, version)), None)


def delete_save(path: Path) -> None:
    """Deletes a save and its lock file. Raises `NotSaved`."""
    delete_file(path)
    discard_lock(path)
