"""Where on a board a creature could ever get to, by its size and by whether it flies."""

from array import array
from collections.abc import Iterable
from typing import NamedTuple

from game.grid.board import Board, cached
from game.grid.routes import region_runs
from game.grid.sight import adjacent
from game.grid.space import Space, Square, positions_near
from game.grid.window import whole_board


class Body(NamedTuple):
    """All about a creature that decides where it can go."""

    space: Space
    flies: bool

    def sized(self, size: int) -> "Body":
        return Body(Space(*self.space.square, size), self.flies)


class Region(NamedTuple):
    """All the positions that a creature can get to. Two creatures that can change places have equal regions."""

    board: Board
    size: int
    flies: bool
    number: int
    """It is 0, and the region is empty, if the creature does not fit where it is."""

    def has(self, position: Square) -> bool:
        return self.number != 0 and _number_at(self.board, self.size, self.flies, position) == self.number

    def enters(self, squares: Iterable[Square]) -> bool:
        """Whether the creature can get any part of its space onto one of the squares."""
        numbers, window = _numbers(self.board, self.size, self.flies), whole_board(self.board)
        steps = [y * window.width + x for x, y in Space(0, 0, self.size).squares()]
        origin, width = window.index((0, 0)), window.width
        found = (numbers[origin + y * width + x - step] for x, y in squares for step in steps)
        return self.number != 0 and self.number in found

    def touches(self, spaces: Iterable[Space]) -> bool:
        """Whether the creature can get next to one of the spaces, which may be in a wall."""
        return any(
            self.has(position) and _is_beside(self.board, Space(*position, self.size), other)
            for other in spaces
            for position in positions_near(other, 1, self.size)
        )


def region_of(board: Board, body: Body) -> Region:
    flies = body.flies and _has_obstacles(board)
    return Region(board, body.space.size, flies, _number_at(board, body.space.size, flies, body.space.square))


def _is_beside(board: Board, space: Space, other: Space) -> bool:
    return board.at(other.square) == "wall" or other.square in space.squares() or adjacent(board, space, other)


@cached(limit=1)
def _has_obstacles(board: Board) -> bool:
    """Whether flying gets a creature anywhere that walking does not."""
    return whole_board(board).terrain("chasm", "low_wall") != 0


def _number_at(board: Board, size: int, flies: bool, position: Square) -> int:
    on_board = 0 <= position[0] < board.columns and 0 <= position[1] < board.rows
    return _numbers(board, size, flies)[whole_board(board).index(position)] if on_board else 0


@cached(limit=8)
def _numbers(board: Board, size: int, flies: bool) -> "array[int]":
    """Returns the number of each position's region, by its bit in the whole board's window."""
    window = whole_board(board)
    numbers = array("i", [0]) * (window.width * window.height)
    for start, last, region in region_runs(board, size, "flying" if flies else "walking"):
        numbers[start : last + 1] = array("i", [region + 1]) * (last + 1 - start)
    return numbers
