"""A move as it happens: it stops for whatever it sets off, and goes on if it still can."""

from msgspec.structs import replace

from game.ecs.components import Position
from game.ecs.steps import ContinueMove, OfferReaction, ReadiedAttack, UsePower
from game.ecs.systems.hazards import burn, hazard_at, hazard_on_step
from game.ecs.systems.movement import is_free, path_cost
from game.ecs.systems.odds import hold_on
from game.ecs.systems.reactions import arrivals, opportunists, shift_offers, watchers
from game.ecs.units import Unit
from game.ecs.world import World
from game.grid.cover import threatens
from game.grid.ground import nearest_free, step_cost
from game.grid.sight import adjacent
from game.grid.space import Path, Space
from game.model.commands import Use
from game.model.errors import Illegal
from game.model.events import Canceled, Manner, Moved
from game.model.powers import MELEE
from game.model.turns import MoveAllowance


def stride(world: World, step: ContinueMove) -> None:
    unit = world.units[step.unit]
    if step.stage != "fresh":
        path = _still_possible(world, unit, step)
        if path != step.path:
            world.events.append(Canceled(unit.id))
            step = replace(step, path=path, charged=None)
    if step.path:
        _advance(world, unit, step)
    else:
        _arrive(world, step)


def _still_possible(world: World, unit: Unit, step: ContinueMove) -> Path:
    """As much of the rest of the path as the mover can still take."""
    allowance = world.cached_rules.allowance(unit.capabilities, step.move_kind)
    if isinstance(allowance, str) or not unit.capabilities.acts or unit.space.square != step.at:
        return ()
    for length in range(len(step.path), 0, -1):
        try:
            path_cost(
                world, unit, step.path[:length], MoveAllowance(step.granted) if step.granted else allowance, step.spent
            )
        except Illegal:
            continue
        return step.path[:length]
    return ()


def _advance(world: World, unit: Unit, step: ContinueMove) -> None:
    path, board = step.path, world.board
    shifting = step.move_kind == "shift"
    if shifting and step.stage == "fresh" and (drawn := shift_offers(world, unit, "interrupt")):
        world.then(*drawn, replace(step, stage="announced"))
        return
    threats = [] if shifting else opportunists(world, unit, len(path))
    wary = watchers(world, unit)
    held = [other.space for other in world.units if other.state.statuses.all and hold_on(other, unit.id)]
    space = unit.space
    for taken, square in enumerate(path):
        if threats and (taken or step.stage != "announced"):
            attackers = [enemy.id for enemy in threats if threatens(board, enemy.space, space)]
            if attackers:
                rest = replace(_walk(world, unit, step, taken), stage="announced")
                world.then(*[OfferReaction(enemy, MELEE, "opportunity", unit.id) for enemy in attackers], rest)
                return
        before, space = space, Space(square[0], square[1], space.size)
        hazard = hazard_on_step(world, unit, before, space, last=taken + 1 == len(path))
        sprung: list[OfferReaction | ReadiedAttack] = (
            arrivals(world, wary, unit.at(before.square), unit.at(square)) if wary else []
        )
        parted = held and not all(adjacent(board, space, other) for other in held)
        if hazard or sprung or parted:
            world.then(*sprung, replace(_walk(world, unit, step, taken + 1), stage="resumed"))
            if hazard:
                burn(world, unit.id, hazard)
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
        burn(world, unit.id, hazard)


def _follow_up(world: World, step: ContinueMove) -> None:
    if step.charged is not None:
        world.then(UsePower(step.unit, Use(MELEE, (step.charged,)), "charge"))
    elif step.move_kind == "shift":
        world.then(*shift_offers(world, world.units[step.unit], "reaction"))


def halt(world: World, step: ContinueMove) -> None:
    """A mover that is stopped where it cannot stay goes back to the last place where it could."""
    unit = world.units[step.unit]
    if unit.present and not is_free(world, unit, unit.space):
        displace(world, unit, unit.space.at(step.rest))


def displace(world: World, unit: Unit, near: Space) -> None:
    others = [other.space for other in world.units if other.capabilities.conscious and other.id != unit.id]
    if free := nearest_free(world.board, near, others):
        move(world, unit, (free.square,), "displace")


def move(world: World, unit: Unit, path: Path, manner: Manner) -> Unit:
    world.events.append(Moved(unit.id, unit.space[:2], path, manner))
    return world.put(unit.id, Position(unit.space.at(path[-1])))
