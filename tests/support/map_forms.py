"""One battle, saved in every form that Tiled has. Each form is its files' names and texts."""

import base64
import gzip
import json
import re
import struct
import zlib

import zstandard

from game.grid.board import TERRAINS
from tests.support.tiled_maps import (
    SIDE,
    gids,
    layer,
    map_text,
    objects,
    properties,
    shape,
    tileset,
    unit,
    write_sheet,
)

GROUND = '.:"^/..!=/_..#'
UNITS = [("Ada", "fighter", "red team", (0, 0)), ("Grub", "goblin", "blue", (2, 2))]
CELLS = [gid for row in gids(GROUND) for gid in row]
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}
PLACED = objects(*(unit(kind, side, *square, name) for name, kind, side, square in UNITS))
PLAIN = map_text(tileset(), layer(GROUND), PLACED)


def packed(compression):
    return base64.b64encode(PACKERS[compression](struct.pack("<12I", *CELLS))).decode()


def with_data(data):
    return {"map.tmx": re.sub("<data.*</data>", data, PLAIN, flags=re.DOTALL)}


def with_units(things, tiles=""):
    return {"map.tmx": map_text(tileset(), tiles, layer(GROUND), things)}


def listed(**values):
    return [{"name": name, "type": "string", "value": value} for name, value in values.items()]


JSON_TILESET = {"name": "set", "tilewidth": SIDE, "tileheight": SIDE, "image": "tiles.png"}
JSON_TILES = {"tiles": [{"id": id, "properties": listed(terrain=kind)} for id, kind in enumerate(TERRAINS)]}


def as_json(cells, tiles=JSON_TILES, spell=listed, shift=0, **more):
    things = [
        {"name": name, "type": "unit", "point": True, "properties": spell(kind=kind, side=side)}
        | {"x": (x + shift) * SIDE + 3, "y": (y + shift) * SIDE + 15.9}
        for name, kind, side, (x, y) in UNITS
    ]
    layers = [{"type": "tilelayer", "width": 4, "height": 3} | cells, {"type": "objectgroup", "objects": things}]
    grid = {"orientation": "orthogonal", "width": 4, "height": 3, "tilewidth": SIDE, "tileheight": SIDE}
    return json.dumps(grid | {"tilesets": [JSON_TILESET | tiles | {"firstgid": 1}], "layers": layers} | more, indent=1)


def infinite():
    padded = [[0, 0, *row] for row in gids(GROUND)] + [[0] * 6]
    chunks = "".join(
        f'<chunk x="{start - 9}" y="-5" width="3" height="4">'
        + ",".join(str(gid) for row in padded for gid in row[start : start + 3])
        + "</chunk>"
        for start in (0, 3)
    )
    things = objects(*(unit(kind, side, x - 7, y - 5, name) for name, kind, side, (x, y) in UNITS))
    cells = f'<layer width="30" height="20"><data encoding="csv">{chunks}</data></layer>'
    return {"map.tmx": map_text(tileset(), cells, things, infinite=1, size=(30, 20))}


def groups():
    moved = (
        f'<group offsetx="{SIDE}">{properties(side=side)}'
        + objects(shape(x - 1, y - 2, inside=properties(kind=kind), type="unit", name=name), offsety=2 * SIDE)
        + "</group>"
        for name, kind, side, (x, y) in UNITS
    )
    return {
        "map.tmx": map_text(tileset(), f'<group visible="0"><group>{layer(GROUND)}</group>{"".join(moved)}</group>')
    }


def templates():
    stamps = tileset(f'<tile id="0" type="unit">{properties(kind="goblin")}</tile>').replace(
        "tiles.png", "../tiles.png"
    )
    goblin = {"object": {"gid": 1, "name": "Grub", "properties": listed(side="blue")}, "type": "template"}
    things = objects(
        '<object template="kit\\ada.tx" x="0" y="0"/>',
        f'<object template="kit/grub.tj" x="{2 * SIDE}" y="{3 * SIDE}"/>',
    )
    return with_units(things) | {
        "kit/ada.tx": f"<template>{unit('fighter', 'red team', 0, 0, 'Ada')}</template>",
        "kit/grub.tj": json.dumps(goblin | {"tileset": {"firstgid": 1, "source": "stamps.tsx"}}),
        "kit/stamps.tsx": stamps,
    }


def class_defaults():
    kinds = {"name": "Kind", "type": "enum", "storageType": "int", "values": ["fighter", "goblin"]}
    members = [{"name": "kind", "type": "int", "propertyType": "Kind", "value": 0}, {"name": "hp", "value": 0}]
    project = {
        "propertyTypes": [{"name": "Unit", "type": "class", "members": members + listed(side="red team")}, kinds]
    }
    grub = properties(kind=1, side="blue").replace('value="1"', 'value="1" type="int" propertytype="Kind"')
    things = objects(shape(0, 0, type="unit", name="Ada"), shape(2, 2, inside=grub, type="unit", name="Grub"))
    return with_units(things) | {"game.tiled-project": json.dumps(project)}


def shouted():
    def shout(found):
        return f'name=" {found[1].upper()}" value="{found[2].upper().replace("_", "-")} "'

    return {"map.tmx": re.sub(r'name="(\w+)" value="([\w ]+)"', shout, PLAIN).replace('type="unit"', 'type="Unit "')}


def external(name, text):
    return {"map.tmx": map_text(f'<tileset firstgid="1" source="{name}"/>', layer(GROUND), PLACED), name: text}


FORMS = {
    "csv": {"map.tmx": PLAIN},
    "xml tiles": with_data("<data>" + "".join(f'<tile gid="{gid}"/>' for gid in CELLS) + "</data>"),
    **{
        f"base64 {name}": with_data(f'<data encoding="base64" compression="{name}">\n {packed(name)}\n </data>')
        for name in PACKERS
    },
    "flipped": {"map.tmx": map_text(tileset(), layer([[g | g << 28 for g in row] for row in gids(GROUND)]), PLACED)},
    "json": {"map.tmj": as_json({"data": CELLS})},
    **{
        f"json {name}": {"map.json": as_json({"data": packed(name), "encoding": "base64", "compression": name})}
        for name in PACKERS
    },
    "json before Tiled 1.2": {
        "map.json": as_json(
            {"data": CELLS}, {"tileproperties": {id: {"terrain": kind} for id, kind in enumerate(TERRAINS)}}, dict
        )
    },
    "json infinite": {
        "map.tmj": as_json(
            {"chunks": [{"x": -3, "y": -3, "width": 4, "height": 3, "data": CELLS}]}, shift=-3, infinite=True
        )
    },
    "infinite": infinite(),
    "groups": groups(),
    "templates": templates(),
    "class for type": {"map.tmx": PLAIN.replace('type="unit"', 'class="unit"')},
    "terrain by class": {
        "map.tmx": map_text(
            tileset("".join(f'<tile id="{id}" class="{kind}"/>' for id, kind in enumerate(TERRAINS))),
            layer(GROUND),
            PLACED,
        )
    },
    "class defaults": class_defaults(),
    "other letter case": shouted(),
    "external tileset": external("set.tsx", tileset()),
    "external json tileset": external("set.tsj", json.dumps(JSON_TILESET | JSON_TILES)),
    "isometric": {"map.tmx": map_text(tileset(), layer(GROUND), PLACED, orientation="isometric", tilewidth=2 * SIDE)},
}


def saved(folder, files, encode=str.encode):
    write_sheet(folder)
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(encode(text))
    return next(folder.glob("map.*"))
