"""What a map's objectives, exits and round limit ask of a side."""

from collections.abc import Set

from game.ai.evaluation.ways import Goal
from game.ecs.entities import Unit
from game.ecs.queries.goals import escorted, exit_squares
from game.ecs.view import WorldView
from game.grid.space import Space, Square, positions_near
from game.grid.terrain import can_stand

PATIENT_ROUNDS, CYCLE, LAST_PATIENT_ROUND = 8, 12, 36
"""It waits for others only in the first rounds of each cycle, and never after that round."""


def is_patient(world: WorldView, rounds_needed: float = CYCLE // 2) -> bool:
    """Whether it may still wait for others, and have so many rounds left.

    That goes by the round, and not by memory, so a load changes nothing.
    """
    now = world.turn.slot.round
    return now % CYCLE < PATIENT_ROUNDS and now <= min(LAST_PATIENT_ROUND, world.scenario.round_limit - rounds_needed)


def objective_squares(world: WorldView, side: str) -> frozenset[Square]:
    """Returns the squares of the objectives that a side can win by, and of those where it must stop their own side."""
    found = set[Square]()
    for objective in world.scenario.objectives:
        owners = [unit for unit in world.creatures.values() if unit.home == objective.side and unit.up]
        if objective.side in (None, side) or any(
            at in objective.squares for one in owners for at in one.space.squares()
        ):
            found.update(objective.squares)
    return frozenset(found)


def objective_about_to_be_lost(world: WorldView, unit: Unit) -> list[Square]:
    """Returns the squares of the objectives that an enemy wins by as this round ends, unless the unit is there."""
    found, side = list[Square](), unit.side
    for objective, hold in zip(world.scenario.objectives, world.score.holds, strict=True):
        others = [one for one in world.creatures.values() if one.capabilities.conscious and one.id != unit.id]
        there = {one.home for one in others if any(at in objective.squares for at in one.space.squares())}
        holder = there.pop() if len(there) == 1 else side
        if holder != side and objective.side in (None, holder):
            found += objective.squares * (hold.rounds * (hold.side == holder) + 1 >= objective.rounds)
    return found


def enemy_objectives(world: WorldView, side: str) -> list[Square]:
    """Returns the squares of the objectives that only another side can win by, but none that is in the dark."""
    others = [each for each in world.scenario.objectives if each.side not in (None, side)]
    return [square for each in others for square in each.squares if world.board.at(square) != "wall"]


def is_defending(world: WorldView, side: str) -> bool:
    """Whether a side wins by waiting, and has no known objective to take."""
    own = [square for each in world.scenario.objectives if each.side in (None, side) for square in each.squares]
    return side == world.scenario.winner_at_limit and all(world.board.at(square) == "wall" for square in own)


def must_leave(world: WorldView, unit: Unit) -> bool:
    """Whether a creature is one of those by whose leaving its side wins."""
    if not any(each.side == unit.home for each in world.scenario.exits):
        return False
    if names := escorted(world.scenario, unit.home):
        return unit.name in names
    return bool(exit_squares(world, unit.home)) and not world.entity(unit.id).maker


def exit_goal(world: WorldView, unit: Unit) -> Goal | None:
    """Returns the positions from which a creature can leave by a known exit, if there are any."""
    return goal_over(world, unit, exit_squares(world, unit.home))


def goal_over(world: WorldView, unit: Unit, squares: Set[Square]) -> Goal | None:
    """Returns the positions where a creature would cover one of some squares, if there are any."""
    size = unit.space.size
    near = {at for square in squares for at in positions_near(Space(*square), 0, size)}
    positions = sorted([at for at in near if can_stand(world.board, Space(*at, size))])
    return Goal(on=tuple(positions)) if positions else None
