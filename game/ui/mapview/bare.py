"""Art for a board whose map is gone, from the game's own tiles."""

from array import array
from functools import cache

from game.content.tiled import Layer, Projection, Tile, TiledMap, read_tileset
from game.grid.board import TERRAINS, Board, Terrain
from game.paths import ASSETS


@cache
def _plain_tiles() -> dict[Terrain, Tile]:
    """The first tile of each kind."""
    tiles = read_tileset(ASSETS / "tiles" / "terrain.tsx")
    return {kind: next(tile for tile in tiles if tile.properties.get("terrain") == kind) for kind in TERRAINS}


def art_for(board: Board) -> TiledMap:
    tiles = _plain_tiles()
    gids = {kind: gid for gid, kind in enumerate(tiles, 1)}
    cells = tuple(array("I", map(gids.__getitem__, row)) for row in board.terrain)
    projection = Projection(board.columns, board.rows, tiles["open"].cutout.width, tiles["open"].cutout.height)
    return TiledMap(projection, (Layer(cells=cells),), {gids[kind]: tile for kind, tile in tiles.items()})
