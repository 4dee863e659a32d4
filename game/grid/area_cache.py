"""A cache that changed boards share, so that opening a door loses only the answers about the ground around it."""

from collections.abc import Callable

from game.grid.board import Args, Board, Result, cached
from game.grid.codes import coded_rows
from game.grid.space import Space

Area = tuple[int, int, int, int]
"""The left, top, right and bottom of a rectangle. The right and bottom are just beyond it."""

_MOST_KEY_BYTES = 8_000_000
"""A function's shared results are keyed by a byte for each square, so areas too large for this are not shared."""


def cached_by_area(
    limit: int, area: Callable[[*Args], Area]
) -> Callable[[Callable[[Board, *Args], Result]], Callable[[Board, *Args], Result]]:
    """Like `cached`, for a function that reads the board only inside the `area` of its arguments."""

    def decorate(function: Callable[[Board, *Args], Result]) -> Callable[[Board, *Args], Result]:
        def shared(board: Board, /, *args: *Args) -> Result:
            left, top, right, bottom = area(*args)
            if (right - left) * (bottom - top) * limit > _MOST_KEY_BYTES:
                return function(board, *args)
            columns = slice(left if left > 0 else 0, right)
            key = args, b"".join([row[columns] for row in coded_rows(board)[top if top > 0 else 0 : bottom]])
            results = (board.original or board).caches[shared]
            result: Result | None = results.get(key)
            if result is None:
                if len(results) >= limit:
                    results.clear()
                result = results[key] = function(board, *args)
            return result

        return cached(limit, on_changed_board=shared)(function)

    return decorate


def area_around(a: Space, b: Space) -> Area:
    """Returns the rectangle around two spaces and the squares next to it: all that can block a line between them."""
    ax, ay, a_size = a.x, a.y, a.size
    bx, by, b_size = b.x, b.y, b.size
    right = ax + a_size if ax + a_size > bx + b_size else bx + b_size
    bottom = ay + a_size if ay + a_size > by + b_size else by + b_size
    return (ax if ax < bx else bx) - 1, (ay if ay < by else by) - 1, right + 1, bottom + 1
