"""Saving a battle under a name."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pygame import Rect

from game.saves import library
from game.saves.files import NotSaved
from game.saves.record import Record
from game.saves.writing import write_battle
from game.ui.app import App
from game.ui.layout import columns, cut_top
from game.ui.widgets.controls import Button
from game.ui.widgets.field import TextField
from game.ui.widgets.screen import BUTTON_HEIGHT, GAP, Confirm, Dialog
from game.ui.widgets.widget import Widget

_LONGEST_NAME = 60
_FIELD_HEIGHT = 40


class SaveDialog(Dialog):
    title = "Save this battle"

    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self._record = record
        moment = "ended" if record.now.score.outcome else f"round {max(record.now.turn.slot.round, 1)}"
        self._name = f"{record.scenario.name[: _LONGEST_NAME - len(moment) - 2]}, {moment}"

    def size(self) -> tuple[int, int]:
        return 480, _FIELD_HEIGHT + GAP + BUTTON_HEIGHT

    def content(self, body: Rect) -> Iterator[Widget]:
        field = cut_top(body, _FIELD_HEIGHT, gap=GAP)
        yield TextField(field, self._name, self._rename, self._submit, "Its name", _LONGEST_NAME, name="name")
        cancel, save = columns(body, 2, gap=12)
        yield Button(cancel, "Cancel", self.back, hint="Esc")
        yield Button(save, "Save", self._submit, "primary", why_not="" if self._name.strip() else "Give it a name.")

    def _rename(self, name: str) -> None:
        self._name = name

    def _submit(self) -> None:
        name = self._name.strip()
        if not name:
            self.app.play("refuse")
        elif path := library.file_named(name):
            text = f"A battle called “{name}” is already saved."
            self.app.push(Confirm(self.app, "Replace it?", text, "Replace", partial(self._save, path, name)))
        else:
            self._save(library.new_named_path(name), name)

    def _save(self, path: Path, name: str) -> None:
        try:
            write_battle(path, self._record, name)
        except NotSaved as error:
            self.app.toast(str(error), bad=True)
        else:
            self.app.toast(f"Saved as “{name}”.")
            self.back()
