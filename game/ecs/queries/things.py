"""What is known of the board's props, traps, doors, rooms and events, and from where a thing can be reached."""

from collections.abc import Iterable
from functools import lru_cache

from game.ecs.components import Darkness, Entity, Footprint, TriggeredPowers
from game.ecs.entities import Unit, dark_squares, ground_changes
from game.ecs.view import WorldView
from game.grid.board import Hazard
from game.grid.sight import has_line, in_wall
from game.grid.space import Edge, Space, Square, distance, positions_near
from game.grid.terrain import can_stand
from game.model.powers import AREAS, Power
from game.model.scenario import Scenario
from game.model.statuses import Damage
from game.model.things import Door
from game.model.triggers import ON_THINGS
from game.rules.protocol import hazard_damage


def is_prop(unit: Unit) -> bool:
    """Whether it is a prop, and not a creature, a trap or a door."""
    return unit.creature.prop is not None and unit.creature.prop.role == "prop"


def door_of(world: WorldView, thing: Unit) -> Door | None:
    """Returns the state of a door that is not broken."""
    return world.entity(thing.id).door if thing.up else None


def squares_of(world: WorldView, thing: Unit) -> tuple[Square, ...]:
    """Returns all of a thing's squares. Those of a door on edges lie on both sides of it."""
    footprint = world.entity(thing.id).footprint
    return footprint.squares if footprint and thing.present else ()


def things_at(world: WorldView, square: Square) -> list[Unit]:
    return [thing for thing in world.props.values() if square in squares_of(world, thing)]


def traps_under(world: WorldView, space: Space) -> list[Unit]:
    """Returns the known traps that a space overlaps."""
    if world.board.traps.isdisjoint(squares := set(space.squares())):
        return []
    traps = [thing for thing in world.props.values() if thing.creature.prop and thing.creature.prop.role == "trap"]
    return [trap for trap in traps if not squares.isdisjoint(squares_of(world, trap))]


def darkness(world: WorldView) -> set[Square]:
    """Returns the squares of the rooms that are yet to be revealed."""
    return dark_squares(world.entities_with(Darkness))


def public_events(scenario: Scenario, things: Iterable[Entity]) -> list[Power]:
    """Returns the powers of the events among some things that are not hidden."""
    keys = [key for each in things if each.powers and not each.powers.hidden for key in each.powers.keys]
    return list(filter(None, map(scenario.shared_power, keys)))


def known_events(world: WorldView, thing: Unit) -> list[Power]:
    """Returns the events that are not hidden, and that using, opening or breaking a thing sets off."""
    powers = public_events(world.scenario, world.entities_with(TriggeredPowers))
    return [
        power
        for power in powers
        if any(each.event in ON_THINGS and thing.name in each.names for each in power.triggers)
    ]


@lru_cache(maxsize=1024)
def _square_set(footprint: Footprint) -> frozenset[Square]:
    return frozenset(footprint.squares)


def covers(footprint: Footprint, space: Space) -> bool:
    """Whether a thing shares a square with a space."""
    return not _square_set(footprint).isdisjoint(space.squares())


def direction(start: Space, toward: Space) -> Square:
    """Returns the one of the eight steps that points most nearly from one space to another, or (0, 0)."""
    dx, dy = (2 * b + toward.size - 2 * a - start.size for a, b in zip(start.square, toward.square, strict=True))
    return ((dx > 0) - (dx < 0)) * (2 * abs(dx) > abs(dy)), ((dy > 0) - (dy < 0)) * (2 * abs(dy) > abs(dx))


def is_set_in_wall(world: WorldView, thing: Unit) -> bool:
    """Whether it is a door or on a wall's square, so that no ordinary line leads to it."""
    return world.entity(thing.id).door is not None or in_wall(world.board, thing.space)


def nearest_face(world: WorldView, origin: Space, thing: Unit) -> Space | None:
    """Returns the nearest square of a thing that a space has a line to, were the thing itself not in the way.

    For a door on edges, that is a square on its far side.
    """
    board, door, squares = world.board, world.entity(thing.id).door, squares_of(world, thing)
    if is_set_in_wall(world, thing):
        board = board.with_edges(opened=door.edges if door and not door.open else ())
        board = board.with_terrain({at: "open" for at in squares if board.at(at) == "wall"})
    faces = [_far_side(origin, edge) for edge in door.edges] if door and door.edges else squares
    spaces = sorted([Space(*at) for at in faces], key=lambda space: distance(origin, space))
    return next((space for space in spaces if has_line(board, origin, space)), None)


def _far_side(origin: Space, edge: Edge) -> Square:
    axis = 0 if edge[0][0] != edge[1][0] else 1
    return edge[1] if 2 * origin.square[axis] + origin.size <= 2 * edge[1][axis] else edge[0]


def can_touch(world: WorldView, space: Space, thing: Unit) -> bool:
    """Whether a space is adjacent to a thing, or on it."""
    if all(distance(space, Space(*square)) > 1 for square in squares_of(world, thing)):
        return False
    face = nearest_face(world, space, thing)
    return face is not None and distance(space, face) <= 1


def touching_positions(world: WorldView, thing: Unit, size: int = 1) -> list[Square]:
    """Returns where a creature of some size could stand and touch a thing, whoever is there now."""
    near = dict.fromkeys(at for square in squares_of(world, thing) for at in positions_near(Space(*square), 1, size))
    spaces = [Space(*at, size) for at in near]
    return [space.square for space in spaces if can_stand(world.board, space) and can_touch(world, space, thing)]


def attack_refusal(world: WorldView, power: Power, thing: Unit) -> str | None:
    """Returns why a power cannot be used on a prop, a trap or a door, wherever its user is."""
    prop, door = thing.creature.prop, door_of(world, thing)
    if prop is None or not thing.up:
        return f"{thing.name} is gone"
    if prop.role == "trap" or power.affects == "allies" or power.needs or power.shape == "personal":
        return "Only on a creature"
    if power.shape in AREAS and (door or power.affects != "creatures"):
        return f"It would not harm {thing.name}"
    if door and (door.open or not door.locked):
        return "It is open" if door.open else "It is not locked"
    if power.deals_damage:
        return None if prop.breakable else f"{thing.name} cannot be broken"
    return None if power.forces and prop.pushable else f"It would do nothing to {thing.name}"


def hazard_under(world: WorldView, prop: Unit) -> Damage | None:
    """Returns the damage of the ground that a prop stands on, which its own terrain hides from the board."""
    square, board = prop.space.square, world.scenario.board
    ground = ground_changes(world.entities_with(Footprint)).get(square) or board.at(square)
    if ground == "hazard":
        ground = board.hazards.get(square, Hazard())
    return hazard_damage(world.rules, ground) if isinstance(ground, Hazard) else None
