"""Finds squares for warbands."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from game.grid.board import WALKABLE, Board, cached
from game.grid.regions import regions
from game.grid.space import Space, Square

_STANDING = frozenset(WALKABLE)


@cached(limit=4)
def ground_of(board: Board, size: int) -> list[frozenset[Square]]:
    """The board's connected stretches for a creature of `size`, largest first."""
    return regions(board, size)


def outward(board: Board, starts: Iterable[Square]) -> Iterator[Square]:
    """The ground that can be walked to from `starts` without a diagonal step, nearest first."""
    width = board.columns + 1  # a blocked column and row spare the checks for edges
    free = bytearray(b"\0".join(bytes(map(_STANDING.__contains__, row)) for row in board.terrain) + bytes(width + 1))
    queue = [y * width + x for x, y in dict.fromkeys(starts) if board.at((x, y)) in _STANDING]
    for index in queue:
        free[index] = False
    for index in queue:
        yield index % width, index // width
        for beside in (index - width, index - 1, index + 1, index + width):
            if free[beside]:
                free[beside] = False
                queue.append(beside)


def far_end(board: Board, others: Sequence[Square]) -> Square | None:
    """The square farthest from all `others` or, with none, one end of the largest connected ground."""
    if not others:
        largest = ground_of(board, 1)[:1]
        return far_end(board, [max(largest[0])]) if largest else None
    last = deque(outward(board, others), maxlen=1)
    return last[0] if last else None


def middle_first(squares: Sequence[Square]) -> list[Square]:
    x, y = (sum(along) / len(squares) for along in zip(*squares, strict=True))
    return sorted(squares, key=lambda square: (square[0] - x) ** 2 + (square[1] - y) ** 2)


def stand(board: Board, size: int, home: Sequence[Square], taken: set[Square]) -> Square | None:
    """A free place wholly in `home` if there is one, else the nearest to it. Hazards come last. Adds it to `taken`."""
    inside = set(home)

    def fits(square: Square, ground: frozenset[str], within: set[Square] | None = None) -> bool:
        return all(
            board.at(part) in ground and part not in taken and (within is None or part in within)
            for part in Space(*square, size).squares()
        )

    safe = _STANDING - {"hazard"}
    places = chain(
        (square for square in home if fits(square, safe, inside)),
        (square for square in home if fits(square, _STANDING, inside)),
        (square for square in outward(board, home) if fits(square, safe)),
        (square for square in outward(board, home) if fits(square, _STANDING)),
    )
    place = next(places, None)
    if place:
        taken.update(Space(*place, size).squares())
    return place
