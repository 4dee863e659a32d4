"""The keys and mouse movements that move the camera."""

import pygame
from pygame import Vector2

from game.ui.battle.stage.camera import Camera
from game.ui.canvas import Point

ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_ZOOMS = {pygame.K_PLUS: 1, pygame.K_EQUALS: 1, pygame.K_KP_PLUS: 1, pygame.K_MINUS: -1, pygame.K_KP_MINUS: -1}
_SLACK = 9
"""How far, in units, the mouse may stray in a click before that is a drag."""


class Steering:
    """Any button drags the board, the wheel and + and - zoom, Shift with an arrow pans, and F fits."""

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._grip: Point | None = None
        self.dragging = False

    def handle(self, event: pygame.Event, mouse: Point, scale: float) -> bool:
        """Returns whether it took the event. It leaves a button's release alone unless that ends a drag."""
        camera = self._camera
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._grip, self.dragging = event.pos if camera.view.collidepoint(event.pos) else None, False
        elif event.type == pygame.MOUSEBUTTONUP:
            dragged, self._grip, self.dragging = self.dragging, None, False
            return dragged
        elif event.type == pygame.MOUSEMOTION:
            return self._drag(event, scale)
        elif event.type == pygame.MOUSEWHEEL and camera.view.collidepoint(mouse):
            camera.zoom_by(event.y, mouse)
            return True
        return event.type == pygame.KEYDOWN and self._press(event)

    def _drag(self, event: pygame.Event, scale: float) -> bool:
        if self._grip is None or not any(event.buttons):
            self._grip, self.dragging = None, False
            return False
        pull = Vector2(self._grip) - event.pos
        if self.dragging or pull.length() > _SLACK * scale:
            self._grip, self.dragging = event.pos, True
            self._camera.pan(*pull)
        return self.dragging

    def _press(self, event: pygame.Event) -> bool:
        camera = self._camera
        if event.key in _ZOOMS:
            camera.zoom_by(_ZOOMS[event.key])
        elif event.key in ARROWS and event.mod & pygame.KMOD_SHIFT:
            camera.pan(*Vector2(ARROWS[event.key]) * camera.view.height / 10)
        elif event.key == pygame.K_f:
            camera.fit()
        else:
            return False
        return True
