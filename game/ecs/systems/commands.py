"""Carries out the first part of a command, and pushes the steps that do the rest."""

from msgspec.structs import replace

from game.ecs.entities import Unit
from game.ecs.queries.legality import check, redeployment
from game.ecs.steps import ChooseSquare, CloseTurn, ContinueMove, OfferReaction, OfferStage, UsePower
from game.ecs.systems.movement import move
from game.ecs.systems.placing import place
from game.ecs.systems.props import interact
from game.ecs.systems.reactions import react
from game.ecs.systems.resources import count_trigger, spend
from game.ecs.systems.stages import use_stage
from game.ecs.systems.statuses import apply_status
from game.ecs.systems.turns import delay
from game.ecs.systems.victory import defeat, escape
from game.ecs.world import World
from game.model.commands import (
    MOVE_KINDS,
    Charge,
    Command,
    Delay,
    Deploy,
    EndTurn,
    Interact,
    Leave,
    Place,
    React,
    Ready,
    Resign,
    Run,
    Shift,
    Use,
    Walk,
)
from game.model.events import Readied
from game.model.prompts import Acting, Deploying, Placing, Prompt, Reacting
from game.model.turns import Budget, MoveAllowance, MoveKind


def execute(world: World, prompt: Prompt | None, command: Command) -> None:
    """Raises `Illegal`, changing nothing, if the command is not legal."""
    budget = check(world, prompt, command)
    if type(command) is Resign:
        defeat(world, {command.side: "resigned"})
    elif isinstance(prompt, Acting):
        _act(world, world.units[prompt.unit], command, budget)
    elif isinstance(prompt, Deploying) and isinstance(command, Deploy):
        for unit, space in redeployment(world, prompt, command):
            move(world, unit, (space.square,), "deploy")
    else:
        step = world.pending.pop()
        if isinstance(prompt, Reacting) and isinstance(step, OfferReaction) and isinstance(command, React):
            react(world, prompt, step.target)
        elif isinstance(prompt, Placing) and isinstance(step, ChooseSquare) and isinstance(command, Place):
            place(world, prompt, step.effect, command.square)
        elif isinstance(step, OfferStage) and isinstance(command, Use):
            use_stage(world, step, command)


def _act(world: World, unit: Unit, command: Command, budget: Budget) -> None:
    match command:
        case EndTurn():
            world.pending[-1] = CloseTurn()
        case Use():
            world.turn = replace(world.turn, budget=budget)
            spend(world, unit, power := unit.power(command.power))
            if power.action == "free" and power.group != "action":
                count_trigger(world)
            world.then(UsePower(unit.id, command, "action"))
        case Walk() | Shift() | Run() | Charge():
            move_kind, start = MOVE_KINDS[type(command)], unit.space.square
            pay_for_move(world, unit, move_kind, budget)
            charged = command.target if isinstance(command, Charge) else None
            world.then(ContinueMove(unit.id, move_kind, tuple(command.path), start, start, charged=charged))
        case Interact():
            world.turn = replace(world.turn, budget=budget)
            interact(world, unit, world.units[command.thing])
        case Leave():
            world.turn = replace(world.turn, budget=budget)
            escape(world, unit)
        case Ready():
            world.turn = replace(world.turn, budget=budget)
            world.put(unit.id, replace(unit.resources, readied=command.power))
            world.events.append(Readied(unit.id, command.power))
        case Delay():
            world.pending.pop()
            delay(world, command.after)


def pay_for_move(world: World, unit: Unit, move_kind: MoveKind, budget: Budget) -> None:
    """Leaves the turn with that budget, and applies the status that the kind of move brings."""
    world.turn = replace(world.turn, budget=budget)
    allowance = world.cached_rules.allowance(unit.capabilities, move_kind)
    if isinstance(allowance, MoveAllowance) and allowance.brings:
        apply_status(world, unit.id, allowance.brings, unit.id)
