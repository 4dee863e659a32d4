"""Highlighted squares. Each style has its own pattern, so none is told by color alone."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.content.tiled import Projection
from game.grid.space import Square
from game.ui.battle.view.camera import Camera
from game.ui.battle.view.state import Spot
from game.ui.drawing import art, shapes, theme
from game.ui.drawing.theme import Color, faded
from game.ui.mapview.marks import NEIGHBORS

SKY: Color = (214, 238, 255)
AZURE: Color = (150, 208, 255)
EMBER: Color = (255, 150, 60)
ALARM: Color = (255, 92, 76)

Outline = tuple[Spot, ...]


def _box(inset: float) -> Outline:
    far = 1 - inset
    return (inset, inset), (far, inset), (far, far), (inset, far), (inset, inset)


_HATCH: tuple[Outline, ...] = (((0, 0.5), (0.5, 0)), ((0, 1), (1, 0)), ((0.5, 1), (1, 0.5)))
_CROSS: tuple[Outline, ...] = (((0, 0), (1, 1)), ((0, 1), (1, 0)))
_RING: Outline = tuple(
    (0.5 + 0.17 * math.cos(n * math.tau / 20), 0.5 + 0.17 * math.sin(n * math.tau / 20)) for n in range(21)
)


class Finish(NamedTuple):
    """How a kind of square looks. Lengths are shares of a square; `tint` and `ink` are opacities."""

    color: Color
    tint: float = 0
    rim: str = ""
    """Round the whole stretch: "solid", "dashed" or none."""
    lines: tuple[Outline, ...] = ()
    ink: float = 0.9
    solids: tuple[Outline, ...] = ()
    icon: str = ""


WALK = Finish(AZURE, 0.27, "solid")
RUN = Finish(SKY, 0.0, "dashed", solids=(((0.5, 0.43), (0.57, 0.5), (0.5, 0.57), (0.43, 0.5)),), ink=0.75)
SHIFT = Finish(theme.WHITE, lines=(_RING,))
FLANK = Finish(theme.GOLD, 0.5, icon="flank")
RISKY = Finish(theme.mix(ALARM, theme.WHITE, 0.2), ink=1, solids=(((0.66, 0.08), (0.92, 0.08), (0.92, 0.34)),))
THREAT = Finish(ALARM, 0.1, "solid", _HATCH, 0.3)
CHARGE_THREAT = Finish(ALARM, 0.06, "dashed", _HATCH[1:2], 0.22)
AREA = Finish(EMBER, 0.4, "solid", _CROSS, 0.5)
RANGE = Finish(theme.PARCHMENT, 0.1, "dashed")
CHOICE = Finish(theme.GOLD, 0.36, "solid")
ZONE = Finish(theme.GOLD, 0.12, "solid", solids=(((0.5, 0.34), (0.66, 0.5), (0.5, 0.66), (0.34, 0.5)),), ink=0.85)


class Patch(NamedTuple):
    finish: Finish
    squares: frozenset[Square]
    within: frozenset[Square] = frozenset()
    """Squares that it has no rim against, though it does not cover them."""


def tile_size(camera: Camera) -> tuple[int, int]:
    return round(camera.projection.tile_width * camera.zoom), round(camera.projection.tile_height * camera.zoom)


def draw_patches(surface: pygame.Surface, camera: Camera, patches: Iterable[Patch]) -> None:
    projection, size = camera.projection, tile_size(camera)
    first = camera.center_of((0, 0)) - pygame.Vector2(size) / 2
    (ax, ay), (bx, by) = (camera.center_of(step) - camera.center_of((0, 0)) for step in ((1, 0), (0, 1)))
    left, top = first.x + 0.5, first.y + 0.5
    for patch in patches:
        tiles = {edges: tile(patch.finish, size, projection.isometric, edges) for edges in set(_edges(patch).values())}
        surface.fblits(
            [(tiles[edges], (left + x * ax + y * bx, top + x * ay + y * by)) for (x, y), edges in _edges(patch).items()]
        )


@lru_cache(maxsize=32)
def _edges(patch: Patch) -> dict[Square, tuple[bool, ...]]:
    if not patch.finish.rim:
        return dict.fromkeys(patch.squares, ())
    inside = patch.squares | patch.within
    return {(x, y): tuple((x + dx, y + dy) not in inside for dx, dy in NEIGHBORS) for x, y in patch.squares}


def swatch(finish: Finish, size: int) -> pygame.Surface:
    """One square, for a key. A mark that is small on the board fills more of it."""
    if finish == RISKY:
        finish = finish._replace(solids=(((0.3, 0.08), (0.92, 0.08), (0.92, 0.7)),))
    return tile(finish, (size, size), False, (bool(finish.rim),) * len(NEIGHBORS))


@lru_cache(maxsize=512)
def tile(finish: Finish, size: tuple[int, int], isometric: bool, edges: tuple[bool, ...]) -> pygame.Surface:
    square = Projection(1, 1, *size, isometric)
    thickness = max(1.6, square.token_width / 22)

    def element(outline: Outline, style: str) -> str:
        points = " ".join("{:.2f},{:.2f}".format(*square.to_pixels(*point)) for point in outline)
        return f'<polyline points="{points}" stroke-linejoin="round" {style}/>'

    def line(outline: Outline, color: Color, width: float) -> str:
        return element(outline, f'fill="none" {shapes.paint("stroke", color)} stroke-width="{width}"')

    shade = faded(theme.INK, 0.6)
    parts = []
    if finish.tint:
        parts.append(element(_box(0), shapes.paint("fill", faded(theme.INK, finish.tint * 0.4))))
        parts.append(line(_box(0), faded(theme.INK, finish.tint * 0.8), thickness * 0.8))
        parts.append(element(_box(0.03), shapes.paint("fill", faded(finish.color, finish.tint))))
    parts += [line(outline, faded(finish.color, finish.ink), thickness) for outline in finish.lines]
    solid = f"{shapes.paint('fill', faded(finish.color, finish.ink))} {shapes.paint('stroke', shade)}"
    parts += [element((*outline, outline[0]), solid) for outline in finish.solids]
    rims = [piece for side, shown in enumerate(edges) if shown for piece in _rim(side, finish.rim == "dashed")]
    parts += [line(piece, shade, thickness * 2) for piece in rims]
    parts += [line(piece, theme.mix(finish.color, theme.WHITE, min(finish.tint, 0.45)), thickness) for piece in rims]
    picture = shapes.from_svg("".join(parts), size)
    if finish.icon:
        icon = art.icon(finish.icon, round(min(size) * 0.62), theme.INK)
        picture.blit(icon, icon.get_rect(center=picture.get_rect().center))
    return picture


def _rim(side: int, dashed: bool) -> list[Outline]:
    at = 0.03 if side in (0, 3) else 0.97
    spans = ((0.1, 0.4), (0.6, 0.9)) if dashed else ((0.0, 1.0),)
    return [((at, start), (at, end)) if side % 2 else ((start, at), (end, at)) for start, end in spans]
