"""Writes the sheet of tiles and the Tiled tileset that describes it."""

from pathlib import Path
from xml.etree.ElementTree import Element

import pygame

from game.generator.tiles.joins import DIAGONALS, SIDES, SURROUNDED, Joins
from game.generator.tiles.materials import MATERIALS, SIZE, Material
from game.generator.tiles.sheet import COLUMNS, FRAME_MILLISECONDS, FRAME_ORDER, SHEET, sheet_picture, tile_properties
from game.generator.tiles.tmx import TILED_FORMAT, add_properties, child, document
from tools.art.tiles.canvas import Canvas
from tools.art.tiles.catalog import PAINTERS, TILE_IDS

ROWS = sheet_picture().height // SIZE


def draw_sheet(path: Path) -> None:
    """Paints every tile into one picture."""
    sheet = pygame.Surface((COLUMNS * SIZE, ROWS * SIZE), pygame.SRCALPHA)
    for patch, tile_id in TILE_IDS.items():
        across = MATERIALS[patch.material].columns
        down, right = divmod(patch.variant, across) if across else (0, 0)
        canvas = Canvas((right * SIZE, down * SIZE))
        PAINTERS[patch.material](canvas, patch)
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
            for tile in material.tiles():
                _add_tile(root, material, *tile)
    wang_sets = child(root, "wangsets")
    for material in MATERIALS.values():
        if material.joins:
            _add_wang_set(wang_sets, material)
    return document(root)


def _add_tile(root: Element, material: Material, joins: Joins, variant: int, frame: int) -> None:
    tile = child(root, "tile", id=material.tile_id(joins, variant, frame))
    add_properties(tile, tile_properties(material))
    if material.animated and frame == 0:
        animation = child(tile, "animation")
        for shown in FRAME_ORDER:
            child(animation, "frame", tileid=material.tile_id(joins, variant, shown), duration=FRAME_MILLISECONDS)


def _add_wang_set(wang_sets: Element, material: Material) -> None:
    icon = material.tile_id(*next(material.tiles()))
    kind = {SIDES: "edge", DIAGONALS: "corner", SURROUNDED: "mixed"}[material.joins]
    wang_set = child(wang_sets, "wangset", name=material.name, type=kind, tile=icon)
    child(wang_set, "wangcolor", name=material.name, color="#e8b84a", tile=icon, probability=1)
    for joins, variant, frame in material.tiles():
        if joins and frame == 0:
            wang_id = ",".join(str(int(side in joins)) for side in Joins)
            child(wang_set, "wangtile", tileid=material.tile_id(joins, variant), wangid=wang_id)
