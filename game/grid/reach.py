"""Where one move can take a creature, and by which path."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.grid.board import Board
from game.grid.safest import Arrival, Search
from game.grid.space import Path, Space, Square
from game.grid.steps import footing_in, locomotion_of
from game.grid.window import Mask, Window, window_around
from game.grid.zones import threat_zone

EVERYWHERE: Mask = -1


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
        self._footing = footing = footing_in(board, window, space.size, locomotion_of(mover.flies))
        self._free = footing.passable & ~window.overlapping(mover.blocked, space.size)
        self._open = footing.standing & ~(window.overlapping(mover.taken, space.size) | self.start)
        self._passed: Mask | None = None
        self._safe_layers: list[Mask] = []
        self._unthreatened = EVERYWHERE
        self._safe_ends: Mask | None = None
        self._search: Search | None = None
        self._arrivals: dict[Square, Arrival] = {}

    def _flood(self, onward: Callable[[Mask], tuple[Mask, Mask]], entered: Mask, left: Mask) -> list[Mask]:
        """Positions by their cost, entering only those of `entered` and going on only from those of `left`."""
        here, next_up = self.start, 0
        fresh = entered & ~here
        layers = [here]
        for _ in range(self.budget):
            quick, slow = onward(here & left)
            here, next_up = (quick | next_up) & fresh, slow
            if not (here or next_up):
                break
            fresh ^= here
            layers.append(here)
        return layers

    @property
    def passed(self) -> Mask:
        """Everywhere that the move can go, whether or not it can end there."""
        if self._passed is None:
            self._passed = sum(self._flood(self._footing.onward, self._free, EVERYWHERE))
        return self._passed

    @property
    def ends(self) -> Mask:
        return self.passed & self._open

    def narrow(self, positions: Mask) -> None:
        """Allows only these as ends."""
        self._open &= positions
        self._safe_ends = None

    def __contains__(self, square: Square) -> bool:
        return self._is_safe(square) or bool(self.ends & self.window.bit(square))

    @property
    def squares(self) -> list[Square]:
        """The ends, in reading order."""
        return self.window.squares_of(self.ends)

    @property
    def safe_ends(self) -> Mask:
        """The ends whose path provokes nobody and enters no hazard."""
        if self._safe_ends is None:
            footing, mover, unthreatened = self._footing, self.mover, EVERYWHERE
            for enemy in mover.threats:
                unthreatened &= ~self.threatened_by(enemy)
            if mover.space.size > 1 and not mover.flies and self.start & footing.on_hazard:
                layers = self._flood(lambda here: footing.onward_by_hazard(here)[0], self._free, unthreatened)
            else:
                entered = self._free if mover.flies else self._free & ~footing.on_hazard
                layers = self._flood(footing.onward, entered, unthreatened)
                self._safe_layers, self._unthreatened = layers, unthreatened
            ends = sum(layers) & self._open
            self._safe_ends = ends & ~footing.on_hazard if mover.flies else ends
        return self._safe_ends

    @property
    def on_hazard(self) -> Mask:
        """The positions at which the mover would stand in a hazard."""
        return self._footing.on_hazard

    def within(self, space: Space, n: int) -> Mask:
        """The positions at which the mover would be at most `n` from a space, whatever lies between."""
        return self.window.within(space, n, self.mover.space.size)

    def threatened_by(self, enemy: Space) -> Mask:
        return threat_zone(self.board, self.window, enemy, self.mover.space.size)

    def path(self, square: Square) -> Path:
        if self._is_safe(square) and self._safe_layers:
            return self._safe_path(square)
        return self._searched().path(square, self._arrival(square))

    def _safe_path(self, square: Square) -> Path:
        """Traces the layers back, by straight steps where it can. Most moves need no more of a search than this."""
        window, layers, start = self.window, self._safe_layers, self.mover.space.square
        bit = window.bit(square)
        cost = next(cost for cost, layer in enumerate(layers) if layer & bit)
        path = []
        while cost:
            path.append(square)
            quick, slow = self._footing.backward(bit)
            before = quick & layers[cost - 1] & self._unthreatened
            cost -= 1 if before else 2
            before = before or slow & layers[cost] & self._unthreatened
            straight = before & (bit << 1 | bit >> 1 | bit << window.width | bit >> window.width)
            square = window.nearest(straight or before, start)
            bit = window.bit(square)
        return tuple(reversed(path))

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
            zones = [self.threatened_by(enemy) & self.passed for enemy in self.mover.threats]
            self._search = Search(self._footing, self.mover.space.square, self.budget, self._free, zones)
        return self._search


def reach(board: Board, mover: Mover, budget: int) -> Reach:
    """`budget` is the movement to spend: a speed, or 1 for a shift. Paths are worked out only when asked for."""
    return Reach(board, mover, budget)
