"""Which pairs of creatures stand on opposite sides of a third."""

from game.grid.board import Board, cached
from game.grid.cover import around_corner
from game.grid.sight import adjacent
from game.grid.space import Space, distance

_Side = tuple[int, int]
"""Where a square lies from a space on each axis: -1 before it, 0 within it, +1 beyond it."""


def flanks(board: Board, attacker: Space, ally: Space, target: Space) -> bool:
    """Whether two spaces are on opposite sides of a target. The caller checks that both units can act."""
    if distance(ally, target) != 1 or distance(attacker, target) != 1:
        return False
    opposite = _sides_touched(board, ally, target)
    return any((-x, -y) in opposite for x, y in _sides_touched(board, attacker, target))


@cached(4000)
def _sides_touched(board: Board, flanker: Space, target: Space) -> frozenset[_Side]:
    if not adjacent(board, flanker, target) or around_corner(board, flanker, target):
        return frozenset()
    return frozenset(
        (_side_on_axis(x, target.x, target.size), _side_on_axis(y, target.y, target.size))
        for x, y in flanker.squares()
        if distance(Space(x, y), target) == 1
    )


def _side_on_axis(place: int, start: int, size: int) -> int:
    return (place >= start + size) - (place < start)
