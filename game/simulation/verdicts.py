"""The verdict on a series: how even it is, or how near one side's rate of wins is to a target."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from game.model.phrases import counted, percent
from game.simulation.totals import wilson

Balance = Literal[
    "undecided",
    "stalemate",
    "even",
    "slight edge",
    "clear edge",
    "lopsided",
    "one-sided",
    "on target",
    "too easy",
    "too hard",
]

_GRADES: tuple[tuple[float, Balance], ...] = (
    (0.9, "one-sided"),
    (0.75, "lopsided"),
    (0.62, "clear edge"),
    (0.55, "slight edge"),
    (0.0, "even"),
)
"""The grades, by the strongest side's share of the battles that it or the weakest won."""
_NEAR_TARGET = 0.05  # as far as "even" is from a half
_WIDE_INTERVAL = 0.25  # an interval wider than this says little
_MANY_DRAWS = 0.05


class Target(NamedTuple):
    """The share of all battles that an author wants a side to win."""

    side: str
    rate: float


class Verdict(NamedTuple):
    balance: Balance
    explanation: str

    def __str__(self) -> str:
        return f"{self.balance.capitalize()}: {self.explanation}"


def verdict(wins: Mapping[str, int], draws: int, target: Target | None = None) -> Verdict:
    battles = sum(wins.values()) + draws
    if draws * 2 > battles:
        return Verdict("stalemate", f"{percent(draws / battles)} of the battles end in a draw.")
    if target:
        won = wins[target.side]
        balance, (low, high) = _target_balance(won, battles, target.rate), wilson(won, battles)
        text = (
            f"{percent(won / battles)} of the battles go to {target.side}, {_target_gap(won / battles, target.rate)}."
        )
    else:
        best, worst = max(wins.values()), min(wins.values())
        low, high = wilson(best, best + worst)
        balance = next(grade for least, grade in _GRADES if best / (best + worst) >= least)
        text = _shares(wins, battles)
        if low <= 0.5:  # the gap could be luck
            balance = "undecided" if high - low > _WIDE_INTERVAL or balance != "even" else "even"
    if balance == "undecided" or high - low > _WIDE_INTERVAL:
        text += " Fight more of them to be sure."
    if draws >= _MANY_DRAWS * battles:
        text += f" {percent(draws / battles)} are drawn."
    return Verdict(balance, text)


def run_verdict(completed: int, runs: int, rate: float) -> Verdict:
    """Returns the verdict on an adventure, whose author wants that share of its runs to be completed."""
    balance, (low, high) = _target_balance(completed, runs, rate), wilson(completed, runs)
    more = " Play more of them to be sure." * (balance == "undecided" or high - low > _WIDE_INTERVAL)
    return Verdict(
        balance, f"{percent(completed / runs)} of the runs are completed, {_target_gap(completed / runs, rate)}.{more}"
    )


def _target_balance(wins: int, trials: int, rate: float) -> Balance:
    """Grades a number of wins against the rate that is wanted."""
    (low, high), gap = wilson(wins, trials), round(wins / trials - rate, 9)
    if low <= rate <= high and (high - low > _WIDE_INTERVAL or abs(gap) > _NEAR_TARGET):  # the gap could be luck
        return "undecided"
    return "on target" if abs(gap) <= _NEAR_TARGET else "too easy" if gap > 0 else "too hard"


def _target_gap(found: float, wanted: float) -> str:
    """Returns words such as "12 points over the target of 65%"."""
    points = round(abs(found - wanted) * 100)
    where = f"{counted(points, 'point')} {'over' if found > wanted else 'under'}" if points else "at"
    return f"{where} the target of {wanted * 100:g}%"


def _shares(wins: Mapping[str, int], battles: int) -> str:
    strongest, *others = sorted(wins, key=lambda side: -wins[side])
    shares = [f"{percent(wins[strongest] / battles)} of the battles go to {strongest}"]
    shares += [f"{percent(wins[side] / battles)} to {side}" for side in others]
    return f"{', '.join(shares[:-1])} and {shares[-1]}."
