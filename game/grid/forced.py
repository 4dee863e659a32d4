"""Where a push, a pull or a slide can put a creature."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from game.grid.board import Board
from game.grid.sight import has_line
from game.grid.space import Path, Space, Square, distance, positions_near
from game.grid.terrain import can_stand, neighbors_of, over_chasm

ForcedMoveKind = Literal["push", "pull", "slide"]
_WAYS: dict[ForcedMoveKind, int] = {"push": 1, "pull": -1, "slide": 0}
"""Whether each step must add to the distance from the source, or take from it."""


class _RankedPath(Struct, frozen=True, order=True, gc=False):
    """A path that sorts from best to worst."""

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
    """Returns the least hazardous path to each position that the target can be left at or fall from.

    Every square needs a line from the source. The nearest come first. A path ends where it enters a known trap.
    `others` are the units in the way, including the source if it is one.
    """
    if board.at(target.square) == "wall":  # a prop that is itself the wall must not block its own move
        board = board.with_terrain(dict.fromkeys(target.squares(), "open"))
    near = [other for other in others if distance(other, target) <= squares]
    taken = {at for other in near for at in positions_near(other, 0, target.size)}
    best = {target.square: _RankedPath(0, 0, 0, ())}
    frontier, way = dict(best), _WAYS[manner]
    trapped: dict[Square, _RankedPath] = {}
    for length in range(1, squares + 1):
        found: dict[Square, _RankedPath] = {}
        for square, ranked in frontier.items():
            here = target.at(square)
            gap = distance(source, here)
            for to, _, enters_hazard in neighbors_of(board, here, "forced"):
                known, hazards = best.get(to), ranked.hazards + (enters_hazard and not flies)
                if to in taken or (known and known.hazards <= hazards and known.length < length):
                    continue  # most steps lead back, and this spares building their paths
                there = target.at(to)
                if way and way * (distance(source, there) - gap) <= 0:
                    continue
                diagonal = to[0] != square[0] and to[1] != square[1]
                extended = _RankedPath(hazards, length, ranked.diagonals + diagonal, (*ranked.path, to))
                if known and known <= extended:
                    continue
                if has_line(board, source, there):
                    if enters_hazard and not flies and _enters_trap(board, here, there):
                        trapped[to] = min(extended, trapped.get(to, extended))
                    else:
                        best[to] = found[to] = extended
        frontier = {to: each for to, each in found.items() if flies or not over_chasm(board, target.at(to))}
    if trapped:
        best |= {to: min(each, best.get(to, each)) for to, each in trapped.items()}
        best = dict(sorted(best.items(), key=lambda item: item[1].length))
    return {to: each.path for to, each in best.items() if each.path and _can_end(board, target.at(to), flies)}


def _enters_trap(board: Board, here: Space, there: Space) -> bool:
    return any(square in board.traps and distance(here, Space(*square)) for square in there.squares())


def _can_end(board: Board, space: Space, flies: bool) -> bool:
    return can_stand(board, space) or (not flies and over_chasm(board, space))
