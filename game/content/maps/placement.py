"""Finds squares for warbands."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from game.grid.board import TERRAINS, WALKABLE, Board, cached
from game.grid.routes import regions
from game.grid.space import Space, Square

_WALKABLE = frozenset(WALKABLE)
_CLOSED, _FREE, _LOW = range(3)
_NEARBY = 4096
"""How many squares around its home a unit may be placed in."""


@cached(limit=4)
def walkable_regions(board: Board) -> list[frozenset[Square]]:
    """Returns the board's connected regions, largest first."""
    return regions(board, 1)


@cached(limit=1)
def _flat_board(board: Board) -> bytes:
    """Returns the board as one row, padded with walls so that the flood fill needs no checks for edges."""
    codes = dict.fromkeys(TERRAINS, _LOW) | dict.fromkeys(WALKABLE, _FREE) | {"wall": _CLOSED}
    return b"".join(bytes([*map(codes.__getitem__, row), _CLOSED]) for row in board.terrain) + bytes(board.columns + 1)


def _by_distance(board: Board, starts: Iterable[Square], farthest_first: bool = False) -> Iterator[Square]:
    """Yields the squares that can be walked to from `starts`, roughly in order of distance."""
    starts = [square for square in dict.fromkeys(starts) if board.at(square) in _WALKABLE]
    reachable = [region for region in walkable_regions(board) if not region.isdisjoint(starts)]
    indexes = reversed(list(_flood_fill(board, starts))) if farthest_first else _flood_fill(board, starts)
    squares = ((index % (board.columns + 1), index // (board.columns + 1)) for index in indexes)
    return (square for square in squares if any(square in region for region in reachable))


def far_end(board: Board, others: Sequence[Square]) -> Square | None:
    """Returns the square farthest from all `others` or, with none, one end of the largest region."""
    if not others:
        largest = walkable_regions(board)[:1]
        return far_end(board, [max(largest[0])]) if largest else None
    return next(_by_distance(board, others, farthest_first=True), None)


def _flood_fill(board: Board, starts: Sequence[Square]) -> Iterator[int]:
    """Yields indexes into `_flat_board`, nearest first. It may cross one low wall or chasm, as a diagonal can."""
    width, flat = board.columns + 1, _flat_board(board)
    unseen, queue = bytearray(flat), [y * width + x for x, y in starts]
    for index in queue:
        unseen[index] = _CLOSED
    for index in queue:
        yield index
        for beside in (index - width, index - 1, index + 1, index + width):
            if unseen[beside] and (flat[index] == _FREE or unseen[beside] == _FREE):
                unseen[beside] = _CLOSED
                queue.append(beside)


def middle_first(squares: Sequence[Square]) -> list[Square]:
    x, y = (sum(along) / len(squares) for along in zip(*squares, strict=True))
    return sorted(squares, key=lambda square: (square[0] - x) ** 2 + (square[1] - y) ** 2)


def claim_square(board: Board, size: int, home: Sequence[Square], taken: set[Square]) -> Square | None:
    """Finds a free space in or near `home`, hazards last, and adds its squares to `taken`."""
    inside = set(home)

    def fits(square: Square, terrains: frozenset[str], within: set[Square] | None = None) -> bool:
        return all(
            board.at(part) in terrains and part not in taken and (within is None or part in within)
            for part in Space(*square, size).squares()
        )

    safe = _WALKABLE - {"hazard"}

    def places() -> Iterator[Square]:
        for terrains in (safe, _WALKABLE):
            yield from (square for square in home if fits(square, terrains, inside))
        for terrains in (safe, _WALKABLE):
            yield from (square for square in islice(_by_distance(board, home), _NEARBY) if fits(square, terrains))

    place = next(places(), None)
    if place:
        taken.update(Space(*place, size).squares())
    return place
