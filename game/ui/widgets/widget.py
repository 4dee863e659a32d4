"""What a form asks of its widgets."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Self

import pygame
from pygame import Rect

from game.ui.app import actions
from game.ui.app.actions import Action
from game.ui.drawing import theme
from game.ui.drawing.canvas import Align, Canvas, Point
from game.ui.drawing.theme import Color, Style


@dataclass(eq=False)
class Widget:
    """A control or a drawing. It is rebuilt after each change, and matched to the old one by `name`."""

    rect: Rect
    _: KW_ONLY
    name: str = ""
    tip: str = ""
    why_not: str = ""  # disables the widget, and is shown as its tip
    hotkey: Action | None = None

    takes_focus = True
    drags = False
    explains_terms = False
    """Its text is for reading, so a term in it is explained when pointed at."""

    @property
    def tooltip(self) -> str:
        return self.why_not or self.tip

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
        if pressed := actions.PRESS.pressed(event):
            self.activate()
        return pressed

    def write(self, letters: str) -> None:
        """Handles typed text while focused."""

    def compose(self, letters: str, start: int = 0, length: int = 0) -> None:
        """Handles what an input method is composing, as SDL's TEXTEDITING gives it. With no letters, that ends."""

    def text_input_rect(self, canvas: Canvas) -> Rect | None:
        """Returns where typed text would go, or None if the widget takes none."""
        return None

    def has_hotkey(self, event: pygame.Event) -> bool:
        return self.hotkey is not None and self.hotkey.pressed(event)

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
