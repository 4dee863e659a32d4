"""Gives new art to the squares whose terrain an event has changed: the map's own where it can, or else the game's."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.content.tiled import Projection, TiledMap
from game.generator.tiles.sheet import one_layer_map
from game.grid.board import Board, Terrain
from game.grid.space import Square
from game.ui.drawing import shapes
from game.ui.drawing.theme import DARK, Color, mix
from game.ui.mapview.darkness import HiddenSquares
from game.ui.mapview.marks import NEIGHBORS
from game.ui.mapview.painter import map_picture

MATERIAL_OF = {
    "difficult": "rubble",
    "brush": "ferns",
    "hazard": "spikes",
    "fire": "embers",
    "cold": "rime",
    "arrow_slit": "slit north",
    "low_wall": "drystone",
    "wall": "masonry",
    "open": "flagstones",
}
"""The game's own material for each terrain, and for a hazard of fire or cold."""
_CLIFF: Color = (104, 82, 70)
_BLOCK, _FARTHEST = 3, 7
"""Squares in one block, so many across, copy the same tiles from at most so many squares away."""
_MOST_BLOCKS = 40
"""Looking for more would hold up a frame."""


class TerrainChange(NamedTuple):
    square: Square
    terrain: Terrain
    damage_type: str = ""


class ChangedTerrain:
    """The art of changed squares. Each is floor, chasm or a tall wall, and may have another tile on that."""

    def __init__(self, art: TiledMap, board: Board, hidden: HiddenSquares, changes: Iterable[TerrainChange]) -> None:
        self._grid, self._board, self._hidden = art.projection, board, hidden
        self._changes = {change.square: change for change in sorted(changes)}
        layers = [layer for layer in art.layers if layer.visible]
        self._cells = [layer.cells for layer in layers if layer.cells]
        self._can_copy = not any(layer.picture or (layer.cells and any(layer.offset)) for layer in layers)
        self._found: dict[tuple[Terrain, Square], Square | None] = {}
        self.replaced: dict[Square, Square | None] = {}
        """The squares that lose their own art, each with the square whose tiles it gets, if there is one."""
        for square, terrain, _ in self._changes.values():
            source = self._source(square, terrain) if terrain == "chasm" or self._is_tall(terrain) else None
            if source or terrain == "chasm":
                self.replaced[square] = source
            elif board.at(square) != "open":
                self.replaced[square] = self._source(square, "open")

    def _is_tall(self, terrain: Terrain) -> bool:
        return terrain == "wall" and self._grid.isometric

    def _tiles_at(self, square: Square) -> tuple[int, ...]:
        return tuple([cells[square[1]][square[0]] for cells in self._cells])

    def _source(self, square: Square, terrain: Terrain) -> Square | None:
        """Returns a square nearby whose tiles show a terrain, and differ from this square's."""
        key = terrain, (square[0] // _BLOCK, square[1] // _BLOCK)
        if key not in self._found and self._can_copy and len(self._found) < _MOST_BLOCKS:
            self._found[key] = self._typical(square, terrain)
        source = self._found.get(key)
        return source if source and self._tiles_at(source) != self._tiles_at(square) else None

    def _typical(self, middle: Square, terrain: Terrain) -> Square | None:
        """Returns a square of a terrain with the commonest tiles around one. Near squares count for more."""
        board = self._board
        xs, ys = (
            range(max(at - _FARTHEST, 0), min(at + _FARTHEST + 1, side))
            for at, side in zip(middle, (board.columns, board.rows), strict=True)
        )
        same = {at for at in product(xs, ys) if board.at(at) == terrain and at not in self._hidden}
        # Outer squares have a bank or a border on them, which only floor can get away with.
        inner = [(x, y) for x, y in same if same.issuperset(product(range(x - 1, x + 2), range(y - 1, y + 2)))]
        usable = sorted(inner or (same if terrain != "chasm" else ()))
        weights = defaultdict[tuple[int, ...], float](float)
        for square in usable:
            weights[self._tiles_at(square)] += 1 / (_FARTHEST + Vector2(square).distance_squared_to(middle))
        return max(usable, key=lambda square: weights[self._tiles_at(square)], default=None)

    def _terrain_at(self, square: Square) -> Terrain:
        change = self._changes.get(square)
        return change.terrain if change else "wall" if square in self._hidden else self._board.at(square)

    def draw(self, target: pygame.Surface, corner: tuple[int, int], zoom: float) -> None:
        """Draws all that is not copied, on a surface whose top left is the zoomed map's pixel `corner`."""
        grid, area = self._grid, target.get_rect(topleft=corner)
        size = round(grid.tile_width * zoom) or 1, round(grid.tile_height * zoom) or 1
        for square in grid.squares_in(*(along / zoom for along in area)) if self._changes else ():
            if square in self._changes:
                center = Vector2(grid.center(square)) * zoom - corner
                for picture in self._pictures(self._changes[square], size):
                    target.blit(picture, picture.get_rect(center=center))

    def _pictures(self, change: TerrainChange, size: tuple[int, int]) -> list[pygame.Surface]:
        (x, y), terrain, damage_type = change
        source, isometric = self.replaced.get((x, y)), self._grid.isometric
        if terrain == "chasm":
            rim = tuple(self._terrain_at((x + dx, y + dy)) != "chasm" for dx, dy in NEIGHBORS)
            return [_chasm(size, isometric, rim, filled=source is None)]
        names = ["open"] if (x, y) in self.replaced and source is None else []
        if terrain != "open" and not (source and self._board.at(source) == terrain):
            names.append(damage_type if damage_type in MATERIAL_OF else terrain)
        return [_own_tile(MATERIAL_OF[name], size, isometric) for name in names]


@lru_cache(maxsize=64)
def _own_tile(material: str, size: tuple[int, int], isometric: bool) -> pygame.Surface:
    picture = map_picture(one_layer_map([[material]]))
    return pygame.transform.smoothscale(pygame.transform.rotate(picture, -45) if isometric else picture, size)


@lru_cache(maxsize=64)
def _chasm(size: tuple[int, int], isometric: bool, rim: tuple[bool, ...], filled: bool) -> pygame.Surface:
    """Returns a square of chasm, with a line along each edge that is on the `rim`, and a cliff under the far ones."""
    square = Projection(1, 1, *size, isometric)
    corners = square.polygon((0, 0))

    def polygon(points: Iterable[tuple[float, float]], fill: Color | None, edge: Color | None = None) -> str:
        listed = " ".join(f"{x:.2f},{y:.2f}" for x, y in points)
        style = f'{shapes.paint("fill", fill)} {shapes.paint("stroke", edge)} stroke-width="{square.token_width / 16}"'
        return f'<polygon points="{listed}" {style}/>'

    parts = [polygon(corners, DARK)] * filled
    for side in (0, 3)[: 1 + isometric]:
        for depth, shade in ((0.3, 0.7), (0.2, 0.4), (0.1, 0)) if rim[side] else ():
            band = ((0, 0), (1, 0), (1, depth), (0, depth)) if side == 0 else ((0, 0), (0, 1), (depth, 1), (depth, 0))
            parts.append(polygon([square.to_pixels(*point) for point in band], mix(_CLIFF, DARK, shade)))
    lip = mix(_CLIFF, DARK, 0.3)
    parts += [polygon((corners[side - 4], corners[side - 3]), None, lip) for side, shown in enumerate(rim) if shown]
    return shapes.from_svg("".join(parts), size)
