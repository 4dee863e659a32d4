"""Decides a battle's sides, and places each side's units or warband on a parsed map."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, cycle, islice, product
from typing import NamedTuple

from msgspec.structs import replace

from game.content.catalog import Catalog, load_catalog
from game.content.maps import placement, values
from game.content.maps.creature_names import numbering_order, unique_names
from game.content.maps.diagnostics import Diagnostics, square_name
from game.content.maps.objects import MapUnit
from game.content.maps.parsed_map import ParsedMap
from game.content.maps.typo_warnings import likely_word, note_similar_sides
from game.content.tiled import limits
from game.content.tiled.attributes import quoted
from game.grid.board import WALKABLE, Board
from game.grid.space import Space, Square
from game.model.conditions import Condition
from game.model.errors import BadInput
from game.model.heroes import Member
from game.model.setups import UnitSetup
from game.model.statuses import StatusEffect
from game.model.words import canonical, choose, likely_meant, suggestion
from game.rules.registry import NAMES, rule_set

FEWEST_SIDES, MOST_SIDES = 2, 4
DEFAULT_SIDES = ("blue", "red", "green", "purple")
_POINT_SHARES = (1, 0.8, 0.6, 0.4, 0.2)
"""The shares of their points that ready-made warbands are cut down to, in turn, until all fit."""

Warbands = Mapping[str, Sequence[Member]]
"""The kinds of creature and the built heroes, for some of the sides."""


class Forces(NamedTuple):
    """Every creature of a battle, whenever it joins."""

    own: dict[MapUnit, UnitSetup]
    """The map's own units, but for those that a warband replaces."""
    warbands: tuple[UnitSetup, ...]

    @property
    def placed(self) -> tuple[UnitSetup, ...]:
        """All but those that only an event brings in."""
        return (*(setup for unit, setup in self.own.items() if not unit.waits), *self.warbands)

    @property
    def waiting(self) -> tuple[UnitSetup, ...]:
        return tuple(setup for unit, setup in self.own.items() if unit.waits)


def named_sides(parsed: ParsedMap, diagnostics: Diagnostics) -> list[str]:
    """Returns the sides of the map's units. Zones add sides only if the units have fewer than two."""
    sides = list(dict.fromkeys(unit.side for unit in parsed.units if unit.side))
    with_units = list(sides)
    for zone in parsed.zones:
        if zone.side in sides:
            continue
        if len(with_units) >= FEWEST_SIDES or likely_word(zone.side, with_units):
            hint = suggestion(zone.side, with_units)
            diagnostics.problem(zone.place, f"no unit is on the side {quoted(zone.side)}. {hint}")
        else:
            sides.append(zone.side)
    if len(sides) > MOST_SIDES:
        listed = ", ".join(map(quoted, sides[: 2 * MOST_SIDES]))
        diagnostics.problem(
            "", f"there are {len(sides)} sides ({listed}), and the most is {MOST_SIDES}. Check their spelling."
        )
    else:
        note_similar_sides(sides, diagnostics)
    return sides


def chosen_sides(parsed: ParsedMap, named: list[str], count: int | None, diagnostics: Diagnostics) -> list[str]:
    """Returns the map's sides, cut down or filled up to `count`."""
    if count is None and len(named) < FEWEST_SIDES and parsed.units:
        if all(unit.side for unit in parsed.units):
            advice = "Add units of another side, or a deploy zone where its warband can stand."
            diagnostics.problem(
                "", f"every unit is on the side {quoted(named[0])}, and a battle needs two sides. {advice}"
            )
        return named
    if count is not None and not FEWEST_SIDES <= count <= MOST_SIDES:
        raise BadInput(f"a battle has {FEWEST_SIDES} to {MOST_SIDES} sides, not {count}.")
    # Each default name is the color that the window gives a side in that place.
    defaults = (name for name in (*DEFAULT_SIDES[len(named) :], *DEFAULT_SIDES) if name not in map(canonical, named))
    return list(islice(chain(named, defaults), count or max(len(named), FEWEST_SIDES)))


def zones_by_side(parsed: ParsedMap, sides: Sequence[str]) -> dict[str, tuple[Square, ...]]:
    zones = {side: [zone.squares for zone in parsed.zones if zone.side == side] for side in sides}
    return {side: tuple(dict.fromkeys(chain(*parts))) for side, parts in zones.items() if any(parts)}


def place_units(
    parsed: ParsedMap, catalog: Catalog, sides: Sequence[str], warbands: Warbands, diagnostics: Diagnostics
) -> Forces:
    """Returns every side's units: the map's own, unless the side has none, is given a warband, or the rules differ."""
    given = {choose(side, sides, "side"): kinds for side, kinds in warbands.items()}
    same_rules = catalog.rules == parsed.rules
    units = [
        unit
        for unit in parsed.units
        if same_rules and unit.side in ("", *sides) and (unit.stays or unit.side not in given)
    ]
    setups = read_units(units, catalog, parsed.board, diagnostics)

    with_units = {unit.side for unit in units} - given.keys()
    bands = {side: band for side, band in zip(sides, cycle(catalog.warbands.values())) if side not in with_units}
    ground = placement.StartingGround(parsed.tiled, parsed.board, [thing.setup for thing in parsed.things])
    for share in _POINT_SHARES:
        kinds = {
            side: [catalog.creature(kind).kind for kind in given[side]]
            if side in given
            else _cut_down(band.kinds, share, catalog)
            for side, band in bands.items()
        }
        limits.check_units(len(setups) + sum(map(len, kinds.values())))
        placer = _WarbandPlacer(parsed, ground, catalog, sides, setups)
        placed = {side: placer.place(side, kinds[side]) for side in bands}
        if all(placed.values()) or given:  # a player's warband is not cut down, so neither is its enemy
            break

    for side, band in bands.items():
        place = f"side {quoted(side)}"
        if not kinds[side]:
            diagnostics.problem(place, "its warband is empty. Add a creature.")
        elif not placed[side]:
            diagnostics.problem(place, "there is no room for its warband. Clear more ground, or place units.")
        elif side not in given:
            fewer = f", cut down to {len(kinds[side])} for lack of room" * (len(kinds[side]) < len(band.kinds))
            diagnostics.note(place, f"it gets the ready-made warband {quoted(band.name)}{fewer}.")
    everyone = list(chain(setups, *placed.values()))
    order = chain(numbering_order(parsed, units), range(len(units), len(everyone)))
    names = unique_names([setup.name for setup in everyone], order)
    named = tuple(replace(setup, name=name) for setup, name in zip(everyone, names, strict=True))
    return Forces(dict(zip(units, named, strict=False)), named[len(units) :])


def _cut_down(kinds: Sequence[str], share: float, catalog: Catalog) -> list[str]:
    """Returns as many kinds as that share of their points pays for, and at least the cheapest one."""
    kept: list[str] = []
    for kind in kinds:
        if catalog.points([*kept, kind]) <= share * catalog.points(kinds):
            kept.append(kind)
    return kept or sorted(kinds, key=lambda kind: catalog.points([kind]))[:1]


class _WarbandPlacer:
    """Places warbands near their sides' home squares, without overlap."""

    def __init__(
        self,
        parsed: ParsedMap,
        ground: placement.StartingGround,
        catalog: Catalog,
        sides: Sequence[str],
        placed: Sequence[UnitSetup],
    ) -> None:
        self._parsed, self._ground, self._catalog = parsed, ground, catalog
        self._taken = {square for setup in placed for square in space_of(setup, catalog).squares()}
        zones = zones_by_side(parsed, sides)
        self._homes = {
            side: placement.middle_first(zones[side])
            if side in zones
            else [unit.square(1) for unit in _first_to_arrive(parsed, side)]
            for side in sides
        }

    def place(self, side: str, kinds: Sequence[str]) -> list[UnitSetup]:
        """Returns a unit for each kind, or none at all if there is no room."""
        creatures = [self._catalog.creatures[kind] for kind in kinds]
        if not self._homes[side]:
            end = self._ground.far_end(list(chain(*self._homes.values())))
            self._homes[side] = [end] if end else []
        replaced = [unit for unit in self._parsed.units if unit.side == side and not unit.stays]
        led = any(values.is_true(unit.properties, "leader") for unit in replaced)
        zoned = any(zone.side == side for zone in self._parsed.zones)
        first = [] if zoned else _first_to_arrive(self._parsed, side)
        arrives = min((unit.arrives for unit in first), default=0)
        leader_squares = [unit.square(1) for unit in first if values.is_true(unit.properties, "leader")]
        placed = {}
        for index, creature in sorted(enumerate(creatures), key=lambda pair: -pair[1].size):
            homes = [*leader_squares, *self._homes[side]] if index == 0 else self._homes[side]
            square = self._ground.claim_square(creature.size, homes, self._taken)
            if square is None:
                return []
            placed[index] = UnitSetup(
                creature.name, creature.kind, side, square, leader=led and index == 0, arrives=arrives
            )
        return [placed[index] for index in sorted(placed)]


def _first_to_arrive(parsed: ParsedMap, side: str) -> list[MapUnit]:
    """Returns the units of a side that are there from the start, or else those that arrive first."""
    by_arrival = sorted((unit for unit in parsed.units if unit.side == side), key=_arrival_order)
    return [unit for unit in by_arrival if _arrival_order(unit) == _arrival_order(by_arrival[0])]


def _arrival_order(unit: MapUnit) -> tuple[bool, int]:
    return unit.waits, unit.arrives


def space_of(setup: UnitSetup, catalog: Catalog) -> Space:
    creature = catalog.creatures.get(setup.kind)
    return Space(*setup.square, creature.size if creature else 1)


def read_units(units: Iterable[MapUnit], catalog: Catalog, board: Board, diagnostics: Diagnostics) -> list[UnitSetup]:
    """Checks the map's own units against the catalog and the board. One with a problem is still returned."""
    setups = []
    taken: dict[Square, UnitSetup] = {}
    for unit in units:
        place = f"{unit.place} at {square_name(unit.square(1))}"
        kind = ""
        with diagnostics.at(place):
            kind = values.text(unit.properties, "kind")
            kind = _kind(unit, catalog)
        creature = catalog.creatures.get(kind)
        space = Space(*unit.square(size := creature.size if creature else 1), size)
        setup = UnitSetup(
            unit.name or (creature.name if creature else kind), kind, unit.side, space.square, arrives=unit.arrives
        )
        with diagnostics.at(place):
            setup = replace(setup, hp=values.integer(unit.properties, "hp", 1, creature.hp) if creature else None)
        with diagnostics.at(place):
            setup = replace(setup, leader=values.boolean(unit.properties, "leader"))
        with diagnostics.at(place):
            setup = replace(setup, conditions=_conditions(unit, catalog.rules, place, diagnostics))
        with diagnostics.at(place):
            _check_terrain(space, board)
        squares = [] if unit.arrives or unit.waits else space.squares()  # a late one takes the nearest free square
        if other := next((taken[square] for square in squares if square in taken), None):
            diagnostics.problem(place, f"it stands on the same square as {quoted(other.name)}. Move one of them.")
        taken |= dict.fromkeys(squares, setup)
        setups.append(setup)
    return setups


def _kind(unit: MapUnit, catalog: Catalog) -> str:
    written = canonical(values.text(unit.properties, "kind"))
    if written not in catalog.creatures:
        for rules in NAMES:
            if written in load_catalog(rules).creatures:
                advice = f'Replace it, or set the map\'s "rules" to "{rules}".'
                raise BadInput(f'"{written}" is a {rules} creature, and the rules are {catalog.rules}. {advice}')
        if written and not likely_meant(written, catalog.creatures):  # they are too many to list
            advice = '`bloodied list creatures` has the bundled ones. For your own, set the map\'s "content".'
            raise BadInput(f"unknown {catalog.rules} creature kind {quoted(written)}. {advice}")
    if kind := values.word(unit.properties, "kind", catalog.creatures, f"{catalog.rules} creature kind"):
        return kind
    raise BadInput(f'it has no kind. Give it a "kind" property, such as "{next(iter(catalog.creatures))}".')


def startable_conditions(rules: str) -> list[Condition]:
    """Returns the conditions that a unit may start with: all but ongoing damage, which needs an amount."""
    return [condition for condition in rule_set(rules).conditions if condition != "ongoing"]


def _conditions(unit: MapUnit, rules: str, place: str, diagnostics: Diagnostics) -> tuple[StatusEffect, ...]:
    named: dict[Condition, None] = {}
    for word in dict.fromkeys(values.words(unit.properties, "conditions")):
        with diagnostics.at(place):
            named[choose(word, startable_conditions(rules), f"{rules} condition")] = None
    return tuple(StatusEffect(condition.capitalize(), "end_of_encounter", (condition,)) for condition in named)


def _check_terrain(space: Space, board: Board) -> None:
    subject = "it" if space.size == 1 else f"it fills {space.size} x {space.size} squares, and so"
    for x, y in space.squares():
        if not (0 <= x < board.columns and 0 <= y < board.rows):
            raise BadInput(f"{subject} stands outside the {board.columns} x {board.rows} board. Move it inside.")
        if (terrain := board.at((x, y))) not in WALKABLE:
            what = terrain.replace("_", " ")
            raise BadInput(f"{subject} stands in a {what} at {square_name((x, y))}. Move it, or change the terrain.")
    if any(board.edges.intersection(product([one], space.squares())) for one in space.squares()):
        raise BadInput(f"{subject} stands across a thin wall. Move it, or the wall.")
