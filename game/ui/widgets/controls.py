"""Buttons, choices, sliders and text fields."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, Literal, Self, TypeVar

import pygame
from pygame import Rect

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Point
from game.ui.drawing.layout import centered, columns, cut_left, cut_right, inset
from game.ui.drawing.text import printable
from game.ui.drawing.theme import Color, Style
from game.ui.widgets.widget import ENTER_KEYS, SIDEWAYS, Widget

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
    """A button. `hint` names the hotkey, at the right. With an icon and no label, give it a name and a tip."""

    label: str
    action: Callable[[], object]
    tone: Tone = "plain"
    icon: str = ""
    hint: str = ""
    style: Style = theme.STRONG

    def __post_init__(self) -> None:
        self.name = self.name or self.label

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
        if self.hint:
            style = theme.SMALL.colored(theme.mix(text_color, fill or theme.DARK, 0.35))
            canvas.text(self.hint, cut_right(inside, canvas.width(self.hint, style) + 4, gap=4), style)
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
        if event.key not in SIDEWAYS:
            return super().press(event)
        self._step(SIDEWAYS[event.key], wrap=False)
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
        canvas.text(self.options.get(self.value, ""), inside, Style(15, "semibold"), "center")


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
        if event.key in SIDEWAYS:
            self._set(self.value + SIDEWAYS[event.key])
        return event.key in SIDEWAYS

    def click(self, point: Point) -> None:
        self.drag(point)

    def drag(self, point: Point) -> None:
        self._set(round((point[0] - self._track.left) / self._track.width * self.most))

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        track, share = self._track, self.value / max(self.most, 1)
        canvas.bar(track, share, theme.GOLD, theme.EDGE)
        knob = Rect(0, 0, 18, 18).move_to(center=(track.left + round(track.width * share), track.centery))
        canvas.panel(knob, theme.WHITE if pointer else theme.LIGHT, theme.DARK, radius=9)


@dataclass(eq=False)
class TextField(Widget):
    """A line to type in. Its text starts out selected, so that typing replaces it. Enter calls `submit`."""

    text: str
    change: Callable[[str], object]
    submit: Callable[[], object] | None = None
    placeholder: str = ""
    longest: int = 60
    _caret: int | None = field(default=None, init=False)  # None while all of the text is selected

    def inherit_state(self, earlier: Self) -> None:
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
        canvas.panel(self.rect, theme.SUNKEN, theme.GOLD if focused else theme.FAINT if pointer else theme.EDGE, 7)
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


def spread(buttons: Sequence[Button], rect: Rect, gap: int) -> Iterator[Button]:
    """Yields the buttons, moved to equal columns of `rect`."""
    return (replace(button, rect=box) for button, box in zip(buttons, columns(rect, len(buttons), gap), strict=True))
