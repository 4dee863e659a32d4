"""Laying out by cutting pieces off a rectangle. Each `cut_` shrinks the rectangle that it is given."""

from pygame import Rect


def cut_top(rect: Rect, height: int, gap: int = 0) -> Rect:
    part = Rect(rect.left, rect.top, rect.width, height)
    rect.top += height + gap
    rect.height -= height + gap
    return part


def cut_bottom(rect: Rect, height: int, gap: int = 0) -> Rect:
    part = Rect(rect.left, rect.bottom - height, rect.width, height)
    rect.height -= height + gap
    return part


def cut_left(rect: Rect, width: int, gap: int = 0) -> Rect:
    part = Rect(rect.left, rect.top, width, rect.height)
    rect.left += width + gap
    rect.width -= width + gap
    return part


def cut_right(rect: Rect, width: int, gap: int = 0) -> Rect:
    part = Rect(rect.right - width, rect.top, width, rect.height)
    rect.width -= width + gap
    return part


def inset(rect: Rect, across: int, down: int | None = None) -> Rect:
    """Returns a copy with a margin taken off each side."""
    return rect.inflate(-2 * across, -2 * (across if down is None else down))


def centered(rect: Rect, width: int, height: int) -> Rect:
    """Returns a rectangle of that size, or as much of it as fits, in the middle of `rect`."""
    return Rect(0, 0, min(width, rect.width), min(height, rect.height)).move_to(center=rect.center)


def columns(rect: Rect, count: int, gap: int = 0) -> list[Rect]:
    """Returns equal columns that fill `rect`."""
    lefts = [rect.left + (rect.width + gap) * number // count for number in range(count + 1)]
    return [Rect(lefts[n], rect.top, lefts[n + 1] - lefts[n] - gap, rect.height) for n in range(count)]


def rows(rect: Rect, count: int, gap: int = 0) -> list[Rect]:
    """Returns equal rows that fill `rect`."""
    tops = [rect.top + (rect.height + gap) * number // count for number in range(count + 1)]
    return [Rect(rect.left, tops[n], rect.width, tops[n + 1] - tops[n] - gap) for n in range(count)]
