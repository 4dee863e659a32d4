"""Highlighted squares. Each style has its own pattern, so none is told by color alone."""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import pygame

from game.content.tiled import Projection
from game.grid.space import Square
from game.tasks import checkpoint
from game.ui.battle.view.camera import Camera
from game.ui.battle.view.state import Spot
from game.ui.drawing import art, outlined, shapes, theme
from game.ui.drawing.theme import Color, SideLook, faded
from game.ui.mapview.marks import NEIGHBORS

SKY: Color = (214, 238, 255)
AZURE: Color = (150, 208, 255)
ORANGE: Color = (255, 150, 60)
RED: Color = (255, 92, 76)

_SHADE: Color = (84, 4, 34)
_COUNT_ICONS = "melee", "ranged"
_SMALLEST_COUNT = 10
COUNT_STEP = 6
"""From here up, a count of attackers is rounded down to a multiple of this."""

Outline = tuple[Spot, ...]


def _box(inset: float) -> Outline:
    far = 1 - inset
    return (inset, inset), (far, inset), (far, far), (inset, far), (inset, inset)


_CROSS: tuple[Outline, ...] = (((0, 0), (1, 1)), ((0, 1), (1, 0)))
_RAYS: tuple[Outline, ...] = tuple(
    tuple((0.5 + far * math.cos(n * math.tau / 8), 0.5 + far * math.sin(n * math.tau / 8)) for far in (0.12, 0.27))
    for n in range(8)
)
_RING: Outline = tuple(
    (0.5 + 0.17 * math.cos(n * math.tau / 20), 0.5 + 0.17 * math.sin(n * math.tau / 20)) for n in range(21)
)


_RIM_SPANS = {
    "thin": ((0.0, 1.0),),
    "solid": ((0.0, 1.0),),
    "dashed": ((0.1, 0.4), (0.6, 0.9)),
    "striped": tuple((n / 4 + 0.06, n / 4 + 0.19) for n in range(4)),
}


class HighlightStyle(NamedTuple):
    """How a kind of square looks. Lengths are shares of a square; `tint` and `opacity` are opacities."""

    color: Color
    tint: float = 0
    rim: str = ""
    """The outline around the whole area: "solid", "dashed", "striped", "thin" or none."""
    lines: tuple[Outline, ...] = ()
    opacity: float = 0.9
    solids: tuple[Outline, ...] = ()
    icon: str = ""
    badge: SideLook | None = None
    shade: float = 0
    """The opacity of a dark red over it."""
    counts: tuple[int, int] = (0, 0)
    """How many can attack it in melee, and at range."""


WALK = HighlightStyle(AZURE, 0.27, "solid")
WALK_OUTLINE = WALK._replace(tint=0)
RUN = HighlightStyle(SKY, 0.0, "dashed")
RUN_DOT = HighlightStyle(SKY, solids=(((0.5, 0.43), (0.57, 0.5), (0.5, 0.57), (0.43, 0.5)),), opacity=0.75)
SHIFT = HighlightStyle(theme.WHITE, lines=(_RING,))
FLANK = HighlightStyle(theme.GOLD, 0.5, icon="flank")
RISKY = HighlightStyle(RED, 0.0, "striped", shade=0.2)
RISKY_OUTLINE = RISKY._replace(shade=0)
THREAT = HighlightStyle(RED, 0.0, "solid", shade=0.1)
CHARGE_THREAT = HighlightStyle(RED, 0.0, "dashed")
AREA = HighlightStyle(ORANGE, 0.4, "solid", _CROSS, 0.5)
BLAST = HighlightStyle(ORANGE, 0.34, "dashed", _RAYS, 0.8)
RANGE = HighlightStyle(theme.LIGHT, 0.1, "dashed")
CHOICE = HighlightStyle(theme.GOLD, 0.36, "solid")
ZONE = HighlightStyle(
    theme.GOLD, 0.12, "solid", solids=(((0.5, 0.34), (0.66, 0.5), (0.5, 0.66), (0.34, 0.5)),), opacity=0.85
)


def threat_shade(melee: int, ranged: int) -> HighlightStyle:
    """Returns a style that is darker for more attackers, and most of all for those in melee."""
    shade = round(0.68 * (1 - 0.64**melee * 0.84**ranged), 2)
    return HighlightStyle(theme.DARK, rim="thin", shade=shade)


class Highlight(NamedTuple):
    style: HighlightStyle
    squares: frozenset[Square]
    within: frozenset[Square] = frozenset()
    """Squares that it has no rim against, though it does not cover them."""


def tile_size(camera: Camera) -> tuple[int, int]:
    return round(camera.projection.tile_width * camera.zoom), round(camera.projection.tile_height * camera.zoom)


def draw_highlights(surface: pygame.Surface, camera: Camera, highlights: Iterable[Highlight]) -> None:
    projection, size = camera.projection, tile_size(camera)
    first = camera.center_of((0, 0)) - pygame.Vector2(size) / 2
    (ax, ay), (bx, by) = (camera.center_of(step) - camera.center_of((0, 0)) for step in ((1, 0), (0, 1)))
    left, top = first.x + 0.5, first.y + 0.5
    columns, rows = camera.span()
    for highlight in highlights:
        found = _edges(highlight)
        if len(found) > len(columns) * len(rows):
            found = {square: found[square] for square in product(columns, rows) if square in found}
        tiles = {edges: tile(highlight.style, size, projection.isometric, edges) for edges in set(found.values())}
        surface.fblits(
            [(tiles[edges], (left + x * ax + y * bx, top + x * ay + y * by)) for (x, y), edges in found.items()]
        )


def find_edges(highlights: tuple[Highlight, ...]) -> tuple[Highlight, ...]:
    """Does the slow part of drawing large highlights ahead of time, and returns them."""
    for highlight in highlights:
        _edges(highlight)
    return highlights


@lru_cache(maxsize=256)
def _edges(highlight: Highlight) -> dict[Square, tuple[bool, ...]]:
    if not highlight.style.rim:
        return dict.fromkeys(highlight.squares, ())
    squares, within, found = highlight.squares, highlight.within, {}
    for x, y in squares:
        checkpoint()
        found[x, y] = tuple([(at := (x + dx, y + dy)) not in squares and at not in within for dx, dy in NEIGHBORS])
    only_rim = highlight.style == HighlightStyle(highlight.style.color, rim=highlight.style.rim)
    return {square: edges for square, edges in found.items() if any(edges)} if only_rim else found


def swatch(style: HighlightStyle, size: int) -> pygame.Surface:
    """Returns one square, for a key."""
    if any(style.counts):
        return art.icon(_COUNT_ICONS[not style.counts[0]], round(size * 0.8), style.color)
    return tile(style, (size, size), False, (bool(style.rim),) * len(NEIGHBORS))


@lru_cache(maxsize=512)
def tile(look: HighlightStyle, size: tuple[int, int], isometric: bool, edges: tuple[bool, ...]) -> pygame.Surface:
    square = Projection(1, 1, *size, isometric)
    thickness = max(1.6, square.token_width / 22)

    def element(outline: Outline, style: str) -> str:
        points = " ".join("{:.2f},{:.2f}".format(*square.to_pixels(*point)) for point in outline)
        return f'<polyline points="{points}" stroke-linejoin="round" {style}/>'

    def line(outline: Outline, color: Color, width: float) -> str:
        return element(outline, f'fill="none" {shapes.paint("stroke", color)} stroke-width="{width}"')

    shade = faded(theme.DARK, 0.6)
    parts = []
    if look.shade:
        parts.append(element(_box(0), shapes.paint("fill", faded(_SHADE, look.shade))))
    if look.tint:
        parts.append(element(_box(0), shapes.paint("fill", faded(theme.DARK, look.tint * 0.4))))
        parts.append(line(_box(0), faded(theme.DARK, look.tint * 0.8), thickness * 0.8))
        parts.append(element(_box(0.03), shapes.paint("fill", faded(look.color, look.tint))))
    parts += [line(outline, faded(look.color, look.opacity), thickness) for outline in look.lines]
    solid = f"{shapes.paint('fill', faded(look.color, look.opacity))} {shapes.paint('stroke', shade)}"
    parts += [element((*outline, outline[0]), solid) for outline in look.solids]
    rims = [part for side, shown in enumerate(edges) if shown for part in _rim(side, look.rim)]
    if look.rim == "striped":
        whole = [part for side, shown in enumerate(edges) if shown for part in _rim(side, "solid")]
        parts += [line(part, theme.DARK, thickness * 2.4) for part in whole]
        thickness *= 1.5
    elif look.rim == "thin":
        thickness *= 0.7
    else:
        parts += [line(part, shade, thickness * 2) for part in rims]
    parts += [line(part, theme.mix(look.color, theme.WHITE, min(look.tint, 0.45)), thickness) for part in rims]
    picture = shapes.from_svg("".join(parts), size)
    if look.icon:
        icon = art.icon(look.icon, round(min(size) * 0.62), theme.DARK)
        picture.blit(icon, icon.get_rect(center=picture.get_rect().center))
    if look.badge:
        badge = shapes.badge(look.badge, round(square.token_width * 0.4))
        picture.blit(badge, badge.get_rect(center=picture.get_rect().center))
    if any(look.counts):
        _draw_counts(picture, look)
    return picture


def _draw_counts(picture: pygame.Surface, look: HighlightStyle) -> None:
    """Draws the number of melee attackers beside or over that of the ranged. A tiny tile gets their sum."""
    labels = [(_count(count), icon) for icon, count in zip(_COUNT_ICONS, look.counts, strict=True) if count]
    across = picture.width > picture.height
    size = round(min(picture.height * (0.42 if across else 0.345), picture.width / (5.2 if across else 2.6)))
    if size < _SMALLEST_COUNT - 1:
        size, labels = (
            _SMALLEST_COUNT,
            [(str(sum(look.counts)) + "+" * (max(look.counts) >= COUNT_STEP), "")] * (picture.height > _SMALLEST_COUNT),
        )
    for number, (words, icon) in enumerate(labels):
        chip, aside = outlined.chip(words, icon, size, look.color), number - (len(labels) - 1) / 2
        if (room := picture.width // (len(labels) if across else 1)) < chip.width:
            chip = pygame.transform.smoothscale(chip, (room, chip.height))
        offset = (aside * chip.width, 0) if across else (0, aside * chip.height)
        picture.blit(chip, chip.get_rect(center=picture.get_rect().center).move(offset))


def _count(count: int) -> str:
    return f"{count}{'+' * (count >= COUNT_STEP)}"


def _rim(side: int, rim: str) -> list[Outline]:
    margin = 0.01 if rim == "thin" else 0.03
    at = margin if side in (0, 3) else 1 - margin
    spans = _RIM_SPANS[rim]
    return [((at, start), (at, end)) if side % 2 else ((start, at), (end, at)) for start, end in spans]
