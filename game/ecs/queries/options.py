"""The commands that are open to whoever must decide."""

from collections.abc import Iterator
from contextlib import suppress

from game.ecs.entities import Unit
from game.ecs.queries.aiming import uses
from game.ecs.queries.charging import charges
from game.ecs.queries.costs import afford_power, fresh_budget, requirement_refusal
from game.ecs.queries.legality import refusal
from game.ecs.queries.movement import active_reach
from game.ecs.queries.resources import resource_refusal
from game.ecs.queries.turn_order import later_slots
from game.ecs.view import WorldView
from game.model.commands import (
    MOVES,
    Begin,
    Command,
    Decline,
    Delay,
    Deploy,
    EndTurn,
    Interact,
    Leave,
    Place,
    React,
    Ready,
)
from game.model.errors import Illegal
from game.model.powers import Power
from game.model.prompts import Acting, Choosing, Deploying, Placing, Prompt, Reacting


def legal_commands(world: WorldView, prompt: Prompt | None) -> Iterator[Command]:
    """Yields each legal command, but each move by its safest path only, and not `Resign`, which is always legal."""
    match prompt:
        case Reacting():
            yield from (React(), Decline())
        case Choosing():
            yield from prompt.uses
            yield Decline()
        case Placing():
            yield from map(Place, prompt.paths)
            yield Decline()
        case Deploying():
            own = [unit.id for unit in world.creatures.values() if unit.side == prompt.side]
            deploys = (Deploy(unit, square) for unit in own for square in prompt.zone)
            yield from (deploy for deploy in deploys if not refusal(world, prompt, deploy))
            yield Begin()
        case Acting():
            yield from _moves(world)
            yield from (command for command in _actions(world) if not refusal(world, prompt, command))


def _moves(world: WorldView) -> Iterator[Command]:
    for move_kind, move in MOVES.items():
        with suppress(Illegal):
            reach = active_reach(world, move_kind)
            yield from (move(reach.path(square)) for square in reach.squares)


def _actions(world: WorldView) -> Iterator[Command]:
    unit = world.active
    for target in world.creatures.values():
        if target.side != unit.side and target.present:
            with suppress(Illegal):
                yield from charges(world, target)
    for power in unit.powers:
        with suppress(Illegal):
            afford_power(world, unit, power, world.turn.budget)
            yield from uses(world, unit, power, on_props=True)
            yield Ready(power.key)
    yield from map(Interact, world.props)
    yield from [Leave()] if world.scenario.exits or world.scenario.retreats else ()
    yield from (Delay(slot.unit) for slot in later_slots(world))
    yield EndTurn()


def fresh_turn_refusal(world: WorldView, unit: Unit, power: Power) -> str | None:
    """Returns why a creature could not use a power in a turn of its own. A triggered one only needs its resources."""
    if not unit.capabilities.acts:
        return f"{unit.name} cannot act"
    if power.triggers:
        return resource_refusal(unit, power) or requirement_refusal(world, unit, power)
    try:
        afford_power(world, unit, power, fresh_budget(world, unit))
    except Illegal as illegal:
        return str(illegal)
    return None
