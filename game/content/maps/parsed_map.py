"""Reads what a map's files say: its terrain, objects and properties, before any rule set is applied."""

from collections.abc import Set
from dataclasses import dataclass, replace
from pathlib import Path

from game.content.catalog import load_catalog
from game.content.maps import values
from game.content.maps.battle_maps import read_any_map
from game.content.maps.collision_import import infer_walls
from game.content.maps.diagnostics import MAP_PROPERTIES, Diagnostics
from game.content.maps.ignored_notes import note_ignored
from game.content.maps.objects import MapExit, MapObjective, MapThing, MapUnit, ObjectReader, Zone, shown_name
from game.content.maps.other_games import roles_in_use
from game.content.maps.roles import with_layer_roles
from game.content.maps.shapes import NamedObject
from game.content.maps.terrain import read_terrain
from game.content.maps.typo_warnings import note_classless_units, note_misspelled_names
from game.content.tiled import MapObject, TiledMap
from game.content.tiled.attributes import within
from game.grid.board import Board
from game.model.fields import MOST_ROUNDS
from game.model.scenario import ROUND_LIMIT
from game.model.words import canonical
from game.rules import registry

ROUNDS_PER_ROOM = 25
"""Each dark room adds this to the default round limit, since rounds pass while a party explores."""


@dataclass(frozen=True, eq=False)
class ParsedMap:
    """Everything that a map's files say. Scenarios for any rule set and warbands can be built from it."""

    path: Path
    tiled: TiledMap
    """The map as Tiled shows it."""
    art: TiledMap
    """The map without its units, doors, props and traps, which the game draws."""
    board: Board
    """The board as it would be with every door open, and no props."""
    name: str
    briefing: str
    rules: str
    """The map's rule set, or a guess if it names one that does not exist."""
    content: tuple[Path, ...]
    round_limit: int
    units: tuple[MapUnit, ...]
    zones: tuple[Zone, ...]
    objectives: tuple[MapObjective, ...]
    exits: tuple[MapExit, ...]
    things: tuple[MapThing, ...]
    shapes: tuple[NamedObject, ...]
    """The other objects that have a name, by which an event can refer to their squares."""
    problems: tuple[str, ...]
    notes: tuple[str, ...]

    @property
    def files(self) -> tuple[Path, ...]:
        return (*self.tiled.files, *self.content)


def parse_map(path: Path) -> ParsedMap:
    return parse_tiled(read_any_map(path), path)


def parse_tiled(tiled: TiledMap, path: Path) -> ParsedMap:
    """Reads a map that is already in memory. Its problems are reported under `path`."""
    tiled = with_layer_roles(tiled)
    diagnostics = Diagnostics(path, notes=tiled.notes)
    described = read_terrain(tiled, diagnostics)
    roles = roles_in_use(tiled, described is not None, diagnostics)
    board = described or infer_walls(tiled, diagnostics, roles)
    with within(path):
        objects = ObjectReader(tiled, board, diagnostics, roles)
    note_classless_units(tiled, diagnostics)
    note_misspelled_names(tiled, diagnostics)
    if described is not None or objects.units or objects.zones or objects.objectives or objects.things:
        note_ignored(tiled, described is not None, diagnostics)

    texts = dict.fromkeys(("name", "briefing"), "")
    for name in texts:
        with diagnostics.at(MAP_PROPERTIES):
            texts[name] = values.text(tiled.properties, name)
    content: tuple[Path, ...] = ()
    rules = round_limit = None
    with diagnostics.at(MAP_PROPERTIES):
        content = values.content_files(tiled.properties, tiled.files[0])
    with diagnostics.at(MAP_PROPERTIES):
        rules = values.word(tiled.properties, "rules", registry.NAMES, "rule set") or registry.DEFAULT
    with diagnostics.at(MAP_PROPERTIES):
        round_limit = values.integer(tiled.properties, "round_limit", 1, MOST_ROUNDS)

    rooms = sum(thing.setup.dark for thing in objects.things)
    return ParsedMap(
        path=tiled.files[0],
        tiled=tiled,
        art=_without(objects.drawn_by_game, tiled),
        board=objects.board,
        name=shown_name(texts["name"] or path.stem),
        briefing=texts["briefing"],
        rules=rules or _likeliest_rules(objects.units),
        content=content,
        round_limit=round_limit or min(MOST_ROUNDS, ROUND_LIMIT + ROUNDS_PER_ROOM * rooms),
        units=tuple(objects.units),
        zones=tuple(objects.zones),
        objectives=tuple(objects.objectives),
        exits=tuple(objects.exits),
        things=tuple(objects.things),
        shapes=tuple(objects.shapes),
        problems=tuple(diagnostics.problems),
        notes=tuple(diagnostics.notes),
    )


def _likeliest_rules(units: list[MapUnit]) -> str:
    """Returns the rule set that knows most of the units, so that their own problems can still be listed."""
    kinds = [canonical(str(unit.properties.get("kind"))) for unit in units]
    return max(registry.NAMES, key=lambda rules: sum(kind in load_catalog(rules).creatures for kind in kinds))


def _without(objects: Set[MapObject], tiled: TiledMap) -> TiledMap:
    layers = (
        replace(layer, objects=tuple(obj for obj in layer.objects if obj not in objects)) for layer in tiled.layers
    )
    return replace(tiled, layers=tuple(layers))
