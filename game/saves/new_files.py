"""Writes several files into a folder, all or none, and never over one that is there."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from game.model.errors import BadInput
from game.saves.files import NotSaved, write_file
from game.tasks import checkpoint


def check_new_files(folder: Path, names: Iterable[str]) -> None:
    """Raises BadInput if a file of one of the names exists, or if the folder is plainly no place for them."""
    real = Path(os.path.realpath(folder))  # "missing/../mine" must not hide what is in "mine"
    if existing := next(filter(os.path.lexists, (real / name for name in names)), None):
        raise BadInput(f"{existing} already exists, so nothing was written. Choose another folder.")
    nearest = next(filter(os.path.lexists, (real, *real.parents)), real)
    if not os.path.isdir(nearest):  # noqa: PTH112 (Path's raises on a name that is too long)
        raise BadInput(f"{nearest} is not a folder, so nothing was written. Choose another folder.")


def write_new_files(folder: Path, contents: Mapping[str, bytes]) -> None:
    """Writes files by their paths from a folder. If it is stopped, it removes what it made. Raises BadInput."""
    check_new_files(folder, contents)
    files = {Path(os.path.realpath(folder)) / name: content for name, content in contents.items()}
    new_folders = {parent for path in files for parent in path.parents if not os.path.lexists(parent)}
    try:
        for path, content in files.items():
            checkpoint()
            write_file(path, content)
    except BaseException as failure:
        for path in sorted({*files, *new_folders}, reverse=True):
            with suppress(OSError):
                (path.rmdir if path in new_folders else path.unlink)()
        if isinstance(failure, NotSaved):
            raise BadInput(f"{failure} Nothing was written.") from None
        raise
