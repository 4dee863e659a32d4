"""The clock of segments: when a first turn comes, what a turn costs, and when the next one follows."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import cast

from msgspec.structs import replace

from game.model.creatures import Stance
from game.model.dice import Dice
from game.model.events import Rolled
from game.model.lasting import Condition, Lasting
from game.model.rolls import Check, Roll
from game.model.turns import Budget, Deed, Gait, Pace, Slot
from game.rules import move_and_attack
from game.rules.glance.creatures import GlancePower, numbers
from game.rules.glance.ours import OURS
from game.rules.protocol import Entrant, OpeningFacts, Order
from game.rules.ties import settle_tie

SEGMENTS_PER_ROUND = 10
NOT_READY = Lasting("Not ready", "start_of_target_turn", ("surprised",))
_ROOTING: tuple[Condition, ...] = ("pinned", "grabbed", "immobilized", "prone")


def open_battle(facts: OpeningFacts, dice: Dice) -> Order:
    """Each initiative die gives the segment of a creature's opening turn, before which it is idle."""
    rolls = tuple(_roll_initiative(entrant, dice) for entrant in facts.entrants)
    ranks = {entrant.unit: rank for rank, entrant in enumerate(_in_initiative_order(facts.entrants, dice))}
    slots = sorted(Slot(1, roll.check.total, ranks[roll.unit], roll.unit) for roll in rolls)
    return Order(rolls, tuple(slots), tuple((entrant.unit, NOT_READY) for entrant in facts.entrants))


def _roll_initiative(entrant: Entrant, dice: Dice) -> Rolled:
    sides = numbers(entrant.stance).initiative_die
    return Rolled(entrant.unit, Check("initiative", sides, dice.roll(Roll(1, sides))))


def _in_initiative_order(entrants: Sequence[Entrant], dice: Dice) -> list[Entrant]:
    """The higher goes first within a segment. The dice settle ties once, for the whole battle."""

    def order(entrant: Entrant) -> int:
        return numbers(entrant.stance).initiative_order

    equals = groupby(sorted(entrants, key=order, reverse=True), key=order)
    return [entrant for _, tied in equals for entrant in settle_tie(list(tied), dice)]


def next_slot(slot: Slot, budget: Budget) -> Slot:
    """As many segments later as the turn took."""
    took = max(budget.ticks, OURS.segments.shortest_turn)
    rounds, segments = divmod(slot.tick - 1 + took, SEGMENTS_PER_ROUND)
    return Slot(slot.round + rounds, segments + 1, slot.rank, slot.unit)


def arrange(
    queue: tuple[Slot, ...], last: Slot | None, entrants: Sequence[Entrant], engaged: Callable[[str], bool]
) -> tuple[Slot, ...]:
    """The clock alone sets the order."""
    return queue


def pay(stance: Stance, budget: Budget, deed: Deed) -> Budget | str:
    if "pinned" in stance.conditions and not (deed.power and "holder" in deed.power.needs):
        return "Pinned: it can only break free"
    left = move_and_attack.pay(stance, budget, deed)
    return left if isinstance(left, str) else replace(left, ticks=left.ticks + _segments(deed))


def _segments(deed: Deed) -> int:
    if deed.power:
        return cast(GlancePower, deed.power).segments
    return OURS.segments.shift if deed.verb == "shift" else deed.points * OURS.segments.point_of_movement


def pace(stance: Stance, gait: Gait) -> Pace | str:
    for condition in _ROOTING:
        if condition in stance.conditions:
            return f"{condition.capitalize()}: it cannot move"
    return move_and_attack.pace(stance, gait)
