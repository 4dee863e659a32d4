"""What follows by itself whenever a creature has moved or changed."""

from game.ecs.entities import Unit
from game.ecs.queries.movement import is_free
from game.ecs.steps import ContinueMove
from game.ecs.systems.movement import displace
from game.ecs.systems.statuses import end_everywhere
from game.ecs.systems.victory import check_sides
from game.ecs.world import World
from game.grid.sight import adjacent
from game.model.statuses import Status


def upkeep(world: World) -> None:
    def lapses(unit: Unit, status: Status) -> bool:
        if status.source is None:
            return False
        source, status_effect = world.units[status.source], status.status_effect
        if status_effect.until == "held":
            return not (source.capabilities.acts and adjacent(world.board, source.space, unit.space))
        return "marked" in status_effect.conditions and not source.capabilities.conscious

    while world.needs_upkeep and not world.score.outcome:
        world.needs_upkeep = False
        end_everywhere(world, lapses)
        while world.revived:
            _make_room(world, world.units[world.revived.pop(0)])
        check_sides(world)


def _make_room(world: World, unit: Unit) -> None:
    """Puts a creature that wakes up under another on the closest open ground."""
    moving = any(isinstance(step, ContinueMove) and step.unit == unit.id for step in world.pending)
    if unit.capabilities.conscious and not moving and not is_free(world, unit, unit.space):
        displace(world, unit, unit.space)
