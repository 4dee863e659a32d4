"""Widgets that hold more than they can show."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

import pygame
from pygame import Rect

from game.ui.app import actions
from game.ui.drawing import shapes, theme
from game.ui.drawing.canvas import Canvas, Point
from game.ui.drawing.layout import cut_bottom, cut_left, cut_right, inset
from game.ui.drawing.theme import Color
from game.ui.widgets.widget import Widget

_NOTCH = 48
_GUTTER = 14
_FADE = 18


@dataclass(eq=False)
class Scrolling(Widget):
    _offset: int = field(default=0, init=False)
    _holds_bar: bool = field(default=False, init=False)

    drags = True

    @property
    def length(self) -> int:
        raise NotImplementedError

    @property
    def _hidden(self) -> int:
        return max(0, self.length - self.rect.height)

    @property
    def _thumb_height(self) -> int:
        return min(self.rect.height - 1, max(28, self.rect.height**2 // max(self.length, 1)))

    def _scroll_to(self, offset: float) -> None:
        self._offset = max(0, min(self._hidden, round(offset)))

    def inherit_state(self, earlier: Self) -> None:
        self._holds_bar = earlier._holds_bar
        self._scroll_to(earlier._offset)

    def scroll(self, notches: float) -> None:
        self._scroll_to(self._offset - notches * _NOTCH)

    def click(self, point: Point) -> None:
        self._holds_bar = self._hidden > 0 and point[0] >= self.rect.right - _GUTTER
        self.drag(point)

    def drag(self, point: Point) -> None:
        if self._holds_bar:
            along = point[1] - self.rect.top - self._thumb_height / 2
            self._scroll_to(along / (self.rect.height - self._thumb_height) * self._hidden)

    def _fade_cut_edges(self, canvas: Canvas) -> None:
        """Shows that there is more, and softens the line that the edge cuts through."""
        box = canvas.pixels(self.rect)
        size = (box.width, canvas.px(_FADE))
        if self._offset:
            canvas.surface.blit(shapes.fade(size, theme.PANEL, upward=False), box)
        if self._offset < self._hidden:
            canvas.surface.blit(shapes.fade(size, theme.PANEL, upward=True), (box.left, box.bottom - size[1]))

    def _draw_bar(self, canvas: Canvas, pointer: Point | None) -> None:
        if self._hidden:
            self._fade_cut_edges(canvas)
            track = Rect(self.rect.right - 8, self.rect.top, 6, self.rect.height)
            top = track.top + (track.height - self._thumb_height) * self._offset // self._hidden
            canvas.panel(track, theme.SUNKEN, radius=3)
            canvas.panel(Rect(track.left, top, 6, self._thumb_height), theme.MUTED if pointer else theme.FAINT, None, 3)


class ListRow(NamedTuple):
    """One entry of a list. `detail` goes under the title and `aside` at the right; `picture` paints at the left."""

    title: str
    detail: str = ""
    aside: str = ""
    picture: Callable[[Canvas, Rect], object] | None = None
    color: Color = theme.LIGHT


@dataclass(eq=False)
class ListBox(Scrolling):
    """A list. A click or an arrow selects a row (-1 is none); Enter, or a click on the selected row, opens it."""

    rows: Sequence[ListRow]
    selected: int
    select: Callable[[int], object]
    open: Callable[[int], object] | None = None
    row_height: int = 52
    picture_width: int = 0  # square unless given
    empty: str = ""

    def __post_init__(self) -> None:
        self._reveal()

    @property
    def length(self) -> int:
        return len(self.rows) * self.row_height

    def _reveal(self) -> None:
        if (top := self.selected * self.row_height) >= 0:
            self._scroll_to(min(top - _FADE, max(self._offset, top + self.row_height + _FADE - self.rect.height)))

    def inherit_state(self, earlier: Self) -> None:
        super().inherit_state(earlier)
        if (self.selected, len(self.rows)) != (earlier.selected, len(earlier.rows)):
            self._reveal()

    def activate(self) -> None:
        if self.open and 0 <= self.selected < len(self.rows):
            self.open(self.selected)

    def row_at(self, point: Point) -> int | None:
        index = (point[1] - self.rect.top + self._offset) // self.row_height
        return None if self._holds_bar or index >= len(self.rows) else index

    def click(self, point: Point) -> None:
        super().click(point)
        if (index := self.row_at(point)) is None:
            return
        if index == self.selected:
            self.activate()
        else:
            self.select(index)

    def press(self, event: pygame.Event) -> bool:
        page, count = self.rect.height // self.row_height, len(self.rows)
        step = _key_step(event, 1, page, count)
        if not step or not count:
            return super().press(event)
        index = max(0, min(count - 1, self.selected + step))
        if index == self.selected:
            return False  # past either end, the focus moves on
        self.select(index)
        return True

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        if not self.rows:
            canvas.paragraph(self.empty, inset(self.rect, 16), theme.BODY.colored(theme.MUTED), "center")
        width = self.rect.width - (_GUTTER if self._hidden else 0)
        first, last = self._offset // self.row_height, (self._offset + self.rect.height) // self.row_height
        with canvas.clipped(self.rect):
            for index, row in enumerate(self.rows[first : last + 1], first):
                top = self.rect.top + index * self.row_height - self._offset
                rect = Rect(self.rect.left, top + 1, width, self.row_height - 2)
                if index == self.selected:
                    canvas.panel(rect, theme.HOVER, theme.GOLD if focused else theme.FAINT, radius=7)
                elif pointer and rect.collidepoint(pointer):
                    canvas.panel(rect, theme.RAISED, radius=7)
                self._draw_row(canvas, row, inset(rect, 5))
        self._draw_bar(canvas, pointer)

    def _draw_row(self, canvas: Canvas, row: ListRow, rect: Rect) -> None:
        if row.picture:
            row.picture(canvas, cut_left(rect, self.picture_width or rect.height, gap=4))
        rect = inset(rect, 6, 0)
        if row.aside:
            room = min(canvas.width(row.aside, theme.SMALL), rect.width // 2)
            canvas.text(row.aside, cut_right(rect, room, gap=8), theme.SMALL, "right")
        if row.detail:
            rect = inset(rect, 0, (rect.height - 38) // 2)
            canvas.text(row.detail, cut_bottom(rect, 18), theme.SMALL)
        fits = canvas.width(row.title, theme.STRONG) <= rect.width
        canvas.text(
            row.title, rect, theme.Style(theme.STRONG.size if fits else theme.SMALL.size, "semibold", row.color)
        )


class Block(NamedTuple):
    """A piece of an article: its height, and how to paint it."""

    height: int
    paint: Callable[[Canvas, Rect], object]


@dataclass(eq=False)
class Article(Scrolling):
    """Blocks to read, one below the other. Lay them out for `Article.room(rect)`. A new `name` starts at the top."""

    blocks: Sequence[Block]

    explains_terms = True

    def __post_init__(self) -> None:
        self.takes_focus = self._hidden > 0

    @staticmethod
    def room(rect: Rect) -> int:
        return rect.width - _GUTTER - 4

    @property
    def length(self) -> int:
        return sum(block.height for block in self.blocks)

    def press(self, event: pygame.Event) -> bool:
        before = self._offset
        self._scroll_to(before + _key_step(event, _NOTCH, self.rect.height - _NOTCH, self.length))
        return self._offset != before

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        top = self.rect.top - self._offset
        with canvas.clipped(self.rect):
            for block in self.blocks:
                if self.rect.top - block.height < top < self.rect.bottom:
                    block.paint(canvas, Rect(self.rect.left, top, self.room(self.rect), block.height))
                top += block.height
        self._draw_bar(canvas, pointer)


def _key_step(event: pygame.Event, line: int, page: int, whole: int) -> int:
    """Returns how far a key scrolls, which is 0 for most."""
    lengths = {actions.UP_DOWN: line, actions.PAGE: page, actions.HOME_END: whole}
    return sum((axis.direction(event) or 0) * length for axis, length in lengths.items())


def padded(blocks: Iterable[Block], padding: int) -> list[Block]:
    """Returns blocks with room above and at their left, clear of the focus ring. Lay them out that much narrower."""

    def indented(block: Block) -> Block:
        def paint(canvas: Canvas, rect: Rect) -> None:
            cut_left(rect, padding)
            block.paint(canvas, rect)

        return Block(block.height, paint)

    return [gap(padding), *map(indented, blocks)]


def prose(canvas: Canvas, width: int, text: str, style: theme.Style = theme.BODY, after: int = 10) -> Block:
    """Returns a paragraph, with a gap after it."""
    return Block(canvas.height(text, width, style) + after, lambda canvas, rect: canvas.paragraph(text, rect, style))


def gap(height: int) -> Block:
    return Block(height, lambda *_: None)
