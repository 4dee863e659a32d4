"""Carries out a move. It stops for whatever it sets off, and goes on if it still can."""

from contextlib import suppress

from msgspec.structs import replace

from game.ecs.components import Position
from game.ecs.entities import Unit
from game.ecs.queries.attack_facts import hold_on
from game.ecs.queries.hazards import hazard_at, hazard_on_step
from game.ecs.queries.movement import is_free, nearest_room, path_cost
from game.ecs.queries.reactions import opportunity_attackers, opportunity_offers
from game.ecs.queries.triggers import Occurrence, listening, triggered_steps
from game.ecs.steps import ContinueMove, UsePower
from game.ecs.systems.health import enter_hazard
from game.ecs.world import World
from game.grid.cover import threatens
from game.grid.sight import adjacent
from game.grid.space import Path, Space
from game.grid.terrain import step_cost
from game.model.commands import Use
from game.model.errors import Illegal
from game.model.events import Canceled, Manner, Moved
from game.model.powers import MELEE
from game.model.turns import MoveAllowance


def continue_move(world: World, step: ContinueMove) -> None:
    unit = world.units[step.unit]
    if step.stage != "fresh":
        path = _possible_path(world, unit, step)
        if path != step.path:
            world.events.append(Canceled(unit.id))
            step = replace(step, path=path, charged=None)
    if step.path:
        _advance(world, unit, step)
    else:
        _arrive(world, step)


def _possible_path(world: World, unit: Unit, step: ContinueMove) -> Path:
    """Returns as much of the rest of the path as the mover can still take."""
    allowance = world.cached_rules.allowance(unit.capabilities, step.move_kind)
    if isinstance(allowance, str) or not unit.capabilities.acts or unit.space.square != step.at:
        return ()
    for length in range(len(step.path), 0, -1):
        with suppress(Illegal):
            path_cost(
                world, unit, step.path[:length], MoveAllowance(step.granted) if step.granted else allowance, step.spent
            )
            return step.path[:length]
    return ()


def _advance(world: World, unit: Unit, step: ContinueMove) -> None:
    path, board, space = step.path, world.board, unit.space
    shifting = step.move_kind == "shift"
    if shifting and step.stage == "fresh" and (first := triggered_steps(world, Occurrence("shift", unit), before=True)):
        world.then(*first, replace(step, stage="announced"))
        return
    threats = [] if shifting else opportunity_attackers(world, unit, len(path))
    watched = listening(world, "move", unit)
    held = [other.space for other in world.units.values() if other.statuses and hold_on(other, unit.id)]
    for taken, square in enumerate(path):
        provokes = threats and (taken or step.stage != "announced")
        if provokes and (attackers := [enemy for enemy in threats if threatens(board, enemy.space, space)]):
            world.then(
                *opportunity_offers(attackers, unit), replace(_walk(world, unit, step, taken), stage="announced")
            )
            return
        before, space = space, space.at(square)
        hazard = hazard_on_step(world, unit, before, space, last=taken + 1 == len(path))
        triggered = triggered_steps(world, Occurrence("move", unit.at(square), start=before)) if watched else []
        parted = held and not all(adjacent(board, space, other) for other in held)
        if hazard or triggered or parted:
            world.then(*triggered, replace(_walk(world, unit, step, taken + 1), stage="resumed"))
            if hazard:
                enter_hazard(world, unit.id, hazard)
            return
    move(world, unit, path, step.move_kind)
    _follow_up(world, step)


def _walk(world: World, unit: Unit, step: ContinueMove, squares: int) -> ContinueMove:
    """Takes so many steps, and returns what is left of the move."""
    if not squares:
        return step
    walked, space, rest, spent = step.path[:squares], unit.space, step.rest, step.spent
    for square in walked:
        spent += step_cost(world.board, space, square, unit.creature.flies) or 0
        space = space.at(square)
        rest = square if is_free(world, unit, space) else rest
    move(world, unit, walked, step.move_kind)
    return replace(step, path=step.path[squares:], at=space.square, rest=rest, spent=spent)


def _arrive(world: World, step: ContinueMove) -> None:
    halt(world, step)
    if not step.spent:
        return
    _follow_up(world, step)
    unit = world.units[step.unit]
    if unit.creature.flies and (hazard := hazard_at(world, unit.space)):  # it comes down where it was stopped
        enter_hazard(world, unit.id, hazard)


def _follow_up(world: World, step: ContinueMove) -> None:
    if step.charged is not None:
        world.then(UsePower(step.unit, Use(MELEE, (step.charged,)), "charge"))
    elif step.move_kind == "shift":
        world.then(*triggered_steps(world, Occurrence("shift", world.units[step.unit])))


def halt(world: World, step: ContinueMove) -> None:
    """Puts a mover that is stopped where it cannot stay back on the last place where it could."""
    unit = world.units[step.unit]
    if unit.present and not is_free(world, unit, unit.space):
        displace(world, unit, unit.space.at(step.rest))


def displace(world: World, unit: Unit, near: Space) -> None:
    if room := nearest_room(world, unit.id, near):
        move(world, unit, (room.square,), "displace")


def move(world: World, unit: Unit, path: Path, manner: Manner) -> Unit:
    world.events.append(Moved(unit.id, unit.space[:2], path, manner))
    return world.put(unit.id, Position(unit.space.at(path[-1])))
