"""Finding the files that a map refers to."""

import difflib
import os
import unicodedata
from pathlib import Path, PureWindowsPath

from game.content.tiled.attributes import quoted


class Sources:
    """Which files a map asked for, and what was wrong with them."""

    def __init__(self, path: Path) -> None:
        self.files = {path: None}
        self.problems: list[str] = []
        self.notes: list[str] = []

    def find(self, reference: str, holder: Path, what: str, needed: bool = True) -> Path | None:
        """The file that `holder` refers to. A missing one is reported, once."""
        path = referred(reference, holder)
        known = path in self.files
        self.files[path] = None
        if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            return path
        if not known:
            message = f"{holder.name}: the {what} {quoted(reference)} is missing. {_advice(reference, path)}"
            (self.problems if needed else self.notes).append(message)
        return None


def referred(reference: str, holder: Path) -> Path:
    """Where a path written in the file `holder` leads."""
    path = Path(os.path.normpath(holder.parent / reference.strip().replace("\\", "/").replace("\0", "")))
    return path if os.path.lexists(path) else _as_stored(path)


def _as_stored(path: Path) -> Path:
    """Windows and macOS pass over letter case, and macOS over how accents are encoded. Their maps count on that."""
    found = Path()
    for part in path.parts:
        if not os.path.lexists(found / part):
            alike = [name for name in _names_in(found) if _folded(name) == _folded(part)]
            if len(alike) != 1:
                return path
            found /= alike[0]
        else:
            found /= part
    return found


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _names_in(folder: Path) -> list[str]:
    try:
        return sorted(path.name for path in folder.iterdir())
    except (OSError, ValueError):
        return []


def _advice(reference: str, missing: Path) -> str:
    beside = {_folded(name): name for name in _names_in(missing.parent)}
    if near := difflib.get_close_matches(_folded(missing.name), beside, n=1, cutoff=0.9):
        return f"Did you mean {quoted(beside[near[0]])}?"
    if PureWindowsPath(reference).anchor:
        return "Copy it into the map's folder, and point to it again in Tiled."
    return f"Put it at {missing}, or point to it again in Tiled."
