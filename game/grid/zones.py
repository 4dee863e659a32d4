"""The positions around a creature, as masks."""

from collections.abc import Callable

from game.grid.board import Board, cached
from game.grid.cover import threatens
from game.grid.sight import adjacent
from game.grid.space import Space, positions_near
from game.grid.window import Mask, Window


@cached(10_000)
def adjacent_zone(board: Board, window: Window, other: Space, size: int) -> Mask:
    """Returns the positions at which a unit of `size` is adjacent to another."""
    return _ring(board, window, other, size, adjacent)


@cached(10_000)
def threat_zone(board: Board, window: Window, enemy: Space, size: int) -> Mask:
    """Returns the positions at which an enemy threatens a unit of `size`."""
    return _ring(board, window, enemy, size, threatens)


def _ring(board: Board, window: Window, other: Space, size: int, holds: Callable[[Board, Space, Space], bool]) -> Mask:
    squares = positions_near(other, 1, size)
    return window.mask_of((x, y) for x, y in squares if window.bit((x, y)) and holds(board, other, Space(x, y, size)))
