"""Where a push, a pull or a slide can put a creature."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.grid.board import Board
from game.grid.ground import can_stand, over_chasm
from game.grid.space import Path, Space, Square, distance
from game.grid.steps import steps_from

ForcedMoveKind = Literal["push", "pull", "slide"]


class _Way(NamedTuple):
    """Sorts from best to worst."""

    hazards: int
    length: int
    diagonals: int
    path: Path


def forced_paths(
    board: Board,
    manner: ForcedMoveKind,
    source: Space,
    target: Space,
    squares: int,
    others: Sequence[Space],
    flies: bool = False,
) -> dict[Square, Path]:
    """Each position that the target can be left at or fall from, nearest first, by the path with fewest hazards.

    `others` are the creatures in the way, the source among them if it is one.
    """
    near = [other for other in others if distance(other, target) <= squares]
    best = {target.square: _Way(0, 0, 0, ())}
    edge = dict(best)
    for length in range(1, squares + 1):
        found: dict[Square, _Way] = {}
        for square, way in edge.items():
            here = target.at(square)
            for to, _, enters_hazard in steps_from(board, here, "forced"):
                diagonal = to[0] != here.x and to[1] != here.y
                hazards = way.hazards + (enters_hazard and not flies)
                onward = _Way(hazards, length, way.diagonals + diagonal, (*way.path, to))
                there = target.at(to)
                if (to in best and best[to] <= onward) or not _goes_the_right_way(manner, source, here, there):
                    continue
                if all(distance(there, other) for other in near):
                    best[to] = found[to] = onward
        edge = {square: way for square, way in found.items() if flies or not over_chasm(board, target.at(square))}
    return {square: way.path for square, way in best.items() if way.path and _ends(board, target.at(square), flies)}


def _goes_the_right_way(manner: ForcedMoveKind, source: Space, here: Space, there: Space) -> bool:
    if manner == "slide":
        return True
    farther = distance(source, there) - distance(source, here)
    return farther > 0 if manner == "push" else farther < 0


def _ends(board: Board, space: Space, flies: bool) -> bool:
    return can_stand(board, space) or (not flies and over_chasm(board, space))
