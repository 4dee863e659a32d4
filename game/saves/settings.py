"""The player's preferences, and the file that keeps them."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from game.model.errors import BadInput
from game.paths import user_folder
from game.saves.files import read_json, write_json

VERSION = 1
OPPORTUNITY_ATTACK = "opportunity_attack"

Answer = Literal["ask", "always", "never"]
ANSWERS: dict[Answer, str] = {"ask": "Ask", "always": "Always", "never": "Never"}
"""Each with its label."""


class Settings(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The preferences. An animation speed of 0 skips animation. `reactions` has only the answers that are set."""

    version: int = VERSION
    ui_scale: Annotated[float, Meta(ge=0.5, le=2)] = 1.0
    full_screen: bool = False
    animation_speed: Annotated[float, Meta(ge=0, le=8)] = 1.0
    volume: Annotated[float, Meta(ge=0, le=1)] = 0.7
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

    def load(self) -> Settings:
        """Returns what the file says, or else the defaults."""
        try:
            return read_json(self.path, Settings, VERSION)
        except BadInput as error:
            if not isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                self.problem = f"{error} Until you fix or delete it, the defaults apply and changes are not kept."
            return Settings()

    def save(self, settings: Settings) -> None:
        """Writes the settings, unless the file has a `problem`. Raises `NotSaved`."""
        if not self.problem:
            write_json(self.path, settings)
