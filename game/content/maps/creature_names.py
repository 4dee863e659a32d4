"""Finds the creatures that an exit or an event means by a name."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.content.catalog import Catalog, load_catalog
from game.content.maps import values
from game.content.maps.objects import MapUnit, shown_name
from game.content.maps.parsed_map import ParsedMap
from game.content.maps.roles import ROOM
from game.model.setups import UnitSetup
from game.model.words import canonical

ByName = dict[str, tuple[UnitSetup, ...]]


class CreatureNames(NamedTuple):
    """A battle's creatures by their objects' names, their numbered names, and the names of their layers."""

    units: ByName
    waiting: ByName
    """Those that only an event brings in."""


def creature_names(
    parsed: ParsedMap, catalog: Catalog, kept: Mapping[MapUnit, UnitSetup], warbands: Sequence[UnitSetup]
) -> CreatureNames:
    """Returns what each name means. The creatures of a warband stand in for the units that it replaces."""
    own_rules = catalog.rules == parsed.rules or not (catalog.events or parsed.exits)
    own_catalog = catalog if own_rules else load_catalog(parsed.rules, *parsed.content)
    plain = [unit.name or _creature_name(unit, own_catalog) for unit in parsed.units]
    names = {
        unit: (name, numbered, *filter(None, map(shown_name, unit.layers)))
        for unit, name, numbered in zip(
            parsed.units, plain, unique_names(plain, numbering_order(parsed, parsed.units)), strict=True
        )
    }
    meant = {unit: [kept[unit]] if unit in kept else [] for unit in parsed.units}
    escorted = {canonical(name) for way_out in parsed.exits for name in way_out.who}

    def importance(unit: MapUnit) -> tuple[bool, ...]:
        leads = values.is_true(unit.properties, "leader")
        return not leads, escorted.isdisjoint(map(canonical, names[unit])), not unit.name

    for side in dict.fromkeys(setup.side for setup in warbands):
        own = (unit for unit in parsed.units if unit.side == side and not (unit.waits or unit in kept))
        replaced = sorted(own, key=importance)
        for unit, setup in zip(replaced, (setup for setup in warbands if setup.side == side), strict=False):
            meant[unit] = [setup]
    return CreatureNames(
        *(
            _by_name((name, meant[unit]) for unit in parsed.units if unit.waits == waits for name in names[unit])
            for waits in (False, True)
        )
    )


def _creature_name(unit: MapUnit, catalog: Catalog) -> str:
    kind = str(unit.properties.get("kind", ""))
    creature = catalog.creatures.get(canonical(kind))
    return creature.name if creature else shown_name(kind)


def _by_name(named: Iterable[tuple[str, Sequence[UnitSetup]]]) -> ByName:
    """Gathers the creatures of each name, under its first spelling."""
    spellings: dict[str, str] = {}
    found: dict[str, dict[UnitSetup, None]] = {}
    for name, setups in named:
        found.setdefault(spellings.setdefault(canonical(name), name), {}).update(dict.fromkeys(setups))
    return {name: tuple(setups) for name, setups in found.items()}


def numbering_order(parsed: ParsedMap, units: Sequence[MapUnit]) -> list[int]:
    """Returns the indices of some units, with those in view first, so that no number tells of a hidden creature.

    Then come arrivals by round, each room's creatures, and those that an event brings in.
    """
    rooms = [thing.setup.squares for thing in parsed.things if thing.role == ROOM]
    room_at = {square: number for number, squares in enumerate(rooms, 1) for square in squares}
    keys = [(unit.waits, room_at.get(unit.square(1), 0), unit.arrives) for unit in units]
    return sorted(range(len(units)), key=keys.__getitem__)


def unique_names(names: Sequence[str], order: Iterable[int]) -> list[str]:
    """Numbers repeated names, taking their indices in that `order`: "Goblin", "Goblin 2"."""
    written, unique = set(map(canonical, names)), list(names)
    used: set[str] = set()
    for index in order:
        number = 1
        while canonical(unique[index]) in used or (number > 1 and canonical(unique[index]) in written):
            number += 1
            unique[index] = f"{names[index]} {number}"
        used.add(canonical(unique[index]))
    return unique
