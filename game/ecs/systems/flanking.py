"""Who flanks whom."""

from game.ecs.units import Unit
from game.ecs.world import World
from game.grid.flanking import flanks
from game.grid.space import distance


def flanker(world: World, attacker: Unit, target: Unit) -> int | None:
    """The ally with which an attacker flanks a target."""
    if distance(attacker.space, target.space) != 1 or not attacker.capabilities.flanks or attacker.side == target.side:
        return None
    for ally in world.units:
        able = ally.side == attacker.side and ally.id != attacker.id and ally.capabilities.flanks
        if able and flanks(world.board, attacker.space, ally.space, target.space):
            return ally.id
    return None
