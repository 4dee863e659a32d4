"""Figures and icons as cached pictures, in pixels. The surfaces are shared: do not draw on them."""

import stat
from functools import lru_cache
from pathlib import Path

import pygame

from game.model.errors import BadInput
from game.paths import ASSETS
from game.ui.drawing import shapes
from game.ui.drawing.theme import DARK, LIGHT, WHITE, Color, SideLook, mix

_PORTRAIT_ZOOM = 1.3


def _load(path: Path, size: int) -> pygame.Surface | None:
    """Returns the picture centered in a square, or None if it cannot be read."""
    square = pygame.Surface((max(size, 1), max(size, 1)), pygame.SRCALPHA)
    try:
        if path.suffix.lower() == ".svg":
            picture = pygame.image.load_sized_svg(path, square.size).convert_alpha()
        else:
            picture = pygame.image.load(path).convert_alpha()
            picture = pygame.transform.smoothscale(picture, picture.get_rect().fit(square.get_rect()).size)
    except (OSError, ValueError, pygame.error):
        return None
    square.blit(picture, picture.get_rect(center=square.get_rect().center), special_flags=pygame.BLEND_RGBA_MAX)
    return square


def _is_sane(path: Path) -> bool:
    """Returns whether a picture is safe to load. A save may name a pipe, or a picture that would fill the memory."""
    from game.content.tiled import limits, pictures  # the menu does not wait for these

    try:
        status = path.stat()
        if not (stat.S_ISREG(status.st_mode) and 0 < status.st_size <= limits.FILE_MEGABYTES << 20):
            return False
        pictures.check_pictures([path])
    except (OSError, ValueError, BadInput):
        return False
    return True


@lru_cache(maxsize=512)
def figure(name: str, size: int) -> pygame.Surface:
    """Returns a bundled figure by its kind, or a user's picture by its absolute path, or else the unknown figure."""
    path = Path(name) if Path(name).is_absolute() else ASSETS / "figures" / f"{name}.svg"
    picture = _load(path, size) if _is_sane(path) else None
    return picture or _load(ASSETS / "figures" / "unknown.svg", size) or shapes.shape("circle", size, DARK)


@lru_cache(maxsize=256)
def portrait(name: str, size: int, side: SideLook | None = None) -> pygame.Surface:
    """Returns a close view of a figure on a rounded tile, in its side's color."""
    color = side.color if side else mix(LIGHT, DARK, 0.55)
    box, radius = (size, size), size // 6
    tile = shapes.rounded(box, 0, mix(color, DARK, 0.55)).copy()
    close = figure(name, round(size * _PORTRAIT_ZOOM))
    tile.blit(close, ((size - close.width) // 2, 0))
    tile.blit(shapes.rounded(box, radius, WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    tile.blit(shapes.rounded(box, radius, None, color, max(1, size // 28)))
    return tile


@lru_cache(maxsize=512)
def icon(name: str, size: int, color: Color = LIGHT) -> pygame.Surface:
    """Returns a tinted icon. A name that has none gets a dot."""
    picture = _load(ASSETS / "icons" / f"{name}.svg", size)
    if picture is None:
        return shapes.from_svg(f'<circle cx="2" cy="2" r="1" {shapes.paint("fill", color)}/>', (size, size), (4, 4))
    picture.fill(color, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@lru_cache(maxsize=8)
def emblem(size: int) -> pygame.Surface:
    return _load(ASSETS / "emblem.svg", size) or shapes.shape("circle", size, DARK)
