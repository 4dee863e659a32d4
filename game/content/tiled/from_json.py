"""Tiled's JSON, of any version, rewritten as the XML that it would have saved instead.

`Element.extend` is always given a list: it turns any error raised by a generator into a TypeError.
"""

from collections.abc import Iterable
from typing import Any
from xml.etree.ElementTree import Element, SubElement

import msgspec

from game.content.tiled import limits
from game.content.tiled.attributes import class_name, quoted
from game.content.tiled.model import UNIT
from game.model.errors import BadInput

Json = dict[str, Any]
_LAYER_TAGS = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
_PROPERTY_TYPES = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}


class Header(msgspec.Struct):
    """The fields that can be checked without building the layers."""

    type: str = ""
    width: float = 0
    height: float = 0
    infinite: bool = False
    layers: msgspec.Raw = msgspec.field(default_factory=msgspec.Raw)

    def as_element(self, tag: str) -> Element:
        if tag == "map" and self.type in ("", "map") and not self.layers:
            raise BadInput('this is not a Tiled map: it has no "layers".')
        sizes = {"width": str(self.width), "height": str(self.height), "infinite": str(self.infinite)}
        return Element(self.type or tag, sizes)


def element_from_json(source: Json, tag: str) -> Element:
    if tag == "tileset":
        return _tileset(source)
    root = _element(tag, source, without="type")
    if tag == "template":
        root.extend([_tileset(tileset) for tileset in _tables(source, "tileset")])
        root.extend([_object(obj) for obj in _tables(source, "object")])
    else:
        root.extend([_tileset(tileset) for tileset in _tables(source, "tilesets")])
        root.extend([_layer(layer, depth=0) for layer in _tables(source, "layers")])
    return root


def properties_from_json(listed: Iterable[Json], depth: int = 0) -> Element:
    properties = Element("properties")
    properties.extend([_property("property", entry, depth) for entry in listed])
    return properties


def tables(value: object, key: str) -> list[Json]:
    """Returns a list of JSON objects, given such a list, one object or None."""
    listed: list[Any] = value if isinstance(value, list) else [] if value is None else [value]
    if not all(isinstance(entry, dict) for entry in listed):
        raise BadInput(f"{quoted(key)} does not hold what Tiled writes there.")
    return listed


def _tables(source: Json, key: str) -> list[Json]:
    return tables(source.get(key), key)


def _element(tag: str, source: Json, without: str = "") -> Element:
    plain = {key: str(value) for key, value in source.items() if isinstance(value, str | int | float)}
    plain.pop(without, None)
    element = Element(tag, plain)
    if listed := source.get("properties"):
        # Before Tiled 1.2, properties were a table of names and values.
        entries = _named(listed) if isinstance(listed, dict) else tables(listed, "properties")
        element.append(properties_from_json(entries))
    return element


def _named(values: Json) -> list[Json]:
    return [{"name": name, "value": value} for name, value in values.items()]


def _property(tag: str, source: Json, depth: int) -> Element:
    limits.check_depth(depth)
    value = source.get("value")
    element = _element(tag, source)
    element.set("type", _PROPERTY_TYPES.get(type(value), element.get("type", "string")))
    if "propertyType" in element.attrib:  # as project files spell it
        element.set("propertytype", element.attrib["propertyType"])
    if isinstance(value, dict):
        element.append(properties_from_json(_named(value), depth + 1))
    elif isinstance(value, list):
        items = (item if isinstance(item, dict) else {"value": item} for item in value)
        element.extend([_property("item", item, depth + 1) for item in items])
    return element


def _add_image(element: Element, source: Json) -> None:
    if source.get("image"):
        SubElement(element, "image", source=str(source["image"]), trans=str(source.get("transparentcolor", "")))


def _tileset(source: Json) -> Element:
    tileset = _element("tileset", source, without="type")
    _add_image(tileset, source)
    for key in ("tileoffset", "grid"):
        tileset.extend([_element(key, part) for part in _tables(source, key)])
    for entry in _tile_entries(source):
        tile = _element("tile", entry)
        _add_image(tile, entry)
        if frames := _tables(entry, "animation"):
            SubElement(tile, "animation").extend([_element("frame", frame) for frame in frames])
        tile.extend([_layer({**group, "type": "objectgroup"}, depth=0) for group in _tables(entry, "objectgroup")])
        tileset.append(tile)
    return tileset


def _tile_entries(source: Json) -> list[Json]:
    """Returns a tileset's tiles. Before Tiled 1.2, they and their properties were two tables keyed by id."""
    if isinstance(source.get("tiles"), list):
        return _tables(source, "tiles")
    entries: dict[str, Json] = {}
    for table in _tables(source, "tiles"):
        for tile_id, entry in zip(table, tables(list(table.values()), "tiles"), strict=True):
            entries[tile_id] = {**entry, "id": tile_id}
    for table in _tables(source, "tileproperties"):
        for tile_id, properties in table.items():
            entries.setdefault(tile_id, {"id": tile_id})["properties"] = properties
    return list(entries.values())


def _layer(source: Json, depth: int) -> Element:
    limits.check_depth(depth)
    tag = _LAYER_TAGS.get(str(source.get("type")))
    if tag is None:
        raise BadInput(f"layer {quoted(source.get('name', ''))} has the unknown type {quoted(source.get('type'))}.")
    layer = _element(tag, source, without="type")
    layer.attrib.pop("data", None)
    _add_image(layer, source)
    objects = _tables(source, "objects")
    limits.check_objects(len(objects))
    units = 0
    for obj in map(_object, objects):
        limits.check_units(units := units + (class_name(obj) == UNIT))
        layer.append(obj)
    layer.extend([_layer(child, depth + 1) for child in _tables(source, "layers")])
    if tag == "layer":
        layer.append(_data(source))
    return layer


def _data(source: Json) -> Element:
    data = Element("data", encoding=str(source.get("encoding") or "csv"))
    data.set("compression", str(source.get("compression") or ""))
    data.text = _cell_text(source)
    for entry in _tables(source, "chunks"):
        chunk = SubElement(data, "chunk", {key: str(entry.get(key, 0)) for key in ("x", "y", "width", "height")})
        chunk.text = _cell_text(entry)
    return data


def _cell_text(source: Json) -> str:
    cells = source.get("data", "")
    return cells if isinstance(cells, str) else msgspec.json.encode(cells).decode().strip("[]")


def _object(source: Json) -> Element:
    obj = _element("object", source)
    obj.extend([Element(shape) for shape in ("ellipse", "capsule", "point") if source.get(shape)])
    for shape in ("polygon", "polyline"):
        if shape in source:
            points = " ".join(f"{point.get('x')},{point.get('y')}" for point in _tables(source, shape))
            SubElement(obj, shape, points=points)
    for entry in _tables(source, "text"):
        text = _element("text", entry)
        text.text = text.get("text")
        obj.append(text)
    return obj
