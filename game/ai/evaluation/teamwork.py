"""Which enemies a side should go for together, and what an attack does for the attacker's allies."""

from operator import itemgetter

from game.ai.evaluation.estimates import rough_value
from game.ai.evaluation.masks import flank_zone
from game.ai.evaluation.positions import PositionScorer
from game.ai.evaluation.surroundings import NEAREST
from game.ecs.entities import Unit
from game.grid.board import Board, cached
from game.grid.cover import flanking_square
from game.grid.reach import adjacent_positions
from game.grid.space import Space
from game.grid.window import Mask, Window

SINGLED_OUT = 1.3
"""A rough factor for the extra damage that a creature does to an enemy that it has singled out."""
_VALUE = itemgetter(0)


def ranked_targets(scorer: PositionScorer, farthest: int) -> list[tuple[float, Unit]]:
    """Returns the enemies within some distance, each with the rough value of an attack on it, the highest first."""
    unit, found = scorer.unit, []
    for gap, _, enemy in scorer.by_gap[:NEAREST]:
        if gap > farthest:
            break
        damage = scorer.ratings.damage_to(unit.kind, enemy.kind)
        for status in enemy.statuses:
            if status.source == unit.id and status.status_effect.exposes:
                damage *= SINGLED_OUT
        found.append((rough_value(damage, scorer.priority(enemy)), enemy))
    found.sort(key=_VALUE, reverse=True)
    return found


def protection_value(scorer: PositionScorer, enemy: Unit) -> float:
    """Returns the value of engaging a fighter that has got to one of the side's shooters, or to its leader."""
    rating = scorer.ratings.of[enemy.kind]
    if rating.shooter or scorer.allies_near(enemy).gap > 1:
        return 0.0
    pressed = scorer.allied_shooters & adjacent_positions(scorer.board, scorer.window, enemy.space, 1)
    return scorer.weights.protect * rating.threat if pressed else 0.0


def flank_setups(scorer: PositionScorer, enemy: Unit) -> Mask:
    """Returns the positions beside an enemy that are opposite a free square to which an allied fighter could walk."""
    board, window, rated, space = scorer.board, scorer.window, scorer.ratings.of, enemy.space
    free = 0
    for ally in scorer.allies:
        if ally.capabilities.flanks and not rated[ally.kind].shooter:
            free |= window.within(ally.space, ally.creature.speed)
    free &= adjacent_positions(board, window, space, 1) & ~scorer.allied
    return _opposite(board, window, free, space, scorer.unit.space.size)


@cached(4000)
def _opposite(board: Board, window: Window, squares: Mask, target: Space, size: int) -> Mask:
    """Returns the positions that would flank a target with an ally on any of some squares."""
    positions = 0
    for x, y in window.squares_of(squares):
        opposite = flanking_square(Space(x, y, size), target)
        positions |= window.bit(opposite) if opposite else flank_zone(board, window, Space(x, y), target, size)
    return positions
