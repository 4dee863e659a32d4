"""Finds the best of some candidates by rollouts, and spends them where the choice is close."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from game.ai.candidates.shortlist import Candidate
from game.ai.players.rollouts import Result
from game.model.commands import Command

FEWEST_ROLLOUTS = 4


@dataclass
class Tried:
    """A candidate, and how it turned out. Results in the same place of two lists come from the same dice."""

    commands: list[Command]
    deficit: float = 0.0
    results: list[Result] = field(default_factory=list)

    @property
    def chance(self) -> float | None:
        """The chance to win that it leaves. None if it needed no rollout."""
        return min(1.0, max(0.0, fmean([each.chance for each in self.results]))) if self.results else None


def search(candidates: Sequence[Candidate], play: Callable[[list[Command], int], Result], rollouts: int) -> list[Tried]:
    """Returns the candidates, the best first, after at most so many rollouts. `play` is as `Rollouts.play`."""
    left = [Tried(*candidate) for candidate in candidates[: max(1, rollouts // 2)]]
    dropped: list[Tried] = []
    stages = (len(left) - 1).bit_length() if rollouts >= FEWEST_ROLLOUTS else 0
    for stage in range(stages):
        for _ in range(max(1, round(rollouts / (stages - stage) / len(left)))):
            for tried in left:
                tried.results.append(play(tried.commands, len(tried.results)))
            rollouts -= len(left)
        left.sort(key=lambda tried: 0.03 * tried.deficit - sum([each.value for each in tried.results]))
        left, dropped = left[: (len(left) + 1) // 2], left[(len(left) + 1) // 2 :] + dropped
    return left + dropped
