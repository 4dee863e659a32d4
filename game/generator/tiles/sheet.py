"""The game's own tiles as the types of `content.tiled`. Reading the tileset's file for them would hold up a frame."""

from array import array
from collections.abc import Sequence
from functools import cache
from math import ceil
from typing import NamedTuple

from game.content.tiled.model import Cutout, Frame, Layer, Picture, Projection, Tile, TiledMap, Tileset
from game.generator.tiles.joins import ALONE, Joins
from game.generator.tiles.materials import MATERIALS, SIZE, Material
from game.generator.tiles.plan import Value
from game.paths import ASSETS

TILESET = ASSETS / "tiles" / "terrain.tsx"
SHEET = TILESET.with_suffix(".png")
COLUMNS = 16
FIRST_GID = 1
# There and back again, so that three pictures make a smooth loop.
FRAME_ORDER = (0, 1, 2, 1)
FRAME_MILLISECONDS = 300


class LaidTile(NamedTuple):
    """One picture of a material."""

    material: Material
    joins: Joins = ALONE
    variant: int = 0

    @property
    def gid(self) -> int:
        """Its number in a map."""
        return FIRST_GID + self.material.tile_id(self.joins, self.variant)


@cache
def sheet_picture() -> Picture:
    """Returns the picture of all the tiles. Its size follows from the materials, so its file is not opened."""
    tiles = sum(len(list(material.tiles())) for material in MATERIALS.values())
    return Picture(SHEET, COLUMNS * SIZE, ceil(tiles / COLUMNS) * SIZE)


def tile_properties(material: Material) -> dict[str, Value]:
    """Returns the properties that the tileset gives each tile of a material."""
    hazard = material.hazard._asdict() if material.hazard else {}
    stated = {"terrain": material.terrain, "plain": material.plain, **hazard}
    return {name: value for name, value in stated.items() if value}


@cache
def sheet_tile(laid: LaidTile) -> Tile:
    """Returns a tile with its art, its animation and its properties."""
    material, joins, variant = laid
    frames = tuple(
        Frame(_cutout(material.tile_id(joins, variant, frame)), FRAME_MILLISECONDS)
        for frame in (FRAME_ORDER if material.animated else ())
    )
    tile_id = material.tile_id(joins, variant)
    return Tile(Tileset(TILESET.stem), tile_id, _cutout(tile_id), properties=tile_properties(material), frames=frames)


def _cutout(tile_id: int) -> Cutout:
    row, column = divmod(tile_id, COLUMNS)
    return Cutout(sheet_picture(), column * SIZE, row * SIZE, SIZE, SIZE)


def one_layer_map(materials: Sequence[Sequence[str]]) -> TiledMap:
    """Returns a map with one tile on each square, from rows of names of materials. Nothing joins its neighbors."""
    used = (MATERIALS[name] for name in sorted(set[str]().union(*materials)))
    # A floor fills its square, and anything else stands by itself.
    laid = {each.name: LaidTile(each, each.joins if each.terrain == "open" else ALONE) for each in used}
    gids = {name: tile.gid for name, tile in laid.items()}
    cells = tuple(array("I", map(gids.__getitem__, row)) for row in materials)
    tiles = {tile.gid: sheet_tile(tile) for tile in laid.values()}
    return TiledMap(Projection(len(cells[0]), len(cells), SIZE, SIZE), (Layer(cells=cells),), tiles)
