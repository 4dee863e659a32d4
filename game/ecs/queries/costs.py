"""What a creature can pay for, out of its resources and out of what is left of its turn."""

from game.ecs.components import MOST_TRIGGERS
from game.ecs.entities import Unit
from game.ecs.queries.resources import resource_refusal
from game.ecs.queries.when_tests import holds
from game.ecs.view import WorldView
from game.model.errors import Illegal
from game.model.powers import Power
from game.model.turns import ActionCost, Budget, MoveAllowance, MoveKind, Slot, first_step
from game.rules.describe.when import describe_when


def requirement_refusal(world: WorldView, unit: Unit, power: Power) -> str | None:
    """Returns why the state of the battle keeps a creature from using a power, whatever the target."""
    for test in power.requires:
        if test.about_user and not holds(world, (test,), unit, unit):
            return f"Only if {describe_when((test,), 'it')}"
    if "expiring" in power.needs:
        granting = [status for status in unit.statuses if power.key in status.status_effect.powers]
        return None if any(status.turn < world.turn.number for status in granting) else "It lasts through the next turn"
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
    if power.action == "free" and power.group != "action" and world.turn.triggers_fired >= MOST_TRIGGERS:
        raise Illegal("No more free powers in this turn")
    if refusal := resource_refusal(unit, power) or requirement_refusal(world, unit, power):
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
