"""`bloodied pack`: a map or an adventure, with the files that it uses, in one .zip."""

import hashlib
import os
import posixpath
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from rich.filesize import decimal

from game.campaign.adventure import find_adventure, load_adventure
from game.cli.check_adventure import check_adventure
from game.cli.check_report import fully_checked
from game.cli.output import say_json
from game.cli.output_files import OutputFile, results_apart_from
from game.cli.styled import command_line, show, table
from game.content.archives import ARCHIVE_SUFFIX, collect, limits, zip_bytes
from game.content.maps import load_map
from game.content.tiled.attributes import within
from game.model.errors import BadInput
from game.model.phrases import counted
from game.paths import user_folder
from game.saves.files import NotSaved, write_file

_MOST_LISTED = 9
"""A subfolder with more files, such as the pictures of a tileset, is listed as one line."""


def pack(map: str, output: Path | None = None, /, *, json: bool = False, force: bool = False) -> int:
    """Put a map or an adventure, and the files that it uses, into one .zip that plays as it is.

    Parameters
    ----------
    map
        A map or an adventure, or the name of a bundled one.
    output
        The file to write; by default one with the same name, in the current folder.
    json
        Print the list of files as JSON.
    force
        Replace a file that pack did not write.
    """
    main_file, used = _playable_files(map)
    path = output or Path()
    if os.path.isdir(path):  # noqa: PTH112 (Path's raises on a name that is too long)
        path /= main_file.stem + ARCHIVE_SUFFIX
    files = collect(main_file, used)
    with within(main_file):
        data = zip_bytes(files)
    file = OutputFile("pack", path, partial(_may_replace, data), map, used, force)
    file.write(data)
    with suppress(NotSaved):
        write_file(_receipt(data), b"")
    with results_apart_from(file):
        if json:
            listed = [{"name": name, "bytes": len(content)} for name, content in files.items()]
            say_json({"archive": str(path), "bytes": len(data), "files": listed})
        else:
            _show_files(files, path, len(data))
    return 0


def _playable_files(name: str) -> tuple[Path, tuple[Path, ...]]:
    """Returns the file to play and all that it uses. Raises BadInput if whoever got them could not play it."""
    if path := find_adventure(name):
        adventure = load_adventure(path)
        if problems := check_adventure(adventure).problems:
            raise BadInput("\n- ".join([f"{path} cannot be played:", *problems]))
        return adventure.path, adventure.files
    loaded = fully_checked(load_map(name))
    loaded.playable()
    return loaded.path, loaded.files


def _receipt(data: bytes) -> Path:
    """Returns the empty file that shows an archive was packed here. Its bytes cannot tell it from one that was sent."""
    return user_folder() / "packed" / hashlib.sha256(data).hexdigest()


def _may_replace(new: bytes, path: Path) -> bool:
    return path.stat().st_size <= limits.MEGABYTES << 20 and (
        (old := path.read_bytes()) == new or _receipt(old).exists()
    )


def _show_files(files: Mapping[str, bytes], path: Path, size: int) -> None:
    rows = table("Size", "File", numbers=("Size",))
    folders: dict[str, list[str]] = {}
    for name in files:
        folders.setdefault(posixpath.dirname(name), []).append(name)
    for folder, names in folders.items():
        if folder and len(names) > _MOST_LISTED:
            rows.add_row(decimal(sum(len(files[name]) for name in names)), f"{folder}/ ({len(names)} files)")
        else:
            for name in names:
                rows.add_row(decimal(len(files[name])), name)
    summary = f"\nPacked {counted(len(files), 'file')} into {path} ({decimal(size)})."
    show(rows, summary, f"To play it, drop it on the game's window, or run: {command_line('play', str(path))}")
