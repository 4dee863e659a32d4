"""Writes a plan as a Tiled map."""

from collections.abc import Mapping
from itertools import count
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.generator.tiles.materials import SIZE
from game.generator.tiles.plan import Marker, Plan, Value
from game.generator.tiles.scenery import gid_rows, lay_tiles
from game.generator.tiles.sheet import FIRST_GID

TILED_FORMAT = "1.8"


def child(parent: Element, tag: str, **attributes: str | int) -> Element:
    """Adds an element, with numbers for attributes where they are wanted."""
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def add_properties(owner: Element, values: Mapping[str, Value | None]) -> None:
    """Adds Tiled's custom properties, leaving out those that are not set."""
    chosen = {name: value for name, value in values.items() if value}
    if not chosen:
        return
    properties = child(owner, "properties")
    for name, value in chosen.items():
        if isinstance(value, str):
            child(properties, "property", name=name, value=value)
        else:
            child(properties, "property", name=name, type=type(value).__name__, value=str(value).lower())


def document(root: Element) -> str:
    """Returns the text of a Tiled file."""
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def map_text(plan: Plan, tileset: str) -> str:
    """Returns the text of a plan's .tmx file. `tileset` is the path from there to a copy of the game's tileset."""
    return document(map_element(plan, tileset))


def map_element(plan: Plan, tileset: str) -> Element:
    """Returns the root of a plan's .tmx file."""
    columns, rows = plan.size
    root = Element("map", version=TILED_FORMAT, orientation="orthogonal", renderorder="right-down")
    add_properties(root, plan.properties)
    child(root, "tileset", firstgid=FIRST_GID, source=tileset)
    layer_ids, object_ids = count(1), count(1)
    for title, tiles in lay_tiles(plan).items():
        add_tile_layer(root, next(layer_ids), title, gid_rows(plan, tiles))
    for title, markers in plan.object_layers().items():
        group = child(root, "objectgroup", id=next(layer_ids), name=title)
        for marker in markers:
            _add_marker(group, next(object_ids), marker)
    numbers = {"width": columns, "height": rows, "tilewidth": SIZE, "tileheight": SIZE, "infinite": 0}
    numbers |= {"nextlayerid": next(layer_ids), "nextobjectid": next(object_ids)}
    root.attrib |= {key: str(number) for key, number in numbers.items()}
    return root


def add_tile_layer(root: Element, layer_id: int, name: str, gids: list[list[int]]) -> None:
    layer = child(root, "layer", id=layer_id, name=name, width=len(gids[0]), height=len(gids))
    child(layer, "data", encoding="csv").text = "\n" + ",\n".join(",".join(map(str, row)) for row in gids) + "\n"


def _add_marker(group: Element, object_id: int, marker: Marker) -> None:
    labels = {key: text for key, text in (("name", marker.name), ("type", marker.role)) if text}
    if isinstance(marker.shape, list):
        left, top = marker.shape[0]
        element = child(group, "object", id=object_id, **labels, x=left * SIZE, y=top * SIZE)
        add_properties(element, marker.properties)
        child(element, "polyline", points=" ".join(f"{(x - left) * SIZE},{(y - top) * SIZE}" for x, y in marker.shape))
    else:
        x, y, width, height = (squares * SIZE for squares in marker.shape)
        element = child(group, "object", id=object_id, **labels, x=x, y=y, width=width, height=height)
        add_properties(element, marker.properties)
