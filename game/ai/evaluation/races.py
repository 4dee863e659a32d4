"""Measures the ways to win other than by fighting to the end. Each is a race against the time that a side can last."""

from collections.abc import Callable, Iterator, Mapping
from math import log
from typing import NamedTuple

from game.ai.evaluation.forces import Fighter, Force, first_strength
from game.ai.evaluation.side_goals import exit_goal, must_leave
from game.ai.evaluation.ways import find_way
from game.ecs.components import Darkness, Hold
from game.ecs.queries.goals import escorted
from game.ecs.view import WorldView
from game.grid.space import Space, distance
from game.model.things import Objective

MOVES_IN_A_ROUND = 2
SHORTEST = 0.1
"""The rounds that any race still takes, which keeps its log finite."""


class LimitFeatures(NamedTuple):
    """The race to last until the round limit."""

    constant: float
    lasting: float
    """The log of the rounds that the side can last."""
    time: float
    """The log of the rounds that it needs."""
    draw: float


class ObjectiveFeatures(NamedTuple):
    """The race to hold an objective for long enough."""

    constant: float
    lasting: float
    time: float
    fight_left: float
    """The log of the rounds until any side has nobody left."""
    alone: float
    """Whether it has the objective to itself."""
    contesters: float
    """The log of 1 more than the enemies who could be on it by the end of the deciding round."""
    one_sided: float
    """Whether no other side can win by it."""


class ExitFeatures(NamedTuple):
    """The race to get to an exit."""

    constant: float
    lasting: float
    time: float
    fight_left: float
    runner_lasting: float
    """The log of the rounds that the runner would last against all the enemies."""
    everyone: float
    """Whether all must leave, and so any one who gets away is enough once the rest are down."""


class DarknessFeatures(NamedTuple):
    """The chance that those who explore fall to what they have yet to find, for a side that began out of sight."""

    constant: float
    darkness: float
    """The share of the rooms that are still dark."""
    strength: float
    """The log of the explorers' strength, over that with which they began."""
    found: float
    """The log of the strength that the side has in sight, over the same."""


RaceFeatures = LimitFeatures | ObjectiveFeatures | ExitFeatures | DarknessFeatures


class Race(NamedTuple):
    winner: str | None
    """None for a draw."""
    features: RaceFeatures


class Runner(NamedTuple):
    fighter: Fighter
    rounds: float
    """How long it needs to get to an exit."""


class Approach(NamedTuple):
    """How a creature stands toward an objective."""

    fighter: Fighter
    rounds: float
    """After how many more round ends than this round's it could be there."""
    inside: bool


class Races:
    """The distances and the clocks of one position, which do not depend on hit points."""

    def __init__(self, world: WorldView, fighters: list[Fighter]) -> None:
        scenario, slot = world.scenario, world.turn.slot
        self._scenario = scenario
        turns = [each for each in world.queue.slots if world.units[each.unit].up]
        to_act = {slot.unit, *[each.unit for each in turns if each.round <= slot.round]}
        self._rest_of_round = len(to_act) / (len(turns) + 1) + (slot.round == 0 and world.turn.number > 0)
        self._rounds_left = scenario.round_limit - max(1, slot.round) + self._rest_of_round
        self._objectives = [
            (objective, hold, [_approach(each, squares, each.unit.id in to_act) for each in fighters])
            for objective, hold in zip(scenario.objectives, world.score.holds, strict=True)
            if (squares := [Space(*at) for at in objective.squares if world.board.at(at) != "wall"])
        ]
        self._runners = {side: _runners(world, side, fighters) for side in {each.side for each in scenario.exits}}
        self._got_away = {world.units[unit].home for unit in world.score.escaped}
        in_sight = {setup.side for setup in scenario.units}
        self._hidden = [side for side in scenario.sides if side not in in_sight]
        dark = len(world.entities_with(Darkness)) if self._hidden else 0
        self._darkness = dark / max(1, dark, sum([thing.dark for thing in scenario.things]))
        self._first_strength = first_strength(world) if self._hidden else 0.0

    def among(self, forces: Mapping[str, Force], hp_of: Callable[[Fighter], float]) -> Iterator[Race]:
        """Yields the races of the sides that are still fighting."""
        damage, rivals = sum([force.damage for force in forces.values()]), len(forces) - 1
        suffered = {side: (damage - force.damage) / rivals for side, force in forces.items()}
        lasting = {side: log(force.health / suffered[side]) for side, force in forces.items()}
        shortest = min(lasting.values())
        survivor = self._scenario.winner_at_limit if self._scenario.winner_at_limit in forces else None
        time = log(self._rounds_left + SHORTEST)
        yield Race(survivor, LimitFeatures(1.0, lasting[survivor] if survivor else shortest, time, not survivor))
        for objective, hold, approaches in self._objectives:
            able = [each for each in approaches if hp_of(each.fighter) > 0 and each.fighter.unit.home in forces]
            for side in forces:
                if objective.side in (None, side) and (found := self._holding(objective, hold, side, able)):
                    rounds, *rest = found
                    yield Race(side, ObjectiveFeatures(1.0, lasting[side], log(rounds + SHORTEST), shortest, *rest))
        for side in forces:
            if side in self._runners and (found_exit := self._leaving(side, suffered[side], hp_of)):
                rounds, *rest = found_exit
                yield Race(side, ExitFeatures(1.0, lasting[side], log(rounds + SHORTEST), shortest, *rest))
        yield from self._in_the_dark(forces) if self._hidden else ()

    def _in_the_dark(self, forces: Mapping[str, Force]) -> list[Race]:
        strengths = {side: log(force.strength / self._first_strength) for side, force in forces.items()}
        explorers = max([each for side, each in strengths.items() if side not in self._hidden], default=0.0)
        hidden = [side for side in self._hidden if side in forces]
        return [Race(side, DarknessFeatures(1.0, self._darkness, explorers, strengths[side])) for side in hidden]

    def _holding(self, objective: Objective, hold: Hold, side: str, able: list[Approach]) -> tuple[float, ...] | None:
        """Returns the rounds that a side needs to win by an objective, and the last of its features."""
        own = [each for each in able if each.fighter.unit.home == side]
        enemies = [each for each in able if each.fighter.unit.home != side]
        if not own:
            return None
        arrival = min([each.rounds for each in own])
        held = hold.rounds if hold.side == side and not arrival else 0
        round_ends = arrival + objective.rounds - held - 1
        if round_ends + self._rest_of_round > self._rounds_left:
            return None
        alone = any(each.inside for each in own) and not any(each.inside for each in enemies)
        contesters = sum([each.rounds <= round_ends for each in enemies])
        return round_ends + self._rest_of_round, alone, log(1 + contesters), bool(objective.side)

    def _leaving(self, side: str, suffered: float, hp_of: Callable[[Fighter], float]) -> tuple[float, ...] | None:
        """Returns the rounds that a side needs to win by its exits, and the last of its features."""
        everyone = not escorted(self._scenario, side)
        runners = [
            (rounds, each.profile.health(max(1, hp_of(each))) / suffered) for each, rounds in self._runners[side]
        ]
        if everyone and side in self._got_away:
            runners = [(0.0, max([1.0, *[lasting for _, lasting in runners]]))]
        if not runners:
            return None
        rounds, lasting = (max if everyone else min)(runners, key=lambda each: each[1] / (each[0] + SHORTEST))
        return (rounds, log(lasting), everyone) if rounds <= self._rounds_left else None


def _approach(fighter: Fighter, squares: list[Space], still_to_act: bool) -> Approach:
    unit = fighter.unit
    gap = min([distance(unit.space, square) for square in squares])
    turns = -(-gap // max(1, MOVES_IN_A_ROUND * unit.creature.speed))
    return Approach(fighter, max(0, turns - still_to_act), not gap)


def _runners(world: WorldView, side: str, fighters: list[Fighter]) -> list[Runner]:
    """Returns those of a side who must leave, and know a way."""
    runners = []
    for fighter in fighters:
        unit = fighter.unit
        leaves = unit.home == side and unit.id in world.creatures and must_leave(world, unit)
        if leaves and (goal := exit_goal(world, unit)) and (way := find_way(world, unit, goal)):
            turns = (way.cost + 1) / max(1, MOVES_IN_A_ROUND * unit.creature.speed)
            runners.append(Runner(fighter, turns + 1 - fighter.initiative))
    return runners
