"""Where the active creature can go, and by which move a click would take it there."""

from collections.abc import Container, Iterable, Iterator

from game.battle import Battle, Unit
from game.grid.reach import Reach
from game.grid.space import Path, Space, Square, positions_near
from game.model.commands import MOVES, Move
from game.model.errors import Illegal
from game.model.powers import MELEE, Power
from game.model.turns import MoveKind
from game.ui.battle.plans import foes_of, worth

_MOST_TRIED = 16
"""Of the squares that an attack could be made from, nearest first."""


def covered(positions: Iterable[Square], size: int) -> frozenset[Square]:
    """The squares that a creature would fill, over all those positions."""
    return frozenset(square for position in positions for square in Space(*position, size).squares())


def occupied(battle: Battle) -> frozenset[Square]:
    return frozenset(square for unit in battle.units.values() if unit.present for square in unit.space.squares())


def position_for(square: Square, size: int, open_ones: Container[Square]) -> Square | None:
    """The open position that best centers a creature on a square."""
    x, y = square
    around = positions_near(Space(x, y), 0, size)
    off = (size - 1) / 2
    ranked = sorted(around, key=lambda at: abs(at[0] + off - x) + abs(at[1] + off - y))
    return next((position for position in ranked if position in open_ones), None)


class Ranging:
    """With `via`, the steps that the player has fixed, every move starts with those."""

    def __init__(self, battle: Battle, unit: Unit, move_kinds: Iterable[MoveKind], via: Path = ()) -> None:
        self._battle, self._unit, self._via = battle, unit, via
        self.reaches: dict[MoveKind, Reach] = {}
        self.why_not = ""
        self._approaches: dict[tuple[Space, int], list[tuple[int, int, Square]]] = {}
        for move_kind in move_kinds:
            try:
                self.reaches[move_kind] = battle.reach(move_kind, via)
            except Illegal as illegal:
                self.why_not = self.why_not or str(illegal)
        self.ends = {move_kind: frozenset([*reach.squares, *via[-1:]]) for move_kind, reach in self.reaches.items()}

    def move_to(self, square: Square) -> Move | None:
        """A shift where that is safer or no dearer than a walk, and a run only where a walk falls short."""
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
        """The positions that no move gets to without provoking or meeting a hazard."""
        reaches = self.reaches.values()
        safe = {square for reach in reaches for square in reach.window.squares_of(reach.safe_ends)}
        return frozenset().union(*self.ends.values()) - safe - set(self._via[-1:])

    def flanking(self) -> frozenset[Square]:
        unit, found = self._unit, set()
        melee = unit.power(MELEE)
        for foe in foes_of(self._battle, unit):
            near = {at for reach in self.reaches.values() for at in _within(reach, foe.space, 1)}
            found |= {at for at in near if self._battle.odds(unit.at(at), melee, foe).flanker is not None}
        return frozenset(found)

    def approach(self, power: Power, target: Unit) -> Move | None:
        """The safest walk or shift to where a power can be used on a target; among those, the best for the attack."""
        battle, unit, options = self._battle, self._unit, []
        if (goal := (target.space, power.farthest)) not in self._approaches:
            self._approaches[goal] = sorted(self._places(*goal))
        for risk, cost, position in self._approaches[goal]:
            there = unit.at(position)
            odds = battle.odds(there, power, target)
            if not odds.refusal:
                exposed = len(battle.provoked_by(there)) if power.provokes else 0
                options.append(((-risk - exposed, worth(odds), -cost), position))
            if len(options) == _MOST_TRIED:
                break
        return self._best_move(max(options, key=lambda option: option[0])[1]) if options else None

    def _places(self, goal: Space, within: int) -> Iterator[tuple[int, int, Square]]:
        for move_kind in ("walk", "shift"):
            if reach := self.reaches.get(move_kind):
                for at in _within(reach, goal, within):
                    yield len(reach.provoked(at)) + reach.crosses_hazard(at), reach.cost(at), at


def _within(reach: Reach, goal: Space, squares: int) -> list[Square]:
    return reach.window.squares_of(reach.ends & reach.within(goal, squares))
