"""The dialogs of Random battle: a creature's card, and keeping the battle as a Tiled project."""

import os
import re
from collections.abc import Iterator
from functools import partial
from itertools import count
from pathlib import Path

from pygame import Rect

from game.generator.projects import write_project
from game.model.creatures import Creature
from game.model.errors import BadInput
from game.paths import hide_home, user_folder
from game.rules.registry import rule_set
from game.tasks import Task
from game.ui.app import actions
from game.ui.app.loop import App
from game.ui.drawing import theme
from game.ui.drawing.layout import columns, cut_bottom, cut_top
from game.ui.screens.creature_page import creature_blocks
from game.ui.screens.random_battle.work import Candidate
from game.ui.widgets.controls import Button
from game.ui.widgets.screens import BUTTON_HEIGHT, GAP, Dialog
from game.ui.widgets.scrolling import Article
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Widget, paragraph

_ABOUT = "Writes the battle into this folder, to change in Tiled or to send on. Nothing there is overwritten."
_FIELD_HEIGHT, _NOTE_HEIGHT, _LONGEST_PATH = 40, 58, 240


class CreatureDialog(Dialog):
    def __init__(self, app: App, side: str, rules: str, creature: Creature) -> None:
        super().__init__(app, focus="card")
        self.title, self._rules, self._creature = side, rule_set(rules), creature

    def size(self) -> tuple[int, int]:
        return 480, 600

    def content(self, body: Rect) -> Iterator[Widget]:
        close = cut_bottom(body, BUTTON_HEIGHT, gap=GAP)
        blocks = creature_blocks(self.app.canvas, Article.room(body), self._rules, self._creature)
        yield Article(body, blocks, name="card")
        yield Button(close, "Close", self.back, hotkey=actions.BACK)


class KeepDialog(Dialog):
    """Asks for a folder, and writes the project between frames. Leaving before it is done writes nothing."""

    title = "Keep as a Tiled project"

    def __init__(self, app: App, candidate: Candidate) -> None:
        super().__init__(app, focus="folder")
        self._candidate, self._problem = candidate, ""
        self._typed = hide_home(str(_unused_folder(candidate.loaded.name)))
        self._writing: Task[None] | None = None

    def size(self) -> tuple[int, int]:
        return 620, _FIELD_HEIGHT + _NOTE_HEIGHT + GAP + BUTTON_HEIGHT

    def content(self, body: Rect) -> Iterator[Widget]:
        field, busy = cut_top(body, _FIELD_HEIGHT, gap=10), "It is being written." * bool(self._writing)
        yield TextField(field, self._typed, self._type, self._keep, "A folder", _LONGEST_PATH, name="folder")
        cancel, keep = columns(cut_bottom(body, BUTTON_HEIGHT), 2, gap=12)
        yield paragraph(body, self._problem or _ABOUT, theme.SMALL.colored(theme.BAD) if self._problem else theme.SMALL)
        yield Button(cancel, "Cancel", self.back, hotkey=actions.BACK)
        empty = "" if self._typed.strip() else "Name a folder."
        yield Button(keep, "Writing…" if busy else "Keep", self._keep, "primary", name="Keep", why_not=busy or empty)

    def _type(self, text: str) -> None:
        if not self._writing:
            self._typed, self._problem = text, ""

    @property
    def _folder(self) -> Path:
        """Where the project goes. A plain name is one beside the other kept battles."""
        return _projects_folder() / os.path.expanduser(self._typed.strip().strip('"'))  # noqa: PTH111 (Path's raises)

    def _keep(self) -> None:
        if self._typed.strip() and not self._writing:
            battle = self._candidate
            self._writing = Task(partial(write_project, self._folder, battle.draft, battle.enemies, battle.party))

    def has_idle_work(self) -> bool:
        return self._writing is not None

    def idle(self, until: float) -> bool:
        try:
            if not (self._writing and self._writing.run(until)):
                return False
        except BadInput as error:
            self._writing, self._problem = None, str(error)
            self.arrange()
        else:
            self.app.pop()
            self.app.toast(f"Kept in {hide_home(str(self._folder))}")
        return True

    def close(self) -> None:
        if self._writing:
            self._writing.cancel()


def _projects_folder() -> Path:
    return user_folder().absolute() / "projects"


def _unused_folder(name: str) -> Path:
    stem = "-".join(re.findall(r"\w+", name.lower().replace("'", "")))
    folders = (_projects_folder() / (f"{stem}-{number}" if number > 1 else stem) for number in count(1))
    return next(folder for folder in folders if not os.path.lexists(folder))
