"""What the ground under a creature allows."""

from collections.abc import Iterable

from game.grid.board import WALKABLE, Board, Terrain, cached
from game.grid.space import Space, Square, distance
from game.grid.steps import locomotion_of, neighbors_of


@cached(20_000)
def terrain_under(board: Board, space: Space) -> frozenset[Terrain]:
    return frozenset(map(board.at, space.squares()))


def can_stand(board: Board, space: Space) -> bool:
    return terrain_under(board, space).issubset(WALKABLE)


def over_chasm(board: Board, space: Space) -> bool:
    """Whether all of a space is over a chasm."""
    return terrain_under(board, space) == {"chasm"}


def hazards_in(board: Board, space: Space) -> list[Square]:
    if "hazard" not in terrain_under(board, space):
        return []
    return [square for square in space.squares() if board.at(square) == "hazard"]


def step_cost(board: Board, space: Space, to: Square, flies: bool = False) -> int | None:
    """Returns the cost of one step; None if `to` is no neighbor, cannot be entered, or is around a wall's corner."""
    for neighbor in neighbors_of(board, space, locomotion_of(flies)):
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
