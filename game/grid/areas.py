"""The squares that a burst or a blast covers. Any overlap with them catches a creature."""

from game.grid.board import Board, cached
from game.grid.sight import has_line
from game.grid.space import Space, Square, distance, positions_near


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


def blast_corners(user: Space, n: int) -> list[Square]:
    """Returns the top left of every `n` x `n` block that touches the user without overlapping, in reading order."""
    return [(x, y) for x, y in positions_near(user, 1, n) if distance(user, Space(x, y, n)) == 1]


def _grown(space: Space, n: int) -> Space:
    return Space(space.x - n, space.y - n, space.size + 2 * n)


@cached(1500)
def _covered(board: Board, origin: Space, shape: Space, with_origin: bool) -> frozenset[Square]:
    """Returns the squares of a shape that have a line to the origin."""
    columns = range(max(0, shape.x), min(board.columns, shape.x + shape.size))
    rows = range(max(0, shape.y), min(board.rows, shape.y + shape.size))
    squares = frozenset((x, y) for y in rows for x in columns if has_line(board, origin, Space(x, y)))
    return squares if with_origin else squares.difference(origin.squares())
