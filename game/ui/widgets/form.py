"""A set of widgets that share the mouse and the keyboard focus."""

from collections.abc import Container, Iterable

import pygame
from pygame import Rect

from game.ui.app import actions
from game.ui.app.loop import App
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import inset
from game.ui.widgets.widget import Widget

_TIP = theme.Style(14)
_WIDEST_TIP = 320


class Form:
    """Widgets with a focus, moved by Tab and the arrows. If not `focusable`, only the mouse and hotkeys work."""

    def __init__(self, app: App, focusable: bool = True) -> None:
        self.app = app
        self.widgets: list[Widget] = []
        self.focus = ""
        self._focusable = focusable
        self._held = ""

    @property
    def focused(self) -> Widget | None:
        return self._named(self.focus)

    @property
    def hovered(self) -> Widget | None:
        pointer = self.app.pointer
        live = (widget for widget in reversed(self.widgets) if widget.takes_focus or widget.tip)
        return next((widget for widget in live if widget.rect.collidepoint(pointer)), None)

    @property
    def _stops(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.takes_focus]

    def _named(self, name: str) -> Widget | None:
        return next((widget for widget in self._stops if widget.name == name), None)

    def set(self, widgets: Iterable[Widget]) -> None:
        """Replaces the widgets. Later ones are drawn on top, and come later in the Tab order."""
        earlier = {widget.name: widget for widget in self._stops}
        self.widgets = list(widgets)
        for number, widget in enumerate(self._stops):
            widget.name = widget.name or f"{type(widget).__name__} {number}"
            if type(before := earlier.get(widget.name)) is type(widget) and before:
                widget.inherit_state(before)
            if widget.name != self.focus:
                widget.compose("")
        if self._focusable and not self.focused:
            self.focus = next((widget.name for widget in self._stops if not widget.why_not), "")

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether a widget took the event."""
        if event.type == actions.KEY_PRESS:
            return self._press(event)
        if event.type == pygame.TEXTINPUT and self.focused:
            self.focused.write(event.text)
            return True
        if event.type == pygame.TEXTEDITING and self.focused:
            self.focused.compose(event.text, event.start, event.length)
            return True
        if event.type == pygame.MOUSEWHEEL and self.hovered:
            self.hovered.scroll(event.y)
            return True
        if event.type == pygame.MOUSEMOTION and event.buttons[0] and (held := self._named(self._held)) and held.drags:
            held.drag(self.app.pointer)
            return True
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            return self._mouse_down()
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            return self._mouse_up()
        return False

    def _mouse_down(self) -> bool:
        widget = self.hovered
        if not widget or not widget.takes_focus:
            return False
        if self._allows(widget):
            self._held = widget.name
            self.focus = widget.name if self._focusable else ""
            if widget.drags:
                widget.click(self.app.pointer)
        return True

    def _mouse_up(self) -> bool:
        widget, self._held = self._named(self._held), ""
        if widget and widget is self.hovered and not widget.drags and not widget.why_not:
            self.app.play("click")
            widget.click(self.app.pointer)
        return widget is not None

    def _allows(self, widget: Widget) -> bool:
        if widget.why_not:
            self.app.play("refuse")
        return not widget.why_not

    def _press(self, event: pygame.Event) -> bool:
        focused = self.focused
        if focused and not focused.why_not and focused.press(event):
            if actions.PRESS.pressed(event) and not focused.drags:
                self.app.play("click")
            return True
        if widget := next((widget for widget in self._stops if widget.has_hotkey(event)), None):
            if self._allows(widget):
                self.app.play("click")
                widget.activate()
            else:
                self.app.toast(widget.why_not)
            return True
        if focused and (step := actions.NEXT.direction(event)):
            stops = self._stops
            self.focus = stops[(stops.index(focused) + step) % len(stops)].name
            return True
        if focused and (way := actions.ARROWS.direction(event)):
            self.focus = self._neighbor(focused, *way).name
            return True
        return False

    def _neighbor(self, start: Widget, across: int, down: int) -> Widget:
        """Returns the nearest widget that way, favoring those in line. Past the top or bottom, it wraps around."""

        def gaps(widget: Widget) -> tuple[int, int]:
            here, there = start.rect, widget.rect
            apart_x = max(there.left - here.right, here.left - there.right)
            apart_y = max(there.top - here.bottom, here.top - there.bottom)
            forward = (there.centerx - here.centerx) * across + (there.centery - here.centery) * down > 0
            ahead, aside = (apart_x, apart_y) if across else (apart_y, apart_x)
            return ahead if forward else -abs(ahead) - 1, max(aside, 0)

        others = [(*gaps(widget), widget) for widget in self._stops if widget is not start]
        if onward := [other for other in others if other[0] >= 0]:
            return min(onward, key=lambda other: other[0] + 3 * other[1])[2]
        return min(others, key=lambda other: other[0] + 3 * other[1])[2] if down and others else start

    def draw(self, canvas: Canvas, ring: bool = True, drawn: Container[Widget] = ()) -> None:
        """Draws the widgets not yet `drawn`. Leave out the `ring` for those that show the focus themselves."""
        by_keys = self.app.using_keys
        hovered, focused = None if by_keys and self._focusable else self.hovered, self.focused
        for widget in self.widgets:
            if widget not in drawn:
                lit = widget is hovered and not widget.why_not
                widget.draw(canvas, self.app.pointer if lit else None, widget is focused)
        if focused and by_keys and ring:
            canvas.panel(focused.rect.inflate(8, 8), None, theme.LIGHT, radius=10, thickness=2)
        explained = focused if focused and by_keys else hovered
        if explained and (tip := explained.tooltip):
            draw_tooltip(canvas, tip, explained.rect)


def draw_tooltip(canvas: Canvas, text: str, about: Rect) -> None:
    """Draws a note above `about`, or below it where there is no room, and always inside the window."""
    lines = canvas.lines(text, _WIDEST_TIP, _TIP)
    width = max((canvas.width(line, _TIP) for line in lines), default=0) + 2
    box = Rect(0, 0, width + 20, len(lines) * _TIP.line + 14).move_to(midbottom=(about.centerx, about.top - 8))
    if box.top < 4:
        box.top = about.bottom + 8
    box.clamp_ip(inset(canvas.rect, 4))
    canvas.panel(box, theme.DARK, theme.FAINT, radius=6)
    canvas.paragraph("\n".join(lines), inset(box, 10, 7), _TIP)
