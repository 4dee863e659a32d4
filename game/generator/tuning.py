"""Finds the force against which a party has the chance that was asked for."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import exp, log
from typing import NamedTuple

from game.generator.battles import Draft
from game.generator.enemies import Enemy, Force
from game.generator.ground import HEROES
from game.generator.measuring import UNKNOWN, LuckCorrection, Result, chance_of, play_battles
from game.generator.parties import points_of, usual_points
from game.model.heroes import Member
from game.model.scenario import Scenario
from game.tasks import checkpoint

DEFAULT_CHANCE = 65
CHANCES = range(1, 100)
"""The percentages that can be asked for."""
_MARGIN = 0.055
_MOST_EFFORT = 190_000
"""Tuning ends at the first of these two. It counts no time, so that every machine finds the same force."""
_COST_WITH_EXITS = 1.4
_COST_BY_RULES = {"glance": 0.55}
"""Its powers take less time to weigh than those of the other rule sets."""
_NEAR = 0.1
_FEWEST_BATTLES = 40
_BATCH = 4
_WORTH_A_CHANGE = 0.025
"""Another force must be this much nearer to the target, since it has to be measured in its turn."""
_SLOPE, _SLOPE_ERROR = 7.0, 2.5
"""How far the log odds usually fall as the log of the strength rises by 1, and by how much battles differ in that."""
_ROUGHNESS = 0.8
"""The variance that the gains between two forces add to their log odds, for each 1 in the log of the strength."""
_FIRST_GUESS_ERROR = 1.3
"""Of the log odds."""


class _Measured(NamedTuple):
    """The battles against one force."""

    strength: float
    share_won: float
    worth: float
    """How many uncorrected battles they are as good as."""


class Tuning:
    """The best `enemies` so far, and the party's `chance` against them. Each `step` improves both, until `done`."""

    def __init__(self, draft: Draft, party: Sequence[Member], target: float, only: tuple[Enemy, ...] = ()) -> None:
        """With `only` those enemies to choose from, it just measures the chance."""
        request, self._draft, self._party, self._target = draft.request, draft, party, target
        self._even = points_of(request.rules, party) / usual_points(request.rules, request.level)
        """The strength that is guessed to be an even fight for this party."""
        self._forces = (Force(self._even, only),) if only else draft.forces
        self._index = 0 if only else draft.force_index(self._even * exp(-_log_odds(target) / _SLOPE))
        self._scenarios: dict[int, Scenario] = {}
        self._results: dict[int, list[Result]] = {}
        self._battles = self._effort = 0
        self._coming: Iterator[Result] | None = None
        """The battles against the best force so far."""
        self.chance = UNKNOWN
        self.done = False

    @property
    def enemies(self) -> tuple[Enemy, ...]:
        return self._forces[self._index].enemies

    @property
    def progress(self) -> float:
        """From 0 to 1, roughly."""
        return min(1.0, max((_MARGIN / self.chance.margin) ** 2, self._effort / _MOST_EFFORT))

    @property
    def missed(self) -> bool:
        """Whether it ended far from the target, as it does when even the weakest or the strongest force will not do."""
        return self.done and abs(self.chance.value - self._target) > _NEAR

    def step(self) -> None:
        """Plays a few battles, and moves to the force that all the battles so far point to."""
        for _ in range(_BATCH):
            self._play()
        forces, correction = self._forces, LuckCorrection.fitted(list(self._results.values()))
        measured = [
            _Measured(forces[index].strength, correction.share_won(results), correction.worth * len(results))
            for index, results in self._results.items()
        ]
        before, self._index = self._index, self._better_index(measured)
        if self._index != before:
            self._coming = None
        self.chance = chance_of(*_estimate(measured, forces[self._index].strength, self._even), self._battles)
        sharp = self._index == before and self.chance.margin <= _MARGIN and self._battles >= _FEWEST_BATTLES
        self.done = sharp or self._effort >= _MOST_EFFORT

    def _play(self) -> None:
        if self._index not in self._scenarios:
            self._scenarios[self._index] = self._draft.scenario(self.enemies, self._party)
        scenario = self._scenarios[self._index]
        self._coming = self._coming or play_battles(scenario, HEROES, self._draft.request.seed, self._battles)
        result = next(self._coming)
        self._results.setdefault(self._index, []).append(result)
        self._battles += 1
        self._effort += result.turns * _turn_cost(scenario)

    def _better_index(self, measured: Sequence[_Measured]) -> int:
        @cache
        def excess(index: int) -> float:
            checkpoint()
            return _estimate(measured, self._forces[index].strength, self._even)[0] - self._target

        best, step = self._index, 1 if excess(self._index) > 0 else -1
        while 0 <= best + step < len(self._forces) and excess(best) * step > 0:
            best += step
        best = min(best, best - step * (best != self._index), key=lambda index: abs(excess(index)))
        return best if abs(excess(best)) + _WORTH_A_CHANGE < abs(excess(self._index)) else self._index


def _turn_cost(scenario: Scenario) -> int:
    """Returns a number that grows as the time of a turn does: with the powers in play, and with ways out to weigh."""
    creatures = [scenario.creatures[unit.kind] for unit in scenario.units + scenario.reserve_units]
    powers = sum(power.group != "action" for creature in creatures for power in creature.powers)
    return round(powers * _COST_BY_RULES.get(scenario.rules, 1) * (_COST_WITH_EXITS if scenario.exits else 1))


def _estimate(measured: Sequence[_Measured], strength: float, even: float) -> tuple[float, float]:
    """Returns the chance against a force, and how many uncorrected battles against it that is as good as.

    It fits a logistic curve over strength. The battles against another force count for less the farther that is.
    """
    guess, points = -_SLOPE * log(strength / even), []
    for each in measured:
        distance, share = log(each.strength / strength), (each.share_won * each.worth + 1) / (each.worth + 2)
        doubt = _ROUGHNESS * abs(distance) + (_SLOPE_ERROR * distance) ** 2
        # A wrong curve misleads all the battles on one side alike, so they share one doubt.
        alike = sum(other.worth for other in measured if (other.strength - strength) * distance > 0)
        points.append((-_SLOPE * distance, each.share_won, each.worth / (1 + alike * share * (1 - share) * doubt)))
    low, high = -12.0, 12.0
    guess_doubt = _FIRST_GUESS_ERROR**2 + (_SLOPE_ERROR * log(strength / even)) ** 2
    while high - low > 0.002:
        middle = (low + high) / 2
        pull = sum(weight * (share - _chance(middle + offset)) for offset, share, weight in points)
        low, high = (middle, high) if pull > (middle - guess) / guess_doubt else (low, middle)
    information = sum(weight * _variance(low + offset) for offset, _, weight in points)
    return _chance(low), min(information / _variance(low), sum(weight for _, _, weight in points))


def _chance(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


def _variance(log_odds: float) -> float:
    return _chance(log_odds) * _chance(-log_odds)


def _log_odds(chance: float) -> float:
    return log(chance / (1 - chance))
