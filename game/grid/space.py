"""Squares, and the blocks of them that units fill."""

from typing import NamedTuple

Square = tuple[int, int]
Path = tuple[Square, ...]
"""The squares that a unit's top left corner enters, in order, without the one it starts on."""
Edge = tuple[Square, Square]
"""The border between two side-by-side squares. The left or upper square comes first."""


class Space(NamedTuple):
    """A block of `size` x `size` squares, placed by its top left one."""

    x: int
    y: int
    size: int = 1

    @property
    def square(self) -> Square:
        return self.x, self.y

    def at(self, square: Square) -> "Space":
        return tuple.__new__(Space, (square[0], square[1], self.size))  # twice as quick as the named constructor

    def squares(self) -> list[Square]:
        x, y, size = self
        if size == 1:
            return [(x, y)]
        return [(x + across, y + down) for down in range(size) for across in range(size)]


def distance(a: Space, b: Space) -> int:
    """Returns the distance between the nearest squares of two spaces; 0 when they overlap."""
    ax, ay, a_size = a
    bx, by, b_size = b
    # This runs more than any other line, and conditionals are twice as quick as `max`.
    across = bx - ax - a_size if ax < bx else ax - bx - b_size
    down = by - ay - a_size if ay < by else ay - by - b_size
    gap = across if across > down else down
    return gap + 1 if gap >= 0 else 0


def positions_near(space: Space, n: int, size: int = 1) -> list[Square]:
    """Returns the positions, on the board or off it, where a block of `size` is within `n` of a space.

    They are in reading order.
    """
    before = n + size - 1
    return Space(space.x - before, space.y - before, before + space.size + n).squares()
