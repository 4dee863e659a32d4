"""What it is worth to force a creature into a hazard or over an edge."""

from game.ai.appraisal import Stake
from game.ecs.systems.placing import brinks, destinations
from game.ecs.units import Unit
from game.ecs.world import World
from game.grid.space import Path
from game.model.effects import Force

LINGERING = 1.8
"""A hazard hurts on entering, and usually again as the victim's turn starts."""


def peril_on(world: World, victim: Unit, path: Path, stake: Stake) -> float:
    fails = 1 - world.referee.saving_chance(victim.stance)
    worth, chance = 0.0, 1.0
    for _, hazard in brinks(world, victim, path):
        chance *= fails
        damage = min(stake.hp, hazard.roll.mean * LINGERING) if hazard else stake.hp
        worth += chance * (damage * stake.weight + (stake.bounty if damage == stake.hp else 0.0))
    return worth


def best_peril(world: World, source: Unit, victim: Unit, force: Force, stake: Stake) -> float:
    paths = destinations(world, source, victim, force).values()
    return max((peril_on(world, victim, path, stake) for path in paths), default=0.0)
