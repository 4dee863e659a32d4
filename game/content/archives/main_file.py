"""Finds the file to play in an archive, also in one that a person made of a whole folder."""

from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from game.content.archives.rewriting import is_map
from game.content.file_kinds import is_adventure_text
from game.content.references import folded
from game.content.tiled.attributes import quoted
from game.content.vtt import VTT_SUFFIXES
from game.model.errors import BadInput

_MOST_LISTED = 8


def main_name(files: Mapping[str, bytes], comment: str, asked: str, archive: Path) -> str:
    """Returns the file that was `asked` for or that the comment names, or else the only adventure or the only map."""
    if not asked and comment in files:
        return comment
    visible = {name: data for name, data in files.items() if not any(part[0] == "." for part in name.split("/"))}
    adventures = [name for name, data in visible.items() if _suffix(name) == ".toml" and is_adventure_text(data)]
    maps = [name for name, data in visible.items() if _is_map(name, data)]
    if asked:
        found = [name for name in files if f"/{folded(name)}".endswith(f"/{folded(asked)}")]
        found = [name for name in found if folded(name) == folded(asked)] or found
    else:
        found = adventures or maps
    if len(found) == 1:
        return found[0]
    if not (choices := sorted(found or adventures + maps)):
        raise BadInput("it holds no map and no adventure.")
    cause = f"{len(found)} {'adventures' if found == adventures else 'maps'}" if found else f"no {quoted(asked)}"
    listed = ", ".join([*map(quoted, choices[:_MOST_LISTED]), *["and more"] * (len(choices) > _MOST_LISTED)])
    raise BadInput(f'it holds {cause}. Choose from {listed}, with a path like "{archive / choices[0]}".')


def _suffix(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def _is_map(name: str, data: bytes) -> bool:
    suffix = _suffix(name)
    return suffix in (".tmx", ".tmj", *VTT_SUFFIXES) or (suffix == ".json" and is_map(Path(name), data))
