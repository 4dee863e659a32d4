"""Combines noisy estimates of the chances at each turn with noisy estimates of the changes between turns."""

from collections.abc import Sequence
from typing import NamedTuple

from game.simulation.review.results import Chances
from game.tasks import checkpoint


class Estimate(NamedTuple):
    """Chances, or a change in them, with the variance of their error summed over the sides."""

    value: Chances
    variance: float


def total(estimates: Sequence[Estimate]) -> Estimate:
    """Returns the sum of independent estimates."""
    value = {side: sum([each.value[side] for each in estimates]) for side in estimates[0].value}
    return Estimate(value, sum([each.variance for each in estimates]))


def combined(first: Estimate, second: Estimate) -> Estimate:
    """Returns the mean of two independent estimates of one thing, weighted by their precision."""
    weight = first.variance / (first.variance + second.variance)
    value = {side: each + weight * (second.value[side] - each) for side, each in first.value.items()}
    return Estimate(value, weight * second.variance)


def smoothed(levels: Sequence[Estimate], changes: Sequence[Estimate]) -> list[Chances]:
    """Returns the chances that best fit `levels` and the `changes` between them, by a Kalman smoother."""
    forward = [levels[0]]
    for change, level in zip(changes, levels[1:], strict=True):
        checkpoint()
        forward.append(combined(total([forward[-1], change]), level))
    backward = [forward.pop().value]
    for change in reversed(changes):
        checkpoint()
        from_next = {side: chance - change.value[side] for side, chance in backward[-1].items()}
        backward.append(combined(forward.pop(), Estimate(from_next, change.variance)).value)
    return backward[::-1]


def fitted(parts: Sequence[Estimate], before: Chances, after: Chances) -> list[Chances]:
    """Returns the parts of a change, corrected to add up to it. The less sure a part is, the more it is corrected."""
    whole = total(parts)
    error = {side: after[side] - before[side] - whole.value[side] for side in before}
    return [
        {side: part.value[side] + error[side] * part.variance / whole.variance for side in before} for part in parts
    ]
