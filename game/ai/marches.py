"""Where to go with no attack in view, or with the attack already made."""

from game.ai.ground import Ground
from game.ai.plans import Plan
from game.ecs.queries.movement import mover_of
from game.grid.ground import hazards_in
from game.grid.reach import Mover, Reach
from game.grid.routes import route
from game.grid.space import Path, Space, distance
from game.grid.window import window_around
from game.model.turns import MoveKind

GOALS_TRIED = 4
DETOUR = 8
"""The squares that it will go out of its way to keep clear of a hazard."""


def holds_ground(ground: Ground) -> bool:
    """Whether it is winning, or safest, where it is."""
    unit, scenario = ground.unit, ground.world.scenario
    if ground.start & ground.objectives:
        return not any(ground.window.bit(enemy.space.square) & ground.objectives for enemy in ground.enemies)
    guarded = unit.leader and len(ground.allies) > 1
    return guarded or (unit.side == scenario.winner_at_limit and not scenario.objectives)


def advance(ground: Ground) -> Plan | None:
    """One move toward the objective or the nearest enemy. None if it can get no nearer."""
    if not ground.walk or not ground.enemies:
        return None
    outside = ground.objectives and not ground.start & ground.objectives
    if outside and (inside := (ground.free | ground.tolled) & ground.objectives):
        return Plan(0.0, ground.nearest(ground.best_of(inside)[1]))
    path = _way(ground)
    if path is None:
        return _close_in(ground, ground.walk)
    move_kind: MoveKind = "walk"
    reach, run = ground.walk, ground.means.run
    if run and ground.gap > 2 * run.points + _longest_shot(ground) and len(path) > run.points:
        move_kind, reach = "run", ground.reach("run", run)
    ahead = [square for square in reversed(path[: reach.budget]) if square in reach]
    safe = reach.safe_ends
    for square in ahead:
        if safe & ground.window.bit(square):
            return Plan(0.0, square, None, move_kind)
    clear = [square for square in ahead if not reach.on_hazard & ground.window.bit(square)]
    return Plan(0.0, (clear or ahead)[0], None, move_kind) if ahead else _close_in(ground, reach)


def _longest_shot(ground: Ground) -> int:
    shooters = (enemy for enemy in ground.enemies if ground.ratings.of[enemy.kind].shooter)
    return max((power.range for shooter in shooters for power in shooter.creature.powers), default=1)


def _goals(ground: Ground) -> list[Space]:
    if not ground.start & ground.objectives:
        here = ground.unit.space
        squares = [Space(*square) for objective in ground.world.scenario.objectives for square in objective.squares]
        if far := sorted((square for square in squares if distance(here, square) > 1), key=lambda s: distance(here, s)):
            return far[:GOALS_TRIED]
    return [enemy.space for enemy in ground.enemies]


def _way(ground: Ground) -> Path | None:
    """Around the crowd if there is a way, or else up to the back of it."""
    board, goals = ground.board, _goals(ground)
    mover = mover_of(ground.world, ground.unit)
    everyone = [
        unit.space
        for unit in ground.world.units.values()
        if unit.side != ground.unit.side and unit.capabilities.conscious
    ]
    for trying, wanted in (
        (mover, goals),
        (mover._replace(taken=()), goals),
        (Mover(mover.space, mover.flies), everyone),
    ):
        if (path := route(board, trying, wanted)) is not None:
            return _around_hazards(ground, trying, wanted, path)
    return None


def _around_hazards(ground: Ground, mover: Mover, goals: list[Space], path: Path) -> Path:
    board, space = ground.board, mover.space
    if mover.flies or not any(hazards_in(board, space.at(square)) for square in path[: ground.radius]):
        return path
    window = window_around(board, space, ground.radius + DETOUR)
    near = window.terrain("hazard") & window.within(space, ground.radius + DETOUR) & ~window.within(space, 0)
    wary = mover._replace(blocked=[*mover.blocked, *(Space(*square) for square in window.squares_of(near))])
    detour = route(board, wary, goals)
    return detour if detour and len(detour) <= len(path) + DETOUR else path


def _close_in(ground: Ground, reach: Reach) -> Plan | None:
    """As the crow flies, for an enemy that no path leads to, or a path that friends fill."""
    gap, nearest = ground.gap, ground.enemies[0].space
    for within in range(max(1, gap - reach.budget), gap):
        if nearer := reach.safe_ends & reach.within(nearest, within):
            return Plan(0.0, ground.nearest(ground.best_of(nearer)[1]))
    return None


def withdraw(ground: Ground) -> Plan | None:
    """To the place that it likes best, if that is not where it stands."""
    here = ground.best_of(ground.start)[0]
    if not here:
        return None
    worth, best = ground.best_of(ground.free)
    return Plan(worth - here, ground.nearest(best)) if worth > here else None
