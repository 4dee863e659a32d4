"""Runs the game's window, and recovers from unexpected errors."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import Rect

from game.saves.crashes import Crash, log_crash
from game.saves.run_folder import runs_folder
from game.ui.app.loop import App
from game.ui.drawing import theme
from game.ui.drawing.layout import columns, cut_bottom, cut_top
from game.ui.screens.menu import Menu
from game.ui.screens.saving import LeaveDialog, leave
from game.ui.widgets.controls import Button
from game.ui.widgets.screens import BUTTON_HEIGHT, GAP, Dialog
from game.ui.widgets.widget import Widget, paragraph

_WIDTH = 640
_MOST_LINES = 4


class Game(App):
    """The app, joined to the screens that a dropped file and the close button lead to."""

    def ask_to_quit(self) -> None:
        if isinstance(self.screen, LeaveDialog):  # the player has already read the question
            self.quit()
        else:
            leave(self, self.quit)

    def open_file(self, path: Path) -> None:
        from game.ui.screens.browser import open_file  # the menu does not wait for the engine

        open_file(self, path)


class CrashScreen(Dialog):
    title = "Something went wrong"

    def __init__(self, app: App, crash: Crash) -> None:
        super().__init__(app, focus="Main menu")
        self._crash = crash

    def _parts(self) -> Iterator[tuple[str, theme.Style, int]]:
        crash, quiet = self._crash, theme.SMALL
        parts = [
            ("Bloodied met an error that it did not expect:", theme.BODY),
            (crash.summary, quiet.colored(theme.BAD)),
        ]
        if crash.autosave:
            entry = "Campaign" if crash.autosave.is_relative_to(runs_folder()) else "Saves"
            parts += [(f"Your last good autosave is kept. You will find it under {entry}, in the menu:", theme.BODY)]
            parts += [(str(crash.autosave), quiet)]
        if crash.log:
            parts += [("If you report this, please send the log:", theme.BODY), (str(crash.log), quiet)]
        else:
            parts += [("No log could be written, so the details went to standard error.", theme.BODY)]
        for text, style in parts:
            height = min(_MOST_LINES * style.line, self.app.canvas.height(text, _WIDTH, style))
            yield text, style, height + (2 if style is theme.BODY else GAP - 2)

    def size(self) -> tuple[int, int]:
        return _WIDTH, sum(height for *_, height in self._parts()) + 8 + BUTTON_HEIGHT

    def content(self, body: Rect) -> Iterator[Widget]:
        copy, leave, menu = columns(cut_bottom(body, BUTTON_HEIGHT), 3, gap=12)
        for text, style, height in self._parts():
            yield paragraph(cut_top(body, height), text, style)
        yield Button(copy, "Copy this", self._copy)
        yield Button(leave, "Quit", self.app.quit)
        yield Button(menu, "Main menu", self.back, "primary")

    def _copy(self) -> None:
        pygame.scrap.put_text(str(self._crash).encode(errors="replace").decode())
        self.app.toast("Copied.")


def run_guarded(app: App, begin: Callable[[App], object], tell: Callable[[str], object]) -> bool:
    """Runs the window from its menu, and returns whether all went well. `tell` hears of each error."""
    crash = None
    while True:
        started = False
        try:
            app.push(Menu(app))
            if crash:
                app.push(CrashScreen(app, crash))
            else:
                begin(app)
            started = True
            app.run()
        except Exception as error:
            fatal = crash is not None and (
                not started or any(isinstance(screen, CrashScreen) for screen in app.screens)
            )
            crash = _clean_up(app, error)
            tell(str(crash))
            if not fatal:
                continue
        return crash is None


def _clean_up(app: App, error: Exception) -> Crash:
    autosave = app.autosave
    while app.screens:
        with suppress(Exception):  # the first error is the one to report
            app.screens.pop().close()
    if autosave:
        with suppress(Exception):
            autosave.close()
    app.canvas.surface.set_clip(None)
    return log_crash(error, autosave.path if autosave else None)
