"""The search for the safest paths of one move.

An enemy attacks only once, so the best path to a square need not begin the best path beyond it. The search therefore
flood-fills the window once for each risk (the enemies provoked and the number of hazards entered), least risk first.
"""

from collections import defaultdict
from heapq import heappop, heappush
from typing import NamedTuple

from game.grid.space import Path, Square
from game.grid.terrain import LAST_STRAIGHT, MoveMasks
from game.grid.window import Mask

EXACT_FILLS = 1000
"""After this many fills, a square is entered only more cheaply than before. Every end is still found, and soon."""

Layers = defaultdict[int, Mask]
"""Positions by the movement spent on getting there."""


class PathRisk(NamedTuple):
    """The attacks and hazards along a path. Risks sort from best to worst."""

    attacks: int
    hazards: int
    provoked: int
    """A bit for each enemy."""


class FloodFill:
    """Every position that the mover reaches at one risk."""

    def __init__(self, risk: PathRisk) -> None:
        self.risk = risk
        self.arrived: Layers = defaultdict(int)
        self.leaving: Layers = defaultdict(int)
        """The positions that it steps on from, having paid for leaving them."""
        self.dominated: Layers = defaultdict(int)
        """The positions reached at no more than this risk."""
        self.provoked_from: list[FloodFill] = []
        self.reached = 0


class SearchNode(NamedTuple):
    """The risk and the cost at which the mover reaches a position."""

    fill: FloodFill
    cost: int


class SafestPathSearch:
    """A lazy search, which runs only as far as each query needs."""

    def __init__(self, masks: MoveMasks, start: Square, budget: int, free: Mask, threats: list[Mask]) -> None:
        """Takes the positions that no unit blocks (`free`), and those that each enemy threatens."""
        self._masks, self._start, self._budget, self._free = masks, start, budget, free
        self._threats = [(1 << enemy, threat) for enemy, threat in enumerate(threats) if threat]
        self._fills: dict[PathRisk, FloodFill] = {}
        self._waiting: list[PathRisk] = []
        self._done: list[FloodFill] = []
        self._at_any_risk: Layers = defaultdict(int)
        self._fill_at(PathRisk(0, 0, 0)).arrived[0] = masks.window.bit(start)

    def best_node(self, bit: Mask) -> SearchNode:
        """Returns the least risk, and then the least cost, of a position that can be reached."""
        best = next((fill for fill in self._done if fill.reached & bit), None)
        while best is None:
            fill = self._run_next()
            best = fill if fill.reached & bit else None
        rank = best.risk[:2]
        while self._waiting and self._waiting[0][:2] == rank:
            self._run_next()
        nodes = [
            SearchNode(fill, cost)
            for fill in self._done
            if fill.reached & bit and fill.risk[:2] == rank
            for cost, positions in fill.arrived.items()
            if positions & bit
        ]
        return min(nodes, key=lambda option: option.cost)

    def path(self, end: Square, node: SearchNode) -> Path:
        """Returns the path to a position, by tracing it back to the start."""
        window = self._masks.window
        path = []
        square, index = end, window.index(end)
        while node.cost:
            path.append(square)
            square, index, node = self._step_back(index, node)
        return tuple(reversed(path))

    def _step_back(self, index: int, node: SearchNode) -> tuple[Square, int, SearchNode]:
        """Takes a straight step if there is one, or else the diagonal that ends nearest the start."""
        window = self._masks.window
        start_x, start_y = self._start
        bit = 1 << index
        attacks, hazards, provoked = node.fill.risk
        options = []
        for number, (shift, allowed, slow, hazardous) in enumerate(self._masks.directions):
            fill = self._fills.get(PathRisk(attacks, hazards - 1, provoked)) if bit & hazardous else node.fill
            cost = node.cost - (2 if bit & slow else 1)
            if fill and bit & allowed and fill.leaving.get(cost, 0) >> index - shift & 1:
                y, x = divmod(index - shift, window.width)
                x, y = x + window.left, y + window.top
                options.append(((x - start_x) ** 2 + (y - start_y) ** 2, (x, y), index - shift, fill, cost))
            if options and number == LAST_STRAIGHT:
                break
        _, square, index, fill, cost = min(options)
        came_by = next(option for option in (fill, *fill.provoked_from) if self._leads_on(option, fill, index, cost))
        return square, index, SearchNode(came_by, cost)

    def _leads_on(self, before: FloodFill, after: FloodFill, index: int, cost: int) -> bool:
        """Whether the mover reached a position at the risk of `before`, and leaves it at that of `after`."""
        if not before.arrived.get(cost, 0) >> index & 1:
            return False
        provoked = before.risk.provoked
        for enemy, threat in self._threats:
            if threat >> index & 1:
                provoked |= enemy
        return provoked == after.risk.provoked

    def _fill_at(self, risk: PathRisk) -> FloodFill:
        if risk not in self._fills:
            self._fills[risk] = FloodFill(risk)
            heappush(self._waiting, risk)
        return self._fills[risk]

    def _run_next(self) -> FloodFill:
        fill = self._fills[heappop(self._waiting)]
        if len(self._done) >= EXACT_FILLS:
            fill.dominated = self._at_any_risk
        riskier = self._spread(fill)
        for cost, positions in fill.arrived.items():
            fill.reached |= positions
            fill.dominated[cost] |= positions
            self._at_any_risk[cost] |= positions
        for other in riskier:
            for cost, positions in fill.dominated.items():
                other.dominated[cost] |= positions
        self._done.append(fill)
        return fill

    def _spread(self, fill: FloodFill) -> set[FloodFill]:
        """Fills at one risk, and returns the riskier fills that this feeds."""
        attacks, hazards, provoked = fill.risk
        arrived, leaving = fill.arrived, fill.leaving
        threatened = 0
        for enemy, threat in self._threats:
            if not enemy & provoked:
                threatened |= threat
        riskier: set[FloodFill] = set()
        unvisited = self._free
        last_fed = max((*arrived, *leaving))
        for cost in range(self._budget + 1):
            unvisited &= ~fill.dominated.get(cost, 0)
            here = arrived[cost] = arrived[cost] & unvisited if cost else arrived[cost]
            if cost == self._budget or cost > last_fed:
                break
            unvisited &= ~here
            if here & threatened:
                riskier.update(self._provoke(fill, here & threatened, cost))
            going = leaving[cost] = leaving[cost] | here & ~threatened
            if not going:
                continue
            safe, into_hazard = self._masks.successors_by_hazard(going)
            self._feed(fill, safe, cost)
            last_fed = max(last_fed, cost + 2)
            if (into_hazard[0] | into_hazard[1]) & unvisited:
                other = self._fill_at(PathRisk(attacks, hazards + 1, provoked))
                self._feed(other, into_hazard, cost)
                riskier.add(other)
        return riskier

    def _feed(self, fill: FloodFill, steps: tuple[Mask, Mask], cost: int) -> None:
        quick, slow = steps
        fill.arrived[cost + 1] |= quick
        if slow and cost + 2 <= self._budget:
            fill.arrived[cost + 2] |= slow

    def _provoke(self, fill: FloodFill, positions: Mask, cost: int) -> list[FloodFill]:
        """Passes threatened positions to the fills for the risks of leaving them, and returns those fills."""
        groups = [(fill.risk.provoked, positions)]
        for enemy, threat in self._threats:
            if threat & positions and not enemy & fill.risk.provoked:
                split = [(provoked | enemy, part & threat) for provoked, part in groups]
                split += [(provoked, part & ~threat) for provoked, part in groups]
                groups = [group for group in split if group[1]]
        fed = []
        for provoked, part in groups:
            other = self._fill_at(PathRisk(provoked.bit_count(), fill.risk.hazards, provoked))
            other.leaving[cost] |= part
            if fill not in other.provoked_from:
                other.provoked_from.append(fill)
            fed.append(other)
        return fed
