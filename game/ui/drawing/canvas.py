"""Drawing in units, so that one layout serves every window from the smallest to 4K."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

import pygame
from pygame import Rect

from game.ui.drawing import art, shapes, text, theme
from game.ui.drawing.theme import Color, SideLook, Style, Weight

Align = Literal["left", "center", "right"]
Point = tuple[int, int]

_SPARE_BEFORE: dict[Align, float] = {"left": 0, "center": 0.5, "right": 1}
_SQUEEZED, _SQUEEZED_LINE = 12, 13
_SMALLEST, _LEAST_SHARE = 11, 0.8


class Written(NamedTuple):
    """A line of text on the screen, and the pixels that its letters take."""

    text: str
    shown: str
    rect: Rect
    size: int
    weight: Weight
    paragraph: str = ""
    offset: int = 0
    """Where the line starts in its `paragraph`, if it is one of several."""


class Canvas:
    """A surface and its scale. Every rectangle and size given to a method is in units."""

    def __init__(self, surface: pygame.Surface, scale: float = 1.0) -> None:
        self.surface = surface
        self.scale = scale
        self.written: list[Written] = []

    @property
    def rect(self) -> Rect:
        """The whole surface. It is rounded up, or the last pixels would never be painted."""
        return Rect((0, 0), [math.ceil((side - 0.4) / self.scale) for side in self.surface.size])

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def pixels(self, rect: Rect) -> Rect:
        """Converts a rectangle to pixels. Rectangles that touch in units touch in pixels."""
        scale = self.scale
        left, top = round(rect.left * scale), round(rect.top * scale)
        return Rect(left, top, round(rect.right * scale) - left, round(rect.bottom * scale) - top)

    def units(self, pixel: Point) -> Point:
        return int(pixel[0] / self.scale), int(pixel[1] / self.scale)

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def fill(self, rect: Rect, color: Color) -> None:
        """Draws a solid, square-cornered rectangle."""
        self.surface.fill(color, self.pixels(rect).clip(self.surface.get_clip()))

    def panel(
        self,
        rect: Rect,
        fill: Color | None = theme.PANEL,
        edge: Color | None = None,
        radius: float = 8,
        thickness: float = 1,
    ) -> None:
        """Draws a rounded rectangle. Its colors may be translucent."""
        box = self.pixels(rect)
        if box.width <= 0 or box.height <= 0:
            return
        corner, line = self.px(radius), max(1, self.px(thickness))
        picture = shapes.rounded(box.size, corner, fill, edge, line)
        rim = max(corner, line)
        middle = box.inflate(-2 * rim, -2 * rim)
        if min(middle.size) <= 0 or (fill and len(fill) > 3):
            self.surface.blit(picture, box)
            return
        # Blending costs many times what filling does, and only the rim needs it.
        if fill:
            self.surface.fill(fill, middle.clip(self.surface.get_clip()))
        for x, y, *size in (
            (0, 0, box.width, rim),
            (0, box.height - rim, box.width, rim),
            (0, rim, rim, middle.height),
            (box.width - rim, rim, rim, middle.height),
        ):
            self.surface.blit(picture, (box.x + x, box.y + y), (x, y, *size))

    def bar(self, rect: Rect, share: float, color: Color, track: Color = theme.DARK) -> None:
        """Draws a meter, filled from the left."""
        self.panel(rect, track, radius=rect.height / 2)
        if share > 0:
            filled = max(rect.height, round(rect.width * min(share, 1)))
            self.panel(Rect(rect.topleft, (filled, rect.height)), color, radius=rect.height / 2)

    def width(self, line: str, style: Style = theme.BODY) -> int:
        """Returns the room that `line` needs so as not to be cut short."""
        return int((text.width(line, self.px(style.size), style.weight) + 1) / self.scale) + 1

    def text(
        self, line: str, rect: Rect, style: Style = theme.BODY, align: Align = "left", within: tuple[str, int] = ("", 0)
    ) -> Rect:
        """Draws one line, made smaller or cut short if it is too long for `rect`. Returns the room that it took.

        `within` is the paragraph that it is a line of, and where in that it starts.
        """
        box, scale, weight = self.pixels(rect), self.scale, style.weight
        least = round(max(_SMALLEST, style.size * _LEAST_SHARE) * scale)
        picture, shown, size = text.render_within(line, self.px(style.size), least, weight, style.color, box.width)
        (width, height), middle = picture.size, box.centery
        left = box.left + int((box.width - width) * _SPARE_BEFORE[align])
        self.surface.blit(picture, (left, middle - height // 2))
        if letters := self.surface.get_clip().clip(left, middle - size // 2, width, size):
            self.written.append(Written(line, shown, letters, size, weight, *within))
        return Rect(round(left / scale), rect.top, round(width / scale), rect.height)

    def lines(self, prose: str, width: int, style: Style = theme.BODY) -> tuple[str, ...]:
        """Returns `prose`, wrapped. Each line is `style.line` high."""
        return text.wrap(prose, self.px(style.size), style.weight, self.px(width) - 1)

    def height(self, prose: str, width: int, style: Style = theme.BODY) -> int:
        return len(self.lines(prose, width, style)) * style.line

    def paragraph(self, prose: str, rect: Rect, style: Style = theme.BODY, align: Align = "left") -> int:
        """Draws wrapped text from the top of `rect`, ending in an ellipsis if it is too long. Returns its bottom."""
        lines = text.at_most(rect.height // style.line, prose, self.lines(prose, rect.width, style))
        whole, offset = " ".join(lines), 0
        for number, line in enumerate(lines):
            box = Rect(rect.left, rect.top + number * style.line, rect.width, style.line)
            self.text(line, box, style, align, (whole, offset))
            offset += len(line) + 1
        return rect.top + len(lines) * style.line

    def name(self, name: str, rect: Rect, style: Style = theme.STRONG, align: Align = "left") -> None:
        """Draws a name like `text`, but tries a smaller size and more lines before cutting it short."""
        if self.width(name, style) <= rect.width:
            self.text(name, rect, style, align)
            return
        style = style._replace(size=_SQUEEZED)
        lines = text.at_most(rect.height // _SQUEEZED_LINE, name, self.lines(name, rect.width, style))
        top = rect.centery - len(lines) * _SQUEEZED_LINE // 2
        for number, line in enumerate(lines):
            self.text(line, Rect(rect.left, top + number * _SQUEEZED_LINE, rect.width, _SQUEEZED_LINE), style, align)

    def picture(self, picture: pygame.Surface, rect: Rect) -> None:
        self.surface.blit(picture, picture.get_rect(center=self.pixels(rect).center))

    def figure(self, name: str, rect: Rect) -> None:
        self.picture(art.menu_figure(name, self.px(min(rect.size))), rect)

    def portrait(self, name: str, rect: Rect, side: SideLook | None = None) -> None:
        self.picture(art.portrait(name, self.px(min(rect.size)), side), rect)

    def icon(self, name: str, rect: Rect, color: Color = theme.LIGHT) -> None:
        self.picture(art.icon(name, self.px(min(rect.size)), color), rect)

    def badge(self, side: SideLook, rect: Rect) -> None:
        self.picture(shapes.badge(side, self.px(min(rect.size))), rect)

    def stroke(self, path: str, rect: Rect, color: Color = theme.LIGHT) -> None:
        self.picture(shapes.stroke(path, self.px(min(rect.size)), color), rect)


class CachedPanel:
    def __init__(self, cleared: bool = True) -> None:
        """Makes an empty cache. A `paint` that covers its whole rectangle need not have it `cleared` first."""
        self._cleared = cleared
        self._state: object = None
        self._picture = pygame.Surface((0, 0))
        self._written: list[Written] = []

    def draw(self, canvas: Canvas, rect: Rect, state: object, paint: Callable[[], None]) -> None:
        """Calls `paint` and keeps the picture, or draws the kept one if `state` has not changed."""
        box = canvas.pixels(rect).clip(canvas.surface.get_rect())
        state = tuple(box), canvas.scale, state
        if state == self._state:
            canvas.surface.blit(self._picture, box)
            canvas.written += self._written
            return
        first = len(canvas.written)
        if self._cleared:
            canvas.fill(rect, theme.DARK)
        with canvas.clipped(rect):
            paint()
        if not canvas.surface.get_clip().contains(box):  # what is clipped was not painted
            return
        if self._picture.size != box.size:
            self._picture = pygame.Surface(box.size, 0, canvas.surface)
        self._picture.blit(canvas.surface, (0, 0), box)
        self._state, self._written = state, canvas.written[first:]
