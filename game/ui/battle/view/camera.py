"""The camera over the board, and the keys and mouse movements that control it."""

import math

import pygame
from pygame import Rect, Vector2

from game.content.tiled import Projection
from game.grid.space import Space, Square
from game.ui.app import actions
from game.ui.battle.view.display_unit import Spot
from game.ui.drawing.canvas import Point

# Widths of a token, in units.
_SMALLEST, _LEGIBLE, _CLOSE, _LARGEST = 7, 28, 44, 112
_MOST_ROWS = 16.5
"""A board with more is too small to be comfortable when all of it shows."""
_FEWEST_ROWS = 14
_ZOOM_STEP = 1.25
_GLIDE = 9.0
_DRAG_THRESHOLD = 9
"""How far, in units, the mouse may stray in a click before that is a drag."""


def middle_of(space: Space) -> Spot:
    return space.x + space.size / 2, space.y + space.size / 2


class Camera:
    """The visible part of the board, in pixels. Until the player zooms, it shows all of it if that is legible."""

    def __init__(self, projection: Projection) -> None:
        self.projection, self._token_width = projection, projection.token_width
        self._headroom = projection.token_width * (0.9 if projection.isometric else 0.2)
        """Map pixels of room above the map, since a figure is taller than its square."""
        self.viewport = Rect(0, 0, 1, 1)
        self.placed = False
        self.zoom = 1.0
        self.corner: Point = (0, 0)
        """The pixel of the zoomed map at the view's top left."""
        self._scale = 1.0
        self._center = Vector2(projection.size) / 2
        self._goal: Vector2 | None = None
        self._chosen_width: float | None = None

    @property
    def token(self) -> float:
        return self._token_width * self.zoom

    @property
    def origin(self) -> Spot:
        return self.corner[0] / self.zoom, self.corner[1] / self.zoom

    @property
    def gliding(self) -> bool:
        return self._goal is not None

    def place(self, view: Rect, scale: float) -> None:
        self.viewport, self._scale, self.placed = view, scale, True
        self._set_width(self._chosen_width or self._opening_width())

    def to_screen(self, spot: Spot) -> Vector2:
        (x, y), (left, top), view = self.projection.to_pixels(*spot), self.corner, self.viewport
        return Vector2(x * self.zoom - left + view.x, y * self.zoom - top + view.y)

    def depth_of(self, spot: Spot) -> float:
        """Returns a number that is greater for a spot nearer the viewer."""
        return self.projection.to_pixels(*spot)[1]

    def center_of(self, square: Square) -> Vector2:
        return self.to_screen(middle_of(Space(*square)))

    def square_at(self, pixel: Point) -> Square | None:
        return self.projection.square_at(*self._to_map(pixel)) if self.viewport.collidepoint(pixel) else None

    def span(self, margin: float = 0) -> tuple[range, range]:
        """Returns the columns and rows that are in view, or within `margin` tokens of it."""
        area = self.viewport.move_to(topleft=self.corner).inflate(2 * margin * self.token, 2 * margin * self.token)
        return self.projection.span(*(along / self.zoom for along in area))

    def spot_at(self, pixel: Point) -> Spot:
        return self.projection.to_board(*self._to_map(pixel))

    def pan(self, across: float, down: float) -> None:
        self._goal = None
        self._look(self._center + Vector2(across, down) / self.zoom)

    def zoom_by(self, steps: float, about: Point | None = None) -> None:
        """Zooms, keeping the same place under the pixel `about`."""
        about = about or self.viewport.center
        before = self._to_map(about)
        self._chosen_width = self._set_width(self.token / self._scale * _ZOOM_STEP**steps)
        self._goal = None
        self._look(self._center + before - self._to_map(about))

    def fit(self) -> None:
        """Shows the whole board or, if it does already, goes back to a close view."""
        before = self.zoom
        self._chosen_width = self._set_width(self._fitting_width())
        if self.zoom == before:
            self._chosen_width = self._set_width(max(_CLOSE, self._chosen_width * _ZOOM_STEP**2))

    def follow(self, *spots: Spot, margin: float = 2) -> None:
        """Glides just far enough to have all these in view, `margin` tokens from its edge. The last matters most."""
        goal = Vector2(self._goal or self._center)
        room = [max(0.0, side / 2 - margin * self.token) / self.zoom for side in self.viewport.size]
        for spot in spots:
            for axis, at in enumerate(self.projection.to_pixels(*spot)):
                goal[axis] = min(max(goal[axis], at - room[axis]), at + room[axis])
        self._head_for(goal)

    def center_on(self, spot: Spot) -> None:
        self._head_for(Vector2(self.projection.to_pixels(*spot)))

    def glide(self, seconds: float) -> None:
        if self._goal is None:
            return
        self._look(self._center.lerp(self._goal, 1 - math.exp(-_GLIDE * seconds)))
        if self._center.distance_to(self._goal) * self.zoom < 1:
            self._goal = None

    def _head_for(self, goal: Vector2) -> None:
        goal = self._within_board(goal)
        self._goal = goal if goal.distance_to(self._center) * self.zoom >= 1 else None

    def _to_map(self, pixel: Point) -> Vector2:
        return (Vector2(pixel) - self.viewport.topleft + self.corner) / self.zoom

    def _fitting_width(self) -> float:
        (width, height), token = self.projection.size, self.projection.token_width
        return min(self.viewport.width / width, self.viewport.height / (height + self._headroom)) * token / self._scale

    def _opening_width(self) -> float:
        if (fitting := self._fitting_width()) >= max(_LEGIBLE, self.viewport.height / self._scale / _MOST_ROWS):
            return fitting
        across = self.viewport.width / self.projection.size[0] * self.projection.token_width / self._scale
        return across if _LEGIBLE <= across <= _CLOSE * _ZOOM_STEP else max(fitting, self._close_width())

    def _close_width(self) -> float:
        """Returns a token's width in a close view: less in a small window, so that a move and its target both show."""
        return min(max(self.viewport.height / self._scale / _FEWEST_ROWS, _LEGIBLE), _CLOSE)

    def _set_width(self, width: float) -> float:
        """Zooms to about that token width, so that squares are whole pixels wide. Returns the width in units."""
        width = min(max(width, self._fitting_width() * 0.999, _SMALLEST), _LARGEST)
        projection = self.projection
        grain = 4 if projection.isometric else 1
        tile = width * self._scale * projection.tile_width / projection.token_width
        self.zoom = max(grain, (tile + 1e-6) // grain * grain) / projection.tile_width
        self._look(self._center)
        self._goal = self._goal and self._within_board(self._goal)
        return width

    def _within_board(self, center: Vector2) -> Vector2:
        clamped = Vector2()
        starts = (0, -self._headroom)
        for axis, (start, end) in enumerate(zip(starts, self.projection.size, strict=True)):
            half = self.viewport.size[axis] / 2 / self.zoom
            fits = end - start <= 2 * half
            clamped[axis] = (start + end) / 2 if fits else min(max(center[axis], start + half), end - half)
        return clamped

    def _look(self, center: Vector2) -> None:
        self._center = self._within_board(center)
        corner = self._center * self.zoom - Vector2(self.viewport.size) / 2
        self.corner = round(corner.x), round(corner.y)


class CameraControls:
    """Moves the camera: any button drags, the wheel and + and - zoom, Shift with an arrow pans, and F fits."""

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._drag_from: Point | None = None
        self.dragging = False

    def handle(self, event: pygame.Event, mouse: Point, scale: float) -> bool:
        """Returns whether it took the event. It leaves a button's release alone unless that ends a drag."""
        camera = self._camera
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._drag_from, self.dragging = event.pos if camera.viewport.collidepoint(event.pos) else None, False
        elif event.type == pygame.MOUSEBUTTONUP:
            dragged, self._drag_from, self.dragging = self.dragging, None, False
            return dragged
        elif event.type == pygame.MOUSEMOTION:
            return self._drag(event, scale)
        elif event.type == pygame.MOUSEWHEEL and camera.viewport.collidepoint(mouse):
            camera.zoom_by(event.y, mouse)
            return True
        return self._press(event)

    def _drag(self, event: pygame.Event, scale: float) -> bool:
        if self._drag_from is None or not any(event.buttons):
            self._drag_from, self.dragging = None, False
            return False
        pull = Vector2(self._drag_from) - event.pos
        if self.dragging or pull.length() > _DRAG_THRESHOLD * scale:
            self._drag_from, self.dragging = event.pos, True
            self._camera.pan(*pull)
        return self.dragging

    def _press(self, event: pygame.Event) -> bool:
        camera = self._camera
        if steps := actions.ZOOM.direction(event):
            camera.zoom_by(steps)
        elif way := actions.PAN.direction(event):
            camera.pan(*Vector2(way) * camera.viewport.height / 10)
        elif actions.FIT_BOARD.pressed(event):
            camera.fit()
        else:
            return False
        return True
