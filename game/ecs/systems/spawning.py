"""Adds creatures and things to a battle, and removes things."""

from typing import assert_never

from msgspec.structs import replace

from game.ecs.components import Footprint, Queue
from game.ecs.entities import thing_entity, unit_entity
from game.ecs.queries.movement import nearest_room
from game.ecs.queries.turn_order import joining_slot
from game.ecs.systems.movement import displace
from game.ecs.world import World
from game.grid.space import Space
from game.grid.terrain import can_stand
from game.model.effects import AddThing, AddUnit, BoardEffect, RemoveThing
from game.model.events import JoinedBattle, ThingAdded, ThingRemoved
from game.model.fields import MOST_UNITS
from game.model.setups import UnitSetup


def change_board(world: World, effect: BoardEffect) -> None:
    board = world.board
    match effect:
        case AddUnit():
            _add_unit(world, effect.setup)
        case AddThing():
            world.add(thing := thing_entity(world.new_id(), effect.setup))
            world.events.append(ThingAdded(thing.id, effect.setup))
        case RemoveThing():
            for thing in world.entities_with(Footprint):
                if thing.footprint and thing.footprint.name == effect.name:
                    world.delete(thing.id)
                    world.events.append(ThingRemoved(thing.id, effect.name))
        case _:
            assert_never(effect)
    if world.board is not board:
        stranded = [unit for unit in world.units.values() if unit.present and not can_stand(world.board, unit.space)]
        for unit in stranded:
            displace(world, unit, unit.space)


def _add_unit(world: World, setup: UnitSetup) -> None:
    """Nobody joins a beaten side or a full battle, or where there is no room."""
    room = nearest_room(world, None, Space(*setup.square, world.scenario.creatures[setup.kind].size))
    if room is None or setup.side in world.score.beaten or len(world.units) >= MOST_UNITS:
        return
    unit, setup = world.new_id(), replace(setup, square=room.square)
    world.add(unit_entity(world.scenario, unit, setup))
    slot = joining_slot(world, unit)
    world.set(Queue(tuple(sorted((*world.queue.slots, slot)))))
    world.events.append(JoinedBattle(unit, setup, slot))
