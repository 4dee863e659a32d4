"""Which pairs of creatures stand on opposite sides of a third."""

from game.grid.board import Board, cached
from game.grid.cover import round_a_corner
from game.grid.sight import adjacent
from game.grid.space import Space, distance

_Side = tuple[int, int]
"""Where a square lies from a space on each axis: -1 before it, 0 within it, +1 beyond it."""


def flanks(board: Board, attacker: Space, ally: Space, target: Space) -> bool:
    """By position alone: whether both can act is for the caller to know."""
    if distance(ally, target) != 1 or distance(attacker, target) != 1:
        return False
    opposite = _sides_held(board, ally, target)
    return any((-x, -y) in opposite for x, y in _sides_held(board, attacker, target))


@cached(4000)
def _sides_held(board: Board, flanker: Space, target: Space) -> frozenset[_Side]:
    if not adjacent(board, flanker, target) or round_a_corner(board, flanker, target):
        return frozenset()
    return frozenset(
        (_label(x, target.x, target.size), _label(y, target.y, target.size))
        for x, y in flanker.squares()
        if distance(Space(x, y), target) == 1
    )


def _label(place: int, start: int, size: int) -> int:
    return (place >= start + size) - (place < start)
