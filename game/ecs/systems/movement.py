"""Where a creature may move, and what a path costs."""

from collections.abc import Sequence

from game.ecs.systems.reactions import opportunists
from game.ecs.units import Unit
from game.ecs.world import World
from game.grid.ground import can_stand, step_cost
from game.grid.reach import Mover, Reach
from game.grid.space import Path, Space, distance
from game.grid.window import Window
from game.model.errors import Illegal
from game.model.turns import MoveAllowance, MoveKind

DEAREST_STEP = 2


def mover_of(world: World, unit: Unit, within: int | None = None, threats: Sequence[Unit] = ()) -> Mover:
    """It passes allies and the helpless, and may stop on the unconscious. Only those `within` so far count."""
    blocked, taken = [], []
    space = unit.space
    for other in world.units:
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
    world: World, unit: Unit, move_kind: MoveKind, allowance: MoveAllowance, window: Window | None = None
) -> Reach:
    points = DEAREST_STEP if allowance.crawls else allowance.points
    threats = () if move_kind == "shift" else opportunists(world, unit, points)
    found = Reach(world.board, mover_of(world, unit, points, threats), points, window)
    if allowance.crawls:
        found.narrow(found.window.mask_of(square for square in found.squares if len(found.path(square)) == 1))
    return found


def is_free(world: World, unit: Unit, space: Space) -> bool:
    """Whether a creature could end a move there."""
    for other in world.units:
        if other.capabilities.conscious and other.id != unit.id and not distance(space, other.space):
            return False
    return can_stand(world.board, space)


def path_cost(world: World, unit: Unit, path: Path, allowance: MoveAllowance, spent: int = 0) -> int:
    """In points, on top of those `spent` already in this move. Raises `Illegal` for a path that cannot be taken."""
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
