"""Where a charge may end, and from where one can start."""

from collections.abc import Iterator

from game.ecs.entities import Unit
from game.ecs.queries.costs import afford, allowance_of
from game.ecs.queries.movement import active_reach, is_free, mover_of
from game.ecs.queries.odds import odds_in_place
from game.ecs.view import WorldView
from game.grid.board import Board, cached
from game.grid.reach import Reach
from game.grid.routes import distance_map
from game.grid.sight import has_line
from game.grid.space import Space, Square, distance, positions_near
from game.grid.terrain import can_stand
from game.model.commands import Charge
from game.model.errors import Illegal
from game.model.turns import ONE_STEP

RUN_UP = 2


def charge_squares(world: WorldView, charger: Unit, target: Unit) -> list[Square]:
    """Returns the free ones among the nearest squares from which it could attack. Raises `Illegal` if there is none."""
    nearest = _nearest_places(world.board, charger.space, target.space, charger.melee.range)
    if not nearest:
        raise Illegal("No square to attack from")
    if _run_up(charger.space, nearest[0].square) < RUN_UP:
        raise Illegal("Too close to charge")
    free = [space.square for space in nearest if is_free(world, charger, space)]
    if not free:
        raise Illegal("The nearest squares are taken")
    return free


def _run_up(start: Space, end: Square) -> int:
    return max(abs(end[0] - start.x), abs(end[1] - start.y))


@cached(2000)
def _nearest_places(board: Board, start: Space, goal: Space, reach: int) -> list[Space]:
    around = positions_near(goal, reach, start.size)
    nearest: list[Space] = []
    least = 0
    for gap, square in sorted([(_run_up(start, square), square) for square in around]):
        if nearest and gap > least:
            break
        space = start.at(square)
        if distance(space, goal) and can_stand(board, space) and has_line(board, space, goal):
            nearest.append(space)
            least = gap
    return nearest


def check_charge(world: WorldView, charger: Unit, target: Unit, end: Square) -> None:
    if not target.present:
        raise Illegal(f"{target.name} is gone")
    if end not in charge_squares(world, charger, target):
        raise Illegal("A charge ends on one of the nearest squares")
    if refusal := odds_in_place(world, charger.at(end), charger.melee, target, "charge").refusal:
        raise Illegal(refusal)


def charges(world: WorldView, target: Unit) -> list[Charge]:
    """Returns the active creature's charges on a target, least provoking first. Raises `Illegal` when it has none."""
    reach = active_reach(world, "charge")
    ends = [square for square in charge_squares(world, world.active, target) if square in reach]
    if not ends:
        raise Illegal("Too far to charge")
    ends.sort(key=lambda end: (len(reach.provoked(end)), reach.crosses_hazard(end), reach.cost(end)))
    return [Charge(target.id, reach.path(end)) for end in ends]


def charges_after_walk(world: WorldView, walk: Reach, target: Unit) -> Iterator[tuple[Square, list[Square]]]:
    """Yields each end of the active creature's walk from which it can charge a target, with where that charge ends.

    The shortest charge comes first. Raises `Illegal` if the creature cannot both walk and charge.
    """
    unit, goal = world.active, target.space
    points = allowance_of(world, unit, "charge", afford(world, unit, ONE_STEP, world.turn.budget)).points
    arm, way = unit.melee.range, distance_map(world.board, goal, unit.space.size, unit.capabilities.locomotion)
    starts = walk.ends & walk.within(goal, points + arm) & ~walk.within(goal, RUN_UP)
    runs = [(cost, square) for square in walk.window.squares_of(starts) if (cost := way.cost(square)) is not None]
    for _, square in sorted(runs):
        if ends := charge_ends(world, unit.at(square), target, points):
            yield square, ends


def charge_ends(world: WorldView, charger: Unit, target: Unit, points: int) -> list[Square]:
    """Returns the squares on which a charge of so many points could end, wherever the charger is imagined."""
    try:
        ends = charge_squares(world, charger, target)
    except Illegal:
        return []
    run = Reach(world.board, mover_of(world, charger), points)
    return [end for end in ends if run.ends & run.window.bit(end)]
