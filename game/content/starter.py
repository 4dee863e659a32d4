"""The files of a starter Tiled project. Its lists and stamps are made from the game's content, so they never lag."""

import io
import json
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from game.content.catalog import Catalog, load_catalog
from game.content.starter_types import KIND_LISTS, object_types, property_types
from game.content.tiled.model import UNIT
from game.model.creatures import Creature
from game.paths import ASSETS
from game.rules import registry
from game.tasks import checkpoint

MAP_FILE, PROJECT_FILE, CONTENT_FILE = "battle.tmx", "battle.tiled-project", "content.toml"
TILESET_FILE = "tiles/terrain.tsx"
StampSets = Mapping[str, Mapping[str, Creature]]
"""The kinds of each tileset of stamps, by its name."""
_SOURCE = ASSETS / "starter"
_TYPES_FILE = "tiles/objecttypes.xml"
_THINGS = "things"
_SQUARE = 64
_GIDS_TO_A_SET = 10_000
_UNITS = {
    "Heroes": (("Aldis", "fighter", 2, 4), ("Wren", "ranger", 1, 3), ("Odo", "cleric", 1, 5)),
    "Monsters": (("", "goblin", 10, 2), ("", "goblin_archer", 12, 5), ("Grub", "goblin_chief", 11, 4)),
}
"""The starter map's units by layer, each as a name, a kind and a square."""


class Stamp(NamedTuple):
    """A tile that places a creature or a thing, of so many squares across."""

    gid: int
    size: int


def starter_files() -> dict[str, bytes]:
    """Returns the starter project's files by their relative paths."""
    own = {registry.DEFAULT: _SOURCE / CONTENT_FILE}
    catalogs = [load_catalog(rules, own.get(rules)) for rules in registry.NAMES]
    battle = ElementTree.parse(_SOURCE / MAP_FILE).getroot()
    _add_units(battle, stamps_by_kind(catalogs))
    return project_files(battle, (_SOURCE / CONTENT_FILE).read_bytes(), catalogs)


def project_files(battle: Element, content: bytes, catalogs: Sequence[Catalog]) -> dict[str, bytes]:
    """Returns the files of a project by their relative paths, with stamps for some catalogs.

    The map's one tileset must be `TILESET_FILE`, and those of the stamps are added to it.
    """
    stamps = _stamp_sets(catalogs)
    after_terrain = [child.tag for child in battle].index("tileset") + 1
    battle[after_terrain:after_terrain] = [
        Element("tileset", firstgid=str(gid), source=_stamps_file(name)) for name, gid in _first_gids(stamps).items()
    ]
    project = {"folders": ["."], "objectTypesFile": _TYPES_FILE, "propertyTypes": property_types(catalogs)}
    session = {"project": PROJECT_FILE, "activeFile": MAP_FILE, "openFiles": [MAP_FILE], "expandedProjectPaths": ["."]}
    return {
        MAP_FILE: xml_bytes(battle),
        PROJECT_FILE: json.dumps(project, indent=2).encode(),
        PROJECT_FILE.replace("-project", "-session"): json.dumps(session, indent=2).encode(),
        CONTENT_FILE: content,
        _TYPES_FILE: xml_bytes(object_types()),
        TILESET_FILE: xml_bytes(_terrain()),
        "tiles/terrain.png": (ASSETS / "tiles" / "terrain.png").read_bytes(),
        **{_stamps_file(name): xml_bytes(_stamps(name, kinds.values())) for name, kinds in stamps.items()},
        **{f"tiles/{_stamp_picture(kind)}": _png(kind) for kinds in stamps.values() for kind in kinds.values()},
    }


def empty_object_layers() -> dict[str, Element]:
    """Returns the starter's object layers by name, with their properties and no objects."""
    layers = ElementTree.parse(_SOURCE / MAP_FILE).findall("objectgroup")
    for layer in layers:
        layer[:] = layer.findall("properties")
    return {layer.attrib["name"]: layer for layer in layers}


def stamps_by_kind(catalogs: Sequence[Catalog]) -> dict[tuple[str, str], Stamp]:
    """Returns a project's stamps by their class and their kind. Of two for one kind, it is the first catalog's."""
    sets = _stamp_sets(catalogs)
    return {
        _class_and_key(kind): Stamp(gid, kind.size)
        for name, first_gid in reversed(_first_gids(sets).items())
        for gid, kind in enumerate(sets[name].values(), first_gid)
    }


def _class_and_key(kind: Creature) -> tuple[str, str]:
    return kind.prop.role if kind.prop else UNIT, kind.kind.rpartition("/")[2]


def _stamp_sets(catalogs: Sequence[Catalog]) -> StampSets:
    return {_THINGS: catalogs[0].things} | {_creature_set(catalog.rules): catalog.creatures for catalog in catalogs}


def _first_gids(stamps: StampSets) -> dict[str, int]:
    return {name: number * _GIDS_TO_A_SET for number, name in enumerate(stamps, 1)}


def xml_bytes(root: Element) -> bytes:
    ElementTree.indent(root, " ")
    written: bytes = ElementTree.tostring(root, "UTF-8", xml_declaration=True)
    return written + b"\n"


def _creature_set(rules: str) -> str:
    return f"{rules} creatures"


def _stamps_file(name: str) -> str:
    return f"tiles/{name.replace(' ', '-')}.tsx"


def _stamp_picture(creature: Creature) -> str:
    return f"{_THINGS}/{creature.kind.replace('/', '-')}.png" if creature.prop else f"creatures/{creature.kind}.png"


def _png(creature: Creature) -> bytes:
    """Draws a creature's figure as a PNG, because not every Tiled can show an SVG."""
    import pygame

    checkpoint()
    side, file = creature.size * _SQUARE, io.BytesIO()
    figure = pygame.image.load_sized_svg(ASSETS / "figures" / f"{creature.figure}.svg", (side, side))
    pygame.image.save(figure, file, "stamp.png")
    return file.getvalue()


def _terrain() -> Element:
    tileset = ElementTree.parse(ASSETS / "tiles" / "terrain.tsx").getroot()
    for entry in tileset.iterfind(".//property[@name='terrain']"):
        entry.set("propertytype", "TerrainKind")
    return tileset


def _stamps(name: str, kinds: Iterable[Creature]) -> Element:
    """Returns a tileset of creatures or of things, in which each tile has a class and a kind."""
    tileset = Element("tileset", name=name, tilewidth=str(_SQUARE), tileheight=str(_SQUARE), columns="0")
    for number, kind in enumerate(kinds):
        role, key = _class_and_key(kind)
        tile, side = SubElement(tileset, "tile", id=str(number), type=role), str(kind.size * _SQUARE)
        SubElement(SubElement(tile, "properties"), "property", name="kind", propertytype=KIND_LISTS[role], value=key)
        SubElement(tile, "image", source=_stamp_picture(kind), width=side, height=side)
    return tileset


def _add_units(battle: Element, stamps: Mapping[tuple[str, str], Stamp]) -> None:
    ids = count(int(battle.attrib["nextobjectid"]))
    for layer in battle.iter("objectgroup"):
        for name, kind, x, y in _UNITS.get(layer.attrib["name"], ()):
            numbers = {"id": next(ids), "gid": stamps[UNIT, kind].gid, "x": x * _SQUARE, "y": (y + 1) * _SQUARE}
            numbers |= {"width": _SQUARE, "height": _SQUARE}
            SubElement(layer, "object", {key: str(number) for key, number in numbers.items()}, name=name)
    battle.set("nextobjectid", str(next(ids)))
