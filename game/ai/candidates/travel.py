"""Plans one move along a route, or the work on a door, a prop or a lever that the route needs first."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from msgspec.structs import replace

from game.ai.candidates.plans import Plan, value_of
from game.ai.candidates.props import attacks_on, can_interact
from game.ai.evaluation.positions import PositionScorer, squared_distance
from game.ai.evaluation.prop_values import blast_value
from game.ai.evaluation.side_goals import is_patient
from game.ai.evaluation.surroundings import hazard_cost
from game.ai.evaluation.traps import trap_cost
from game.ai.evaluation.ways import Errand, Goal, Way
from game.ecs.queries.movement import mover_of
from game.ecs.queries.things import touching_positions
from game.grid.reach import Mover, Reach
from game.grid.space import Path, Space, Square
from game.grid.window import window_around
from game.model.commands import Interact
from game.model.turns import MoveKind

DETOUR = 8
"""The squares that it will go out of its way to keep clear of a hazard or a trap."""
SIDESTEP = 2
"""The squares by which it will cut a move short, or go aside, to keep clear of a blast."""
BREAKING = 3.0
"""The value of breaking an obstacle, in turns of its own damage."""


def follow_way(scorer: PositionScorer, way: Way, goal: Goal) -> Plan | None:
    """Returns the next step on a way: its errand if that can be done now, and else a move."""
    return run_errand(scorer, way.errand) if way.errand else move_toward(scorer, goal)


def run_errand(scorer: PositionScorer, errand: Errand) -> Plan | None:
    """Returns the plan that does an errand now, or else a move toward it."""
    plan = do_errand(scorer, errand) or move_toward(scorer, errand_goal(scorer, errand))
    return replace(plan, is_errand=True) if plan else None


def errand_goal(scorer: PositionScorer, errand: Errand) -> Goal:
    world, size = scorer.world, scorer.unit.space.size
    return Goal(
        on=(errand.start,) if errand.start else tuple(touching_positions(world, world.units[errand.thing], size))
    )


def do_errand(scorer: PositionScorer, errand: Errand) -> Plan | None:
    thing, here = scorer.world.units[errand.thing], scorer.unit.space.square
    if errand.method == "break":
        worth = BREAKING * scorer.rating.threat
        plans = attacks_on(scorer, thing, worth, lambda user: min(0.0, blast_value(scorer, user, thing)))
        return max(plans, key=value_of, default=None)
    in_place = errand.start in (None, here) and can_interact(scorer, scorer.unit, thing)
    return Plan(0.0, here, Interact(thing.id)) if in_place else None


def move_toward(scorer: PositionScorer, goal: Goal) -> Plan | None:
    """Returns one move toward a goal over the board as it is. None if it can get no nearer."""
    path = route_to(scorer, goal) if scorer.walk else None
    return move_along(scorer, path) if path else None


def route_to(scorer: PositionScorer, goal: Goal, last_resort: Goal | None = None) -> Path | None:
    """Returns a path to a goal: around other units if there is one, or else up to the back of them."""
    mover = mover_of(scorer.world, scorer.unit)
    alone = Mover(mover.space, mover.locomotion)
    for trying, wanted in (mover, goal), (replace(mover, taken=()), goal), (alone, last_resort or goal):
        if (path := wanted.distances(scorer.board, trying).path(mover.space.square)) is not None:
            return _around_hazards(scorer, trying, wanted, path)
    return None


def move_along(scorer: PositionScorer, path: Path) -> Plan | None:
    """Returns one move as far along a path as is safe. None if all of the path that it can reach is taken."""
    move_kind, reach = pace(scorer, path)
    ahead = [square for square in reversed(path[: reach.budget]) if square in reach]
    immune = reach.on_hazard & scorer.window.mask_of(ahead) and not hurts(scorer, path[: reach.budget])
    for square in ahead:
        safe = reach.safe_ends & scorer.window.bit(square)
        if safe or (immune and not reach.provoked(square) and not hurts(scorer, reach.path(square))):
            return Plan(0.0, _clear_of_blasts(scorer, reach, path, square), None, move_kind)
    clear = [square for square in ahead if not reach.on_hazard & scorer.window.bit(square)]
    if not ahead or (scorer.has_features and _would_be_downed(scorer, reach.path((clear or ahead)[0]))):
        return None
    return Plan(0.0, (clear or ahead)[0], None, move_kind)


def _would_be_downed(scorer: PositionScorer, path: Path) -> bool:
    """Whether the hazards and traps on a path would likely down it, while it still has time to wait."""
    return is_patient(scorer.world) and harm_along(scorer, path) >= scorer.unit.hp + scorer.unit.temporary_hp


def pace(scorer: PositionScorer, path: Path) -> tuple[MoveKind, Reach]:
    """Returns how it moves along a path, and where that can take it. It runs only while the known enemies are far."""
    run = scorer.actions.run
    if run and scorer.enemies and scorer.gap > 2 * run.points + _longest_shot(scorer) and len(path) > run.points:
        return "run", scorer.reach("run", run)
    assert scorer.walk
    return "walk", scorer.walk


def _longest_shot(scorer: PositionScorer) -> int:
    shooters = (enemy for enemy in scorer.enemies if scorer.ratings.of[enemy.kind].shooter)
    return max(
        (power.range for shooter in shooters for power in shooter.powers if power.shape != "anywhere"), default=1
    )


def _clear_of_blasts(scorer: PositionScorer, reach: Reach, path: Path, square: Square) -> Square:
    """Returns where to end a move in place of a square on a path, if a blast threatens that."""
    if not scorer.has_features or (steps := path.index(square) + 1) <= SIDESTEP or steps == len(path):
        return square
    risky = reduce(or_, [inside for _, inside in scorer.blast_risks], 0)
    if not risky & scorer.window.bit(square):
        return square
    near = reach.safe_ends & ~risky & scorer.within_steps(Space(*square), SIDESTEP, 1)
    onward = path[min(len(path) - 1, steps + SIDESTEP)]
    return min(scorer.window.squares_of(near), key=lambda at: squared_distance(at, onward), default=square)


def harm_along(scorer: PositionScorer, path: Sequence[Square]) -> float:
    """Returns the harm of the worst hazard on a path, and of the traps on it."""
    world, unit = scorer.world, scorer.unit
    hazard = max([hazard_cost(world, unit, unit.space.at(square)) for square in path], default=0.0)
    return hazard + (trap_cost(world, scorer.evaluator, unit, tuple(path)) if scorer.board.traps else 0.0)


def hurts(scorer: PositionScorer, path: Path) -> bool:
    """Whether a path enters a hazard or a trap that can harm the unit."""
    return bool(scorer.board.has_hazards or scorer.board.traps) and harm_along(scorer, path) > 0


def _around_hazards(scorer: PositionScorer, mover: Mover, goal: Goal, path: Path) -> Path:
    board, space = scorer.board, mover.space
    if mover.flies or not hurts(scorer, path[: scorer.radius]):
        return path
    window = window_around(board, space, scorer.radius + DETOUR)
    near = (window.terrain("hazard") | window.traps) & window.within(space, scorer.radius + DETOUR)
    harmful = window.squares_of(near & ~window.within(space, 0))
    avoiding = replace(mover, blocked=[*mover.blocked, *(Space(*square) for square in harmful)])
    detour = goal.distances(board, avoiding).path(space.square)
    return detour if detour and len(detour) <= len(path) + DETOUR else path
