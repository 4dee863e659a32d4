"""What the window asks of anything that it shows."""

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.ui.canvas import Canvas

if TYPE_CHECKING:
    from game.ui.app import App


class Scene:
    """One screen. Only the top scene of the stack gets events and time; an overlay shows the one below it, dimmed."""

    overlay = False

    def __init__(self, app: "App") -> None:
        self.app = app

    def arrange(self) -> None:
        """Called when the scene comes to the top, and when the window's size or the settings change."""

    def handle(self, event: pygame.Event) -> None:
        """Takes a key, text or mouse event. A frame is drawn afterward."""

    def update(self, seconds: float) -> bool:
        """Lets time pass. Returns whether that changed the picture."""
        return False

    def idle(self, until: float) -> bool:
        """Does background work up to a `time.perf_counter`. Returns whether the picture changed."""
        return False

    def wake_in(self) -> float | None:
        """Seconds until `update` is next needed: 0 while animating or thinking, None to sleep until an event."""
        return None

    def draw(self, canvas: Canvas) -> None:
        """Draws the whole scene."""
        raise NotImplementedError

    def close(self) -> None:
        """Called once, when the scene leaves the stack for good."""

    def ask_to_quit(self) -> None:
        """Called when the player closes the window."""
        from game.ui.saves.leaving import leave  # its dialog is a scene

        leave(self.app, self.app.quit)

    def drop(self, path: Path) -> None:
        """Takes a file that was dropped on the window."""
        from game.ui.scenes.opening import open_file  # brings in the whole engine

        open_file(self.app, path)
