"""Which enemies a side should go for together, and what an attack does for the attacker's allies."""

from operator import itemgetter

from game.ai.evaluation.masks import flank_zone
from game.ai.evaluation.positions import PositionScorer
from game.ai.evaluation.ratings import HIT_CHANCE
from game.ecs.entities import Unit
from game.grid.cover import flanking_square
from game.grid.reach import adjacent_positions
from game.grid.space import Space
from game.grid.window import Mask

EXPOSED = 1.3
"""A rough factor for the extra damage that a creature does to an enemy that it has singled out."""


def ranked_targets(scorer: PositionScorer, farthest: int) -> list[tuple[float, Unit]]:
    """Returns the enemies within some distance, each with the rough value of an attack on it, the highest first."""
    found = [(_rough_value(scorer, enemy), enemy) for gap, enemy in scorer.by_gap if gap <= farthest]
    return sorted(found, key=itemgetter(0), reverse=True)


def _rough_value(scorer: PositionScorer, enemy: Unit) -> float:
    (hp, weight, down_bonus, _), damage = scorer.priority(enemy), scorer.ratings.damage_to(scorer.unit.kind, enemy.kind)
    for status in enemy.statuses:
        if status.status_effect.exposes and status.source == scorer.unit.id:
            damage *= EXPOSED
    downs = 1.5 - HIT_CHANCE * hp / damage  # a hit does from half to one and a half times its mean
    if downs <= 0:
        return weight * damage
    return weight * min(damage, HIT_CHANCE * hp) + down_bonus * HIT_CHANCE * min(1.0, downs)


def protection_value(scorer: PositionScorer, enemy: Unit) -> float:
    """Returns the value of engaging a fighter that has got to one of the side's shooters, or to its leader."""
    rating = scorer.ratings.of[enemy.kind]
    pressed = scorer.allied_shooters & adjacent_positions(scorer.board, scorer.window, enemy.space, 1)
    return scorer.analysis.weights.protect * rating.threat if pressed and not rating.shooter else 0.0


def flank_setups(scorer: PositionScorer, enemy: Unit) -> Mask:
    """Returns the positions beside an enemy that are opposite a free square to which an allied fighter could walk."""
    board, window, rated, space = scorer.board, scorer.window, scorer.ratings.of, enemy.space
    free = 0
    for ally in scorer.allies:
        if ally.capabilities.flanks and not rated[ally.kind].shooter:
            free |= window.within(ally.space, ally.creature.speed)
    free &= adjacent_positions(board, window, space, 1) & ~scorer.allied
    setups, size = 0, scorer.unit.space.size
    for square in window.squares_of(free):
        opposite = flanking_square(Space(*square, size), space)
        setups |= window.bit(opposite) if opposite else flank_zone(board, window, Space(*square), space, size)
    return setups
