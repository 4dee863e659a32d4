"""What a creature can do with a door, a prop or an exit."""

from typing import Literal

from game.ecs.entities import Unit
from game.ecs.queries.forced_moves import forced_destinations
from game.ecs.queries.goals import departure_at
from game.ecs.queries.things import can_touch, direction, door_of, is_prop, squares_of
from game.ecs.view import WorldView
from game.grid.space import Square
from game.model.effects import ForceMove
from game.model.errors import Illegal

Interaction = Literal["open", "shut", "use", "shove"]
_SHOVE = ForceMove("push", 1)


def interaction_with(world: WorldView, thing: Unit) -> Interaction:
    """Returns what `Interact` does with a thing, for anyone next to it. Raises `Illegal` if it does nothing."""
    prop, door = thing.creature.prop, door_of(world, thing)
    if prop and not thing.up:
        raise Illegal(f"{thing.name} is gone")
    if door and door.locked:
        raise Illegal("It is locked")
    if door:
        return "shut" if door.open else "open"
    if not (prop and is_prop(thing) and (prop.verb or prop.pushable)):
        raise Illegal(f"Nothing can be done with {thing.name}")
    return "use" if prop.verb else "shove"


def interaction(world: WorldView, unit: Unit, thing: Unit) -> Interaction:
    """Returns what a creature, which may be imagined elsewhere, would do with a thing. Raises `Illegal`."""
    what = interaction_with(world, thing)
    if not can_touch(world, unit.space, thing):
        raise Illegal("Not next to it")
    if what == "shut" and (blocker := in_doorway(world, thing, unit)):
        raise Illegal(f"{blocker.name} is in the way")
    if what == "shove" and shove_square(world, unit, thing) is None:
        raise Illegal("There is no room behind it")
    return what


def in_doorway(world: WorldView, thing: Unit, user: Unit) -> Unit | None:
    """Returns a creature or a prop that is on a door's squares, or on both sides of one of its edges."""
    door, filled = door_of(world, thing), squares_of(world, thing)
    others = [unit for unit in world.units.values() if unit.id != user.id and (not unit.creature.prop or is_prop(unit))]
    for unit in user, *others:
        squares = set(unit.space.squares())
        if any(map(squares.issuperset, door.edges)) if door and door.edges else not squares.isdisjoint(filled):
            return unit
    return None


def shove_square(world: WorldView, unit: Unit, prop: Unit) -> Square | None:
    """Returns where a shove sends a prop: one square straight away, if that is free."""
    dx, dy = direction(unit.space, prop.space)
    square = prop.space.x + dx, prop.space.y + dy
    return square if square in forced_destinations(world, unit, prop, _SHOVE) else None


def check_leaving(world: WorldView, unit: Unit) -> None:
    """Raises `Illegal` unless a creature, which may be imagined elsewhere, can leave by an exit."""
    if unit.side != unit.home or not departure_at(world, unit.home, unit.space):
        raise Illegal("Only on an exit of its side")
    if isinstance(refusal := world.cached_rules.allowance(unit.capabilities, "walk"), str):
        raise Illegal(refusal)
