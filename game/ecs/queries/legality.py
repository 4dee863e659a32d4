"""Whether a command is legal, and what it would leave of the turn."""

from msgspec.structs import replace

from game.ecs.entities import Unit
from game.ecs.queries.aiming import aim, unit_by_id
from game.ecs.queries.charging import check_charge
from game.ecs.queries.costs import afford, afford_power, allowance_of
from game.ecs.queries.interactions import check_leaving, interaction
from game.ecs.queries.movement import path_cost
from game.ecs.queries.turn_order import delayed_slot
from game.ecs.view import WorldView
from game.grid.space import Space, distance
from game.grid.terrain import can_stand
from game.model.commands import (
    MOVE_KINDS,
    Begin,
    Charge,
    Command,
    Decline,
    Delay,
    Deploy,
    EndTurn,
    Interact,
    Leave,
    Move,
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
from game.model.powers import Power
from game.model.prompts import Acting, Choosing, Deploying, Placing, Prompt, Reacting
from game.model.turns import ActionCost, Budget

_ANSWERS: dict[type[Prompt], tuple[tuple[type[Command], ...], str]] = {
    Deploying: ((Deploy, Begin), "The battle has not begun"),
    Acting: (
        (Walk, Shift, Run, Charge, Use, Interact, Leave, Ready, Delay, EndTurn),
        "There is no such choice to make",
    ),
    Reacting: ((React, Decline), "A reaction must be answered first"),
    Placing: ((Place, Decline), "A square must be picked first"),
    Choosing: ((Use, Decline), "The power must be finished first"),
}


def refusal(world: WorldView, prompt: Prompt | None, command: Command) -> str | None:
    try:
        check(world, prompt, command)
    except Illegal as illegal:
        return str(illegal)
    return None


def check(world: WorldView, prompt: Prompt | None, command: Command) -> Budget:
    """Raises `Illegal`, or returns what would be left of the turn."""
    if prompt is None:
        raise Illegal("The battle is over")
    if type(command) is Resign:
        if command.side not in world.scenario.sides or command.side in world.score.beaten:
            raise Illegal("That side is not fighting")
        return world.turn.budget
    answers, otherwise = _ANSWERS[type(prompt)]
    if type(command) not in answers:
        raise Illegal(otherwise)
    if isinstance(prompt, Acting):
        return _check_action(world, world.units[prompt.unit], command)
    if isinstance(prompt, Deploying) and isinstance(command, Deploy):
        redeployment(world, prompt, command)
    if isinstance(prompt, Placing) and isinstance(command, Place) and command.square not in prompt.paths:
        raise Illegal("It cannot be moved there")
    if isinstance(prompt, Choosing) and isinstance(command, Use) and command not in prompt.uses:
        _check_stage(world, prompt, command)
    return world.turn.budget


def _check_stage(world: WorldView, prompt: Choosing, use: Use) -> None:
    """Allows the same targets in another order, and any wall where there is a choice of walls."""
    unit, listed = world.units[prompt.unit], [each for each in prompt.uses if each.power == use.power]
    if listed:
        aim(world, unit, unit.power(use.power), use, "stage")
    any_wall = use.wall and len(listed) > 1 and unit.power(use.power).shape == "wall"
    if not (any_wall or replace(use, targets=tuple(sorted(use.targets))) in listed):
        raise Illegal("Not one of the choices")


def _check_action(world: WorldView, unit: Unit, command: Command) -> Budget:
    budget = world.turn.budget
    match command:
        case EndTurn():
            pass
        case Use():
            power = _power_of(unit, command.power)
            budget = afford_power(world, unit, power, budget)
            aim(world, unit, power, command, "action")
        case Walk() | Shift() | Run():
            budget = afford(world, unit, ActionCost(MOVE_KINDS[type(command)], None, move_cost(world, command)), budget)
        case Charge():
            points = move_cost(world, command)
            check_charge(world, unit, unit_by_id(world, command.target), command.path[-1])
            budget = afford(world, unit, ActionCost("charge", unit.melee, points), budget)
        case Interact():
            interaction(world, unit, unit_by_id(world, command.thing))
            budget = afford(world, unit, ActionCost("interact"), budget)
        case Leave():
            check_leaving(world, unit)
            budget = afford(world, unit, ActionCost("interact"), budget)
        case Ready():
            power = _power_of(unit, command.power)
            afford_power(world, unit, power, budget)
            if not power.hostile or power.action != "standard" or power.needs:
                raise Illegal("Only an attack can be readied")
            if unit.resources.readied or unit.resources.reacted:
                raise Illegal("Its immediate action is spoken for")
            budget = afford(world, unit, ActionCost("ready", power), budget)
        case Delay():
            budget = afford(world, unit, ActionCost("delay"), budget)
            delayed_slot(world, command.after)
    return budget


def move_cost(world: WorldView, move: Move | Charge) -> int:
    """Returns the points that a move of the active creature takes. Raises `Illegal`."""
    unit = world.active
    return path_cost(world, unit, move.path, allowance_of(world, unit, MOVE_KINDS[type(move)], world.turn.budget))


def _power_of(unit: Unit, key: str) -> Power:
    power = unit.find_power(key)
    if power is None:
        raise Illegal(f"{unit.name} has no such power")
    return power


def redeployment(world: WorldView, prompt: Deploying, command: Deploy) -> list[tuple[Unit, Space]]:
    """Returns who would stand where after a `Deploy`. Raises `Illegal` if they cannot."""
    unit = unit_by_id(world, command.unit)
    if unit.side != prompt.side or not unit.present:
        raise Illegal("Not one of yours")
    goal = unit.space.at(command.square)
    if not set(prompt.zone).issuperset(goal.squares()):
        raise Illegal("Outside the deployment zone")
    if not can_stand(world.board, goal):
        raise Illegal("It cannot stand there")
    in_the_way = [
        other for other in world.creatures.values() if other.id != unit.id and not distance(other.space, goal)
    ]
    if not in_the_way:
        return [(unit, goal)]
    if in_the_way[0].space != goal or in_the_way[0].side != unit.side:
        raise Illegal("That square is taken")
    return [(unit, goal), (in_the_way[0], unit.space)]
