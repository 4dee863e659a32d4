"""A part of the screen, kept from one frame to the next."""

from collections.abc import Callable

import pygame
from pygame import Rect

from game.ui import theme
from game.ui.canvas import Canvas, Written


class Kept:
    def __init__(self, cleared: bool = True) -> None:
        """What paints its whole rectangle need not have it `cleared` first."""
        self._cleared = cleared
        self._state: object = None
        self._picture = pygame.Surface((0, 0))
        self._written: list[Written] = []

    def draw(self, canvas: Canvas, rect: Rect, state: object, paint: Callable[[], None]) -> None:
        """Calls `paint`, unless `state` is what it was the last time."""
        box = canvas.pixels(rect).clip(canvas.surface.get_rect())
        state = tuple(box), canvas.scale, state
        if state == self._state:
            canvas.surface.blit(self._picture, box)
            canvas.written += self._written
            return
        first = len(canvas.written)
        if self._cleared:
            canvas.fill(rect, theme.INK)
        with canvas.clipped(rect):
            paint()
        if self._picture.size != box.size:
            self._picture = pygame.Surface(box.size, 0, canvas.surface)
        self._picture.blit(canvas.surface, (0, 0), box)
        self._state, self._written = state, canvas.written[first:]
