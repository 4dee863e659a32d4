"""Objects, with their templates expanded and what they inherit worked out."""

from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.content.tiled import limits
from game.content.tiled.attributes import (
    class_name,
    color,
    flag,
    fraction,
    integer,
    number,
    parse_number,
    quoted,
    within,
)
from game.content.tiled.documents import Sources, read_document
from game.content.tiled.model import UNIT, MapObject, Point, Properties, Shape, Text
from game.content.tiled.properties import CustomTypes, overlaid
from game.content.tiled.tilesets import GID_BITS, Tilesets
from game.model.errors import BadInput

_SHAPES: tuple[Shape, ...] = ("ellipse", "capsule", "polygon", "polyline", "point", "text")
_DEFAULT_TEXT_SIZE = 16


class _Template(NamedTuple):
    element: Element
    properties: Properties


_NO_TEMPLATE = _Template(Element("object"), {})


class Objects:
    """Splits each object in two: a stripped element for pytmx, and in `details` what pytmx cannot read."""

    def __init__(self, sources: Sources, types: CustomTypes, tilesets: Tilesets) -> None:
        self.details: list[MapObject] = []
        self._sources, self._types, self._tilesets = sources, types, tilesets
        self._templates: dict[tuple[str, Path], _Template] = {}
        self._units = self._points = 0

    def stripped_group(self, group: Element, referrer: Path, shift: Point = (0, 0)) -> Element:
        """Strips the objects of a layer in the map `referrer`, or the collision shapes in that tileset."""
        stripped = Element("objectgroup")
        for element in group.findall("object"):
            with within(f"object {element.get('id', '')}".strip()):
                stripped.append(self._stripped(element, referrer, shift))
        return stripped

    def _stripped(self, own: Element, referrer: Path, shift: Point) -> Element:
        template = self._template(own.get("template", ""), referrer)
        merged = Element("object", template.element.attrib | {key: text for key, text in own.items() if text})
        form = next((part for part in (*own, *template.element) if part.tag in _SHAPES), Element("rectangle"))
        gid = integer(merged, "gid") & 0xFFFFFFFF
        name = class_name(own) or class_name(template.element)
        self._describe(merged, form, gid, name, overlaid(template.properties, self._types.own(own)))

        stripped = Element("object", details=str(len(self.details) - 1), gid=str(gid), name=merged.get("name", ""))
        stripped.set("id", str(integer(own, "id")))
        stripped.set("visible", str(flag(merged, "visible", True)))
        for key, change in (("x", shift[0]), ("y", shift[1]), ("width", 0), ("height", 0), ("rotation", 0)):
            stripped.set(key, str(number(merged, key) + change))
        if form.tag in ("polygon", "polyline"):
            self._points += form.get("points", "").count(",")
            limits.check_elements(self._points)
            SubElement(stripped, form.tag, points=_checked_points(form.get("points", "")))
        return stripped

    def _describe(self, element: Element, form: Element, gid: int, name: str, properties: Properties) -> None:
        shape: Shape = next((known for known in _SHAPES if known == form.tag), "rectangle")
        if gid & GID_BITS:
            loaded, id = self._tilesets.locate(gid)
            tile = loaded.tile(id)
            shape, name, properties = "tile", name or tile.class_name, overlaid(tile.properties, properties)
        self._units += name == UNIT
        limits.check_units(self._units)
        limits.check_objects(len(self.details) + 1)
        properties = overlaid(self._types.defaults(name), properties)
        text = _text(form) if shape == "text" else None
        self.details.append(MapObject(shape, name, properties, opacity=fraction(element, "opacity"), text=text))

    def _template(self, reference: str, referrer: Path) -> _Template:
        if (reference, referrer) not in self._templates:
            path = self._sources.find(reference, referrer, "template") if reference else None
            with within(f"template {quoted(reference)}"):
                self._templates[reference, referrer] = self._read_template(path) if path else _NO_TEMPLATE
        return self._templates[reference, referrer]

    def _read_template(self, path: Path) -> _Template:
        root = read_document(path, "template")
        element, tileset = root.find("object"), root.find("tileset")
        if element is None:
            raise BadInput("it holds no object.")
        if element.get("template"):
            raise BadInput("it uses a template itself, and the limit is one level of templates.")
        if tileset is not None and (gid := integer(element, "gid")):
            renumbered = gid - integer(tileset, "firstgid", 1) + self._tilesets.first_gid(tileset, path)
            element.set("gid", str(renumbered))
        return _Template(element, self._types.own(element))


def _checked_points(text: str) -> str:
    pairs = (pair.partition(",") for pair in text.split())
    return " ".join(f"{parse_number(x, 'a point')},{parse_number(y, 'a point')}" for x, _, y in pairs)


def _text(element: Element) -> Text:
    return Text(
        words=element.text or "",
        size=integer(element, "pixelsize", _DEFAULT_TEXT_SIZE, least=None),
        color=color(element.get("color")) or (0, 0, 0, 255),
        wraps=flag(element, "wrap"),
        halign=element.get("halign", "left"),
        valign=element.get("valign", "top"),
    )
