"""Whose auras and zones a creature stands in."""

from game.ecs.entities import Unit
from game.ecs.view import WorldView
from game.grid.sight import has_line
from game.grid.space import distance
from game.grid.window import Mask, Window
from game.model.creatures import Capabilities
from game.model.statuses import Affects, Aura, affects_side

_MOST_CACHED = 512


def affected(affects: Affects, source: Unit, unit: Unit) -> bool:
    return affects_side(affects, source.side, unit.side)


def auras_on(world: WorldView, unit: Unit) -> list[tuple[Unit, Aura]]:
    """Returns each aura and zone that reaches a creature, with its owner."""
    found = []
    for bearer, aura in () if unit.creature.prop else world.auras_by_side[unit.side]:
        owner = world.units[bearer]
        if aura.squares:
            inside = not aura.squares.isdisjoint(unit.space.squares())
        else:
            near = bearer != unit.id and distance(owner.space, unit.space) <= aura.radius
            inside = near and has_line(world.board, owner.space, unit.space)
        if inside:
            found.append((owner, aura))
    return found


def aura_mask(window: Window, owner: Unit, aura: Aura, size: int) -> Mask:
    """Returns the positions at which a creature of some size is in an aura or a zone, whatever lies between."""
    return (
        window.partly_on(window.mask_of(aura.squares), size)
        if aura.squares
        else window.within(owner.space, aura.radius, size)
    )


def capabilities_with_auras(world: WorldView, unit: Unit) -> Capabilities:
    """Returns a creature's capabilities with what auras and zones grant, wherever it is imagined."""
    own = unit.capabilities
    if unit.side not in world.sides_given_grants and not own.inside_aura:
        return own
    known = world.with_auras
    if unit not in known:
        if len(known) >= _MOST_CACHED:
            known.clear()
        granted = tuple([aura.grants for _, aura in auras_on(world, unit) if aura.grants])
        known[unit] = world.cached_rules.with_grants(own, granted) if granted or own.inside_aura else own
    return known[unit]
