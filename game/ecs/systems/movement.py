"""Carries out a move. It stops for whatever it sets off, and goes on if it still can."""

from contextlib import suppress

from msgspec.structs import replace

from game.ecs.components import Position
from game.ecs.entities import Unit
from game.ecs.queries.attack_facts import hold_on, within_hold
from game.ecs.queries.auras import auras_on
from game.ecs.queries.hazards import hazard_at, hazard_on_step
from game.ecs.queries.movement import is_free, moving_as, nearest_room, path_cost, provokes_by_moving, threats_to_move
from game.ecs.queries.reactions import opportunity_offers
from game.ecs.queries.triggers import Occurrence, listening, triggered_steps
from game.ecs.steps import ApplyAura, ContinueMove, Step, UsePower
from game.ecs.systems.auras import aura_steps
from game.ecs.systems.health import enter_hazard
from game.ecs.systems.secrets import entering_things, hidden_traps_under, rooms_in_sight
from game.ecs.view import Listener
from game.ecs.world import World
from game.grid.cover import threatens
from game.grid.space import Path, Space, distance
from game.grid.terrain import step_cost
from game.model.commands import Use
from game.model.conditions import JUMPING
from game.model.errors import Illegal
from game.model.events import Canceled, Manner, Moved
from game.model.triggers import TriggerEvent
from game.model.turns import MoveAllowance

_WILLING: frozenset[Manner] = frozenset({"walk", "shift", "run", "charge", "teleport", "jump"})


def continue_move(world: World, step: ContinueMove) -> None:
    unit = moving_as(world, world.units[step.unit], step.ways)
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
    allowance = MoveAllowance(step.granted) if step.granted and not allowance.crawls else allowance
    for length in range(len(step.path), 0, -1):
        with suppress(Illegal):
            path_cost(world, unit, step.path[:length], allowance, step.spent)
            return step.path[:length]
    return ()


def _advance(world: World, unit: Unit, step: ContinueMove) -> None:
    path, board, space = step.path, world.board, unit.space
    threats = threats_to_move(world, unit, step.move_kind, len(path))
    watched_first, watches_arriving = _watched_first(world, unit, step), listening(world, "move", unit)
    holds = [
        (hold, other.space)
        for other in world.creatures.values()
        if other.statuses and (hold := hold_on(other, unit.id))
    ]
    minds_things = world.has_secrets or "enter" in world.listeners
    first: list[Step] = []
    if step.move_kind == "shift" and step.stage == "fresh":
        first += triggered_steps(world, Occurrence("shift", unit), before=True)
    for taken, square in enumerate(path):
        if taken or step.stage != "announced":
            if threats and (attackers := [enemy for enemy in threats if threatens(board, enemy.space, space)]):
                first += opportunity_offers(attackers, unit)
            for event in watched_first:
                first += triggered_steps(world, Occurrence(event, unit.at(space.square)), before=True)
        if first:
            world.then(*first, replace(_walk(world, unit, step, taken), stage="announced"))
            return
        before, space = space, space.at(square)
        hazard = hazard_on_step(world, unit, before, space, last=taken + 1 == len(path))
        entered, crossed = entering(world, unit, before, space) if world.has_active_auras else ([], False)
        parted = holds and not all(within_hold(world, hold, space, other) for hold, other in holds)
        watched = watches_arriving and _is_watched(world, watches_arriving, unit.at(square), before)
        noticed = minds_things and _is_noticed(world, unit.at(square), before, taken + 1 == len(path))
        if hazard or watched or parted or crossed or noticed:
            rest = replace(_walk(world, unit, step, taken + 1), stage="resumed")
            sprung = entering_things(world, unit.at(square), before, not rest.path) if noticed else []
            moved = triggered_steps(world, Occurrence("move", unit.at(square), start=before))
            world.then(*sprung, *entered, *moved, rest)
            if hazard:
                enter_hazard(world, unit.id, hazard)
            return
    move(world, unit, path, _manner(step))
    _follow_up(world, step)


def _manner(step: ContinueMove) -> Manner:
    return "jump" if step.move_kind == "walk" and step.ways and {*JUMPING} <= {*step.ways} else step.move_kind


def _watched_first(world: World, unit: Unit, step: ContinueMove) -> list[TriggerEvent]:
    """Returns the events that come before each step of a move, of those that anyone waits for."""
    events: list[TriggerEvent] = ["leave"] if listening(world, "leave", unit, before=True) else []
    if "provoke" in world.listeners and unit.capabilities.visible and provokes_by_moving(unit, step.move_kind):
        events.append("provoke")
    return events


def _is_watched(world: World, listeners: list[Listener], unit: Unit, start: Space) -> bool:
    """Whether a step may set something off. A test of how far it has moved can only be made once the step is taken."""
    asks_how_far = any(listener.trigger.when for listener in listeners)
    return asks_how_far or bool(triggered_steps(world, Occurrence("move", unit, start=start)))


def _is_noticed(world: World, unit: Unit, start: Space, landed: bool) -> bool:
    """Whether a step springs a trap, sets off an event or reveals a room."""
    if world.has_secrets and (rooms_in_sight(world, unit.space) or hidden_traps_under(world, unit, landed)):
        return True
    return bool(triggered_steps(world, Occurrence("enter", unit, start=start, landed=landed)))


def entering(world: World, unit: Unit, before: Space, after: Space) -> tuple[list[ApplyAura], bool]:
    """Returns the steps for the auras and zones that a creature enters, and whether its move must pause for them."""
    if not any(aura.on_enter or aura.lasting for auras in world.auras.values() for aura in auras):
        return [], False
    was, now = ({(o.id, aura): o for o, aura in auras_on(world, unit.at(each.square))} for each in (before, after))
    steps = aura_steps([(owner, key[1]) for key, owner in now.items() if key not in was], unit, "enter")
    return steps, bool(steps) or any(aura.lasting for _, aura in was.keys() ^ now.keys())


def cut_short(world: World, unit: Unit) -> None:
    """Ends the move that a creature is in the middle of."""
    for at, step in enumerate(world.pending):
        if isinstance(step, ContinueMove) and step.unit == unit.id and (step.path or step.charged is not None):
            world.pending[at] = replace(step, path=(), charged=None)
            world.events.append(Canceled(unit.id))


def _walk(world: World, unit: Unit, step: ContinueMove, squares: int) -> ContinueMove:
    """Takes so many steps, and returns what is left of the move."""
    if not squares:
        return step
    walked, space, rest, spent = step.path[:squares], unit.space, step.rest, step.spent
    for square in walked:
        spent += step_cost(world.board, space, square, unit.capabilities.locomotion) or 0
        space = space.at(square)
        rest = square if is_free(world, unit, space) else rest
    move(world, unit, walked, _manner(step))
    return replace(step, path=step.path[squares:], at=space.square, rest=rest, spent=spent)


def _arrive(world: World, step: ContinueMove) -> None:
    halt(world, step)
    if not step.spent:
        return
    _follow_up(world, step)
    unit = moving_as(world, world.units[step.unit], step.ways)
    if unit.capabilities.flies and (hazard := hazard_at(world, unit.space)):  # it comes down where it was stopped
        enter_hazard(world, unit.id, hazard)


def _follow_up(world: World, step: ContinueMove) -> None:
    if step.charged is not None:
        world.then(UsePower(step.unit, Use(world.units[step.unit].melee.key, (step.charged,)), "charge"))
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
    world.events.append(Moved(unit.id, unit.space.square, path, manner))
    if manner in _WILLING and unit.id == world.turn.slot.unit:
        squares = distance(unit.space, unit.space.at(path[-1])) if manner == "teleport" else len(path)
        world.turn = replace(world.turn, moved=world.turn.moved + max(1, squares))
    return world.put(unit.id, Position(unit.space.at(path[-1])))
