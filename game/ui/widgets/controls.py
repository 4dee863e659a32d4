"""Buttons, choices and sliders."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, Literal, TypeVar

import pygame
from pygame import Rect

from game.ui.app import actions
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Point
from game.ui.drawing.layout import centered, columns, cut_left, cut_right, inset
from game.ui.drawing.theme import Color, Style
from game.ui.widgets.widget import Widget

Value = TypeVar("Value")
Tone = Literal["plain", "primary", "danger", "quiet"]

CHEVRON_LEFT = "M15 5 8 12 15 19"
CHEVRON_RIGHT = "M9 5 16 12 9 19"

# The fill, the edge and the lettering.
_TONES: dict[Tone, tuple[Color | None, Color | None, Color]] = {
    "plain": (theme.RAISED, theme.EDGE, theme.LIGHT),
    "primary": (theme.GOLD, None, theme.DARK),
    "danger": (theme.BLOOD, None, theme.WHITE),
    "quiet": (None, None, theme.MUTED),
}


@dataclass(eq=False)
class Button(Widget):
    """A button. It names its hotkey at the right, or else in its tip. With no label, give it a name and a tip."""

    label: str
    action: Callable[[], object]
    tone: Tone = "plain"
    icon: str = ""
    style: Style = theme.STRONG

    def __post_init__(self) -> None:
        self.name = self.name or self.label

    @property
    def tooltip(self) -> str:
        return self.why_not or (f"{self.tip} ({self.hotkey.label})" if self.tip and self.hotkey else self.tip)

    @property
    def key_label(self) -> str:
        return self.hotkey.label if self.hotkey and not self.tip else ""

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        fill, edge, text_color = _TONES[self.tone]
        if self.why_not:
            fill, edge, text_color = fill and theme.PANEL, fill and theme.RAISED, theme.FAINT
        elif pointer:
            fill = theme.mix(fill, theme.WHITE, 0.12) if fill else theme.RAISED
        if fill:
            canvas.panel(self.rect, fill, edge, radius=7)
        inside = inset(self.rect, 8 if self.label else 0, 0)
        if self.key_label:
            style = theme.SMALL.colored(theme.mix(text_color, fill or theme.DARK, 0.35))
            canvas.text(self.key_label, cut_right(inside, canvas.width(self.key_label, style) + 4, gap=4), style)
        if self.icon:
            size = min(20, self.rect.height - 8)
            words = canvas.width(self.label, self.style) + 8 if self.label else 0
            inside = centered(inside, size + words, inside.height)
            canvas.icon(self.icon, cut_left(inside, size, gap=8), text_color)
        if self.label:
            canvas.text(self.label, inside, self.style.colored(text_color), "center")


@dataclass(eq=False)
class Choice(Widget, Generic[Value]):
    """A few options side by side. `options` gives each value its label."""

    options: Mapping[Value, str]
    value: Value
    change: Callable[[Value], object]

    def _step(self, step: int, wrap: bool) -> None:
        values = list(self.options)
        index = values.index(self.value) + step if self.value in values else 0
        if wrap or 0 <= index < len(values):
            self.change(values[index % len(values)])

    def activate(self) -> None:
        self._step(1, wrap=True)

    def press(self, event: pygame.Event) -> bool:
        if not (step := actions.LEFT_RIGHT.direction(event)):
            return super().press(event)
        self._step(step, wrap=False)
        return True

    def click(self, point: Point) -> None:
        value = list(self.options)[(point[0] - self.rect.left) * len(self.options) // self.rect.width]
        if value != self.value:
            self.change(value)

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        canvas.panel(self.rect, theme.SUNKEN, theme.RAISED, radius=7)
        for (value, text), cell in zip(self.options.items(), columns(self.rect, len(self.options)), strict=True):
            style = Style(15, "semibold", theme.FAINT if self.why_not else theme.MUTED)
            if value == self.value:
                canvas.panel(inset(cell, 3), theme.FAINT if self.why_not else theme.LIGHT, radius=5)
                style = style.colored(theme.DARK)
            elif pointer and cell.collidepoint(pointer):
                canvas.panel(inset(cell, 3), theme.RAISED, radius=5)
            canvas.text(text, inset(cell, 5, 0), style, "center")


@dataclass(eq=False)
class Stepper(Choice[Value]):
    """A choice among many options, shown one at a time between two arrows."""

    def _step(self, step: int, wrap: bool) -> None:
        super()._step(step, wrap=True)

    def _goes_back(self, point: Point) -> bool:
        return point[0] < self.rect.left + self.rect.width // 4

    def click(self, point: Point) -> None:
        self._step(-1 if self._goes_back(point) else 1, wrap=True)

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        canvas.panel(self.rect, theme.SUNKEN, theme.RAISED, radius=7)
        inside = inset(self.rect, 3)
        for arrow, cell in ((CHEVRON_LEFT, cut_left(inside, 26)), (CHEVRON_RIGHT, cut_right(inside, 26))):
            if pointer and self._goes_back(pointer) == (arrow == CHEVRON_LEFT):
                canvas.panel(cell, theme.RAISED, radius=5)
            canvas.stroke(arrow, centered(cell, 15, 15), theme.FAINT if self.why_not else theme.GOLD)
        canvas.name(self.options.get(self.value, ""), inside, Style(15, "semibold"), "center")


@dataclass(eq=False)
class Slider(Widget):
    value: int
    most: int
    change: Callable[[int], object]

    drags = True

    @property
    def _track(self) -> Rect:
        return centered(self.rect, self.rect.width - 24, 6)

    def _set(self, value: int) -> None:
        if (value := max(0, min(self.most, value))) != self.value:
            self.change(value)

    def press(self, event: pygame.Event) -> bool:
        if step := actions.LEFT_RIGHT.direction(event):
            self._set(self.value + step)
        return bool(step)

    def click(self, point: Point) -> None:
        self.drag(point)

    def drag(self, point: Point) -> None:
        self._set(round((point[0] - self._track.left) / self._track.width * self.most))

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        track, share = self._track, self.value / max(self.most, 1)
        canvas.bar(track, share, theme.GOLD, theme.EDGE)
        knob = Rect(0, 0, 18, 18).move_to(center=(track.left + round(track.width * share), track.centery))
        canvas.panel(knob, theme.WHITE if pointer else theme.LIGHT, theme.DARK, radius=9)


def spread(buttons: Sequence[Button], rect: Rect, gap: int) -> Iterator[Button]:
    """Yields the buttons, moved to equal columns of `rect`."""
    return (replace(button, rect=box) for button, box in zip(buttons, columns(rect, len(buttons), gap), strict=True))
