"""Finds the best of some candidates by rollouts, and spends them where the choice is close and matters."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

from game.ai.candidates.shortlist import Candidate
from game.ai.players.rollouts import Result
from game.model.commands import Command

FEWEST_PAIRS = 4
"""The pairs of rollouts, beyond each candidate's first, from which it measures the noise before it drops any."""
ROLLOUTS_EACH = 3
"""With fewer than this for each candidate, it leaves out the last ones."""
PRIOR = 3.0
"""The estimate of `normal` counts as this many rollouts."""
UNUSUAL, DEFICIT = 0.1, 0.15
"""A candidate's handicap for not being the first, and for each point of its deficit."""
SURE = 0.5
"""The standard errors by which a candidate must beat the first."""
EFFORT_VALUE = 0.03
"""The value that it would spend all its rollouts for. So with more of them, it also settles closer choices."""
_NORMAL = NormalDist()


@dataclass(eq=False)
class Tried:
    """A candidate, and how it turned out. Results in the same place of two lists come from the same dice."""

    commands: list[Command]
    handicap: float = 0.0
    """How far behind it is taken to be before any rollout, in units of noise."""
    results: list[Result] = field(default_factory=list)

    @property
    def chance(self) -> float | None:
        """The chance to win that it leaves. None if it needed no rollout."""
        return min(1.0, max(0.0, fmean([each.chance for each in self.results]))) if self.results else None


class Lead(NamedTuple):
    """How much better one candidate is likely to be than another, and the standard error of that."""

    mean: float
    error: float

    @property
    def regret(self) -> float:
        """The value that is lost on average by taking the one without knowing more."""
        if not self.error:
            return max(0.0, -self.mean)
        errors = self.mean / self.error
        return self.error * (_NORMAL.pdf(errors) - errors * _NORMAL.cdf(-errors))


def search(candidates: Sequence[Candidate], play: Callable[[list[Command], int], Result], rollouts: int) -> list[Tried]:
    """Returns the candidates, the best first, after at most so many rollouts. `play` is as `Rollouts.play`.

    All that are left are played on the same dice, again and again. One is dropped once little could be lost by that,
    and the first stays the best unless another is better beyond the noise.
    """
    usual, *others = candidates[: max(1, rollouts // ROLLOUTS_EACH)]
    first = Tried(usual.commands)
    left = [first, *[Tried(each.commands, UNUSUAL + DEFICIT * each.deficit) for each in others]]
    everyone, dropped, noise = list(left), list[Tried](), 0.0
    price = EFFORT_VALUE / max(1, rollouts)
    while 1 < len(left) <= rollouts:
        for tried in left:
            tried.results.append(play(tried.commands, len(tried.results)))
        rollouts -= len(left)
        played = len(left[0].results)
        if played < 2 or ((played - 1) * len(others) < FEWEST_PAIRS and len(left) <= rollouts):
            continue
        noise = sqrt(fmean([_variance(_differences(each, first)) for each in everyone[1:]]))
        left.sort(key=lambda each: PRIOR * noise * each.handicap - sum([one.value for one in each.results]))
        # It keeps only as many as it can still play about as often again.
        best, *rivals = left[: max(2, rollouts // played)]
        kept = [best, *[each for each in rivals if _lead(best, each, noise).regret > price * played]]
        left, dropped = kept, [each for each in left if each not in kept] + dropped
    ranked = left + dropped
    if ranked[0] is not first and (lead := _lead(ranked[0], first, noise)).mean <= SURE * lead.error:
        ranked.sort(key=lambda each: each is not first)
    return ranked


def _lead(one: Tried, other: Tried, noise: float) -> Lead:
    """Compares two candidates. `noise` is the usual spread of the difference between two on the same dice."""
    differences = _differences(one, other)
    count = len(differences)
    variance = (PRIOR * noise**2 + (count - 1) * _variance(differences)) / (PRIOR + count - 1)
    mean = (sum(differences) + PRIOR * noise * (other.handicap - one.handicap)) / (PRIOR + count)
    return Lead(mean, sqrt(variance / (PRIOR + count)))


def _differences(one: Tried, other: Tried) -> list[float]:
    return [mine.value - theirs.value for mine, theirs in zip(one.results, other.results, strict=False)]


def _variance(values: list[float]) -> float:
    mean = fmean(values)
    return sum([(value - mean) ** 2 for value in values]) / (len(values) - 1)
