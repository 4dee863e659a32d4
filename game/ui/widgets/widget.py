"""What a form asks of its widgets."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Self

import pygame
from pygame import Rect

from game.ui.drawing import theme
from game.ui.drawing.canvas import Align, Canvas, Point
from game.ui.drawing.theme import Color, Style

ENTER_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER)
PRESS_KEYS = (*ENTER_KEYS, pygame.K_SPACE)
SIDEWAYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


@dataclass(eq=False)
class Widget:
    """A control or a drawing. It is rebuilt after each change, and matched to the old one by `name`."""

    rect: Rect
    _: KW_ONLY
    name: str = ""
    tip: str = ""
    why_not: str = ""  # disables the widget, and is shown as its tip
    hotkey: int | None = None

    takes_focus = True
    drags = False

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        """Draws the widget. `pointer` is given only while it is over the widget."""
        raise NotImplementedError

    def activate(self) -> None:
        """Handles Enter, Space or the hotkey."""

    def click(self, point: Point) -> None:
        """Handles the mouse button coming up on the widget or, for one that `drags`, going down."""
        self.activate()

    def drag(self, point: Point) -> None:
        """Handles the mouse moving with its button held."""

    def scroll(self, notches: float) -> None:
        """Handles the wheel. Positive is up."""

    def press(self, event: pygame.Event) -> bool:
        """Takes a key while focused. Returns whether it was used."""
        if event.key in PRESS_KEYS:
            self.activate()
        return event.key in PRESS_KEYS

    def write(self, letters: str) -> None:
        """Handles typed text while focused."""

    def inherit_state(self, earlier: Self) -> None:
        """Takes over passing state, such as a scroll position, from the widget that this one replaces."""


@dataclass(eq=False)
class Drawing(Widget):
    paint: Callable[[Canvas, Rect], object]

    takes_focus = False

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        self.paint(canvas, self.rect.copy())


def label(rect: Rect, text: str, style: Style = theme.BODY, align: Align = "left", tip: str = "") -> Drawing:
    return Drawing(rect, lambda canvas, rect: canvas.text(text, rect, style, align), tip=tip)


def paragraph(rect: Rect, text: str, style: Style = theme.BODY, align: Align = "left") -> Drawing:
    return Drawing(rect, lambda canvas, rect: canvas.paragraph(text, rect, style, align))


@dataclass(eq=False)
class Panel(Widget):
    fill: Color
    edge: Color | None

    takes_focus = False

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        canvas.panel(self.rect, self.fill, self.edge, radius=10)


def panel(rect: Rect, fill: Color = theme.PANEL, edge: Color | None = theme.RAISED) -> Panel:
    """Returns a panel on a copy of `rect`, so that the caller can go on cutting it up."""
    return Panel(rect.copy(), fill, edge)


def side_badge(rect: Rect, look: theme.SideLook) -> Drawing:
    return Drawing(rect, lambda canvas, rect: canvas.badge(look, rect))
