"""Answers the small prompts: whether to react, and where to place a unit."""

from game.ai.candidates.support import use_value
from game.ai.evaluation.analysis import ScenarioAnalysis
from game.ai.evaluation.positions import OBJECTIVE, PositionScorer, squared_distance
from game.ai.evaluation.power_values import forced_move_value
from game.ai.evaluation.surroundings import hazard_cost
from game.ecs.entities import Unit
from game.ecs.queries.forced_moves import forced_outcome
from game.ecs.queries.hazards import near_hazard_or_chasm
from game.ecs.queries.movement import placing_prompt
from game.ecs.steps import ChooseSquare
from game.ecs.view import WorldView
from game.grid.cover import flanks
from game.grid.space import Path, Space, distance
from game.model.commands import Decline, Place, React
from game.model.effects import GrantMove
from game.model.prompts import Placing, Reacting
from game.model.turns import Budget

# Each is a share of a creature's threat.
BESIDE_A_FIGHTER = 0.06
BESIDE_A_SHOOTER = 0.4
FLANKED = 0.25
KEEPING_AWAY, CLOSING_IN = 0.03, 0.04
"""The value of each square between a unit and its nearest enemy, up to `FAR_ENOUGH`."""

FAR_ENOUGH = 8
_TELEPORT_SPAN = 8
_PER_STEP, _PER_DISTANCE = 1e-3, 1e-6
"""Tie-breakers: the shorter path, and then the square nearer to an ally."""


def reaction(world: WorldView, analysis: ScenarioAnalysis, prompt: Reacting) -> React | Decline:
    """Takes every opportunity attack, and any other reaction that has value."""
    unit = world.units[prompt.unit]
    power = unit.power(prompt.use.power)
    if prompt.cause == "opportunity":
        return React()
    steps = [effect for effect in power.always if isinstance(effect, GrantMove) and power.shape == "personal"]
    if steps and power.usage == "at_will":
        step = placing_prompt(world, ChooseSquare(unit.id, unit.id, steps[0]))
        return React() if step and isinstance(placement(world, analysis, step), Place) else Decline()
    scorer = PositionScorer(world, analysis, unit, analysis.actions(unit, Budget()))
    return React() if use_value(scorer, unit, power, prompt.use, "immediate") > 0 else Decline()


def placement(world: WorldView, analysis: ScenarioAnalysis, prompt: Placing) -> Place | Decline:
    """Puts an ally where it is best off, and an enemy where it is worst off."""
    unit = world.units[prompt.unit]
    friendly = unit.side == prompt.side
    span = max(map(len, prompt.paths.values())) if prompt.manner != "teleport" else _TELEPORT_SPAN
    others = (other for other in world.units.values() if other.capabilities.conscious and other.id != unit.id)
    near = [other for other in others if distance(other.space, unit.space) < span + FAR_ENOUGH]
    enemies = [other for other in near if other.side != unit.side]
    allies = [other for other in near if other.side == unit.side]
    forced = prompt.manner not in ("shift", "teleport")
    priority = analysis.evaluator.priority(unit.kind, unit.hp + unit.temporary_hp, unit.leader)
    risky = near_hazard_or_chasm(world.board, unit.space, span)
    anchor = (allies or enemies or [unit])[0].space

    def value(path: Path) -> float:
        space = unit.space.at(path[-1]) if path else unit.space
        total = _position_value(world, analysis, unit, space, enemies, allies)
        if not (forced and path):
            total -= hazard_cost(world, unit, space)
        elif risky and (outcome := forced_outcome(world, unit, path)).risk:
            total -= forced_move_value(outcome, priority)
        tie_break = _PER_STEP * len(path) + _PER_DISTANCE * squared_distance(space[:2], anchor)
        return (total if friendly else -total) - tie_break

    best = max([(), *prompt.paths.values()], key=value)
    return Place(best[-1]) if best else Decline()


def _position_value(
    world: WorldView, analysis: ScenarioAnalysis, unit: Unit, space: Space, enemies: list[Unit], allies: list[Unit]
) -> float:
    """Returns the value to a unit of one space: a cheaper measure than `PositionScorer`, for a few squares."""
    rated, board = analysis.ratings.of, world.board
    rating = rated[unit.kind]
    gaps = [distance(space, enemy.space) for enemy in enemies]
    beside, nearest = [enemy for enemy, gap in zip(enemies, gaps, strict=True) if gap == 1], min([FAR_ENOUGH, *gaps])
    total = OBJECTIVE * rating.threat if space.square in analysis.objective_squares else 0.0
    if rating.shooter or unit.leader:
        total += KEEPING_AWAY * rating.threat * nearest - (BESIDE_A_SHOOTER * rating.threat if beside else 0.0)
    else:
        total -= CLOSING_IN * rating.threat * nearest
    for enemy in beside:
        theirs = rated[enemy.kind]
        total += BESIDE_A_SHOOTER * theirs.threat if theirs.shooter else -BESIDE_A_FIGHTER * theirs.threat
        if any(flanks(board, enemy.space, other.space, space) for other in beside):
            total -= FLANKED * theirs.threat
        if any(flanks(board, space, ally.space, enemy.space) for ally in allies):
            total += FLANKED * rating.threat
    return total
