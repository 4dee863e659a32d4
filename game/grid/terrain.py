"""What terrain allows: where a unit can stand, and the rule for one step, for every position of a window at once."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.grid.area_cache import area_around, cached_by_area
from game.grid.board import SLOW, TERRAINS, WALKABLE, Board, Terrain, cached
from game.grid.space import Space, Square, distance
from game.grid.window import Mask, Window, shifted, window_around

Locomotion = Literal["walking", "sure_footed", "flying", "phasing", "forced"]
AIRBORNE: tuple[Locomotion, ...] = ("flying", "phasing")
"""These pass over hazards, and meet only the one that they land in."""

DIRECTIONS = ((0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1))
"""The eight directions. The straight ones come first, so that ties go to them."""
LAST_STRAIGHT = 3

_PASSABLE: dict[Locomotion, tuple[Terrain, ...]] = {
    "walking": WALKABLE,
    "sure_footed": WALKABLE,
    "flying": (*WALKABLE, "chasm", "low_wall"),
    "phasing": TERRAINS,
    "forced": (*WALKABLE, "chasm"),
}


class Neighbor(NamedTuple):
    """A position one step away."""

    to: Square
    cost: int
    enters_hazard: bool
    """Whether the step enters a hazard or a known trap."""


class Direction(NamedTuple):
    """The positions that a step this way may arrive at, and those where it meets slow ground or a hazard."""

    shift: int
    allowed: Mask
    slow: Mask
    hazardous: Mask


class MoveMasks:
    """Where a unit of one size and locomotion can go in a window. A position is its top left square.

    A known trap counts as a hazard.
    """

    def __init__(self, window: Window, size: int, locomotion: Locomotion) -> None:
        self.window, self.size = window, size
        slow = window.terrain(*SLOW) if locomotion == "walking" else 0
        hazards = window.terrain("hazard") | window.traps
        self.passable = window.wholly_on(window.terrain(*_PASSABLE[locomotion]) & window.on_board, size)
        self.standing = window.wholly_on(window.terrain(*WALKABLE), size)
        self._walled = 0 if locomotion == "phasing" else window.partly_on(window.walls, size)
        """The positions that it cannot enter or cut past."""
        if window.closed_corners:
            straddling = window.straddling(size)
            self.standing &= ~straddling
            self._walled |= 0 if locomotion == "phasing" else straddling
            self.passable &= ~self._walled
        self.on_slow = window.partly_on(slow, size)
        self.on_hazard = window.partly_on(hazards, size)
        underway = 0 if locomotion in AIRBORNE else hazards
        self._hazard_underway = window.partly_on(underway, size)
        self.directions = [self._direction(dx, dy, slow, underway) for dx, dy in DIRECTIONS]
        allowed = [direction.allowed for direction in self.directions]
        self._straights, self._diagonals = allowed[: LAST_STRAIGHT + 1], allowed[LAST_STRAIGHT + 1 :]

    def _direction(self, dx: int, dy: int, slow: Mask, hazards: Mask) -> Direction:
        window, size = self.window, self.size
        allowed = self.passable
        if dx and dy:
            allowed &= ~(shifted(self._walled, dx) | shifted(self._walled, dy * window.width))
        slowed = into_hazard = 0
        for x, y in set(Space(0, 0, size).squares()) - set(Space(-dx, -dy, size).squares()):
            slowed |= slow >> y * window.width + x
            into_hazard |= hazards >> y * window.width + x
        return Direction(dy * window.width + dx, allowed, slowed, into_hazard)

    def neighbors(self, positions: Mask) -> Mask:
        """Returns every position that one step leads to, at any cost."""
        row = self.window.width
        up_left, up_right, down_left, down_right = self._diagonals
        up, down = positions >> row, positions << row
        straight = (up | down | positions >> 1 | positions << 1) & self.passable
        return straight | up >> 1 & up_left | up << 1 & up_right | down >> 1 & down_left | down << 1 & down_right

    def successors(self, positions: Mask) -> tuple[Mask, Mask]:
        """Returns where a step from these positions leads at cost 1, and where at cost 2."""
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

    def successors_by_hazard(self, positions: Mask) -> tuple[tuple[Mask, Mask], tuple[Mask, Mask]]:
        """Returns `successors` twice: for the steps that enter no hazard, then for those that do."""
        quick, slow = self.successors(positions)
        hazard_quick, hazard_slow = quick & self._hazard_underway, slow & self._hazard_underway
        if self.size == 1 or not (hazard_quick or hazard_slow):
            return (quick ^ hazard_quick, slow ^ hazard_slow), (hazard_quick, hazard_slow)
        quick = slow = hazard_quick = hazard_slow = 0
        for shift, allowed, slowed, hazardous in self.directions:
            arrived = shifted(positions, shift) & allowed
            into_hazard = arrived & hazardous
            arrived ^= into_hazard
            quick |= arrived & ~slowed
            slow |= arrived & slowed
            hazard_quick |= into_hazard & ~slowed
            hazard_slow |= into_hazard & slowed
        return (quick, slow), (hazard_quick, hazard_slow)

    def predecessors(self, positions: Mask) -> tuple[Mask, Mask]:
        """Returns from where a step leads to these positions at cost 1, and from where at cost 2."""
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


class _ThinWallMoveMasks(MoveMasks):
    """The masks of a unit of one square among thin walls. A bigger one could cross a wall only by straddling it."""

    def _direction(self, dx: int, dy: int, slow: Mask, hazards: Mask) -> Direction:
        window, direction = self.window, super()._direction(dx, dy, slow, hazards)
        closed = window.closed_corners if dx and dy else window.closed_left if dx else window.closed_top
        return direction._replace(allowed=direction.allowed & ~(closed >> (dx < 0) + (dy < 0) * window.width))

    def neighbors(self, positions: Mask) -> Mask:
        row = self.window.width
        north, west, east, south = self._straights
        up_left, up_right, down_left, down_right = self._diagonals
        up, down = positions >> row, positions << row
        straight = up & north | down & south | positions >> 1 & west | positions << 1 & east
        return straight | up >> 1 & up_left | up << 1 & up_right | down >> 1 & down_left | down << 1 & down_right


@cached(1024)
def move_masks(board: Board, window: Window, size: int, locomotion: Locomotion) -> MoveMasks:
    among_thin_walls = window.closed_corners and size == 1 and locomotion != "phasing"
    return (_ThinWallMoveMasks if among_thin_walls else MoveMasks)(window, size, locomotion)


@cached_by_area(20_000, lambda space, _: area_around(space, space))
def neighbors_of(board: Board, space: Space, locomotion: Locomotion) -> tuple[Neighbor, ...]:
    """Returns every step from a space that the terrain allows."""
    window = window_around(board, space, 1)
    directions = move_masks(board, window, space.size, locomotion).directions
    neighbors = []
    for (dx, dy), (_, allowed, slow, hazardous) in zip(DIRECTIONS, directions, strict=True):
        to = space.x + dx, space.y + dy
        bit = window.bit(to)
        if bit & allowed:
            neighbors.append(Neighbor(to, 2 if bit & slow else 1, bool(bit & hazardous)))
    return tuple(neighbors)


@cached(20_000)
def terrain_under(board: Board, space: Space) -> frozenset[Terrain]:
    """Returns the kinds of terrain in a space. A thin wall between two of its squares counts as "wall"."""
    kinds = frozenset(map(board.at, space.squares()))
    return (
        kinds | {"wall"}
        if board.edges and space.size > 1 and has_thin_wall(board, *space.square, space.size, space.size)
        else kinds
    )


def has_thin_wall(board: Board, left: int, top: int, width: int, height: int) -> bool:
    """Whether a thin wall lies between two squares of a rectangle."""
    window = window_around(board, Space(left, top, max(width, height)), 0)
    return bool(
        window.closed_left & window.rectangle(left + 1, top, width - 1, height)
        or window.closed_top & window.rectangle(left, top + 1, width, height - 1)
    )


def can_stand(board: Board, space: Space) -> bool:
    return terrain_under(board, space).issubset(WALKABLE)


def over_chasm(board: Board, space: Space) -> bool:
    """Whether all of a space is over a chasm."""
    return terrain_under(board, space) == {"chasm"}


def hazards_in(board: Board, space: Space) -> list[Square]:
    if "hazard" not in terrain_under(board, space):
        return []
    return [square for square in space.squares() if board.at(square) == "hazard"]


def step_cost(board: Board, space: Space, to: Square, locomotion: Locomotion = "walking") -> int | None:
    """Returns the cost of one step; None if `to` is no neighbor, cannot be entered, or a wall is in the way."""
    for neighbor in neighbors_of(board, space, locomotion):
        if neighbor.to == to:
            return neighbor.cost
    return None


def nearest_free(board: Board, space: Space, taken: Iterable[Space]) -> Space | None:
    """Returns the free place to stand that is fewest steps away, never through a wall. It may be `space`."""
    others = list(taken)
    ring, seen = {space.square}, {space.square}
    while ring:
        places = [space.at(square) for square in ring]
        free = [place for place in places if can_stand(board, place) and all(distance(place, o) for o in others)]
        if free:
            return min(free, key=lambda place: (abs(place.x - space.x) + abs(place.y - space.y), place.y, place.x))
        ring = {each.to for place in places for each in neighbors_of(board, place, "flying")} - seen
        seen |= ring
    return None
