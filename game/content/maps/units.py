"""A map's own units, checked against a rule set's creatures and against the ground."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.content.catalog import Catalog, load_catalog
from game.content.maps import values
from game.content.maps.diagnostics import Diagnostics, square_name
from game.content.maps.pieces import MapUnit
from game.content.tiled.attributes import quoted
from game.grid.board import WALKABLE, Board
from game.grid.space import Space, Square
from game.model.errors import BadInput
from game.model.setups import UnitSetup
from game.model.statuses import Condition, StatusEffect
from game.model.words import canonical, choose
from game.rules.registry import NAMES, rule_set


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
        setup = UnitSetup(unit.name or (creature.name if creature else kind), kind, unit.side, space.square)
        with diagnostics.at(place):
            setup = replace(setup, hp=values.integer(unit.properties, "hp", 1, creature.hp) if creature else None)
        with diagnostics.at(place):
            setup = replace(setup, leader=values.boolean(unit.properties, "leader"))
        with diagnostics.at(place):
            setup = replace(setup, conditions=_conditions(unit, catalog.rules, place, diagnostics))
        with diagnostics.at(place):
            _check_terrain(space, board)
        if other := next((taken[square] for square in space.squares() if square in taken), None):
            diagnostics.problem(place, f"it stands on the same square as {quoted(other.name)}. Move one of them.")
        taken |= dict.fromkeys(space.squares(), setup)
        setups.append(setup)
    return setups


def _kind(unit: MapUnit, catalog: Catalog) -> str:
    written = canonical(values.text(unit.properties, "kind"))
    if written not in catalog.creatures:
        for rules in NAMES:
            if written in load_catalog(rules).creatures:
                advice = f'Replace it, or set the map\'s "rules" to "{rules}".'
                raise BadInput(f'"{written}" is a {rules} creature, and the rules are {catalog.rules}. {advice}')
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


def with_unique_names(setups: Iterable[UnitSetup]) -> tuple[UnitSetup, ...]:
    """Numbers units that share a name, for the log and the command line: "Goblin", "Goblin 2"."""
    setups = list(setups)
    written = {canonical(setup.name) for setup in setups}
    used: set[str] = set()
    for index, setup in enumerate(setups):
        name, number = setup.name, 1
        while canonical(name) in used or (number > 1 and canonical(name) in written):
            number += 1
            name = f"{setup.name} {number}"
        used.add(canonical(name))
        setups[index] = replace(setup, name=name)
    return tuple(setups)
