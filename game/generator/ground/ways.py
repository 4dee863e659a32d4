"""Where creatures can walk on a sketch. Sets of squares are the bits of a number here, since this is asked often."""

from collections.abc import Iterable
from functools import cache

from game.generator.ground.shapes import Shape, block
from game.generator.ground.sketch import Sketch
from game.grid.board import WALKABLE
from game.grid.space import Square

LARGEST = 3
_CHOKE = 3
"""The side of the block that a few defenders can stop up."""
_LEAST_IN_REACH = 94
"""The percentage of the ground on which a large creature must be able to attack a hero."""


class Ways:
    """The ways from the start, by steps to the side only. They keep out of hazards, and pass through doors."""

    def __init__(self, sketch: Sketch) -> None:
        self._sketch, self._stride = sketch, sketch.columns + LARGEST
        terrain = {square: sketch.terrain(square) for square in sketch.squares}
        self._walkable = self._bits(at for at, kind in terrain.items() if kind in WALKABLE)
        self._safe = self._walkable & ~self._bits(at for at, kind in terrain.items() if kind == "hazard")
        self._start = self._bits(block(*sketch.start))
        self._reached = cache(lambda size: self._flood(self._fitting(size)))

    def _bits(self, squares: Iterable[Square]) -> int:
        return sum(1 << y * self._stride + x for x, y in self._sketch.squares.intersection(squares))

    def _fitting(self, size: int) -> int:
        """Returns the top left squares of the places where a creature of some size fits."""
        fitting = self._safe
        for x, y in block(0, 0, size, size):
            fitting &= self._safe >> y * self._stride + x
        return fitting

    def _spread(self, bits: int) -> int:
        return bits | bits << 1 | bits >> 1 | bits << self._stride | bits >> self._stride

    def _flood(self, ground: int) -> int:
        reached, last = self._start & ground, 0
        while reached != last:
            reached, last = self._spread(reached) & ground, reached
        return reached

    def room_at(self, square: Square) -> int:
        """Returns the size of the largest creature that can walk from a square to the start, or 0."""
        bit = self._bits([square])
        return sum(bool(self._reached(size) & bit) for size in range(1, LARGEST + 1))

    def pockets(self) -> Shape:
        """Returns the squares that could be stood on, but not walked to."""
        cut_off = self._walkable & ~self._flood(self._walkable)
        return {(x, y) for x, y in self._sketch.squares if cut_off >> y * self._stride + x & 1}

    def steps_to(self, squares: Iterable[Square]) -> int:
        """Returns the fewest steps from the start to any of some squares, which must be in reach."""
        goal, reached, steps = self._bits(squares), self._start, 0
        while not reached & goal:
            across = (reached | reached << 1 | reached >> 1) & self._safe
            reached, steps = (across | across << self._stride | across >> self._stride) & self._safe, steps + 1
        return steps

    def large_can_reach_most(self) -> bool:
        """Whether there is next to nowhere for a hero to stand that a large creature cannot get at."""
        near = self._reached(2)
        near |= near << 1 | near << 2 | near >> 1
        near |= near << self._stride | near << 2 * self._stride | near >> self._stride
        return 100 * (near & self._safe).bit_count() >= _LEAST_IN_REACH * self._safe.bit_count()

    def has_two_ways_to(self, goal: Square) -> bool:
        """Whether a square stays in reach wherever, away from both ends, a few defenders stop up the way."""
        ends = self._sketch.near_start(1) | block(goal[0] - 2, goal[1] - 2, 5, 5)
        spared, choke, target = self._bits(ends), self._bits(block(0, 0, _CHOKE, _CHOKE)), self._bits([goal])
        chokes = (choke << y * self._stride + x for x, y in self._sketch.squares)
        return all(self._flood(self._safe & ~each) & target for each in chokes if not each & spared)
