"""Figures and icons as cached pictures, in pixels. The surfaces are shared: do not draw on them."""

import io
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.content.pictures import decode_figure
from game.model.errors import BadInput
from game.model.heroes import FigureName, HeroColor, Look
from game.paths import ASSETS
from game.ui.drawing import looks, shapes
from game.ui.drawing.theme import DARK, LIGHT, WHITE, Color, SideLook, mix

if TYPE_CHECKING:
    from PIL.Image import Image

_USUAL_MIDDLE = 0.6
_PORTRAIT_ZOOM = 1.3
_BANNER_IN_MENUS, _BANNER_ON_FIGURE, _BANNER_ON_PORTRAIT = 0.21, 0.26, 0.42
"""The width of a built hero's banner, as a share of the picture's."""
_READABLE_BANNER = 20  # pixels
_BANNER_DROP = 0.19  # or the health bar of a creature in the square above would hide it
_ROWS_AT_A_TIME = 256
_TOKEN_WIDTH, _TOKEN_MIDDLE = 0.76, 0.5
"""The width of an opaque picture's disk, and how far down its middle is, as shares of a figure's square."""


def to_surface(image: "Image") -> pygame.Surface:
    """Returns a decoded picture as a surface. It is copied in strips, so that a huge one is held only twice."""
    surface = pygame.Surface(image.size, pygame.SRCALPHA)
    for top in range(0, image.height, _ROWS_AT_A_TIME):
        strip = image.crop((0, top, image.width, min(top + _ROWS_AT_A_TIME, image.height)))
        pixels = pygame.image.frombuffer(strip.tobytes("raw", "BGRA"), strip.size, "BGRA")
        surface.blit(pixels, (0, top), special_flags=pygame.BLEND_RGBA_MAX)
    return surface


def _centered(picture: pygame.Surface, side: int) -> pygame.Surface:
    square = pygame.Surface((side, side), pygame.SRCALPHA)
    square.blit(picture, picture.get_rect(center=square.get_rect().center), special_flags=pygame.BLEND_RGBA_MAX)
    return square


def _bundled(path: Path, size: int, color: HeroColor | None = None) -> pygame.Surface | None:
    """Returns one of the game's own SVGs in a square, or None. They use only what SDL can draw, which is quicker."""
    side = max(size, 1)
    try:
        svg = io.BytesIO(looks.recolored(path.read_text("utf-8"), path.stem, color).encode()) if color else path
        return _centered(pygame.image.load_sized_svg(svg, (side, side)).convert_alpha(), side)
    except (OSError, ValueError, pygame.error):
        return None


def _users_figure(path: Path, size: int) -> pygame.Surface | None:
    """Returns a user's picture in a square, or None if it cannot be decoded."""
    try:
        image, side = decode_figure(path), max(size, 1)
    except BadInput:
        return None
    if image.getchannel("A").getextrema() == (255, 255):
        return _round_token(image, side)
    width, height = (max(round(length * side / max(image.size)), 1) for length in image.size)
    return _centered(to_surface(image.resize((width, height))), side)


def _round_token(image: "Image", side: int) -> pygame.Surface:
    """Returns the middle of an opaque picture as a disk with a rim, which leaves the side's base in view."""
    from PIL import ImageOps  # it is slow to import, and the bundled figures do without it

    across, picture = max(round(side * _TOKEN_WIDTH), 1), pygame.Surface((side, side), pygame.SRCALPHA)
    size, radius = (across, across), across // 2
    disk = to_surface(ImageOps.fit(image, size))
    disk.blit(shapes.rounded(size, radius, WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    disk.blit(shapes.rounded(size, radius, None, LIGHT, max(2, round(across / 14))))
    disk.blit(shapes.rounded(size, radius, None, DARK, max(1, round(across / 28))))
    place = disk.get_rect(center=(side / 2, side * _TOKEN_MIDDLE))
    picture.blit(disk, place, special_flags=pygame.BLEND_RGBA_MAX)
    return picture


@lru_cache(maxsize=512)
def figure(name: str, size: int) -> pygame.Surface:
    """Returns a bundled figure by its kind, or a user's picture by its absolute path, or else the unknown figure."""
    return with_board_banner(_bare_figure(name, size), name)


@lru_cache(maxsize=64)
def menu_figure(name: str, size: int) -> pygame.Surface:
    """Returns a figure for a page, where a built hero's banner hangs behind it and hides no weapon."""
    if not FigureName.parse(name).look:
        return figure(name, size)
    picture = _with_banner(pygame.Surface((size, size), pygame.SRCALPHA), name, _BANNER_IN_MENUS, (0, 0))
    picture.blit(_bare_figure(name, size))
    return picture


def gray(picture: pygame.Surface) -> pygame.Surface:
    """Returns a copy without color. pygame's own `grayscale` leaves stripes on Arm processors."""
    return pygame.transform.hsl(picture, saturation=-1)


def with_board_banner(picture: pygame.Surface, name: str) -> pygame.Surface:
    """Draws a built hero's banner on its whole figure."""
    share = max(_BANNER_ON_FIGURE, min(_BANNER_ON_PORTRAIT, _READABLE_BANNER / picture.width))
    return _with_banner(picture, name, share, (0, round(picture.width * _BANNER_DROP)))


def _bare_figure(name: str, size: int) -> pygame.Surface:
    (base, look), figures = FigureName.parse(name), ASSETS / "figures"
    path, color = Path(base), look.color if look else None
    picture = _users_figure(path, size) if path.is_absolute() else _bundled(figures / f"{path.name}.svg", size, color)
    return picture or _bundled(figures / "unknown.svg", size) or shapes.shape("circle", size, DARK).copy()


def _with_banner(picture: pygame.Surface, name: str, share: float, corner: tuple[int, int]) -> pygame.Surface:
    """Draws a built hero's banner on its picture."""
    if look := FigureName.parse(name).look:
        picture.blit(banner(look, round(picture.width * share)), corner)
    return picture


@lru_cache(maxsize=256)
def banner(look: Look, width: int) -> pygame.Surface:
    """Returns a small banner in a hero's color, with its emblem."""
    style = f'{shapes.paint("fill", looks.HERO_COLORS[look.color])} {shapes.paint("stroke", DARK)} stroke-width="9"'
    size = width, width * looks.BANNER_VIEW[1] // looks.BANNER_VIEW[0]
    picture = shapes.from_svg(f'<path d="{looks.BANNER}" stroke-linejoin="round" {style}/>', size, looks.BANNER_VIEW)
    margin = max(1, round(width * 0.16))
    emblem = icon(f"emblem_{look.emblem}", width - 2 * margin, DARK if looks.is_bright(look.color) else WHITE)
    picture.blit(emblem, (margin, margin))
    return picture


@lru_cache(maxsize=256)
def portrait(name: str, size: int, side: SideLook | None = None) -> pygame.Surface:
    """Returns a close view of a figure on a rounded tile, in its side's color."""
    color = side.color if side else mix(LIGHT, DARK, 0.55)
    box, radius = (size, size), size // 6
    tile = shapes.rounded(box, 0, mix(color, DARK, 0.55)).copy()
    close = _bare_figure(name, round(size * _PORTRAIT_ZOOM))
    sunk = pygame.mask.from_surface(close).centroid()[1] - round(close.height * _USUAL_MIDDLE)
    tile.blit(close, ((size - close.width) // 2, -2 * max(0, sunk)))  # a small figure's face is low in its picture
    tile.blit(shapes.rounded(box, radius, WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    tile.blit(shapes.rounded(box, radius, None, color, max(1, size // 28)))
    return _with_banner(tile, name, _BANNER_ON_PORTRAIT, (size // 40, 0))


@lru_cache(maxsize=512)
def icon(name: str, size: int, color: Color = LIGHT) -> pygame.Surface:
    """Returns a tinted icon. A name that has none gets a dot."""
    picture = _bundled(ASSETS / "icons" / f"{name}.svg", size)
    if picture is None:
        return shapes.from_svg(f'<circle cx="2" cy="2" r="1" {shapes.paint("fill", color)}/>', (size, size), (4, 4))
    picture.fill(color, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@lru_cache(maxsize=8)
def emblem(size: int) -> pygame.Surface:
    return _bundled(ASSETS / "emblem.svg", size) or shapes.shape("circle", size, DARK)
