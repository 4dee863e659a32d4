"""Sets of squares as the bits of an integer, in a part of the board small enough to keep them quick."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import compress
from typing import Protocol

from game.grid.area_cache import cached_by_area
from game.grid.board import Board, Terrain, cached
from game.grid.codes import CLOSED_LEFT, CLOSED_TOP, TRAP, WALL, coded_rows, flag_digits, terrain_digits
from game.grid.space import Space, Square

Mask = int
"""A set of squares of one window: a bit for each, in reading order from the lowest."""

MARGIN = 2
"""A window shows this much more than was asked for, so that a Huge unit that overlaps it fits whole."""

SMALLEST_SIDE = 32
SMALL_BOARD = 2500
"""A board of up to this many squares is a single window."""

_MOST_MASKS, _MOST_BITS = 8192, 8_000_000
"""A window caches up to so many answers of `within`, with up to so many bits in all."""
_FEW_BITS = 8
"""Up to so many are quicker to take one at a time."""
_BITS = bytes.maketrans(b"01", b"\0\1")


class Window:
    """A rectangle of the board. Shifting a mask by 1 moves it a column, and by `width` a row."""

    def __init__(self, board: Board, left: int, top: int, width: int, height: int) -> None:
        self.left, self.top, self.width, self.height = left, top, width, height
        self.within = _within_for(left, top, width, height)
        """Returns the positions at which a unit of some size is at most `n` from a space, whatever the terrain."""
        rows = coded_rows(board)
        outside = WALL * max(0, -left)
        cut = (
            (outside + rows[y][max(0, left) : left + width] if 0 <= y < board.rows else b"").ljust(width, WALL)
            for y in range(top, top + height)
        )
        self._codes = b"".join(cut)[::-1]
        self.walls = self.terrain("wall")
        self.on_board = self.rectangle(0, 0, board.columns, board.rows)
        self.low_walls = self.terrain("low_wall")
        above = self.walls << width
        self.wall_joints = (self.walls & above << 1) | (self.walls << 1 & above)
        """The squares at whose top left corner two walls meet diagonally."""
        self.closed_left = self._flagged(CLOSED_LEFT) if board.edges else 0
        self.closed_top = self._flagged(CLOSED_TOP) if board.edges else 0
        """The squares whose left edge a thin wall closes, and those whose top edge."""
        self.closed_corners = self.closed_left | self.closed_left << width | self.closed_top | self.closed_top << 1
        """The squares at whose top left corner a closed edge ends."""
        self.obstructions = self.walls | self.low_walls | self.closed_corners
        """Every square and corner that could block a line."""
        self.traps = self._flagged(TRAP) if board.traps else 0
        self._squares: list[Square] = []
        """Filled on first use. A `cached_property` would slow every other attribute of the window."""

    def terrain(self, *kinds: Terrain) -> Mask:
        return int(self._codes.translate(terrain_digits(kinds)), 2)

    def _flagged(self, flag: int) -> Mask:
        return int(self._codes.translate(flag_digits(flag)), 2)

    def index(self, square: Square) -> int:
        """Returns the number of a square's bit. The square must lie in the window."""
        return (square[1] - self.top) * self.width + square[0] - self.left

    def bit(self, square: Square) -> Mask:
        """Returns the mask of one square; empty when it lies outside the window."""
        x, y = square[0] - self.left, square[1] - self.top
        return 1 << y * self.width + x if 0 <= x < self.width and 0 <= y < self.height else 0

    def mask_of(self, squares: Iterable[Square]) -> Mask:
        mask = 0
        for square in squares:
            mask |= self.bit(square)
        return mask

    def squares_of(self, mask: Mask) -> list[Square]:
        """Returns the squares of a mask, in reading order."""
        if mask.bit_count() <= _FEW_BITS:
            left, top, width, found = self.left, self.top, self.width, []
            while mask:
                y, x = divmod(last := mask.bit_length() - 1, width)
                found.append((left + x, top + y))
                mask ^= 1 << last
            return found[::-1]
        self._squares = self._squares or _squares_in(self.left, self.top, self.width, self.height)
        first = (mask & -mask).bit_length() - 1
        bits = f"{mask >> first:b}".encode().translate(_BITS)[::-1]
        return list(compress(self._squares[first : first + len(bits)], bits))

    def first(self, mask: Mask) -> Square:
        """Returns the first square, in reading order, of a mask that is not empty."""
        y, x = divmod((mask & -mask).bit_length() - 1, self.width)
        return self.left + x, self.top + y

    def nearest(self, mask: Mask, to: Square) -> Square:
        """Returns the square of a mask, which is not empty, that is nearest to another in a straight line."""
        if not mask & mask - 1:
            return self.first(mask)
        x, y = to
        return min([((at[0] - x) ** 2 + (at[1] - y) ** 2, at) for at in self.squares_of(mask)])[1]

    def rectangle(self, left: int, top: int, width: int, height: int) -> Mask:
        """Returns as much of a rectangle of the board as the window shows."""
        return _clipped(left - self.left, top - self.top, width, height, self.width, self.height)

    def overlapping(self, spaces: Iterable[Space], size: int = 1) -> Mask:
        """Returns the positions at which a unit of `size` shares a square with one of the spaces."""
        left, top, width, height = self.left, self.top, self.width, self.height
        filled = 0
        for space in spaces:
            x, y, other = space.x, space.y, space.size
            if other > 1:
                filled |= self.rectangle(x, y, other, other)
            elif 0 <= x - left < width and 0 <= y - top < height:
                filled |= 1 << (y - top) * width + x - left
        return filled if size == 1 else self.partly_on(filled, size)

    def partly_on(self, squares: Mask, size: int) -> Mask:
        """Returns the positions at which a unit of `size` has a square among these."""
        for _ in range(size - 1):
            squares |= squares >> 1
            squares |= squares >> self.width
        return squares

    def wholly_on(self, squares: Mask, size: int) -> Mask:
        """Returns the positions at which a unit of `size` has all its squares among these."""
        for _ in range(size - 1):
            squares &= squares >> 1
            squares &= squares >> self.width
        return squares

    def straddling(self, size: int) -> Mask:
        """Returns the positions at which a unit of `size` has a thin wall between two of its squares."""
        positions = 0
        for along in range(size):
            for inward in range(1, size):
                positions |= self.closed_left >> along * self.width + inward
                positions |= self.closed_top >> inward * self.width + along
        return positions


class _Within(Protocol):
    def __call__(self, space: Space, n: int, size: int = 1, /) -> Mask: ...


@lru_cache(maxsize=8)  # so that the changed boards of one map share the answers
def _within_for(left: int, top: int, width: int, height: int) -> _Within:
    @lru_cache(maxsize=min(_MOST_MASKS, _MOST_BITS // (width * height)))
    def within(space: Space, n: int, size: int = 1, /) -> Mask:
        before = n + size - 1
        side = before + space.size + n
        return _clipped(space.x - before - left, space.y - before - top, side, side, width, height)

    return within


def _clipped(left: int, top: int, width: int, height: int, columns: int, rows: int) -> Mask:
    """Returns the part of a rectangle that lies in a window of so many columns and rows, placed from its top left."""
    if left < 0:
        left, width = 0, width + left
    if top < 0:
        top, height = 0, height + top
    if left + width > columns:
        width = columns - left
    if top + height > rows:
        height = rows - top
    return block(width, height, columns) << top * columns + left if width > 0 and height > 0 else 0


@lru_cache(maxsize=2)  # so that the changed boards of one map share a list
def _squares_in(left: int, top: int, width: int, height: int) -> list[Square]:
    columns = list(range(left, left + width))
    return [(x, y) for y in range(top, top + height) for x in columns]


def is_small(board: Board) -> bool:
    return board.columns * board.rows <= SMALL_BOARD


def window_around(board: Board, space: Space, radius: int) -> Window:
    """Returns a window that shows every square of the board within `radius` of a space."""
    if is_small(board):
        return whole_board(board)
    # Windows start every quarter of their side, so that creatures near each other share one.
    needed = space.size + 2 * (radius + MARGIN)
    side = SMALLEST_SIDE
    while side * 3 // 4 < needed:
        side *= 2
    if side * side >= board.columns * board.rows:
        return whole_board(board)
    left, top = space.x - radius - MARGIN, space.y - radius - MARGIN
    return square_window(board, left - left % (side // 4), top - top % (side // 4), side)


@cached(1)
def whole_board(board: Board) -> Window:
    return Window(board, -MARGIN, -MARGIN, board.columns + 2 * MARGIN, board.rows + 2 * MARGIN)


@cached_by_area(512, lambda left, top, side: (left, top, left + side, top + side))
def square_window(board: Board, left: int, top: int, side: int) -> Window:
    return Window(board, left, top, side, side)


@lru_cache(maxsize=1024)
def block(width: int, height: int, row: int) -> Mask:
    """Returns a rectangle at the top left of a window whose rows are `row` bits long."""
    return sum(((1 << width) - 1) << down * row for down in range(height))


def shifted(mask: Mask, by: int) -> Mask:
    return mask << by if by >= 0 else mask >> -by
