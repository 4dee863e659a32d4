"""Plans to attack with a burst or a blast."""

from collections.abc import Iterator

from game.ai.candidates.plans import Plan, value_of
from game.ai.evaluation.estimates import AttackEstimate, AttackGroup
from game.ai.evaluation.positions import PositionScorer
from game.ai.evaluation.prop_values import FRIENDLY_FIRE, blast_value, breaking_value, explosives_within
from game.ai.evaluation.use_values import Setting, situational_value
from game.ecs.queries.aiming import area_of, caught
from game.ecs.queries.attack_facts import cover_from
from game.ecs.queries.odds import odds_in_place
from game.grid.space import Space, Square
from game.grid.window import Mask, Window, window_around
from game.model.commands import Use
from game.model.errors import Illegal
from game.model.powers import Power

ALLY_CAUGHT = 2
"""A cluster that cannot be caught without an ally ranks as so many enemies fewer."""
ANCHORS = 4
CLUSTERS, QUICK_CLUSTERS = 3, 2
"""How many of the largest clusters of enemies a thorough search tries, and a quick one."""


def area_plans(scorer: PositionScorer, group: AttackGroup, thorough: bool) -> Iterator[Plan]:
    """Yields area attacks. An anchor is an area's origin, a blast's corner, or the user of a close burst."""
    sample, unit = group.sample, scorer.unit
    speed = scorer.move_before(group)
    radius = speed + sample.size + (sample.range if sample.shape in ("area", "wall") else 0)
    enemies = [enemy.space for gap, enemy in scorer.by_gap if gap <= radius]
    spared = [ally.space for ally in scorer.allies] if sample.affects == "creatures" else []
    for prop in explosives_within(scorer, radius) if scorer.has_features and sample.affects == "creatures" else ():
        if value := blast_value(scorer, unit, prop):
            (enemies if value > 0 else spared).append(prop.space)
    if not enemies:
        return
    positions = scorer.safe if group.after_move else scorer.start
    provoke_cost = 0.0
    if sample.provokes and positions & scorer.threatened:
        positions &= ~scorer.threatened
        if not positions:
            positions, provoke_cost = scorer.start, scorer.provoke_cost
    window = scorer.window if sample.shape == "close_burst" else window_around(scorer.board, unit.space, radius + 1)
    anchors = positions if sample.shape == "close_burst" else _open_anchors(scorer, window, sample, radius)
    allies = 0
    for space in spared:
        allies |= _catching(window, sample, space, unit.space.size)
    catches = [_catching(window, sample, enemy, unit.space.size) & anchors for enemy in enemies]
    unsure = sample.shape == "wall"  # whom else it catches shows only once it is placed
    for cluster in _clusters(catches, allies)[: CLUSTERS if thorough or unsure else QUICK_CLUSTERS]:
        if placed := _place(scorer, sample, window, cluster, positions, enemies):
            value, square, anchor = placed
            yield from _plans_from(scorer, group, square, anchor, value - provoke_cost, thorough)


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


def _clusters(catches: list[Mask], allies: Mask) -> list[Mask]:
    """Returns for each enemy the anchors that catch it and the most others, with no ally if it can. Largest first."""
    clusters: dict[Mask, int] = {}
    for catch in catches:
        sparing = catch & ~allies
        anchors, count = (sparing, 0) if sparing else (catch, -ALLY_CAUGHT)
        for other in catches if catch else ():
            if both := anchors & other:
                anchors, count = both, count + 1
        if anchors:
            clusters[anchors] = count
    return sorted(clusters, key=clusters.__getitem__, reverse=True)


def _place(
    scorer: PositionScorer, power: Power, window: Window, anchors: Mask, positions: Mask, enemies: list[Space]
) -> tuple[float, Square, Square | None] | None:
    """Returns the value of the best place to stand, that place, and the `Use.square`."""
    if power.shape == "close_burst":
        value, best = scorer.best_of(anchors)
        return value, scorer.nearest(best), None
    unit, near, size = scorer.unit, scorer.window, scorer.unit.space.size
    middle = (power.size - 1) / 2 if power.shape == "close_blast" else 0

    def distances(at: Square) -> tuple[float, ...]:
        x, y = at[0] + middle, at[1] + middle
        return tuple([(x - other.x) ** 2 + (y - other.y) ** 2 for other in (enemies[0], unit.space)])

    for anchor in sorted(window.squares_of(anchors), key=distances)[:ANCHORS]:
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
                situational |= {estimate.power: estimate} if estimate.situational else {}
    for power, estimate in situational.items():
        gains[power] += situational_value(scorer, estimate, Setting(user, targets, area))
    value -= scorer.mark_cost(user, sample, ids)
    useful = [power for power, gain in gains.items() if gain > 0]
    plans = [Plan(value + gains[power] - costs[power], square, Use(power.key, (), anchor)) for power in useful]
    return plans if thorough or not plans else [max(plans, key=value_of)]
