"""One whole side acts, then the next, and within a side each role in its turn."""

from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile

from msgspec.structs import replace

from game.model.turns import Budget, Slot
from game.rules.percentile.creatures import Role, numbers
from game.rules.protocol import UnitFacts

AT_A_DISTANCE: tuple[Role, ...] = ("archer", "caster", "melee")
AT_CLOSE_QUARTERS = AT_A_DISTANCE[::-1]


def first_turns(sides: Sequence[str], units: Sequence[UnitFacts]) -> tuple[Slot, ...]:
    in_order = sorted(_lined_up(units, AT_A_DISTANCE), key=lambda each: sides.index(each.side))
    return tuple(Slot(1, 0, rank, each.unit) for rank, each in enumerate(in_order))


def next_slot(slot: Slot, budget: Budget) -> Slot:
    return replace(slot, round=slot.round + 1)


def arrange(
    queue: tuple[Slot, ...], last: Slot | None, unit: Callable[[int], UnitFacts], engaged: Callable[[str], bool]
) -> tuple[Slot, ...]:
    """As a side's turn starts, its roles line up by whether any member has an enemy next to it."""
    side = unit(queue[0].unit).side

    def in_this_turn(slot: Slot) -> bool:
        return slot.round == queue[0].round and unit(slot.unit).side == side

    if last and in_this_turn(last):
        return queue
    slots = list(takewhile(in_this_turn, queue))
    members = _lined_up((unit(slot.unit) for slot in slots), AT_CLOSE_QUARTERS if engaged(side) else AT_A_DISTANCE)
    return (
        *(replace(slot, unit=member.unit) for slot, member in zip(slots, members, strict=True)),
        *queue[len(slots) :],
    )


def _lined_up(units: Iterable[UnitFacts], roles: tuple[Role, ...]) -> list[UnitFacts]:
    """Within a role, the map's order holds."""
    return sorted(units, key=lambda each: (roles.index(numbers(each.capabilities).fights_as), each.unit))
