"""Works out the chances at each turn, and splits each change in them into dice, choices and discoveries.

Three things tell of the chances: the position as `win_chances` reads it, playouts, and the change from the turn
before. A turn that was played as `normal` would play it changes them only by its dice.
"""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from game.simulation.review.replay import ReplayedTurn
from game.simulation.review.results import Chances
from game.simulation.review.smoothing import Estimate, combined, fitted, smoothed, total
from game.tasks import checkpoint

# Each variance is a share of the variance of the result, which is the `uncertainty` of the chances.
READING_VARIANCE = 3.0
"""Of one reading of a position. It is large because every turn of a battle repeats nearly the same error."""
PLAYOUT_VARIANCE = 0.45
"""Of a playout with its luck taken out."""
ROLL_VARIANCE = 0.002
"""What a roll does that no reading of the position shows."""
CHOICE_VARIANCE = 0.005
"""Of what a choice gained, if no rollout has tried it."""
DISCOVERY_VARIANCE = 0.1
MISREAD = 0.45
"""The variance of a change that is read from positions, as a share of its square."""
LEAST_UNCERTAINTY = 0.04
MOST_SCALE = 1.5
LEAST_CHANCE = 0.001
"""Nothing is certain until the battle is over."""
_EXACT = 1e-12
_PASSES = 3


class Playout(NamedTuple):
    """How a battle ended when `normal` played it on, and how much of that was luck as `win_chances` reads it."""

    result: Chances
    luck: Chances


class Change(NamedTuple):
    """The parts of the change in chances over one turn."""

    dice: Chances
    discoveries: Chances
    choices: dict[str, Chances]
    """By the side that made them."""


def uncertainty(chances: Chances) -> float:
    """Returns the variance of the result, summed over the sides, and a little more."""
    return sum([chance * (1 - chance) for chance in chances.values()]) + LEAST_UNCERTAINTY


class Graph:
    """The chances at the start of each recorded turn, and last as the battle stands."""

    def __init__(self, readings: list[Chances], is_over: bool) -> None:
        self._readings, self._is_over = readings, is_over
        self.chances = readings
        self.playouts: list[list[Playout]] = [[] for _ in readings]
        self.changes: list[Change] = []
        self.is_fitted = False
        """Until it is, the chances are only the readings, and there are no `changes`."""

    def scale(self, index: int) -> float:
        """Returns what a change that is read from the position is really worth: less, if the battle is more settled."""
        return min(MOST_SCALE, uncertainty(self.chances[index]) / uncertainty(self._readings[index]))

    def update(self, turns: Sequence[ReplayedTurn], gains: Mapping[int, Estimate]) -> None:
        """Fits the chances to all that is known. `gains` has what choices gained against `normal`'s, by moment."""
        for _ in range(_PASSES):  # the weights and the scales depend on the chances
            parts = [self._parts(index, turn, gains) for index, turn in enumerate(turns)]
            levels = [self._level(index) for index in range(len(self._readings))]
            chances = [_possible(each) for each in smoothed(levels, list(map(total, parts)))]
            self.chances = [*chances[:-1], self._readings[-1]] if self._is_over else chances
        self.changes = [self._change(index, each) for index, each in enumerate(parts)]
        self.is_fitted = True

    def _level(self, index: int) -> Estimate:
        checkpoint()
        reading, playouts = self._readings[index], self.playouts[index]
        if self._is_over and index == len(self._readings) - 1:
            return Estimate(reading, _EXACT)
        variance, scale = uncertainty(self.chances[index]), self.scale(index)
        level = Estimate(reading, READING_VARIANCE * variance)
        if not playouts:
            return level
        mean = {side: fmean([each.result[side] - scale * each.luck[side] for each in playouts]) for side in reading}
        return combined(level, Estimate(mean, PLAYOUT_VARIANCE * variance / len(playouts)))

    def unexplained(self, index: int, turn: ReplayedTurn) -> Chances:
        """Returns the change over a turn that its positions show, less that of its rolls and discoveries."""
        before, after, scale = self._readings[index], self._readings[index + 1], self.scale(index)
        return {
            side: scale * (after[side] - chance - turn.luck(side) - sum([each[side] for each in turn.discoveries]))
            for side, chance in before.items()
        }

    def _parts(self, index: int, turn: ReplayedTurn, gains: Mapping[int, Estimate]) -> list[Estimate]:
        """Returns the estimates of a turn's change: its dice, its discoveries, and then the choices of each side."""
        checkpoint()
        variance, scale = uncertainty(self.chances[index]), self.scale(index)
        nothing = Estimate(dict.fromkeys(self._readings[index], 0.0), 0.0)
        dice = [
            Estimate(_times(roll.luck, scale), MISREAD * roll.variance * scale**2 + ROLL_VARIANCE * variance)
            for roll in turn.rolls
        ]
        # The playouts of a finished battle meet what is hidden, so there only an unusual choice can find any news.
        is_news = not (self._is_over and turn.is_usual)
        found = [Estimate(change, DISCOVERY_VARIANCE * variance) for change in turn.discoveries if is_news]
        choices: dict[str, list[Estimate]] = {side: [] for side in nothing.value}
        unusual = [choice for choice in turn.choices if not choice.is_usual]
        rest = _misread(Estimate(self.unexplained(index, turn), CHOICE_VARIANCE * variance))
        if turn.is_whole and all(choice.moment in gains for choice in unusual):
            for choice in unusual:
                choices[choice.side].append(_misread(gains[choice.moment]))
        elif turn.is_whole:
            choices[unusual[-1].side].append(rest)
        else:
            dice.append(rest)
        choices[turn.side].append(nothing._replace(variance=_EXACT))
        return [total([nothing, *each]) for each in (dice, found, *choices.values())]

    def _change(self, index: int, parts: list[Estimate]) -> Change:
        checkpoint()
        dice, found, *choices = fitted(parts, self.chances[index], self.chances[index + 1])
        return Change(dice, found, dict(zip(dice, choices, strict=True)))


def _misread(change: Estimate) -> Estimate:
    return change._replace(variance=change.variance + MISREAD * sum([each**2 for each in change.value.values()]))


def _times(chances: Chances, factor: float) -> Chances:
    return {side: factor * chance for side, chance in chances.items()}


def _possible(chances: Chances) -> Chances:
    kept = {side: min(1 - LEAST_CHANCE, max(LEAST_CHANCE, chance)) for side, chance in chances.items()}
    return _times(kept, 1 / max(1.0, sum(kept.values())))
