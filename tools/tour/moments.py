"""Moments are looked for in battles that the computer fights, so that no change of a roster or a player loses one."""

from collections.abc import Callable, Iterator
from math import dist, prod
from typing import NamedTuple

from game.ai.levels import DEFAULT_LEVEL, computer
from game.battle import Battle
from game.content.maps import LoadedMap
from game.grid.space import Square
from game.model.prompts import Acting
from game.saves.record import Record
from game.ui.battle.lineup import Lineup
from game.ui.battle.match import Match
from game.ui.battle.plans import Plan
from game.ui.battle.turn import TurnDecision

Merit = Callable[[Battle, Plan], float]
"""How good a picture a plan would make. At 0 it will not do."""

_SEEDS = range(1, 21)
_ROUNDS = range(1, 4)


class Moment(NamedTuple):
    record: Record
    square: Square
    """What to point at."""
    merit: float


def fought(lineup: Lineup, seed: int) -> Iterator[tuple[Battle, Record]]:
    """The battle and its record after each command."""
    player = computer(DEFAULT_LEVEL)
    with Battle(lineup.loaded.playable(), seed) as battle:
        record = Record.begin(battle, lineup.controllers, lineup.loaded.path)
        while battle.prompt:
            record = record.play(battle, player.choose(battle))
            yield battle, record


def misplayed(lineup: Lineup, seed: int) -> Record:
    """A whole battle in which `easy` stands in for the first side, so that a review has mistakes to find."""
    first, *others = lineup.loaded.sides
    players = {first: computer("easy")} | {side: computer(DEFAULT_LEVEL) for side in others}
    with Battle(lineup.loaded.playable(), seed) as battle:
        record = Record.begin(battle, lineup.controllers, lineup.loaded.path)
        while battle.prompt:
            record = record.play(battle, players[battle.prompt.side].choose(battle))
    return record


def match_at(record: Record, loaded: LoadedMap) -> Match:
    return Match(
        record.scenario, loaded.art, record.controllers, record.seed, snapshot=record.now, past=record.recorded_turns
    )


def enemies(turn: TurnDecision) -> list[Square]:
    return [
        unit.space.square
        for unit in turn.battle.creatures.values()
        if unit.side != turn.unit.side and unit.capabilities.conscious
    ]


def walks(turn: TurnDecision) -> list[Square]:
    return sorted(turn.moves.ends.get("walk", ()))


def _fresh_turn(battle: Battle, record: Record) -> TurnDecision | None:
    prompt, begun = battle.prompt, record.recorded_turns[-1].start.turn.number == battle.turn.number
    if begun or battle.round not in _ROUNDS or not isinstance(prompt, Acting):
        return None
    return TurnDecision(battle, prompt) if prompt.side == battle.active.side == battle.scenario.sides[0] else None


def best_moments(lineup: Lineup, squares: Callable[[TurnDecision], list[Square]], merit: Merit) -> list[Moment]:
    """At the start of a turn of the first side, in the thick of the fight. The best comes first."""
    found = []
    for seed in _SEEDS:
        for battle, record in fought(lineup, seed):
            if battle.round > _ROUNDS[-1]:
                break
            turn = _fresh_turn(battle, record)
            for square in squares(turn) if turn else ():
                if (plan := turn.plan(square)) and plan.commands and (score := merit(battle, plan)) > 0:
                    found.append(Moment(record, square, score))
    return sorted(found, key=lambda moment: -moment.merit)


def crowd(battle: Battle, plan: Plan) -> float:
    """Grows with the creatures of both sides that stand near where the plan ends."""
    nearness = dict.fromkeys(battle.scenario.sides, 0.0)
    for unit in battle.creatures.values():
        nearness[unit.side] += unit.capabilities.conscious / (3 + dist(unit.space.square, plan.end))
    return prod(nearness.values())


def attack(battle: Battle, plan: Plan) -> float:
    return crowd(battle, plan) if plan.action.odds and plan.action.odds[0].forecast else 0


def flanking_attack(battle: Battle, plan: Plan) -> float:
    """Best after a short, safe walk, with few effects to explain."""
    if not (attack(battle, plan) and plan.path) or plan.action.odds[0].flanker is None:
        return 0
    target = battle.units[plan.action.odds[0].target]
    clutter = (
        len(target.capabilities.status_effects) / 5
        + len(plan.movement.provocations)
        + len(plan.unit.capabilities.conditions)
    )
    return crowd(battle, plan) * (1 + min(len(plan.path), 3) / 3) / (1 + clutter)


def risky_walk(battle: Battle, plan: Plan) -> float:
    """Best if it provokes once, and is long enough for the path to be seen."""
    if not (plan.danger and plan.danger.threats) or plan.unit.capabilities.health_state.bloodied:
        return 0
    provokes = len(plan.movement.provocations) == 1
    return min(len(plan.danger.threats), 4) + min(len(plan.path), 5) + 2 * provokes + crowd(battle, plan)
