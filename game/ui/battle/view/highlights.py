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
from game.ui.battle.view.display_unit import Spot
from game.ui.drawing import art, outlined, shapes, theme
from game.ui.drawing.theme import Color, SideLook, faded
from game.ui.mapview.marks import NEIGHBORS

SKY: Color = (214, 238, 255)
AZURE: Color = (150, 208, 255)
ORANGE: Color = (255, 150, 60)
RED: Color = (255, 92, 76)

_SHADE: Color = (84, 4, 34)
_DUSK: Color = (22, 12, 44)
_HATCHING: Color = (200, 30, 36)
_SHADE_STEPS = 8
_MOST_PIPS, _SMALLEST_PIP, _SMALLEST_COUNT = 6, 3.2, 10

Outline = tuple[Spot, ...]


def _box(inset: float) -> Outline:
    far = 1 - inset
    return (inset, inset), (far, inset), (far, far), (inset, far), (inset, inset)


_CROSS: tuple[Outline, ...] = (((0, 0), (1, 1)), ((0, 1), (1, 0)))
_DIAGONALS: tuple[Outline, ...] = (((0, 0.5), (0.5, 0)), ((0.5, 1), (1, 0.5)))
_STRIPES: tuple[Outline, ...] = (((0, 0), (1, 1)), ((0.5, 0), (1, 0.5)), ((0, 0.5), (0.5, 1)))
"""They cross the threat map's diagonals."""
_RAYS: tuple[Outline, ...] = tuple(
    tuple((0.5 + far * math.cos(n * math.tau / 8), 0.5 + far * math.sin(n * math.tau / 8)) for far in (0.12, 0.27))
    for n in range(8)
)
_RING: Outline = tuple(
    (0.5 + 0.17 * math.cos(n * math.tau / 20), 0.5 + 0.17 * math.sin(n * math.tau / 20)) for n in range(21)
)


_RIM_SPANS = {
    "toothed": ((0.0, 1.0),),
    "solid": ((0.0, 1.0),),
    "dashed": ((0.1, 0.4), (0.6, 0.9)),
    "striped": tuple((n / 4 + 0.06, n / 4 + 0.19) for n in range(4)),
}


class HighlightStyle(NamedTuple):
    """How a kind of square looks. Lengths are shares of a square; `tint` and `opacity` are opacities."""

    color: Color
    tint: float = 0
    rim: str = ""
    """The outline around the whole area: "solid", "dashed", "striped", "toothed" or none."""
    lines: tuple[Outline, ...] = ()
    opacity: float = 0.9
    solids: tuple[Outline, ...] = ()
    icon: str = ""
    badge: SideLook | None = None
    shade: float = 0
    """The opacity of `shade_color` over it."""
    shade_color: Color = _SHADE
    counts: tuple[int, int] = (0, 0)
    """How many can attack it in melee, and at range."""


WALK = HighlightStyle(AZURE, 0.27, "solid")
RUN = HighlightStyle(SKY, 0.0, "dashed")
RUN_DOT = HighlightStyle(SKY, solids=(((0.5, 0.43), (0.57, 0.5), (0.5, 0.57), (0.43, 0.5)),), opacity=0.75)
SHIFT = HighlightStyle(theme.WHITE, lines=(_RING,))
FLANK = HighlightStyle(theme.GOLD, 0.5, icon="flank")
RISKY = HighlightStyle(RED, 0.0, "striped", shade=0.2)
AMID_RISKY = RISKY._replace(rim="")
"""For obstacles in a risky area, which would otherwise show as bright squares."""
RISKY_FLANK = HighlightStyle((110, 0, 24), lines=_STRIPES, opacity=0.6)
THREAT = HighlightStyle(RED, 0.0, "solid", shade=0.1)
CHARGE_THREAT = HighlightStyle(RED, 0.0, "dashed")
FRONT = HighlightStyle(RED, rim="toothed")
STALE_FRONT = HighlightStyle(theme.MUTED, rim="striped")
AREA = HighlightStyle(ORANGE, 0.4, "solid", _CROSS, 0.5)
BLAST = HighlightStyle(ORANGE, 0.34, "dashed", _RAYS, 0.8)
RANGE = HighlightStyle(theme.LIGHT, 0.1, "dashed")
CHOICE = HighlightStyle(theme.GOLD, 0.36, "solid")
ZONE = HighlightStyle(
    theme.GOLD, 0.12, "solid", solids=(((0.5, 0.34), (0.66, 0.5), (0.5, 0.66), (0.34, 0.5)),), opacity=0.85
)


def threat_shade(share: float, hatched: bool) -> HighlightStyle:
    """Returns the shade of a square with some share of the most attackers that any square has."""
    step = math.ceil(share * _SHADE_STEPS) / _SHADE_STEPS
    lines = _DIAGONALS if hatched else ()
    return HighlightStyle(_HATCHING, lines=lines, opacity=0.42, shade=0.1 + 0.24 * step**2, shade_color=_DUSK)


def threat_pips(melee: int, ranged: int) -> HighlightStyle:
    return HighlightStyle(theme.WHITE, counts=(melee, ranged))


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


def load_tiles(camera: Camera, highlights: Iterable[Highlight]) -> None:
    """Makes the pictures that some highlights need."""
    size = tile_size(camera)
    for highlight in highlights:
        for edges in set(_edges(highlight).values()):
            checkpoint()
            tile(highlight.style, size, camera.projection.isometric, edges)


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
        return shapes.from_svg(_pip(size / 2, size / 2, size * 0.3, melee=bool(style.counts[0])), (size, size))
    if style.rim == "toothed":
        picture = tile(threat_shade(1, hatched=True)._replace(opacity=1), (size, size), False, ()).copy()
        picture.blit(tile(style, (size * 2, size * 2), False, (False, False, False, True)))
        return picture
    if style == RUN:  # its dots are drawn apart, and would be too small to see here
        style = RUN._replace(solids=ZONE.solids)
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
        parts.append(element(_box(0), shapes.paint("fill", faded(look.shade_color, look.shade))))
    if look.tint:
        parts.append(element(_box(0), shapes.paint("fill", faded(theme.DARK, look.tint * 0.4))))
        parts.append(line(_box(0), faded(theme.DARK, look.tint * 0.8), thickness * 0.8))
        parts.append(element(_box(0.03), shapes.paint("fill", faded(look.color, look.tint))))
    parts += [line(outline, faded(look.color, look.opacity), thickness) for outline in look.lines]
    solid = f"{shapes.paint('fill', faded(look.color, look.opacity))} {shapes.paint('stroke', shade)}"
    solid += f' stroke-width="{max(1, thickness / 2.2):.2f}"'
    parts += [element((*outline, outline[0]), solid) for outline in look.solids]
    rims = [part for side, shown in enumerate(edges) if shown for part in _rim(side, look.rim)]
    if look.rim == "striped":
        whole = [part for side, shown in enumerate(edges) if shown for part in _rim(side, "solid")]
        parts += [line(part, theme.DARK, thickness * 2.4) for part in whole]
        thickness *= 1.5
    elif look.rim == "toothed":
        teeth = [_teeth(side) for side, shown in enumerate(edges) if shown]
        parts += [line(part, theme.DARK, thickness * 1.5) for part in teeth]
        parts += [element(part, shapes.paint("fill", look.color)) for part in teeth]
        parts += [line(part, theme.WHITE, thickness * 1.1) for part in rims]
        rims = []
    else:
        parts += [line(part, shade, thickness * 2) for part in rims]
    parts += [line(part, theme.mix(look.color, theme.WHITE, min(look.tint, 0.45)), thickness) for part in rims]
    radius = square.token_width * (0.062 if isometric else 0.072)
    numbered = sum(look.counts) > _MOST_PIPS or radius < _SMALLEST_PIP
    if not numbered:
        parts += _pips(look.counts, size[0] / 2, size[1] * (0.5 if isometric else 0.84), radius)
    picture = shapes.from_svg("".join(parts), size)
    if look.icon:
        icon = art.icon(look.icon, round(min(size) * 0.62), theme.DARK)
        picture.blit(icon, icon.get_rect(center=picture.get_rect().center))
    if look.badge:
        badge = shapes.badge(look.badge, round(square.token_width * 0.4))
        picture.blit(badge, badge.get_rect(center=picture.get_rect().center))
    if numbered and any(look.counts) and picture.height > _SMALLEST_COUNT:
        letters = max(_SMALLEST_COUNT, round(picture.height * 0.3))
        number = _counts(look.counts, letters)
        if number.width > picture.width:
            number = outlined.lettering(str(sum(look.counts)), letters, theme.BAD if look.counts[0] else theme.WHITE)
        picture.blit(number, number.get_rect(center=(size[0] / 2, size[1] * (0.5 if isometric else 0.78))))
    return picture


def _counts(counts: tuple[int, int], letters: int) -> pygame.Surface:
    """Returns one pip of each kind that there is, followed by how many there are."""
    parts, radius = [], letters * 0.29
    for count, melee in zip(counts, (True, False), strict=True):
        if count:
            pip = shapes.from_svg(_pip(letters / 2, letters * 0.6, radius, melee), (letters, letters))
            parts += [pip, outlined.lettering(str(count), letters, theme.WHITE)]
    parts = [part.subsurface(part.get_bounding_rect(64)) for part in parts]
    picture, left = pygame.Surface((sum(part.width for part in parts), letters), pygame.SRCALPHA), 0
    for part in parts:
        picture.blit(part, part.get_rect(midleft=(left, letters // 2)))
        left += part.width
    return picture


def _pips(counts: tuple[int, int], middle: float, y: float, radius: float) -> list[str]:
    """Returns a row of pips, with those for melee first."""
    total, step = sum(counts), radius * 2.15
    return [_pip(middle + (number - (total - 1) / 2) * step, y, radius, number < counts[0]) for number in range(total)]


def _pip(x: float, y: float, radius: float, melee: bool) -> str:
    """Returns a red tooth like those of the front, or a pale dot."""
    pen = f'{shapes.paint("stroke", theme.DARK)} stroke-width="{max(1, radius / 3):.2f}" stroke-linejoin="round"'
    if not melee:
        return f'<circle cx="{x}" cy="{y}" r="{radius * 0.8}" {shapes.paint("fill", theme.LIGHT)} {pen}/>'
    tooth = f"M{x} {y - radius * 1.7}L{x + radius * 1.1} {y + radius}H{x - radius * 1.1}Z"
    return f'<path d="{tooth}" {shapes.paint("fill", RED)} {pen}/>'


def _teeth(side: int) -> Outline:
    """Returns a band along one side of a square, with teeth that point into it."""
    profile = [(0, 0), (0, 0.1), (0.1, 0.1), (0.25, 0.25), (0.4, 0.1), (0.6, 0.1), (0.75, 0.25), (0.9, 0.1), (1, 0.1)]
    profile += [(1, 0), (0, 0)]
    points = [(along, depth if side in (0, 3) else 1 - depth) for along, depth in profile]
    return tuple((across, along) if side % 2 else (along, across) for along, across in points)


def _rim(side: int, rim: str) -> list[Outline]:
    at = 0.03 if side in (0, 3) else 0.97
    spans = _RIM_SPANS[rim]
    return [((at, start), (at, end)) if side % 2 else ((start, at), (end, at)) for start, end in spans]
