"""A panel's picture, kept from one frame to the next."""

from collections.abc import Callable

import pygame
from pygame import Rect

from game.ui import theme
from game.ui.canvas import Canvas, Written


class Kept:
    def __init__(self) -> None:
        self._state: object = None
        self._picture: pygame.Surface | None = None
        self._written: list[Written] = []

    def draw(self, canvas: Canvas, rect: Rect, state: object, paint: Callable[[], None]) -> None:
        """Calls `paint`, on a cleared `rect`, unless `state` is what it was the last time."""
        box = canvas.pixels(rect).clip(canvas.surface.get_rect())
        state = tuple(box), canvas.scale, state
        if self._picture and state == self._state:
            canvas.surface.blit(self._picture, box)
            canvas.written += self._written
            return
        first = len(canvas.written)
        canvas.fill(rect, theme.INK)
        with canvas.clipped(rect):
            paint()
        # What changes in every frame is not worth a copy.
        self._picture = canvas.surface.subsurface(box).copy() if state == self._state else None
        self._state, self._written = state, canvas.written[first:]
