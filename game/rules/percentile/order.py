"""Turn order: spot checks settle the order of the sides, and within a side each role acts in turn."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, takewhile

from msgspec.structs import replace

from game.model.dice import Dice
from game.model.events import Rolled
from game.model.fields import Frozen
from game.model.rolls import Check, Roll
from game.model.turns import Slot
from game.rules.bonuses import nonzero
from game.rules.percentile.creature import FEET_PER_SQUARE, HOUSE, Role, creature_of
from game.rules.protocol import Approach, OpeningFacts, TurnOrder, UnitFacts, UnitLookup

AT_A_DISTANCE: tuple[Role, ...] = ("archer", "caster", "melee")
AT_CLOSE_QUARTERS = AT_A_DISTANCE[::-1]


class SpotRange(Frozen):
    """A distance at which the watchers get a set of checks."""

    feet: int
    difficulty: int

    @property
    def squares(self) -> int:
        return self.feet // FEET_PER_SQUARE


SPOT_RANGES = (SpotRange(100, 50), SpotRange(75, HOUSE.spot_at_75_feet), SpotRange(50, HOUSE.spot_at_50_feet))
ADVANCE = 25 // FEET_PER_SQUARE

# A party's progress is the index of the spot range that it comes to next, or one of these.
_UNSPOTTED, _SPOTTED = len(SPOT_RANGES), len(SPOT_RANGES) + 1


def open_battle(facts: OpeningFacts, dice: Dice) -> TurnOrder | Approach:
    if facts.watching is None:
        rolls: list[Rolled] = []
        sides = _roll_off(facts.sides, facts, dice, rolls)
        return TurnOrder(tuple(rolls), _first_turns(sides, facts.units))
    parties = [side for side in facts.sides if side in facts.gaps]
    if facts.progress or not parties:
        return _roll_spot_checks(facts, dict(zip(parties, facts.progress, strict=True)), dice)
    first_ranges = {party: _first_range(facts.gaps[party]) for party in parties}
    walks = [(party, facts.gaps[party] - SPOT_RANGES[index].squares) for party, index in first_ranges.items()]
    return Approach((), tuple(walk for walk in walks if walk[1] > 0), tuple(first_ranges.values()))


def _first_range(gap: int) -> int:
    """Returns the index of the first spot range that a party has not passed, or else of the last."""
    return next((index for index, each in enumerate(SPOT_RANGES) if each.squares <= gap), len(SPOT_RANGES) - 1)


def _roll_spot_checks(facts: OpeningFacts, progress: dict[str, int], dice: Dice) -> TurnOrder | Approach:
    """Rolls one set of checks against each party that is still approaching."""
    rolls: list[Rolled] = []
    walks = []
    for party, index in progress.items():
        if index >= _UNSPOTTED:
            continue
        checks = _party_checks(facts, party, SPOT_RANGES[index], dice)
        rolls += checks
        if any(roll.check.passed for roll in checks):
            progress[party] = _SPOTTED
        else:
            progress[party] += 1
            walks.append((party, ADVANCE))
    if walks:
        return Approach(tuple(rolls), tuple(walks), tuple(progress.values()))
    # The unspotted act before the watchers, and the spotted after them.
    sides = sorted(facts.sides, key=lambda side: (progress.get(side) != _UNSPOTTED, side != facts.watching))
    return TurnOrder(tuple(rolls), _first_turns(sides, facts.units))


def _party_checks(facts: OpeningFacts, party: str, spot_range: SpotRange, dice: Dice) -> list[Rolled]:
    """Rolls each watcher's check against a party, which is as well hidden as its worst hider."""
    hiding = min((creature_of(member.capabilities).hiding for member in _conscious(facts, party)), default=0)
    return [
        Rolled(watcher.unit, _spot_check(watcher, spot_range, spot_range.difficulty + hiding, dice), about=party)
        for watcher in _conscious(facts, facts.watching)
    ]


def _spot_check(watcher: UnitFacts, spot_range: SpotRange, difficulty: int, dice: Dice) -> Check:
    """Rolls one watcher's check. A tie fails."""
    sight = creature_of(watcher.capabilities).spot
    face = dice.check(100, [difficulty + 1 - sight])
    name = f"spot check at {spot_range.feet} feet"
    return Check(name, 100, (face,), nonzero(("sight", sight)), "above", (difficulty,), face + sight > difficulty)


def _conscious(facts: OpeningFacts, side: str | None) -> list[UnitFacts]:
    return [each for each in facts.units if each.side == side and each.capabilities.conscious]


def _roll_off(sides: Sequence[str], facts: OpeningFacts, dice: Dice, rolls: list[Rolled]) -> list[str]:
    """Orders the sides by d100, highest first. Those that tie roll again. Every roll is added to `rolls`."""
    if len(sides) == 1:
        return list(sides)
    faces = {side: dice.roll(Roll(1, 100)) for side in sides}
    for side in sides:
        for first in _conscious(facts, side)[:1]:
            rolls.append(Rolled(first.unit, Check("initiative", 100, faces[side]), about=side))
    equals = groupby(sorted(sides, key=faces.__getitem__, reverse=True), key=faces.__getitem__)
    return [side for _, tied in equals for side in _roll_off(list(tied), facts, dice, rolls)]


def _first_turns(sides: Sequence[str], units: Sequence[UnitFacts]) -> tuple[Slot, ...]:
    in_order = sorted(_sorted_by_role(units, AT_A_DISTANCE), key=lambda each: sides.index(each.side))
    return tuple(Slot(1, 0, rank, each.unit) for rank, each in enumerate(in_order))


def reorder_turns(
    queue: tuple[Slot, ...], last: Slot | None, unit: UnitLookup, engaged: Callable[[str], bool]
) -> tuple[Slot, ...]:
    """Reorders a side's roles as its turn starts, by whether any member has an enemy next to it."""
    side = unit(queue[0].unit).side

    def in_this_turn(slot: Slot) -> bool:
        return slot.round == queue[0].round and unit(slot.unit).side == side

    if last and in_this_turn(last):
        return queue
    slots = list(takewhile(in_this_turn, queue))
    roles = AT_CLOSE_QUARTERS if engaged(side) else AT_A_DISTANCE
    members = _sorted_by_role((unit(slot.unit) for slot in slots), roles)
    return (
        *(replace(slot, unit=member.unit) for slot, member in zip(slots, members, strict=True)),
        *queue[len(slots) :],
    )


def _sorted_by_role(units: Iterable[UnitFacts], roles: tuple[Role, ...]) -> list[UnitFacts]:
    """Sorts units by role, and within a role in the map's order."""
    return sorted(units, key=lambda each: (roles.index(creature_of(each.capabilities).fights_as), each.unit))
