"""Asking for the name to save something under."""

from collections.abc import Iterator

from pygame import Rect

from game.ui.app import App
from game.ui.layout import columns, cut_top
from game.ui.widgets.controls import Button
from game.ui.widgets.field import TextField
from game.ui.widgets.screen import BUTTON_HEIGHT, GAP, Dialog
from game.ui.widgets.widget import Widget

_FIELD_HEIGHT = 40


class NameDialog(Dialog):
    width: int
    longest: int
    """In letters."""

    def __init__(self, app: App, name: str) -> None:
        super().__init__(app)
        self._name = name

    def named(self, name: str) -> None:
        """The player has settled on a name, which is never blank."""
        raise NotImplementedError

    def size(self) -> tuple[int, int]:
        return self.width, _FIELD_HEIGHT + GAP + BUTTON_HEIGHT

    def content(self, body: Rect) -> Iterator[Widget]:
        field = cut_top(body, _FIELD_HEIGHT, gap=GAP)
        yield TextField(field, self._name, self._rename, self._submit, "Its name", self.longest, name="name")
        cancel, save = columns(body, 2, gap=12)
        yield Button(cancel, "Cancel", self.back, hint="Esc")
        yield Button(save, "Save", self._submit, "primary", why_not="" if self._name.strip() else "Give it a name.")

    def _rename(self, name: str) -> None:
        self._name = name

    def _submit(self) -> None:
        if name := self._name.strip():
            self.named(name)
        else:
            self.app.play("refuse")
