"""Converts between the board's squares and the pixels of the map's picture."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from game.grid.space import Square

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Projection:
    """The map's grid. Board coordinates are fractional: square (x, y) spans (x, y) to (x + 1, y + 1)."""

    columns: int
    rows: int
    tile_width: int
    tile_height: int
    isometric: bool = False

    @property
    def size(self) -> tuple[int, int]:
        """The board's rectangle, in pixels."""
        if self.isometric:
            side = self.columns + self.rows
            return side * self.tile_width // 2, side * self.tile_height // 2
        return self.columns * self.tile_width, self.rows * self.tile_height

    @property
    def token_width(self) -> float:
        """How many pixels across an upright token should be, to stand in one square."""
        return self.tile_width * 0.6 if self.isometric else min(self.tile_width, self.tile_height)

    def to_pixels(self, x: float, y: float) -> Point:
        if self.isometric:
            return (x - y + self.rows) * self.tile_width / 2, (x + y) * self.tile_height / 2
        return x * self.tile_width, y * self.tile_height

    def to_board(self, left: float, top: float) -> Point:
        across, down = left / self.tile_width, top / self.tile_height
        if self.isometric:
            across -= self.rows / 2
            return down + across, down - across
        return across, down

    def square_at(self, left: float, top: float) -> Square | None:
        """Returns the square under a pixel, or None off the board."""
        x, y = self.to_board(left, top)
        return (int(x), int(y)) if 0 <= x < self.columns and 0 <= y < self.rows else None

    def center(self, square: Square, size: int = 1) -> Point:
        return self.to_pixels(square[0] + size / 2, square[1] + size / 2)

    def polygon(self, square: Square, size: int = 1) -> list[Point]:
        """Returns the corners of a block of squares, clockwise from its first."""
        x, y = square
        return [self.to_pixels(*corner) for corner in ((x, y), (x + size, y), (x + size, y + size), (x, y + size))]

    def span(self, left: float, top: float, width: float, height: float) -> tuple[range, range]:
        """Returns the columns and rows that a rectangle of pixels can touch."""
        xs, ys = zip(*(self.to_board(x, y) for x in (left, left + width) for y in (top, top + height)), strict=True)
        return (
            range(max(math.floor(min(xs)), 0), min(math.ceil(max(xs)), self.columns)),
            range(max(math.floor(min(ys)), 0), min(math.ceil(max(ys)), self.rows)),
        )

    def squares_in(self, left: float, top: float, width: float, height: float) -> Iterator[Square]:
        """Yields every square that a rectangle of pixels touches and, on an isometric board, some more."""
        columns, rows = self.span(left, top, width, height)
        return ((x, y) for y in rows for x in columns)

    def object_pixels(self, x: float, y: float) -> Point:
        """Converts an object's position. On an isometric map it is in tile heights along the board's axes."""
        return self.to_pixels(x / self.tile_height, y / self.tile_height) if self.isometric else (x, y)
