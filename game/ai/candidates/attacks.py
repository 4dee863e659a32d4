"""Plans to attack with a melee or a ranged power."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.ai.candidates.plans import Plan
from game.ai.evaluation.estimates import AttackGroup
from game.ai.evaluation.positions import PositionScorer
from game.ai.evaluation.teamwork import flank_setups, protection_value, ranked_targets
from game.ai.evaluation.use_values import Setting, situational_value
from game.ecs.entities import Unit
from game.ecs.queries.charging import RUN_UP, charge_squares
from game.ecs.queries.hazards import near_hazard_or_chasm
from game.grid.reach import EVERYWHERE, adjacent_positions
from game.grid.space import Space, Square, distance
from game.grid.window import Mask
from game.model.commands import Use
from game.model.errors import Illegal
from game.model.powers import RANGED, Occasion, Power

TARGETS_TRIED = 3
"""For how many of its top targets a shooter looks for a better position."""
NEARLY_AS_GOOD = 0.7
"""A quick search skips a target whose rough value is under this share of one that it can attack unhindered."""
EXPOSED = 0.1
"""The share of its threat that a place must cost, for a shooter to try a worse shot from a safer one."""


def melee_plans(scorer: PositionScorer, group: AttackGroup, thorough: bool) -> Iterator[Plan]:
    unit, reach = scorer.unit, group.sample.range
    farthest = scorer.move_before(group) + reach
    if not scorer.by_gap or scorer.by_gap[0][0] > farthest:
        return
    targets, forces = ranked_targets(scorer, farthest), group.forces
    if not thorough and (adjacent := _fights_in_place(scorer, targets, forces)):
        for enemy, value in adjacent:
            yield from _plans_from(scorer, group, unit.space.square, enemy, value, False)
        return
    costed, least = _costed_positions(scorer, group, thorough), 0.0
    for rough_value, enemy in targets:
        squares = adjacent_positions(scorer.board, scorer.window, enemy.space, unit.space.size)
        if reach > 1:
            squares = scorer.with_line(scorer.window.within(enemy.space, reach, unit.space.size), enemy.space)
        for positions, provoke_cost in costed:
            if not (reachable := squares & positions):
                continue
            flanking, pushes = scorer.flanking(enemy), forces and near_hazard_or_chasm(scorer.board, enemy.space, 1)
            if rough_value < least and not (thorough or pushes or reachable & (flanking | scorer.start)):
                continue
            if not least and (reachable & scorer.start or not scorer.engaged):
                least = _worth_trying(scorer, rough_value)
            for choice in _choices(scorer, reachable, flanking, each=pushes):
                value, square = _melee_position(scorer, enemy, choice, flanking)
                yield from _plans_from(scorer, group, square, enemy, value - provoke_cost, thorough)


def _fights_in_place(
    scorer: PositionScorer, targets: list[tuple[float, Unit]], forces: bool
) -> list[tuple[Unit, float]]:
    """Returns the enemies worth attacking, each with its value to the side, if a fighter has no reason to move first.

    Most turns are like that, and this spares them the search for a position.
    """
    if scorer.gap > 1 or scorer.rating.shooter or scorer.vital or not (scorer.engaged and scorer.on_plain_ground):
        return []
    least, found, unit = _worth_trying(scorer, targets[0][0]), [], scorer.unit
    a_step = scorer.window.within(unit.space, 1, unit.space.size) & ~scorer.allied
    for rough_value, enemy in targets:
        flanking = scorer.flanking(enemy) & a_step
        if rough_value < least and not flanking:
            continue
        beside = adjacent_positions(scorer.board, scorer.window, enemy.space, unit.space.size)
        if not beside & a_step:
            continue
        flanks = flanking & scorer.start
        if (
            not beside & scorer.start
            or (flanking and not flanks)
            or (forces and near_hazard_or_chasm(scorer.board, enemy.space, 1))
        ):
            return []
        value = scorer.weights.flank * scorer.rating.threat if flanks else 0.0
        found.append((enemy, value + protection_value(scorer, enemy)))
    return found


def _shoots_before_moving(scorer: PositionScorer, group: AttackGroup, enemy: Unit) -> bool:
    """Whether a shooter has a clear shot from where it stands, and can choose its place afterward."""
    in_range = distance(scorer.unit.space, enemy.space) <= group.sample.range
    ready = scorer.rating.shooter and group.after_move and not (scorer.rating.tick_value or scorer.engaged)
    ready = ready and "marked" not in scorer.unit.capabilities.conditions
    return bool(ready and in_range and scorer.with_line(scorer.start, enemy.space, clear=True))


def _worth_trying(scorer: PositionScorer, rough_value: float) -> float:
    """Returns the least rough value of a target that might beat one with this value. A mark can make any the best."""
    return 0.0 if "marked" in scorer.unit.capabilities.conditions else NEARLY_AS_GOOD * rough_value


def _melee_position(scorer: PositionScorer, enemy: Unit, positions: Mask, flanking: Mask) -> tuple[float, Square]:
    """Returns the value and the square of the best place to attack from, with what it does for its allies."""
    (value, best), weights = scorer.best_of(positions), scorer.weights
    if best & flanking:
        value += weights.flank * scorer.rating.threat
    elif best != scorer.start and (setups := positions & flank_setups(scorer, enemy)):
        there, setups = scorer.best_of(setups)
        value, best = max((value, best), (there + weights.flank_setup * scorer.rating.threat, setups))
    return value + protection_value(scorer, enemy), scorer.nearest(best)


def _costed_positions(scorer: PositionScorer, group: AttackGroup, may_break_away: bool) -> list[tuple[Mask, float]]:
    """Returns the positions that it could attack from, with the cost of getting there."""
    if not group.after_move:
        return [(scorer.start, 0.0)]
    if scorer.engaged and may_break_away:
        return [(scorer.safe, 0.0), (scorer.provoking, scorer.provoke_cost)]
    return [(scorer.safe, 0.0)]


def _choices(scorer: PositionScorer, squares: Mask, flanking: Mask, each: bool) -> list[Mask]:
    """Splits squares into those worth trying apart: by flanking, or `each` alone where a push's direction matters."""
    if each:
        return [scorer.window.bit(square) for square in scorer.window.squares_of(squares)]
    return [choice for choice in (squares & flanking, squares & ~flanking) if choice]


def ranged_plans(scorer: PositionScorer, group: AttackGroup, thorough: bool) -> Iterator[Plan]:
    sample, size, window = group.sample, scorer.unit.space.size, scorer.window
    speed = scorer.actions.walk.points if scorer.actions.walk and group.after_move else 0
    targets = ranked_targets(scorer, sample.farthest + speed)
    if not targets:
        return
    quick = not thorough and _shoots_before_moving(scorer, group, first := targets[0][1])
    if quick and (plans := _plans_from(scorer, group, scorer.unit.space.square, first, 0.0, False)):
        yield from plans
        return
    unsafe = scorer.threatened if sample.provokes else 0
    forward = (
        EVERYWHERE
        if scorer.rating.shooter or scorer.vital
        else window.within(scorer.enemies[0].space, scorer.gap, size)
    )
    costed = _costed_positions(scorer, group, thorough or not scorer.safe & ~unsafe)
    if scorer.start & scorer.slits & ~unsafe:
        here = scorer.best_of(scorer.start)[0]
        for _, enemy in targets:
            yield from _plans_from(scorer, group, scorer.unit.space.square, enemy, here, thorough)
    looked, least = 0, 0.0
    for rough_value, enemy in targets:
        if (looked >= TARGETS_TRIED or rough_value < least) and not thorough:
            break
        found, space = False, enemy.space
        for positions, provoke_cost in costed:
            places, unhindered = _places_to_shoot_from(scorer, sample, space, positions & ~unsafe & forward)
            for value, square in places:
                plans = _plans_from(scorer, group, square, enemy, value - provoke_cost, thorough)
                found = found or bool(plans)
                yield from plans
            if places:
                least = _worth_trying(scorer, rough_value + places[0][0]) if found and unhindered else least
                break
        if scorer.start & unsafe and not (found and scorer.safe & ~unsafe):
            here = scorer.best_of(scorer.start)[0] - scorer.provoke_cost
            yield from _plans_from(scorer, group, scorer.unit.space.square, enemy, here, thorough)
        looked += found


def _places_to_shoot_from(
    scorer: PositionScorer, power: Power, target: Space, positions: Mask
) -> tuple[list[tuple[float, Square]], bool]:
    """Returns the best place for the best shot, with its value, and whether that is clear and at normal range.

    If that place is exposed, a safer one for any shot follows it.
    """
    within, size = scorer.window.within, scorer.unit.space.size
    in_range, anywhere = positions & within(target, power.range, size), positions & within(target, power.farthest, size)
    clear = scorer.best_with_line(in_range or anywhere, target, clear=True)
    place = clear or scorer.best_with_line(in_range or anywhere, target)
    safer = scorer.best_with_line(anywhere, target) if not place or place[0] < -EXPOSED * scorer.rating.threat else None
    places = [place] if place else []
    return places + ([safer] if safer and (not place or safer[0] > place[0]) else []), bool(clear and in_range)


def charge_plans(scorer: PositionScorer, to_beat: float = 0.0) -> Iterator[Plan]:
    """Yields a charge on each enemy that it can reach, unless its rough value is below one `to_beat`."""
    allowance, unit, basic = scorer.actions.charge, scorer.unit, scorer.unit.melee
    if not allowance:
        return
    rating, bonus = scorer.rating, scorer.weights.melee * scorer.rating.threat
    near = [
        enemy
        for value, enemy in ranked_targets(scorer, allowance.points + basic.range)
        if value * rating.melee / rating.threat + bonus >= NEARLY_AS_GOOD * to_beat
        and distance(unit.space, enemy.space) > RUN_UP
    ]
    if not near:
        return
    reach = scorer.walk if scorer.walk and allowance == scorer.actions.walk else scorer.reach("charge", allowance)
    group = scorer.analysis.group_of(basic)
    for enemy in near:
        if not reach.safe_ends & reach.within(enemy.space, basic.range):
            continue
        try:
            ends = reach.safe_ends & scorer.allowed & scorer.window.mask_of(charge_squares(scorer.world, unit, enemy))
        except Illegal:
            continue
        if ends:
            value, best = scorer.best_of(ends & scorer.flanking(enemy) or ends)
            square, value = scorer.nearest(best), value - scorer.provoke_cost + protection_value(scorer, enemy)
            for plan in _plans_from(scorer, group, square, enemy, value, False, "charge"):
                yield replace(plan, move_kind="charge")


def _plans_from(
    scorer: PositionScorer,
    group: AttackGroup,
    square: Square,
    enemy: Unit,
    position_value: float,
    thorough: bool,
    occasion: Occasion = "action",
) -> list[Plan]:
    """Returns a plan for the best power of a group or, if `thorough`, for each that has any value."""
    moves, plans = square != scorer.unit.space.square, list[Plan]()
    user = scorer.unit.at(square) if moves else scorer.unit
    if group.sample.shape == "melee":
        position_value += scorer.weights.melee * scorer.rating.threat
    provokes = moves and scorer.engaged and (occasion == "charge" or not scorer.safe & scorer.window.bit(square))
    survives = scorer.survives_provoking if provokes else 1.0
    for estimate, gain in scorer.attack_values(group, user, enemy, occasion):
        power = estimate.power
        # On a clock, a feeble throw would only put off the turn in which a fighter arrives.
        on_its_way = (
            power.key == RANGED and not (scorer.rating.shooter or scorer.actions.walk) and scorer.speed_of(user)
        )
        if estimate.situational:
            gain += situational_value(scorer, estimate, Setting(user, (enemy,)))
        if gain > (-estimate.own_value if on_its_way else 0):
            more, others = _other_targets(scorer, power, user, enemy) if power.targets > 1 else (0.0, ())
            targets = (enemy.id, *others)
            cost = estimate.resource_cost * scorer.saving + scorer.mark_cost(user, power, targets)
            value = position_value + survives * gain + more + estimate.own_value - cost
            if thorough or not plans or value > plans[-1].value:
                plans.append(Plan(value, square, Use(power.key, targets)))
    return plans if thorough else plans[-1:]


def _other_targets(scorer: PositionScorer, power: Power, user: Unit, first: Unit) -> tuple[float, list[int]]:
    """Returns the total value and the ids of the best further targets of a power that has several."""
    group = scorer.analysis.group_of(power)
    near = [one for one in scorer.enemies if one is not first and distance(user.space, one.space) <= power.farthest]
    found = [(value, enemy.id) for enemy in near for _, value in scorer.attack_values(group, user, enemy)]
    best = sorted(found, reverse=True)[: power.targets - 1]
    return sum([value for value, _ in best]), [enemy for _, enemy in best]
