"""Ground that hurts."""

from msgspec.structs import replace

from game.ecs.systems.health import harm
from game.ecs.units import Unit
from game.ecs.world import World
from game.grid.board import Hazard
from game.grid.ground import hazards_in
from game.grid.space import Space, distance
from game.model.rolls import Roll
from game.model.statuses import Damage


def hazard_at(world: World, space: Space, coming_from: Space | None = None) -> Damage | None:
    """The worst under a creature, leaving out the squares that it already stood on."""
    worst = None
    for square in hazards_in(world.board, space):
        if coming_from and not distance(coming_from, Space(*square)):
            continue
        amount, damage_type = world.board.hazards.get(square, Hazard())
        amount = world.rules.hazard_damage if amount is None else amount
        if worst is None or amount > worst.roll.bonus:
            worst = Damage(Roll(bonus=amount), (damage_type,) if damage_type else ())
    return worst


def hazard_on_step(world: World, unit: Unit, before: Space, after: Space, last: bool) -> Damage | None:
    """A flier meets only the hazard that it lands in."""
    if unit.creature.flies:
        return hazard_at(world, after) if last else None
    return hazard_at(world, after, before)


def burn(world: World, unit: int, damage: Damage, source: int | None = None) -> None:
    """Entering hazards hurts once a turn."""
    turn = world.turn
    if unit not in turn.hurt_by_hazard:
        world.set(replace(turn, hurt_by_hazard=(*turn.hurt_by_hazard, unit)))
        harm(world, unit, damage, source, "hazard")
