"""Answers the small prompts: whether to react, and where to place a unit."""

from game.ai.candidates.support import use_value
from game.ai.evaluation.analysis import ScenarioAnalysis
from game.ai.evaluation.positions import PositionScorer, squared_distance
from game.ai.evaluation.power_values import forced_move_value
from game.ecs.entities import Unit
from game.ecs.queries.hazards import hazard_at
from game.ecs.queries.movement import placing_prompt
from game.ecs.steps import ChooseSquare
from game.ecs.view import WorldView
from game.grid.flanking import flanks
from game.grid.space import Path, Space, distance
from game.model.commands import Decline, Place, React
from game.model.effects import GrantMove
from game.model.prompts import Placing, Reacting
from game.model.turns import Budget

# Each is a share of a creature's threat.
BESIDE_A_FIGHTER = 0.06
BESIDE_A_SHOOTER = 0.4
FLANKED = 0.25
ON_OBJECTIVE = 0.7
KEEPING_AWAY, CLOSING_IN = 0.03, 0.04
"""The value of each square between a unit and its nearest enemy, up to `FAR_ENOUGH`."""

FAR_ENOUGH = 8
_TELEPORT_SPAN = 8
_PER_STEP, _PER_DISTANCE = 1e-3, 1e-6
"""Tie-breakers: the shorter path, and then the square nearer to an ally."""


def reaction(world: WorldView, analysis: ScenarioAnalysis, prompt: Reacting) -> React | Decline:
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
    priority = analysis.evaluator.priority(unit)
    anchor = (allies or enemies or [unit])[0].space

    def value(path: Path) -> float:
        space = unit.space.at(path[-1]) if path else unit.space
        total = _position_value(world, analysis, unit, space, enemies, allies)
        if forced and path:
            total -= forced_move_value(world, unit, path, priority)
        elif hazard := hazard_at(world, space):
            total -= hazard.roll.mean
        tie_break = _PER_STEP * len(path) + _PER_DISTANCE * squared_distance(space[:2], anchor)
        return (total if friendly else -total) - tie_break

    best = max([(), *prompt.paths.values()], key=value)
    return Place(best[-1]) if best else Decline()


def _position_value(
    world: WorldView, analysis: ScenarioAnalysis, unit: Unit, space: Space, enemies: list[Unit], allies: list[Unit]
) -> float:
    rated, board = analysis.ratings.of, world.board
    rating = rated[unit.kind]
    beside, nearest = [], FAR_ENOUGH
    for enemy in enemies:
        gap = distance(space, enemy.space)
        nearest = min(nearest, gap)
        if gap == 1:
            beside.append(enemy)
    total = 0.0
    if space.square in analysis.objective_squares:
        total += ON_OBJECTIVE * rating.threat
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
