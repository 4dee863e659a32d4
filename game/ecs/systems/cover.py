"""What stands between an attack and its target."""

from game.ecs.units import Unit
from game.ecs.world import World
from game.grid.cover import cover
from game.grid.sight import Cover
from game.grid.space import Space
from game.model.powers import Power


def screens(world: World, attacker: Unit, power: Power, target: Unit) -> list[Space]:
    """The attacker's other conscious enemies get in the way of a ranged attack."""
    if power.shape != "ranged":
        return []
    side = attacker.side
    return [
        unit.space for unit in world.units if unit.side != side and unit.capabilities.conscious and unit.id != target.id
    ]


def cover_from(world: World, attacker: Unit, power: Power, target: Unit, origin: Space) -> Cover:
    melee = power.shape == "melee"
    return cover(world.board, origin, target.space, melee=melee, screens=screens(world, attacker, power, target))
