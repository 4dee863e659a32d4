"""Ground while it is being drawn."""

from collections.abc import Iterable
from typing import NamedTuple

from game.generator.ground.shapes import Shape, block, bounds, grown
from game.generator.ground.themes import Palette
from game.generator.seeded import Seeded
from game.generator.tiles.plan import Area, Value
from game.generator.tiles.scenery import terrain_of
from game.generator.tiles.signs import PROPS
from game.grid.board import Terrain
from game.grid.space import Square

_START_DEPTH, _START_WIDTH = 3, 4
_START_TO_MIDDLE = 7
"""From the back of the start. The sides then meet in round 1 or 2."""


class Thing(NamedTuple):
    """A door, a trap or an exit. Its squares are a rectangle."""

    role: str
    name: str
    squares: Shape
    properties: dict[str, Value]


class Sketch:
    """A board on which the heroes come from the west. It is turned once its layout is drawn.

    On an `even` one, all that is drawn is drawn again half a turn away, so both sides get the same ground.
    """

    def __init__(self, dice: Seeded, palette: Palette, columns: int, rows: int, even: bool = False) -> None:
        self.dice, self.palette, self.columns, self.rows, self.even = dice, palette, columns, rows, even
        self.squares = block(0, 0, columns, rows)
        self.mid_x, self.mid_y = columns // 2, rows // 2
        self.has_trails = not even and dice.chance(60)
        """Whether its dirt roads are narrow."""
        self.floors = dict.fromkeys(sorted(self.squares), palette.floor)
        self.signs: dict[Square, str] = {}
        """What stands on the floor."""
        self.kept = Shape()
        """The squares that are settled, so that nothing is scattered on them."""
        self.things: list[Thing] = []
        self.anchors: dict[str, list[Square]] = {}
        """The squares around which the enemy gathers, for each field of `Posts`."""
        self.start: Area = (0, 0, 0, 0)
        self.entrance: Area = (0, 0, 0, 0)
        """Two squares on the edge, behind the start."""
        self.way_out: Area = (0, 0, 0, 0)
        """Two squares on the edge, behind the enemy."""
        self.circle: Square = (0, 0)
        """The top left of the 2 x 2 squares that are most worth holding."""

    def twin(self, square: Square) -> Square:
        """Returns the square half a turn away."""
        return self.columns - 1 - square[0], self.rows - 1 - square[1]

    def _painted(self, squares: Iterable[Square]) -> Shape:
        shape = self.squares.intersection(squares)
        return shape.union(map(self.twin, shape)) if self.even else shape

    def floor(self, squares: Iterable[Square], sign: str) -> None:
        self.floors |= dict.fromkeys(self._painted(squares), sign)

    def put(self, squares: Iterable[Square], sign: str) -> None:
        """Puts something on squares, in place of what was there."""
        shape = self._painted(squares)
        self.signs |= dict.fromkeys(shape, sign)
        self.kept |= shape

    def fill(self, squares: Iterable[Square], sign: str) -> None:
        """Puts something on those of the squares that are not settled."""
        self.put(self.free(squares), sign)

    def clear(self, squares: Iterable[Square]) -> None:
        """Takes away what stands on squares, and keeps them empty."""
        for square in self._painted(squares):
            self.signs.pop(square, None)
        self.keep(squares)

    def keep(self, squares: Iterable[Square]) -> None:
        self.kept |= self._painted(squares)

    def free(self, squares: Iterable[Square]) -> Shape:
        return self.squares.intersection(squares) - self.kept

    def add(self, role: str, name: str, squares: Shape, **properties: Value) -> None:
        """Adds a door, a trap or an exit on empty squares."""
        self.clear(squares)
        self.things.append(Thing(role, name, squares, properties))
        if self.even and squares.isdisjoint(twins := set(map(self.twin, squares))):
            self.things.append(Thing(role, name, twins, properties))

    def terrain(self, square: Square) -> Terrain:
        """Returns a square's terrain with every door open. A prop counts as a low wall."""
        sign = self.signs.get(square, self.floors[square])
        return "low_wall" if sign in PROPS else terrain_of(self.floors[square], sign)

    def lanes(self, count: int) -> list[int]:
        """Returns the upper rows of so many lanes of two rows, spread over the board from north to south."""
        span = self.rows - 4
        rows = [1 + span * (2 * n + 1) // (2 * count) + self.dice.between(-1, 1) for n in range(count)]
        if self.even:
            half = rows[: count // 2]
            return [*half, *[self.mid_y - 1] * (count % 2), *(self.rows - 2 - y for y in reversed(half))]
        return rows

    def any_lane(self) -> int:
        """Returns the upper row of a lane that is not near the edge."""
        return self.mid_y - 1 + self.dice.between(-(self.rows // 5), self.rows // 5)

    def set_ends(self, start_lane: int, far_lane: int, start_x: int | None = None) -> None:
        """Places the start and the entrance on one lane, and the way out on another, and clears them."""
        left = max(1, self.mid_x - _START_TO_MIDDLE - self.even) if start_x is None else start_x
        self.start = (left, start_lane - 1, _START_DEPTH, _START_WIDTH)
        self.entrance = (0, start_lane, 1, 2)
        far_lane = self.rows - 2 - start_lane if self.even else far_lane
        self.way_out = (self.columns - 1, far_lane, 1, 2)
        self.clear(block(*self.start) | block(0, start_lane, left, 2) | block(self.columns - 3, far_lane, 3, 2))

    @property
    def far_start(self) -> Area:
        """The start of the second side, on even ground."""
        return bounds(map(self.twin, block(*self.start)))

    def near_start(self, distance: int) -> Shape:
        left, top, width, height = self.start
        return block(left - distance, top - distance, width + 2 * distance, height + 2 * distance)

    def has_room(self, shape: Shape) -> bool:
        """Whether a shape is on free squares, with nothing standing next to it."""
        return self.free(shape) == shape and self.signs.keys().isdisjoint(grown(shape))

    def post(self, **anchors: list[Square]) -> None:
        """Says where the enemy gathers, for some of the uses."""
        self.anchors |= anchors
