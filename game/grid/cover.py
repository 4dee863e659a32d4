"""What the places of attacker and target mean for an attack: cover, threat and flanking."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from game.grid.area_cache import area_around, cached_by_area
from game.grid.board import Board
from game.grid.lines import Corner, line_sets_between, origin_of
from game.grid.sight import Cover, SightLines, adjacent, has_line, in_wall, is_open_between, sight_lines
from game.grid.space import Space, Square, distance
from game.grid.terrain import has_thin_wall, terrain_under
from game.grid.window import MARGIN, Mask, block, whole_board

_BY_LINES_BLOCKED: tuple[Cover, ...] = ("none", "minor", "minor", "major", "no line")


_Side = tuple[int, int]
"""Where a square lies from a space on each axis: -1 before it, 0 within it, +1 beyond it."""


class CoverLine(NamedTuple):
    start: Corner
    end: Corner
    blocked: bool


class _FixedCover(Struct, frozen=True, gc=False):
    """The cover that terrain gives and, when that is none, which line sets are clear in a window `row` bits wide."""

    cover: Cover
    clear: tuple[int, ...] = ()
    row: int = 0


_COVERED = {grade: _FixedCover(grade) for grade in _BY_LINES_BLOCKED}
_no_cover = cache(_FixedCover)  # There are few distinct values, so the many cached pairs share them.


def cover(
    board: Board, attacker: Space, target: Space, *, melee: bool = False, blockers: Sequence[Space] = ()
) -> Cover:
    """Returns the target's cover. An area's attacker is its origin.

    `blockers` are the units that obstruct a ranged attack: the attacker's other conscious enemies.
    """
    fixed = _fixed_cover(board, attacker, target)
    if fixed.cover != "none":
        return fixed.cover
    if melee and around_corner(board, attacker, target):
        return "minor"
    if blockers and (occupied := _blockers_between(attacker, target, blockers, fixed.row)):
        line_sets = line_sets_between(attacker, target, fixed.row)
        for index in fixed.clear:
            if not line_sets[index].between & occupied:
                return "none"
        return "minor"
    return "none"


def cover_lines(
    board: Board, attacker: Space, target: Space, *, melee: bool = False, blockers: Sequence[Space] = ()
) -> list[CoverLine]:
    """Returns the four lines that the attacker uses. Brush, an arrow slit or a corner in melee blocks none."""
    sight = sight_lines(board, attacker, target)
    obstructed = 0
    if not all(map(sight.blocked, sight.line_sets)):
        obstructed = _low_walls(sight, attacker, target)
        obstructed |= _blockers_between(attacker, target, blockers, sight.window.width)
    left, top = origin_of(attacker, target)
    choices = [
        [
            CoverLine(
                (left + line.start[0], top + line.start[1]),
                (left + line.end[0], top + line.end[1]),
                sight.blocks(line) or bool(line.inside & line_set.between & obstructed),
            )
            for line in line_set.lines
        ]
        for line_set in sight.line_sets
    ]
    return min(choices, key=lambda lines: (sum(line.blocked for line in lines), sum(map(_length_squared, lines))))


def around_corner(board: Board, a: Space, b: Space) -> bool:
    """Whether two spaces meet diagonally, past a wall's corner or a corner where a closed edge ends."""
    ax, ay, a_size = a.x, a.y, a.size
    bx, by, b_size = b.x, b.y, b.size
    if bx - ax not in (a_size, -b_size) or by - ay not in (a_size, -b_size):
        return False
    a_column, b_column = (bx - 1, bx) if ax < bx else (ax, ax - 1)
    a_row, b_row = (by - 1, by) if ay < by else (ay, ay - 1)
    if "wall" in (board.at((a_column, b_row)), board.at((b_column, a_row))):
        return True
    return bool(board.edges) and has_thin_wall(board, min(a_column, b_column), min(a_row, b_row), 2, 2)


def threatens(board: Board, enemy: Space, mover: Space) -> bool:
    """Whether the terrain lets an enemy make an opportunity attack on the mover."""
    return distance(enemy, mover) == 1 and cover(board, enemy, mover, melee=True) == "none"


@cached_by_area(20_000, area_around)
def _fixed_cover(board: Board, attacker: Space, target: Space) -> _FixedCover:
    if is_open_between(board, attacker, target) and terrain_cover(board, attacker, target) == "none":
        return _no_cover("none", tuple(range(((attacker.size + 1) * target.size) ** 2)), whole_board(board).width)
    if in_wall(board, attacker) or in_wall(board, target):
        return _COVERED["no line"]
    sight = sight_lines(board, attacker, target)
    counts = list(map(sight.blocked, sight.line_sets))
    by_walls, by_ground = _BY_LINES_BLOCKED[min(counts)], terrain_cover(board, attacker, target)
    if by_walls != "none" or by_ground != "none":
        return _COVERED[max(by_walls, by_ground, key=_BY_LINES_BLOCKED.index)]
    low_walls, clear = sight.window.low_walls >> sight.base, []
    for index, each in enumerate(sight.line_sets):
        if not (counts[index] or (each.between & low_walls and each.between & _low_walls(sight, attacker, target))):
            clear.append(index)
    return _no_cover("none", tuple(clear), sight.window.width) if clear else _COVERED["minor"]


def terrain_cover(board: Board, attacker: Space, target: Space) -> Cover:
    """Returns the cover that a target has from the squares that it stands on."""
    under = terrain_under(board, target)
    if under == {"arrow_slit"} and distance(attacker, target) > 1:
        return "major"
    return "minor" if under == {"brush"} else "none"


def _low_walls(sight: SightLines, attacker: Space, target: Space) -> Mask:
    """Returns the low walls that give cover: all but those that the attacker leans over."""
    window = sight.window
    leaned_over = window.within(attacker, 1) & ~window.within(target, 1)
    return (window.low_walls & ~leaned_over) >> sight.base


def _blockers_between(attacker: Space, target: Space, blockers: Sequence[Space], row: int) -> Mask:
    """Returns the squares of the `blockers` that reach into the rectangle around attacker and target."""
    ax, ay, a_size = attacker.x, attacker.y, attacker.size
    tx, ty, t_size = target.x, target.y, target.size
    left, top = ax if ax < tx else tx, ay if ay < ty else ty
    right = ax + a_size if ax + a_size > tx + t_size else tx + t_size
    bottom = ay + a_size if ay + a_size > ty + t_size else ty + t_size
    occupied = 0
    for blocker in blockers:
        x, y, size = blocker.x, blocker.y, blocker.size
        if left - size < x < right and top - size < y < bottom:
            occupied |= block(size, size, row) << (y - top + MARGIN) * row + x - left + MARGIN
    return occupied


def _length_squared(line: CoverLine) -> int:
    return (line.end[0] - line.start[0]) ** 2 + (line.end[1] - line.start[1]) ** 2


def flanks(board: Board, attacker: Space, ally: Space, target: Space) -> bool:
    """Whether two spaces are on opposite sides of a target. The caller checks that both units can act."""
    if ally.size == 1 and flanking_square(attacker, target) not in (None, ally.square):  # this spares most lookups
        return False
    if distance(ally, target) != 1 or distance(attacker, target) != 1:
        return False
    opposite = _sides_touched(board, ally, target)
    return not opposite.isdisjoint([(-x, -y) for x, y in _sides_touched(board, attacker, target)])


def flanking_square(attacker: Space, target: Space) -> Square | None:
    """Returns the only square from which an ally could flank, if attacker and target have one square each."""
    return (2 * target.x - attacker.x, 2 * target.y - attacker.y) if attacker.size == target.size == 1 else None


@cached_by_area(4000, area_around)
def _sides_touched(board: Board, flanker: Space, target: Space) -> frozenset[_Side]:
    if not adjacent(board, flanker, target) or around_corner(board, flanker, target):
        return frozenset()
    return frozenset(
        (_side_on_axis(x, target.x, target.size), _side_on_axis(y, target.y, target.size))
        for x, y in flanker.squares()
        if distance(Space(x, y), target) == 1 and (not board.edges or has_line(board, Space(x, y), target))
    )


def _side_on_axis(place: int, start: int, size: int) -> int:
    return (place >= start + size) - (place < start)
