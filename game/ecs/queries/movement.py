"""Where a creature may move, and what a path costs."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.ecs.entities import Unit
from game.ecs.queries.costs import allowance_of
from game.ecs.queries.forced_moves import forced_destinations
from game.ecs.queries.hazards import hazard_at
from game.ecs.queries.move_limits import limited
from game.ecs.queries.reactions import opportunity_attackers
from game.ecs.steps import ChooseSquare
from game.ecs.view import WorldView
from game.grid.reach import Mover, Reach
from game.grid.sight import has_line
from game.grid.space import Path, Space, Square, distance, positions_near
from game.grid.terrain import can_stand, nearest_free, step_cost
from game.grid.window import Window
from game.model.conditions import Way
from game.model.effects import ForceMove, GrantMove
from game.model.errors import Illegal
from game.model.prompts import Placing
from game.model.statuses import StatusEffect
from game.model.turns import MoveAllowance, MoveKind

COSTLIEST_STEP = 2
MOST_SQUARES = 30
_THROUGH_ENEMIES: tuple[Way, ...] = ("through_enemies", "phasing")


def mover_of(world: WorldView, unit: Unit, threats: Sequence[Unit] = ()) -> Mover:
    """Describes a creature to the pathfinder. It passes allies and the helpless, and may stop on the unconscious."""
    blocked, taken = [], []
    passes_all = not unit.capabilities.ways.isdisjoint(_THROUGH_ENEMIES)
    for other in world.creatures.values():
        if other.capabilities.conscious and other.id != unit.id:
            if other.side == unit.side or other.capabilities.passable or passes_all:
                taken.append(other.space)
            else:
                blocked.append(other.space)
    return Mover(unit.space, unit.capabilities.locomotion, blocked, taken, [enemy.space for enemy in threats])


def threats_to_move(world: WorldView, unit: Unit, move_kind: MoveKind, squares: int) -> list[Unit]:
    """Returns the enemies who could make an opportunity attack during a move."""
    return opportunity_attackers(world, unit, squares) if provokes_by_moving(unit, move_kind) else []


def provokes_by_moving(unit: Unit, move_kind: MoveKind) -> bool:
    return move_kind != "shift" and "without_provoking" not in unit.capabilities.ways


def move_provokes(unit: Unit, move: GrantMove) -> bool:
    return move.manner == "walk" and "without_provoking" not in (*move.ways, *unit.capabilities.ways)


def moving_as(world: WorldView, unit: Unit, ways: tuple[Way, ...]) -> Unit:
    """Returns a creature as it is during a move that a power gives it in other ways than its own."""
    if not ways:
        return unit
    own = unit.capabilities
    status_effects = (*own.status_effects, StatusEffect("Move", ways=ways))
    return replace(unit, capabilities=world.cached_rules.capabilities(own.creature, status_effects, own.health_state))


def granted_squares(world: WorldView, unit: Unit, effect: GrantMove) -> int:
    if effect.squares == "speed":
        allowance = world.cached_rules.allowance(unit.capabilities, "walk")
        return 0 if isinstance(allowance, str) else min(allowance.points, MOST_SQUARES)
    return world.turn.spare_move if effect.squares == "rest" else effect.squares


def reach_of(
    world: WorldView, unit: Unit, move_kind: MoveKind, allowance: MoveAllowance, window: Window | None = None
) -> Reach:
    points = COSTLIEST_STEP if allowance.crawls else allowance.points
    threats = threats_to_move(world, unit, move_kind, points)
    found = Reach(world.board, mover_of(world, unit, threats), points, window)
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
    return not world.occupants.has_other(space, unit.id) and can_stand(world.board, space)


def nearest_room(world: WorldView, unit: int | None, near: Space) -> Space | None:
    """Returns the nearest place where a creature could end a move."""
    others = [other.space for other in world.creatures.values() if other.capabilities.conscious and other.id != unit]
    return nearest_free(world.board, near, others)


def path_cost(world: WorldView, unit: Unit, path: Path, allowance: MoveAllowance, spent: int = 0) -> int:
    """Returns a path's cost in points. Raises `Illegal` if it cannot be taken after those `spent` in this move."""
    if not path:
        raise Illegal("Pick a square")
    if allowance.crawls and (spent or len(path) > 1):
        raise Illegal("Only one square while prone")
    board, space, locomotion = world.board, unit.space, unit.capabilities.locomotion
    points = 0
    for square in path:
        cost = step_cost(board, space, square, locomotion)
        if cost is None:
            raise Illegal("The way is blocked" if distance(Space(*square), Space(*space.square)) == 1 else "Not a path")
        space = space.at(square)
        for enemy in mover_of(world, unit).blocked if world.occupants.has_other(space, unit.id) else ():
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
    paths = destinations(world, source, unit, step.effect, step.target) if source.present and unit.present else None
    provokes = isinstance(step.effect, GrantMove) and move_provokes(unit, step.effect)
    return Placing(source.side, unit.id, source.id, step.effect.manner, paths, provokes) if paths else None


def destinations(
    world: WorldView, source: Unit, unit: Unit, effect: ForceMove | GrantMove, target: int | None = None
) -> dict[Square, Path]:
    """Returns the path to each square that an effect can move a creature to."""
    if isinstance(effect, ForceMove):
        return forced_destinations(world, source, unit, effect, target)
    paths, squares = dict[Square, Path](), granted_squares(world, unit, effect)
    if effect.manner == "teleport":
        goals = () if "teleporting" in unit.capabilities.cannot else _teleport_goals(world, source, unit, squares)
        paths = {square: (square,) for square in goals}
    else:
        allowance = world.cached_rules.allowance(unit.capabilities, effect.manner)
        if unit.capabilities.acts and not isinstance(allowance, str) and not allowance.crawls:
            reach = reach_of(world, moving_as(world, unit, effect.ways), effect.manner, MoveAllowance(squares))
            paths = {square: reach.path(square) for square in reach.squares}
    return limited(world, paths, effect.where, source, unit, target)


def _teleport_goals(world: WorldView, source: Unit, unit: Unit, squares: int) -> Iterator[Square]:
    """Yields where a creature can be sent. An enemy cannot go into a hazard, since that would skip its saving roll."""
    start = unit.space
    for square in positions_near(Space(*start.square), squares):
        goal = start.at(square)
        safe = source.side == unit.side or not hazard_at(world, goal)
        if goal != start and safe and is_free(world, unit, goal) and has_line(world.board, start, goal):
            yield square
