"""The search for the safest paths of one move.

An enemy attacks only once, so the best way to a square need not begin the best way beyond it. The search therefore
floods the window once for each risk (the enemies provoked and the number of hazards entered), the least risk first.
"""

from collections import defaultdict
from heapq import heappop, heappush
from typing import NamedTuple

from game.grid.space import Path, Square
from game.grid.steps import LAST_STRAIGHT, Footing
from game.grid.window import Mask

EXACT_FLOODS = 1000
"""After this many floods, a square is entered only more cheaply than before. Every end is still found, and soon."""

Layers = defaultdict[int, Mask]
"""Positions by the movement spent on getting there."""


class Risk(NamedTuple):
    """Sorts from best to worst."""

    attacks: int
    hazards: int
    provoked: int
    """A bit for each enemy."""


class Flood:
    """Everywhere that the mover gets at one risk."""

    def __init__(self, risk: Risk) -> None:
        self.risk = risk
        self.arrived: Layers = defaultdict(int)
        self.leaving: Layers = defaultdict(int)
        """The positions that it steps on from, having paid for leaving them."""
        self.outdone: Layers = defaultdict(int)
        """The positions that it gets to at no more than this risk."""
        self.provoked_from: list[Flood] = []
        self.reached = 0


class Arrival(NamedTuple):
    flood: Flood
    cost: int


class Search:
    """Runs only as far as the questions put to it need."""

    def __init__(self, footing: Footing, start: Square, budget: int, free: Mask, zones: list[Mask]) -> None:
        """`free` holds the positions that no creature blocks, and `zones` those that each enemy threatens."""
        self._footing, self._start, self._budget, self._free = footing, start, budget, free
        self._zones = [(1 << enemy, zone) for enemy, zone in enumerate(zones) if zone]
        self._floods: dict[Risk, Flood] = {}
        self._waiting: list[Risk] = []
        self._done: list[Flood] = []
        self._anyhow: Layers = defaultdict(int)
        self._flood_at(Risk(0, 0, 0)).arrived[0] = footing.window.bit(start)

    def arrival(self, bit: Mask) -> Arrival:
        """The best way to a position that can be reached."""
        best = next((flood for flood in self._done if flood.reached & bit), None)
        while best is None:
            flood = self._run_next()
            best = flood if flood.reached & bit else None
        rank = best.risk[:2]
        while self._waiting and self._waiting[0][:2] == rank:
            self._run_next()
        ways = [
            Arrival(flood, cost)
            for flood in self._done
            if flood.reached & bit and flood.risk[:2] == rank
            for cost, positions in flood.arrived.items()
            if positions & bit
        ]
        return min(ways, key=lambda way: way.cost)

    def path(self, end: Square, arrival: Arrival) -> Path:
        """Traces a way back to the start."""
        window = self._footing.window
        path = []
        square, index = end, window.index(end)
        while arrival.cost:
            path.append(square)
            square, index, arrival = self._step_back(index, arrival)
        return tuple(reversed(path))

    def _step_back(self, index: int, arrival: Arrival) -> tuple[Square, int, Arrival]:
        """Takes a straight step if there is one, or else the diagonal that ends nearest the start."""
        window = self._footing.window
        start_x, start_y = self._start
        bit = 1 << index
        attacks, hazards, provoked = arrival.flood.risk
        options = []
        for number, (shift, allowed, slow, hazardous) in enumerate(self._footing.directions):
            flood = self._floods.get(Risk(attacks, hazards - 1, provoked)) if bit & hazardous else arrival.flood
            cost = arrival.cost - (2 if bit & slow else 1)
            if flood and bit & allowed and flood.leaving.get(cost, 0) >> index - shift & 1:
                y, x = divmod(index - shift, window.width)
                x, y = x + window.left, y + window.top
                options.append(((x - start_x) ** 2 + (y - start_y) ** 2, (x, y), index - shift, flood, cost))
            if options and number == LAST_STRAIGHT:
                break
        _, square, index, flood, cost = min(options)
        came_by = next(way for way in (flood, *flood.provoked_from) if self._leads_on(way, flood, index, cost))
        return square, index, Arrival(came_by, cost)

    def _leads_on(self, before: Flood, after: Flood, index: int, cost: int) -> bool:
        """Whether the mover got to a position at one risk, and runs the other by leaving it."""
        if not before.arrived.get(cost, 0) >> index & 1:
            return False
        provoked = before.risk.provoked
        for enemy, zone in self._zones:
            if zone >> index & 1:
                provoked |= enemy
        return provoked == after.risk.provoked

    def _flood_at(self, risk: Risk) -> Flood:
        if risk not in self._floods:
            self._floods[risk] = Flood(risk)
            heappush(self._waiting, risk)
        return self._floods[risk]

    def _run_next(self) -> Flood:
        flood = self._floods[heappop(self._waiting)]
        if len(self._done) >= EXACT_FLOODS:
            flood.outdone = self._anyhow
        riskier = self._spread(flood)
        for cost, positions in flood.arrived.items():
            flood.reached |= positions
            flood.outdone[cost] |= positions
            self._anyhow[cost] |= positions
        for other in riskier:
            for cost, positions in flood.outdone.items():
                other.outdone[cost] |= positions
        self._done.append(flood)
        return flood

    def _spread(self, flood: Flood) -> set[Flood]:
        """Floods at one risk, and returns the riskier floods that this feeds."""
        attacks, hazards, provoked = flood.risk
        arrived, leaving = flood.arrived, flood.leaving
        threatened = 0
        for enemy, zone in self._zones:
            if not enemy & provoked:
                threatened |= zone
        riskier: set[Flood] = set()
        fresh = self._free
        last_fed = max((*arrived, *leaving))
        for cost in range(self._budget + 1):
            fresh &= ~flood.outdone.get(cost, 0)
            here = arrived[cost] = arrived[cost] & fresh if cost else arrived[cost]
            if cost == self._budget or cost > last_fed:
                break
            fresh &= ~here
            if here & threatened:
                riskier.update(self._provoke(flood, here & threatened, cost))
            going = leaving[cost] = leaving[cost] | here & ~threatened
            if not going:
                continue
            safe, hurt = self._footing.onward_by_hazard(going)
            self._feed(flood, safe, cost)
            last_fed = max(last_fed, cost + 2)
            if (hurt[0] | hurt[1]) & fresh:
                other = self._flood_at(Risk(attacks, hazards + 1, provoked))
                self._feed(other, hurt, cost)
                riskier.add(other)
        return riskier

    def _feed(self, flood: Flood, steps: tuple[Mask, Mask], cost: int) -> None:
        quick, slow = steps
        flood.arrived[cost + 1] |= quick
        if slow and cost + 2 <= self._budget:
            flood.arrived[cost + 2] |= slow

    def _provoke(self, flood: Flood, positions: Mask, cost: int) -> list[Flood]:
        """Hands threatened positions on to the floods of the risks that leaving them runs."""
        groups = [(flood.risk.provoked, positions)]
        for enemy, zone in self._zones:
            if zone & positions and not enemy & flood.risk.provoked:
                split = [(provoked | enemy, part & zone) for provoked, part in groups]
                split += [(provoked, part & ~zone) for provoked, part in groups]
                groups = [group for group in split if group[1]]
        fed = []
        for provoked, part in groups:
            other = self._flood_at(Risk(provoked.bit_count(), flood.risk.hazards, provoked))
            other.leaving[cost] |= part
            if flood not in other.provoked_from:
                other.provoked_from.append(flood)
            fed.append(other)
        return fed
