"""How well a target is sheltered from an attack."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from game.grid.board import Board, cached
from game.grid.ground import terrain_under
from game.grid.lines import Corner, fans_between, origin_of
from game.grid.sight import Cover, Survey, in_wall, survey
from game.grid.space import Space, distance
from game.grid.window import MARGIN, Mask, block

_BY_LINES_BLOCKED: tuple[Cover, ...] = ("none", "minor", "minor", "major", "no line")


class CoverLine(NamedTuple):
    start: Corner
    end: Corner
    blocked: bool


class _View(NamedTuple):
    """The cover that terrain gives and, when that is none, which fans are clear in a window `row` bits wide."""

    cover: Cover
    clear: tuple[int, ...] = ()
    row: int = 0


_COVERED = {grade: _View(grade) for grade in _BY_LINES_BLOCKED}
_open_view = cache(_View)  # There are few kinds, so the many pairs that a board remembers share them.


def cover(board: Board, attacker: Space, target: Space, *, melee: bool = False, screens: Sequence[Space] = ()) -> Cover:
    """`screens` are the attacker's other conscious enemies, for a ranged attack. An area's attacker is its origin."""
    grade, clear, row = _view(board, attacker, target)
    if grade != "none":
        return grade
    if melee and round_a_corner(board, attacker, target):
        return "minor"
    if screens and (bodies := _bodies_between(attacker, target, screens, row)):
        fans = fans_between(attacker, target, row)
        for index in clear:
            if not fans[index].between & bodies:
                return "none"
        return "minor"
    return "none"


def cover_lines(
    board: Board, attacker: Space, target: Space, *, melee: bool = False, screens: Sequence[Space] = ()
) -> list[CoverLine]:
    """The four lines that the attacker uses. Cover from brush, an arrow slit or a corner in melee blocks none."""
    seen = survey(board, attacker, target)
    fans = seen.fans
    counts = [seen.blocked(fan) for fan in fans]
    screened = 0
    if min(counts) == 0:
        screened = _low_walls(seen, attacker, target) | _bodies_between(attacker, target, screens, seen.window.width)
    left, top = origin_of(attacker, target)
    choices = [
        [
            CoverLine(
                (left + line.start[0], top + line.start[1]),
                (left + line.end[0], top + line.end[1]),
                line.blocked(seen.walls, seen.pinches) or bool(line.inside & fan.between & screened),
            )
            for line in fan.lines
        ]
        for fan in fans
    ]
    return min(choices, key=lambda lines: (sum(line.blocked for line in lines), sum(map(_length_squared, lines))))


def round_a_corner(board: Board, a: Space, b: Space) -> bool:
    """Whether two spaces meet diagonally, past a wall's corner."""
    ax, ay, a_size = a
    bx, by, b_size = b
    if bx - ax not in (a_size, -b_size) or by - ay not in (a_size, -b_size):
        return False
    a_column, b_column = (bx - 1, bx) if ax < bx else (ax, ax - 1)
    a_row, b_row = (by - 1, by) if ay < by else (ay, ay - 1)
    return "wall" in (board.at((a_column, b_row)), board.at((b_column, a_row)))


def threatens(board: Board, enemy: Space, mover: Space) -> bool:
    """Whether the ground lets an enemy make an opportunity attack on the mover."""
    return distance(enemy, mover) == 1 and cover(board, enemy, mover, melee=True) == "none"


@cached(20_000)
def _view(board: Board, attacker: Space, target: Space) -> _View:
    if in_wall(board, attacker) or in_wall(board, target):
        return _COVERED["no line"]
    seen = survey(board, attacker, target)
    counts = [seen.blocked(fan) for fan in seen.fans]
    by_walls, by_ground = _BY_LINES_BLOCKED[min(counts)], terrain_cover(board, attacker, target)
    if by_walls != "none" or by_ground != "none":
        return _COVERED[max(by_walls, by_ground, key=_BY_LINES_BLOCKED.index)]
    low_walls = _low_walls(seen, attacker, target)
    clear = tuple([index for index, fan in enumerate(seen.fans) if not (counts[index] or fan.between & low_walls)])
    return _open_view("none", clear, seen.window.width) if clear else _COVERED["minor"]


def terrain_cover(board: Board, attacker: Space, target: Space) -> Cover:
    under = terrain_under(board, target)
    if under == {"arrow_slit"} and distance(attacker, target) > 1:
        return "major"
    return "minor" if under == {"brush"} else "none"


def _low_walls(seen: Survey, attacker: Space, target: Space) -> Mask:
    """Those that the attacker does not lean over."""
    window = seen.window
    if not window.low_walls:
        return 0
    leaned_over = window.within(attacker, 1) & ~window.within(target, 1)
    return (window.low_walls & ~leaned_over) >> seen.base


def _bodies_between(attacker: Space, target: Space, screens: Sequence[Space], row: int) -> Mask:
    """The squares of the screens that reach into the rectangle around attacker and target."""
    ax, ay, a_size = attacker
    tx, ty, t_size = target
    left, top = ax if ax < tx else tx, ay if ay < ty else ty
    right = ax + a_size if ax + a_size > tx + t_size else tx + t_size
    bottom = ay + a_size if ay + a_size > ty + t_size else ty + t_size
    bodies = 0
    for x, y, size in screens:
        if left - size < x < right and top - size < y < bottom:
            bodies |= block(size, size, row) << (y - top + MARGIN) * row + x - left + MARGIN
    return bodies


def _length_squared(line: CoverLine) -> int:
    return (line.end[0] - line.start[0]) ** 2 + (line.end[1] - line.start[1]) ** 2
