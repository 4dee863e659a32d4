"""The clock of segments: when a first turn comes, what a turn costs, and when the next one follows."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import cast

from msgspec.structs import replace

from game.model.creatures import Capabilities
from game.model.dice import Dice
from game.model.events import Rolled
from game.model.rolls import Check, Roll
from game.model.statuses import Condition, StatusEffect
from game.model.turns import ActionCost, Budget, MoveAllowance, MoveKind, Slot
from game.rules import move_and_attack
from game.rules.glance.creatures import GlancePower, numbers
from game.rules.glance.house_rules import HOUSE
from game.rules.protocol import OpeningFacts, Order, UnitFacts
from game.rules.ties import settle_tie

SEGMENTS_PER_ROUND = 10
NOT_READY = StatusEffect("Not ready", "start_of_target_turn", ("surprised",))
_ROOTING: tuple[Condition, ...] = ("pinned", "grabbed", "immobilized", "prone")


def open_battle(facts: OpeningFacts, dice: Dice) -> Order:
    """Each initiative die gives the segment of a creature's opening turn, before which it is idle."""
    rolls = tuple(_roll_initiative(each, dice) for each in facts.units)
    ranks = {each.unit: rank for rank, each in enumerate(_in_initiative_order(facts.units, dice))}
    slots = sorted(Slot(1, roll.check.total, ranks[roll.unit], roll.unit) for roll in rolls)
    return Order(rolls, tuple(slots), tuple((each.unit, NOT_READY) for each in facts.units))


def _roll_initiative(each: UnitFacts, dice: Dice) -> Rolled:
    sides = numbers(each.capabilities).initiative_die
    return Rolled(each.unit, Check("initiative", sides, dice.roll(Roll(1, sides))))


def _in_initiative_order(units: Sequence[UnitFacts], dice: Dice) -> list[UnitFacts]:
    """The higher goes first within a segment. The dice settle ties once, for the whole battle."""

    def order(each: UnitFacts) -> int:
        return numbers(each.capabilities).initiative_order

    equals = groupby(sorted(units, key=order, reverse=True), key=order)
    return [each for _, tied in equals for each in settle_tie(list(tied), dice)]


def next_slot(slot: Slot, budget: Budget) -> Slot:
    """As many segments later as the turn took."""
    took = max(budget.ticks, HOUSE.segments.shortest_turn)
    rounds, segments = divmod(slot.tick - 1 + took, SEGMENTS_PER_ROUND)
    return Slot(slot.round + rounds, segments + 1, slot.rank, slot.unit)


def arrange(
    queue: tuple[Slot, ...], last: Slot | None, unit: Callable[[int], UnitFacts], engaged: Callable[[str], bool]
) -> tuple[Slot, ...]:
    """The clock alone sets the order."""
    return queue


def pay(capabilities: Capabilities, budget: Budget, cost: ActionCost) -> Budget | str:
    if "pinned" in capabilities.conditions and not (cost.power and "holder" in cost.power.needs):
        return "Pinned: it can only break free"
    left = move_and_attack.pay(capabilities, budget, cost)
    return left if isinstance(left, str) else replace(left, ticks=left.ticks + _segments(cost))


def _segments(cost: ActionCost) -> int:
    if cost.power:
        return cast(GlancePower, cost.power).segments
    return HOUSE.segments.shift if cost.verb == "shift" else cost.points * HOUSE.segments.point_of_movement


def allowance(capabilities: Capabilities, move_kind: MoveKind) -> MoveAllowance | str:
    for condition in _ROOTING:
        if condition in capabilities.conditions:
            return f"{condition.capitalize()}: it cannot move"
    return move_and_attack.allowance(capabilities, move_kind)
