"""Flat vector shapes on one tile, drawn large and scaled down for smooth edges."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from random import Random
from typing import NamedTuple

import pygame

from game.generator.tiles.materials import SIZE

OVERSAMPLE = 4
INK = "#1b1622"
INK_WIDTH = 1.7
SHADOW = "#1b162248"

Point = tuple[float, float]
Shape = Sequence[Point]


class Tones(NamedTuple):
    """The colors of one material, lit from the top left."""

    light: str
    base: str
    dark: str


def ellipse(x: float, y: float, across: float, down: float | None = None) -> Shape:
    """An ellipse by its center and radii; a circle if given one radius."""
    angles = (math.tau * step / 32 for step in range(32))
    return [(x + across * math.cos(angle), y + (down or across) * math.sin(angle)) for angle in angles]


def box(left: float, top: float, right: float, bottom: float, bevel: float = 0) -> Shape:
    """A rectangle with its corners cut off."""
    upper = [(left, top + bevel), (left + bevel, top), (right - bevel, top), (right, top + bevel)]
    return [*upper, (right, bottom - bevel), (right - bevel, bottom), (left + bevel, bottom), (left, bottom - bevel)]


def lump(dice: Random, x: float, y: float, radius: float, squash: float = 0.8, corners: int = 7) -> Shape:
    """An uneven, angular stone."""
    turn = dice.uniform(0, math.tau)
    rays = [(turn + math.tau * (i + dice.uniform(-0.2, 0.2)) / corners, dice.uniform(0.85, 1)) for i in range(corners)]
    return [(x + radius * far * math.cos(angle), y + radius * far * squash * math.sin(angle)) for angle, far in rays]


def cloud(x: float, y: float, radius: float, lobes: int, turn: float = 0, squash: float = 0.9) -> Shape:
    """A scalloped round, as of leaves."""
    angles = (math.tau * step / 96 for step in range(96))
    rays = ((angle, radius * (0.85 + 0.15 * abs(math.sin(lobes * angle / 2 + turn)))) for angle in angles)
    return [(x + far * math.cos(angle), y + far * squash * math.sin(angle)) for angle, far in rays]


def moved(shape: Shape, right: float, down: float) -> Shape:
    """The same shape elsewhere."""
    return [(x + right, y + down) for x, y in shape]


def scatter(dice: Random, count: int, margin: float, apart: float = 12) -> list[Point]:
    """Up to so many points that keep clear of the tile's edge and of each other, from back to front."""
    points: list[Point] = []
    for _ in range(count * 20):
        point = (dice.uniform(margin, SIZE - margin), dice.uniform(margin, SIZE - margin))
        if len(points) < count and all(math.dist(point, other) >= apart for other in points):
            points.append(point)
    return sorted(points, key=lambda point: point[1])


WHOLE = box(-SIZE, -SIZE, 2 * SIZE, 2 * SIZE)


class Canvas:
    """One transparent tile. Coordinates are in the finished tile's pixels."""

    def __init__(self, origin: Point = (0, 0)) -> None:
        """`origin` is where the tile's top left lies in a picture of several squares."""
        self.origin = origin
        self.surface = pygame.Surface((SIZE * OVERSAMPLE, SIZE * OVERSAMPLE), pygame.SRCALPHA)

    def fill(self, shape: Shape, color: str) -> None:
        """Paints a shape; a translucent color blends with what is there."""
        points = [self._pixel(point) for point in shape]
        if pygame.Color(color).a == 255:
            pygame.draw.polygon(self.surface, color, points)
        else:
            glaze = Canvas().surface
            painted = pygame.draw.polygon(glaze, color, points)
            self.surface.blit(glaze, painted, painted)

    def _pixel(self, point: Point) -> Point:
        return (point[0] - self.origin[0]) * OVERSAMPLE, (point[1] - self.origin[1]) * OVERSAMPLE

    def line(self, points: Shape, color: str, width: float = 1.2) -> None:
        """Draws an opaque line with round ends."""
        half = width / 2
        for (x0, y0), (x1, y1) in pairwise(points):
            angle = math.atan2(y1 - y0, x1 - x0)
            dx, dy = half * math.sin(angle), -half * math.cos(angle)
            self.fill([(x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy)], color)
        for point in points:
            pygame.draw.circle(self.surface, color, self._pixel(point), half * OVERSAMPLE)

    def edge(self, shape: Shape, color: str = INK, width: float = INK_WIDTH) -> None:
        """Outlines a shape."""
        self.line([*shape, shape[0]], color, width)

    def inked(self, shape: Shape, color: str, ink: str = INK, width: float = INK_WIDTH) -> None:
        """Paints a shape in one color and outlines it."""
        self.fill(shape, color)
        self.edge(shape, ink, width)

    def solid(self, shape: Shape, tones: Tones, depth: float = 3, ink: str = INK, width: float = INK_WIDTH) -> None:
        """Paints an outlined shape with a lit rim at the top left and shade at the bottom right."""
        with self.inside(shape) as body:
            body.surface.fill(tones.dark)
            with body.inside(moved(shape, -depth * 0.7, -depth)) as lit:
                lit.surface.fill(tones.light)
                lit.fill(moved(shape, depth * 0.4 + 0.6, depth * 0.5 + 0.8), tones.base)
        self.edge(shape, ink, width)

    def glaze(self, shadows: "Canvas") -> None:
        """Lays another canvas on as one even shadow, however its shapes overlap."""
        shadows.surface.set_alpha(pygame.Color(SHADOW).a)
        self.surface.blit(shadows.surface)

    @contextmanager
    def inside(self, shape: Shape) -> Iterator["Canvas"]:
        """Gives a canvas of which only the part within the shape is kept."""
        layer, stencil = Canvas(self.origin), Canvas(self.origin)
        yield layer
        stencil.fill(shape, "white")
        layer.surface.blit(stencil.surface, special_flags=pygame.BLEND_RGBA_MULT)
        self.surface.blit(layer.surface)

    @contextmanager
    def turned(self, quarters: int) -> Iterator["Canvas"]:
        """Gives a canvas whose picture is turned clockwise by quarter turns."""
        layer = Canvas()
        yield layer
        self.surface.blit(pygame.transform.rotate(layer.surface, -90 * quarters))

    def finished(self) -> pygame.Surface:
        """The tile at its real size."""
        return pygame.transform.smoothscale(self.surface, (SIZE, SIZE))
