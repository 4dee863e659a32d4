"""Answers the small prompts: whether to react, where to place a unit, and how to use a stage of a power."""

from collections.abc import Sequence

from game.ai.evaluation.analysis import ScenarioAnalysis
from game.ai.evaluation.estimates import forced_move_value
from game.ai.evaluation.positions import PositionScorer, squared_distance
from game.ai.evaluation.pressure import saves_dailies
from game.ai.evaluation.prop_values import moved_prop_value
from game.ai.evaluation.squares import SquareValues
from game.ai.evaluation.traps import trap_cost
from game.ai.evaluation.use_values import best_stage, promising, use_value
from game.ecs.entities import Unit
from game.ecs.queries.forced_moves import forced_outcome
from game.ecs.queries.hazards import near_hazard_or_chasm
from game.ecs.queries.movement import placing_prompt
from game.ecs.queries.stages import stage_powers
from game.ecs.steps import ChooseSquare, OfferStage
from game.ecs.view import WorldView
from game.grid.space import Path, distance
from game.model.commands import Decline, Place, React, Use
from game.model.effects import GrantMove
from game.model.prompts import Choosing, Placing, Reacting
from game.model.turns import Budget

_TELEPORT_SPAN = 8
_PER_STEP, _PER_DISTANCE = 1e-3, 1e-6
"""Tie-breakers: the shorter path, and then the square nearer to an ally."""


def reaction(world: WorldView, analysis: ScenarioAnalysis, prompt: Reacting) -> React | Decline:
    """Takes every opportunity attack, and any other reaction that has value."""
    unit = world.units[prompt.unit]
    power = unit.power(prompt.use.power)
    if prompt.cause == "opportunity":
        return React()
    if power.usage == "daily" and saves_dailies(world, unit.home):
        return Decline()
    if (
        power.usage == "at_will"
        and len(power.always) == 1
        and isinstance(move := power.always[0], GrantMove)
        and power.shape == "personal"
    ):
        step = placing_prompt(world, ChooseSquare(unit.id, unit.id, move, prompt.provoker))
        return React() if step and isinstance(placement(world, analysis, step), Place) else Decline()
    value = use_value(_scorer(world, analysis, unit), unit, power, prompt.use, "immediate", prompt.provoker)
    return React() if value > 0 else Decline()


def _scorer(world: WorldView, analysis: ScenarioAnalysis, unit: Unit) -> PositionScorer:
    return PositionScorer(world, analysis, unit, analysis.actions(world, unit, Budget()))


def stage_choice(world: WorldView, analysis: ScenarioAnalysis, prompt: Choosing, step: OfferStage) -> Use | Decline:
    unit = world.units[prompt.unit]
    best = best_stage(_scorer(world, analysis, unit), step, unit)
    return best[1] if best and best[1] in prompt.uses else Decline()


def placement(
    world: WorldView, analysis: ScenarioAnalysis, prompt: Placing, stages: Sequence[OfferStage] = ()
) -> Place | Decline:
    """Puts an ally where it is best off, with the `stages` that follow, and an enemy where it is worst off."""
    unit = world.units[prompt.unit]
    if unit.creature.prop:
        return _prop_placement(world, analysis, prompt)
    friendly = unit.side == prompt.side
    span = max(map(len, prompt.paths.values())) if prompt.manner != "teleport" else _TELEPORT_SPAN
    squares = SquareValues(world, analysis, unit, span)
    forced = prompt.manner in ("push", "pull", "slide")
    priority = analysis.priority(unit.kind, unit.hp + unit.temporary_hp, analysis.is_vital(unit))
    risky = near_hazard_or_chasm(world.board, unit.space, span)
    anchor = (squares.allies or squares.enemies or [unit])[0].space

    def value(path: Path) -> float:
        space = unit.space.at(path[-1]) if path else unit.space
        total = squares.standing(space) if forced and path else squares.after(path, prompt.provokes)
        if forced and path and risky and (outcome := forced_outcome(world, unit, path)).risk:
            total -= forced_move_value(outcome, priority)
        if forced and world.board.traps:
            total -= trap_cost(world, analysis.evaluator, unit, path, priority)
        tie_break = _PER_STEP * len(path) + _PER_DISTANCE * squared_distance(space.square, anchor.square)
        return (total if friendly else -total) - tie_break

    values = {path: value(path) for path in ((), *prompt.paths.values())}
    if own := [step for step in stages if step.unit == unit.id and friendly]:
        scorer = _scorer(world, analysis, unit)
        values = {
            path: values[path] + _stages_value(scorer, unit, path, own) for path in promising(scorer, unit, values)
        }
    elif aimed := [step for step in stages if unit.id in step.targets and not friendly]:
        reach = max(
            [power.farthest for step in aimed for power in stage_powers(world.units[step.unit], step.effect)], default=0
        )
        user = world.units[aimed[0].unit].space
        values = {
            path: each for path, each in values.items() if not path or distance(user, unit.space.at(path[-1])) <= reach
        }
    best = max(values, key=values.__getitem__)
    return Place(best[-1]) if best else Decline()


def _prop_placement(world: WorldView, analysis: ScenarioAnalysis, prompt: Placing) -> Place | Decline:
    """Puts a prop where its blast would be worth the most, unless that is where it stands."""
    scorer, prop = _scorer(world, analysis, world.units[prompt.source]), world.units[prompt.unit]
    best = max([prop.space.square, *prompt.paths], key=lambda square: moved_prop_value(scorer, prop.at(square)))
    return Place(best) if best in prompt.paths else Decline()


def _stages_value(scorer: PositionScorer, unit: Unit, path: Path, stages: Sequence[OfferStage]) -> float:
    there = unit.at(path[-1]) if path else unit
    return sum([found[0] for step in stages if (found := best_stage(scorer, step, there))])
