"""Where one move can take a creature, and by which path."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.grid.board import Board
from game.grid.safest import Arrival, Search
from game.grid.space import Path, Space, Square
from game.grid.steps import footing_in, gait_of
from game.grid.window import Mask, Window, window_around
from game.grid.zones import adjacent_zone, threat_zone


class Mover(NamedTuple):
    """A creature about to move, and the others as they bear on it."""

    space: Space
    flies: bool = False
    blocked: Sequence[Space] = ()
    """Cannot be passed."""
    taken: Sequence[Space] = ()
    """Can be passed, but not ended on."""
    threats: Sequence[Space] = ()
    """Enemies that could still make an opportunity attack."""


class Reach:
    """The ends of a move. Each has one path: fewest enemies provoked, then fewest hazards, then cheapest.

    Its masks are of positions (top left squares) in `window`, and combine only with masks of that same window.
    """

    def __init__(self, board: Board, mover: Mover, budget: int, window: Window | None = None) -> None:
        """A given `window` must show all that is within the budget."""
        space = mover.space
        self.board, self.mover, self.budget = board, mover, max(0, budget)
        self.window = window = window or window_around(board, space, self.budget)
        self.start: Mask = window.bit(space.square)
        self._footing = footing = footing_in(board, window, space.size, gait_of(mover.flies))
        self._free = footing.passable & ~window.overlapping(mover.blocked, space.size)
        self._passed = self._flood(footing.onward)
        self.ends: Mask = self._passed & footing.standing & ~(window.overlapping(mover.taken, space.size) | self.start)
        self._safe_ends: Mask | None = None
        self._search: Search | None = None
        self._arrivals: dict[Square, Arrival] = {}

    def _flood(self, onward: Callable[[Mask], tuple[Mask, Mask]]) -> Mask:
        here, next_up = self.start, 0
        fresh = self._free & ~here
        for _ in range(self.budget):
            quick, slow = onward(here)
            here, next_up = (quick | next_up) & fresh, slow
            if not (here or next_up):
                break
            fresh ^= here
        return self._free & ~fresh | self.start

    def __contains__(self, square: Square) -> bool:
        return bool(self.ends & self.window.bit(square))

    @property
    def squares(self) -> list[Square]:
        """The ends, in reading order."""
        return self.window.squares_of(self.ends)

    @property
    def safe_ends(self) -> Mask:
        """The ends whose path provokes nobody and enters no hazard."""
        if self._safe_ends is None:
            footing, unthreatened = self._footing, self._passed
            for enemy in self.mover.threats:
                unthreatened &= ~self.threatened_by(enemy)
            ends = self.ends & self._flood(lambda here: footing.onward_by_hazard(here & unthreatened)[0])
            self._safe_ends = ends & ~footing.on_hazard if self.mover.flies else ends
        return self._safe_ends

    @property
    def on_hazard(self) -> Mask:
        """The positions at which the mover would stand in a hazard."""
        return self._footing.on_hazard

    def within(self, space: Space, n: int) -> Mask:
        """The positions at which the mover would be at most `n` from a space, whatever lies between."""
        return self.window.within(space, n, self.mover.space.size)

    def adjacent_to(self, space: Space) -> Mask:
        return adjacent_zone(self.board, self.window, space, self.mover.space.size)

    def threatened_by(self, enemy: Space) -> Mask:
        return threat_zone(self.board, self.window, enemy, self.mover.space.size)

    def path(self, square: Square) -> Path:
        return self._searched().path(square, self._arrival(square))

    def cost(self, square: Square) -> int:
        return self._arrival(square).cost

    def provoked(self, square: Square) -> tuple[int, ...]:
        """Which of the mover's `threats` the path provokes, as indexes in rising order."""
        if self._is_safe(square):
            return ()
        provoked = self._arrival(square).flood.risk.provoked
        return tuple([enemy for enemy in range(provoked.bit_length()) if provoked >> enemy & 1])

    def crosses_hazard(self, square: Square) -> bool:
        """Whether the path enters one. A flier enters only what it lands in."""
        if self.mover.flies:
            return bool(self._footing.on_hazard & self.window.bit(square))
        return not self._is_safe(square) and self._arrival(square).flood.risk.hazards > 0

    def _is_safe(self, square: Square) -> bool:
        return bool(self.safe_ends & self.window.bit(square))

    def _arrival(self, square: Square) -> Arrival:
        if square not in self._arrivals:
            bit = self.window.bit(square)
            if not bit & (self.ends | self.start):
                raise KeyError(square)
            self._arrivals[square] = self._searched().arrival(bit)
        return self._arrivals[square]

    def _searched(self) -> Search:
        if self._search is None:
            zones = [self.threatened_by(enemy) & self._passed for enemy in self.mover.threats]
            self._search = Search(self._footing, self.mover.space.square, self.budget, self._free, zones)
        return self._search


def reach(board: Board, mover: Mover, budget: int) -> Reach:
    """`budget` is the movement to spend: a speed, or 1 for a shift. Paths are worked out only when asked for."""
    return Reach(board, mover, budget)
