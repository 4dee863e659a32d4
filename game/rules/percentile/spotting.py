"""The watchers' spot checks as each party draws near, which settle the order of the sides."""

from collections.abc import Sequence
from itertools import groupby

from game.model.dice import Dice
from game.model.events import Rolled
from game.model.frozen import Frozen
from game.model.rolls import Check, Roll
from game.rules.bonuses import named
from game.rules.percentile.creatures import FEET_PER_SQUARE, numbers
from game.rules.percentile.house_rules import HOUSE
from game.rules.percentile.order import first_turns
from game.rules.protocol import Approach, OpeningFacts, Order, UnitFacts


class Station(Frozen):
    """A distance at which the watchers get a set of checks."""

    feet: int
    difficulty: int

    @property
    def squares(self) -> int:
        return self.feet // FEET_PER_SQUARE


STATIONS = (Station(100, 50), Station(75, HOUSE.spot_at_75_feet), Station(50, HOUSE.spot_at_50_feet))
ADVANCE = 25 // FEET_PER_SQUARE

# A party's progress is the number of the station that it faces next, or one of these.
_UNSPOTTED, _SPOTTED = len(STATIONS), len(STATIONS) + 1


def open_battle(facts: OpeningFacts, dice: Dice) -> Order | Approach:
    if facts.watching is None:
        rolls: list[Rolled] = []
        sides = _roll_off(facts.sides, facts, dice, rolls)
        return Order(tuple(rolls), first_turns(sides, facts.units))
    parties = [side for side in facts.sides if side in facts.gaps]
    if facts.progress or not parties:
        return _keep_watch(facts, dict(zip(parties, facts.progress, strict=True)), dice)
    stations = {party: _first_station(facts.gaps[party]) for party in parties}
    walks = [(party, facts.gaps[party] - STATIONS[station].squares) for party, station in stations.items()]
    return Approach((), tuple(walk for walk in walks if walk[1] > 0), tuple(stations.values()))


def _first_station(gap: int) -> int:
    """A party skips the stations that it has passed, but never the last."""
    return next((number for number, station in enumerate(STATIONS) if station.squares <= gap), len(STATIONS) - 1)


def _keep_watch(facts: OpeningFacts, progress: dict[str, int], dice: Dice) -> Order | Approach:
    """One set of checks against each party that is still creeping up."""
    rolls: list[Rolled] = []
    walks = []
    for party, station in progress.items():
        if station >= _UNSPOTTED:
            continue
        checks = _spot_checks(facts, party, STATIONS[station], dice)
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
    return Order(tuple(rolls), first_turns(sides, facts.units))


def _spot_checks(facts: OpeningFacts, party: str, station: Station, dice: Dice) -> list[Rolled]:
    """A party is as well hidden as its worst hider."""
    hiding = min((numbers(member.capabilities).hiding for member in _awake(facts, party)), default=0)
    return [
        Rolled(watcher.unit, _spot_check(watcher, station, station.difficulty + hiding, dice), about=party)
        for watcher in _awake(facts, facts.watching)
    ]


def _spot_check(watcher: UnitFacts, station: Station, difficulty: int, dice: Dice) -> Check:
    """A tie fails."""
    sight = numbers(watcher.capabilities).spot
    face = dice.check(100, [difficulty + 1 - sight])
    name = f"spot check at {station.feet} feet"
    return Check(name, 100, (face,), named(("sight", sight)), "above", (difficulty,), face + sight > difficulty)


def _awake(facts: OpeningFacts, side: str | None) -> list[UnitFacts]:
    return [each for each in facts.units if each.side == side and each.capabilities.conscious]


def _roll_off(sides: Sequence[str], facts: OpeningFacts, dice: Dice, rolls: list[Rolled]) -> list[str]:
    """The sides by d100, highest first. Those that tie roll again. Every roll is added to `rolls`."""
    if len(sides) == 1:
        return list(sides)
    faces = {side: dice.roll(Roll(1, 100)) for side in sides}
    for side in sides:
        for first in _awake(facts, side)[:1]:
            rolls.append(Rolled(first.unit, Check("initiative", 100, faces[side]), about=side))
    equals = groupby(sorted(sides, key=faces.__getitem__, reverse=True), key=faces.__getitem__)
    return [side for _, tied in equals for side in _roll_off(list(tied), facts, dice, rolls)]
