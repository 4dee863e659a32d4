"""Gives a plain fight another way to win, so that a fit sees more of each than the bundled maps have."""

from random import Random

from msgspec.structs import replace

from game.grid.routes import distance_map
from game.grid.space import Space, Square, distance
from game.grid.terrain import can_stand, hazards_in
from game.model.scenario import Scenario
from game.model.things import Exit, Objective

GOALS = ("leader", "objective", "exit", "limit")


def with_goal(scenario: Scenario, goal: str, random: Random) -> Scenario:
    """Returns the scenario with one of the `GOALS` added at random."""
    side = random.choice(scenario.sides)
    own = [unit for unit in scenario.units if unit.side == side and not scenario.creatures[unit.kind].minion]
    chosen = random.choice(own or scenario.units)
    if goal == "leader":
        return replace(scenario, units=tuple(replace(unit, leader=unit is chosen) for unit in scenario.units))
    if goal == "limit":
        winner = random.choice([side, side, None])
        return replace(scenario, round_limit=random.randint(3, 7), winner_at_limit=winner)
    costs = _walking_costs(scenario, chosen.square)
    squares = sorted(costs, key=costs.__getitem__)
    middle = random.choice(squares[len(squares) * 4 // 5 :] if goal == "exit" else squares[: len(squares) * 2 // 3])
    area = tuple(square for square in squares if distance(Space(*square), Space(*middle)) <= 1)
    if goal == "objective":
        return replace(scenario, objectives=(Objective(area, random.randint(2, 4), random.choice([None, side])),))
    return replace(scenario, exits=(Exit(area, chosen.side, random.choice([(chosen.name,), (chosen.name,), ()])),))


def _walking_costs(scenario: Scenario, start: Square) -> dict[Square, int]:
    """Returns the cost of walking to each safe square that can be reached."""
    board, costs = scenario.board, distance_map(scenario.board, Space(*start))
    spaces = [Space(x, y) for x in range(board.columns) for y in range(board.rows)]
    safe = [space.square for space in spaces if can_stand(board, space) and not hazards_in(board, space)]
    return {square: cost for square in safe if (cost := costs.cost(square)) is not None}
