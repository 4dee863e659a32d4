"""Lines of effect between spaces, and the squares that a burst or a blast covers."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Literal

from msgspec import Struct

from game.grid.area_cache import area_around, cached_by_area
from game.grid.board import Board, cached
from game.grid.lines import Line, LineSet, line_sets_between
from game.grid.space import Path, Space, Square, distance, positions_near
from game.grid.terrain import has_thin_wall, terrain_under
from game.grid.thin_wall_lines import WallEdges
from game.grid.window import MARGIN, Mask, Window, is_small, whole_board, window_around
from game.tasks import checkpoint

Cover = Literal["none", "minor", "major", "no line"]


class SightLines(Struct, frozen=True, gc=False):
    """The lines from an attacker to a target, and the walls around them. Masks start at the window's bit `base`."""

    window: Window
    base: int
    line_sets: tuple[LineSet, ...]
    walls: Mask
    wall_joints: Mask
    edges: WallEdges | None
    """The window's walls as edges, if a thin wall touches the rectangle around the two."""

    def blocks(self, line: Line) -> bool:
        return self.edges.blocks(line, self.base) if self.edges else line.blocked(self.walls, self.wall_joints)

    def blocked(self, line_set: LineSet) -> int:
        """Returns how many of the four lines the walls block."""
        if self.edges:
            return sum(map(self.blocks, line_set.lines))
        walls, wall_joints = self.walls, self.wall_joints
        if not (walls | wall_joints) & line_set.touched:
            return 0
        count = 0
        for line in line_set.lines:
            count += line.blocked(walls, wall_joints)
        return count


def sight_lines(board: Board, attacker: Space, target: Space) -> SightLines:
    """Returns the lines and walls between two spaces, which must both be on the board."""
    checkpoint()
    ax, ay, a_size = attacker.x, attacker.y, attacker.size
    tx, ty, t_size = target.x, target.y, target.size
    left, across = (ax, tx - ax) if ax < tx else (tx, ax - tx)
    top, down = (ay, ty - ay) if ay < ty else (ty, ay - ty)
    size = a_size if a_size > t_size else t_size
    window = window_around(board, Space(left, top, max(across, down) + size), 0)
    base = window.index((left - MARGIN, top - MARGIN))
    line_sets = line_sets_between(attacker, target, window.width)
    corners = window.closed_corners and window.rectangle(left, top, across + size + 1, down + size + 1)
    edges = _wall_edges(board, window) if corners & window.closed_corners else None
    return SightLines(window, base, line_sets, window.walls >> base, window.wall_joints >> base, edges)


@cached(512)
def _wall_edges(board: Board, window: Window) -> WallEdges:
    return WallEdges(window)


def in_wall(board: Board, space: Space) -> bool:
    """Whether a space has a wall square in it, or straddles a thin wall."""
    return "wall" in terrain_under(board, space)


@cached_by_area(20_000, area_around)
def has_line(board: Board, a: Space, b: Space) -> bool:
    """Whether two spaces have a line to each other. There is none to a wall's own square."""
    if is_open_between(board, a, b):
        return True
    if in_wall(board, a) or in_wall(board, b):
        return False
    sight = sight_lines(board, a, b)
    return any(sight.blocked(line_set) < len(line_set.lines) for line_set in sight.line_sets)


def is_open_between(board: Board, a: Space, b: Space) -> bool:
    """Whether no wall of any kind lies in the `area_around` two spaces, on a small board. That spares tracing lines."""
    if not is_small(board):
        return False
    window = whole_board(board)
    left, top, right, bottom = area_around(a, b)
    on_board = left >= 0 and top >= 0 and right <= board.columns and bottom <= board.rows
    return on_board and not window.obstructions & window.rectangle(left, top, right - left, bottom - top)


def adjacent(board: Board, a: Space, b: Space) -> bool:
    return distance(a, b) == 1 and has_line(board, a, b)


def close_burst(board: Board, user: Space, n: int) -> frozenset[Square]:
    """Returns the squares within `n` of the user, without its own."""
    return _covered(board, user, _grown(user, n), False)


def close_blast(board: Board, user: Space, corner: Square, n: int) -> frozenset[Square]:
    """Returns the squares of the `n` x `n` block whose top left is `corner`, one of `blast_corners`."""
    return _covered(board, user, Space(*corner, n), False)


def area_burst(board: Board, origin: Square, n: int) -> frozenset[Square]:
    """Returns the origin and the squares within `n` of it."""
    middle = Space(*origin)
    return _covered(board, middle, _grown(middle, n), True)


def burst_counter(spaces: Sequence[Space], n: int) -> Callable[[Square], int]:
    """Returns a function that counts the spaces within `n` of a square, whatever walls lie between."""

    @cache
    def in_range(axis: int, at: int) -> int:
        return sum(1 << bit for bit, space in enumerate(spaces) if -n <= at - space.square[axis] < space.size + n)

    return lambda square: (in_range(0, square[0]) & in_range(1, square[1])).bit_count()


def blast_corners(user: Space, n: int) -> list[Square]:
    """Returns the top left of every `n` x `n` block that touches the user without overlapping, in reading order."""
    return [(x, y) for x, y in positions_near(user, 1, n) if distance(user, Space(x, y, n)) == 1]


def straight_wall(middle: Square, n: int, step: Square) -> Path:
    """Returns `n` squares in a row around a middle one, each a `step` from the one before."""
    return tuple([(middle[0] + step[0] * at, middle[1] + step[1] * at) for at in range(-((n - 1) // 2), n // 2 + 1)])


def _grown(space: Space, n: int) -> Space:
    return Space(space.x - n, space.y - n, space.size + 2 * n)


@cached(1500)
def _covered(board: Board, origin: Space, shape: Space, with_origin: bool) -> frozenset[Square]:
    """Returns the squares of a shape that have a line to the origin."""
    columns = range(max(0, shape.x), min(board.columns, shape.x + shape.size))
    rows = range(max(0, shape.y), min(board.rows, shape.y + shape.size))
    no_walls = not _has_wall_between(board, origin, shape)
    squares = frozenset((x, y) for y in rows for x in columns if no_walls or has_line(board, origin, Space(x, y)))
    return squares if with_origin else squares.difference(origin.squares())


def _has_wall_between(board: Board, a: Space, b: Space) -> bool:
    """Whether the rectangle around two spaces holds a wall. If not, all of its squares have lines to each other."""
    left, right = max(0, min(a.x, b.x)), max(0, a.x + a.size, b.x + b.size)
    top, bottom = max(0, min(a.y, b.y)), max(0, a.y + a.size, b.y + b.size)
    if board.edges and has_thin_wall(board, left, top, min(right, board.columns) - left, min(bottom, board.rows) - top):
        return True
    return in_wall(board, a) or any("wall" in row[left:right] for row in board.terrain[top:bottom])
