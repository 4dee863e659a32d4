"""What a win costs: the hit points, surges and daily powers that a side began with and has left, and its dead."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.ecs.entities import Unit
from game.model.creatures import Creature
from game.model.setups import UnitSetup
from game.simulation.battle_stats import Supplies, UnitStats


class Costs(NamedTuple):
    """A side's means over the battles that it won."""

    hp_at_start: float
    hp_left: float
    surges_at_start: float
    surges_left: float
    dailies_at_start: float
    dailies_left: float
    deaths: float
    any_death: float
    """The share of its wins in which somebody died."""


@dataclass
class CostTotals:
    """The sums over one side's wins. They leave out summoned creatures, and those that never came into play."""

    wins: int = 0
    at_start: Supplies = Supplies()  # noqa: RUF009 (it is frozen)
    left: Supplies = Supplies()  # noqa: RUF009
    deaths: int = 0
    wins_with_a_death: int = 0

    def add(self, winners: Iterable[UnitStats], creatures: Mapping[str, Creature]) -> None:
        own = [unit for unit in winners if unit.summoner is None]
        deaths = sum(unit.died for unit in own)
        self.wins += 1
        self.at_start = _sum(self.at_start, *(_at_start(unit.setup, creatures[unit.setup.kind]) for unit in own))
        self.left = _sum(self.left, *(unit.left for unit in own if not unit.died))
        self.deaths += deaths
        self.wins_with_a_death += deaths > 0

    def means(self) -> Costs | None:
        """Returns the means, or None if the side never won."""
        supplies = (total for pair in zip(self.at_start, self.left, strict=True) for total in pair)
        sums = (*supplies, self.deaths, self.wins_with_a_death)
        return Costs(*(total / self.wins for total in sums)) if self.wins else None


def supplies_of(unit: Unit) -> Supplies:
    return Supplies(max(unit.hp, 0), unit.health.surges, _dailies(unit.creature, unit.resources.spent))


def _at_start(setup: UnitSetup, creature: Creature) -> Supplies:
    hp = creature.hp if setup.hp is None else setup.hp
    return Supplies(
        max(hp, 0), creature.surges if setup.surges is None else setup.surges, _dailies(creature, setup.spent)
    )


def _dailies(creature: Creature, spent: Sequence[str]) -> int:
    """Returns the uses of daily powers that are left. Powers that share their uses count once."""
    pools = {power.pool or power.key: power.uses for power in creature.powers if power.usage == "daily"}
    return sum(max(uses - spent.count(pool), 0) for pool, uses in pools.items())


def _sum(*supplies: Supplies) -> Supplies:
    return Supplies(*map(sum, zip(*supplies, strict=True)))
