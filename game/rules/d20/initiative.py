"""Who acts when: one roll each, for the whole battle."""

from itertools import groupby

from game.model.dice import Dice
from game.model.events import Rolled
from game.model.lasting import Lasting
from game.model.rolls import Check, Roll
from game.model.turns import Budget, Slot
from game.rules.bonuses import named
from game.rules.d20.creature import numbers
from game.rules.protocol import Entrant, OpeningFacts, Order
from game.rules.ties import settle_tie

SURPRISE_ROUND = 0
SURPRISED = Lasting("Surprised", "end_of_round", ("surprised",))


def open_battle(facts: OpeningFacts, dice: Dice) -> Order:
    """The bonus breaks a tie, or else a roll does. The surprised have no turn in the surprise round."""
    bonus = {entrant.unit: numbers(entrant.stance.creature).initiative for entrant in facts.entrants}
    checks = {unit: _roll(bonus[unit], dice) for unit in bonus}

    def standing(entrant: Entrant) -> tuple[int, int]:
        return -checks[entrant.unit].total, -bonus[entrant.unit]

    ties = groupby(sorted(facts.entrants, key=standing), key=standing)
    order = [entrant for _, tied in ties for entrant in settle_tie(list(tied), dice)]
    surprised = [entrant.unit for entrant in facts.entrants if entrant.side == facts.surprised]
    slots = (
        Slot(SURPRISE_ROUND if surprised and entrant.unit not in surprised else 1, 0, rank, entrant.unit)
        for rank, entrant in enumerate(order)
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
