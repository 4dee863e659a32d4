"""The attack that a click on a creature picks, with the move that it needs."""

from collections.abc import Callable, Iterator
from contextlib import nullcontext, suppress
from functools import partial
from itertools import islice
from math import inf
from typing import NamedTuple

from game.battle import Battle, Unit
from game.model.commands import Move, Use, Walk
from game.model.errors import Illegal
from game.model.forecasts import Preview
from game.model.powers import Power
from game.ui.battle.move_options import MoveOptions
from game.ui.battle.plans import (
    Plan,
    attacks_left,
    default_attacks,
    is_free_area,
    net_damage,
    plan_charge,
    plan_use,
    refused,
)
from game.ui.battle.stage_plans import plan_stages_on

_MOST_CHARGE_STARTS = 4
_STAY_BONUS = 1.3
"""How much better an attack must be to be worth moving for."""


class _Option(NamedTuple):
    net_damage: float
    is_power: bool
    """Between equals, a power comes before a basic attack, since it may do more than damage."""
    plan: Callable[[], Plan]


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
    powers = default_attacks(unit, attacks_left(battle, unit))
    options = [option for power in powers for option in _options(battle, unit, moves, power, target, via)]
    options += _area_options(battle, unit, moves, target, via)
    best = max(options, key=lambda option: (option.net_damage, option.is_power), default=None)
    with suppress(Illegal):
        for charge in () if via else battle.charges(target)[:1]:
            preview = battle.preview(charge)
            to_beat = best.net_damage * _STAY_BONUS if best else -inf
            if not preview.refusal and net_damage(Preview(), preview) > to_beat:
                return plan_charge(battle, unit, charge)
    if best:
        return best.plan()
    if not via and (plan := _plan_walk_and_charge(battle, unit, target)):
        return plan
    aimed = [power for power in powers if power.shape != "personal"]
    longest = max(aimed, key=lambda power: power.farthest, default=unit.melee)
    return refused(unit, battle.refusal(Use(longest.key, (target.id,))) or "Choose a power to attack with")


def _area_options(battle: Battle, unit: Unit, moves: MoveOptions, target: Unit, via: bool) -> Iterator[_Option]:
    """Yields the areas that use up nothing, leave nothing behind, and can catch a target with only other enemies."""
    for power in filter(is_free_area, attacks_left(battle, unit)):
        here = None if via else _area_option(battle, unit, power, target, None)
        if here:
            yield here
        elif power.shape == "area" and (move := moves.approach(power, target)):
            yield from filter(None, [_area_option(battle, unit, power, target, move)])


def _area_option(battle: Battle, unit: Unit, power: Power, target: Unit, move: Move | None) -> _Option | None:
    movement = battle.preview(move) if move else Preview()
    with battle.supposing(move) if move else nullcontext():
        use = battle.use_on(battle.units[unit.id], power, target)
        action = battle.preview(use) if use else None
    if not (use and action) or action.refusal or action.set_off:
        return None
    if any(odds.target in battle.props or battle.units[odds.target].side == unit.side for odds in action.odds):
        return None
    worth = net_damage(movement, action) * (1 if move else _STAY_BONUS)
    return _Option(worth, True, partial(plan_use, battle, unit, use, move))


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
                    options.append((net_damage(movement, action), -len(walk.path), charge, walk))
    return plan_charge(battle, unit, *max(options, key=lambda option: option[:2])[2:]) if options else None


def _options(
    battle: Battle, unit: Unit, moves: MoveOptions, power: Power, target: Unit, via: bool
) -> Iterator[_Option]:
    use, is_power = Use(power.key, (target.id,)), power.group != "basic"
    if power.shape == "personal":
        if plan := plan_stages_on(battle, unit, moves, power, target, via):
            yield _Option(
                net_damage(plan.movement, plan.action) * (1 if plan.route else _STAY_BONUS), True, lambda: plan
            )
        return
    here = battle.preview(use)
    if not here.refusal and not via:
        yield _Option(net_damage(Preview(), here) * _STAY_BONUS, is_power, partial(plan_use, battle, unit, use))
    if (here.refusal or here.provocations or via) and (move := moves.approach(power, target)):
        movement = battle.preview(move)
        with battle.supposing(move):
            there = battle.preview(use)
        if not there.refusal:
            yield _Option(net_damage(movement, there), is_power, partial(plan_use, battle, unit, use, move))
