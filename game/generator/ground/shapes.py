"""Sets of squares, worked out in whole numbers."""

from collections.abc import Iterable, Set
from itertools import pairwise, product

from game.generator.seeded import Seeded
from game.generator.tiles.plan import Area
from game.grid.space import Square

Shape = set[Square]
SIDE_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
ALL_STEPS = tuple(product((-1, 0, 1), (-1, 0, 1)))


def block(left: int, top: int, width: int = 1, height: int = 1) -> Shape:
    return set(product(range(left, left + width), range(top, top + height)))


def bounds(shape: Iterable[Square]) -> Area:
    """Returns the smallest area that holds a shape."""
    xs, ys = zip(*shape, strict=True)
    return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def middle(area: Area) -> Square:
    return area[0] + area[2] // 2, area[1] + area[3] // 2


def oval(left: int, top: int, width: int, height: int) -> Shape:
    """Returns the squares whose centers are in the ellipse that fills an area."""
    return {
        (x, y)
        for x, y in block(left, top, width, height)
        if ((2 * (x - left) + 1 - width) * height) ** 2 + ((2 * (y - top) + 1 - height) * width) ** 2
        <= (width * height) ** 2
    }


def blob(dice: Seeded, center: Square, width: int, height: int) -> Shape:
    """Returns a rounded, uneven patch of about that size."""
    left, top = center[0] - width // 2, center[1] - height // 2
    shape = oval(left, top, width, height)
    for _ in range(2):
        across, down = max(2, width // 2 + dice.below(2)), max(2, height // 2 + dice.below(2))
        x, y = dice.between(left - 1, left + width - across + 1), dice.between(top - 1, top + height - down + 1)
        shape |= oval(x, y, across, down)
    return shape


def clump(dice: Seeded, first: Square, count: int) -> Shape:
    """Returns up to so many squares that touch, grown at random from one."""
    squares = [first]
    for _ in range(count):
        squares.append(step(dice.choice(squares), dice.choice(SIDE_STEPS)))
    return set(squares)


def step(square: Square, by: Square) -> Square:
    return square[0] + by[0], square[1] + by[1]


def moved(shape: Iterable[Square], by: Square) -> Shape:
    return {step(square, by) for square in shape}


def grown(shape: Set[Square], steps: Iterable[Square] = ALL_STEPS) -> Shape:
    """Returns a shape with the squares that are one of the steps away from it."""
    return {(x + dx, y + dy) for dx, dy in steps for x, y in shape}.union(shape)


def rim(shape: Shape) -> Shape:
    """Returns the outermost squares of a shape. They join by their sides, so nothing slips between them."""
    return shape & grown(grown(shape) - shape)


def thick_parts(shape: Shape) -> Shape:
    """Returns a shape without its spurs: only the squares that are part of a block of 2 x 2."""
    corners = {(x, y) for x, y in shape if (x + 1, y) in shape and (x, y + 1) in shape and (x + 1, y + 1) in shape}
    return grown(corners, ((1, 0), (0, 1), (1, 1)))


def track(*points: Square, width: int = 2) -> Shape:
    """Returns the straight stretches between some points. Each point is the top left of the track there."""
    shape = Shape()
    for (x, y), (to_x, to_y) in pairwise(points):
        steps = max(abs(to_x - x), abs(to_y - y), 1)
        last = y
        for done in range(steps + 1):
            here = x + _share(to_x - x, done, steps), y + _share(to_y - y, done, steps)
            shape |= block(*here, width, width) | block(here[0], last, width, width)
            last = here[1]
    return shape


def _share(whole: int, part: int, parts: int) -> int:
    return (2 * whole * part + parts) // (2 * parts)


def wander(dice: Seeded, count: int, least: int, most: int) -> list[int]:
    """Returns so many numbers that drift between two limits by steps of one, and rest in between."""
    numbers: list[int] = []
    here, way = dice.between(least, most), dice.choice((-1, 1))
    while len(numbers) < count:
        numbers += [here] * dice.between(2, 4)
        if not least <= here + way <= most or dice.chance(20):
            way = -way
        here = min(max(here + way, least), most)
    return numbers[:count]


def squares_apart(one: Square, other: Square) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))
