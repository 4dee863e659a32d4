"""Where a creature may move, and what a path costs."""

from collections.abc import Iterator, Sequence

from game.ecs.entities import Unit
from game.ecs.queries.costs import allowance_of
from game.ecs.queries.forced_moves import forced_destinations
from game.ecs.queries.hazards import hazard_at
from game.ecs.queries.reactions import opportunity_attackers
from game.ecs.steps import ChooseSquare
from game.ecs.view import WorldView
from game.grid.reach import Mover, Reach
from game.grid.sight import has_line
from game.grid.space import Path, Space, Square, distance, positions_near
from game.grid.terrain import can_stand, nearest_free, step_cost
from game.grid.window import Window
from game.model.effects import ForceMove, GrantMove
from game.model.errors import Illegal
from game.model.prompts import Placing
from game.model.turns import MoveAllowance, MoveKind

COSTLIEST_STEP = 2


def mover_of(world: WorldView, unit: Unit, within: int | None = None, threats: Sequence[Unit] = ()) -> Mover:
    """Describes a creature to the pathfinder. It passes allies and the helpless, and may stop on the unconscious.

    Only the creatures `within` so many squares count.
    """
    blocked, taken = [], []
    space = unit.space
    for other in world.units.values():
        if (
            other.capabilities.conscious
            and other.id != unit.id
            and (not within or distance(space, other.space) <= within)
        ):
            if other.side == unit.side or other.capabilities.passable:
                taken.append(other.space)
            else:
                blocked.append(other.space)
    return Mover(space, unit.creature.flies, blocked, taken, [enemy.space for enemy in threats])


def reach_of(
    world: WorldView, unit: Unit, move_kind: MoveKind, allowance: MoveAllowance, window: Window | None = None
) -> Reach:
    points = COSTLIEST_STEP if allowance.crawls else allowance.points
    threats = () if move_kind == "shift" else opportunity_attackers(world, unit, points)
    found = Reach(world.board, mover_of(world, unit, points, threats), points, window)
    if allowance.crawls:
        found.narrow(found.window.mask_of(square for square in found.squares if len(found.path(square)) == 1))
    return found


def active_reach(world: WorldView, move_kind: MoveKind, via: Path = ()) -> Reach:
    """Returns where the active creature can move, or go on to after the steps `via`. Raises `Illegal` if it cannot."""
    unit = world.active
    allowance = allowance_of(world, unit, move_kind, world.turn.budget)
    if via:
        left = allowance.points - path_cost(world, unit, via, allowance)
        unit, allowance = unit.at(via[-1]), MoveAllowance(0 if allowance.crawls else left)
    return reach_of(world, unit, move_kind, allowance)


def is_free(world: WorldView, unit: Unit, space: Space) -> bool:
    """Whether a creature could end a move there."""
    for other in world.units.values():
        if other.capabilities.conscious and other.id != unit.id and not distance(space, other.space):
            return False
    return can_stand(world.board, space)


def nearest_room(world: WorldView, unit: int | None, near: Space) -> Space | None:
    """Returns the nearest place where a creature could end a move."""
    others = [other.space for other in world.units.values() if other.capabilities.conscious and other.id != unit]
    return nearest_free(world.board, near, others)


def path_cost(world: WorldView, unit: Unit, path: Path, allowance: MoveAllowance, spent: int = 0) -> int:
    """Returns a path's cost in points. Raises `Illegal` if it cannot be taken after those `spent` in this move."""
    if not path:
        raise Illegal("Pick a square")
    if allowance.crawls and (spent or len(path) > 1):
        raise Illegal("Only one square while prone")
    board, space, flies = world.board, unit.space, unit.creature.flies
    blocked = mover_of(world, unit, len(path)).blocked
    points = 0
    for square in path:
        cost = step_cost(board, space, square, flies)
        if cost is None:
            raise Illegal("The way is blocked" if distance(Space(*square), Space(*space[:2])) == 1 else "Not a path")
        space = space.at(square)
        for enemy in blocked:
            if not distance(space, enemy):
                raise Illegal("An enemy is in the way")
        points += cost
    if spent + points > allowance.points and not allowance.crawls:
        raise Illegal("Too far" if len(path) > 1 else "That ground is too slow")
    if not is_free(world, unit, space):
        raise Illegal("That square is taken" if can_stand(board, space) else "It cannot stand there")
    return points


def placing_prompt(world: WorldView, step: ChooseSquare) -> Placing | None:
    """Asks where a power moves a creature, if there is anywhere that it can go."""
    source, unit = world.units[step.source], world.units[step.unit]
    paths = _destinations(world, source, unit, step.effect) if source.present and unit.present else None
    return Placing(source.side, unit.id, source.id, step.effect.manner, paths) if paths else None


def _destinations(world: WorldView, source: Unit, unit: Unit, effect: ForceMove | GrantMove) -> dict[Square, Path]:
    if isinstance(effect, ForceMove):
        return forced_destinations(world, source, unit, effect)
    if effect.manner == "teleport":
        return {square: (square,) for square in _teleport_goals(world, source, unit, effect.squares)}
    if isinstance(world.cached_rules.allowance(unit.capabilities, "shift"), str) or not unit.capabilities.acts:
        return {}
    reach = reach_of(world, unit, "shift", MoveAllowance(effect.squares))
    return {square: reach.path(square) for square in reach.squares}


def _teleport_goals(world: WorldView, source: Unit, unit: Unit, squares: int) -> Iterator[Square]:
    """Yields where a creature can be sent. An enemy cannot go into a hazard, since that would skip its saving roll."""
    start = unit.space
    for square in positions_near(Space(*start.square), squares):
        goal = start.at(square)
        safe = source.side == unit.side or not hazard_at(world, goal)
        if goal != start and safe and is_free(world, unit, goal) and has_line(world.board, start, goal):
            yield square
