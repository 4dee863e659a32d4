"""Whose auras a creature stands in."""

from collections.abc import Iterator

from game.ecs.units import Unit
from game.ecs.world import World
from game.grid.sight import has_line
from game.grid.space import distance
from game.model.creatures import Stance
from game.model.lasting import Affects, Aura


def affected(affects: Affects, source: Unit, unit: Unit) -> bool:
    return affects == "creatures" or (affects == "allies") == (source.side == unit.side)


def auras_on(world: World, unit: Unit) -> Iterator[tuple[Unit, Aura]]:
    """Each with its owner."""
    for bearer in world.aura_bearers:
        owner = world.units[bearer]
        if bearer == unit.id or not owner.stance.conscious:
            continue
        gap = distance(owner.space, unit.space)
        for lasting in owner.stance.lasting:
            aura = lasting.aura
            in_range = aura and gap <= aura.radius and affected(aura.affects, owner, unit)
            if aura and in_range and has_line(world.board, owner.space, unit.space):
                yield owner, aura


def stance_in_place(world: World, unit: Unit) -> Stance:
    """With what auras grant where it stands."""
    stance = unit.stance
    if world.aura_bearers and (granted := tuple([aura.grants for _, aura in auras_on(world, unit) if aura.grants])):
        return world.referee.stance(stance.creature, stance.lasting + granted, stance.vigor)
    return stance
