"""The player's preferences, and the file that keeps them."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from game.model.errors import BadInput
from game.paths import user_folder
from game.saves.files import NotSaved, changing, read_json, write_json

VERSION = 2
OPPORTUNITY_ATTACK = "opportunity_attack"
_MUSIC_VOLUME = 0.55

Answer = Literal["ask", "always", "never"]
ANSWERS: dict[Answer, str] = {"ask": "Ask", "always": "Always", "never": "Never"}
"""Each with its label."""


class Settings(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The preferences. An animation speed of 0 skips animation. `reactions` has only the answers that are set."""

    version: int = VERSION
    ui_scale: Annotated[float, Meta(ge=0.5, le=2)] = 1.0
    full_screen: bool = False
    animation_speed: Annotated[float, Meta(ge=0, le=8)] = 1.0
    shake: bool = True
    """Whether criticals and kills pause the animation and shake the board."""
    ends_turns: bool = True
    """Whether a turn with nothing left to do, or to take back, ends itself."""
    volume: Annotated[float, Meta(ge=0, le=1)] = 0.7
    """Of the sound effects."""
    music_volume: Annotated[float, Meta(ge=0, le=1)] = _MUSIC_VOLUME
    reactions: dict[str, Answer] = {}

    def answer_to(self, reaction: str) -> Answer:
        """Returns what to do when a reaction is offered: a power's key, or OPPORTUNITY_ATTACK."""
        return self.reactions.get(reaction, "always" if reaction == OPPORTUNITY_ATTACK else "ask")

    def answering(self, reaction: str, answer: Answer) -> "Settings":
        """Returns these settings with one reaction's answer changed."""
        return msgspec.structs.replace(self, reactions={**self.reactions, reaction: answer})


class SettingsFile:
    """The stored settings. A file that cannot be understood is named in `problem` and never written over."""

    def __init__(self) -> None:
        self.path = user_folder() / "settings.json"
        self.problem: str | None = None
        self._saved = Settings()
        """This window's settings when it last loaded or saved them."""

    def load(self) -> Settings:
        """Returns what the file says, or else the defaults."""
        self._saved = self._read()
        return self._saved

    def save(self, settings: Settings) -> None:
        """Writes the settings that this window has changed, and keeps the file's others. Raises `NotSaved`.

        While the file has a `problem` the changes wait, and only a new problem is raised.
        """
        with changing(self.path):
            known, stored = self.problem, self._read()
            if not self.problem:
                merged = _merge(*map(msgspec.to_builtins, (stored, self._saved, settings)))
                write_json(self.path, Settings(**merged))
                self._saved = settings
            elif self.problem != known:
                raise NotSaved(self.problem)

    def _read(self) -> Settings:
        self.problem = None
        try:
            return _migrate(read_json(self.path, Settings, VERSION))
        except BadInput as error:
            if not isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                self.problem = f"{error} Until you fix or delete it, changes to the settings are not kept."
            return self._saved


def _migrate(settings: Settings) -> Settings:
    """Returns stored settings in the current version."""
    if settings.version < 2:  # one volume covered all sound, so whoever turned it down gets no louder music
        return msgspec.structs.replace(settings, version=2, music_volume=min(settings.volume, _MUSIC_VOLUME))
    return settings


def _merge(stored: dict[str, Any], before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    """Returns `stored` with the changes from `before` to `after`."""
    merged = {key: value for key, value in stored.items() if key in after or key not in before}
    for key, value in after.items():
        if isinstance(value, dict):
            merged[key] = _merge(stored[key], before[key], value)
        elif value != before.get(key):
            merged[key] = value
    return merged
