"""What it costs a unit to stand somewhere, by whom each enemy would then attack."""

from game.ai.evaluation.masks import WeightedMask, cover_zone, slits
from game.ai.evaluation.surroundings import Surroundings
from game.grid.space import distance
from game.grid.terrain import move_masks

LEADER_CAUTION = 0.4
"""The share of each enemy's threat that a vital creature adds, since every enemy that can attack it will."""
TOGETHER = 3
"""How near to each other fighters like to stay."""
_NO_HARM = 0.0, 0.0


def exposure(view: Surroundings) -> list[WeightedMask]:
    """Returns sets of squares, each with the cost of standing there.

    That is the harm of an enemy's attack, less what it would do to the ally nearest to it. So a square that draws an
    attack from a weaker ally has a cost below 0.
    """
    unit, weights, harm, within = view.unit, view.weights, view.analysis.harm, view.window.within
    hp, rated, allied = unit.health.hp + unit.health.temporary_hp, view.ratings.of, view.allied
    found = list[WeightedMask]()
    once = twice = thrice = 0
    for enemy in view.enemies:
        if not enemy.capabilities.acts:
            continue
        rating, near, space = rated[enemy.kind], view.allies_near(enemy), enemy.space
        ally, farthest = near.nearest, view.speed_of(enemy) + rating.shot_range
        melee, shot = harm(enemy.kind, unit.kind, hp, view.vital)
        ally_melee, ally_shot = harm(enemy.kind, ally.kind, ally.health.hp, ally.leader) if ally else _NO_HARM
        if rating.shooter:
            zone = chosen = within(space, farthest)
            cost, instead, draw, first = shot, ally_shot, weights.draw_shot, weights.first_shot
            if ally and near.gap > (walk := view.speed_of(enemy) + 1):
                found.append((weights.alone * rating.threat, within(space, walk)))
        else:
            zones = view.zones_of(enemy)
            zone, chosen = zones.after_walk, zones.after_shift if near.gap == 1 else zones.after_walk
            cost, instead, draw, first = melee, ally_melee, weights.draw, weights.first_strike
            found.append((weights.beside * rating.threat, zones.beside))
            if view.vital:
                found.append((LEADER_CAUTION * rating.threat, chosen))
            if (view.rating.shooter or view.vital) and not zone & allied:
                found.append((weights.charge * melee, zones.after_charge & within(space, near.gap)))
        if zone & allied:
            nearest = zone & within(space, near.gap)
            found.append((draw * (cost - instead), nearest))
            if cost > instead:
                found.append((weights.pick * (cost - instead), chosen))
        else:
            nearest, thrown = zone, 0.0 if rating.shooter else weights.thrown * shot
            if thrown and near.gap > farthest:
                found.append((thrown / 2, within(space, farthest)))
            found.append(((draw + weights.pick + first) * (cost - thrown), zone))
        once, twice, thrice = once | nearest, twice | once & nearest, thrice | twice & nearest
    for attackers, squares in (2, twice), (3, thrice):
        if squares:
            share = min(1.0, attackers * view.ratings.mean_threat / max(1, hp))
            found.append((weights.crowd * view.rating.threat * share, squares))
    return found


def area_exposure(view: Surroundings) -> list[WeightedMask]:
    """Returns the squares next to its allies, with their cost, if an enemy has an attack that catches a group."""
    for enemy in view.enemies if view.allies else ():
        if view.ratings.of[enemy.kind].has_areas:
            near = move_masks(view.board, view.window, 1, "flying").neighbors(view.allied)
            return [(view.weights.spread * view.rating.threat, near)]
    return []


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


def company_preferences(view: Surroundings) -> list[WeightedMask]:
    """Returns the positions near the nearest allied fighter, with their value to a fighter."""
    here, rated = view.unit.space, view.ratings.of
    allies = () if view.rating.shooter else view.allies
    fighters = [(distance(ally.space, here), ally.space) for ally in allies if not rated[ally.kind].shooter]
    if not fighters:
        return []
    return [(view.weights.together * view.rating.threat, view.window.within(min(fighters)[1], TOGETHER, here.size))]


def _sign(along: int, aside: int) -> int:
    """Returns the direction on one axis, or 0 if the other axis dominates."""
    return 0 if 2 * abs(along) < abs(aside) else (along > 0) - (along < 0)
