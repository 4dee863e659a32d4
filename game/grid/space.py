"""Squares, and the blocks of them that units fill."""

from collections.abc import Iterator

from msgspec import Struct

Square = tuple[int, int]
Path = tuple[Square, ...]
"""The squares that a unit's top left corner enters, in order, without the one it starts on."""
Edge = tuple[Square, Square]
"""The border between two side-by-side squares. The left or upper square comes first."""


class Space(Struct, frozen=True, order=True, array_like=True, forbid_unknown_fields=True, cache_hash=True, gc=False):
    """A block of `size` x `size` squares, placed by its top left one."""

    x: int
    y: int
    size: int = 1

    def __iter__(self) -> Iterator[int]:
        return iter((self.x, self.y, self.size))

    @property
    def square(self) -> Square:
        return self.x, self.y

    def at(self, square: Square) -> "Space":
        return Space(square[0], square[1], self.size)

    def squares(self) -> list[Square]:
        x, y, size = self.x, self.y, self.size
        if size == 1:
            return [(x, y)]
        return [(x + across, y + down) for down in range(size) for across in range(size)]


def distance(a: Space, b: Space) -> int:
    """Returns the distance between the nearest squares of two spaces; 0 when they overlap."""
    # This runs more than any other line, and conditionals are twice as quick as `max`.
    across = b.x - a.x - a.size if a.x < b.x else a.x - b.x - b.size
    down = b.y - a.y - a.size if a.y < b.y else a.y - b.y - b.size
    gap = across if across > down else down
    return gap + 1 if gap >= 0 else 0


def positions_near(space: Space, n: int, size: int = 1) -> list[Square]:
    """Returns the positions, on the board or off it, where a block of `size` is within `n` of a space.

    They are in reading order.
    """
    before = n + size - 1
    return Space(space.x - before, space.y - before, before + space.size + n).squares()
