"""What one click on a creature does: use a power from here, move first, or charge."""

from collections.abc import Iterator
from contextlib import suppress
from math import inf
from typing import NamedTuple

from game.battle import Battle, Unit
from game.model.commands import Move, Use
from game.model.errors import Illegal
from game.model.forecasts import Preview
from game.model.powers import MELEE, Power
from game.ui.battle.plans import Plan, attacks_left, plan_charge, plan_use, refused, staples, worth
from game.ui.battle.ranging import Ranging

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
        return refused(unit, str(illegal))


def plan_attack(battle: Battle, unit: Unit, ranging: Ranging, target: Unit, via: bool) -> Plan:
    """With no power chosen: the staple that promises most, less what it provokes. With `via`, it must move first."""
    powers = staples(attacks_left(battle, unit))
    options = [option for power in powers for option in _options(battle, ranging, power, target, via)]
    best = max(options, key=lambda option: (option.promise, option.is_power), default=None)
    with suppress(Illegal):
        for charge in () if via else battle.charges(target)[:1]:
            rush = battle.preview(charge)
            to_beat = best.promise * _KEEN_TO_STAY if best else -inf
            if not rush.refusal and _promise(rush, Preview(odds=rush.odds)) > to_beat:
                return plan_charge(battle, unit, charge)
    if best:
        return plan_use(battle, unit, best.use, best.move)
    longest = max(powers, key=lambda power: power.farthest, default=unit.power(MELEE))
    return refused(unit, battle.refusal(Use(longest.key, (target.id,))) or "Choose a power to attack with")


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
    provoked = sum(worth(each.odds)[0] for each in journey.provocations + deed.provocations)
    burned = sum(peril.damage or 0 for peril in journey.perils)
    return worth(deed.odds[0])[0] - provoked - burned
