"""Smooth-edged shapes as cached pictures, measured in pixels. The surfaces are shared: do not draw on them."""

import io
from functools import lru_cache

import pygame

from game.ui.drawing.theme import DARK, Color, Shape, SideLook, faded

_OUTLINES: dict[Shape, str] = {
    "circle": '<circle cx="50" cy="50" r="41"/>',
    "diamond": '<path d="M50 4 96 50 50 96 4 50Z"/>',
    "square": '<rect x="12" y="12" width="76" height="76" rx="6"/>',
    "triangle": '<path d="M50 7 95 88H5Z"/>',
}


def paint(attribute: str, color: Color | None) -> str:
    """Returns the SVG attributes that set a `fill` or a `stroke`."""
    if color is None:
        return f'{attribute}="none"'
    red, green, blue, alpha = pygame.Color(color)
    return f'{attribute}="#{red:02x}{green:02x}{blue:02x}" {attribute}-opacity="{alpha / 255:.3f}"'


def from_svg(body: str, size: tuple[int, int], view: tuple[float, float] | None = None) -> pygame.Surface:
    """Draws SVG elements whose coordinates run to `view`, or are pixels. Not cached."""
    width, height = max(size[0], 1), max(size[1], 1)
    across, down = view or (width, height)
    source = (
        f'<svg width="{width}" height="{height}" viewBox="0 0 {across} {down}" preserveAspectRatio="none">{body}</svg>'
    )
    return pygame.image.load(io.BytesIO(source.encode()), "shape.svg").convert_alpha()


@lru_cache(maxsize=256)
def rounded(
    size: tuple[int, int], radius: int, fill: Color | None, edge: Color | None = None, thickness: int = 1
) -> pygame.Surface:
    """Returns a rectangle with round corners."""
    # Rasterizing is slow, so draw the smallest one with these corners and stretch its middle.
    corner = max(radius, thickness) + 1
    width, height = (min(side, 2 * corner + 1) for side in size)
    inset = thickness / 2 if edge else 0
    radius_inside = max(0, min(radius, width / 2, height / 2) - inset)
    small = from_svg(
        f'<rect x="{inset}" y="{inset}" width="{width - 2 * inset}" height="{height - 2 * inset}" '
        f'rx="{radius_inside}" {paint("fill", fill)} {paint("stroke", edge)} stroke-width="{thickness}"/>',
        (width, height),
    )
    return _stretched(small, size)


def _stretched(small: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    def bands(short: int, long: int) -> list[tuple[int, int, int, int]]:
        half = short // 2
        rest = short - half - 1
        return [(0, half, 0, half), (half, 1, half, long - short + 1), (half + 1, rest, long - rest, rest)]

    large = pygame.Surface((max(size[0], 1), max(size[1], 1)), pygame.SRCALPHA)
    for x, width, to_x, to_width in bands(small.width, large.width):
        for y, height, to_y, to_height in bands(small.height, large.height):
            if width and height:
                part = pygame.transform.scale(small.subsurface(x, y, width, height), (to_width, to_height))
                large.blit(part, (to_x, to_y), special_flags=pygame.BLEND_RGBA_MAX)
    return large


@lru_cache(maxsize=128)
def shape(kind: Shape, size: int, fill: Color | None, edge: Color | None = None) -> pygame.Surface:
    """Returns one of the sides' shapes, in a square."""
    style = f'{paint("fill", fill)} {paint("stroke", edge)} stroke-width="8" stroke-linejoin="round"'
    return from_svg(f"<g {style}>{_OUTLINES[kind]}</g>", (size, size), (100, 100))


def badge(side: SideLook, size: int) -> pygame.Surface:
    return shape(side.shape, size, side.color, DARK)


@lru_cache(maxsize=64)
def stroke(path: str, size: int, color: Color) -> pygame.Surface:
    """Returns a small line drawing, such as a chevron, from an SVG path in a box of 24."""
    style = f'fill="none" {paint("stroke", color)} stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round"'
    return from_svg(f'<path d="{path}" {style}/>', (size, size), (24, 24))


@lru_cache(maxsize=32)
def fade(size: tuple[int, int], color: Color, upward: bool) -> pygame.Surface:
    """Returns a gradient that is solid at the top and clear at the bottom, or the other way up."""
    strip = pygame.Surface(size, pygame.SRCALPHA)
    for y in range(size[1]):
        strip.fill(faded(color, 1 - y / size[1]), (0, y, size[0], 1))
    return pygame.transform.flip(strip, False, upward)
