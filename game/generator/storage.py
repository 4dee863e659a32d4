"""Keeps the maps of generated battles in the user's folder, so that their saves and replays find the art."""

import shutil
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path

from game.generator.battles import Draft
from game.generator.tiles.project import map_files
from game.paths import ASSETS, user_folder
from game.saves.container import SUFFIX, UnusableSave, read_header
from game.saves.files import write_file, writing
from game.tasks import checkpoint

KEPT = 20
"""So many of the newest maps stay even if no battle file uses them."""
_TILESET = ("terrain.tsx", "terrain.png")


def maps_folder() -> Path:
    return user_folder() / "generated"


def store(draft: Draft) -> Path:
    """Writes a draft's ground, with nobody on it, and returns the path of its map. Raises `NotSaved`.

    It also deletes old maps that no battle file in the user's folder names. Storing one again brings it back.
    """
    folder = maps_folder() / _tileset_version()
    for name in _TILESET:
        if not (folder / name).exists():
            write_file(folder / name, (ASSETS / "tiles" / name).read_bytes())
    files = map_files(draft.ground.plan, "", _TILESET[0])
    text = files.pop("")
    path = folder / f"{_digest(text)}.tmx"
    for file, data in (*((folder / name, data) for name, data in files.items()), (path, text)):
        checkpoint()
        with writing(file):
            if file.is_file() and file.read_bytes() == data:
                file.touch()
            else:
                write_file(file, data)
    with suppress(OSError):  # another game may be deleting them too
        _delete_unused()
    return path


@cache
def _tileset_version() -> str:
    """Returns the name of the folder for this tileset. A later one may number its tiles differently."""
    return _digest(b"".join((ASSETS / "tiles" / name).read_bytes() for name in _TILESET))


def _digest(data: bytes) -> str:
    return blake2b(data, digest_size=6).hexdigest()


def _delete_unused() -> None:
    old = sorted(maps_folder().glob(f"*/{'[0-9a-f]' * 12}.tmx"), key=lambda path: path.stat().st_mtime_ns)[:-KEPT]
    used = set()
    for file in user_folder().rglob(f"*{SUFFIX}") if old else ():
        checkpoint()
        with suppress(UnusableSave):
            used.add(Path(read_header(file).map).name)
    for path in old:
        if path.name not in used:
            path.unlink()
            if not any(path.parent.glob("*.tmx")):
                shutil.rmtree(path.parent)
