"""Where a charge may end."""

from game.ecs.systems.movement import is_free
from game.ecs.systems.odds import odds
from game.ecs.units import Unit
from game.ecs.world import World
from game.grid.board import Board, cached
from game.grid.ground import can_stand
from game.grid.sight import has_line
from game.grid.space import Space, Square, distance, positions_near
from game.model.errors import Illegal
from game.model.powers import MELEE

RUN_UP = 2


def charge_squares(world: World, charger: Unit, target: Unit) -> list[Square]:
    """The free ones among the nearest squares from which it could attack. Raises `Illegal` when there are none."""
    nearest = _nearest_places(world.board, charger.space, target.space, charger.power(MELEE).range)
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


def check_charge(world: World, charger: Unit, target: Unit, end: Square) -> None:
    if not target.present:
        raise Illegal(f"{target.name} is gone")
    if end not in charge_squares(world, charger, target):
        raise Illegal("A charge ends on one of the nearest squares")
    if refusal := odds(world, charger.at(end), charger.power(MELEE), target, "charge").refusal:
        raise Illegal(refusal)
