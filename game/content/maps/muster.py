"""Decides the sides, and stands each one's units or warband on a surveyed map."""

from collections.abc import Mapping, Sequence
from itertools import chain, cycle, islice

from game.content.catalog import Catalog
from game.content.maps import placement, values
from game.content.maps.diagnostics import Diagnostics
from game.content.maps.survey import Survey
from game.content.maps.typo_warnings import likely_word, note_similar_sides
from game.content.maps.units import read_units, with_unique_names
from game.content.tiled import limits
from game.content.tiled.attributes import quoted
from game.grid.space import Space, Square
from game.model.errors import BadInput
from game.model.setups import UnitSetup
from game.model.words import canonical, choose, suggestion

FEWEST_SIDES, MOST_SIDES = 2, 4
_DEFAULT_SIDES = ("blue", "red", "green", "purple")
_POINT_SHARES = (1, 0.8, 0.6, 0.4, 0.2)
"""The shares of their points that ready-made warbands are cut down to, in turn, until all fit."""

Warbands = Mapping[str, Sequence[str]]
"""The kinds of creature, for some of the sides."""


def named_sides(survey: Survey, diagnostics: Diagnostics) -> list[str]:
    """Returns the sides of the map's units. Zones add sides only if the units have fewer than two."""
    sides = list(dict.fromkeys(unit.side for unit in survey.units if unit.side))
    with_units = list(sides)
    for zone in survey.zones:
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


def chosen_sides(survey: Survey, named: list[str], count: int | None, diagnostics: Diagnostics) -> list[str]:
    """Returns the map's sides, cut down or filled up to `count`."""
    if count is None and len(named) < FEWEST_SIDES and survey.units:
        if all(unit.side for unit in survey.units):
            advice = "Add units of another side, or a deploy zone where its warband can stand."
            diagnostics.problem(
                "", f"every unit is on the side {quoted(named[0])}, and a battle needs two sides. {advice}"
            )
        return named
    if count is not None and not FEWEST_SIDES <= count <= MOST_SIDES:
        raise BadInput(f"a battle has {FEWEST_SIDES} to {MOST_SIDES} sides, not {count}.")
    # Each default name is the color that the window gives a side in that place.
    defaults = (name for name in (*_DEFAULT_SIDES[len(named) :], *_DEFAULT_SIDES) if name not in map(canonical, named))
    return list(islice(chain(named, defaults), count or max(len(named), FEWEST_SIDES)))


def zones_by_side(survey: Survey, sides: Sequence[str]) -> dict[str, tuple[Square, ...]]:
    zones = {side: [zone.squares for zone in survey.zones if zone.side == side] for side in sides}
    return {side: tuple(dict.fromkeys(chain(*parts))) for side, parts in zones.items() if any(parts)}


def muster(
    survey: Survey, catalog: Catalog, sides: Sequence[str], warbands: Warbands, diagnostics: Diagnostics
) -> tuple[UnitSetup, ...]:
    """Returns every side's units: the map's own, unless the side has none, is given a warband, or the rules differ."""
    given = {choose(side, sides, "side"): kinds for side, kinds in warbands.items()}
    same_rules = catalog.rules == survey.rules
    units = [unit for unit in survey.units if same_rules and unit.side in ("", *sides) and unit.side not in given]
    setups = read_units(units, catalog, survey.board, diagnostics)

    with_units = {unit.side for unit in units}
    bands = {side: band for side, band in zip(sides, cycle(catalog.warbands.values())) if side not in with_units}
    for share in _POINT_SHARES:
        kinds = {
            side: [catalog.creature(kind).kind for kind in given[side]]
            if side in given
            else _cut_down(band.kinds, share, catalog)
            for side, band in bands.items()
        }
        limits.check_units(len(setups) + sum(map(len, kinds.values())))
        placer = _WarbandPlacer(survey, catalog, sides, setups)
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
    return with_unique_names(chain(setups, *placed.values()))


def _cut_down(kinds: Sequence[str], share: float, catalog: Catalog) -> list[str]:
    """Returns as many kinds as that share of their points pays for, and at least the cheapest one."""
    kept: list[str] = []
    for kind in kinds:
        if catalog.points([*kept, kind]) <= share * catalog.points(kinds):
            kept.append(kind)
    return kept or sorted(kinds, key=lambda kind: catalog.points([kind]))[:1]


class _WarbandPlacer:
    """Places warbands near their sides' home squares, without overlap."""

    def __init__(self, survey: Survey, catalog: Catalog, sides: Sequence[str], placed: Sequence[UnitSetup]) -> None:
        self._survey, self._catalog = survey, catalog
        self._taken = {square for setup in placed for square in space_of(setup, catalog).squares()}
        zones = zones_by_side(survey, sides)
        self._homes = {
            side: placement.middle_first(zones[side])
            if side in zones
            else [unit.square(1) for unit in survey.units if unit.side == side]
            for side in sides
        }

    def place(self, side: str, kinds: Sequence[str]) -> list[UnitSetup]:
        """Returns a unit for each kind, or none at all if there is no room."""
        board, creatures = self._survey.board, [self._catalog.creatures[kind] for kind in kinds]
        if not self._homes[side]:
            end = placement.far_end(board, list(chain(*self._homes.values())))
            self._homes[side] = [end] if end else []
        led = any(unit.side == side and values.is_true(unit.properties, "leader") for unit in self._survey.units)
        placed = {}
        for index, creature in sorted(enumerate(creatures), key=lambda pair: -pair[1].size):
            square = placement.claim_square(board, creature.size, self._homes[side], self._taken)
            if square is None:
                return []
            placed[index] = UnitSetup(creature.name, creature.kind, side, square, leader=led and index == 0)
        return [placed[index] for index in sorted(placed)]


def space_of(setup: UnitSetup, catalog: Catalog) -> Space:
    creature = catalog.creatures.get(setup.kind)
    return Space(*setup.square, creature.size if creature else 1)
