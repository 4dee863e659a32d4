"""The title art behind the menus, as cached pictures. The surfaces are shared: do not draw on them."""

from functools import lru_cache

import pygame

from game.paths import ASSETS
from game.ui.drawing import theme

_TITLE = ASSETS / "title.svg"
_ART, _BLURRED = (1920, 1080), (240, 135)
_DIMMING = theme.faded(theme.DARK, 0.72)


@lru_cache(maxsize=1)
def title_picture(size: tuple[int, int]) -> pygame.Surface:
    """Returns the title art, cropped to cover the window."""
    zoom = max(size[0] / _ART[0], size[1] / _ART[1])
    art = pygame.image.load_sized_svg(_TITLE, (int(_ART[0] * zoom) + 2, int(_ART[1] * zoom) + 2))
    picture = pygame.Surface(size).convert()
    picture.blit(art, art.get_rect(center=picture.get_rect().center))
    return picture


@lru_cache(maxsize=1)
def backdrop(size: tuple[int, int]) -> pygame.Surface:
    """Returns the title art as a dim blur."""
    small = pygame.transform.gaussian_blur(pygame.image.load_sized_svg(_TITLE, _BLURRED).convert(), 12)
    veil = pygame.Surface(small.size, pygame.SRCALPHA)
    veil.fill(_DIMMING)
    small.blit(veil)
    return pygame.transform.smoothscale(small, size)
