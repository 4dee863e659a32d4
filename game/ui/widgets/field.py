"""A line of text to type in."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Self

import pygame
from pygame import Rect

from game.ui import theme
from game.ui.canvas import Canvas, Point
from game.ui.layout import inset
from game.ui.text import printable
from game.ui.widgets.widget import ENTER_KEYS, Widget


@dataclass(eq=False)
class TextField(Widget):
    """The text starts out selected, so that typing replaces it. Enter calls `submit`."""

    text: str
    change: Callable[[str], object]
    submit: Callable[[], object] | None = None
    placeholder: str = ""
    longest: int = 60
    _caret: int | None = field(default=None, init=False)  # None while all of the text is selected

    def succeed(self, earlier: Self) -> None:
        self._caret = earlier._caret if earlier.text == self.text else None

    def click(self, point: Point) -> None:
        self._caret = len(self.text)

    def write(self, letters: str) -> None:
        start, end = (0, len(self.text)) if self._caret is None else (self._caret, self._caret)
        room = self.longest - len(self.text) + end - start
        self._splice(start, end, printable(letters)[: max(room, 0)])

    def _splice(self, start: int, end: int, letters: str = "") -> None:
        self.text = self.text[:start] + letters + self.text[end:]
        self._caret = start + len(letters)
        self.change(self.text)

    def press(self, event: pygame.Event) -> bool:
        end = len(self.text)
        caret = end if self._caret is None else self._caret
        moves = {pygame.K_LEFT: caret - 1, pygame.K_RIGHT: caret + 1, pygame.K_HOME: 0, pygame.K_END: end}
        erasures = {pygame.K_BACKSPACE: (max(caret - 1, 0), caret), pygame.K_DELETE: (caret, caret + 1)}
        command = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
        if event.key in moves:
            self._caret = max(0, min(end, moves[event.key]))
        elif event.key in erasures:
            self._splice(*((0, end) if self._caret is None else erasures[event.key]))
        elif command and event.key == pygame.K_a:
            self._caret = None
        elif command and event.key == pygame.K_v:
            self.write(pygame.scrap.get_text().strip())
        elif event.key in ENTER_KEYS and self.submit:
            self.submit()
        else:
            # A letter arrives as text too, and must not be taken for a hotkey.
            return bool(event.unicode) and event.unicode.isprintable()
        return True

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        canvas.panel(self.rect, theme.WELL, theme.GOLD if focused else theme.FAINT if pointer else theme.EDGE, 7)
        inside = inset(self.rect, 12, 0)
        if not self.text:
            canvas.text(self.placeholder, inside, theme.BODY.colored(theme.FAINT))
        caret = canvas.width(self.text[: self._caret]) - 1
        line = Rect(inside.left - max(0, caret - inside.width), inside.top, canvas.width(self.text), inside.height)
        with canvas.clipped(inset(inside, -2, 0)):
            if focused and self._caret is None and self.text:
                canvas.fill(Rect(line.left, line.centery - 11, line.width, 22), theme.HOVER)
            canvas.text(self.text, line)
            if focused:
                canvas.fill(Rect(line.left + caret - 1, line.centery - 10, 2, 20), theme.GOLD)
