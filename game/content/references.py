"""Resolves the paths that one file gives for another. Every reader does so here, so none can leave an archive."""

import os
import unicodedata
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from game.model.errors import BadInput
from game.model.words import printable
from game.paths import archives_folder

_LONGEST_QUOTE = 200


class OutsideArchive(BadInput):
    """A path in an archive leads out of it."""


def archive_of(path: Path) -> Path | None:
    """Returns the folder of the unpacked archive that a file is in, if it is in one."""
    top, parts = archives_folder().parts, absolute(path).parts
    return Path(*parts[: len(top) + 2]) if parts[: len(top)] == top and len(parts) > len(top) + 2 else None


def absolute(path: Path) -> Path:
    """Returns a path from the root, with no "..". As in Tiled, no link is followed."""
    return Path(os.path.abspath(path))  # noqa: PTH100


def check_inside(archive: Path, folder: Path, written: str, holder: str) -> None:
    """Raises `OutsideArchive` if a path leads from a folder out of an archive, on any system. Reads nothing."""
    if PureWindowsPath(written).anchor or not absolute(folder / written).is_relative_to(archive):
        raise OutsideArchive(
            f'{holder} points outside the archive, to "{printable(written[:_LONGEST_QUOTE])}". '
            'Make the archive with "bloodied pack", which takes in every file that is used.'
        )


def resolve_path(reference: str, referrer: Path) -> Path:
    """Resolves a path written in the file `referrer`. Raises `OutsideArchive`.

    As in Tiled, no link is followed to find its folder.
    """
    if reference.lower().startswith("file:/"):
        from urllib.request import url2pathname  # slow to import

        reference = url2pathname("/" + reference[len("file:") :].lstrip("/"))
    written = reference.replace("\\", "/").replace("\0", "")
    if archive := archive_of(referrer):
        for name in (written, written.strip()):
            check_inside(archive, referrer.parent, name, referrer.name)
    exact, stripped = (Path(os.path.normpath(referrer.parent / name)) for name in (written, written.strip()))
    return exact if os.path.lexists(exact) else _match_case(stripped)


def resolve_paths(written: str, referrer: Path) -> Iterator[Path]:
    """Yields paths that are separated by commas. A comma is part of a name where that gives a file which exists."""
    parts = written.split(",")
    while parts:
        joined = (
            (count, resolve_path(",".join(parts[:count]).strip(), referrer)) for count in range(len(parts), 1, -1)
        )
        alone = 1, resolve_path(parts[0].strip(), referrer)
        count, path = next((found for found in joined if os.path.isfile(found[1])), alone)  # noqa: PTH113 (Path's raises)
        if count > 1 or parts[0].strip():
            yield path
        del parts[:count]


def folders_above(path: Path) -> list[Path]:
    """Returns the folders that hold a file, from the nearest to the root, or to the top of its archive."""
    archive = archive_of(path)
    return [folder for folder in path.parents if not archive or folder.is_relative_to(archive)]


def _match_case(path: Path) -> Path:
    """Returns the existing path that differs only in letter case or accent encoding, as Windows or macOS would."""
    found = Path()
    for part in path.parts:
        if not os.path.lexists(found / part):
            alike = [name for name in names_in(found) if folded(name) == folded(part)]
            if len(alike) != 1:
                return path
            part = alike[0]
        found /= part
    return found


def folded(name: str) -> str:
    """Returns a file's name as Windows and macOS compare it."""
    return unicodedata.normalize("NFC", name).casefold()


def names_in(folder: Path) -> list[str]:
    try:
        return sorted(path.name for path in folder.iterdir())
    except (OSError, ValueError):
        return []
