"""What it costs a unit to stand somewhere, by whom each enemy would then attack."""

from game.ai.evaluation.masks import WeightedMask, cover_zone, slits
from game.ai.evaluation.priorities import Harm
from game.ai.evaluation.surroundings import Surroundings
from game.ecs.entities import Unit
from game.grid.space import distance
from game.grid.terrain import move_masks
from game.grid.window import Mask

LEADER_CAUTION = 0.4
"""The share of each enemy's threat that a vital creature adds, since every enemy that can attack it will."""
TOGETHER = 3
"""How near to each other fighters like to stay."""
_NO_HARM = Harm(0.0, 0.0)


def exposure(view: Surroundings) -> list[WeightedMask]:
    """Returns sets of squares, each with the cost of standing there.

    That is the harm of an enemy's attack, less what it would do to the ally nearest to it. So a square that draws an
    attack from a weaker ally has a cost below 0.
    """
    unit, weights, harm, found = view.unit, view.weights, view.analysis.harm, list[WeightedMask]()
    hp = unit.health.hp + unit.health.temporary_hp
    once = twice = thrice = 0
    for enemy in view.enemies:
        if enemy.capabilities.acts:
            ally = view.allies_near(enemy).nearest
            own = harm(enemy.kind, unit.kind, hp, view.vital)
            instead = harm(enemy.kind, ally.kind, ally.health.hp, ally.leader) if ally else _NO_HARM
            to_enemy = _to_shooter if view.ratings.of[enemy.kind].shooter else _to_fighter
            drawn, costs = to_enemy(view, enemy, own, instead)
            found += costs
            once, twice, thrice = once | drawn, twice | once & drawn, thrice | twice & drawn
    for attackers, squares in (2, twice), (3, thrice):
        if squares:
            share = min(1.0, attackers * view.ratings.mean_threat / max(1, hp))
            found.append((weights.crowd * view.rating.threat * share, squares))
    return found


def _to_fighter(view: Surroundings, enemy: Unit, own: Harm, instead: Harm) -> tuple[Mask, list[WeightedMask]]:
    """Returns the squares that draw a fighter's attack, and the costs of being exposed to it."""
    weights, within, space, gap = view.weights, view.window.within, enemy.space, view.allies_near(enemy).gap
    rating, zones = view.ratings.of[enemy.kind], view.zones_of(enemy)
    can_pick = zones.after_shift if gap == 1 else zones.after_walk
    found = [(LEADER_CAUTION * rating.threat, can_pick)] if view.vital else []
    if zones.after_walk & view.allied:
        drawn, more = zones.after_walk & within(space, gap), own.melee - instead.melee
        found.append((weights.draw * more, drawn))
        return drawn, [*found, (weights.pick * more, can_pick)] if more > 0 else found
    if view.rating.shooter or view.vital:
        found.append((weights.charge * own.melee, zones.after_charge & within(space, gap)))
    thrown = weights.thrown * own.shot
    if thrown and gap > (farthest := view.speed_of(enemy) + rating.shot_range):
        found.append((thrown / 2, within(space, farthest)))
    found.append(((weights.draw + weights.pick + weights.first_strike) * (own.melee - thrown), zones.after_walk))
    return zones.after_walk, found


def _to_shooter(view: Surroundings, enemy: Unit, own: Harm, instead: Harm) -> tuple[Mask, list[WeightedMask]]:
    """Does as `_to_fighter`, for a shooter."""
    weights, within, space, gap = view.weights, view.window.within, enemy.space, view.allies_near(enemy).gap
    rating, speed = view.ratings.of[enemy.kind], view.speed_of(enemy)
    in_range = within(space, speed + rating.shot_range)
    found = [(weights.alone * rating.threat, within(space, speed + 1))] if view.allies and gap > speed + 1 else []
    if in_range & view.allied:
        drawn, more = in_range & within(space, gap), own.shot - instead.shot
        found.append((weights.draw_shot * more, drawn))
        return drawn, [*found, (weights.pick * more, in_range)] if more > 0 else found
    return in_range, [*found, ((weights.draw_shot + weights.pick + weights.first_shot) * own.shot, in_range)]


def formation_preferences(view: Surroundings) -> list[WeightedMask]:
    """Returns the positions apart from its allies if an enemy has an area attack, and those near an allied fighter."""
    here, rated, weights, found = view.unit.space, view.ratings.of, view.weights, list[WeightedMask]()
    if view.allies and (area := max([rated[enemy.kind].area for enemy in view.enemies], default=0.0)):
        near = move_masks(view.board, view.window, 1, "flying").neighbors(view.allied)
        found.append((weights.spread * area, ~view.window.partly_on(near, here.size)))
    allies = () if view.rating.shooter else view.allies
    if fighters := [(distance(ally.space, here), ally.space) for ally in allies if not rated[ally.kind].shooter]:
        found.append((weights.together * view.rating.threat, view.window.within(min(fighters)[1], TOGETHER, here.size)))
    return found


def cover_preferences(view: Surroundings) -> list[WeightedMask]:
    """Returns the positions that have cover from the nearest shooter, with their value."""
    for enemy in view.enemies:
        if (rating := view.ratings.of[enemy.kind]).shooter:
            board, window, here = view.board, view.window, view.unit.space
            across, down = enemy.space.x - here.x, enemy.space.y - here.y
            value = (view.weights.cover + LEADER_CAUTION * view.vital) * rating.threat
            covered = cover_zone(board, window, _sign(across, down), _sign(down, across), here.size)
            slit = slits(board, window, here.size)
            return [(value, covered), (value, slit)] if slit else [(value, covered)]
    return []


def _sign(along: int, aside: int) -> int:
    """Returns the direction on one axis, or 0 if the other axis dominates."""
    return 0 if 2 * abs(along) < abs(aside) else (along > 0) - (along < 0)
