"""Draws a map's art for a moving camera, from a bounded store of chunks."""

import math
from functools import partial
from itertools import product

import pygame

from game.content.tiled.model import Frame, TiledMap
from game.content.tiled.projection import Point
from game.ui.mapview.composer import CHUNK, Composer
from game.ui.mapview.sprites import SurfaceCache
from game.ui.mapview.stamps import frame_at
from game.ui.theme import INK, Color

_CHUNK_BYTES = CHUNK * CHUNK * 4
_SCREENS_KEPT = 6
"""Enough for a full screen of animated water, and some scrolling."""
_FEWEST_KEPT = 64

Place = tuple[int, int]


class MapPainter:
    """`ground` shows wherever the map has neither art nor a background color."""

    def __init__(self, art: TiledMap, ground: Color = INK) -> None:
        self.projection = art.projection
        self._ground = pygame.Color(ground)
        if art.background:
            self._ground = self._ground.lerp(art.background[:3], art.background[3] / 255)
        self._composer = Composer(art)
        self._chunks = SurfaceCache(_FEWEST_KEPT * _CHUNK_BYTES)
        self._zoom = 0.0
        self._animations: dict[Place, tuple[int, ...]] = {}
        """For each chunk drawn at this zoom, the numbers of the animations in it."""
        self._numbers: dict[tuple[Frame, ...], int] = {}
        self._showing: list[tuple[int, float]] = []

    def draw(self, surface: pygame.Surface, origin: Point, zoom: float, milliseconds: int = 0) -> int | None:
        """`origin` is the map pixel at the surface's top left. Returns the milliseconds until that art changes."""
        if zoom != self._zoom:
            self._zoom, self._animations = zoom, {}
        now = int(milliseconds)
        self._showing = [frame_at(frames, now) for frames in self._numbers]
        left, top = round(origin[0] * zoom), round(origin[1] * zoom)
        view = surface.get_clip().move(left, top).clip((0, 0), self._size())
        places = list(product(_chunks_along(view.left, view.right), _chunks_along(view.top, view.bottom)))
        self._chunks.room = max(self._chunks.room, _SCREENS_KEPT * len(places) * _CHUNK_BYTES)
        surface.fblits([(self._chunk((x, y), now), (x * CHUNK - left, y * CHUNK - top)) for x, y in places])
        waits = (self._showing[number][1] for place in places for number in self._animations[place])
        wait = min(waits, default=math.inf)
        return None if wait == math.inf else int(wait)

    def _size(self) -> tuple[int, int]:
        width, height = self.projection.size
        return math.floor(width * self._zoom + 0.5), math.floor(height * self._zoom + 0.5)

    def _chunk(self, place: Place, now: int) -> pygame.Surface:
        if place in self._animations:
            return self._chunks.get(self._key(place), partial(self._compose, place, now))
        chunk = self._compose(place, now)
        return self._chunks.get(self._key(place), lambda: chunk)

    def _key(self, place: Place) -> tuple[object, ...]:
        return self._zoom, place, *(self._showing[number][0] for number in self._animations[place])

    def _compose(self, place: Place, now: int) -> pygame.Surface:
        area = pygame.Rect(place[0] * CHUNK, place[1] * CHUNK, CHUNK, CHUNK).clip((0, 0), self._size())
        chunk = pygame.Surface(area.size, depth=32)
        chunk.fill(self._ground)
        shown = self._composer.compose(chunk, area.topleft, self._zoom, now)
        for frames in shown - self._numbers.keys():
            self._numbers[frames] = len(self._showing)
            self._showing.append(frame_at(frames, now))
        self._animations[place] = tuple(sorted(self._numbers[frames] for frames in shown))
        return chunk


def _chunks_along(start: int, stop: int) -> range:
    return range(start // CHUNK, math.ceil(stop / CHUNK)) if stop > start else range(0)
