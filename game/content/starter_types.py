"""The classes and drop-down lists that a starter project gives Tiled."""

from collections.abc import Iterable
from typing import Any, NamedTuple, get_args
from xml.etree.ElementTree import Element, SubElement

from game.content.catalog import Catalog
from game.content.maps.roles import DEPLOY, DOOR, EXIT, OBJECTIVE, PROP, ROOM, TRAP
from game.content.maps.units import DEFAULT_SIDES, startable_conditions
from game.content.tiled.model import UNIT
from game.grid.board import TERRAINS
from game.model.bonus_goals import WORDING, BonusGoal
from game.model.conditions import DamageType
from game.rules import registry

Json = dict[str, Any]
KIND_LISTS = {UNIT: "CreatureKind", DOOR: "DoorKind", PROP: "PropKind", TRAP: "TrapKind"}
"""The drop-down list of each class's kinds."""
_UNSET = ""
"""Tiled shows a list's first value for a property that is not set, and ignores a click on the value that it shows."""
_LIKELY_ROUNDS, _LIKELY_ENEMIES = (3, 4, 5, 6, 8, 10), (1, 2, 3)
_TYPES = {str: "string", int: "int", bool: "bool"}


class Choice(NamedTuple):
    """A property whose value is picked from a list."""

    enum: str


class ObjectClass(NamedTuple):
    color: str
    members: dict[str, Choice | str | int]


_SIDE = Choice("Side")
_KIND = {role: Choice(enum) for role, enum in KIND_LISTS.items()}
_CLASSES = {
    UNIT: ObjectClass(
        "#e24a3c",
        {
            "kind": _KIND[UNIT],
            "side": _SIDE,
            "hp": 0,
            "conditions": Choice("Conditions"),
            "leader": False,
            "arrives": "",
        },
    ),
    DEPLOY: ObjectClass("#5caef5", {"side": _SIDE}),
    OBJECTIVE: ObjectClass("#e8b84a", {"rounds": 3, "side": _SIDE}),
    DOOR: ObjectClass("#ffa838", {"kind": _KIND[DOOR], "open": False, "locked": False}),
    PROP: ObjectClass("#fae2b0", {"kind": _KIND[PROP]}),
    TRAP: ObjectClass("#ff60b0", {"kind": _KIND[TRAP], "hidden": False}),
    ROOM: ObjectClass("#b0a0ff", {}),
    EXIT: ObjectClass("#84cc80", {"side": _SIDE, "who": "", "retreat": False}),
    "ground": ObjectClass(
        "#a0a0a4", {"terrain": Choice("TerrainKind"), "damage": "", "damage_type": Choice("DamageType")}
    ),
}


def property_types(catalogs: Iterable[Catalog]) -> list[Json]:
    """Returns the lists, and the classes as Tiled 1.9 and later read them from the project file."""
    classes = [
        {"name": name, "type": "class", "color": color, "useAs": ["object", "tile", "layer"]}
        | {"members": [{"name": member} | _member(value) for member, value in members.items()]}
        for name, (color, members) in _CLASSES.items()
    ]
    return [entry | {"id": number} for number, entry in enumerate([*_enums(list(catalogs)), *classes], 1)]


def object_types() -> Element:
    """Returns the same classes as Tiled 1.8 reads them, from a file of their own."""
    root = Element("objecttypes")
    for name, (color, members) in _CLASSES.items():
        entry = SubElement(root, "objecttype", name=name, color=color)
        for member, value in members.items():
            described = _member(value)
            element = SubElement(entry, "property", name=member, type=described["type"])
            element.set("default", str(described["value"]).lower())
            if isinstance(value, Choice):
                element.set("propertytype", value.enum)
    return root


def _member(value: Choice | str | int) -> Json:
    if isinstance(value, Choice):
        return {"type": "string", "propertyType": value.enum, "value": ""}
    return {"type": _TYPES[type(value)], "value": value}


def _enums(catalogs: list[Catalog]) -> list[Json]:
    conditions = {name for rules in registry.NAMES for name in startable_conditions(rules)}
    things = {role: [key for catalog in catalogs for key in catalog.thing_keys(role)] for role in (DOOR, PROP, TRAP)}
    return [
        _enum("TerrainKind", TERRAINS),
        _enum(KIND_LISTS[UNIT], sorted({kind for catalog in catalogs for kind in catalog.creatures})),
        *(_enum(KIND_LISTS[role], dict.fromkeys((_UNSET, *keys))) for role, keys in things.items()),
        _enum(_SIDE.enum, (_UNSET, "heroes", "monsters", *DEFAULT_SIDES)),
        _enum("RuleSet", registry.NAMES),
        _enum("BonusGoal", (_UNSET, *_bonus_goals())),
        _enum("DamageType", (_UNSET, *get_args(DamageType))),
        _enum("Conditions", sorted(conditions)) | {"valuesAsFlags": True},
    ]


def _bonus_goals() -> list[str]:
    """Returns the goals that name no creature, each with its likely numbers."""
    goals = [
        BonusGoal(kind, "", count).text
        for kind, wording in WORDING.items()
        if "{name}" not in wording
        for count in (_LIKELY_ROUNDS if "{count}" in wording else _LIKELY_ENEMIES)
    ]
    return [goal.lower() for goal in dict.fromkeys(goals)]


def _enum(name: str, values: Iterable[str]) -> Json:
    return {"name": name, "type": "enum", "storageType": "string", "values": list(values), "valuesAsFlags": False}
