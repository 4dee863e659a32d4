"""Decides where a creature goes when it has nobody to attack, or whether it holds its ground."""

from msgspec.structs import replace

from game.ai.candidates.exits import hunting_goal, nearest_runner, screening_goal
from game.ai.candidates.exploring import explore, has_more_to_explore, return_to_guard
from game.ai.candidates.plans import Plan, withdraw
from game.ai.candidates.posts import should_wait
from game.ai.candidates.timing import timed
from game.ai.candidates.travel import follow_way, move_along, move_toward, pace, route_to, run_errand
from game.ai.evaluation.levers import levers_for
from game.ai.evaluation.positions import PositionScorer
from game.ai.evaluation.preferences import Post
from game.ai.evaluation.side_goals import enemy_objectives, is_defending, is_patient, objective_about_to_be_lost
from game.ai.evaluation.ways import Errand, Goal, Way, find_way
from game.ecs.entities import Unit
from game.ecs.queries.things import touching_positions
from game.grid.board import Board
from game.grid.reach import Mover, Reach
from game.grid.routes import distance_map
from game.grid.sight import has_line
from game.grid.space import Path, Space, Square, distance, positions_near
from game.grid.terrain import can_stand
from game.model.turns import ONE_STEP, MoveKind

GOALS_TRIED = 4
INTRUDER = 10
"""A defender goes for an enemy that is this near, and that has got to an ally or is near the objective."""
LURKING = 3
"""How far from a gap that it does not fit through a big creature waits."""


def holds_ground(scorer: PositionScorer) -> bool:
    """Whether it is winning, or safest, where it is."""
    unit, scenario = scorer.unit, scorer.world.scenario
    if scorer.post:
        return True
    if scorer.start & scorer.objectives:
        return not any(scorer.window.bit(enemy.space.square) & scorer.objectives for enemy in scorer.enemies)
    guarded = unit.leader and len(scorer.allies) > 1
    if not scorer.has_features:
        return guarded or (unit.side == scenario.winner_at_limit and not scenario.objectives)
    defending = is_defending(scorer.world, unit.side) and not scorer.objective_squares
    return guarded or (defending and not (_has_intruder(scorer) or nearest_runner(scorer, own_side=False)))


def stays_back(scorer: PositionScorer) -> bool:
    """Whether it is a vital creature that holds its ground, and that nobody has got to."""
    return scorer.vital and not scorer.engaged and holds_ground(scorer)


def _has_intruder(scorer: PositionScorer) -> bool:
    """Whether an enemy near a defender is fighting an ally, or is near the objective that it must be kept from."""
    near = [one.space for one in scorer.enemies if scorer.gap_between(scorer.unit.space, one.space) <= INTRUDER]
    guarded = [Space(*square) for square in enemy_objectives(scorer.world, scorer.unit.side)]
    fighting = any(scorer.gap_between(ally.space, space) == 1 for ally in scorer.allies for space in near)
    return fighting or any(scorer.gap_between(at, space) <= INTRUDER for at in guarded[:1] for space in near)


def hold(scorer: PositionScorer) -> Plan | None:
    """Returns a move to its post or back to what it defends, or else to the safest place near by."""
    unit, post = scorer.unit, scorer.post
    if post and post.squares and unit.space.square not in post.squares and not scorer.engaged:
        if near := scorer.safe & scorer.window.mask_of(post.squares):
            return Plan(0.0, scorer.nearest(scorer.best_of(near)[1]))
        return move_toward(scorer, Goal(on=post.squares))
    if scorer.has_features and not (post or scorer.engaged or scorer.start & scorer.objectives):
        return return_to_guard(scorer) or withdraw(scorer)
    return None if post and unit.space.square in post.squares else withdraw(scorer)


def contest(scorer: PositionScorer) -> Plan | None:
    """Returns a move onto an objective that an enemy is about to win by, whatever that provokes. There, it stays."""
    squares = objective_about_to_be_lost(scorer.world, scorer.unit) if scorer.objective_squares else []
    if not (squares and scorer.walk):
        return None
    inside = scorer.window.partly_on(scorer.window.mask_of(squares), scorer.unit.space.size)
    if inside & scorer.start:
        places_inside = tuple(scorer.window.squares_of(inside))
        scorer.take_post(Post(places_inside, frozenset(places_inside)))
        return None
    if places := scorer.safe & inside or scorer.walk.ends & inside:
        beside = places & scorer.within_steps(scorer.enemies[0].space, 1, scorer.unit.space.size)
        places = places if scorer.rating.shooter else beside or places
        return Plan(0.0, scorer.nearest(scorer.best_of(places)[1]), is_errand=True)
    path = route_to(scorer, Goal(on=tuple(squares)))
    budget, points = scorer.world.turn.budget, scorer.walk.budget
    arrives = (
        path
        and len(path) <= 2 * points
        and scorer.analysis.affords(scorer.unit.capabilities, budget, ONE_STEP, ONE_STEP)
    )
    return move_along(scorer, path) if path and arrives else None


def advance(scorer: PositionScorer) -> Plan | None:
    """Returns one step toward the objective or the nearest enemy. None if it can get no nearer."""
    if not scorer.enemies:
        return None
    outside = scorer.walk and scorer.objectives and not scorer.start & scorer.objectives
    if outside and (inside := (scorer.safe | scorer.provoking) & scorer.objectives):
        return Plan(0.0, scorer.nearest(scorer.best_of(inside)[1]))
    if scorer.has_features:
        return _advance_past_obstacles(scorer)
    if not scorer.walk:
        return None
    path = route_to(scorer, Goal(_plain_goals(scorer)), _every_enemy(scorer))
    if path is None:
        return _close_in(scorer, "walk", scorer.walk)
    step = move_along(scorer, path)
    return timed(scorer, path, step) if step else _close_in(scorer, *pace(scorer, path))


def _plain_goals(scorer: PositionScorer) -> tuple[Space, ...]:
    if not scorer.start & scorer.objectives:
        here = scorer.unit.space
        squares = [Space(*square) for objective in scorer.world.scenario.objectives for square in objective.squares]
        if far := sorted((square for square in squares if distance(here, square) > 1), key=lambda s: distance(here, s)):
            return tuple(far[:GOALS_TRIED])
    return tuple([enemy.space for enemy in scorer.enemies])


def _every_enemy(scorer: PositionScorer) -> Goal:
    return Goal(
        tuple([one.space for one in scorer.world.creatures.values() if one.side != scorer.unit.side and one.up])
    )


def _close_in(scorer: PositionScorer, move_kind: MoveKind, reach: Reach) -> Plan | None:
    """Moves nearer in a straight line, for when no path leads to the enemy or allies fill it."""
    nearest = scorer.enemies[0].space
    gap = distance(scorer.unit.space, nearest)
    for within in range(max(1, gap - reach.budget), gap):
        if nearer := reach.safe_ends & reach.within(nearest, within):
            return Plan(0.0, scorer.nearest(scorer.best_of(nearer)[1]), None, move_kind)
    return None


def _advance_past_obstacles(scorer: PositionScorer) -> Plan | None:
    """Takes the first goal that it has a way to: a winning lever, an objective, an exit's runner, or an enemy."""
    world, unit = scorer.world, scorer.unit
    for lever in levers_for(world, unit):
        goal = Goal(on=tuple(touching_positions(world, lever.prop, unit.space.size)))
        if lever.winner(unit.home) and (way := find_way(world, unit, goal)):
            return run_errand(scorer, way.errand or Errand(lever.prop.id, "break" if lever.by_breaking else "use"))
    size, enemies = unit.space.size, _every_enemy(scorer)
    squares = () if scorer.start & scorer.objectives else sorted(scorer.objective_squares)
    objective = Goal(on=tuple(dict.fromkeys([at for each in squares for at in positions_near(Space(*each), 0, size)])))
    for goal in filter(None, (objective if squares else None, screening_goal(scorer), hunting_goal(scorer), enemies)):
        if way := find_way(world, unit, goal):
            if way.errand and goal is not objective and _leaves_it_shut(scorer, way.errand):
                return None
            if way.errand and way.errand.method == "use":
                return _with_lever(scorer, way, way.errand, goal)
            if (plan := follow_way(scorer, way, goal)) or way.errand or goal is not objective:
                return plan
    if has_more_to_explore(scorer):
        return explore(scorer)
    return _get_as_near_as_possible(scorer, enemies) if scorer.walk else None


def _leaves_it_shut(scorer: PositionScorer, errand: Errand) -> bool:
    """Whether it should leave an obstacle for the enemy to get past: any if it is defending, or else a locked one."""
    defending = is_defending(scorer.world, scorer.unit.side)
    return defending or (errand.method in ("use", "break") and should_wait(scorer, locked_in=True))


def _with_lever(scorer: PositionScorer, way: Way, errand: Errand, goal: Goal) -> Plan | None:
    """Goes to pull a lever, unless that would shut an ally out. If an ally is going, it waits at the gate."""
    world, unit, layout = scorer.world, scorer.unit, scorer.layout
    lever = next((each for each in levers_for(world, unit) if each.prop.id == errand.thing), None)
    if lever is None:
        return run_errand(scorer, errand)
    after = layout.after(lever.effects)
    board, going = after.board_without(after.unlocked_doors), False
    for ally in scorer.allies:
        theirs = find_way(world, ally, goal)
        if theirs and theirs.errand == errand:
            going |= (len(theirs.path), ally.id) < (len(way.path), unit.id) and _is_free_to_go(scorer, ally)
        elif theirs and theirs.path and not theirs.errand and _path(board, ally, goal) is None:
            return None
    if going and (path := _path(board, unit, goal)):
        walkable = distance_map(scorer.board, unit.space, unit.space.size, unit.capabilities.locomotion)
        now = [
            square
            for square in path
            if walkable.cost(square) is not None and can_stand(scorer.board, unit.space.at(square))
        ]
        return move_toward(scorer, Goal(on=(now[-1],))) if now else None
    return run_errand(scorer, errand)


def _is_free_to_go(scorer: PositionScorer, ally: Unit) -> bool:
    """Whether an ally can be counted on to run an errand. A shooter would stop for every shot."""
    busy = scorer.ratings.of[ally.kind].shooter or scorer.analysis.is_vital(ally)
    return bool(ally.creature.speed) and not busy and is_patient(scorer.world)


def _path(board: Board, unit: Unit, goal: Goal) -> Path | None:
    return goal.distances(board, Mover(unit.space, unit.capabilities.locomotion)).path(unit.space.square)


def _get_as_near_as_possible(scorer: PositionScorer, enemies: Goal) -> Plan | None:
    """Moves a creature that has no way to the enemy. A big one waits by the gap that the enemy must come through."""
    unit, layout = scorer.unit, scorer.layout
    assert scorer.walk
    small = replace(unit, space=Space(*unit.space.square))
    path = _path(layout.board_without(frozenset(layout.obstacles)), small, enemies) if unit.space.size > 1 else None
    if path is None:
        return _close_in(scorer, "walk", scorer.walk)
    steps = distance_map(scorer.board, unit.space, unit.space.size, unit.capabilities.locomotion)

    def places(square: Square, within: int) -> list[Space]:
        near = [unit.space.at(at) for at in positions_near(Space(*square), within, unit.space.size)]
        return [
            at for at in near if can_stand(scorer.board, at) and (at == unit.space or steps.cost(at.square) is not None)
        ]

    gap = Space(*next((square for square in reversed(path) if places(square, 0)), unit.space.square))
    shooters = [one.space for one in scorer.enemies if scorer.ratings.of[one.kind].shooter]

    def exposure(at: Space) -> tuple[int, int, bool]:
        seen = 0 if scorer.rating.shooter else sum([has_line(scorer.board, shooter, at) for shooter in shooters])
        return seen, scorer.gap_between(gap, at), at != unit.space

    best = min(places(gap.square, LURKING), key=exposure, default=unit.space)
    return move_toward(scorer, Goal(on=(best.square,)))
