"""Runs pytmx on a normalized map, and turns what it builds into plain data. No other module imports pytmx."""

import functools
import os
from array import array
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.content.tiled.attributes import color, quoted, within
from game.content.tiled.model import Flips, Frame, Layer, MapObject, Tile, TiledMap
from game.content.tiled.normalize import NormalizedMap

# pytmx imports pygame, whose greeting would land in the output of commands that never open a window.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
import pytmx

_HEXAGONAL_TURN = 1 << 28
"""A flip that only hexagonal maps use. pytmx would take it for part of the tile's number."""


def read_map(path: Path) -> TiledMap:
    """Reads a Tiled map. Raises BadInput if it cannot be read; missing files are among its `problems`."""
    with within(path):
        normalized = NormalizedMap(Path(os.path.abspath(path)))  # noqa: PTH100 (Tiled does not follow links either)
        parsed = _parse(normalized)
        tiles = _tiles(parsed, normalized)
        unused_tiles = tuple(normalized.tilesets.unused())
    layers = list(normalized.layers)
    for found in parsed.layers:
        if hasattr(found, "order"):  # pytmx lists each tile's collision shapes as a layer too
            layers[int(found.order)] = _filled(layers[int(found.order)], found, normalized, tiles)
    return TiledMap(
        projection=normalized.projection,
        layers=tuple(layers),
        tiles=tiles,
        unused_tiles=unused_tiles,
        properties=normalized.properties,
        render_order=normalized.source.get("renderorder", "right-down"),
        background=color(normalized.source.get("backgroundcolor")),
        files=tuple(normalized.sources.files),
        problems=tuple(normalized.sources.problems),
        notes=tuple(normalized.sources.notes),
    )


def _parse(normalized: NormalizedMap) -> Any:
    """Runs pytmx, which numbers each flip of each tile from 1. `painted` collects the numbers that are used."""
    parsed = pytmx.TiledMap(invert_y=False)
    register = parsed.register_gid_check_flags
    parsed.painted = set()

    @functools.cache  # it is called for every cell
    def register_once(raw_gid: int) -> int:
        gid: int = register(raw_gid & ~_HEXAGONAL_TURN)
        parsed.painted.add(gid)
        return gid

    parsed.register_gid_check_flags = register_once
    return parsed.parse_xml(normalized.tree)


def _tiles(parsed: Any, normalized: NormalizedMap) -> dict[int, Tile]:
    tiles = {}
    unknown: dict[str, int] = {}
    for gid in sorted(parsed.painted - {0}):
        tiled_gid = parsed.tiledgidmap.get(gid, 0)
        loaded, id = normalized.tilesets.locate(tiled_gid)
        flags = dict(parsed.gidmap[tiled_gid])[gid]
        described = parsed.get_tile_properties_by_gid(gid) or {}
        frames = [
            (parsed.tiledgidmap[frame.gid] - tiled_gid + id, frame.duration) for frame in described.get("frames", ())
        ]
        tiles[gid] = replace(
            loaded.tile(id),
            flips=Flips(*map(bool, flags)),
            frames=tuple(Frame(loaded.tile(shown).cutout, milliseconds) for shown, milliseconds in frames),
            colliders=tuple(_object(shape, normalized, {}) for shape in described.get("colliders", ())),
        )
        if loaded.lacks(id):
            unknown.setdefault(f"the tileset {quoted(loaded.tileset.name)} lacks it", id)
        elif loaded is normalized.tilesets.fallback:
            unknown.setdefault("no tileset of the map holds it", id)
    normalized.sources.notes += [
        f"{normalized.path.name}: tile {id} is painted, but {why}." for why, id in unknown.items()
    ]
    return tiles


def _filled(layer: Layer, found: Any, normalized: NormalizedMap, tiles: dict[int, Tile]) -> Layer:
    if isinstance(found, pytmx.TiledTileLayer):
        return replace(layer, cells=tuple(array("I", row) for row in found.data))
    objects = tuple(_object(obj, normalized, tiles) for obj in found)
    return replace(layer, objects=objects, draws_top_down=found.draworder != "index")


def _object(found: Any, normalized: NormalizedMap, tiles: dict[int, Tile]) -> MapObject:
    tile = tiles.get(found.gid)
    return replace(
        normalized.objects.details[int(found.details)],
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
