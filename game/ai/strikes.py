"""Plans to attack with a melee or a ranged power."""

from collections.abc import Iterator
from math import inf

from game.ai.appraisal import Family, Option, Stake, harm
from game.ai.ground import Ground
from game.ai.perils import harm_with_peril
from game.ai.plans import Plan
from game.ecs.entities import Unit
from game.ecs.queries.attack_facts import cover_from, facts_of, flanker, target_refusal
from game.ecs.queries.charging import RUN_UP, charge_squares
from game.ecs.queries.hazards import near_hazard_or_chasm
from game.grid.space import Square, distance
from game.grid.window import Mask
from game.grid.zones import adjacent_zone
from game.model.commands import Use
from game.model.errors import Illegal
from game.model.powers import MELEE, Occasion

SHOT_AT = 2
"""For how many of the most tempting targets a shooter looks for a better place."""
FLANK_FOR_ALLY = 0.1


def melee_plans(ground: Ground, family: Family, thorough: bool) -> Iterator[Plan]:
    unit, reach = ground.unit, family.lead.range
    speed = ground.move_before(family)
    if ground.gap > speed + reach:
        return
    tiers = _tiers(ground, family, thorough)
    for gap, enemy in ground.by_gap:
        if gap > speed + reach:
            break
        spots = adjacent_zone(ground.board, ground.window, enemy.space, unit.space.size)
        flanking = ground.flanking(enemy)
        if reach > 1:
            spots = ground.sighted(ground.window.within(enemy.space, reach, unit.space.size), enemy.space)
        stake = ground.stake(enemy)
        for positions, toll in tiers:
            if not (open_spots := spots & positions):
                continue
            pushes = near_hazard_or_chasm(ground.board, enemy.space, 1) and any(power.forces for power in family.powers)
            for choice in _choices(ground, open_spots, flanking, thorough, each=pushes):
                worth, best = ground.best_of(choice)
                worth += FLANK_FOR_ALLY * ground.rating.threat if best & flanking else 0.0
                yield from _strike(ground, family, ground.nearest(best), enemy, stake, worth - toll, thorough)


def _tiers(ground: Ground, family: Family, may_break_away: bool) -> list[tuple[Mask, float]]:
    """Where it could attack from, each with the cost of getting there."""
    if not family.after_move:
        return [(ground.start, 0.0)]
    if ground.engaged and may_break_away:
        return [(ground.free, 0.0), (ground.tolled, ground.toll)]
    return [(ground.free, 0.0)]


def _choices(ground: Ground, spots: Mask, flanking: Mask, thorough: bool, each: bool) -> list[Mask]:
    """Beside an edge, `each` square pushes another way."""
    if each:
        return [ground.window.bit(square) for square in ground.window.squares_of(spots)]
    choices = [spots & flanking, spots & ~flanking]
    return [choice for choice in choices if choice][: 2 if thorough else 1]


def ranged_plans(ground: Ground, family: Family, thorough: bool) -> Iterator[Plan]:
    lead, size, window = family.lead, ground.unit.space.size, ground.window
    speed = ground.means.walk.points if ground.means.walk and family.after_move else 0
    near = [enemy for gap, enemy in ground.by_gap if gap <= lead.farthest + speed]
    targets = sorted([(ground.stake(enemy), enemy) for enemy in near], key=lambda target: -target[0].weight)
    if not targets:
        return
    unsafe = ground.threatened if lead.provokes else 0
    tiers = _tiers(ground, family, thorough or not ground.free & ~unsafe)
    if ground.start & ground.slits & ~unsafe:
        here = ground.best_of(ground.start)[0]
        for stake, enemy in targets:
            yield from _strike(ground, family, ground.unit.space.square, enemy, stake, here, thorough)
    looked = 0
    for stake, enemy in targets:
        if looked >= SHOT_AT and not thorough:
            break
        found = False
        for positions, toll in tiers:
            positions &= ~unsafe
            in_range = positions & window.within(enemy.space, lead.range, size)
            positions = in_range or positions & window.within(enemy.space, lead.farthest, size)
            if place := ground.vantage(positions, enemy.space, clear=True) or ground.vantage(positions, enemy.space):
                for plan in _strike(ground, family, place[1], enemy, stake, place[0] - toll, thorough):
                    found = True
                    yield plan
                break
        if ground.start & unsafe and not (found and ground.free & ~unsafe):
            here = ground.best_of(ground.start)[0] - ground.toll
            yield from _strike(ground, family, ground.unit.space.square, enemy, stake, here, thorough)
        looked += found


def charge_plans(ground: Ground) -> Iterator[Plan]:
    allowance, unit = ground.means.charge, ground.unit
    if not allowance:
        return
    basic = unit.power(MELEE)
    near = [enemy for gap, enemy in ground.by_gap if RUN_UP < gap <= allowance.points + basic.range]
    if not near:
        return
    reach = ground.walk if ground.walk and allowance == ground.means.walk else ground.reach("charge", allowance)
    family = ground.lore.alone(basic)
    for enemy in near:
        try:
            ends = reach.safe_ends & ground.window.mask_of(charge_squares(ground.world, unit, enemy))
        except Illegal:
            continue
        if ends:
            worth, best = ground.best_of(ends & ground.flanking(enemy) or ends)
            stake, square = ground.stake(enemy), ground.nearest(best)
            for plan in _strike(ground, family, square, enemy, stake, worth - ground.toll, False, "charge"):
                yield plan._replace(move_kind="charge")


def _options(ground: Ground, family: Family, user: Unit, enemy: Unit, occasion: Occasion) -> tuple[Option, ...]:
    world, lead = ground.world, family.lead
    cover = cover_from(world, user, lead, enemy, user.space)
    if target_refusal(world, user, lead, enemy, cover):
        return ()
    facts = facts_of(world, user, lead, enemy, cover, flanker(world, user, enemy) is not None, occasion)
    return ground.appraiser.options(facts, family)


def _strike(
    ground: Ground,
    family: Family,
    square: Square,
    enemy: Unit,
    stake: Stake,
    place_worth: float,
    every_power: bool,
    occasion: Occasion = "action",
) -> list[Plan]:
    """With the best power of a family, or with each that does any good."""
    user = ground.unit.at(square)
    place_worth -= ground.punishment(enemy)
    plans = []
    best = -inf
    for option in _options(ground, family, user, enemy, occasion):
        power = option.power
        gain = harm_with_peril(ground.world, user, enemy, option, stake)
        if gain <= 0:
            continue
        targets: tuple[int, ...] = (enemy.id,)
        if power.targets > 1:
            more = _other_targets(ground, family, user, enemy, option)
            gain += sum([worth for worth, _ in more])
            targets += tuple([other for _, other in more])
        worth = place_worth + gain + option.own - option.reserve * ground.to_come
        if every_power or worth > best:
            best = worth
            plans.append(Plan(worth, square, Use(power.key, targets)))
    return plans if every_power else plans[-1:]


def _other_targets(ground: Ground, family: Family, user: Unit, first: Unit, chosen: Option) -> list[tuple[float, int]]:
    found = [
        (harm(option, ground.stake(enemy)), enemy.id)
        for enemy in ground.enemies
        if enemy is not first and distance(user.space, enemy.space) <= family.lead.farthest
        for option in _options(ground, family, user, enemy, "action")
        if option.power is chosen.power
    ]
    return sorted(found, reverse=True)[: chosen.power.targets - 1]
