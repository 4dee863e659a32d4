"""Decides the sides, and stands each one's units or warband on a surveyed map."""

from collections.abc import Mapping, Sequence
from itertools import chain, cycle, islice

from game.content.catalog import Catalog
from game.content.maps import placement, values
from game.content.maps.findings import Findings
from game.content.maps.slips import meant, note_twin_sides
from game.content.maps.survey import Survey
from game.content.maps.units import enlist, named_apart
from game.content.tiled import limits
from game.content.tiled.attributes import quoted
from game.grid.space import Space, Square
from game.model.errors import BadInput
from game.model.setups import UnitSetup
from game.model.words import canonical, choose, suggestion

FEWEST_SIDES, MOST_SIDES = 2, 4
_SPARE_NAMES = ("blue", "red", "green", "purple")
_SHARES = (1, 0.8, 0.6, 0.4, 0.2)
"""Of their points, that ready-made warbands are cut down to in turn until all of them find room."""

Warbands = Mapping[str, Sequence[str]]
"""The kinds of creature, for some of the sides."""


def named_sides(survey: Survey, findings: Findings) -> list[str]:
    """Those of the units. A zone adds one only to a map whose units could not fight without it."""
    sides = list(dict.fromkeys(post.side for post in survey.posts if post.side))
    manned = list(sides)
    for zone in survey.zones:
        if zone.side in sides:
            continue
        if len(manned) >= FEWEST_SIDES or meant(zone.side, manned):
            findings.problem(zone.place, f"no unit is on the side {quoted(zone.side)}. {suggestion(zone.side, manned)}")
        else:
            sides.append(zone.side)
    if len(sides) > MOST_SIDES:
        listed = ", ".join(map(quoted, sides[: 2 * MOST_SIDES]))
        findings.problem(
            "", f"there are {len(sides)} sides ({listed}), and the most is {MOST_SIDES}. Check their spelling."
        )
    else:
        note_twin_sides(sides, findings)
    return sides


def chosen_sides(survey: Survey, named: list[str], count: int | None, findings: Findings) -> list[str]:
    """The map's sides, cut down or filled up to `count`."""
    if count is None and len(named) < FEWEST_SIDES and survey.posts:
        if all(post.side for post in survey.posts):
            advice = "Add units of another side, or a deploy zone where its warband can stand."
            findings.problem(
                "", f"every unit is on the side {quoted(named[0])}, and a battle needs two sides. {advice}"
            )
        return named
    if count is not None and not FEWEST_SIDES <= count <= MOST_SIDES:
        raise BadInput(f"a battle has {FEWEST_SIDES} to {MOST_SIDES} sides, not {count}.")
    # Each spare name is the color that the window gives a side in that place.
    spare = (name for name in (*_SPARE_NAMES[len(named) :], *_SPARE_NAMES) if name not in map(canonical, named))
    return list(islice(chain(named, spare), count or max(len(named), FEWEST_SIDES)))


def zones_by_side(survey: Survey, sides: Sequence[str]) -> dict[str, tuple[Square, ...]]:
    zones = {side: [zone.squares for zone in survey.zones if zone.side == side] for side in sides}
    return {side: tuple(dict.fromkeys(chain(*parts))) for side, parts in zones.items() if any(parts)}


def muster(
    survey: Survey, catalog: Catalog, sides: Sequence[str], warbands: Warbands, findings: Findings
) -> tuple[UnitSetup, ...]:
    """A side keeps the map's units unless it has none, is given a warband, or plays by other rules."""
    given = {choose(side, sides, "side"): kinds for side, kinds in warbands.items()}
    same_rules = catalog.rules == survey.rules
    posts = [post for post in survey.posts if same_rules and post.side in ("", *sides) and post.side not in given]
    setups = enlist(posts, catalog, survey.board, findings)

    manned = {post.side for post in posts}
    bands = {side: band for side, band in zip(sides, cycle(catalog.warbands.values())) if side not in manned}
    for share in _SHARES:
        kinds = {
            side: [catalog.creature(kind).kind for kind in given[side]]
            if side in given
            else _cut_down(band.kinds, share, catalog)
            for side, band in bands.items()
        }
        limits.check_units(len(setups) + sum(map(len, kinds.values())))
        camp = _Camp(survey, catalog, sides, setups)
        pitched = {side: camp.pitch(side, kinds[side]) for side in bands}
        if all(pitched.values()) or given:  # a player's warband is not cut down, so neither is its enemy
            break

    for side, band in bands.items():
        place = f"side {quoted(side)}"
        if not kinds[side]:
            findings.problem(place, "its warband is empty. Add a creature.")
        elif not pitched[side]:
            findings.problem(place, "there is no room for its warband. Clear more ground, or place units.")
        elif side not in given:
            fewer = f", cut down to {len(kinds[side])} for lack of room" * (len(kinds[side]) < len(band.kinds))
            findings.note(place, f"it gets the ready-made warband {quoted(band.name)}{fewer}.")
    return named_apart(chain(setups, *pitched.values()))


def _cut_down(kinds: Sequence[str], share: float, catalog: Catalog) -> list[str]:
    """As many as that share of their points pays for, and never fewer than the cheapest one."""
    kept: list[str] = []
    for kind in kinds:
        if catalog.points([*kept, kind]) <= share * catalog.points(kinds):
            kept.append(kind)
    return kept or sorted(kinds, key=lambda kind: catalog.points([kind]))[:1]


class _Camp:
    """Knows where each side belongs, and which squares are taken."""

    def __init__(self, survey: Survey, catalog: Catalog, sides: Sequence[str], placed: Sequence[UnitSetup]) -> None:
        self._survey, self._catalog = survey, catalog
        self._taken = {square for setup in placed for square in space_of(setup, catalog).squares()}
        zones = zones_by_side(survey, sides)
        self._homes = {
            side: placement.middle_first(zones[side])
            if side in zones
            else [post.square(1) for post in survey.posts if post.side == side]
            for side in sides
        }

    def pitch(self, side: str, kinds: Sequence[str]) -> list[UnitSetup]:
        """All of them, or none if there is no room."""
        board, creatures = self._survey.board, [self._catalog.creatures[kind] for kind in kinds]
        if not self._homes[side]:
            end = placement.far_end(board, list(chain(*self._homes.values())))
            self._homes[side] = [end] if end else []
        led = any(post.side == side and values.is_true(post.properties, "leader") for post in self._survey.posts)
        placed = {}
        for index, creature in sorted(enumerate(creatures), key=lambda pair: -pair[1].size):
            square = placement.stand(board, creature.size, self._homes[side], self._taken)
            if square is None:
                return []
            placed[index] = UnitSetup(creature.name, creature.kind, side, square, leader=led and index == 0)
        return [placed[index] for index in sorted(placed)]


def space_of(setup: UnitSetup, catalog: Catalog) -> Space:
    creature = catalog.creatures.get(setup.kind)
    return Space(*setup.square, creature.size if creature else 1)
