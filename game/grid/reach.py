"""Where one move can take a unit, by which path, and where other units threaten it."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from game.grid.board import Board, cached
from game.grid.cover import threatens
from game.grid.safest import SafestPathSearch, SearchNode
from game.grid.sight import adjacent
from game.grid.space import Path, Space, Square, positions_near
from game.grid.terrain import AIRBORNE, Locomotion, MoveMasks, move_masks
from game.grid.window import Mask, Window, window_around

EVERYWHERE: Mask = -1


class Mover(Struct, frozen=True, gc=False):
    """A unit that is about to move, and the other units that affect the move."""

    space: Space
    locomotion: Locomotion = "walking"
    blocked: Sequence[Space] = ()
    """The spaces that it cannot pass through."""
    taken: Sequence[Space] = ()
    """The spaces that it can pass through, but not end on."""
    threats: Sequence[Space] = ()
    """Enemies that could still make an opportunity attack."""

    @property
    def flies(self) -> bool:
        return self.locomotion in AIRBORNE


class Reach:
    """The ends of a move. Each has one path: fewest enemies provoked, then fewest hazards, then cheapest.

    Its masks are of positions (top left squares) in `window`, and combine only with masks of that same window.
    """

    def __init__(self, board: Board, mover: Mover, budget: int, window: Window | None = None) -> None:
        """Takes the movement to spend: a speed, or 1 for a shift. A given `window` must show all within it."""
        space = mover.space
        self.board, self.mover, self.budget = board, mover, max(0, budget)
        self.window = window = window or window_around(board, space, self.budget)
        self.start: Mask = window.bit(space.square)
        self._masks = masks = move_masks(board, window, space.size, mover.locomotion)
        self._free = masks.passable & ~window.overlapping(mover.blocked, space.size)
        self._open = masks.standing & ~(window.overlapping(mover.taken, space.size) | self.start)
        self._reachable: Mask | None = None
        self._safe_layers: list[Mask] = []
        self._unthreatened = EVERYWHERE
        self._safe_ends: Mask | None = None
        self._search: SafestPathSearch | None = None
        self._nodes: dict[Square, SearchNode] = {}

    def _fill(self, successors: Callable[[Mask], tuple[Mask, Mask]], entered: Mask, left: Mask) -> list[Mask]:
        """Returns positions by their cost, entering only those of `entered` and going on only from those of `left`."""
        here, next_up = self.start, 0
        unvisited = entered & ~here
        layers = [here]
        for _ in range(self.budget):
            quick, slow = successors(here & left)
            here, next_up = (quick | next_up) & unvisited, slow
            if not (here or next_up):
                break
            unvisited ^= here
            layers.append(here)
        return layers

    @property
    def reachable(self) -> Mask:
        """Everywhere that the move can go, whether or not it can end there."""
        if self._reachable is None:
            self._reachable = sum(self._fill(self._masks.successors, self._free, EVERYWHERE))
        return self._reachable

    @property
    def ends(self) -> Mask:
        return self.reachable & self._open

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
            masks, mover, unthreatened = self._masks, self.mover, EVERYWHERE
            for enemy in mover.threats:
                unthreatened &= ~self.threatened_by(enemy)
            if mover.space.size > 1 and not mover.flies and self.start & masks.on_hazard:
                layers = self._fill(lambda here: masks.successors_by_hazard(here)[0], self._free, unthreatened)
            else:
                entered = self._free if mover.flies else self._free & ~masks.on_hazard
                layers = self._fill(masks.successors, entered, unthreatened)
                self._safe_layers, self._unthreatened = layers, unthreatened
            ends = sum(layers) & self._open
            self._safe_ends = ends & ~masks.on_hazard if mover.flies else ends
        return self._safe_ends

    @property
    def on_hazard(self) -> Mask:
        """The positions at which the mover would stand in a hazard."""
        return self._masks.on_hazard

    def within(self, space: Space, n: int) -> Mask:
        """Returns the positions at which the mover would be at most `n` from a space, whatever lies between."""
        return self.window.within(space, n, self.mover.space.size)

    def threatened_by(self, enemy: Space) -> Mask:
        return threatened_positions(self.board, self.window, enemy, self.mover.space.size)

    def path(self, square: Square) -> Path:
        if self._is_safe(square) and self._safe_layers:
            return self._safe_path(square)
        return self._safest_search().path(square, self._node(square))

    def _safe_path(self, square: Square) -> Path:
        """Traces the layers back, by straight steps where it can. Most moves need no other search."""
        window, layers, start = self.window, self._safe_layers, self.mover.space.square
        bit, cost, path = window.bit(square), 0, []
        while not layers[cost] & bit:
            cost += 1
        while cost:
            path.append(square)
            quick, slow, straight = _steps_into(self.board, self._masks, square)
            before = quick & layers[cost - 1] & self._unthreatened
            cost -= 1 if before else 2
            before = before or slow & layers[cost] & self._unthreatened
            square = window.nearest(before & straight or before, start)
        return tuple(reversed(path))

    def cost(self, square: Square) -> int:
        return self._node(square).cost

    def provoked(self, square: Square) -> tuple[int, ...]:
        """Returns which of the mover's `threats` the path provokes, as indexes in rising order."""
        if self._is_safe(square):
            return ()
        provoked = self._node(square).fill.risk.provoked
        return tuple([enemy for enemy in range(provoked.bit_length()) if provoked >> enemy & 1])

    def crosses_hazard(self, square: Square) -> bool:
        """Whether the path enters a hazard. A flier enters only what it lands in."""
        if self.mover.flies:
            return bool(self._masks.on_hazard & self.window.bit(square))
        return not self._is_safe(square) and self._node(square).fill.risk.hazards > 0

    def _is_safe(self, square: Square) -> bool:
        return bool(self.safe_ends & self.window.bit(square))

    def _node(self, square: Square) -> SearchNode:
        if square not in self._nodes:
            bit = self.window.bit(square)
            if not bit & (self.ends | self.start):
                raise KeyError(square)
            self._nodes[square] = self._safest_search().best_node(bit)
        return self._nodes[square]

    def _safest_search(self) -> SafestPathSearch:
        if self._search is None:
            threats = [self.threatened_by(enemy) & self.reachable for enemy in self.mover.threats]
            self._search = SafestPathSearch(self._masks, self.mover.space.square, self.budget, self._free, threats)
        return self._search


@cached(2000)
def _steps_into(board: Board, masks: MoveMasks, square: Square) -> tuple[Mask, Mask, Mask]:
    """Returns from where a step leads to a position at cost 1, from where at cost 2, and from where it is straight."""
    bit, row = masks.window.bit(square), masks.window.width
    return *masks.predecessors(bit), bit << 1 | bit >> 1 | bit << row | bit >> row


@cached(10_000)
def adjacent_positions(board: Board, window: Window, other: Space, size: int) -> Mask:
    """Returns the positions at which a unit of `size` is adjacent to another."""
    return _ring(board, window, other, size, adjacent)


@cached(10_000)
def threatened_positions(board: Board, window: Window, enemy: Space, size: int) -> Mask:
    """Returns the positions at which an enemy threatens a unit of `size`."""
    return _ring(board, window, enemy, size, threatens)


def _ring(board: Board, window: Window, other: Space, size: int, holds: Callable[[Board, Space, Space], bool]) -> Mask:
    squares = positions_near(other, 1, size)
    return window.mask_of((x, y) for x, y in squares if window.bit((x, y)) and holds(board, other, Space(x, y, size)))
