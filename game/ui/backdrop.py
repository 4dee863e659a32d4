"""The picture behind the menus."""

from functools import lru_cache

import pygame

from game.ui import theme

_GLOW = (44, 33, 52)
_STEPS = (48, 27)


@lru_cache(maxsize=1)
def backdrop(size: tuple[int, int]) -> pygame.Surface:
    """Ink, with a faint glow from above."""
    small = pygame.Surface(_STEPS)
    for x in range(small.width):
        for y in range(small.height):
            distance = pygame.Vector2(x / (small.width - 1) - 0.5, y / small.height * 0.7).length()
            small.set_at((x, y), theme.mix(_GLOW, theme.INK, min(1, distance * 1.5)))
    return pygame.transform.smoothscale(small.convert(), size)
