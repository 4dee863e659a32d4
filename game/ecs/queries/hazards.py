"""Ground that hurts: which hazard a creature meets, and what it would take."""

from game.ecs.entities import Unit
from game.ecs.view import WorldView
from game.grid.board import Board, Hazard, cached
from game.grid.space import Space, distance
from game.grid.terrain import hazards_in
from game.grid.window import Mask, Window, window_around
from game.model.forecasts import Risk
from game.model.rolls import DamageCause
from game.model.statuses import Damage
from game.rules.forecasting import chance_of
from game.rules.protocol import hazard_damage


def hazard_at(world: WorldView, space: Space, coming_from: Space | None = None) -> Damage | None:
    """Returns the worst hazard under a space, leaving out the squares that the creature already stood on."""
    worst = None
    for square in hazards_in(world.board, space) if world.board.has_hazards else ():
        if not coming_from or distance(coming_from, Space(*square)):
            damage = hazard_damage(world.rules, world.board.hazards.get(square, Hazard()))
            worst = damage if worst is None or damage.roll.mean > worst.roll.mean else worst
    return worst


def hazard_on_step(world: WorldView, unit: Unit, before: Space, after: Space, last: bool) -> Damage | None:
    """Returns the hazard that one step of a move enters. A flier meets only the one that it lands in."""
    if unit.capabilities.flies:
        return hazard_at(world, after) if last else None
    return hazard_at(world, after, before)


def damage_risk(world: WorldView, unit: Unit, damage: Damage, cause: DamageCause, chance: float = 1.0) -> Risk:
    """Returns what some damage with no attack roll would do to a creature, after its resistances."""
    amounts, needed = world.cached_rules.damage_taken(unit.capabilities, damage), unit.damage_to_down
    down = chance_of(amounts, needed) if needed else 0.0
    return Risk(unit.id, unit.space.square, cause, amounts, down, chance)


def near_harm(board: Board, space: Space, squares: int, traps: bool) -> bool:
    """Whether a hazard or a chasm is within so many squares or, with `traps`, a known trap."""
    near_trap = traps and any(distance(space, Space(*square)) <= squares for square in board.traps)
    return near_trap or near_hazard_or_chasm(board, space, squares)


@cached(20_000)
def near_hazard_or_chasm(board: Board, space: Space, squares: int) -> bool:
    window = window_around(board, space, squares)
    return bool(hazards_and_chasms(board, window) & window.within(space, squares))


@cached(500)
def hazards_and_chasms(board: Board, window: Window) -> Mask:
    return window.terrain("hazard", "chasm")
