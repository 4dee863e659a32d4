"""Gathers the files of a map or an adventure under one folder, wherever they were kept."""

import os
import posixpath
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path, PurePosixPath

from game.content.archives.rewriting import Links, is_map, rewrite, rewrite_project
from game.content.references import absolute, folded
from game.content.tiled.attributes import within
from game.content.tiled.documents import read_bytes
from game.content.tiled.properties import PROJECT_SUFFIX, projects_of
from game.content.vtt import FILE_MEGABYTES

_OTHER = "other"
_NO_CLASSES = f"no-classes{PROJECT_SUFFIX}"
_NOT_PORTABLE = re.compile(r'(?i)[\0-\x1f<>:"|?*\\\ud800-\udfff]|^ |[ .]$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))')
"""What some system does not allow in a file's name."""


def collect(main_file: Path, files: Iterable[Path]) -> dict[str, bytes]:
    """Returns files by their relative names, with every path in them changed to match. Raises `BadInput`.

    `main_file` comes first. What is in or below its folder keeps its place, and each other folder becomes "other",
    "other-2" and so on. A file that is missing is left out, and one with no path to change keeps its bytes.
    """
    main_file = absolute(main_file)
    wanted = dict.fromkeys(map(absolute, (main_file, *files)))
    paths = [path for path in wanted if path.suffix.lower() != PROJECT_SUFFIX and os.path.isfile(path)]  # noqa: PTH113
    names = _names(paths, main_file.parent)
    collected, maps, not_pictures = {}, [], set[Path]()
    for path in dict.fromkeys((main_file, *paths)):
        with within(path):
            data = read_bytes(path, FILE_MEGABYTES)
            collected[names[path]] = rewrite(data, Links(path, posixpath.dirname(names[path]), names, not_pictures))
        if is_map(path, data):
            maps.append(path)
    for path in not_pictures - {main_file}:
        del collected[names[path]]
    return collected | _projects(maps, names)


def _names(paths: list[Path], top: Path) -> dict[Path, str]:
    """Returns a name for each file. No two differ only in letter case, and none tells where a folder was."""
    names: dict[Path, str] = {}
    taken: set[str] = set()

    def claim(path: Path, *parts: str) -> bool:
        name = "/".join(_NOT_PORTABLE.sub("_", unicodedata.normalize("NFC", part)) for part in parts)
        if is_free := folded(name) not in taken:
            names[path] = name
            taken.add(folded(name))
        return is_free

    for path in paths:
        # A figure's path has had its links followed.
        if inside := next((each for each in (top, top.resolve()) if path.is_relative_to(each)), None):
            claim(path, *path.relative_to(inside).parts)
    unused = _other_folders({name.partition("/")[0] for name in taken})
    folders: dict[Path, str] = {}
    for path in paths:
        while path not in names and not (path.parent in folders and claim(path, folders[path.parent], path.name)):
            folders[path.parent] = next(unused)
    return names


def _other_folders(taken: set[str]) -> Iterator[str]:
    numbered = (_OTHER if number == 1 else f"{_OTHER}-{number}" for number in count(1))
    return (name for name in numbered if name not in taken)


def _projects(maps: list[Path], names: dict[Path, str]) -> dict[str, bytes]:
    """Returns a copy of each map's Tiled projects to go beside it, since the nearest ones are those that count."""
    projects, without = {}, []
    for path in maps:
        folder, found = posixpath.dirname(names[path]), projects_of(path)
        for project_path, project in found:
            name = posixpath.join(folder, _NOT_PORTABLE.sub("_", project_path.name))
            projects[name] = rewrite_project(project, Links(project_path, folder, names), Links(path, folder, names))
        if not found:
            without.append(PurePosixPath(names[path]))
    with_project = {PurePosixPath(name).parent for name in projects}
    # A map that had no project must not come under another map's.
    return projects | {str(name.with_name(_NO_CLASSES)): b"{}\n" for name in without if with_project & {*name.parents}}
