"""Who has a line to whom, and what the walls between them hide."""

from typing import Literal, NamedTuple

from game.grid.board import Board, cached
from game.grid.ground import terrain_under
from game.grid.lines import Fan, fans_between, origin_of
from game.grid.space import Space, distance
from game.grid.window import Mask, Window, window_around

Cover = Literal["none", "minor", "major", "no line"]


class Survey(NamedTuple):
    """The lines from an attacker to a target, and the walls around them. Masks start at the window's bit `base`."""

    window: Window
    base: int
    fans: tuple[Fan, ...]
    walls: Mask
    pinches: Mask

    def blocked(self, fan: Fan) -> int:
        """How many of the four lines the walls block."""
        walls, pinches = self.walls, self.pinches
        if not (walls | pinches) & fan.touched:
            return 0
        return sum([line.blocked(walls, pinches) for line in fan.lines])


def survey(board: Board, attacker: Space, target: Space) -> Survey:
    """Both spaces must be on the board."""
    left, top = min(attacker.x, target.x), min(attacker.y, target.y)
    side = max(abs(attacker.x - target.x), abs(attacker.y - target.y)) + max(attacker.size, target.size)
    window = window_around(board, Space(left, top, side), 0)
    base = window.index(origin_of(attacker, target))
    fans = fans_between(attacker, target, window.width)
    return Survey(window, base, fans, window.walls >> base, window.pinches >> base)


def in_wall(board: Board, space: Space) -> bool:
    return "wall" in terrain_under(board, space)


@cached(4000)
def has_line(board: Board, a: Space, b: Space) -> bool:
    """Mutual. There is no line to a wall's own square."""
    if in_wall(board, a) or in_wall(board, b):
        return False
    _, _, fans, walls, pinches = survey(board, a, b)
    return not all(line.blocked(walls, pinches) for fan in fans for line in fan.lines)


def adjacent(board: Board, a: Space, b: Space) -> bool:
    return distance(a, b) == 1 and has_line(board, a, b)
