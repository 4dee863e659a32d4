"""Adds creatures and things to a battle, and takes them out again."""

from msgspec.structs import replace

from game.ecs.components import Entity, Footprint, Queue
from game.ecs.entities import Unit, thing_entity, unit_entity
from game.ecs.queries.movement import nearest_room
from game.ecs.queries.turn_order import joining_slot
from game.ecs.steps import ContinueMove
from game.ecs.systems.health import fall, leave_board
from game.ecs.systems.movement import move
from game.ecs.world import World
from game.grid.board import WALKABLE
from game.grid.sight import close_burst, in_wall
from game.grid.space import Space, Square, positions_near
from game.grid.terrain import can_stand, hazards_in, nearest_free, over_chasm
from game.model.effects import CreateZone, Summon
from game.model.events import JoinedBattle, Rolled, ThingAdded, ThingRemoved
from game.model.fields import MOST_UNITS
from game.model.setups import Maker, ThingSetup, UnitSetup

_SUMMONING_GAP = 3


def summon(world: World, user: Unit, effect: Summon, near: Square) -> None:
    """Brings creatures in on the free squares nearest to one."""
    maker, name = Maker(user.id, effect.status) if effect.status else None, world.scenario.creatures[effect.kind].name
    size = world.scenario.creatures[effect.kind].size
    for _ in range(effect.count):
        square = near if effect.in_area else _clear_of_hazards(world, Space(*near, size))
        add_unit(world, UnitSetup(name, effect.kind, user.home, square, maker=maker))


def _clear_of_hazards(world: World, near: Space) -> Square:
    """Returns the nearest free place with no hazard, if one is close by, or else the square that was asked for."""
    close = [near.at(square) for square in positions_near(near, _SUMMONING_GAP, near.size)]
    taken = [unit.space for unit in world.creatures.values() if unit.capabilities.conscious]
    hazards = [Space(*square) for space in close for square in hazards_in(world.board, space)]
    room = nearest_free(world.board, near, taken + hazards)
    return room.square if room in close and room else near.square


def create_zone(world: World, user: Unit, effect: CreateZone, area: tuple[Square, ...], around: Space) -> None:
    """Makes a zone on the open ground of an area or, without one, around a space."""
    setup, board = effect.setup, world.scenario.board
    maker = Maker(user.id, setup.name, effect.stays)
    radius = setup.zone.radius if setup.zone else 0
    covered = area or sorted({*around.squares(), *close_burst(world.board, around, radius)})
    if squares := tuple([square for square in covered if board.at(square) in WALKABLE]):
        add_thing(world, replace(setup, squares=squares, maker=maker))


def remove_zones(world: World, maker: Maker) -> None:
    for thing in world.entities_with(Footprint, Maker):
        if thing.maker == maker:
            remove_thing(world, thing)


def dismiss_made_entities(world: World) -> None:
    """Removes each zone and summoned creature whose maker is down, or has lost the status that kept it."""
    for entity in world.entities_with(Maker):
        assert entity.maker
        maker = world.units[entity.maker.unit]
        named = [each.status_effect for each in maker.statuses if each.status_effect.name == entity.maker.status]
        kept = maker.up and any(("zone" if entity.footprint else "summons") in each.keeps for each in named)
        if not (kept or entity.maker.stays):
            if entity.footprint:
                remove_thing(world, entity)
            elif entity.position:
                leave_board(world, world.units[entity.id], "dismissed")


def add_thing(world: World, setup: ThingSetup) -> None:
    world.add(thing := thing_entity(world.scenario, world.new_id(), setup))
    world.events.append(ThingAdded(thing.id, setup))
    clear_closed_squares(world)


def remove_thing(world: World, thing: Entity) -> None:
    assert thing.footprint
    world.delete(thing.id)
    world.events.append(ThingRemoved(thing.id, thing.footprint.name))
    clear_closed_squares(world)


def clear_closed_squares(world: World) -> None:
    """Moves those who can no longer stand where they are. One in mid-move sees to that when its move goes on."""
    moving = [step.unit for step in world.pending if isinstance(step, ContinueMove) and step.path]
    for unit in list(world.creatures.values()):
        passing_over = unit.id in moving and not in_wall(world.board, unit.space)
        stuck = unit.present and not passing_over and not can_stand(world.board, unit.space)
        if stuck and over_chasm(world.board, unit.space) and not unit.capabilities.flies and _falls(world, unit):
            continue
        if stuck and (room := nearest_room(world, unit.id, unit.space) or _room_past_walls(world, unit)):
            move(world, unit, (room.square,), "displace")


def _falls(world: World, unit: Unit) -> bool:
    """Has a creature whose ground is gone make its saving roll, and fall if that fails."""
    check = world.roller.saving_roll(unit)
    world.events.append(Rolled(unit.id, check, "chasm"))
    if not check.passed:
        fall(world, unit, None)
    return not check.passed


def _room_past_walls(world: World, unit: Unit) -> Space | None:
    """Returns the nearest free place for one who is deep inside a wall that has just been raised."""
    raised = [thing.footprint.squares for thing in world.entities_with(Footprint) if thing.footprint]
    closed = [Space(*at) for squares in raised for at in squares if world.board.at(at) not in WALKABLE]
    others = [other.space for other in world.creatures.values() if other.capabilities.conscious and other.id != unit.id]
    return nearest_free(world.scenario.board, unit.space, closed + others)


def add_unit(world: World, setup: UnitSetup) -> None:
    """Nobody joins a beaten side or a full battle, or where there is no room. A name that is taken gets a number."""
    room = nearest_room(world, None, Space(*setup.square, world.scenario.creatures[setup.kind].size))
    if room is None or setup.side in world.score.beaten or len(world.creatures) >= MOST_UNITS:
        return
    taken = {unit.name for unit in world.creatures.values()}
    names = setup.name, *(f"{setup.name} {number}" for number in range(2, len(taken) + 3))
    name = next(each for each in names if each not in taken)
    unit, setup = world.new_id(), replace(setup, square=room.square, name=name)
    world.add(unit_entity(world.scenario, unit, setup))
    slot = joining_slot(world, unit)
    world.queue = Queue(tuple(sorted((*world.queue.slots, slot))))
    world.events.append(JoinedBattle(unit, setup, slot))
