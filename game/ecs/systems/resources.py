"""Spends and renews uses, mana and the immediate action."""

from functools import partial

from msgspec.structs import replace

from game.ecs.entities import Unit
from game.ecs.world import World
from game.model.dice import Dice
from game.model.events import ChangedUses, Rolled
from game.model.powers import Power
from game.model.rolls import Check

RECHARGE_DIE = 6


def spend(world: World, unit: Unit, power: Power) -> None:
    if power.usage != "at_will" or power.mana:
        resources = unit.resources
        spent = (
            resources.spent if power.usage == "at_will" else tuple(sorted((*resources.spent, power.pool or power.key)))
        )
        world.put(unit.id, replace(resources, spent=spent, mana=resources.mana - power.mana))


def change_uses(world: World, unit: Unit, pool: str, by: int) -> None:
    """Gives a creature back one use of a limited power, or takes one, if it has that power."""
    power, spent = _power_of_pool(unit, pool), list(unit.resources.spent)
    if not power or power.usage == "at_will" or (pool not in spent if by > 0 else unit.resources.used_up(power)):
        return
    if by > 0:
        spent.remove(pool)
    world.put(unit.id, replace(unit.resources, spent=tuple(spent if by > 0 else sorted((*spent, pool)))))
    world.events.append(ChangedUses(unit.id, power.key, by))


def count_trigger(world: World) -> None:
    """Uses up one of the turn's `MOST_TRIGGERS`."""
    world.turn = replace(world.turn, triggers_fired=world.turn.triggers_fired + 1)


def _power_of_pool(unit: Unit, pool: str) -> Power | None:
    known = (*unit.powers, *unit.creature.powers, *unit.creature.shared_powers)
    return next((power for power in known if pool == (power.pool or power.key)), None)


def renew(world: World, unit: Unit) -> None:
    """Gives a creature its immediate action back, and rolls to recharge its powers."""
    resources = unit.resources
    spent = resources.spent
    for key in dict.fromkeys(resources.spent):
        power = unit.find_power(key) or _power_of_pool(unit, key)
        renewed = power is not None and power.usage == "once_a_round"
        if power and power.usage == "recharge":
            check = world.roller.check(partial(_roll_recharge, power), lambda check: check.passed)
            world.events.append(Rolled(unit.id, check, power.name))
            renewed = bool(check.passed)
        if renewed:
            spent = tuple([other for other in spent if other != key])
    if resources.reacted or resources.readied or spent is not resources.spent:
        world.put(unit.id, replace(resources, spent=spent, reacted=False, readied=""))


def _roll_recharge(power: Power, dice: Dice) -> Check:
    face = dice.check(RECHARGE_DIE, (power.recharge,))
    return Check("recharge", RECHARGE_DIE, (face,), needs=(power.recharge,), passed=face >= power.recharge)
