"""Commands: whether each is legal, and how it sets the steps going."""

from msgspec.structs import replace

from game.ecs.steps import CloseTurn, ContinueMove, UsePower
from game.ecs.systems import opening, placing, reactions, turns, victory
from game.ecs.systems.aiming import aim, unit_by_id
from game.ecs.systems.charging import check_charge
from game.ecs.systems.movement import path_cost
from game.ecs.systems.resources import resource_refusal, spend
from game.ecs.systems.statuses import impose
from game.ecs.units import Unit
from game.ecs.world import World
from game.model.commands import (
    MOVE_KINDS,
    Begin,
    Charge,
    Command,
    Decline,
    Delay,
    Deploy,
    EndTurn,
    Place,
    React,
    Ready,
    Resign,
    Run,
    Shift,
    Use,
    Walk,
)
from game.model.errors import Illegal
from game.model.events import Readied
from game.model.powers import MELEE, Power
from game.model.prompts import Acting, Deploying, Placing, Prompt, Reacting
from game.model.turns import ActionCost, Budget, MoveAllowance, MoveKind, first_step

_ANSWERS: dict[type[Prompt], tuple[tuple[type[Command], ...], str]] = {
    Deploying: ((Deploy, Begin), "The battle has not begun"),
    Acting: ((Walk, Shift, Run, Charge, Use, Ready, Delay, EndTurn), "There is no such choice to make"),
    Reacting: ((React, Decline), "A reaction must be answered first"),
    Placing: ((Place, Decline), "A square must be picked first"),
}


def check(world: World, prompt: Prompt | None, command: Command) -> Budget:
    """Raises `Illegal`, or returns what would be left of the turn. It changes nothing."""
    if prompt is None:
        raise Illegal("The battle is over")
    if isinstance(command, Resign):
        if command.side not in world.scenario.sides or command.side in world.score.beaten:
            raise Illegal("That side is not fighting")
        return world.turn.budget
    answers, otherwise = _ANSWERS[type(prompt)]
    if type(command) not in answers:
        raise Illegal(otherwise)
    if isinstance(prompt, Acting):
        return _check_action(world, world.units[prompt.unit], command)
    if isinstance(prompt, Deploying) and isinstance(command, Deploy):
        opening.redeployment(world, prompt, command)
    if isinstance(prompt, Placing) and isinstance(command, Place) and command.square not in prompt.paths:
        raise Illegal("It cannot be moved there")
    return world.turn.budget


def _check_action(world: World, unit: Unit, command: Command) -> Budget:
    match command:
        case Use():
            power = power_of(unit, command.power)
            budget = afford_power(world, unit, power, world.turn.budget)
            aim(world, unit, power, command, "action")
            return budget
        case Walk() | Shift() | Run():
            move_kind = MOVE_KINDS[type(command)]
            points = path_cost(world, unit, command.path, allowance_of(world, unit, move_kind, world.turn.budget))
            return afford(world, unit, ActionCost(move_kind, None, points), world.turn.budget)
        case Charge():
            points = path_cost(world, unit, command.path, allowance_of(world, unit, "charge", world.turn.budget))
            check_charge(world, unit, unit_by_id(world, command.target), command.path[-1])
            return afford(world, unit, ActionCost("charge", unit.power(MELEE), points), world.turn.budget)
        case Ready():
            power = power_of(unit, command.power)
            afford_power(world, unit, power, world.turn.budget)
            if not power.hostile or power.action != "standard" or power.needs:
                raise Illegal("Only an attack can be readied")
            if unit.state.resources.readied or unit.state.resources.reacted:
                raise Illegal("Its immediate action is spoken for")
            return afford(world, unit, ActionCost("ready", power), world.turn.budget)
        case Delay():
            budget = afford(world, unit, ActionCost("delay"), world.turn.budget)
            turns.delayed_slot(world, command.after)
            return budget
    return world.turn.budget


def power_of(unit: Unit, key: str) -> Power:
    power = unit.creature.power(key)
    if power is None:
        raise Illegal(f"{unit.name} has no such power")
    return power


def afford(world: World, unit: Unit, cost: ActionCost, budget: Budget) -> Budget:
    if cost.verb != "use" and cost.verb not in world.rules.verbs:
        raise Illegal("Not in these rules")
    left = world.cached_rules.pay(unit.capabilities, budget, cost)
    if isinstance(left, str):
        raise Illegal(left)
    return left


def afford_power(world: World, unit: Unit, power: Power, budget: Budget) -> Budget:
    """Whatever its target."""
    if power.triggers:
        raise Illegal("Only when something triggers it")
    if refusal := resource_refusal(unit, power):
        raise Illegal(refusal)
    return afford(world, unit, ActionCost("use", power), budget)


def allowance_of(world: World, unit: Unit, move_kind: MoveKind, budget: Budget) -> MoveAllowance:
    """Raises `Illegal` if the creature cannot take even one step that way."""
    afford(world, unit, first_step(unit.creature, move_kind), budget)
    allowance = world.cached_rules.allowance(unit.capabilities, move_kind)
    if isinstance(allowance, str):
        raise Illegal(allowance)
    return allowance


def obey(world: World, prompt: Prompt | None, command: Command) -> None:
    """Checks a command, and then carries out its first part."""
    budget = check(world, prompt, command)
    if isinstance(command, Resign):
        victory.defeat(world, {command.side: "resigned"})
    elif isinstance(prompt, Acting):
        _act(world, world.units[prompt.unit], command, budget)
    elif isinstance(prompt, Deploying) and isinstance(command, Deploy):
        opening.deploy(world, prompt, command)
    else:
        world.pending.pop()
        if isinstance(prompt, Reacting) and isinstance(command, React):
            reactions.react(world, prompt)
        elif isinstance(prompt, Placing) and isinstance(command, Place):
            placing.place(world, prompt, command.square)


def _act(world: World, unit: Unit, command: Command, budget: Budget) -> None:
    match command:
        case EndTurn():
            world.pending[-1] = CloseTurn()
        case Use():
            world.set(replace(world.turn, budget=budget))
            spend(world, unit, unit.power(command.power))
            world.then(UsePower(unit.id, command, "action"))
        case Walk() | Shift() | Run() | Charge():
            set_off(world, unit, MOVE_KINDS[type(command)], budget)
            start, charged = unit.space[:2], command.target if isinstance(command, Charge) else None
            world.then(
                ContinueMove(unit.id, MOVE_KINDS[type(command)], tuple(command.path), start, start, charged=charged)
            )
        case Ready():
            world.set(replace(world.turn, budget=budget))
            world.put(unit.id, replace(unit.state.resources, readied=command.power))
            world.events.append(Readied(unit.id, command.power))
        case Delay():
            world.pending.pop()
            turns.delay(world, command.after)


def set_off(world: World, unit: Unit, move_kind: MoveKind, budget: Budget) -> None:
    """Pays for a move, and takes on what the gait brings."""
    world.set(replace(world.turn, budget=budget))
    allowance = world.cached_rules.allowance(unit.capabilities, move_kind)
    if isinstance(allowance, MoveAllowance) and allowance.brings:
        impose(world, unit.id, allowance.brings, unit.id)
