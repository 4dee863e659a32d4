"""Judges choices by rollouts that know only what the player knew.

It first compares each unusual choice with that of `normal`. For the most doubtful ones it then searches the candidates
of `hard`, and tries the best against the choice on fresh dice, since the best of many looks better than it is.
"""

from collections.abc import Callable, Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from game.ai.players.hard import ranked_plans
from game.ai.players.normal import MOST_COMMANDS, Normal
from game.ai.players.rollouts import Rollouts, rollout_cost
from game.battle import Battle
from game.model.commands import Command
from game.model.prompts import Acting
from game.simulation.review.graph import Gain, uncertainty
from game.simulation.review.playouts import Effort
from game.simulation.review.replay import Choice
from game.simulation.review.results import Chances
from game.simulation.review.smoothing import Estimate

LEAST_MISTAKE = 0.05
"""The least chance that a choice must throw away to be called a mistake."""
SURE, MARGIN = 2.5, 0.02
"""A mistake must be worse by so many standard errors on fresh dice, and by a margin for misread positions."""
EARLY_MARGIN = 0.06
"""The margin early in a battle, when one round shows little of what a place to stand is worth."""
FIRST_PAIRS, MOST_PAIRS = 2, 8
"""The rollouts of a choice, and as many of `normal`'s, in the first comparison."""
FRESH_PAIRS = (4, 8, 12, 16, 24)
"""The numbers of fresh rollouts after which it looks whether a doubt is settled."""
FEWEST_PAIRS = 8
"""The fresh rollouts that it takes to call a mistake."""
LAST_PAIRS = 64
"""With effort to spare, each loss that may matter is measured on so many."""
COMPARING_SHARE = 0.4
SEARCH_ROLLOUTS = 30
# Each variance is a share of the `uncertainty` of the chances.
PAIR_VARIANCE = 0.012
"""Of the difference between two rollouts on the same dice, until some have been seen."""
LOSS_VARIANCE = 0.006
"""Of what an unusual choice loses, before any rollout."""
_ASSUMED_PAIRS = 2
_USUAL_SEED, _FRESH_SEED = 1, 2
"""The search of `hard` has the seed 0."""


class Loss(NamedTuple):
    """The chance that a choice threw away against another, and the standard error of that."""

    mean: float
    error: float


class Comparison:
    """A choice against other commands. Each pair of rollouts meets the same dice."""

    def __init__(self, judgment: "Judgment", other: Sequence[Command], seed: int) -> None:
        """With no `other` commands, `normal` chooses."""
        self._judgment, self.other, self._seed = judgment, tuple(other), seed
        self.losses: list[float] = []

    def extend(self, battle: Battle, pairs: int, effort: Effort) -> None:
        """Rolls out both until there are so many pairs."""
        choice, scale = self._judgment.choice, self._judgment.scale
        battle.restore(choice.before_last)
        with Rollouts(battle, choice.side, self._seed) as played:
            battle.restore(choice.start)
            with Rollouts(battle, choice.side, self._seed) as other:
                for number in range(len(self.losses), pairs):
                    better = other.play(self.other, number).chance
                    self.losses.append(scale * (better - played.play(choice.commands[-1:], number).chance))
                    effort.spend(2 * rollout_cost(battle))

    @property
    def loss(self) -> Loss:
        """As measured. A few pairs may agree by chance, so their spread starts from an assumed one."""
        losses = self.losses
        mean, assumed = fmean(losses), _ASSUMED_PAIRS * PAIR_VARIANCE * self._judgment.uncertainty
        variance = (assumed + sum([(each - mean) ** 2 for each in losses])) / (_ASSUMED_PAIRS + len(losses) - 1)
        return Loss(mean, sqrt(variance / len(losses)))

    @property
    def trust(self) -> float:
        """The share of the measured loss that is likely to be real, and not noise."""
        loss = self.loss
        signal = max(LOSS_VARIANCE * self._judgment.uncertainty, loss.mean**2 - loss.error**2)
        return signal / (signal + loss.error**2)

    @property
    def likely_loss(self) -> Loss:
        return Loss(self.trust * self.loss.mean, sqrt(self.trust) * self.loss.error)

    @property
    def is_clear(self) -> bool:
        """Whether the choice is worse by enough to matter, and beyond the noise."""
        margin = EARLY_MARGIN if self._judgment.choice.is_early else MARGIN
        return self.likely_loss.mean >= LEAST_MISTAKE and self.loss.mean >= SURE * self.loss.error + margin


class Judgment:
    """All that rollouts have shown about one choice."""

    def __init__(self, choice: Choice, chances: Chances, scale: float) -> None:
        """It takes the `chances` as the turn starts, and their `Graph.scale`."""
        self.choice, self.scale, self.uncertainty = choice, scale, uncertainty(chances)
        self._chances = chances
        self.with_usual = Comparison(self, (), _USUAL_SEED)
        self.with_best: Comparison | None = None
        """On fresh dice."""
        self.best_over_usual = 0.0
        """For a mistake in an unusual choice: what the best commands gain over those of `normal`."""

    @property
    def is_mistake(self) -> bool:
        best = self.with_best
        return best is not None and len(best.losses) >= self.fewest_pairs and best.is_clear

    @property
    def fewest_pairs(self) -> int:
        """What `normal` would do is seldom a mistake, so to call it one takes more."""
        return FEWEST_PAIRS * (2 if self.choice.is_usual else 1)

    @property
    def loss(self) -> Loss:
        """Against the best commands that were found, which may be the choice itself."""
        if self.with_best:
            loss = self.with_best.likely_loss
        else:
            loss = self.with_usual.likely_loss if self.with_usual.losses else Loss(0.0, 0.0)
        return loss._replace(mean=max(0.0, loss.mean))

    @property
    def best_gain(self) -> float:
        """For a mistake: what the best commands gain over those of `normal`."""
        return self.loss.mean if self.choice.is_usual else min(self.loss.mean, self.best_over_usual)

    @property
    def gain(self) -> Gain | None:
        """None if it was not compared with the choice of `normal`."""
        if self.is_mistake:
            loss = self.loss._replace(mean=self.loss.mean - self.best_gain)
        elif self.with_usual.losses:
            loss = self.with_usual.likely_loss
        else:
            return None
        own = self.choice.side
        others = sum([chance for side, chance in self._chances.items() if side != own])
        gain = {side: loss.mean * chance / others for side, chance in self._chances.items()} | {own: -loss.mean}
        return Gain(Estimate(gain, 2 * loss.error**2), self.is_mistake)  # the other sides gain what this one loses

    @property
    def doubt(self) -> float:
        """A high estimate of what it lost against the choice of `normal`."""
        return sum(self.with_usual.likely_loss) if self.with_usual.losses else 0.0


def compare_with_usual(battle: Battle, judgments: Sequence[Judgment], effort: Effort) -> None:
    """Compares the unusual choices with those of `normal`, in order, and then the doubtful ones on more dice."""
    unusual = [each for each in judgments if not each.choice.is_usual]
    for pairs in range(FIRST_PAIRS, MOST_PAIRS + 1, FIRST_PAIRS):
        for judgment in unusual:
            if effort.left <= 0:
                return
            judgment.with_usual.extend(battle, pairs, effort)
        unusual.sort(key=lambda each: -each.doubt)
        unusual = [each for each in unusual if each.doubt > LEAST_MISTAKE / 2 and not each.with_usual.is_clear]


def find_mistakes(battle: Battle, judgments: Sequence[Judgment], effort: Effort, found: Callable[[], None]) -> None:
    """Tests the choices, the most doubtful first, and calls `found` after each mistake."""
    doubtful = sum(each.doubt > LEAST_MISTAKE for each in judgments)
    for place, judgment in enumerate(sorted(judgments, key=_priority, reverse=True), 1):
        if effort.left <= 0:
            break
        choice = judgment.choice
        battle.restore(choice.start, seed=0)
        cost = rollout_cost(battle)
        # To test every doubt comes before finding the very best commands for one.
        spare = effort.left - max(1, doubtful - place + 1) * 2 * FRESH_PAIRS[2] * cost
        search = max(0.0, min(SEARCH_ROLLOUTS * cost, spare))
        best = best_commands(battle, search)
        effort.spend(search + cost / 2)
        if not _is_same_plan(choice.commands, best):
            _test(battle, judgment, best, effort)
        if judgment.is_mistake:
            _compare_best_with_usual(battle, judgment, effort)
            found()
    for judgment in sorted(judgments, key=lambda each: -each.loss.mean):
        if judgment.with_best and sum(judgment.loss) >= LEAST_MISTAKE and effort.left > 0:
            was_mistake = judgment.is_mistake
            judgment.with_best.extend(battle, LAST_PAIRS, effort)
            if judgment.is_mistake and not was_mistake:
                _compare_best_with_usual(battle, judgment, effort)


def _compare_best_with_usual(battle: Battle, judgment: Judgment, effort: Effort) -> None:
    """Sets `best_over_usual`, from rollouts of `normal` on the dice that the best commands met."""
    best = judgment.with_best
    assert best
    battle.restore(judgment.choice.start, seed=0)
    if not (judgment.choice.is_usual or _is_usual_plan(battle, best.other)):
        usual, pairs = Comparison(judgment, (), _FRESH_SEED), min(len(best.losses), FRESH_PAIRS[-1])
        usual.extend(battle, pairs, effort)
        judgment.best_over_usual = max(0.0, fmean(best.losses[:pairs]) - fmean(usual.losses))


def _is_usual_plan(battle: Battle, commands: Sequence[Command]) -> bool:
    """Returns whether `normal` would give some commands. It plays them."""
    normal = Normal()
    for command in commands:
        if not battle.prompt or normal.choose(battle) != command:
            return False
        battle.apply(command)
    return True


def best_commands(battle: Battle, effort: float) -> list[Command]:
    """Returns what `hard` would do with some effort, up to its first roll or the end of the turn. It plays them."""
    commands, first = list[Command](), battle.snapshot()
    while len(commands) < MOST_COMMANDS:
        plans = ranked_plans(battle, effort)
        effort *= len(plans) == 1  # a step that needs no search, such as a quick power, leaves it for the next
        commands += plans[0].commands
        for command in plans[0].commands:
            if battle.refusal(command):
                return commands
            battle.apply(command)
            now = battle.snapshot()
            is_acting = isinstance(battle.prompt, Acting) and now.turn.number == first.turn.number
            if not is_acting or now.dice_state != first.dice_state:
                return commands
    return commands


def _priority(judgment: Judgment) -> float:
    """Among choices that raise no doubt, the first of a turn in an open battle can have lost the most."""
    return max(judgment.doubt, LEAST_MISTAKE * judgment.uncertainty * judgment.choice.is_first)


def _is_same_plan(played: Sequence[Command], other: Sequence[Command]) -> bool:
    return all(one == another for one, another in zip(played, other, strict=False)) and len(other) >= len(played)


def _test(battle: Battle, judgment: Judgment, best: Sequence[Command], effort: Effort) -> None:
    """Tries a choice against the best commands on fresh dice, until it is clear whether it was a mistake."""
    comparison = Comparison(judgment, best, _FRESH_SEED)
    for pairs in FRESH_PAIRS:
        comparison.extend(battle, pairs, effort)
        judgment.with_best = comparison
        # A few rollouts can all miss a rare harm, so the earlier ones may keep a doubt alive.
        highest = max(sum(comparison.loss), fmean(comparison.losses + judgment.with_usual.losses))
        if judgment.is_mistake or highest < LEAST_MISTAKE or (effort.left <= 0 and pairs >= judgment.fewest_pairs):
            return
