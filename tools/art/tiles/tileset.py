"""Writes the sheet of tiles and the Tiled tileset that describes it."""

import math
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import pygame

from game.paths import ASSETS
from tools.art.tiles.canvas import SIZE, Canvas
from tools.art.tiles.catalog import MATERIALS, TILE_IDS, Material
from tools.art.tiles.patch import DIAGONALS, SIDES, SURROUNDED, Joins, Patch

TILESET = ASSETS / "tiles" / "terrain.tsx"
SHEET = TILESET.with_suffix(".png")
TILED_FORMAT = "1.8"
COLUMNS = 16
ROWS = math.ceil(len(TILE_IDS) / COLUMNS)
# There and back again, so that three pictures make a smooth loop.
FRAME_ORDER = (0, 1, 2, 1)
FRAME_MILLISECONDS = 300

Value = str | int | bool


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
    """The text of a Tiled file."""
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def draw_sheet(path: Path) -> None:
    """Paints every tile into one picture."""
    sheet = pygame.Surface((COLUMNS * SIZE, ROWS * SIZE), pygame.SRCALPHA)
    for patch, tile_id in TILE_IDS.items():
        canvas = Canvas()
        MATERIALS[patch.material].paint(canvas, patch)
        row, column = divmod(tile_id, COLUMNS)
        sheet.blit(canvas.finished(), (column * SIZE, row * SIZE))
    pygame.image.save(sheet, path)


def tileset_text() -> str:
    """The tileset: each tile's terrain and animation, and a Wang set for each material that joins up."""
    root = Element("tileset", version=TILED_FORMAT, name="terrain", tilewidth=str(SIZE), tileheight=str(SIZE))
    root.attrib |= {"tilecount": str(COLUMNS * ROWS), "columns": str(COLUMNS)}
    child(root, "image", source=SHEET.name, width=COLUMNS * SIZE, height=ROWS * SIZE)
    for material in MATERIALS.values():
        if material.terrain or material.animated:
            for patch in material.patches():
                _add_tile(root, patch)
    wang_sets = child(root, "wangsets")
    for material in MATERIALS.values():
        if material.joins:
            _add_wang_set(wang_sets, material)
    return document(root)


def _add_tile(root: Element, patch: Patch) -> None:
    material = MATERIALS[patch.material]
    tile = child(root, "tile", id=TILE_IDS[patch])
    hazard = material.hazard._asdict() if material.hazard else {}
    add_properties(tile, {"terrain": material.terrain, "plain": material.plain, **hazard})
    if material.animated and patch.frame == 0:
        animation = child(tile, "animation")
        for frame in FRAME_ORDER:
            child(animation, "frame", tileid=TILE_IDS[replace(patch, frame=frame)], duration=FRAME_MILLISECONDS)


def _add_wang_set(wang_sets: Element, material: Material) -> None:
    icon = TILE_IDS[material.patches()[0]]
    kind = {SIDES: "edge", DIAGONALS: "corner", SURROUNDED: "mixed"}[material.joins]
    wang_set = child(wang_sets, "wangset", name=material.name, type=kind, tile=icon)
    child(wang_set, "wangcolor", name=material.name, color="#e8b84a", tile=icon, probability=1)
    for patch in material.patches():
        if patch.joins and patch.frame == 0:
            wang_id = ",".join(str(int(side in patch.joins)) for side in Joins)
            child(wang_set, "wangtile", tileid=TILE_IDS[patch], wangid=wang_id)
