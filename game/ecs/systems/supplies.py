"""Uses, mana and recharging."""

from msgspec.structs import replace

from game.ecs.units import Unit
from game.ecs.world import World
from game.model.events import Rolled
from game.model.powers import Power
from game.model.rolls import Check

RECHARGE_DIE = 6


def supply_refusal(unit: Unit, power: Power) -> str | None:
    """Why a creature cannot use a power just now, whatever the target and whatever is left of its turn."""
    supplies = unit.state.supplies
    if supplies.used_up(power):
        return "Not recharged yet" if power.usage == "recharge" else "Already used"
    if power.mana > supplies.mana:
        return "Not enough mana"
    needs = power.needs
    if not needs:
        return None
    if "prone" in needs and "prone" not in unit.stance.conditions:
        return "Not prone"
    if "bloodied" in needs and not unit.stance.vigor.bloodied:
        return "Only while bloodied"
    if "surge" in needs and not unit.state.health.surges:
        return "No surges left"
    if "holder" in needs and not any(status.lasting.until == "held" for status in unit.statuses):
        return "Not held"
    return None


def spend(world: World, unit: Unit, power: Power) -> None:
    if power.usage != "at_will" or power.mana:
        supplies = unit.state.supplies
        spent = supplies.spent if power.usage == "at_will" else tuple(sorted((*supplies.spent, power.key)))
        world.put(unit.id, replace(supplies, spent=spent, mana=supplies.mana - power.mana))


def spend_immediate_action(world: World, unit: Unit) -> Unit:
    return world.put(unit.id, replace(unit.state.supplies, reacted=True))


def renew(world: World, unit: Unit) -> None:
    """As a creature's turn starts, it has its immediate action back and rolls to recharge."""
    supplies = unit.state.supplies
    spent = supplies.spent
    for key in dict.fromkeys(supplies.spent):
        power = unit.power(key)
        if power.usage == "recharge":
            face = world.dice.die(RECHARGE_DIE)
            check = Check("recharge", RECHARGE_DIE, (face,), needs=(power.recharge,), passed=face >= power.recharge)
            world.events.append(Rolled(unit.id, check, power.name))
            if check.passed:
                spent = tuple([other for other in spent if other != key])
    if supplies.reacted or supplies.readied or spent is not supplies.spent:
        world.put(unit.id, replace(supplies, spent=spent, reacted=False, readied=""))
