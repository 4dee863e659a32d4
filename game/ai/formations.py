"""Ways to deploy a side, for `hard` to try out."""

from random import Random

from game.ai.shortlist import MOST, Candidate
from game.battle import Battle, Unit
from game.grid.ground import can_stand, hazards_in
from game.grid.routes import field
from game.grid.space import Space, distance, positions_near
from game.model.commands import Begin, Command, Deploy
from game.model.prompts import Deploying

ELBOW_ROOM = 3
"""Two creatures this far apart are not both caught by a small burst."""
FARTHEST = 5
"""The longest walk from where the map put a creature."""


def formations(battle: Battle, prompt: Deploying) -> list[Candidate]:
    """The map's own comes first. The others are spread out, each in its own way."""
    own = [unit for unit in battle.units.values() if unit.side == prompt.side and unit.present]
    zone, random = set(prompt.zone), Random(0)
    movers = [unit for unit in own if unit.space.size == 1 and unit.space.square in zone]
    places = {unit.id: [place for place in _safe_places(battle, unit) if place.square in zone] for unit in movers}
    fixed = [unit.space for unit in battle.units.values() if unit.present and unit.id not in places]
    found: list[list[Command]] = [[]]
    found += [_spread(places, fixed, random) for _ in range(MOST - 1) if places]
    return [Candidate([*orders, Begin()], 0.0) for orders in found]


def _safe_places(battle: Battle, unit: Unit) -> list[Space]:
    board, way = battle.board, field(battle.board, unit.space)
    near = [Space(*square) for square in positions_near(unit.space, FARTHEST)]
    safe = [place for place in near if can_stand(board, place) and not hazards_in(board, place)]
    return [place for place in safe if (cost := way.cost(place.square)) is not None and cost < FARTHEST]


def _spread(places: dict[int, list[Space]], fixed: list[Space], random: Random) -> list[Command]:
    taken, orders = list(fixed), list[Command]()
    for unit in random.sample(list(places), len(places)):
        room = {place: min([ELBOW_ROOM, *(distance(place, other) for other in taken)]) for place in places[unit]}
        if most := max(room.values(), default=0):
            taken.append(random.choice([place for place, gap in room.items() if gap == most]))
            orders.append(Deploy(unit, taken[-1].square))
    return orders
