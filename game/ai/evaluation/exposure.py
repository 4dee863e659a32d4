"""Where an enemy fighter could attack in its next turn."""

from typing import NamedTuple

from game.ai.evaluation.gaps import within_steps
from game.grid.board import Board, cached
from game.grid.reach import Mover, Reach
from game.grid.space import Space
from game.grid.terrain import Locomotion, move_masks
from game.grid.window import Mask, Window


class AttackZones(NamedTuple):
    """The squares that a fighter could attack, if nobody stood in its way. Each zone holds the one before."""

    beside: Mask
    after_shift: Mask
    after_walk: Mask
    after_charge: Mask


@cached(3000)
def attack_zones(
    board: Board, window: Window, space: Space, speed: int, reach: int, locomotion: Locomotion
) -> AttackZones:
    moves = 0, min(1, speed), speed, 2 * speed
    if not window.bit(space.square):
        return AttackZones(*[window.within(space, steps + reach) for steps in moves])
    zones, one_square = [within_steps(board, window, space, reach, 1)], move_masks(board, window, 1, "flying")
    for steps in moves[1:]:
        squares = Reach(board, Mover(space, locomotion), steps, window).reachable
        for _ in range(space.size - 1):
            squares |= squares << 1
            squares |= squares << window.width
        for _ in range(reach):
            squares |= one_square.neighbors(squares)
        zones.append(squares | zones[-1])
    return AttackZones(*zones)
