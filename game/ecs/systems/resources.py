"""Spends and renews uses, mana and the immediate action."""

from functools import partial

from msgspec.structs import replace

from game.ecs.entities import Unit
from game.ecs.world import World
from game.model.dice import Dice
from game.model.events import Rolled
from game.model.powers import Power
from game.model.rolls import Check

RECHARGE_DIE = 6


def spend(world: World, unit: Unit, power: Power) -> None:
    if power.usage != "at_will" or power.mana:
        resources = unit.resources
        spent = resources.spent if power.usage == "at_will" else tuple(sorted((*resources.spent, power.key)))
        world.put(unit.id, replace(resources, spent=spent, mana=resources.mana - power.mana))


def renew(world: World, unit: Unit) -> None:
    """Gives a creature its immediate action back, and rolls to recharge its powers."""
    resources = unit.resources
    spent = resources.spent
    for key in dict.fromkeys(resources.spent):
        power = unit.find_power(key)
        if power and power.usage == "recharge":
            check = world.roller.check(partial(_roll_recharge, power), lambda check: check.passed)
            world.events.append(Rolled(unit.id, check, power.name))
            if check.passed:
                spent = tuple([other for other in spent if other != key])
    if resources.reacted or resources.readied or spent is not resources.spent:
        world.put(unit.id, replace(resources, spent=spent, reacted=False, readied=""))


def _roll_recharge(power: Power, dice: Dice) -> Check:
    face = dice.check(RECHARGE_DIE, (power.recharge,))
    return Check("recharge", RECHARGE_DIE, (face,), needs=(power.recharge,), passed=face >= power.recharge)
