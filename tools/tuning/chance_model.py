"""Fits the weights of the win chance to battles whose results are known, by maximum likelihood."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax

from game.ai.evaluation.win_chances import FEATURE_SETS, Features

PRIOR = {
    "fight": {"strength": 1.5, "strength_share": 1.0},
    "limit": {"lasting": 3.0, "time": -3.0},
    "objective": {"constant": -1.0, "lasting": 1.5, "time": -2.0},
    "exit": {"time": -2.0, "runner_lasting": 2.0},
    "darkness": {"constant": -2.0, "darkness": 2.0, "strength": -2.0},
}
"""Where the weights start, and what they are pulled toward where the battles say little. The rest is 0."""
LEAST = {"fight": {"strength_share": 0.35}}
"""Below this, a solo would be read as weaker than several creatures that share its hit points and damage."""
RIDGE = 0.3
"""The strength of that pull, against a loss in which each battle counts once."""
TRACE = 0.97
"""A position's target is the next one's estimate, mixed with this share of the next one's target, as in TD(λ)."""
REFITS = 3
_NEVER = -1e3
_KINDS = list(FEATURE_SETS.values())
_STARTS = np.cumsum([0, *[len(kind._fields) for kind in _KINDS]])


class Sample(NamedTuple):
    """One battle."""

    sides: tuple[str, ...]
    turns: list[Features]
    """As each turn starts."""
    winner: str | None


class Table:
    """The positions of many battles as arrays. It works out for all at once what `chances_from` does for one.

    Each result is a column: the sides in order, and a draw last.
    """

    def __init__(self, samples: Sequence[Sample]) -> None:
        rows = [(sample.sides, turn) for sample in samples for turn in sample.turns]
        self.lengths = np.array([len(sample.turns) for sample in samples])
        self.columns = columns = max(len(sample.sides) for sample in samples) + 1
        winners = [sample.sides.index(sample.winner) if sample.winner else columns - 1 for sample in samples]
        self.results = np.repeat(np.eye(columns)[winners], self.lengths, axis=0)
        self._fights = np.zeros((len(rows), columns, _STARTS[1]))
        self._beaten = np.full((len(rows), columns), _NEVER)
        races, cells = [], []
        for row, (sides, turn) in enumerate(rows):
            for side, features in turn.fights.items():
                self._fights[row, sides.index(side)], self._beaten[row, sides.index(side)] = features, 0.0
            for winner, features in turn.races:
                start = _STARTS[_KINDS.index(type(features))] - _STARTS[1]
                races.append(np.zeros(_STARTS[-1] - _STARTS[1]))
                races[-1][start : start + len(features)] = features
                cells.append(row * columns + (sides.index(winner) if winner else columns - 1))
        self._races, self._cells = np.array(races), np.array(cells)

    def chances(self, weights: np.ndarray) -> np.ndarray:
        odds = self._odds(weights)[2]
        return odds / odds.sum(axis=1, keepdims=True)

    def loss(self, weights: np.ndarray, targets: np.ndarray) -> tuple[float, np.ndarray]:
        """Returns the cross entropy, summed with each battle counting once, and its gradient."""
        fight, races, odds = self._odds(weights)
        counts, total = np.repeat(1 / self.lengths, self.lengths)[:, None], odds.sum(axis=1, keepdims=True)
        by_odds = counts * (1 / total - targets / odds)
        by_score = fight * (by_odds - (by_odds * fight).sum(axis=1, keepdims=True))
        by_weight = np.tensordot(by_score, self._fights, 2), (by_odds.ravel()[self._cells] * races) @ self._races
        return -(counts * targets * np.log(odds / total)).sum(), np.concatenate(by_weight)

    def _odds(self, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Returns the chances in a fight to the end, the odds of each race, and their sum for each result."""
        fight = softmax(self._fights @ weights[: _STARTS[1]] + self._beaten, axis=1)
        races = np.exp(np.minimum(30, self._races @ weights[_STARTS[1] :]))
        return fight, races, fight + np.bincount(self._cells, races, fight.size).reshape(fight.shape) + 1e-12

    def smoothed_results(self, weights: np.ndarray) -> np.ndarray:
        """Returns targets with less of the luck of each battle's end in them than its result has."""
        chances, targets, last = self.chances(weights), self.results.copy(), np.cumsum(self.lengths) - 1
        for back in range(1, self.lengths.max()):
            rows = last[self.lengths > back] - back
            targets[rows] = (1 - TRACE) * chances[rows + 1] + TRACE * targets[rows + 1]
        return targets


def fit(samples: Sequence[Sample]) -> np.ndarray:
    """Returns all the weights, in the order of `FEATURE_SETS`."""
    table = Table(samples)
    fields = [(name, field) for name, kind in FEATURE_SETS.items() for field in kind._fields]
    prior = np.array([PRIOR[name].get(field, 0.0) for name, field in fields])
    bounds = [(LEAST.get(name, {}).get(field), None) for name, field in fields]

    def objective(weights: np.ndarray, targets: np.ndarray) -> tuple[float, np.ndarray]:
        loss, gradient = table.loss(weights, targets)
        return loss + RIDGE * ((weights - prior) ** 2).sum() / 2, gradient + RIDGE * (weights - prior)

    weights = prior
    for refit in range(1 + REFITS):
        targets = table.smoothed_results(weights) if refit else table.results
        found = minimize(objective, weights, (targets,), "L-BFGS-B", jac=True, bounds=bounds, options={"gtol": 0.02})
        weights = found.x
    return weights


def by_name(weights: np.ndarray) -> dict[str, dict[str, float]]:
    """Returns the weights as the game's file has them."""
    values = iter(weights.round(3).tolist())
    return {name: {field: next(values) for field in kind._fields} for name, kind in FEATURE_SETS.items()}
