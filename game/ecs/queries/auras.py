"""Whose auras a creature stands in."""

from game.ecs.entities import Unit
from game.ecs.view import WorldView
from game.grid.sight import has_line
from game.grid.space import distance
from game.model.creatures import Capabilities
from game.model.statuses import Affects, Aura


def affected(affects: Affects, source: Unit, unit: Unit) -> bool:
    return affects == "creatures" or (affects == "allies") == (source.side == unit.side)


def auras_on(world: WorldView, unit: Unit) -> list[tuple[Unit, Aura]]:
    """Returns each aura that reaches a creature, with its owner."""
    found = []
    for bearer, auras in world.auras.items():
        owner = world.units[bearer]
        for aura in auras if bearer != unit.id else ():
            in_range = affected(aura.affects, owner, unit) and distance(owner.space, unit.space) <= aura.radius
            if in_range and has_line(world.board, owner.space, unit.space):
                found.append((owner, aura))
    return found


def capabilities_with_auras(world: WorldView, unit: Unit) -> Capabilities:
    own = unit.capabilities
    auras = world.auras and auras_on(world, unit)
    if auras and (granted := tuple([aura.grants for _, aura in auras if aura.grants])):
        return world.cached_rules.capabilities(own.creature, own.status_effects + granted, own.health_state)
    return own
