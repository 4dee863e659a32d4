"""Saving a battle under a name."""

from functools import partial
from pathlib import Path

from game.saves import library
from game.saves.files import NotSaved
from game.saves.record import Record
from game.saves.writing import write_battle
from game.ui.app import App
from game.ui.widgets.naming import NameDialog
from game.ui.widgets.screen import Confirm


class SaveDialog(NameDialog):
    title = "Save this battle"
    width, longest = 480, 60

    def __init__(self, app: App, record: Record) -> None:
        ending = ", ended" if record.now.score.outcome else f", round {max(record.now.turn.slot.round, 1)}"
        super().__init__(app, record.scenario.name[: self.longest - len(ending)] + ending)
        self._record = record

    def named(self, name: str) -> None:
        if path := library.file_named(name):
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
