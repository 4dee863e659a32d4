"""Values single squares, for the few that a power can move a creature to. It is cheaper than `PositionScorer`."""

from collections.abc import Callable
from functools import partial

from game.ai.evaluation.analysis import ScenarioAnalysis
from game.ai.evaluation.gaps import gap_around_walls
from game.ai.evaluation.preferences import OBJECTIVE
from game.ai.evaluation.side_goals import objective_squares
from game.ai.evaluation.surroundings import hazard_cost
from game.ai.evaluation.traps import trap_cost
from game.ecs.entities import Unit
from game.ecs.queries.auras import auras_on
from game.ecs.queries.reactions import opportunity_attackers
from game.ecs.view import WorldView
from game.grid.cover import flanks, threatens
from game.grid.space import Path, Space, distance

# Each is a share of a creature's threat.
BESIDE_A_FIGHTER = 0.06
BESIDE_A_SHOOTER = 0.4
FLANKED = 0.25
KEEPING_AWAY, CLOSING_IN = 0.03, 0.04
"""The value of each square between a unit and its nearest enemy, up to `FAR_ENOUGH`."""

FAR_ENOUGH = 8


class SquareValues:
    """What the squares within some span of a unit are worth to it."""

    def __init__(self, world: WorldView, analysis: ScenarioAnalysis, unit: Unit, span: int) -> None:
        self._world, self._analysis, self._unit = world, analysis, unit
        others = (other for other in world.creatures.values() if other.capabilities.conscious and other.id != unit.id)
        near = [other for other in others if distance(other.space, unit.space) < span + FAR_ENOUGH]
        self.enemies = [other for other in near if other.side != unit.side]
        self.allies = [other for other in near if other.side == unit.side]
        self._gap: Callable[[Space, Space], int] = distance
        self._objectives, self._vital = analysis.objective_squares, analysis.is_vital(unit)
        if analysis.has_features:
            self._gap, self._objectives = partial(gap_around_walls, world.board), objective_squares(world, unit.side)

    def standing(self, space: Space) -> float:
        """Returns the value of standing somewhere, whatever the ground does."""
        world, analysis, unit = self._world, self._analysis, self._unit
        rated, board = analysis.ratings.of, world.board
        rating = rated[unit.kind]
        gaps = [self._gap(enemy.space, space) for enemy in self.enemies]
        beside = [enemy for enemy, gap in zip(self.enemies, gaps, strict=True) if gap == 1]
        nearest = min([FAR_ENOUGH, *gaps])
        total = OBJECTIVE * rating.threat if space.square in self._objectives else 0.0
        if rating.shooter or self._vital:
            total += KEEPING_AWAY * rating.threat * nearest - (BESIDE_A_SHOOTER * rating.threat if beside else 0.0)
        else:
            total -= CLOSING_IN * rating.threat * nearest
        for enemy in beside:
            theirs = rated[enemy.kind]
            total += BESIDE_A_SHOOTER * theirs.threat if theirs.shooter else -BESIDE_A_FIGHTER * theirs.threat
            if any(flanks(board, enemy.space, other.space, space) for other in beside):
                total -= FLANKED * theirs.threat
            if any(flanks(board, space, ally.space, enemy.space) for ally in self.allies):
                total += FLANKED * rating.threat
        for _, aura in auras_on(world, unit.at(space.square)) if world.auras else ():
            total += analysis.evaluator.effects.aura_value(unit.capabilities, aura)
        return total

    def after(self, path: Path, provokes: bool = False) -> float:
        """Returns the value of going along a path by its own will, with its hazard, its traps and what it provokes."""
        world, unit = self._world, self._unit
        space = unit.space.at(path[-1]) if path else unit.space
        value = self.standing(space) - hazard_cost(world, unit, space)
        value -= trap_cost(world, self._analysis.evaluator, unit, path) if world.board.traps else 0.0
        left = [unit.space, *map(unit.space.at, path[:-1])]
        for enemy in opportunity_attackers(world, unit, len(path)) if provokes and path else ():
            if any(threatens(world.board, enemy.space, each) for each in left):
                value -= self._analysis.ratings.of[enemy.kind].melee
        return value
