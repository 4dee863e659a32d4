"""Which neighbors of a square have the same material, and so change its picture."""

from enum import IntFlag
from functools import cache


class Joins(IntFlag):
    """The neighbors of the same material, in the order of Tiled's Wang ids."""

    N = 1
    NE = 2
    E = 4
    SE = 8
    S = 16
    SW = 32
    W = 64
    NW = 128


ALONE = Joins(0)
SURROUNDED = ~ALONE
SIDES = Joins.N | Joins.E | Joins.S | Joins.W
DIAGONALS = ~SIDES
STEPS = dict(zip(Joins, [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)], strict=True))
# Clockwise: the side before each corner, the corner, and the side after it.
CORNERS = (
    (Joins.W, Joins.NW, Joins.N),
    (Joins.N, Joins.NE, Joins.E),
    (Joins.E, Joins.SE, Joins.S),
    (Joins.S, Joins.SW, Joins.W),
)


@cache
def visible(bits: int) -> Joins:
    """Returns the joins without the corners that change nothing, which leaves 47 cases."""
    joins = Joins(bits)
    for before, corner, after in CORNERS:
        if before | after not in joins:
            joins &= ~corner
    return joins
