"""Runs pytmx on a normalized map, and turns what it builds into plain data. No other module imports pytmx."""

import functools
import os
from array import array
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.content.tiled.attributes import color, quoted, within
from game.content.tiled.model import Flips, Frame, Layer, MapObject, Tile, TiledMap
from game.content.tiled.normalize import NormalMap

# pytmx imports pygame, whose greeting would land in the output of commands that never open a window.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
import pytmx

_HEXAGONAL_TURN = 1 << 28
"""A flip that only hexagonal maps use. pytmx would take it for part of the tile's number."""


def read_map(path: Path) -> TiledMap:
    """Raises BadInput if the map cannot be read. Files that it lacks are among its `problems`."""
    with within(path):
        normal = NormalMap(Path(os.path.abspath(path)))  # noqa: PTH100 (Tiled does not follow links either)
        parsed = _parse(normal)
        tiles = _tiles(parsed, normal)
        spare_tiles = tuple(normal.tilesets.spare())
    layers = list(normal.layers)
    for found in parsed.layers:
        if hasattr(found, "order"):  # pytmx lists each tile's collision shapes as a layer too
            layers[int(found.order)] = _filled(layers[int(found.order)], found, normal, tiles)
    return TiledMap(
        projection=normal.projection,
        layers=tuple(layers),
        tiles=tiles,
        spare_tiles=spare_tiles,
        properties=normal.properties,
        render_order=normal.source.get("renderorder", "right-down"),
        background=color(normal.source.get("backgroundcolor")),
        files=tuple(normal.sources.files),
        problems=tuple(normal.sources.problems),
        notes=tuple(normal.sources.notes),
    )


def _parse(normal: NormalMap) -> Any:
    """pytmx numbers each flip of each tile from 1, and keeps in `painted` those that layers and objects use."""
    parsed = pytmx.TiledMap(invert_y=False)
    register = parsed.register_gid_check_flags
    parsed.painted = set()

    @functools.cache  # it is called for every cell
    def register_once(raw_gid: int) -> int:
        gid: int = register(raw_gid & ~_HEXAGONAL_TURN)
        parsed.painted.add(gid)
        return gid

    parsed.register_gid_check_flags = register_once
    return parsed.parse_xml(normal.tree)


def _tiles(parsed: Any, normal: NormalMap) -> dict[int, Tile]:
    tiles = {}
    strays: dict[str, int] = {}
    for gid in sorted(parsed.painted - {0}):
        tiled_gid = parsed.tiledgidmap.get(gid, 0)
        shelf, id = normal.tilesets.locate(tiled_gid)
        flags = dict(parsed.gidmap[tiled_gid])[gid]
        described = parsed.get_tile_properties_by_gid(gid) or {}
        frames = [
            (parsed.tiledgidmap[frame.gid] - tiled_gid + id, frame.duration) for frame in described.get("frames", ())
        ]
        tiles[gid] = replace(
            shelf.tile(id),
            flips=Flips(*map(bool, flags)),
            frames=tuple(Frame(shelf.tile(shown).cutout, milliseconds) for shown, milliseconds in frames),
            colliders=tuple(_object(shape, normal, {}) for shape in described.get("colliders", ())),
        )
        if shelf.lacks(id):
            strays.setdefault(f"the tileset {quoted(shelf.tileset.name)} lacks it", id)
        elif shelf is normal.tilesets.unclaimed:
            strays.setdefault("no tileset of the map holds it", id)
    normal.sources.notes += [f"{normal.path.name}: tile {id} is painted, but {why}." for why, id in strays.items()]
    return tiles


def _filled(layer: Layer, found: Any, normal: NormalMap, tiles: dict[int, Tile]) -> Layer:
    if isinstance(found, pytmx.TiledTileLayer):
        return replace(layer, cells=tuple(array("I", row) for row in found.data))
    objects = tuple(_object(thing, normal, tiles) for thing in found)
    return replace(layer, objects=objects, draws_top_down=found.draworder != "index")


def _object(found: Any, normal: NormalMap, tiles: dict[int, Tile]) -> MapObject:
    tile = tiles.get(found.gid)
    return replace(
        normal.objects.traits[int(found.traits)],
        id=found.id,
        name=found.name,
        x=found.x,
        y=found.y,
        # Before Tiled 0.12, a tile object had no size of its own.
        width=found.width or (tile.cutout.width if tile else 0),
        height=found.height or (tile.cutout.height if tile else 0),
        rotation=found.rotation,
        visible=found.visible,
        points=tuple((x - found.x, y - found.y) for x, y in getattr(found, "points", ())),
        tile=tile,
    )
