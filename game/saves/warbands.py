"""The warbands that the player has built. Each has a file of its own, so that one fault costs one warband at most."""

import uuid
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta

from game.model.errors import BadInput
from game.model.heroes import Member
from game.model.words import canonical
from game.paths import user_folder
from game.saves.files import Versioned, read_json, write_json

VERSION = 2


class Warband(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Creatures of one rule set, by kind, and built heroes."""

    version: int = VERSION
    name: str
    rules: str
    members: Annotated[tuple[Member, ...], Meta(min_length=1)]


class _Version1(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    version: int
    name: str
    rules: str
    kinds: Annotated[tuple[str, ...], Meta(min_length=1)]


class SavedWarbands(NamedTuple):
    """The saved warbands by their files, and a message for each file that could not be read."""

    warbands: dict[Path, Warband]
    problems: list[str]

    def file_of(self, name: str) -> Path | None:
        """Returns where the warband of that name is, in any letter case."""
        return next((path for path, band in self.warbands.items() if canonical(band.name) == canonical(name)), None)


def _folder() -> Path:
    return user_folder() / "warbands"


def _read(path: Path) -> Warband:
    """Reads a file of any version up to this one. An old one stays as it is until its warband is saved again."""
    if read_json(path, Versioned, VERSION).version == VERSION:
        return read_json(path, Warband, VERSION)
    old = read_json(path, _Version1, VERSION)
    return Warband(name=old.name, rules=old.rules, members=old.kinds)


def saved_warbands(rules: str) -> SavedWarbands:
    """Reads the warbands of one rule set, in order of name."""
    found, problems = [], []
    for path in sorted(_folder().glob("*.json")):
        try:
            found.append((path, _read(path)))
        except BadInput as error:
            problems.append(f"{error} It is left as it is.")
    found.sort(key=lambda entry: canonical(entry[1].name))
    return SavedWarbands({path: warband for path, warband in found if warband.rules == rules}, problems)


def save_warband(warband: Warband) -> None:
    """Saves a warband, in place of any of the same name and rule set. Raises `NotSaved`."""
    path = saved_warbands(warband.rules).file_of(warband.name)
    write_json(path or _folder() / f"{uuid.uuid4().hex}.json", warband)
