"""What one click on a creature does: use a power from here, move first, or charge."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from math import inf
from typing import NamedTuple

from game.battle import Battle, Unit
from game.model.commands import Move, Use, Walk
from game.model.errors import Illegal
from game.model.forecasts import Preview, Provocation
from game.model.powers import MELEE, Power
from game.model.triggers import Trigger
from game.ui.battle.move_options import Ranging
from game.ui.battle.plans import Plan, attacks_left, plan_charge, plan_use, refused, staples

_MOST_CHARGE_STARTS = 4
_KEEN_TO_STAY = 1.3
"""How much better an attack must be to be worth moving for."""


class _Option(NamedTuple):
    promise: float
    is_power: bool
    """Between equals, a power comes before a basic attack, since it may do more than damage."""
    use: Use
    move: Move | None = None


def plan_reaching(battle: Battle, unit: Unit, ranging: Ranging, power: Power, target: Unit) -> Plan:
    """With a power that the player has chosen."""
    use = Use(power.key, (target.id,))
    plan = plan_use(battle, unit, use)
    if plan.refusal and (move := ranging.approach(power, target)):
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


def plan_attack(battle: Battle, unit: Unit, ranging: Ranging, target: Unit, via: bool) -> Plan:
    """With no power chosen: the staple that promises most, less what it provokes. With `via`, it must move first."""
    powers = staples(attacks_left(battle, unit))
    options = [option for power in powers for option in _options(battle, ranging, power, target, via)]
    best = max(options, key=lambda option: (option.promise, option.is_power), default=None)
    with suppress(Illegal):
        for charge in () if via else battle.charges(target)[:1]:
            rush = battle.preview(charge)
            to_beat = best.promise * _KEEN_TO_STAY if best else -inf
            if not rush.refusal and _promise(Preview(), rush) > to_beat:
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
            journey = battle.preview(walk := Walk(reach.path(start)))
            with battle.supposing(walk), suppress(Illegal):
                charge = battle.charges(target)[0]
                if not (deed := battle.preview(charge)).refusal:
                    options.append((_promise(journey, deed), -len(walk.path), charge, walk))
    return plan_charge(battle, unit, *max(options, key=lambda option: option[:2])[2:]) if options else None


def _options(battle: Battle, ranging: Ranging, power: Power, target: Unit, via: bool) -> Iterator[_Option]:
    use, is_power = Use(power.key, (target.id,)), power.group != "basic"
    here = battle.preview(use)
    if not here.refusal and not via:
        yield _Option(_promise(Preview(), here) * _KEEN_TO_STAY, is_power, use)
    if (here.refusal or here.provocations or via) and (move := ranging.approach(power, target)):
        journey = battle.preview(move)
        with battle.supposing(move):
            there = battle.preview(use)
        if not there.refusal:
            yield _Option(_promise(journey, there), is_power, use, move)


def _promise(journey: Preview, deed: Preview) -> float:
    """Returns the mean damage of an attack, less that of all that it and the move before it bring on the attacker."""
    provoked = sum(
        each.odds.mean_damage for each in journey.provocations + deed.provocations if each.odds and _is_certain(each)
    )
    attacker = deed.odds[0].attacker if deed.odds else None
    risked = sum(risk.mean for risk in journey.risks + deed.risks if risk.unit == attacker)
    return sum(odds.mean_damage for odds in deed.odds) - provoked - risked


def _is_certain(provocation: Provocation) -> bool:
    return not isinstance(provocation.cause, Trigger) or provocation.cause.event not in ("hit", "miss", "bloodied")
