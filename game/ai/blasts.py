"""Plans to attack with a burst or a blast."""

from collections.abc import Iterator

from game.ai.appraisal import Family, harm
from game.ai.ground import Ground
from game.ai.perils import harm_with_peril
from game.ai.plans import Plan, worth_of
from game.ecs.queries.aiming import area_of, caught
from game.ecs.queries.attack_facts import cover_from, facts_of
from game.grid.space import Space, Square
from game.grid.window import Mask, Window, window_around
from game.model.commands import Use
from game.model.errors import Illegal
from game.model.powers import Power

FRIENDLY_FIRE = 1.3
FRIEND_CAUGHT = 2
"""A group that cannot be caught without a friend ranks as so many enemies fewer."""
ANCHORS = 4
GROUPS = 3
"""How many groups of enemies a thorough search tries; a quick one takes the largest."""


def area_plans(ground: Ground, family: Family, thorough: bool) -> Iterator[Plan]:
    """An anchor is what places the shape: an area's origin, a blast's corner, or the user of a close burst."""
    lead, unit = family.lead, ground.unit
    speed = ground.move_before(family)
    radius = speed + lead.size + (lead.range if lead.shape == "area" else 0)
    enemies = [enemy.space for gap, enemy in ground.by_gap if gap <= radius]
    if not enemies:
        return
    stands = ground.free if family.after_move else ground.start
    toll = 0.0
    if lead.provokes and stands & ground.threatened:
        stands &= ~ground.threatened
        if not stands:
            stands, toll = ground.start, ground.toll
    window = ground.window if lead.shape == "close_burst" else window_around(ground.board, unit.space, radius + 1)
    anchors = stands if lead.shape == "close_burst" else _open_anchors(ground, window, lead, radius)
    friends = 0
    for ally in ground.allies if lead.affects == "creatures" else ():
        friends |= _catching(window, lead, ally.space, unit.space.size)
    catches = [_catching(window, lead, enemy, unit.space.size) & anchors for enemy in enemies]
    for group in _groups(catches, friends)[: GROUPS if thorough else 1]:
        if placed := _place(ground, lead, window, group, stands, enemies):
            place_worth, square, anchor = placed
            yield from _blast(ground, family, square, anchor, place_worth - toll, thorough)


def _open_anchors(ground: Ground, window: Window, power: Power, radius: int) -> Mask:
    if power.shape == "area":
        return window.within(ground.unit.space, radius - power.size) & ~window.walls
    return window.within(ground.unit.space, radius - power.size + 1, power.size)


def _catching(window: Window, power: Power, victim: Space, user_size: int) -> Mask:
    """The anchors at which a creature lies in the shape."""
    if power.shape == "close_blast":
        return window.within(victim, 0, power.size)
    return window.within(victim, power.size, user_size if power.shape == "close_burst" else 1)


def _groups(catches: list[Mask], friends: Mask) -> list[Mask]:
    """For each enemy, the anchors that catch it and the most others, sparing friends if they can. Largest first."""
    groups: dict[Mask, int] = {}
    for seed in catches:
        sparing = seed & ~friends
        anchors, count = (sparing, 0) if sparing else (seed, -FRIEND_CAUGHT)
        for other in catches if seed else ():
            if both := anchors & other:
                anchors, count = both, count + 1
        if anchors:
            groups[anchors] = count
    return sorted(groups, key=groups.__getitem__, reverse=True)


def _place(
    ground: Ground, power: Power, window: Window, anchors: Mask, stands: Mask, enemies: list[Space]
) -> tuple[float, Square, Square | None] | None:
    """The worth of the best place to stand, that place, and the `Use.square`."""
    if power.shape == "close_burst":
        worth, best = ground.best_of(anchors)
        return worth, ground.nearest(best), None
    unit, near = ground.unit, ground.window
    size = unit.space.size
    middle = (power.size - 1) / 2 if power.shape == "close_blast" else 0

    def remoteness(at: Square) -> tuple[float, ...]:
        x, y = at[0] + middle, at[1] + middle
        return tuple([(x - other.x) ** 2 + (y - other.y) ** 2 for other in (enemies[0], unit.space)])

    for anchor in sorted(window.squares_of(anchors), key=remoteness)[:ANCHORS]:
        if power.shape == "close_blast":
            block = Space(*anchor, power.size)
            if spots := stands & near.within(block, 1, size) & ~near.within(block, 0, size):
                worth, best = ground.best_of(spots)
                return worth, ground.nearest(best), anchor
        else:
            origin = Space(*anchor)
            spots = stands & near.within(origin, power.range, size) & ~near.within(origin, power.size, size)
            if place := ground.vantage(spots, origin):
                return *place, anchor
    return None


def _blast(
    ground: Ground, family: Family, square: Square, anchor: Square | None, place_worth: float, every_power: bool
) -> list[Plan]:
    world, lead, user = ground.world, family.lead, ground.unit.at(square)
    try:
        origin, area = area_of(world, user, lead, anchor)
    except Illegal:
        return []
    victims = [victim for victim in caught(world, user, lead, area) if victim.id != user.id]
    targets = [victim.id for victim in victims]
    gains: dict[str, float] = {}
    costs: dict[str, float] = {}
    for victim in victims:
        foe = victim.side != user.side
        if foe and not victim.capabilities.conscious:
            continue
        stake = ground.stake(victim) if foe else ground.appraiser.stake(victim)
        facts = facts_of(
            world, user, lead, victim, cover_from(world, user, lead, victim, origin), False, "action", targets
        )
        for option in ground.appraiser.options(facts, family):
            key = option.power.key
            gain = harm_with_peril(world, user, victim, option, stake) if foe else -FRIENDLY_FIRE * harm(option, stake)
            gains[key] = gains.get(key, 0.0) + gain
            costs[key] = option.reserve * ground.to_come - option.own
    place_worth -= ground.punishment(*victims)
    plans = [
        Plan(place_worth + gain - costs[key], square, Use(key, (), anchor)) for key, gain in gains.items() if gain > 0
    ]
    return plans if every_power or not plans else [max(plans, key=worth_of)]
