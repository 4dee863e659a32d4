"""The stretches of ground that cannot be walked between."""

import re
from bisect import bisect_right
from collections import defaultdict
from itertools import repeat

from game.grid.board import Board
from game.grid.space import Square
from game.grid.steps import MoveMasks
from game.grid.window import Mask, whole_board


def regions(board: Board, size: int = 1) -> list[frozenset[Square]]:
    """Returns the positions where a unit of `size` can stand, grouped by which are connected, largest first."""
    window = whole_board(board)
    masks = MoveMasks(window, size, "walking")
    runs = _runs(masks.standing)
    starts = [start for start, _ in runs]
    joined_to = list(range(len(runs)))

    def root(run: int) -> int:
        while joined_to[run] != run:
            joined_to[run] = joined_to[joined_to[run]]
            run = joined_to[run]
        return run

    # Each run of squares along a row is connected, so only the steps down into the next row join anything.
    for shift, allowed, _, _ in masks.directions:
        if shift > 1:
            for below, _ in _runs(masks.standing << shift & allowed):
                joined_to[root(bisect_right(starts, below) - 1)] = root(bisect_right(starts, below - shift) - 1)

    found: defaultdict[int, list[Square]] = defaultdict(list)
    for run, (start, end) in enumerate(runs):
        y, x = divmod(start, window.width)
        found[root(run)] += zip(range(window.left + x, window.left + x + end - start), repeat(window.top + y))
    return sorted(map(frozenset, found.values()), key=len, reverse=True)


def _runs(mask: Mask) -> list[tuple[int, int]]:
    """Returns where each unbroken run of bits starts and ends."""
    return [run.span() for run in re.finditer("1+", f"{mask:b}"[::-1])]
