"""The rule for one step, applied to every position of a window at once."""

from typing import Literal, NamedTuple

from game.grid.board import SLOW, WALKABLE, Board, Terrain, cached
from game.grid.space import Space, Square
from game.grid.window import Mask, Window, shifted, window_around

Locomotion = Literal["walking", "flying", "forced"]

DIRECTIONS = ((0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1))
"""The straight ones come first, so that ties go to them."""
LAST_STRAIGHT = 3

_CROSSES: dict[Locomotion, tuple[Terrain, ...]] = {
    "walking": WALKABLE,
    "flying": (*WALKABLE, "chasm", "low_wall"),
    "forced": (*WALKABLE, "chasm"),
}


class Step(NamedTuple):
    to: Square
    cost: int
    enters_hazard: bool


class Direction(NamedTuple):
    """The positions that a step this way may arrive at, and those where it meets slow ground or a hazard."""

    shift: int
    allowed: Mask
    slow: Mask
    hazardous: Mask


class Footing:
    """Where a creature of one size and gait can go in a window. A position is its top left square."""

    def __init__(self, window: Window, size: int, locomotion: Locomotion) -> None:
        self.window, self.size = window, size
        slow = window.terrain(*SLOW) if locomotion == "walking" else 0
        hazards = window.terrain("hazard")
        self.passable = window.wholly_on(window.terrain(*_CROSSES[locomotion]), size)
        self.standing = window.wholly_on(window.terrain(*WALKABLE), size)
        self.on_slow = window.partly_on(slow, size)
        self.on_hazard = window.partly_on(hazards, size)
        underway = 0 if locomotion == "flying" else hazards
        self._may_hurt = window.partly_on(underway, size)
        self.directions = [self._direction(dx, dy, slow, underway) for dx, dy in DIRECTIONS]
        self._diagonals = [direction.allowed for direction in self.directions[LAST_STRAIGHT + 1 :]]

    def _direction(self, dx: int, dy: int, slow: Mask, hazards: Mask) -> Direction:
        window, size = self.window, self.size
        allowed = self.passable
        if dx and dy:
            walled = window.partly_on(window.walls, size)
            allowed &= ~(shifted(walled, dx) | shifted(walled, dy * window.width))
        slowed = hurt = 0
        for x, y in set(Space(0, 0, size).squares()) - set(Space(-dx, -dy, size).squares()):
            slowed |= slow >> y * window.width + x
            hurt |= hazards >> y * window.width + x
        return Direction(dy * window.width + dx, allowed, slowed, hurt)

    def neighbors(self, positions: Mask) -> Mask:
        """Everywhere that one step leads, at any cost."""
        row = self.window.width
        up_left, up_right, down_left, down_right = self._diagonals
        up, down = positions >> row, positions << row
        straight = (up | down | positions >> 1 | positions << 1) & self.passable
        return straight | up >> 1 & up_left | up << 1 & up_right | down >> 1 & down_left | down << 1 & down_right

    def onward(self, positions: Mask) -> tuple[Mask, Mask]:
        """Where a step from these positions leads at cost 1, and where at cost 2."""
        near = self.neighbors(positions)
        slow = near & self.on_slow
        if self.size == 1 or not slow:
            return near ^ slow, slow
        quick = slow = 0
        for shift, allowed, slowed, _ in self.directions:
            arrived = shifted(positions, shift) & allowed
            quick |= arrived & ~slowed
            slow |= arrived & slowed
        return quick, slow

    def onward_by_hazard(self, positions: Mask) -> tuple[tuple[Mask, Mask], tuple[Mask, Mask]]:
        """As `onward`: first for the steps that enter no hazard, then for those that do."""
        quick, slow = self.onward(positions)
        hurt_quick, hurt_slow = quick & self._may_hurt, slow & self._may_hurt
        if self.size == 1 or not (hurt_quick or hurt_slow):
            return (quick ^ hurt_quick, slow ^ hurt_slow), (hurt_quick, hurt_slow)
        quick = slow = hurt_quick = hurt_slow = 0
        for shift, allowed, slowed, hazardous in self.directions:
            arrived = shifted(positions, shift) & allowed
            hurt = arrived & hazardous
            arrived ^= hurt
            quick |= arrived & ~slowed
            slow |= arrived & slowed
            hurt_quick |= hurt & ~slowed
            hurt_slow |= hurt & slowed
        return (quick, slow), (hurt_quick, hurt_slow)

    def backward(self, positions: Mask) -> tuple[Mask, Mask]:
        """From where a step leads to these positions at cost 1, and from where at cost 2."""
        slow = positions & self.on_slow
        if not slow:
            return self.neighbors(positions), 0
        if self.size == 1:
            return self.neighbors(positions ^ slow), self.neighbors(slow)
        quick = slow = 0
        for shift, allowed, slowed, _ in self.directions:
            quick |= shifted(positions & allowed & ~slowed, -shift)
            slow |= shifted(positions & allowed & slowed, -shift)
        return quick & self.passable, slow & self.passable


@cached(1024)
def footing_in(board: Board, window: Window, size: int, locomotion: Locomotion) -> Footing:
    return Footing(window, size, locomotion)


def locomotion_of(flies: bool) -> Locomotion:
    return "flying" if flies else "walking"


@cached(20_000)
def steps_from(board: Board, space: Space, locomotion: Locomotion) -> tuple[Step, ...]:
    """Every step that the terrain allows."""
    window = window_around(board, space, 1)
    directions = footing_in(board, window, space.size, locomotion).directions
    steps = []
    for (dx, dy), (_, allowed, slow, hazardous) in zip(DIRECTIONS, directions, strict=True):
        to = space.x + dx, space.y + dy
        bit = window.bit(to)
        if bit & allowed:
            steps.append(Step(to, 2 if bit & slow else 1, bool(bit & hazardous)))
    return tuple(steps)
