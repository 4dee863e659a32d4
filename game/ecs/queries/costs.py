"""What a creature can pay for, out of its resources and out of what is left of its turn."""

from game.ecs.entities import Unit
from game.ecs.view import WorldView
from game.model.errors import Illegal
from game.model.powers import Power
from game.model.turns import ActionCost, Budget, MoveAllowance, MoveKind, Slot, first_step


def resource_refusal(unit: Unit, power: Power) -> str | None:
    """Returns why a creature cannot use a power just now, whatever the target and whatever is left of its turn."""
    if unit.resources.used_up(power):
        return "Not recharged yet" if power.usage == "recharge" else "Already used"
    if power.mana > unit.resources.mana:
        return "Not enough mana"
    needs = power.needs
    if not needs:
        return None
    if "prone" in needs and "prone" not in unit.capabilities.conditions:
        return "Not prone"
    if "bloodied" in needs and not unit.capabilities.health_state.bloodied:
        return "Only while bloodied"
    if "surge" in needs and not unit.health.surges:
        return "No surges left"
    if "holder" in needs and not any(status.status_effect.until == "held" for status in unit.statuses):
        return "Not held"
    return None


def afford(world: WorldView, unit: Unit, cost: ActionCost, budget: Budget) -> Budget:
    """Returns what is left of a budget after paying. Raises `Illegal` if the creature cannot pay."""
    if cost.verb != "use" and cost.verb not in world.rules.verbs:
        raise Illegal("Not in these rules")
    left = world.cached_rules.pay(unit.capabilities, budget, cost)
    if isinstance(left, str):
        raise Illegal(left)
    return left


def afford_power(world: WorldView, unit: Unit, power: Power, budget: Budget) -> Budget:
    """Does as `afford` for a power, whatever its target."""
    if power.triggers:
        raise Illegal("Only when something triggers it")
    if refusal := resource_refusal(unit, power):
        raise Illegal(refusal)
    return afford(world, unit, ActionCost("use", power), budget)


def allowance_of(world: WorldView, unit: Unit, move_kind: MoveKind, budget: Budget) -> MoveAllowance:
    """Returns how far one move goes. Raises `Illegal` if the creature cannot take even one step that way."""
    afford(world, unit, first_step(unit.creature, move_kind), budget)
    allowance = world.cached_rules.allowance(unit.capabilities, move_kind)
    if isinstance(allowance, str):
        raise Illegal(allowance)
    return allowance


def fresh_budget(world: WorldView, unit: Unit) -> Budget:
    """Returns the budget of an ordinary turn."""
    return world.rules.budget(Slot(1, 0, 0, unit.id))
