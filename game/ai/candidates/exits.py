"""Plans around exits: running for one, screening the creature that must reach it, and cutting that creature off."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from msgspec.structs import replace

from game.ai.candidates.plans import Plan
from game.ai.candidates.travel import do_errand, errand_goal, harm_along
from game.ai.evaluation.analysis import INTERACT
from game.ai.evaluation.masks import WeightedMask
from game.ai.evaluation.positions import PositionScorer
from game.ai.evaluation.preferences import CLOSE_ESCORT, Post
from game.ai.evaluation.pressure import should_retreat
from game.ai.evaluation.prop_values import longest_shot
from game.ai.evaluation.side_goals import exit_goal, goal_over, is_patient, must_leave
from game.ai.evaluation.ways import Goal, find_way
from game.ecs.entities import Unit
from game.ecs.queries.goals import departure_at, retreat_squares
from game.ecs.queries.interactions import check_leaving
from game.ecs.queries.movement import mover_of
from game.grid.reach import Mover, Reach
from game.grid.routes import DistanceMap, distance_map
from game.grid.space import Path, Space, Square
from game.grid.terrain import move_masks
from game.grid.window import Mask
from game.model.commands import Leave
from game.model.effects import ForceMove
from game.model.errors import Illegal
from game.model.events import Departure
from game.model.turns import ONE_STEP, MoveKind

ESCORTED_CAUTION, LONE_CAUTION, HURRIED_CAUTION = 30.0, 10.0, 0.5
"""The squares of progress that it would give up to save all of its hit points."""
BUSY, SHOT = 0.35, 0.4
"""How much an enemy counts that is fighting one of the escort, and one that shoots."""
ALONE, FALL = 0.2, 0.25
"""The share of its hit points that it expects to lose away from its escort, and near a chasm's edge."""
TIE_BREAK = 0.01
SCREEN = 10
"""The escort goes for the enemies this near to the named creature, and else walks this far ahead of it."""


def escape(scorer: PositionScorer) -> Plan | None:
    """Returns the next step out of the battle, for a creature that must leave.

    With None it fights, and one that has an escort does so only from where it stands.
    """
    world, unit = scorer.world, scorer.unit
    goal = exit_goal(world, unit) if unit.side == unit.home and must_leave(world, unit) else None
    way = find_way(world, unit, goal) if goal else None
    if not (goal and way):
        return None
    here = unit.space.square
    if _can_leave(scorer, "escaped"):
        return Plan(0.0, here, Leave())
    escorted = scorer.vital and any(not must_leave(world, ally) for ally in scorer.allies)
    cautious = escorted and is_patient(world, (way.cost + world.turn.moved) / max(1, unit.creature.speed))
    caution = ESCORTED_CAUTION if cautious else LONE_CAUTION if is_patient(world, 0) else HURRIED_CAUTION
    if way.errand and (plan := do_errand(scorer, way.errand)):
        slow, place = way.errand.method == "break", scorer.window.bit(plan.square)
        harm = sum([threat for threat, inside in _dangers(scorer) if inside & place]) if slow and escorted else 0.0
        if caution * harm / unit.hp < unit.creature.speed:  # or else it leaves that to its escort
            return replace(plan, is_errand=True)
    best = max(_moves(scorer, errand_goal(scorer, way.errand) if way.errand else goal, caution, not way.errand))
    if best[2] != here:
        return Plan(0.0, best[2], None, best[3], is_errand=True)
    if escorted or not scorer.actions.walk or not way.path:
        scorer.take_post(Post((here,), frozenset()))
    return None


def retreat(scorer: PositionScorer) -> Plan | None:
    """Returns the next step of a retreat, for a creature whose side is all but beaten and has a clear way back."""
    world, unit = scorer.world, scorer.unit
    if unit.side != unit.home or world.entity(unit.id).maker or not should_retreat(world, unit.home):
        return None
    if _can_leave(scorer, "retreated"):
        return Plan(0.0, unit.space.square, Leave())
    goal = None if must_leave(world, unit) else goal_over(world, unit, retreat_squares(world, unit.home))
    best = max(_moves(scorer, goal, LONE_CAUTION, True)) if goal else None
    return Plan(0.0, best[2], None, best[3], is_errand=True) if best and best[2] != unit.space.square else None


def _can_leave(scorer: PositionScorer, departure: Departure) -> bool:
    try:
        check_leaving(scorer.world, scorer.unit)
    except Illegal:
        return False
    return scorer.actions.can_interact and departure_at(scorer.world, scorer.unit.home, scorer.unit.space) == departure


def _moves(
    scorer: PositionScorer, goal: Goal, caution: float, is_exit: bool
) -> Iterator[tuple[float, bool, Square, MoveKind]]:
    """Yields each place that it can stay at or move to, valued by how near the goal it is and how dangerous."""
    world, unit, here = scorer.world, scorer.unit, scorer.unit.space.square
    distances, dangers = _distances(scorer, goal), list(_dangers(scorer))
    leaves = is_exit and scorer.analysis.affords(unit.capabilities, world.turn.budget, ONE_STEP, INTERACT)
    moves_again = leaves and scorer.analysis.affords(unit.capabilities, world.turn.budget, ONE_STEP, ONE_STEP, INTERACT)
    next_move = scorer.actions.walk.points if moves_again and scorer.actions.walk else 0

    def value(square: Square, harm: float) -> float:
        cost, bit = distances.cost(square), scorer.window.bit(square)
        if cost is None:
            return float("-inf")
        gets_out = leaves and (not cost or (cost <= next_move and not bit & (scorer.threatened | scorer.start)))
        harm += 0.0 if gets_out else sum([threat for threat, inside in dangers if inside & bit])
        return -cost * (TIE_BREAK if gets_out else 1.0) - caution * harm / (unit.hp + unit.temporary_hp)

    yield value(here, 0.0), True, here, "walk"
    for square in scorer.window.squares_of(scorer.safe & ~scorer.start):
        yield value(square, 0.0), False, square, "walk"
    if scorer.walk:
        for square in scorer.window.squares_of(scorer.walk.ends & ~scorer.safe):
            yield value(square, _harm_on_the_way(scorer, scorer.walk, square)), False, square, "walk"
    if run := scorer.actions.run:
        reach = scorer.reach("run", run)
        for square in scorer.window.squares_of(reach.ends & ~(scorer.walk.ends if scorer.walk else 0)):
            if (leaves and square in goal.on) or not any(inside & scorer.window.bit(square) for _, inside in dangers):
                yield value(square, _harm_on_the_way(scorer, reach, square)), False, square, "run"


def _distances(scorer: PositionScorer, goal: Goal) -> DistanceMap:
    """Returns the distances to a goal around the enemies or, if they block every way, through them."""
    mover = mover_of(scorer.world, scorer.unit)
    for trying in mover, replace(mover, taken=()):
        if (distances := goal.distances(scorer.board, trying)).cost(mover.space.square) is not None:
            return distances
    return goal.distances(scorer.board, Mover(mover.space, mover.locomotion))


def _harm_on_the_way(scorer: PositionScorer, reach: Reach, square: Square) -> float:
    at = {enemy.space: enemy for enemy in scorer.threats}
    provoked = [at[reach.mover.threats[index]] for index in reach.provoked(square)] + scorer.engaged
    hazards = harm_along(scorer, reach.path(square)) if reach.crosses_hazard(square) else 0.0
    return hazards + sum([scorer.ratings.of[enemy.kind].melee for enemy in provoked])


def _dangers(scorer: PositionScorer) -> Iterator[WeightedMask]:
    """Yields the damage that each enemy or blast could do before its next turn, and the positions where it could."""
    yield from scorer.blast_risks
    world, size = scorer.world, scorer.unit.space.size
    escort = [scorer.within_steps(one.space, CLOSE_ESCORT, size) for one in scorer.allies if not must_leave(world, one)]
    if escort and scorer.enemies:
        yield ALONE * scorer.unit.hp, ~reduce(or_, escort)
    for enemy in [enemy for enemy in scorer.enemies if enemy.capabilities.acts]:
        rating, speed = scorer.ratings.of[enemy.kind], enemy.creature.speed
        busy = any(scorer.gap_between(ally.space, enemy.space) == 1 for ally in scorer.allies)
        threat = rating.threat * (BUSY if busy else 1.0)
        reached = scorer.within_steps(enemy.space, speed + 1, size)
        if rating.shooter:
            in_range = scorer.window.within(enemy.space, longest_shot(enemy) + speed, size)
            reached |= scorer.with_line(
                in_range & (scorer.walk.ends | scorer.start if scorer.walk else scorer.start), enemy.space
            )
        yield threat * (SHOT if rating.shooter else 1.0), reached
        yield rating.threat - threat, scorer.within_steps(enemy.space, 1, size)
        yield FALL * scorer.unit.hp, reached & _near_a_chasm(scorer, enemy)


def _near_a_chasm(scorer: PositionScorer, enemy: Unit) -> Mask:
    """Returns the positions that are no farther from a chasm than an enemy can push, pull or slide."""
    powers = [power for power in enemy.powers if power.forces and power.group != "action"]
    moves = [effect.squares for power in powers for effect in power.effects if isinstance(effect, ForceMove)]
    if not moves or scorer.unit.capabilities.flies:
        return 0
    near, masks = scorer.window.terrain("chasm"), move_masks(scorer.board, scorer.window, 1, "forced")
    for _ in range(max(moves)):
        near |= masks.neighbors(near)
    return near


def path_to_exit(scorer: PositionScorer, runner: Unit) -> Path | None:
    """Returns the path by which any creature would get to its exit, as far as that can be walked now."""
    goal = exit_goal(scorer.world, runner)
    way = find_way(scorer.world, runner, goal) if goal else None
    return way.path if way else None


def nearest_runner(scorer: PositionScorer, own_side: bool) -> tuple[Unit, Path] | None:
    """Returns the ally or the enemy that must leave and is nearest to its exit, with its path there."""
    world, unit = scorer.world, scorer.unit
    others = [one for one in world.creatures.values() if one.up and one.id != unit.id and world.scenario.exits]
    runners = [one for one in others if (one.home == unit.side) == own_side and must_leave(world, one)]
    found = [(one, path) for one in runners if (path := path_to_exit(scorer, one)) is not None]
    return min(found, key=lambda each: len(each[1]), default=None)


def screening_goal(scorer: PositionScorer) -> Goal | None:
    """Returns where one of an escort goes: to the enemies nearest the named creature, or else ahead of it."""
    if must_leave(scorer.world, scorer.unit) or not (found := nearest_runner(scorer, own_side=True)):
        return None
    runner, path = found
    gaps = [(scorer.gap_between(runner.space, enemy.space), enemy.space) for enemy in scorer.enemies]
    if near := [(gap, space) for gap, space in gaps if gap <= SCREEN]:
        return Goal(tuple([space for gap, space in near if gap <= min(near)[0] + 1]))
    out = exit_goal(scorer.world, scorer.unit)
    if out and (way := find_way(scorer.world, scorer.unit, out)) and way.errand and len(path) <= SCREEN:
        return out  # which has it clear the way
    return Goal((Space(*path[:SCREEN][-1]) if path else runner.space,))


def hunting_goal(scorer: PositionScorer) -> Goal | None:
    """Returns where a creature goes to stop an enemy from leaving: the first place on its path that it can cut off."""
    if not (found := nearest_runner(scorer, own_side=False)):
        return None
    (runner, path), unit = found, scorer.unit
    if scorer.gap_between(unit.space, runner.space) > unit.creature.speed + 1:
        distances = distance_map(scorer.board, unit.space, 1, unit.capabilities.locomotion)
        for steps, square in enumerate(path, 1):
            cost = distances.cost(square)
            if cost is not None and cost * runner.creature.speed <= steps * unit.creature.speed:
                return Goal((Space(*square),)) if cost > 1 else Goal((runner.space,))
    return Goal((runner.space,))
