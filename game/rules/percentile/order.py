"""One whole side acts, then the next, and within a side each role in its turn."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from game.model.turns import Budget, Slot
from game.rules.percentile.creatures import Role, numbers
from game.rules.protocol import Entrant

AT_A_DISTANCE: tuple[Role, ...] = ("archer", "caster", "melee")
AT_CLOSE_QUARTERS = AT_A_DISTANCE[::-1]


def first_turns(sides: Sequence[str], entrants: Sequence[Entrant]) -> tuple[Slot, ...]:
    """Slots of one rank sort by unit, which is the map's order."""
    slots = [Slot(1, 0, _rank(sides.index(each.side), each, AT_A_DISTANCE), each.unit) for each in entrants]
    return tuple(sorted(slots))


def next_slot(slot: Slot, budget: Budget) -> Slot:
    return replace(slot, round=slot.round + 1)


def arrange(
    queue: tuple[Slot, ...], last: Slot | None, entrants: Sequence[Entrant], engaged: Callable[[str], bool]
) -> tuple[Slot, ...]:
    """As a side's turn starts, its roles line up by whether one of its creatures is adjacent to an enemy."""
    if not queue or (last and _side_turn(last) == _side_turn(queue[0])):
        return queue
    by_unit = {entrant.unit: entrant for entrant in entrants}
    roles = AT_CLOSE_QUARTERS if engaged(by_unit[queue[0].unit].side) else AT_A_DISTANCE
    starting = [slot for slot in queue if _side_turn(slot) == _side_turn(queue[0])]
    lined_up = sorted(replace(slot, rank=_rank(_place(slot), by_unit[slot.unit], roles)) for slot in starting)
    return (*lined_up, *queue[len(starting) :])


def _rank(place: int, entrant: Entrant, roles: tuple[Role, ...]) -> int:
    """The side's place in the round, then the role's place in the side."""
    return place * len(roles) + roles.index(numbers(entrant.stance).fights_as)


def _place(slot: Slot) -> int:
    return slot.rank // len(AT_A_DISTANCE)


def _side_turn(slot: Slot) -> tuple[int, int]:
    return slot.round, _place(slot)
