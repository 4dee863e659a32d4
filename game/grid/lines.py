"""The lines between the corners of two spaces, as masks that depend only on the offset between the two."""

from functools import lru_cache
from math import gcd

from msgspec import Struct

from game.grid.space import Space, Square
from game.grid.window import MARGIN, Mask, block
from game.tasks import checkpoint

Corner = tuple[int, int]
"""A point of the grid, named after the square whose top left corner it is."""

Quadrant = int
"""One of the four squares at a corner: 0 for the top left one, plus `RIGHT` and `BOTTOM` for the others."""
RIGHT, BOTTOM = 1, 2

NEAR = 64
"""The widest window whose lines are small enough to cache many of."""


class Line(Struct, frozen=True, gc=False):
    start: Corner
    end: Corner
    inside: Mask
    """The squares that it passes through."""
    points: Mask
    """The corners at which two walls that meet would stop it."""
    along: Mask
    """The squares whose top or left edge it runs along."""
    across: int
    """The shift that moves a mask across that edge."""
    start_quadrant: Quadrant
    """Where the attacker's square lies from `start`."""
    end_quadrant: Quadrant

    def blocked(self, walls: Mask, wall_joints: Mask) -> bool:
        """Whether solid walls block it."""
        return bool(walls & self.inside or wall_joints & self.points or walls & self.along & walls << self.across)


class LineSet(Struct, frozen=True, gc=False):
    """The four lines from one corner of the attacker to one square of the target."""

    lines: tuple[Line, ...]
    between: Mask
    """The squares where a unit or a low wall would block one of them, except under the attacker or the target."""
    touched: Mask
    """Every square and corner that can block one of them."""


def origin_of(attacker: Space, target: Space) -> Square:
    """Returns the square of the board that is the lowest bit of the lines between two spaces."""
    return min(attacker.x, target.x) - MARGIN, min(attacker.y, target.y) - MARGIN


def line_sets_between(attacker: Space, target: Space, row: int) -> tuple[LineSet, ...]:
    """Returns every line set that the attacker can choose, placed from `origin_of` in a window `row` bits wide."""
    lookup = _near_line_sets if row <= NEAR else _far_line_sets
    return lookup(target.x - attacker.x, target.y - attacker.y, attacker.size, target.size, row)


def _line_sets(dx: int, dy: int, attacker_size: int, target_size: int, row: int) -> tuple[LineSet, ...]:
    attacker = Space(MARGIN + max(0, -dx), MARGIN + max(0, -dy), attacker_size)
    target = Space(attacker.x + dx, attacker.y + dy, target_size)
    filled = 0
    for x, y, size in attacker, target:
        filled |= block(size, size, row) << y * row + x
    line_sets = []
    for start in _corners(attacker):
        own = min(start[0], attacker.x + attacker_size - 1), min(start[1], attacker.y + attacker_size - 1)
        for square in target.squares():
            checkpoint()
            lines = tuple(_line(start, own, end, square, row) for end in _corners(Space(*square)))
            inside = touched = 0
            for line in lines:
                inside |= line.inside
                touched |= line.inside | line.points | line.along
            line_sets.append(LineSet(lines, inside & ~filled, touched))
    return tuple(line_sets)


def _corners(space: Space) -> list[Corner]:
    return Space(space.x, space.y, space.size + 1).squares()


def _line(start: Corner, start_square: Square, end: Corner, end_square: Square, row: int) -> Line:
    dx, dy = end[0] - start[0], end[1] - start[1]
    inside, points, along = (_near_ray if row <= NEAR else _far_ray)(dx, dy, row)
    at = min(start[1], end[1]) * row + min(start[0], end[0])
    points <<= at
    start_quadrant = RIGHT * (start[0] == start_square[0]) + BOTTOM * (start[1] == start_square[1])
    end_quadrant = RIGHT * (end[0] == end_square[0]) + BOTTOM * (end[1] == end_square[1])
    if not _heads_into(start_quadrant, dx, dy) or (start == end and start_square != end_square):
        points |= 1 << start[1] * row + start[0]
    if not _heads_into(end_quadrant, -dx, -dy):
        points |= 1 << end[1] * row + end[0]
    return Line(start, end, inside << at, points, along << at, row if dy == 0 else 1, start_quadrant, end_quadrant)


def _heads_into(quadrant: Quadrant, dx: int, dy: int) -> bool:
    """Whether a line from a corner sets out inside one of the squares there, its border included."""
    return (dx >= 0 if quadrant & RIGHT else dx <= 0) and (dy >= 0 if quadrant & BOTTOM else dy <= 0)


def _ray(dx: int, dy: int, row: int) -> tuple[Mask, Mask, Mask]:
    """Returns a line's `inside`, `points` (without its ends) and `along`, placed from the top left of its bounds."""
    width, height = abs(dx), abs(dy)
    mirrored = dx * dy < 0
    parts = gcd(width, height)
    points = 0
    for part in range(1, parts):
        x = width * part // parts
        points |= 1 << height * part // parts * row + (width - x if mirrored else x)
    if not (dx and dy):
        return 0, points, block(width, 1, row) | block(1, height, row)
    inside = 0
    for y in range(height):
        first, beyond = y * width // height, -(-(y + 1) * width // height)
        inside |= ((1 << beyond - first) - 1) << y * row + (width - beyond if mirrored else first)
    return inside, points, 0


_near_line_sets, _far_line_sets = lru_cache(maxsize=1500)(_line_sets), lru_cache(maxsize=4)(_line_sets)
_near_ray, _far_ray = lru_cache(maxsize=2000)(_ray), lru_cache(maxsize=64)(_ray)
