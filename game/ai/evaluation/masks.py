"""Sets of positions: those with a line to a target, that flank it, that have cover, or that it can attack."""

from math import inf

from game.ai.evaluation.gaps import within_steps
from game.grid.board import Board, cached
from game.grid.cover import cover, flanks, terrain_cover
from game.grid.reach import Mover, Reach, adjacent_positions
from game.grid.space import Space, Square
from game.grid.terrain import Locomotion, move_masks
from game.grid.window import Mask, Window, shifted
from game.model.fields import Frozen

WeightedMask = tuple[float, Mask]


def best_match(preferences: list[WeightedMask], positions: Mask) -> tuple[float, Mask]:
    """Returns the positions that miss the least weight of some preferences, after that weight.

    It splits the positions by one preference after another, so it is quickest with the heaviest first.
    """
    least, best, untried = inf, positions, [(0, 0.0, positions)]
    while untried:
        at, missed, positions = untried.pop()
        for weight, mask in preferences[at:] if missed < least else ():
            at += 1
            if not (both := positions & mask):
                if (missed := missed + weight) >= least:
                    break
            elif both != positions:
                untried.append((at, missed + weight, positions ^ both))
                positions = both
        if missed < least:
            least, best = missed, positions
    return least, best


class SightLines:
    """The lines to one target that have been traced so far. Each position is traced once, on demand."""

    def __init__(self, board: Board, window: Window, target: Space, size: int) -> None:
        self._board, self._window, self._target, self._size = board, window, target, size
        self._known: Mask = 0
        self.blocked: Mask = 0
        self.covered: Mask = 0
        """The blocked positions, and those where terrain gives more cover than the target's own square does."""
        self._own_cover = terrain_cover(board, target.at((target.x + target.size + 1, target.y)), target)

    def trace(self, positions: Mask) -> None:
        if not (unknown := positions & ~self._known):
            return
        for square in self._window.squares_of(unknown):
            grade, bit = cover(self._board, Space(*square, self._size), self._target), self._window.bit(square)
            self.blocked |= bit if grade == "no line" else 0
            self.covered |= bit if grade not in ("none", self._own_cover) else 0
        self._known |= positions


sight_lines = cached(4000)(SightLines)


@cached(2000)
def flank_zone(board: Board, window: Window, ally: Space, target: Space, size: int) -> Mask:
    """Returns the positions that flank a target with an ally."""
    beside = window.squares_of(adjacent_positions(board, window, target, size))
    return window.mask_of(square for square in beside if flanks(board, Space(*square, size), ally, target))


@cached(2000)
def cover_zone(board: Board, window: Window, across: int, down: int, size: int) -> Mask:
    """Returns the positions likely to have cover from one direction, given as -1, 0 or 1 on each axis."""
    screens = window.walls | window.low_walls
    behind = (shifted(screens, -across) if across else 0) | (shifted(screens, -down * window.width) if down else 0)
    return window.wholly_on(window.terrain("brush", "arrow_slit"), size) | (behind if size == 1 else 0)


@cached(500)
def slits(board: Board, window: Window, size: int) -> Mask:
    return window.wholly_on(window.terrain("arrow_slit"), size)


@cached(500)
def objective_zone(board: Board, window: Window, squares: frozenset[Square], size: int) -> Mask:
    return window.partly_on(window.mask_of(squares), size)


class AttackZones(Frozen):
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
