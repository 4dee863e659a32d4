"""The sums over a series of battles. They take no more room for a million than for a thousand."""

from collections import Counter
from dataclasses import dataclass, field

from game.grid.space import Square
from game.model.events import Outcome
from game.model.setups import UnitSetup
from game.simulation.deeds import CreatureDeeds, Deeds, Feats
from game.simulation.fights import Series
from game.simulation.intervals import wilson


@dataclass
class CreatureTotals(Feats):
    setup: UnitSetup
    fell: int = 0
    """The battles in which it went down."""
    fall_squares: Counter[Square] = field(default_factory=Counter)
    turn_squares: Counter[Square] = field(default_factory=Counter)

    def add(self, deeds: CreatureDeeds) -> None:
        self.add_counts(deeds)
        self.fell += deeds.fell
        self.fall_squares.update(deeds.fall_squares)
        self.turn_squares.update(deeds.turn_squares)


class Totals:
    def __init__(self, series: Series) -> None:
        self.series, self.scenario = series, series.scenario
        self.battles = 0
        self.creatures = [CreatureTotals(setup) for setup in self.scenario.units]
        self.outcomes: Counter[Outcome] = Counter()
        self.lengths: Counter[tuple[int, str | None]] = Counter()
        """Battles by their number of rounds and their winner."""
        self.first_win: dict[str | None, int] = {}
        """The number of the first battle that each side won. None stands for a draw."""

    def add(self, deeds: Deeds) -> None:
        """Adds the next battle of the series."""
        if deeds.outcome is None:
            raise ValueError("the battle is not over")
        self.battles += 1
        self.outcomes[deeds.outcome] += 1
        self.lengths[deeds.rounds, deeds.outcome.winner] += 1
        self.first_win.setdefault(deeds.outcome.winner, self.battles)
        for unit, totals in enumerate(self.creatures):  # those who join later are not in every battle
            totals.add(deeds.creatures[unit])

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
        return sum(creature.attacks for creature in self.creatures)

    def of_side(self, side: str) -> list[CreatureTotals]:
        return [creature for creature in self.creatures if creature.setup.side == side]
