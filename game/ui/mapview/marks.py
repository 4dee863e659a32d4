"""Marks that show each square's terrain over any art: a pattern, a tint, and an outline around each stretch."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.content.tiled.model import Point, Projection
from game.grid.board import Board, Terrain
from game.ui.drawing.theme import DARK, Color, faded

Stroke = tuple[Point, ...]
_OVERSAMPLING = 3
_TINT = 0.28
_SMALLEST_PATTERN = 12
"""On squares fewer pixels across than this, a stronger tint stands alone."""
NEIGHBORS = ((0, -1), (1, 0), (0, 1), (-1, 0))
"""The step across each edge of `Projection.polygon`, in its order."""


class Mark(NamedTuple):
    """A terrain's color and pattern. The strokes are in shares of a square."""

    color: Color
    strokes: tuple[Stroke, ...]


def _zigzag(y: float) -> Stroke:
    return (0.2, y + 0.06), (0.35, y - 0.06), (0.5, y + 0.06), (0.65, y - 0.06), (0.8, y + 0.06)


MARKS: dict[Terrain, Mark] = {
    "difficult": Mark((240, 200, 96), (_zigzag(0.36), _zigzag(0.64))),
    "brush": Mark((140, 230, 120), (((0.27, 0.36), (0.5, 0.74), (0.73, 0.36)), ((0.5, 0.74), (0.5, 0.24)))),
    "hazard": Mark((255, 128, 72), (((0.5, 0.2), (0.8, 0.76), (0.2, 0.76), (0.5, 0.2)), ((0.5, 0.44), (0.5, 0.62)))),
    "arrow_slit": Mark((120, 216, 255), (((0.5, 0.18), (0.5, 0.82)), ((0.3, 0.42), (0.7, 0.42)))),
    "low_wall": Mark((255, 170, 214), (((0.24, 0.36), (0.76, 0.36), (0.76, 0.64), (0.24, 0.64), (0.24, 0.36)),)),
    "chasm": Mark((176, 148, 255), tuple(((0.26, y), (0.5, y + 0.2), (0.74, y)) for y in (0.27, 0.53))),
    "wall": Mark((244, 244, 244), (((0.2, 0.2), (0.8, 0.8)), ((0.8, 0.2), (0.2, 0.8)))),
}


def draw_terrain_marks(
    surface: pygame.Surface, board: Board, projection: Projection, origin: Point, zoom: float
) -> None:
    """Marks every square on the surface that is not open. The camera is as for `MapPainter.draw`."""
    left, top = round(origin[0] * zoom), round(origin[1] * zoom)
    width, height = projection.tile_width, projection.tile_height
    clip = surface.get_clip()
    seen = (left + clip.left) / zoom, (top + clip.top) / zoom, clip.width / zoom, clip.height / zoom
    blits = []
    for x, y in projection.squares_in(*seen):
        terrain = board.terrain[y][x]
        if terrain == "open":
            continue
        middle, upper = projection.to_pixels(x + 0.5, y + 0.5)
        x1, x2 = (math.floor((middle + half) * zoom + 0.5) for half in (-width / 2, width / 2))
        y1, y2 = (math.floor((upper + half) * zoom + 0.5) for half in (-height / 2, height / 2))
        if clip.colliderect(x1 - left, y1 - top, x2 - x1, y2 - y1):
            edges = tuple(board.at((x + across, y + down)) != terrain for across, down in NEIGHBORS)
            blits.append((_mark(terrain, (x2 - x1, y2 - y1), projection.isometric, edges), (x1 - left, y1 - top)))
    surface.fblits(blits)


def terrain_swatch(terrain: Terrain, size: int) -> pygame.Surface:
    """Returns one marked square, for a key. Open ground has no mark. The surface is shared: do not draw on it."""
    if terrain == "open":
        return pygame.Surface((size, size), pygame.SRCALPHA)
    return _mark(terrain, (size, size), False, (True,) * len(NEIGHBORS))


@lru_cache(maxsize=1024)
def _mark(terrain: Terrain, size: tuple[int, int], isometric: bool, edges: tuple[bool, ...]) -> pygame.Surface:
    color, strokes = MARKS[terrain]
    square = Projection(1, 1, size[0] * _OVERSAMPLING, size[1] * _OVERSAMPLING, isometric)
    large = pygame.Surface(square.size, pygame.SRCALPHA)
    large.fill(faded(color, 0))
    corners = square.polygon((0, 0))
    patterned = size[0] >= _SMALLEST_PATTERN
    pygame.draw.polygon(large, faded(color, _TINT if patterned else 2 * _TINT), corners)
    if patterned:
        thickness = max(round(square.token_width / 20), _OVERSAMPLING)
        pattern = [[square.to_pixels(*point) for point in stroke] for stroke in strokes]
        outline = [[corners[side - 4], corners[side - 3]] for side, shown in enumerate(edges) if shown]
        for pen, weight in ((faded(DARK, 0.8), 2), (color, 1)):
            for line in pattern:
                _round_line(large, pen, line, thickness * weight)
            for line in outline:
                _round_line(large, pen, line, thickness * (weight + (not isometric)))
    return pygame.transform.smoothscale(large, size)


def _round_line(surface: pygame.Surface, color: Color, points: list[Point], thickness: int) -> None:
    pygame.draw.lines(surface, color, False, points, thickness)
    for point in points:
        pygame.draw.circle(surface, color, point, thickness / 2)
