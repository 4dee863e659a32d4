"""How badly a battle is going for a side that has more of them to fight: when to spend its dailies, and to retreat."""

from game.ecs.view import WorldView

HARD_PRESSED = 0.45
"""The share of its hit points below which a side that is behind stops saving its dailies."""
BEATEN, ENEMY_FRESH = 0.2, 0.5
"""It retreats with less than the first share of its hit points, from an enemy that has more than the second."""


def saves_dailies(world: WorldView, side: str) -> bool:
    """Whether a side keeps its daily powers for a later battle. It stops while it is losing."""
    if side != world.scenario.saves_dailies:
        return False
    own, enemy = _shares_left(world, side)
    return own >= min(HARD_PRESSED, enemy)


def should_retreat(world: WorldView, side: str) -> bool:
    if not any(each.side == side for each in world.scenario.retreats):
        return False
    own, enemy = _shares_left(world, side)
    return own < BEATEN and enemy > ENEMY_FRESH and side != world.scenario.winner_at_limit


def _shares_left(world: WorldView, side: str) -> tuple[float, float]:
    """Returns the share of their hit points that a side has left, and that its enemies have."""
    left, full = [0, 0], [0, 0]
    for unit in world.creatures.values():
        if unit.id not in world.score.escaped and not world.entity(unit.id).maker:
            left[unit.home != side] += unit.hp if unit.up else 0
            full[unit.home != side] += unit.creature.hp
    return left[0] / (full[0] or 1), left[1] / (full[1] or 1)
