"""Makes a plan's map as easy to edit as that of `bloodied new`: the same layers, and stamps that show their figures."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

from game.content.catalog import Catalog
from game.content.maps.roles import DOOR, PROP, TRAP
from game.content.starter import TILESET_FILE, Stamp, empty_object_layers, stamps_by_kind
from game.content.tiled.model import UNIT
from game.generator.tiles.materials import SIZE
from game.generator.tiles.plan import Plan
from game.generator.tiles.tmx import add_tile_layer, map_element

_LAYER_OF = {DOOR: "Doors", PROP: "Things", TRAP: "Things"}
_PROPERTY_TYPES = {"content": {"type": "file"}, "rules": {"propertytype": "RuleSet"}}


def editable_map(plan: Plan, catalogs: Sequence[Catalog]) -> Element:
    """Returns the map for `starter.project_files` with the same catalogs. Its sides must be the starter's."""
    root, layers, stamps = map_element(plan, TILESET_FILE), empty_object_layers(), stamps_by_kind(catalogs)
    for name, attributes in _PROPERTY_TYPES.items():
        for entry in root.iterfind(f"properties/property[@name='{name}']"):
            entry.attrib |= attributes
    for group in root.findall("objectgroup"):
        root.remove(group)
        for obj in group:
            role = obj.attrib["type"]
            layers[_take(obj, "side").title() if role == UNIT else _LAYER_OF.get(role, "Zones")].append(obj)
            if role in (UNIT, PROP, TRAP):
                _make_stamp(obj, stamps[role, _take(obj, "kind")])
    columns, rows = plan.size
    add_tile_layer(root, 0, "Terrain", [[0] * columns] * rows)  # on top, so that what is painted on it counts
    root.extend(layers.values())
    numbered = [*root.findall("layer"), *layers.values()]
    for number, layer in enumerate(numbered, 1):
        layer.set("id", str(number))
    root.set("nextlayerid", str(len(numbered) + 1))
    return root


def _take(obj: Element, name: str) -> str:
    """Removes a property that an object will get from its layer or its stamp, and returns its value."""
    (listed,) = obj.findall("properties")
    (entry,) = listed.findall(f"property[@name='{name}']")
    listed.remove(entry)
    if not len(listed):
        obj.remove(listed)
    return entry.attrib["value"]


def _make_stamp(obj: Element, stamp: Stamp) -> None:
    del obj.attrib["type"]
    side = stamp.size * SIZE
    numbers = {"gid": stamp.gid, "y": int(obj.attrib["y"]) + side, "width": side, "height": side}
    obj.attrib |= {name: str(number) for name, number in numbers.items()}
