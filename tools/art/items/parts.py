"""Parts that several items share. Items are drawn around the origin, about 84 units across."""

import cmath
import math

from tools.art.figures import palette as c
from tools.art.figures.brush import Art, dot, flat, inked, line, metal, place, solid
from tools.art.figures.outlines import oval, star

GLASS = "#cfe6ee"


def mirrored(half: str) -> str:
    """Returns the whole of a symmetrical outline, from its right half."""
    nodes = [("~" * word.startswith("~"), *word.lstrip("~").split(",")) for word in half.split()]
    left = [f"{bend}{-float(x):g},{y}" for bend, x, y in reversed(nodes) if float(x)]
    return " ".join([half, *left])


def paired(art: Art) -> Art:
    """Returns the art and its mirror image."""
    return [art, place(art, 0, 0, flip=True)]


def diagonal(art: Art) -> Art:
    """Returns upright art leaning to the right, where a square has most room for it."""
    return place(art, 0, 0, 45)


def sparkle(x: float, y: float, radius: float, color: str = c.WHITE) -> Art:
    return flat(star(x, y, radius, radius / 3.4, 4), color)


def flame(x: float, y: float, scale: float = 1, turn: float = 0) -> Art:
    """A flame that stands on a point."""
    outer = solid("0,2 ~-13,0 ~-10,-13 -7,-18 -4,-13 ~-5,-23 3,-30 ~2,-21 ~13,-12 ~11,1", c.ORANGE)
    return place([outer, flat("0,0 ~-7,-2 ~-4,-9 1,-17 ~2,-10 ~8,-5 ~5,0", c.FLAME)], x, y, turn, scale)


def drop(x: float, y: float, scale: float, color: str) -> Art:
    return place(inked("0,-8 ~6,1 ~4,6 ~-4,6 ~-6,1", color), x, y, scale=scale)


def gem(x: float, y: float, radius: float, color: str) -> Art:
    return [inked(oval(x, y, radius), color), dot(x - radius / 3, y - radius / 3, radius / 3.2, c.WHITE)]


def rays(x: float, y: float, inner: float, outer: float, count: int, color: str, width: float) -> Art:
    ways = [cmath.rect(1, math.tau * number / count) for number in range(count)]
    ends = [(complex(x, y) + inner * way, complex(x, y) + outer * way) for way in ways]
    return [line(f"{a.real},{a.imag} {b.real},{b.imag}", color, width) for a, b in ends]


def cork(y: float, half: float = 6) -> Art:
    """A stopper for a neck whose lip is at `y`."""
    return solid(mirrored(f"{half + 1.5},{y - 11} {half},{y + 2}"), c.TAN)


def lip(y: float, half: float, color: str = GLASS) -> Art:
    return metal(mirrored(f"{half},{y - 3} ~{half + 3},{y} {half},{y + 3}"), color)


def dial(x: float, y: float, radius: float) -> Art:
    """A clock's face, without its hands."""
    return [inked(oval(x, y, radius), c.WHITE), rays(x, y, 0.74 * radius, 0.88 * radius, 12, c.DARK_IRON, 1.5)]
