"""How a side stands toward winning by its exits, and what keeps it from being beaten."""

from collections.abc import Container, Iterable

from game.ecs.components import Reserve
from game.ecs.queries.things import darkness
from game.ecs.steps import ApplyEffect, Depart, FireTrigger, Step
from game.ecs.view import WorldView
from game.grid.space import Space, Square
from game.model.effects import BoardEffect
from game.model.events import Departure
from game.model.scenario import Scenario
from game.model.things import Exit


def exit_squares(world: WorldView, side: str) -> set[Square]:
    """Returns the squares of a side's exits that are not in the dark."""
    return _lit_squares(world, world.scenario.exits, side)


def retreat_squares(world: WorldView, side: str) -> set[Square]:
    """Returns the squares where a side can retreat that are not in the dark."""
    return _lit_squares(world, world.scenario.retreats, side)


def _lit_squares(world: WorldView, exits: Iterable[Exit], side: str) -> set[Square]:
    squares = {square for each in exits if each.side == side for square in each.squares}
    return squares - darkness(world) if squares else squares


def departure_at(world: WorldView, side: str, space: Space) -> Departure | None:
    """Returns how a creature of a side would leave the battle from a space, if it could."""
    if not exit_squares(world, side).isdisjoint(space.squares()):
        return "escaped"
    return None if retreat_squares(world, side).isdisjoint(space.squares()) else "retreated"


def escorted(scenario: Scenario, side: str) -> set[str]:
    """Returns the names of those who must leave for a side to win. With none, all who still can must."""
    return {name for each in scenario.exits if each.side == side for name in each.who}


def has_lost_its_escort(world: WorldView, side: str) -> bool:
    names, escaped = escorted(world.scenario, side), world.score.escaped
    return any(
        unit.dead and unit.name in names and unit.home == side and unit.id not in escaped
        for unit in world.creatures.values()
    )


def has_escaped(world: WorldView, side: str) -> bool:
    """Whether all who must leave have left. Summoned creatures need not."""
    own = [unit for unit in world.creatures.values() if unit.home == side and not world.entity(unit.id).maker]
    gone = {unit.name for unit in own if unit.id in world.score.escaped}
    if names := escorted(world.scenario, side):
        return gone >= names
    coming = any(setup.side == side and setup.arrives for setup in world.reserve.units + world.reserve.announced)
    return bool(gone) and not (coming or any(unit.up for unit in own))


def sides_to_come(reserve: Reserve) -> set[str]:
    """Returns the sides that have creatures yet to arrive or to be found."""
    return {*reserve.expected, *[setup.side for setup in reserve.units + reserve.announced]}


def outcome_may_change(pending: Iterable[Step], units: Container[int]) -> bool:
    """Whether a death or a map's event has effects to come, so that no side can be called beaten yet."""
    return any(
        isinstance(step, Depart)
        or (isinstance(step, FireTrigger) and step.owner not in units)
        or (isinstance(step, ApplyEffect) and isinstance(step.effect, BoardEffect))
        for step in pending
    )
