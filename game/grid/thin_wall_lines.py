"""Which lines are blocked where there are thin walls.

A line is clear if a thread laid along it, tied just inside each of the two squares, need pass through no wall. The
thread may go around a corner of the grid by any open edge there, and may change sides wherever it runs along an open
edge. A solid wall is the four closed edges around its square.
"""

from game.grid.lines import BOTTOM, RIGHT, Line, Quadrant
from game.grid.window import Mask, Window


class WallEdges:
    """The thin and solid walls of a window. A corner has the bit of the square whose top left corner it is."""

    def __init__(self, window: Window) -> None:
        solid, row = window.walls, window.width
        self._row = row
        self._lefts = down = window.closed_left | solid | solid << 1
        self._tops = right = window.closed_top | solid | solid << row
        up, left = down << row, right << 1
        above, below = up & (left | down | right), down & (left | up | right)
        on_left, on_right = left & (up | right | down), right & (up | left | down)
        falling, rising = (up | right) & (left | down), (up | left) & (right | down)
        self._separated = (
            (0, above, on_left, falling),
            (above, 0, rising, on_right),
            (on_left, rising, 0, below),
            (falling, on_right, below, 0),
        )
        """For any two quadrants, the corners at which walls leave no way around from one to the other."""

    def blocks(self, line: Line, base: int) -> bool:
        """Whether the walls block a line whose masks start at the window's bit `base`."""
        row, separated = self._row, self._separated
        (x, y), (end_x, end_y), inside = line.start, line.end, line.inside << base
        if self._lefts & inside & inside << 1 or self._tops & inside & inside << row:
            return True
        start, end = 1 << base + y * row + x, 1 << base + end_y * row + end_x
        if start == end:
            return bool(separated[line.start_quadrant][line.end_quadrant] & start)
        between = line.points << base & ~(start | end)

        def stops(ahead: Quadrant, behind: Quadrant) -> Mask:
            """Returns the corners that the thread cannot pass, if it reaches each `behind` and leaves it `ahead`."""
            at_ends = separated[line.start_quadrant][ahead] & start | separated[behind][line.end_quadrant] & end
            return at_ends | separated[behind][ahead] & between

        ahead = RIGHT * (end_x > x) | BOTTOM * (end_y > y)
        if inside:
            return bool(stops(ahead, ahead ^ RIGHT ^ BOTTOM))
        forward, sideways, closed, step = (
            (RIGHT, BOTTOM, self._tops, 1) if y == end_y else (BOTTOM, RIGHT, self._lefts, row)
        )
        one_side, other_side = stops(ahead, ahead ^ forward), stops(ahead | sideways, (ahead | sideways) ^ forward)
        return bool(one_side and other_side) and _connected(one_side, other_side, closed & line.along << base, step)


def _connected(some: Mask, others: Mask, closed: Mask, step: int) -> bool:
    """Whether two sets of corners on a grid line share one, or are joined by an unbroken run of `closed` edges."""
    while closed:
        some |= (some & closed) << step
        others |= (others & closed) << step
        closed &= closed >> step
        step *= 2
    return bool(some & others)
