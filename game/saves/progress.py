"""What the player has achieved: the lessons done, and the bundled battles won."""

from pathlib import Path

import msgspec

from game.model.errors import BadInput
from game.paths import user_folder
from game.saves.files import NotSaved, changing, read_json, write_json

VERSION = 1

LevelsByMap = dict[str, tuple[str, ...]]


class Progress(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """It only ever grows, so what two windows add can be joined in any order."""

    version: int = VERSION
    lessons: tuple[str, ...] = ()
    wins: LevelsByMap = {}
    """The levels of computer that were beaten on each map."""
    bonus_goals: LevelsByMap = {}
    """Those against which its bonus goal was met."""

    def joined(self, other: "Progress") -> "Progress":
        return Progress(
            lessons=_union(self.lessons, other.lessons),
            wins=_union_by_map(self.wins, other.wins),
            bonus_goals=_union_by_map(self.bonus_goals, other.bonus_goals),
        )


def _union(names: tuple[str, ...], more: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(names + more))


def _union_by_map(levels: LevelsByMap, more: LevelsByMap) -> LevelsByMap:
    return levels | {name: _union(levels.get(name, ()), added) for name, added in more.items()}


def progress_path() -> Path:
    return user_folder() / "progress.json"


def read_progress() -> Progress:
    """Returns the stored progress, if any. Raises `BadInput` for a file that is damaged or too new."""
    try:
        return read_json(progress_path(), Progress, VERSION)
    except BadInput as error:
        if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
            return Progress()
        raise BadInput(f"{error} Until you fix or delete it, wins and lessons are not recorded.") from error


def add_progress(gained: Progress) -> Progress:
    """Adds to the stored progress, and returns what it was before. Raises `NotSaved`, changing nothing."""
    with changing(progress_path()):
        try:
            before = read_progress()
        except BadInput as error:
            raise NotSaved(str(error)) from error
        if (after := before.joined(gained)) != before:
            write_json(progress_path(), after)
    return before
