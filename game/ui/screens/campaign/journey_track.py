"""The journey as a row of marks: battles, bosses, camps and levels, behind the party and ahead of it."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from pygame import Rect

from game.campaign.journey import Journey, Step
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centered, columns, cut_right, cut_top, inset
from game.ui.widgets.widget import Drawing, Widget

_NARROWEST, _WIDEST = 30, 64
_CAMP = (246, 160, 84)
_REGION = theme.Style(11, "semibold", theme.MUTED)
When = Literal["past", "now", "ahead"]


class _Mark(NamedTuple):
    icon: str
    tip: str
    when: When
    region: str
    level: int | None = None


def journey_track(rect: Rect, journey: Journey, looking_back: bool, camping: bool = False) -> Iterator[Widget]:
    """Yields a mark for each step and camp. If there is no room for all, those around the party are shown.

    The party is at the first step ahead, unless it is `looking_back` on the last one or `camping` after that.
    """
    marks = list(_marks(journey, looking_back, camping))
    most, now = rect.width // _NARROWEST, sum(mark.when == "past" for mark in marks)
    first = max(0, min(now - most // 3, len(marks) - most))
    marks = marks[first : first + most]
    if not marks[1:]:
        return
    rect = cut_right(rect.copy(), min(rect.width, len(marks) * _WIDEST))
    cut_top(rect, 16)
    placed = list(zip(marks, columns(rect, len(marks)), strict=True))
    yield Drawing(rect, partial(_draw_line, placed))
    for mark, box in placed:
        yield Drawing(box, partial(_draw_mark, mark), tip=mark.tip)


def _marks(journey: Journey, looking_back: bool, camping: bool) -> Iterator[_Mark]:
    now = len(journey.past) - (looking_back or camping)
    for at, step in enumerate((*journey.past, *journey.ahead)):
        when: When = "past" if at < now + camping else "now" if at == now else "ahead"
        yield _step_mark(step, when, passed=at < len(journey.past))
        if step.camp:
            when = "past" if at < now else "now" if at == now and camping else "ahead"
            yield _Mark("camp", "A camp: surges and daily powers come back.", when, step.region)
    if journey.branches:
        yield _Mark("road", "What comes next depends on the road that you take.", "ahead", journey.ahead[-1].region)


def _step_mark(step: Step, when: When, passed: bool) -> _Mark:
    icon = "leader" if step.boss else "melee" if step.has_battle else "book"
    if passed:
        return _Mark("check" if step.won else "cross", step.name + ": lost" * (not step.won), when, step.region)
    sort = "a boss" if step.boss else "a battle" if step.has_battle else "no battle"
    tip = f"{step.name}: {sort}." + f" The party reaches level {step.level} after it." * bool(step.level)
    return _Mark(icon, tip, when, step.region, step.level)


def _draw_line(placed: list[tuple[_Mark, Rect]], canvas: Canvas, rect: Rect) -> None:
    for (_, before), (mark, box) in pairwise(placed):
        color = theme.EDGE if mark.when == "ahead" else theme.mix(theme.GOLD, theme.DARK, 0.35)
        canvas.fill(Rect(before.centerx, rect.centery - 1, box.centerx - before.centerx, 2), color)
    for region, group in groupby(placed, lambda each: each[0].region):
        first, *rest = (box for _, box in group)
        span = inset(first.unionall(rest), 3, 0).move_to(top=rect.top - 17, height=14)
        if region and canvas.width(region, _REGION) <= span.width:
            canvas.text(region, span, _REGION, "center")
            canvas.fill(Rect(span.left, span.bottom, span.width, 1), theme.EDGE)


def _draw_mark(mark: _Mark, canvas: Canvas, rect: Rect) -> None:
    accent = {"camp": _CAMP, "leader": theme.BAD, "cross": theme.BAD}.get(mark.icon, theme.MUTED)
    side = 30 if mark.when == "now" else 27 if mark.icon == "leader" else 22
    disc = centered(rect, side, side)
    fill, edge, ink = {
        "past": (theme.RAISED, theme.mix(theme.GOLD, theme.DARK, 0.35), theme.mix(accent, theme.GOLD, 0.5)),
        "now": (theme.GOLD, theme.LIGHT, theme.DARK),
        "ahead": (theme.SUNKEN, theme.mix(accent, theme.DARK, 0.45), accent),
    }[mark.when]
    canvas.panel(disc, fill, edge, radius=side / 2)
    canvas.icon(mark.icon, inset(disc, side // 5 + 1), ink)
    if mark.level:
        corner = Rect(0, 0, 14, 14).move_to(center=(disc.right - 2, disc.bottom - 3))
        canvas.panel(corner, theme.GOOD, theme.DARK, radius=7)
        canvas.icon("level", inset(corner, 3), theme.DARK)
