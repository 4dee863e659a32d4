"""Cracks a square into plates that carry on into the squares around it."""

import math
from itertools import product
from random import Random

from tools.art.tiles.canvas import SIZE, WHOLE, Point, Shape, scatter

# The middles of the plates that lie across a tile's edges. Every tile has the same ones, so that the cracks meet.
SHARED: tuple[Point, ...] = ((3, -4), (36, 5), (-5, 27))
# Far enough in that a tile's own plates never reach its edge.
MARGIN = 23


def plates(dice: Random, gap: float) -> list[Shape]:
    """The Voronoi cells of the shared middles and of one or two of the tile's own, a gap apart."""
    middles = [(x + dx, y + dy) for x, y in SHARED for dx, dy in product((-SIZE, 0, SIZE), repeat=2)]
    middles += scatter(dice, dice.randint(1, 2), MARGIN, 15)
    cells = []
    for middle in middles:
        cell = WHOLE
        for other in middles:
            if other != middle:
                cell = _nearer_part(cell, middle, other, gap)
        cells.append(cell)
    return cells


def _nearer_part(shape: Shape, middle: Point, other: Point, gap: float) -> Shape:
    """Cuts away what lies past the crack between two middles."""
    apart = math.dist(middle, other)
    dx, dy = (other[0] - middle[0]) / apart, (other[1] - middle[1]) / apart
    past = [(x - middle[0]) * dx + (y - middle[1]) * dy - (apart - gap) / 2 for x, y in shape]
    kept: list[Point] = []
    for index, (x, y) in enumerate(shape):
        (x0, y0), before, here = shape[index - 1], past[index - 1], past[index]
        if before * here < 0:
            part = before / (before - here)
            kept.append((x0 + (x - x0) * part, y0 + (y - y0) * part))
        if here <= 0:
            kept.append((x, y))
    return kept
