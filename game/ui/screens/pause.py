"""The pause menu, and saving a battle under a name."""

from collections.abc import Callable, Iterator

from pygame import Rect

from game.model.commands import Resign
from game.model.phrases import side_name
from game.saves import save_folder
from game.saves.narration import round_name
from game.saves.record import Record
from game.saves.writing import write_battle
from game.ui.app.loop import App
from game.ui.battle.dialogs import TextDialog
from game.ui.battle.key_help import KeysDialog
from game.ui.battle.match import Match
from game.ui.battle.panels.info import Heading, Note
from game.ui.battle.panels.run_battle import HOW_TO_RETREAT
from game.ui.drawing import theme
from game.ui.drawing.layout import cut_top
from game.ui.screens.reference import ReferenceScreen
from game.ui.screens.saving import leave
from game.ui.screens.settings import SettingsDialog
from game.ui.widgets.controls import Button, spread
from game.ui.widgets.screens import BUTTON_HEIGHT, Confirm, Dialog, NameDialog
from game.ui.widgets.widget import Widget, label

_WIDTH, _SPACING = 380, 10
_RESTART = "The battle begins again, on the same dice."
_RUN_IS_SAVED = "A run is saved after every command. A copy would show its dice in advance."
_WHO_LIVES = "That hero lives, and the others fight on. Once none is left up, the battle is lost and the dying die."


class PauseMenu(Dialog):
    title = "Paused"

    def __init__(self, app: App, match: Match, start: Callable[[App, Match], object]) -> None:
        super().__init__(app)
        self._match, self._start = match, start

    def _rows(self) -> list[list[Button]]:
        app, scenario, anywhere = self.app, self._match.scenario, Rect()
        seen = [unit.creature for unit in self._match.battle.units.values()]
        nobody = "" if self._resigning_side() else "No person is left in this battle."
        retreat = Button(anywhere, "How to retreat", self._explain_retreat, icon="exit")
        return [
            [Button(anywhere, "Resume", self.back, "primary", "play")],
            [
                retreat if self._match.run else Button(anywhere, "Restart", self._ask_to_restart, icon="undo"),
                Button(anywhere, "Resign", self._ask_to_resign, icon="flag", why_not=nobody),
            ],
            [
                Button(anywhere, "Rules", lambda: app.push(ReferenceScreen(app, scenario, seen)), icon="book"),
                Button(anywhere, "Keys", lambda: app.push(KeysDialog(app)), icon="keys"),
            ],
            [
                Button(anywhere, "Save", self._save, icon="save", why_not=_RUN_IS_SAVED if self._match.run else ""),
                Button(anywhere, "Settings", lambda: app.push(SettingsDialog(app, scenario)), icon="settings"),
            ],
            [
                Button(anywhere, "Main menu", lambda: leave(app, app.home), icon="menu"),
                Button(anywhere, "Quit", lambda: leave(app, app.quit), icon="cross"),
            ],
        ]

    def size(self) -> tuple[int, int]:
        return _WIDTH, 24 + len(self._rows()) * (BUTTON_HEIGHT + _SPACING) - _SPACING

    def content(self, body: Rect) -> Iterator[Widget]:
        match = self._match
        when = round_name(match.battle.round) if match.battle.active else "Deploying"
        where = " · ".join(filter(None, (when, f"Seed {match.seed}" * (not match.run), match.scenario.name)))
        yield label(cut_top(body, 24).move(0, -14), where, theme.SMALL)
        for row in self._rows():
            yield from spread(row, cut_top(body, BUTTON_HEIGHT, _SPACING), _SPACING)

    def _resigning_side(self) -> str | None:
        """Returns the person who is deciding, or else the one who decided last."""
        battle = self._match.battle
        sides = self._match.latest_people if battle.prompt else []
        return next((side for side in sides if side not in battle.score.beaten), None)

    def _save(self) -> None:
        self.app.push(SaveDialog(self.app, self._match.record))

    def _ask_to_restart(self) -> None:
        app, match = self.app, self._match
        app.push(Confirm(app, "Restart?", _RESTART, "Restart", lambda: self._start(app, match.again(match.seed))))

    def _explain_retreat(self) -> None:
        if run := self._match.run:
            has_exit = any(each.side == run.side for each in self._match.scenario.retreats)
            how = f"{HOW_TO_RETREAT} {_WHO_LIVES}" if has_exit else "This map has no way to retreat."
            notes = Note(how, theme.LIGHT, "exit"), Heading("The price"), Note(run.price_of_losing, theme.LIGHT)
            self.app.push(TextDialog(self.app, "Retreating", notes))

    def _ask_to_resign(self) -> None:
        if side := self._resigning_side():
            text = f"This gives up the battle for {side_name(side)}."
            if (run := self._match.run) and side == run.side:
                score, units = self._match.battle.score, self._match.battle.units
                some_away = any(units[unit].home == side for unit in (*score.escaped, *score.retreated))
                price = run.price_of_losing if some_away else "Nobody has left it, so this ends the run."
                text = f"Every hero who is still on the board dies. {price}"
            self.app.push(Confirm(self.app, "Resign?", text, "Resign", lambda: self._resign(side)))

    def _resign(self, side: str) -> None:
        self._match.apply(Resign(side))
        self.back()


class SaveDialog(NameDialog):
    title = "Save this battle"
    question, width, longest = "A battle called “{}” is already saved.", 480, 60

    def __init__(self, app: App, record: Record) -> None:
        ending = ", ended" if record.now.score.outcome else f", round {max(record.now.turn.slot.round, 1)}"
        super().__init__(app, record.scenario.name[: self.longest - len(ending)] + ending)
        self._record = record

    def is_taken(self, name: str) -> bool:
        return save_folder.file_named(name) is not None

    def save(self, name: str) -> None:
        write_battle(save_folder.file_named(name) or save_folder.new_named_path(name), self._record, name)
        self.app.toast(f"Saved as “{name}”.")
