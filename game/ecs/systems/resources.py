"""Uses, mana and recharging."""

from msgspec.structs import replace

from game.ecs.units import Unit
from game.ecs.world import World
from game.model.events import Rolled
from game.model.powers import Power
from game.model.rolls import Check

RECHARGE_DIE = 6


def resource_refusal(unit: Unit, power: Power) -> str | None:
    """Why a creature cannot use a power just now, whatever the target and whatever is left of its turn."""
    resources = unit.state.resources
    if resources.used_up(power):
        return "Not recharged yet" if power.usage == "recharge" else "Already used"
    if power.mana > resources.mana:
        return "Not enough mana"
    needs = power.needs
    if not needs:
        return None
    if "prone" in needs and "prone" not in unit.capabilities.conditions:
        return "Not prone"
    if "bloodied" in needs and not unit.capabilities.health_state.bloodied:
        return "Only while bloodied"
    if "surge" in needs and not unit.state.health.surges:
        return "No surges left"
    if "holder" in needs and not any(status.status_effect.until == "held" for status in unit.statuses):
        return "Not held"
    return None


def spend(world: World, unit: Unit, power: Power) -> None:
    if power.usage != "at_will" or power.mana:
        resources = unit.state.resources
        spent = resources.spent if power.usage == "at_will" else tuple(sorted((*resources.spent, power.key)))
        world.put(unit.id, replace(resources, spent=spent, mana=resources.mana - power.mana))


def spend_immediate_action(world: World, unit: Unit) -> Unit:
    return world.put(unit.id, replace(unit.state.resources, reacted=True))


def renew(world: World, unit: Unit) -> None:
    """As a creature's turn starts, it has its immediate action back and rolls to recharge."""
    resources = unit.state.resources
    spent = resources.spent
    for key in dict.fromkeys(resources.spent):
        power = unit.power(key)
        if power.usage == "recharge":
            face = world.dice.die(RECHARGE_DIE)
            check = Check("recharge", RECHARGE_DIE, (face,), needs=(power.recharge,), passed=face >= power.recharge)
            world.events.append(Rolled(unit.id, check, power.name))
            if check.passed:
                spent = tuple([other for other in spent if other != key])
    if resources.reacted or resources.readied or spent is not resources.spent:
        world.put(unit.id, replace(resources, spent=spent, reacted=False, readied=""))
