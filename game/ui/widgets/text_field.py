"""A line of text to type in, by keyboard or input method."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Self

import pygame
from pygame import Rect

from game.ui.app import actions
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Point
from game.ui.drawing.layout import inset
from game.ui.drawing.text import printable
from game.ui.widgets.widget import Widget

_PADDING = 12


@dataclass(eq=False)
class TextField(Widget):
    """A line to type in. Its text starts out selected, so that typing replaces it. Enter calls `submit`."""

    text: str
    change: Callable[[str], object]
    submit: Callable[[], object] | None = None
    placeholder: str = ""
    longest: int = 60
    _caret: int | None = field(default=None, init=False)  # None while all of the text is selected
    _composing: str = field(default="", init=False)

    @property
    def _selection(self) -> tuple[int, int]:
        return (0, len(self.text)) if self._caret is None else (self._caret, self._caret)

    def inherit_state(self, earlier: Self) -> None:
        self._caret = earlier._caret if earlier.text == self.text else None
        self._composing = earlier._composing

    def click(self, point: Point) -> None:
        self._caret = len(self.text)

    def write(self, letters: str) -> None:
        start, end = self._selection
        room = self.longest - len(self.text) + end - start
        self._composing = ""
        self._splice(start, end, printable(letters)[: max(room, 0)])

    def compose(self, letters: str, start: int = 0, length: int = 0) -> None:
        # On Linux a long text comes in pieces, each with its place and its length.
        continues = bool(letters) and (start, length) == (len(self._composing), len(letters))
        self._composing = self._composing + letters if continues else letters

    def _splice(self, start: int, end: int, letters: str = "") -> None:
        self.text = self.text[:start] + letters + self.text[end:]
        self._caret = start + len(letters)
        self.change(self.text)

    def press(self, event: pygame.Event) -> bool:
        if self._composing:  # Enter, Esc and the arrows are for the input method, though macOS sends them here too
            return True
        caret, end = self._selection[1], len(self.text)
        if step := actions.LEFT_RIGHT.direction(event):
            self._caret = max(0, min(end, caret + step))
        elif step := actions.HOME_END.direction(event):
            self._caret = end if step > 0 else 0
        elif step := actions.ERASE.direction(event):
            self._splice(*((0, end) if self._caret is None else sorted((caret, max(caret + step, 0)))))
        elif actions.SELECT_ALL.pressed(event):
            self._caret = None
        elif actions.PASTE.pressed(event):
            self.write(pygame.scrap.get_text().strip())
        elif actions.CONFIRM.pressed(event) and self.submit:
            self.submit()
        else:
            return actions.types_text(event)  # or it would be taken for a hotkey
        return True

    def _lay_out(self, canvas: Canvas) -> tuple[str, Rect, Rect]:
        """Returns the text to show, its place, and the place of what is being composed, which ends at the caret."""
        start, end = self._selection
        before = self.text[: start if self._composing else end]
        shown, inside = before + self._composing + self.text[end:], inset(self.rect, _PADDING, 0)
        left, caret = canvas.width(before) - 1, canvas.width(before + self._composing) - 1
        line = Rect(inside.left - max(0, caret - inside.width), inside.top, canvas.width(shown), inside.height)
        return shown, line, Rect(line.left + left, line.top, caret - left, line.height)

    def text_input_rect(self, canvas: Canvas) -> Rect:
        return self._lay_out(canvas)[2].inflate(2, 0).clip(self.rect)

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        canvas.panel(self.rect, theme.SUNKEN, theme.GOLD if focused else theme.FAINT if pointer else theme.EDGE, 7)
        shown, line, composed = self._lay_out(canvas)
        if not shown:
            canvas.text(self.placeholder, inset(self.rect, _PADDING, 0), theme.BODY.colored(theme.FAINT))
        with canvas.clipped(inset(self.rect, _PADDING - 2, 0)):
            if self._composing:
                canvas.fill(Rect(composed.left, line.centery + 10, composed.width, 2), theme.GOLD)
            elif focused and self._caret is None and self.text:
                canvas.fill(Rect(line.left, line.centery - 11, line.width, 22), theme.HOVER)
            canvas.text(shown, line)
            if focused:
                canvas.fill(Rect(composed.right - 1, line.centery - 10, 2, 20), theme.GOLD)
