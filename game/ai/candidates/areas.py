"""Plans to attack with a burst or a blast."""

from collections.abc import Iterator

from game.ai.candidates.plans import Plan, value_of
from game.ai.evaluation.estimates import AttackEstimate, AttackGroup, rough_value
from game.ai.evaluation.masks import best_match
from game.ai.evaluation.positions import PositionScorer
from game.ai.evaluation.prop_values import FRIENDLY_FIRE, blast_value, breaking_value, explosives_within
from game.ai.evaluation.ratings import AREA_TARGETS
from game.ai.evaluation.use_values import Setting, situational_value
from game.ecs.queries.aiming import area_of, caught
from game.ecs.queries.attack_facts import cover_from
from game.ecs.queries.odds import odds_in_place
from game.grid.space import Space, Square
from game.grid.window import Mask, Window, window_around
from game.model.commands import Use
from game.model.errors import Illegal
from game.model.powers import Power

MOST_CAUGHT = 16
"""How many of the nearest enemies it tries to catch."""
ANCHORS = 4
CLUSTERS, QUICK_CLUSTERS, MOST_CLUSTERS = 3, 2, 5
"""How many of the best clusters a thorough search places, and a quick one, out of how many."""
NEARLY_AS_GOOD = 0.7
"""A quick search skips a cluster whose rough value is under this share of one that it has placed."""


def area_plans(scorer: PositionScorer, group: AttackGroup, thorough: bool) -> Iterator[Plan]:
    """Yields area attacks. An anchor is an area's origin, a blast's corner, or the user of a close burst."""
    sample, unit = group.sample, scorer.unit
    speed = scorer.move_before(group)
    radius = speed + sample.size + (sample.range if sample.shape in ("area", "wall") else 0)
    if not (wanted := _rough_values(scorer, sample, radius)):
        return
    positions = scorer.safe if group.after_move else scorer.start
    provoke_cost = 0.0
    if sample.provokes and positions & scorer.threatened:
        positions &= ~scorer.threatened
        if not positions:
            positions, provoke_cost = scorer.start, scorer.provoke_cost
    window = scorer.window if sample.shape == "close_burst" else window_around(scorer.board, unit.space, radius + 1)
    anchors = positions if sample.shape == "close_burst" else _open_anchors(scorer, window, sample, radius)
    catches = [(value, _catching(window, sample, space, unit.space.size) & anchors, space) for value, space in wanted]
    unsure = sample.shape == "wall"  # whom else it catches shows only once it is placed
    left, least = CLUSTERS if thorough or unsure else QUICK_CLUSTERS, 0.0
    for value, cluster in _clusters(catches):
        if value < least:
            break
        enemies = [space for each, mask, space in catches if mask & cluster and each > 0]
        if placed := _place(scorer, sample, window, cluster, positions, enemies[0]):
            position_value, square, anchor = placed
            yield from _plans_from(scorer, group, square, anchor, position_value - provoke_cost, thorough)
            left, least = left - 1, 0.0 if thorough or unsure else NEARLY_AS_GOOD * (value + position_value)
            if not left:
                break


def _rough_values(scorer: PositionScorer, power: Power, radius: int) -> list[tuple[float, Space]]:
    """Returns the spaces of those that it could catch, each with the rough value of that. Empty if none has any."""
    unit, damage, found = scorer.unit, scorer.rating.threat / AREA_TARGETS, []
    for gap, _, enemy in scorer.by_gap[:MOST_CAUGHT]:
        if gap <= radius:
            found.append((rough_value(damage, scorer.priority(enemy)), enemy.space))
    for prop in explosives_within(scorer, radius) if scorer.has_features and power.affects == "creatures" else ():
        found += [(value, prop.space)] if (value := blast_value(scorer, unit, prop)) else []
    for ally in scorer.allies if found and power.affects == "creatures" else ():
        found.append((-FRIENDLY_FIRE * rough_value(damage, scorer.priority(ally)), ally.space))
    return found


def _clusters(catches: list[tuple[float, Mask, Space]]) -> Iterator[tuple[float, Mask]]:
    """Yields the sets of anchors that catch the same creatures, each with the rough value of these, the best first."""
    preferences, anchors, total = [], 0, 0.0
    for value, mask, _ in catches:
        if mask and value > 0:
            preferences.append((value, mask))
            anchors, total = anchors | mask, total + value
    preferences += [(-value, ~mask) for value, mask, _ in catches if mask & anchors and value < 0]
    preferences.sort(reverse=True)
    for _ in range(MOST_CLUSTERS):
        if anchors:
            missed, cluster = best_match(preferences, anchors)
            anchors ^= cluster
            yield total - missed, cluster


def _open_anchors(scorer: PositionScorer, window: Window, power: Power, radius: int) -> Mask:
    if power.shape in ("area", "wall"):
        return window.within(scorer.unit.space, radius - power.size) & ~window.walls
    return window.within(scorer.unit.space, radius - power.size + 1, power.size)


def _catching(window: Window, power: Power, target: Space, user_size: int) -> Mask:
    """Returns the anchors at which a target lies in the shape."""
    if power.shape == "close_blast":
        return window.within(target, 0, power.size)
    if power.shape == "wall":  # it lies across the user's view, so only a wall through a target is sure to catch it
        return window.within(target, 0)
    return window.within(target, power.size, user_size if power.shape == "close_burst" else 1)


def _place(
    scorer: PositionScorer, power: Power, window: Window, anchors: Mask, positions: Mask, enemy: Space
) -> tuple[float, Square, Square | None] | None:
    """Returns the value of the best place to stand, that place, and the `Use.square`."""
    if power.shape == "close_burst":
        value, best = scorer.best_of(anchors)
        return value, scorer.nearest(best), None
    unit, near, size = scorer.unit, scorer.window, scorer.unit.space.size
    middle = (power.size - 1) / 2 if power.shape == "close_blast" else 0
    x, y, own_x, own_y = enemy.x - middle, enemy.y - middle, unit.space.x - middle, unit.space.y - middle
    ranked = [
        ((a - x) ** 2 + (b - y) ** 2, (a - own_x) ** 2 + (b - own_y) ** 2, (a, b))
        for a, b in window.squares_of(anchors)
    ]
    for _, _, anchor in sorted(ranked)[:ANCHORS]:
        if power.shape == "close_blast":
            block = Space(*anchor, power.size)
            if squares := positions & near.within(block, 1, size) & ~near.within(block, 0, size):
                value, best = scorer.best_of(squares)
                return value, scorer.nearest(best), anchor
        else:
            origin = Space(*anchor)
            squares = (
                positions
                & near.within(origin, power.range, size)
                & ~near.within(origin, power.size * (power.shape == "area"), size)
            )
            if place := scorer.best_with_line(squares, origin):
                return *place, anchor
    return None


def _plans_from(
    scorer: PositionScorer, group: AttackGroup, square: Square, anchor: Square | None, value: float, thorough: bool
) -> list[Plan]:
    world, sample, user = scorer.world, group.sample, scorer.unit.at(square)
    try:
        origin, area = area_of(world, user, sample, anchor)
    except Illegal:
        return []
    targets = [target for target in caught(world, user, sample, area) if target.id != user.id]
    ids = tuple([target.id for target in targets])
    gains: dict[Power, float] = {}
    if world.props and (props := [target for target in targets if target.creature.prop]):
        targets = [target for target in targets if not target.creature.prop]
        for power in group.powers:
            odds = [odds_in_place(world, user, power, prop, "action", origin, ids) for prop in props]
            gains[power] = breaking_value(scorer, user, odds)
    costs = {power: scorer.power_cost(power) for power in gains}
    situational: dict[Power, AttackEstimate] = {}
    for target in targets:
        if target.side == user.side or target.up:
            share = -FRIENDLY_FIRE if target.side == user.side else 1.0
            cover = cover_from(world, user, sample, target, origin)
            for estimate, gain in scorer.attack_values(group, user, target, "action", cover, ids):
                gains[estimate.power] = gains.get(estimate.power, 0.0) + share * gain
                costs[estimate.power] = estimate.resource_cost * scorer.saving - estimate.own_value
                if estimate.situational:
                    situational[estimate.power] = estimate
    for power, estimate in situational.items():
        gains[power] += situational_value(scorer, estimate, Setting(user, targets, area))
    value -= scorer.mark_cost(user, sample, ids)
    useful = [power for power, gain in gains.items() if gain > 0]
    plans = [Plan(value + gains[power] - costs[power], square, Use(power.key, (), anchor)) for power in useful]
    return plans if thorough or not plans else [max(plans, key=value_of)]
