"""The ways to deploy a side that `hard` tries out."""

from random import Random

from game.ai.candidates.shortlist import MOST_CANDIDATES, Candidate
from game.battle import Battle, Unit
from game.grid.routes import distance_map
from game.grid.space import Space, distance, positions_near
from game.grid.terrain import can_stand, hazards_in
from game.model.commands import Begin, Command, Deploy
from game.model.prompts import Deploying

SPACING = 3
"""Two units this far apart are not both caught by a small burst."""
FARTHEST = 5
"""The longest walk from where the map put a creature."""


def formations(battle: Battle, prompt: Deploying) -> list[Candidate]:
    """Returns ways to deploy a side: the map's own, and then random ones that are spread out."""
    own = [unit for unit in battle.creatures.values() if unit.side == prompt.side and unit.present]
    zone, random = set(prompt.zone), Random(0)
    movers = [unit for unit in own if unit.space.size == 1 and unit.space.square in zone]
    places = {unit.id: [place for place in _safe_places(battle, unit) if place.square in zone] for unit in movers}
    fixed = [unit.space for unit in battle.creatures.values() if unit.present and unit.id not in places]
    opposed = any(unit.side != prompt.side for unit in battle.creatures.values())
    found: list[list[Command]] = [[]]
    found += [_formation(places, fixed, random) for _ in range(MOST_CANDIDATES - 1) if places and opposed]
    return [Candidate([*commands, Begin()]) for commands in found]


def _safe_places(battle: Battle, unit: Unit) -> list[Space]:
    board, costs = battle.board, distance_map(battle.board, unit.space)
    near = [Space(*square) for square in positions_near(unit.space, FARTHEST)]
    safe = [place for place in near if can_stand(board, place) and not hazards_in(board, place)]
    safe = [place for place in safe if place.square not in board.traps]
    return [place for place in safe if (cost := costs.cost(place.square)) is not None and cost < FARTHEST]


def _formation(places: dict[int, list[Space]], fixed: list[Space], random: Random) -> list[Command]:
    taken, commands = list(fixed), list[Command]()
    for unit in random.sample(list(places), len(places)):
        room = {place: min([SPACING, *(distance(place, other) for other in taken)]) for place in places[unit]}
        if most := max(room.values(), default=0):
            taken.append(random.choice([place for place, gap in room.items() if gap == most]))
            commands.append(Deploy(unit, taken[-1].square))
    return commands
