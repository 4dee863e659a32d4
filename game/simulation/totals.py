"""The sums over a series of battles. They take no more room for a million than for a thousand."""

from collections import Counter
from dataclasses import dataclass, field, replace
from math import sqrt
from statistics import NormalDist

from game.grid.space import Square
from game.model.events import Outcome
from game.model.setups import UnitSetup
from game.simulation.battle_stats import BattleStats, Counts, UnitStats
from game.simulation.costs import CostTotals
from game.simulation.power_uses import PowerTotals
from game.simulation.series import Series

_Z = NormalDist().inv_cdf(0.975)


@dataclass
class UnitTotals(Counts):
    setup: UnitSetup
    fell: int = 0
    """The battles in which it went down."""
    escaped: int = 0
    in_play: int = 0
    """The battles that it took part in: not those in which it was never found, or never arrived."""
    fall_squares: Counter[Square] = field(default_factory=Counter)
    turn_squares: Counter[Square] = field(default_factory=Counter)

    def add(self, stats: UnitStats) -> None:
        self.add_counts(stats)
        self.fell += stats.fell
        self.escaped += stats.escaped
        self.in_play += 1
        self.fall_squares.update(stats.fall_squares)
        self.turn_squares.update(stats.turn_squares)


class Totals:
    def __init__(self, series: Series) -> None:
        self.series, self.scenario = series, series.scenario
        self.battles = 0
        self.units = [UnitTotals(setup) for setup in self.scenario.units + self.scenario.reserve_units]
        self.outcomes: Counter[Outcome] = Counter()
        self.lengths: Counter[tuple[int, str | None]] = Counter()
        """Battles by their number of rounds and their winner."""
        self.first_win: dict[str | None, int] = {}
        """The number of the first battle that each side won. None stands for a draw."""
        self.costs = {side: CostTotals() for side in self.scenario.sides}
        self.powers = PowerTotals(self.scenario)

    def add(self, stats: BattleStats) -> None:
        """Adds the next battle of the series."""
        if stats.outcome is None:
            raise ValueError("the battle is not over")
        self.battles += 1
        self.outcomes[stats.outcome] += 1
        self.lengths[stats.rounds, stats.outcome.winner] += 1
        self.first_win.setdefault(stats.outcome.winner, self.battles)
        self.powers.add(stats)
        if (winner := stats.outcome.winner) is not None:
            self.costs[winner].add(
                (unit for unit in stats.units.values() if unit.side == winner), self.scenario.creatures
            )
        starting = len(self.scenario.units)
        later = {totals.setup.name: totals for totals in self.units[starting:]}
        for unit_id, unit in stats.units.items():
            root = unit_id
            while (summoner := stats.units[root].summoner) is not None:
                root = summoner
            totals = self.units[root] if root < starting else later.get(stats.units[root].setup.name)
            if totals and root == unit_id:
                totals.add(unit)
            elif totals:
                totals.add_counts(replace(unit, damage_taken=0))

    def won_by(self, side: str | None) -> int:
        return sum(count for outcome, count in self.outcomes.items() if outcome.winner == side)

    @property
    def wins(self) -> dict[str, int]:
        return {side: self.won_by(side) for side in self.scenario.sides}

    @property
    def draws(self) -> int:
        return self.won_by(None)

    @property
    def winners(self) -> list[str | None]:
        """The rows of a table of wins: every side, and None if there were draws."""
        return [*self.scenario.sides, *([None] if self.draws else [])]

    def win_interval(self, side: str | None) -> tuple[float, float]:
        return wilson(self.won_by(side), self.battles)

    @property
    def rounds(self) -> dict[int, int]:
        """Battles by their number of rounds, shortest first."""
        counts: Counter[int] = Counter()
        for (rounds, _), count in self.lengths.items():
            counts[rounds] += count
        return dict(sorted(counts.items()))

    @property
    def mean_rounds(self) -> float:
        return sum(rounds * count for rounds, count in self.rounds.items()) / self.battles

    @property
    def attacks(self) -> int:
        return sum(unit.attacks for unit in self.units)

    def of_side(self, side: str) -> list[UnitTotals]:
        return [unit for unit in self.units if unit.setup.side == side]


def wilson(successes: float, trials: float) -> tuple[float, float]:
    """Returns Wilson's 95% score interval, which stays sound near 0% and 100%."""
    center = (successes + _Z**2 / 2) / (trials + _Z**2)
    half = _Z * sqrt(successes * (trials - successes) / trials + _Z**2 / 4) / (trials + _Z**2)
    return 0.0 if successes == 0 else center - half, 1.0 if successes == trials else center + half
