"""How often each kind of creature used each of its powers."""

from collections import Counter
from typing import NamedTuple

from game.model.powers import Power
from game.model.scenario import Scenario
from game.simulation.battle_stats import BattleStats


class PowerUse(NamedTuple):
    power: Power
    uses: int
    battles: int
    """The battles in which it was used at all."""


class KindUses(NamedTuple):
    """The powers of one side's creatures of one kind, the most used first."""

    side: str
    kind: str
    powers: list[PowerUse]


class PowerTotals:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._kinds = dict.fromkeys((setup.side, setup.kind) for setup in scenario.units + scenario.reserve_units)
        self._uses: Counter[tuple[str, str, str]] = Counter()
        self._battles: Counter[tuple[str, str, str]] = Counter()

    def add(self, stats: BattleStats) -> None:
        used = [(unit.side, unit.setup.kind, key) for unit in stats.units.values() for key in unit.powers_used]
        self._uses.update(used)
        self._battles.update(set(used))

    def of_side(self, side: str) -> list[KindUses]:
        """Returns each kind that the map places on a side, and then each that was summoned."""
        kinds = self._kinds | dict.fromkeys(sorted(key[:2] for key in self._uses))
        return [KindUses(side, kind, self._powers(side, kind)) for each, kind in kinds if each == side]

    def _powers(self, side: str, kind: str) -> list[PowerUse]:
        """Returns a kind's own powers and basic attacks even if they were never used, and any other that was."""
        own = [power.key for power in self._scenario.creatures[kind].powers if power.group in ("basic", "power")]
        used = sorted(key for *whose, key in self._uses if whose == [side, kind])
        powers = filter(None, (self._scenario.power(kind, key) for key in dict.fromkeys(own + used)))
        found = [
            PowerUse(each, self._uses[side, kind, each.key], self._battles[side, kind, each.key]) for each in powers
        ]
        return sorted(found, key=lambda use: -use.uses)
