"""Measures a side's chance to win a scenario, with `normal` playing every side."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from statistics import fmean
from typing import NamedTuple

from game.ai.evaluation.luck import LuckMeter
from game.ai.levels import computer
from game.battle import Battle, Snapshot
from game.model.dice import scramble
from game.model.events import Event
from game.model.fields import Frozen
from game.model.scenario import Scenario
from game.simulation.spare_cores import play_ahead
from game.simulation.totals import wilson
from game.tasks import checkpoint

_METER_TURNS = 8
"""Luck is measured against a position that is at most so many turns old."""
USUAL_SLOPE = 0.7
"""How much of a result its luck usually explains. A few battles cannot tell, so this counts as some more."""
_USUAL_SPREAD = 1.5
"""The sum of squares that those stand for: about ten battles' worth."""


class Chance(Frozen):
    """A chance to win from 0 to 1, with its 95% interval."""

    value: float
    low: float
    high: float
    battles: int

    @property
    def margin(self) -> float:
        """Half the width of the interval."""
        return (self.high - self.low) / 2


UNKNOWN = Chance(0.5, 0.0, 1.0, 0)


class Result(NamedTuple):
    """How one battle went for one side."""

    won: bool
    luck: float
    """What the attack rolls added to its chance and to its lead. Over many battles it comes to nothing."""
    turns: int
    drawn: bool
    ending: tuple[Snapshot, list[Event]] | None = None
    """Its last state and all its events, if they were asked for."""


def play_battles(scenario: Scenario, side: str, seed: int, first: int = 0, endings: bool = False) -> Iterator[Result]:
    """Yields the battles of a seed without end, from the one numbered `first`."""
    return play_ahead(partial(play_battle, scenario, side, ending=endings), map(partial(scramble, seed), count(first)))


def play_battle(scenario: Scenario, side: str, seed: int, ending: bool = False) -> Result:
    """Plays one battle to its end. In a task, it pauses as often as a frame needs."""
    players, luck = {each: computer("normal") for each in scenario.sides}, 0.0
    history: list[Event] = []
    with Battle(scenario, seed) as battle:
        while battle.prompt:
            meter, until, events = LuckMeter(battle, side), battle.turn.number + _METER_TURNS, list[Event]()
            while battle.prompt and battle.turn.number < until:
                checkpoint()
                events += battle.apply(players[battle.prompt.side].choose(battle))
            luck += sum(meter.measure(events, unbiased=True))
            history += events
        winner = battle.outcome and battle.outcome.winner
        return Result(
            winner == side, luck, battle.turn.number, winner is None, (battle.snapshot(), history) if ending else None
        )


class LuckCorrection(NamedTuple):
    """Takes the luck of the dice out of a share of wins, so that a chance needs fewer battles."""

    slope: float
    worth: float
    """How many uncorrected battles one corrected battle is as good as."""

    @classmethod
    def fitted(cls, series: Sequence[Sequence[Result]]) -> "LuckCorrection":
        """Returns the correction that suits some series of battles, each of one scenario."""
        wins = lucks = both = 0.0
        for results in series:
            share, luck = fmean(each.won for each in results), fmean(each.luck for each in results)
            wins += sum((each.won - share) ** 2 for each in results)
            lucks += sum((each.luck - luck) ** 2 for each in results)
            both += sum((each.won - share) * (each.luck - luck) for each in results)
        slope = (both + USUAL_SLOPE * _USUAL_SPREAD) / (lucks + _USUAL_SPREAD)
        left = wins - 2 * slope * both + slope**2 * lucks
        return cls(slope, max(1.0, (wins + _USUAL_SPREAD) / (left + _USUAL_SPREAD)))

    def share_won(self, results: Sequence[Result]) -> float:
        return min(1.0, max(0.0, fmean(each.won - self.slope * each.luck for each in results)))


def chance_of(share: float, worth: float, battles: int) -> Chance:
    """Returns the chance for a share of wins in `battles`, which are as good as `worth` uncorrected ones."""
    return Chance(share, *wilson(share * worth, worth), battles)


class Measurement:
    """The chance of a side, by default the first, which gets sharper with each battle."""

    def __init__(self, scenario: Scenario, seed: int = 0, side: str | None = None, endings: bool = False) -> None:
        self._battles = play_battles(scenario, side or scenario.sides[0], seed, endings=endings)
        self.results: list[Result] = []
        self.chance = UNKNOWN

    def play(self) -> None:
        """Plays one more battle, and updates `chance`."""
        results = self.results
        results.append(next(self._battles))
        correction = LuckCorrection.fitted([results])
        self.chance = chance_of(correction.share_won(results), correction.worth * len(results), len(results))

    def run(self, margin: float = 0.05) -> Chance:
        """Plays until the chance is good to `margin` either way. Run it in a `Task` to show `chance` meanwhile."""
        while self.chance.margin > margin:
            self.play()
        return self.chance
