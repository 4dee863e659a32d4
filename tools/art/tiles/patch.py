"""One square of a material, and the outline that joins it to its neighbors."""

import math
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from game.generator.tiles.joins import ALONE, CORNERS, Joins
from tools.art.tiles.canvas import SIZE, Point, Shape

HALF = SIZE / 2
# How far an outline runs on past a joined side, so that its end is never seen.
OVERRUN = 36


@dataclass(frozen=True)
class Patch:
    """What a painter is told about the tile that it paints."""

    material: str
    joins: Joins = ALONE
    variant: int = 0
    frame: int = 0

    def dice(self) -> Random:
        """The same numbers on every run, and in every frame of an animation."""
        return Random(f"{self.material} {self.joins.value} {self.variant}")

    def outline(self, inset: float, rounding: float, rough: float = 0, shift: Point = (0, 0)) -> Shape:
        """The material's edge, which meets that of any neighbor drawn with the same numbers."""
        points: list[Point] = []
        for turn, sides in enumerate(CORNERS):
            _, _, east = CORNERS[(turn + 1) % 4]
            south, _, _ = CORNERS[turn - 1]
            # A rounded corner may take the whole of a side that it does not share with another.
            room = [min(inset + rounding, SIZE - 6 if far in self.joins else HALF) for far in (east, south)]
            points += _corner(*(side in self.joins for side in sides), inset=inset, center=(room[0], room[1]))
            points = [(y, SIZE - x) for x, y in points]
        points = [(x + shift[0], y + shift[1]) for x, y in points]
        if not rough:
            return points
        dice = self.dice()
        across, down = dice.uniform(0, math.tau), dice.uniform(0, math.tau)
        return [(x + rough * _wave(y, across), y + rough * _wave(x, down)) for x, y in _subdivided(points)]

    def spread(self, reach: float, rough: float) -> Shape:
        """The edge of a material that lies around the square's corners, and owes nothing to the grid's lines."""
        dice = self.dice()
        covered = [corner in self.joins for _, corner, _ in CORNERS]
        # Each stop is a point, with the way into the square if the edge crosses a side there.
        stops: list[tuple[complex, complex]] = []
        for turn in range(4):
            here, following, spin = covered[turn], covered[(turn + 1) % 4], 1j**turn
            if here:
                stops.append((complex(-SIZE, -SIZE) * spin, 0))
            if here != following:
                along = reach - HALF if here else HALF - reach
                outside, crossing = (complex(along, -SIZE) * spin, 0j), (complex(along, -HALF) * spin, 1j * spin)
                stops += [outside, crossing] if here else [crossing, outside]
        points: list[complex] = []
        for (start, inward), (end, end_inward) in pairwise([*stops, stops[0]]):
            points += _meander(start, inward, end, end_inward, rough, dice) if inward and end_inward else [start]
        return [(HALF + point.real, HALF + point.imag) for point in points]


def _meander(
    start: complex, inward: complex, end: complex, end_in: complex, rough: float, dice: Random
) -> list[complex]:
    """A curve that leaves one side of the square and meets another at right angles, wandering on the way."""
    chord = end - start
    pull = abs(chord) * 0.25
    bulge, ripple, phase = dice.uniform(-1, 1), dice.uniform(9, 15), dice.uniform(0, math.tau)
    points = []
    for t in (step / 24 for step in range(25)):
        point = start + chord * t * t * (3 - 2 * t) + 3 * pull * t * (1 - t) * (inward * (1 - t) + end_in * t)
        stray = math.sin(math.pi * t) ** 2 * (bulge + 0.4 * math.sin(ripple * t + phase))
        points.append(point + 1j * chord / SIZE * rough * stray)
    return points


def _corner(west: bool, corner: bool, north: bool, *, inset: float, center: Point) -> list[Point]:
    """The top left corner of an outline, clockwise."""
    quarter = [(math.cos(math.pi * step / 20), math.sin(math.pi * step / 20)) for step in range(11)]
    if west and north and not corner:
        return [(-OVERRUN, inset), *((inset * s, inset * c) for c, s in quarter), (inset, -OVERRUN)]
    if west or north:
        return [(-OVERRUN if west else inset, -OVERRUN if north else inset)]
    x, y = center
    return [(x - (x - inset) * c, y - (y - inset) * s) for c, s in quarter]


def _subdivided(points: list[Point]) -> list[Point]:
    fine: list[Point] = []
    for (x0, y0), (x1, y1) in pairwise([*points, points[0]]):
        steps = max(1, round(math.dist((x0, y0), (x1, y1)) / 2.5))
        fine += [(x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps) for step in range(steps)]
    return fine


def _wave(along: float, phase: float) -> float:
    """A ripple that every tile shares, plus one of the tile's own that dies away at its ends."""
    angle = math.tau * along / SIZE
    shared = 0.3 * math.sin(2 * angle + 1) + 0.2 * math.sin(3 * angle + 3)
    own = math.sin(angle / 2) ** 2 * math.sin(1.4 * angle + phase) if 0 < along < SIZE else 0
    return shared + 0.8 * own
