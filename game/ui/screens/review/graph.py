"""The graph of each side's chance to win, turn by turn."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import Self

import pygame
from pygame import Rect, Vector2

from game.model.phrases import percent, side_name
from game.simulation.review import Chances, Review, TurnReview
from game.ui.drawing import shapes, theme
from game.ui.drawing.canvas import CachedPanel, Canvas, Point
from game.ui.drawing.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import Color, SideLook, Style
from game.ui.widgets.widget import Widget

MISTAKE, LUCK, RESIGNATION = "warning", "dice", "flag"
"""The icons of the turns that mattered."""
_AXIS, _LEGEND = Style(11, "bold", theme.MUTED), Style(13.5, "semibold")
_HEADER, _MARKS, _ROUNDS, _SCALE = 26, 18, 16, 34
_ENTRY = 70
"""The room that a side takes in the legend, besides its name."""
_BADGE, _BADGE_SPACING, _ROUND_LABEL = 11, 64, 28


def chances_by_turn(review: Review) -> list[Chances]:
    """Returns the chances as each turn starts, and last as the record ends."""
    return [*(turn.chances for turn in review.turns), review.last_chances]


def line_color(look: SideLook) -> Color:
    return theme.mix(look.color, theme.WHITE, 0.15)  # purple is too dark for a thin line


@dataclass(eq=False)
class ChanceGraph(Widget):
    """A line for each side, marked with its shape. A click or a drag selects a turn, or the end after the last."""

    review: Review
    looks: Mapping[str, SideLook]
    side: str
    """Its line is drawn strongest."""
    selected: int
    select: Callable[[int], object]
    _picture: CachedPanel = field(default_factory=CachedPanel, init=False)

    drags = True

    def __post_init__(self) -> None:
        self._turns, self._chances = self.review.turns, chances_by_turn(self.review)
        self._key_turns = self.review.key_turns
        inside = inset(self.rect, 12, 4)
        self._header = cut_top(inside, _HEADER)
        cut_left(inside, _SCALE)
        cut_right(inside, _BADGE // 2)
        self._marks, self._rounds, self.plot = cut_top(inside, _MARKS, gap=2), cut_bottom(inside, _ROUNDS, 4), inside

    def inherit_state(self, earlier: Self) -> None:
        self._picture = earlier._picture

    def x_of(self, turn: float) -> float:
        return self.plot.left + self.plot.width * turn / max(len(self._turns), 1)

    def _y_of(self, chance: float) -> float:
        return self.plot.bottom - self.plot.height * chance

    def turn_at(self, point: Point) -> int:
        """Returns the turn whose stretch of the graph is under a point. Among the icons, it is that of the nearest."""
        if point[1] < self.plot.top:
            gaps = [(abs(self.x_of(turn + 0.5) - point[0]), turn) for turn, _ in self._icons()]
            if gaps and min(gaps)[0] <= _MARKS:
                return min(gaps)[1]
        return max(0, min(len(self._turns), (point[0] - self.plot.left) * len(self._turns) // self.plot.width))

    def click(self, point: Point) -> None:
        self.drag(point)

    def drag(self, point: Point) -> None:
        if (turn := self.turn_at(point)) != self.selected:
            self.select(turn)

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        self._picture.draw(canvas, self.rect, (self._turns, self._chances[-1], self.side), lambda: self._paint(canvas))
        self._draw_legend(canvas, self._header.copy())
        if self._turns:
            canvas.panel(self._band(self.selected), theme.faded(theme.GOLD, 0.2), theme.GOLD, radius=1)
        if pointer and self._turns:
            canvas.panel(self._band(self.turn_at(pointer)), theme.faded(theme.WHITE, 0.16), radius=1)

    def _band(self, turn: int) -> Rect:
        left, right = round(self.x_of(turn)), round(self.x_of(min(turn + 1, len(self._turns))))
        return Rect(left, self.plot.top, right - left, self.plot.height).inflate(max(0, 3 - right + left), 0)

    def _paint(self, canvas: Canvas) -> None:
        canvas.panel(self.rect, theme.PANEL, theme.RAISED)
        canvas.fill(self.plot, theme.SUNKEN)
        if self._turns:
            line, floor = self._line(canvas, self.side), canvas.pixels(self.plot).bottom - 1
            tint = theme.mix(theme.SUNKEN, self.looks[self.side].color, 0.2)
            pygame.draw.polygon(canvas.surface, tint, [(line[0].x, floor), *line, (line[-1].x, floor)])
        for chance in 0, 0.5, 1:
            y = round(self._y_of(chance))
            canvas.fill(Rect(self.plot.left, y, self.plot.width, 1), theme.EDGE)
            canvas.text(percent(chance), Rect(self.plot.left - _SCALE - 4, y - 7, _SCALE - 4, 14), _AXIS, "right")
        if not self._turns:
            waiting = "Reading the battle…" if not self.review.last_chances else "No turn was played."
            canvas.text(waiting, self.plot.move(0, -self.plot.height // 4), theme.SMALL, "center")
            return
        self._paint_rounds(canvas)
        self._paint_lines(canvas)
        for turn, icon in self._icons():
            box = Rect(0, self._marks.top, _MARKS - 2, _MARKS - 2).move_to(centerx=round(self.x_of(turn + 0.5)))
            canvas.panel(box.inflate(2, 2), theme.PANEL, radius=4)
            canvas.icon(icon, box, theme.BAD if icon == MISTAKE else theme.LIGHT)
            canvas.badge(self.looks[self._turns[turn].side], Rect(box.right - 4, box.bottom - 8, 9, 9))

    def _icons(self) -> list[tuple[int, str]]:
        """Returns each turn that has an icon, with that icon: the mistakes, and the greatest swings of luck."""
        lucky = {each.turn.index for each in self._key_turns if each.kind == "luck"}
        marked = [(number, turn) for number, turn in enumerate(self._turns) if turn.mistake or turn.index in lucky]
        return [(number, MISTAKE if turn.mistake else LUCK) for number, turn in marked]

    def _draw_legend(self, canvas: Canvas, rect: Rect) -> None:
        """Draws each side's shape and name, with its chance as the selected turn starts."""
        title, names = "CHANCE TO WIN", sum(canvas.width(side_name(side), _LEGEND) + _ENTRY for side in self.looks)
        if names + (width := canvas.width(title, theme.CAPTION)) <= rect.width:
            canvas.text(title, cut_left(rect, width), theme.CAPTION)
        chances = self._chances[self.selected]
        room = rect.width if names <= rect.width else rect.width // len(self.looks)
        for side, look in reversed([*self.looks.items()]):
            chance = percent(chances[side]) if chances else ""
            canvas.text(chance, cut_right(rect, 38, gap=5), _LEGEND._replace(weight="bold", color=line_color(look)))
            name = cut_right(rect, min(canvas.width(side_name(side), _LEGEND), room - _ENTRY), gap=5)
            canvas.name(side_name(side), name, _LEGEND)
            canvas.badge(look, cut_right(rect, 14, gap=8))

    def _paint_rounds(self, canvas: Canvas) -> None:
        """Draws a line and a number at the start of each round, as far as there is room for them."""
        free_from = self.plot.left
        for first, number in _round_starts(self._turns):
            if (x := round(self.x_of(first))) >= free_from:
                label = Rect(x + 3, self._rounds.top - 2, _ROUND_LABEL, _ROUNDS)
                canvas.fill(Rect(x, self.plot.top, 1, self.plot.height + _ROUNDS), theme.EDGE)
                if label.right <= self.rect.right + 6:
                    canvas.text(f"R{number}", label, _AXIS)
                free_from = label.right

    def _line(self, canvas: Canvas, side: str) -> list[Vector2]:
        """Returns a side's line in pixels. Of many turns in a few pixels, it keeps the highest and the lowest."""
        points = [Vector2(self.x_of(turn), self._y_of(each[side])) for turn, each in enumerate(self._chances)]
        kept = points[:1]
        for _, near in groupby(points[1:], key=lambda point: point.x // 3):
            *others, last = near
            extremes = [pick(others, key=lambda point: point.y) for pick in (min, max) if others]
            kept += [*sorted(extremes, key=lambda point: point.x), last]
        return [point * canvas.scale for point in kept]

    def _paint_lines(self, canvas: Canvas) -> None:
        sides, box = sorted(self.looks, key=lambda side: side == self.side), canvas.pixels(self.plot.inflate(6, 6))
        lines, parts = {side: self._line(canvas, side) for side in sides}, []
        for side, line in lines.items():
            corners = " ".join(f"{point.x - box.left:.1f},{point.y - box.top:.1f}" for point in line)
            width, pen = (3 if side == self.side else 1.8) * canvas.scale, line_color(self.looks[side])
            style = f'fill="none" {shapes.paint("stroke", pen)} stroke-width="{width}" stroke-linejoin="round"'
            parts.append(f'<polyline points="{corners}" {style}/>')
        canvas.surface.blit(shapes.from_svg("".join(parts), box.size), box)
        for number, (side, line) in enumerate(lines.items()):
            self._paint_badges(canvas, self.looks[side], line, number / len(lines))

    def _paint_badges(self, canvas: Canvas, look: SideLook, line: list[Vector2], stagger: float) -> None:
        next_at = self.plot.left + stagger * _BADGE_SPACING
        for point in line:
            x, y = canvas.units((round(point.x), round(point.y)))
            if x >= next_at or point is line[-1]:
                canvas.badge(look, Rect(0, 0, _BADGE, _BADGE).move_to(center=(x, y)))
                next_at = x + _BADGE_SPACING


def _round_starts(turns: list[TurnReview]) -> Iterator[tuple[int, int]]:
    """Yields the place of each round's first turn, and the round's number."""
    for number, same in groupby(enumerate(turns), key=lambda each: each[1].round):
        yield next(same)[0], number
