"""Estimates each side's chance to win from the position alone, on one scale for every map and rule set.

The sides' forces give each its chance in a fight to the end. Every race, such as the one to an exit, then gets odds of
ending the battle first. tools/tuning/fit_chances.py fits the weights of both to the results of self-play.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from math import exp
from operator import mul
from pathlib import Path
from typing import NamedTuple

from game.ai.evaluation.forces import Fighter, FightFeatures, Force, fighters_of, first_strength, strength_of
from game.ai.evaluation.races import (
    DarknessFeatures,
    ExitFeatures,
    LimitFeatures,
    ObjectiveFeatures,
    Race,
    RaceFeatures,
    Races,
)
from game.battle import Battle

WEIGHTS_FILE = Path(__file__).with_name("win_weights.json")
FEATURE_SETS: dict[str, type[FightFeatures | RaceFeatures]] = {
    "fight": FightFeatures,
    "limit": LimitFeatures,
    "objective": ObjectiveFeatures,
    "exit": ExitFeatures,
    "darkness": DarknessFeatures,
}
_MOST_SCORE = 30.0


class Features(NamedTuple):
    """All that the chances depend on."""

    fights: dict[str, FightFeatures]
    """For each side that is still fighting."""
    races: list[Race]


class Evaluation:
    """One position, which can also be evaluated as if some creatures had other hit points. It uses nothing hidden."""

    def __init__(self, battle: Battle) -> None:
        world = battle.view
        self._sides, self._outcome = battle.scenario.sides, battle.outcome
        self.fighters = {fighter.unit.id: fighter for fighter in fighters_of(world)}
        self._fighters = {
            side: [fighter for fighter in self.fighters.values() if fighter.unit.home == side]
            for side in self._sides
            if side not in battle.score.beaten
        }
        self._races = Races(world, list(self.fighters.values()))
        self._first_strength = first_strength(world)
        self._escaped = [
            (world.units[unit].home, strength_of(world, world.units[unit])) for unit in world.score.escaped
        ]

    def features(self, hit_points: Mapping[int, float] | None = None) -> Features:
        """Returns the features, with other `hit_points` for the creatures that it has by id."""
        changed = hit_points or {}

        def hp_of(fighter: Fighter) -> float:
            return changed.get(fighter.unit.id, fighter.hp)

        forces = {side: Force([(each, hp_of(each)) for each in own]) for side, own in self._fighters.items()}
        forces = {side: force for side, force in forces.items() if force.count and not force.leaderless}
        everyone = list(forces.values())
        fights = {side: force.features(everyone) for side, force in forces.items()}
        return Features(fights, list(self._races.among(forces, hp_of)) if len(forces) > 1 else [])

    def chances(self, hit_points: Mapping[int, float] | None = None) -> dict[str, float]:
        """Returns each side's chance to win. What is missing from 1 is the chance of a draw."""
        if self._outcome:
            return {side: float(side == self._outcome.winner) for side in self._sides}
        return dict.fromkeys(self._sides, 0.0) | chances_from(self.features(hit_points), read_weights())

    def material(self, side: str, hit_points: Mapping[int, float] | None = None) -> float:
        """Returns a side's lead in strength, as a share of all that the battle began with. One who escaped counts."""
        changed = hit_points or {}
        strengths = [
            (each.unit.home, each.profile.strength(changed.get(unit, each.hp))) for unit, each in self.fighters.items()
        ]
        return sum([each if home == side else -each for home, each in strengths + self._escaped]) / self._first_strength


def win_chances(battle: Battle) -> dict[str, float]:
    """Returns each side's chance to win: 1 or 0 once the battle is over. What is missing from 1 is that of a draw."""
    return Evaluation(battle).chances()


def chances_from(features: Features, weights: Mapping[type, Sequence[float]]) -> dict[str, float]:
    """Returns the chances of the sides that are still fighting, given the weights of each set of features."""
    scores = {side: sum(map(mul, weights[FightFeatures], each)) for side, each in features.fights.items()}
    best = max(scores.values(), default=0.0)
    odds = {side: exp(score - best) for side, score in scores.items()}
    in_fight, total = sum(odds.values()), 1.0
    odds = {side: each / in_fight for side, each in odds.items()}
    for winner, race in features.races:
        first = exp(min(_MOST_SCORE, sum(map(mul, weights[type(race)], race))))
        total += first
        if winner:
            odds[winner] += first
    return {side: each / total for side, each in odds.items()}


@cache
def read_weights() -> dict[type, list[float]]:
    """Returns the weights of each set of features, in the order of its fields."""
    named = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return {kind: [named[name][field] for field in kind._fields] for name, kind in FEATURE_SETS.items()}
