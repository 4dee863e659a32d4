"""Lines of effect between spaces, and the squares that a burst or a blast covers."""

from typing import Literal, NamedTuple

from game.grid.board import Board, cached
from game.grid.ground import terrain_under
from game.grid.lines import LineSet, fans_between, origin_of
from game.grid.space import Space, distance
from game.grid.window import Mask, Window, window_around

Cover = Literal["none", "minor", "major", "no line"]


class SightLines(NamedTuple):
    """The lines from an attacker to a target, and the walls around them. Masks start at the window's bit `base`."""

    window: Window
    base: int
    line_sets: tuple[LineSet, ...]
    walls: Mask
    wall_joints: Mask

    def blocked(self, line_set: LineSet) -> int:
        """Returns how many of the four lines the walls block."""
        walls, wall_joints = self.walls, self.wall_joints
        if not (walls | wall_joints) & line_set.touched:
            return 0
        return sum([line.blocked(walls, wall_joints) for line in line_set.lines])


def sight_lines(board: Board, attacker: Space, target: Space) -> SightLines:
    """Returns the lines and walls between two spaces, which must both be on the board."""
    left, top = min(attacker.x, target.x), min(attacker.y, target.y)
    side = max(abs(attacker.x - target.x), abs(attacker.y - target.y)) + max(attacker.size, target.size)
    window = window_around(board, Space(left, top, side), 0)
    base = window.index(origin_of(attacker, target))
    line_sets = fans_between(attacker, target, window.width)
    return SightLines(window, base, line_sets, window.walls >> base, window.wall_joints >> base)


def in_wall(board: Board, space: Space) -> bool:
    return "wall" in terrain_under(board, space)


@cached(4000)
def has_line(board: Board, a: Space, b: Space) -> bool:
    """Whether two spaces have a line to each other. There is none to a wall's own square."""
    if in_wall(board, a) or in_wall(board, b):
        return False
    _, _, line_sets, walls, wall_joints = sight_lines(board, a, b)
    return not all(line.blocked(walls, wall_joints) for line_set in line_sets for line in line_set.lines)


def adjacent(board: Board, a: Space, b: Space) -> bool:
    return distance(a, b) == 1 and has_line(board, a, b)
