"""The commands that are open to whoever must decide."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations

from game.ecs.systems.aiming import placements
from game.ecs.systems.auras import affected
from game.ecs.systems.charging import charge_squares
from game.ecs.systems.movement import path_cost, reach_of
from game.ecs.systems.odds import odds
from game.ecs.systems.orders import afford_power, allowance_of, check
from game.ecs.systems.resources import resource_refusal
from game.ecs.systems.turns import later_slots
from game.ecs.units import Unit
from game.ecs.world import World
from game.grid.reach import Reach
from game.grid.space import Path
from game.model.commands import (
    MOVES,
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
    Use,
)
from game.model.errors import Illegal
from game.model.powers import AREAS, Power
from game.model.prompts import Acting, Deploying, Placing, Prompt, Reacting
from game.model.turns import MoveAllowance, MoveKind, Slot


def refusal(world: World, prompt: Prompt | None, command: Command) -> str | None:
    try:
        check(world, prompt, command)
    except Illegal as illegal:
        return str(illegal)
    return None


def fresh_turn_refusal(world: World, unit: Unit, power: Power) -> str | None:
    """An immediate action is refused only for want of supplies."""
    if not unit.capabilities.acts:
        return f"{unit.name} cannot act"
    if power.triggers:
        return resource_refusal(unit, power)
    try:
        afford_power(world, unit, power, world.rules.budget(Slot(1, 0, 0, unit.id)))
    except Illegal as illegal:
        return str(illegal)
    return None


def legal_commands(world: World, prompt: Prompt | None) -> Iterator[Command]:
    """Each move by its safest path only, and without `Resign`, which is always legal."""
    match prompt:
        case Reacting():
            yield from (React(), Decline())
        case Placing():
            yield from map(Place, prompt.paths)
            yield Decline()
        case Deploying():
            own = [unit.id for unit in world.units if unit.side == prompt.side]
            deploys = (Deploy(unit, square) for unit in own for square in prompt.zone)
            yield from (deploy for deploy in deploys if not refusal(world, prompt, deploy))
            yield Begin()
        case Acting():
            yield from _moves(world)
            yield from (command for command in _actions(world, prompt) if not refusal(world, prompt, command))


def active_reach(world: World, move_kind: MoveKind) -> Reach:
    """Raises `Illegal` if the active creature cannot move that way now."""
    unit = world.active
    return reach_of(world, unit, move_kind, allowance_of(world, unit, move_kind, world.turn.budget))


def onward_reach(world: World, move_kind: MoveKind, via: Path) -> Reach:
    """With what is left of the active creature's move after those steps. Raises `Illegal` if it cannot take them."""
    unit = world.active
    allowance = allowance_of(world, unit, move_kind, world.turn.budget)
    left = allowance.points - path_cost(world, unit, via, allowance)
    return reach_of(world, unit.at(via[-1]), move_kind, MoveAllowance(0 if allowance.crawls else left))


def _moves(world: World) -> Iterator[Command]:
    for move_kind, move in MOVES.items():
        with suppress(Illegal):
            reach = active_reach(world, move_kind)
            yield from (move(reach.path(square)) for square in reach.squares)


def _actions(world: World, prompt: Acting) -> Iterator[Command]:
    unit = world.units[prompt.unit]
    for target in world.units:
        if target.side != unit.side and target.present:
            with suppress(Illegal):
                yield from charges(world, target)
    for power in unit.creature.powers:
        with suppress(Illegal):
            afford_power(world, unit, power, world.turn.budget)
            yield from uses(world, unit, power)
            yield Ready(power.key)
    yield from (Delay(slot.unit) for slot in later_slots(world))
    yield EndTurn()


def charges(world: World, target: Unit) -> list[Charge]:
    """The active creature's, least provoking first. Raises `Illegal` when it has none."""
    reach = active_reach(world, "charge")
    ends = [square for square in charge_squares(world, world.active, target) if square in reach]
    if not ends:
        raise Illegal("Too far to charge")
    ends.sort(key=lambda end: (len(reach.provoked(end)), reach.crosses_hazard(end), reach.cost(end)))
    return [Charge(target.id, reach.path(end)) for end in ends]


def uses(world: World, user: Unit, power: Power) -> Iterator[Use]:
    """Every way to aim a power at somebody."""
    if power.shape == "personal":
        yield Use(power.key)
        return
    others = [unit for unit in world.units if unit.present and affected(power.affects, user, unit)]
    if power.shape in AREAS:
        squares = dict.fromkeys(square for target in others for square in placements(world, user, power, target))
        yield from (Use(power.key, (), square) for square in squares)
        return
    targets = [target.id for target in others if not odds(world, user, power, target).refusal]
    for count in range(1, power.targets + 1):
        yield from (Use(power.key, chosen) for chosen in combinations(targets, count))
