"""Info panels, such as a forecast or a unit's card: columns of rows that are plain data."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from pygame import Rect

from game.rules.glossary import Glossary, Term
from game.ui.battle.view.tokens import BLOODIED, HEALTHY, HELPFUL
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Point
from game.ui.drawing.layout import centered, columns, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import Color, SideLook, Style
from game.ui.widgets.scrolling import Block
from game.ui.widgets.terms import draw_term_box, term_block, term_box

PADDING, PORTRAIT = 10, 54
_TEXT, _NAME = Style(13.5), Style(16, "bold")
_DETAIL = Style(12, color=theme.MUTED)
_HEADING, _HEADING_ASIDE = Style(11.5, "bold"), Style(13.5, "bold")
_INDENT = 20
_SMALLEST_TEXT = 11
_WIDER = 120
_MOST_CONDITIONS = 3


class Priority(IntEnum):
    """How much a row bears on the choice that is pointed at. The lowest are left out first when room is short."""

    LOW = 0
    NORMAL = 1
    HIGH = 2
    HIGHEST = 3


@dataclass(frozen=True, kw_only=True)
class InfoRow:
    priority: Priority = Priority.NORMAL
    breakdowns: tuple[tuple["InfoRow", ...], ...] = ()
    """For each equal part of its width, the rows that show how its chance comes about. Each starts with a heading."""

    @property
    def texts(self) -> tuple[str, ...]:
        """What it says, for finding terms."""
        raise NotImplementedError

    def breakdown_at(self, rect: Rect, point: Point) -> tuple[tuple["InfoRow", ...], Rect] | None:
        """Returns the breakdown at a point of the row, and the part of `rect` that it is about."""
        parts = zip(self.breakdowns, columns(rect, len(self.breakdowns) or 1), strict=False)
        return next(((rows, part) for rows, part in parts if rows and part.collidepoint(point)), None)

    def height(self, canvas: Canvas, width: int) -> int:
        raise NotImplementedError

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        raise NotImplementedError


InfoRows = tuple[InfoRow, ...]


def prioritized(priority: Priority, rows: Iterable[InfoRow]) -> InfoRows:
    """Returns the rows with a priority, but for those that already have one other than the normal."""
    return tuple([replace(row, priority=priority) if row.priority == Priority.NORMAL else row for row in rows])


def shrink_to_fit(canvas: Canvas, words: str, style: Style, width: int) -> Style:
    """Returns a style small enough for the words to fit, or else the smallest that can be read."""
    while style.size > _SMALLEST_TEXT and canvas.width(words, style) > width:
        style = style._replace(size=style.size - 1)
    return style


def _aside(canvas: Canvas, rect: Rect, words: str, style: Style) -> None:
    """Draws words at the right of `rect`, and shrinks `rect` by their width."""
    if words:
        canvas.text(words, cut_right(rect, _aside_room(canvas, rect.width, words, style)), style, "right")


def _aside_room(canvas: Canvas, width: int, words: str, style: Style) -> int:
    return min(canvas.width(words, style) + 6, width * 3 // 4) if words else 0


@dataclass(frozen=True)
class Title(InfoRow):
    words: str
    icon: str = ""
    aside: str = ""
    color: Color = theme.LIGHT

    @property
    def texts(self) -> tuple[str, ...]:
        return self.words, self.aside

    def height(self, canvas: Canvas, width: int) -> int:
        return 24

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        rect.height -= 2
        if self.icon:
            canvas.icon(self.icon, cut_left(rect, 18, gap=6), self.color)
        _aside(canvas, rect, self.aside, Style(13, color=theme.MUTED))
        canvas.text(self.words, rect, shrink_to_fit(canvas, self.words, Style(16, "bold", self.color), rect.width))


@dataclass(frozen=True)
class Heading(InfoRow):
    words: str
    aside: str = ""
    color: Color = theme.GOLD
    whole: bool = False
    """Its rows are of no use unless all are shown."""

    @property
    def texts(self) -> tuple[str, ...]:
        return self.words.lower(), self.aside

    def height(self, canvas: Canvas, width: int) -> int:
        return 25 + max(0, len(self._lines(canvas, width)) - 1) * _HEADING.line

    def _lines(self, canvas: Canvas, width: int) -> tuple[str, ...]:
        room = width - _aside_room(canvas, width, self.aside, _HEADING_ASIDE)
        return canvas.lines(self.words.upper(), room, _HEADING)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        canvas.fill(cut_top(rect, 4).move(0, 4).move_to(height=1), theme.RAISED)
        lines, rect = self._lines(canvas, rect.width), rect.move_to(top=rect.top + 2, height=21)
        _aside(canvas, rect, self.aside, _HEADING_ASIDE.colored(self.color))
        for number, line in enumerate(lines):
            canvas.text(line, rect.move(0, number * _HEADING.line), _HEADING.colored(self.color))


@dataclass(frozen=True)
class Pair(InfoRow):
    """A name, and its value at the right, or below if a long one would squeeze it.

    With a `look`, the name follows a side's badge.
    """

    name: str
    value: str = ""
    icon: str = ""
    color: Color = theme.LIGHT
    look: SideLook | None = None
    dim: bool = False

    @property
    def texts(self) -> tuple[str, ...]:
        return self.name, self.value

    def height(self, canvas: Canvas, width: int) -> int:
        return min(self._heights(canvas, width))

    def _heights(self, canvas: Canvas, width: int) -> tuple[int, int]:
        """Returns its height with the value beside the name, and with the value below it."""
        room = width - _INDENT * bool(self.look or self.icon)
        lines = canvas.lines(self.name, room - _aside_room(canvas, width, self.value, self._value_style), _TEXT)
        below = canvas.height(self.name, room, _TEXT) + _TEXT.line * bool(self.value)
        breaks_a_word = lines[1:] and " ".join(lines).replace("-", " ").split() != self.name.replace("-", " ").split()
        return below + 1 if breaks_a_word else len(lines) * _TEXT.line, below

    @property
    def _value_style(self) -> Style:
        return Style(_TEXT.size, "semibold", self.color)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        height, rect = rect.height, rect.move_to(height=_TEXT.line)
        beside, below = self._heights(canvas, rect.width)
        if self.look:
            canvas.badge(self.look, cut_left(rect, 14, gap=_INDENT - 14))
        elif self.icon:
            canvas.icon(self.icon, cut_left(rect, 14, gap=_INDENT - 14), self.color)
        _aside(canvas, rect if beside <= below else rect.move(0, below - _TEXT.line), self.value, self._value_style)
        canvas.paragraph(self.name, rect.move_to(height=height), _TEXT.colored(theme.MUTED) if self.dim else _TEXT)


@dataclass(frozen=True)
class Detail(InfoRow):
    """A small line that belongs to the `Pair` above it."""

    name: str
    value: str = ""
    color: Color = theme.MUTED

    @property
    def texts(self) -> tuple[str, ...]:
        return self.name, self.value

    def height(self, canvas: Canvas, width: int) -> int:
        return canvas.height(self.name, width - _INDENT - _aside_room(canvas, width, self.value, _DETAIL), _DETAIL)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        height, line = rect.height, rect.move_to(height=_DETAIL.line)
        _aside(canvas, line, self.value, _DETAIL.colored(self.color))
        cut_left(line, _INDENT)
        canvas.paragraph(self.name, line.move_to(height=height), _DETAIL)


@dataclass(frozen=True)
class Note(InfoRow):
    words: str
    color: Color = theme.MUTED
    icon: str = ""

    @property
    def texts(self) -> tuple[str, ...]:
        return (self.words,)

    def height(self, canvas: Canvas, width: int) -> int:
        return canvas.height(self.words, width - _INDENT * bool(self.icon), _TEXT) + 2

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        if self.icon:
            canvas.icon(self.icon, cut_left(rect, 14, gap=_INDENT - 14).move_to(height=_TEXT.line), self.color)
        canvas.paragraph(self.words, rect, _TEXT.colored(self.color))


@dataclass(frozen=True)
class Facts(InfoRow):
    """Short facts in a run, with lines broken only between them."""

    facts: tuple[str, ...]

    @property
    def texts(self) -> tuple[str, ...]:
        return self.facts

    def _note(self, canvas: Canvas, width: int) -> Note:
        lines = list(self.facts[:1])
        for fact in self.facts[1:]:
            joined = f"{lines[-1]} · {fact}"
            lines[-1:] = [joined] if canvas.width(joined, _TEXT) < width else [lines[-1], fact]
        return Note("\n".join(lines))

    def height(self, canvas: Canvas, width: int) -> int:
        return self._note(canvas, width).height(canvas, width)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        self._note(canvas, rect.width).draw(canvas, rect)


@dataclass(frozen=True)
class Numbers(InfoRow):
    """Numbers side by side, each a label, a value and its color."""

    cells: tuple[tuple[str, str, Color], ...]
    size: int = 21

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(label for label, _, _ in self.cells)

    def height(self, canvas: Canvas, width: int) -> int:
        return self.size + 27

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        cells = columns(inset(rect, 0, 2), len(self.cells), 3)
        for (label, value, color), cell in zip(self.cells, cells, strict=True):
            canvas.panel(cell, theme.SUNKEN, radius=5)
            style = shrink_to_fit(canvas, value, Style(self.size, "bold", color), cell.width - 4)
            canvas.text(value, cut_top(cell, self.size + 6).move(0, 1), style, "center")
            canvas.text(label, cell.move(0, -3), Style(11, "semibold", theme.MUTED), "center")


@dataclass(frozen=True)
class UnitHeader(InfoRow):
    """A unit's portrait, name and hit points."""

    figure: str
    look: SideLook
    name: str
    role: str
    hp: int
    most: int
    temporary_hp: int
    bloodied: bool

    @property
    def texts(self) -> tuple[str, ...]:
        return self.role, "bloodied" * self.bloodied, "temporary hit points" * bool(self.temporary_hp)

    def height(self, canvas: Canvas, width: int) -> int:
        return PORTRAIT + 4

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        rect.height = PORTRAIT
        frame = cut_left(rect, rect.height, gap=9)
        canvas.portrait(self.figure, frame, self.look)
        canvas.badge(self.look, Rect(frame.right - 12, frame.bottom - 13, 17, 17))
        if canvas.width(self.name, _NAME) <= rect.width:
            canvas.text(self.name, cut_top(rect, 19), _NAME)
            role = shrink_to_fit(canvas, self.role, Style(12.5, color=theme.MUTED), rect.width)
            canvas.text(self.role, cut_top(rect, 17, gap=3), role)
        else:
            canvas.name(self.name, cut_top(rect, 36, gap=3), _NAME._replace(weight="semibold"))
        words = f"{self.hp}/{self.most}" + (f" +{self.temporary_hp}" if self.temporary_hp else "")
        _aside(canvas, rect, words, Style(13.5, "bold", HELPFUL if self.temporary_hp else theme.LIGHT))
        if self.bloodied:
            canvas.icon("bloodied", cut_right(rect, 13, gap=3), theme.BAD)
        canvas.bar(centered(rect, rect.width, 9), self.hp / self.most, BLOODIED if self.bloodied else HEALTHY)


@dataclass(frozen=True)
class Definition(InfoRow):
    term: Term

    @property
    def texts(self) -> tuple[str, ...]:
        return ()

    def height(self, canvas: Canvas, width: int) -> int:
        return term_block(canvas, width, self.term).height

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        term_block(canvas, rect.width, self.term).paint(canvas, rect)


def info_height(canvas: Canvas, info: Sequence[InfoRow], width: int) -> int:
    return sum(row.height(canvas, width - 2 * PADDING) for row in info) + 2 * PADDING - 2


def rows_that_fit(canvas: Canvas, info: InfoRows, room: Rect, ending: InfoRow) -> InfoRows:
    """Returns the rows that fit in `room`, with `ending` in place of the rest. None if the first does not fit."""
    if info_height(canvas, info, room.width) <= room.height:
        return info
    rows, spare = [], room.height - info_height(canvas, [ending], room.width)
    for row in info:
        spare -= row.height(canvas, room.width - 2 * PADDING)
        if spare < 0:
            break
        rows.append(row)
    if rows and isinstance(rows[-1], Heading):
        rows.pop()
    return (*rows, ending) if rows else ()


def draw_info(
    canvas: Canvas, info: InfoRows, rect: Rect, fill: Color = theme.PANEL, edge: Color = theme.RAISED
) -> None:
    canvas.panel(rect, fill, edge)
    for row, place in row_places(canvas, info, rect):
        row.draw(canvas, place)


def row_places(canvas: Canvas, info: InfoRows, rect: Rect) -> Iterator[tuple[InfoRow, Rect]]:
    """Yields each row of a panel, with where it is drawn."""
    inside = inset(rect, PADDING, PADDING - 1)
    return ((row, cut_top(inside, row.height(canvas, inside.width))) for row in info)


def row_blocks(canvas: Canvas, width: int, rows: InfoRows) -> list[Block]:
    """Returns rows as the blocks of an article."""
    return [Block(row.height(canvas, width), row.draw) for row in rows]


def draw_tip(canvas: Canvas, info: InfoRows, about: Rect, width: int = 310, beside: bool = False) -> Rect:
    """Draws an info panel above `about` or, `beside`, at its left, and returns its place. A long one is made wider."""
    room = inset(canvas.rect, 4)
    tallest = room.height if beside else about.top - room.top - 8
    while info_height(canvas, info, width) > tallest and width < room.width:
        width = min(width + _WIDER, room.width)
    info = rows_that_fit(canvas, info, Rect(0, 0, width, tallest), Note("…")) or info
    box = Rect(0, 0, width, info_height(canvas, info, width))
    box = box.move_to(midright=(about.left - 16, about.centery)) if beside else box.move_to(midbottom=about.midtop)
    box = box.move(0, -8 * (not beside)).clamp(room)
    draw_info(canvas, info, box, theme.DARK, theme.FAINT)
    return box


def draw_power_tip(canvas: Canvas, glossary: Glossary, info: InfoRows, about: Rect) -> None:
    """Draws a tip, and beside it the conditions that it names, since nothing in a tip can be pointed at."""
    tip, room = draw_tip(canvas, info, about), inset(canvas.rect, 4)
    named = glossary.terms_in(text for row in info[1:] for text in row.texts)
    if conditions := [term for term in named if term.condition][:_MOST_CONDITIONS]:
        box = term_box(canvas, conditions, 250)
        places = box.move_to(bottomleft=tip.move(6, 0).bottomright), box.move_to(bottomright=tip.move(-6, 0).bottomleft)
        if place := next(filter(room.contains, places), None):
            draw_term_box(canvas, conditions, place)
