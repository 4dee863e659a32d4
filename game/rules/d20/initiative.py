"""Who acts when: one roll each, for the whole battle."""

from itertools import groupby

from game.model.dice import Dice
from game.model.events import Rolled
from game.model.rolls import Check, Roll
from game.model.statuses import StatusEffect
from game.model.turns import Budget, Slot
from game.rules.bonuses import named
from game.rules.d20.creature import numbers
from game.rules.protocol import OpeningFacts, Order, UnitFacts
from game.rules.ties import settle_tie

SURPRISE_ROUND = 0
SURPRISED = StatusEffect("Surprised", "end_of_round", ("surprised",))


def open_battle(facts: OpeningFacts, dice: Dice) -> Order:
    """The bonus breaks a tie, or else a roll does. The surprised have no turn in the surprise round."""
    bonus = {each.unit: numbers(each.capabilities.creature).initiative for each in facts.units}
    checks = {unit: _roll(bonus[unit], dice) for unit in bonus}

    def standing(each: UnitFacts) -> tuple[int, int]:
        return -checks[each.unit].total, -bonus[each.unit]

    ties = groupby(sorted(facts.units, key=standing), key=standing)
    order = [each for _, tied in ties for each in settle_tie(list(tied), dice)]
    surprised = [each.unit for each in facts.units if each.side == facts.surprised]
    slots = (
        Slot(SURPRISE_ROUND if surprised and each.unit not in surprised else 1, 0, rank, each.unit)
        for rank, each in enumerate(order)
    )
    return Order(
        rolls=tuple(Rolled(unit, check) for unit, check in checks.items()),
        slots=tuple(sorted(slots)),
        imposed=tuple((unit, SURPRISED) for unit in surprised),
    )


def next_slot(slot: Slot, budget: Budget) -> Slot:
    return Slot(slot.round + 1, 0, slot.rank, slot.unit)


def _roll(bonus: int, dice: Dice) -> Check:
    return Check("initiative", 20, dice.roll(Roll(1, 20)), named(("initiative", bonus)))
