"""Where the active unit can go, and the move that a click picks."""

from collections.abc import Collection, Container, Iterable, Iterator
from math import dist

from game.battle import Battle, Unit
from game.ecs.queries.things import squares_of
from game.grid.board import WALKABLE
from game.grid.reach import Reach
from game.grid.space import Path, Space, Square, positions_near
from game.model.commands import MOVES, Move
from game.model.errors import Illegal
from game.model.powers import Power
from game.model.turns import MoveKind
from game.ui.battle.plans import (
    attack_rank,
    enemies_of,
)
from game.ui.mapview.marks import NEIGHBORS

MOST_TRIED = 16
"""How many of the squares that an attack could be made from are tried, nearest first."""


def covered(positions: Iterable[Square], size: int) -> frozenset[Square]:
    """Returns the squares that a unit would fill, over all those positions."""
    return frozenset(square for position in positions for square in Space(*position, size).squares())


def reach_of(power: Power) -> int:
    """Returns how far off a creature can be for a power to reach it."""
    return power.size if power.shape in ("close_burst", "close_blast") else power.farthest + power.size


def occupied(battle: Battle) -> frozenset[Square]:
    return frozenset(square for unit in battle.creatures.values() if unit.present for square in unit.space.squares())


def obstacles_around(battle: Battle, squares: Iterable[Square]) -> frozenset[Square]:
    """Returns the squares beside some others that are taken, or that nobody can stand on. They need no outline."""
    beside = {(x + dx, y + dy) for x, y in squares for dx, dy in NEIGHBORS}
    return occupied(battle).union(at for at in beside if battle.board.at(at) not in WALKABLE)


def position_for(square: Square, size: int, open_ones: Container[Square]) -> Square | None:
    """Returns the open position that best centers a unit on a square."""
    x, y = square
    around = positions_near(Space(x, y), 0, size)
    off = (size - 1) / 2
    ranked = sorted(around, key=lambda at: abs(at[0] + off - x) + abs(at[1] + off - y))
    return next((position for position in ranked if position in open_ones), None)


class MoveOptions:
    """The moves open to a unit. Every one starts with `via`, the steps that the player has fixed."""

    def __init__(self, battle: Battle, unit: Unit, move_kinds: Iterable[MoveKind], via: Path = ()) -> None:
        self._battle, self._unit, self._via = battle, unit, via
        self.reaches: dict[MoveKind, Reach] = {}
        self.why_not = ""
        self._approaches: dict[tuple[int, int], list[tuple[int, int, Square]]] = {}
        for move_kind in move_kinds:
            try:
                self.reaches[move_kind] = battle.reach(move_kind, via)
            except Illegal as illegal:
                self.why_not = self.why_not or str(illegal)
        self.ends = {move_kind: frozenset([*reach.squares, *via[-1:]]) for move_kind, reach in self.reaches.items()}

    def move_to(self, square: Square) -> Move | None:
        """Returns the move to a square: a shift if it is no worse than a walk, a run only if a walk falls short."""
        for move_kinds in (("walk", "shift"), ("run",)):
            ends = frozenset().union(*(self.ends.get(move_kind, ()) for move_kind in move_kinds))
            if position := position_for(square, self._unit.space.size, ends):
                return self._best_move(position)
        return None

    def _best_move(self, position: Square) -> Move:
        moves = {
            move_kind: MOVES[move_kind](self._via + reach.path(position))
            for move_kind, reach in self.reaches.items()
            if position in self.ends[move_kind]
        }
        if "walk" in moves and "shift" in moves:
            walk, shift = (self._battle.preview(moves[move_kind]) for move_kind in ("walk", "shift"))
            costs = [(len(each.provocations), each.next_turn) for each in (shift, walk)]
            return moves["shift" if costs[0] <= costs[1] else "walk"]
        return next(iter(moves.values()))

    def risky(self) -> frozenset[Square]:
        """Returns the positions that no move gets to without provoking or meeting a hazard."""
        reaches = self.reaches.values()
        safe = {square for reach in reaches for square in reach.window.squares_of(reach.safe_ends)}
        return frozenset().union(*self.ends.values()) - safe - set(self._via[-1:])

    def flanking(self) -> frozenset[Square]:
        unit, found = self._unit, set()
        melee = unit.melee
        for enemy in enemies_of(self._battle, unit):
            near = {at for reach in self.reaches.values() for at in _within(reach, enemy.space, 1)}
            found |= {at for at in near if self._battle.odds(unit.at(at), melee, enemy).flanker is not None}
        return frozenset(found)

    def approach(self, power: Power, target: Unit) -> Move | None:
        """Returns the safest walk or shift to where a power reaches a target; among equals, the best for the attack."""
        if power.shape == "anywhere":
            return None
        battle, unit, options = self._battle, self._unit, []
        spaces = [Space(*at) for at in squares_of(battle.view, target)] or [target.space]
        if (goal := (target.id, reach_of(power))) not in self._approaches:
            self._approaches[goal] = sorted({place for space in spaces for place in self._places(space, goal[1])})
        for risk, cost, position in self._approaches[goal]:
            there = unit.at(position)
            odds = battle.odds(there, power, target)
            if not odds.refusal:
                exposed = len(battle.provoked_by(there)) if power.provokes else 0
                options.append(((-risk - exposed, attack_rank(odds), -cost), position))
            if len(options) == MOST_TRIED:
                break
        return self._best_move(max(options, key=lambda option: option[0])[1]) if options else None

    def safest_move(self, positions: Collection[Square]) -> Move | None:
        """Returns the safest and then the shortest move to any of some positions. It runs only if it must."""
        for move_kinds in (("walk", "shift"), ("run",)):
            options = [
                (
                    len(reach.provoked(at)) + reach.crosses_hazard(at),
                    reach.cost(at),
                    dist(at, self._unit.space.square),
                    at,
                )
                for at in positions
                for move_kind, reach in self.reaches.items()
                if move_kind in move_kinds and at in self.ends[move_kind]
            ]
            if options:
                return self._best_move(min(options)[-1])
        return None

    def _places(self, goal: Space, within: int) -> Iterator[tuple[int, int, Square]]:
        for move_kind in ("walk", "shift"):
            if reach := self.reaches.get(move_kind):
                for at in _within(reach, goal, within):
                    yield len(reach.provoked(at)) + reach.crosses_hazard(at), reach.cost(at), at


def _within(reach: Reach, goal: Space, squares: int) -> list[Square]:
    return reach.window.squares_of(reach.ends & reach.within(goal, squares))
