"""Masks of positions that depend on terrain alone, remembered on the board."""

from game.grid.board import Board, cached
from game.grid.cover import cover, terrain_cover
from game.grid.flanking import flanks
from game.grid.sight import Cover
from game.grid.space import Space, Square
from game.grid.window import Mask, Window, shifted
from game.grid.zones import adjacent_zone


class Shots:
    """What is known so far of the lines to one target. Each position is looked up once, and only when asked about."""

    def __init__(self, board: Board, window: Window, target: Space, size: int) -> None:
        self._board, self._window, self._target, self._size = board, window, target, size
        self._known: Mask = 0
        self.blind: Mask = 0
        self.hindered: Mask = 0
        """With the blind: where the terrain gives more cover than the target's own square does."""
        self._at_best = cover_underfoot(board, target)

    def look(self, positions: Mask) -> None:
        for square in self._window.squares_of(positions & ~self._known):
            grade, bit = cover(self._board, Space(*square, self._size), self._target), self._window.bit(square)
            self.blind |= bit if grade == "no line" else 0
            self.hindered |= bit if grade not in ("none", self._at_best) else 0
        self._known |= positions


def cover_underfoot(board: Board, target: Space) -> Cover:
    return terrain_cover(board, target._replace(x=target.x + target.size + 1), target)


@cached(4000)
def shots(board: Board, window: Window, target: Space, size: int) -> Shots:
    return Shots(board, window, target, size)


@cached(2000)
def flank_zone(board: Board, window: Window, ally: Space, target: Space, size: int) -> Mask:
    """The positions that flank a target with an ally."""
    beside = window.squares_of(adjacent_zone(board, window, target, size))
    return window.mask_of(square for square in beside if flanks(board, Space(*square, size), ally, target))


@cached(2000)
def shelter(board: Board, window: Window, across: int, down: int, size: int) -> Mask:
    """The positions likely to have cover from shots that come from one direction, each way -1, 0 or 1."""
    screens = window.walls | window.low_walls
    behind = (shifted(screens, -across) if across else 0) | (shifted(screens, -down * window.width) if down else 0)
    return window.wholly_on(window.terrain("brush", "arrow_slit"), size) | (behind if size == 1 else 0)


@cached(500)
def slits(board: Board, window: Window, size: int) -> Mask:
    return window.wholly_on(window.terrain("arrow_slit"), size)


@cached(500)
def objective_zone(board: Board, window: Window, squares: frozenset[Square], size: int) -> Mask:
    return window.partly_on(window.mask_of(squares), size)
