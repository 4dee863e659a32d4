"""Works out the chances at each turn, and splits each change in them into dice, choices and discoveries.

Three things tell of the chances: the position as `win_chances` reads it, playouts, and the change from the turn
before. A turn that was played as `normal` would play it changes them only by its dice.
"""

from collections.abc import Mapping, Sequence
from math import inf
from statistics import fmean
from typing import Literal, NamedTuple

from game.simulation.review.replay import ReplayedTurn
from game.simulation.review.results import PARTS, Chances, Split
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
RESIGNATION_VARIANCE = 100.0
"""A resignation ends at 0 from any chance, so it tells nothing of the chance before it."""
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


class Gain(NamedTuple):
    """What a choice gave each side against the choice of `normal`, as rollouts measured it."""

    estimate: Estimate
    is_mistake: bool


Cause = Literal["dice", "discoveries", "choices", "resignation"]


class Part(NamedTuple):
    """One part of the change in chances over a turn."""

    cause: Cause
    moment: float
    """Of the command that caused it, or infinite if that is not known."""
    estimate: Estimate
    side: str = ""
    """That made the choice, or resigned."""


def uncertainty(chances: Chances) -> float:
    """Returns the variance of the result, summed over the sides, and a little more."""
    return sum([chance * (1 - chance) for chance in chances.values()]) + LEAST_UNCERTAINTY


class Graph:
    """The chances at the start of each recorded turn, and last as the battle stands."""

    def __init__(self, readings: list[Chances], is_over: bool) -> None:
        self._readings, self._is_over = readings, is_over
        self.chances = readings
        self.playouts: list[list[Playout]] = [[] for _ in readings]
        self.parts: list[list[Part]] = []
        """For each turn. They add up to its change in `chances`."""
        self.is_fitted = False
        """Until it is, the chances are only the readings, and there are no `parts`."""

    def scale(self, index: int) -> float:
        """Returns what a change that is read from the position is really worth: less, if the battle is more settled."""
        return min(MOST_SCALE, uncertainty(self.chances[index]) / uncertainty(self._readings[index]))

    def update(self, turns: Sequence[ReplayedTurn], gains: Mapping[int, Gain]) -> None:
        """Fits the chances to all that is known. `gains` has what choices gained against `normal`'s, by moment."""
        for _ in range(_PASSES):  # the weights and the scales depend on the chances
            parts = [self._parts(index, turn, gains) for index, turn in enumerate(turns)]
            levels = [self._level(index) for index in range(len(self._readings))]
            changes = [total([part.estimate for part in each]) for each in parts]
            chances = [_possible(each) for each in smoothed(levels, changes)]
            self.chances = [*chances[:-1], self._readings[-1]] if self._is_over else chances
        self.parts = [self._fitted(index, each) for index, each in enumerate(parts)]
        self.is_fitted = True

    def split(self, index: int, side: str) -> Split:
        """Returns how a side's chance changed over a turn. It needs `parts`."""
        sums = dict.fromkeys(PARTS, 0.0)
        for part in self.parts[index]:
            name = part.cause if not part.side else "own_choices" if part.side == side else "enemy_choices"
            sums[name] += part.estimate.value[side]
        return Split(start=self.chances[index][side], end=self.chances[index + 1][side], **sums)

    def chance_before(self, index: int, moment: int, side: str) -> float:
        """Returns a side's chance at a moment of a turn. It needs `parts`."""
        earlier = [part.estimate.value[side] for part in self.parts[index] if part.moment < moment]
        return possible_chance(self.chances[index][side] + sum(earlier))

    def choices_from(self, index: int, moment: int, side: str) -> float:
        """Returns what a side's choices gave it, from a moment to the end of the turn. It needs `parts`."""
        own = [part for part in self.parts[index] if part.cause == "choices" and part.side == side]
        return sum([part.estimate.value[side] for part in own if part.moment >= moment])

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
        """Returns the change over a turn that its positions show, less its rolls, discoveries and resignations."""
        before, after, scale = self._readings[index], self._readings[index + 1], self.scale(index)
        known = [*turn.discoveries, *turn.resignations.values()]
        return {
            side: scale * (after[side] - chance - turn.luck(side) - sum([each.change[side] for each in known]))
            for side, chance in before.items()
        }

    def _parts(self, index: int, turn: ReplayedTurn, gains: Mapping[int, Gain]) -> list[Part]:
        """Returns the parts of a turn's change, as each is measured by itself."""
        checkpoint()
        variance, scale = uncertainty(self.chances[index]), self.scale(index)
        nothing = dict.fromkeys(self._readings[index], 0.0)
        parts = [Part("choices", inf, Estimate(nothing, _EXACT), turn.side)]
        for roll in turn.rolls:
            error = MISREAD * roll.variance * scale**2 + ROLL_VARIANCE * variance
            parts.append(Part("dice", roll.moment, Estimate(_times(roll.luck, scale), error)))
        # The playouts of a finished battle meet what is hidden, so there only an unusual choice can find any news.
        for moment, change in () if self._is_over and turn.is_usual else turn.discoveries:
            parts.append(Part("discoveries", moment, Estimate(change, DISCOVERY_VARIANCE * variance)))
        for side, (moment, change) in turn.resignations.items():
            parts.append(Part("resignation", moment, Estimate(change, RESIGNATION_VARIANCE * variance), side))
        unusual = [(choice, gains.get(choice.moment)) for choice in turn.choices if not choice.is_usual]
        rest = _misread(Estimate(self.unexplained(index, turn), CHOICE_VARIANCE * variance))
        if any(gain and gain.is_mistake for _, gain in unusual) or (turn.is_whole and all(g for _, g in unusual)):
            for choice, gain in unusual:
                estimate = gain.estimate if gain else Estimate(nothing, CHOICE_VARIANCE * variance)
                # A mistake is shown with its cost, so the graph keeps close to that.
                estimate = estimate if gain and gain.is_mistake else _misread(estimate)
                parts.append(Part("choices", choice.moment, estimate, choice.side))
        elif turn.is_whole:
            last, _ = unusual[-1]
            parts.append(Part("choices", last.moment, rest, last.side))
        return parts if turn.is_whole else [*parts, Part("dice", inf, rest)]

    def _fitted(self, index: int, parts: list[Part]) -> list[Part]:
        checkpoint()
        changes = fitted([part.estimate for part in parts], self.chances[index], self.chances[index + 1])
        return [part._replace(estimate=Estimate(change, 0.0)) for part, change in zip(parts, changes, strict=True)]


def possible_chance(chance: float) -> float:
    """Returns the nearest chance that a side can have in a battle that is not over."""
    return min(1 - LEAST_CHANCE, max(LEAST_CHANCE, chance))


def _misread(change: Estimate) -> Estimate:
    return change._replace(variance=change.variance + MISREAD * sum([each**2 for each in change.value.values()]))


def _times(chances: Chances, factor: float) -> Chances:
    return {side: factor * chance for side, chance in chances.items()}


def _possible(chances: Chances) -> Chances:
    kept = {side: possible_chance(chance) for side, chance in chances.items()}
    return _times(kept, 1 / max(1.0, sum(kept.values())))
