"""Leaving a battle whose latest moves are not on the disk."""

from collections.abc import Callable

from game.ui.app import App
from game.ui.widgets.screen import Confirm

_UNSAVED = "Your latest moves could not be saved, and would be lost."


class Leaving(Confirm):
    def __init__(self, app: App, go: Callable[[], object], stay: Callable[[], object]) -> None:
        super().__init__(app, "Leave without saving?", _UNSAVED, "Leave", go)
        self._stay = stay

    def back(self) -> None:
        super().back()
        self._stay()

    def ask_to_quit(self) -> None:
        """Whoever closes the window over this question has read it."""
        self.app.quit()


def leave(app: App, go: Callable[[], object], stay: Callable[[], object] = lambda: None) -> None:
    """Every way out of a battle comes through here. It asks first if one more try at saving fails."""
    if app.autosave is None or app.autosave.catch_up():
        go()
    else:
        app.push(Leaving(app, go, stay))
