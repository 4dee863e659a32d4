"""What the menu needs of saves without loading the engine: their progress, and the check before leaving."""

from collections.abc import Callable

from game.saves.container import Header
from game.ui.app.loop import App
from game.ui.widgets.screens import Confirm

_UNSAVED = "Your latest moves could not be saved, and would be lost."


def progress(header: Header) -> str:
    if header.round is None:
        return "Ended before it began" if header.over else "Deploying"
    reached = f"round {header.round}" if header.round else "surprise round"
    return f"Ended in {reached}" if header.over else reached.capitalize()


class LeaveDialog(Confirm):
    def __init__(self, app: App, go: Callable[[], object], stay: Callable[[], object]) -> None:
        super().__init__(app, "Leave without saving?", _UNSAVED, "Leave", go)
        self._stay = stay

    def back(self) -> None:
        super().back()
        self._stay()


def leave(app: App, go: Callable[[], object], stay: Callable[[], object] = lambda: None) -> None:
    """Calls `go` to leave a battle or a run, asking first if one more try at saving it fails."""
    saved = [each.catch_up() for each in (app.autosave, *app.screens) if each]
    if all(saved):
        go()
    else:
        app.push(LeaveDialog(app, go, stay))
