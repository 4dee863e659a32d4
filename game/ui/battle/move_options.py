"""Where the active unit can go, and the move or attack that a click picks."""

from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from math import inf
from typing import NamedTuple

from game.battle import Battle, Unit
from game.grid.reach import Reach
from game.grid.space import Path, Space, Square, positions_near
from game.model.commands import MOVES, Move, Use, Walk
from game.model.errors import Illegal
from game.model.forecasts import Preview, Provocation
from game.model.powers import MELEE, Power
from game.model.triggers import Trigger
from game.model.turns import MoveKind
from game.ui.battle.plans import (
    Plan,
    attack_rank,
    attacks_left,
    default_attacks,
    enemies_of,
    plan_charge,
    plan_use,
    refused,
)

_MOST_TRIED = 16
"""How many of the squares that an attack could be made from are tried, nearest first."""
_MOST_CHARGE_STARTS = 4
_STAY_BONUS = 1.3
"""How much better an attack must be to be worth moving for."""


def covered(positions: Iterable[Square], size: int) -> frozenset[Square]:
    """Returns the squares that a unit would fill, over all those positions."""
    return frozenset(square for position in positions for square in Space(*position, size).squares())


def occupied(battle: Battle) -> frozenset[Square]:
    return frozenset(square for unit in battle.units.values() if unit.present for square in unit.space.squares())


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
        self._approaches: dict[tuple[Space, int], list[tuple[int, int, Square]]] = {}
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
        melee = unit.power(MELEE)
        for enemy in enemies_of(self._battle, unit):
            near = {at for reach in self.reaches.values() for at in _within(reach, enemy.space, 1)}
            found |= {at for at in near if self._battle.odds(unit.at(at), melee, enemy).flanker is not None}
        return frozenset(found)

    def approach(self, power: Power, target: Unit) -> Move | None:
        """Returns the safest walk or shift to where a power reaches a target; among equals, the best for the attack."""
        battle, unit, options = self._battle, self._unit, []
        if (goal := (target.space, power.farthest)) not in self._approaches:
            self._approaches[goal] = sorted(self._places(*goal))
        for risk, cost, position in self._approaches[goal]:
            there = unit.at(position)
            odds = battle.odds(there, power, target)
            if not odds.refusal:
                exposed = len(battle.provoked_by(there)) if power.provokes else 0
                options.append(((-risk - exposed, attack_rank(odds), -cost), position))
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


class _Option(NamedTuple):
    net_damage: float
    is_power: bool
    """Between equals, a power comes before a basic attack, since it may do more than damage."""
    use: Use
    move: Move | None = None


def plan_reaching(battle: Battle, unit: Unit, moves: MoveOptions, power: Power, target: Unit) -> Plan:
    """Plans a chosen power on a target, moving first if that is needed."""
    use = Use(power.key, (target.id,))
    plan = plan_use(battle, unit, use)
    if plan.refusal and (move := moves.approach(power, target)):
        moved = plan_use(battle, unit, use, move)
        return plan if moved.refusal else moved
    return plan


def plan_charge_on(battle: Battle, unit: Unit, target: Unit) -> Plan:
    if target.side == unit.side:
        return refused(unit, "Only on an enemy")
    try:
        return plan_charge(battle, unit, battle.charges(target)[0])
    except Illegal as illegal:
        return _plan_walk_and_charge(battle, unit, target) or refused(unit, str(illegal))


def plan_attack(battle: Battle, unit: Unit, moves: MoveOptions, target: Unit, via: bool) -> Plan:
    """Plans the default attack with the best net damage. With `via`, the unit must move first."""
    powers = default_attacks(attacks_left(battle, unit))
    options = [option for power in powers for option in _options(battle, moves, power, target, via)]
    best = max(options, key=lambda option: (option.net_damage, option.is_power), default=None)
    with suppress(Illegal):
        for charge in () if via else battle.charges(target)[:1]:
            preview = battle.preview(charge)
            to_beat = best.net_damage * _STAY_BONUS if best else -inf
            if not preview.refusal and _net_damage(Preview(), preview) > to_beat:
                return plan_charge(battle, unit, charge)
    if best:
        return plan_use(battle, unit, best.use, best.move)
    if not via and (plan := _plan_walk_and_charge(battle, unit, target)):
        return plan
    longest = max(powers, key=lambda power: power.farthest, default=unit.power(MELEE))
    return refused(unit, battle.refusal(Use(longest.key, (target.id,))) or "Choose a power to attack with")


def _plan_walk_and_charge(battle: Battle, unit: Unit, target: Unit) -> Plan | None:
    """Returns the best of the few walks that leave the shortest charge, or None if no walk leaves one."""
    options = []
    with suppress(Illegal):
        reach = battle.reach("walk")
        for start in list(islice(battle.charge_starts(target), _MOST_CHARGE_STARTS)):
            movement = battle.preview(walk := Walk(reach.path(start)))
            with battle.supposing(walk), suppress(Illegal):
                charge = battle.charges(target)[0]
                if not (action := battle.preview(charge)).refusal:
                    options.append((_net_damage(movement, action), -len(walk.path), charge, walk))
    return plan_charge(battle, unit, *max(options, key=lambda option: option[:2])[2:]) if options else None


def _options(battle: Battle, moves: MoveOptions, power: Power, target: Unit, via: bool) -> Iterator[_Option]:
    use, is_power = Use(power.key, (target.id,)), power.group != "basic"
    here = battle.preview(use)
    if not here.refusal and not via:
        yield _Option(_net_damage(Preview(), here) * _STAY_BONUS, is_power, use)
    if (here.refusal or here.provocations or via) and (move := moves.approach(power, target)):
        movement = battle.preview(move)
        with battle.supposing(move):
            there = battle.preview(use)
        if not there.refusal:
            yield _Option(_net_damage(movement, there), is_power, use, move)


def _net_damage(movement: Preview, action: Preview) -> float:
    """Returns the mean damage of an attack, less that of all that it and the move before it bring on the attacker."""
    provoked = sum(
        each.odds.mean_damage for each in movement.provocations + action.provocations if each.odds and _is_certain(each)
    )
    attacker = action.odds[0].attacker if action.odds else None
    risked = sum(risk.mean for risk in movement.risks + action.risks if risk.unit == attacker)
    return sum(odds.mean_damage for odds in action.odds) - provoked - risked


def _is_certain(provocation: Provocation) -> bool:
    return not isinstance(provocation.cause, Trigger) or provocation.cause.event not in ("hit", "miss", "bloodied")
