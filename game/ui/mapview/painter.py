"""Draws a map's art, for a moving camera or as one picture. None of this needs a window."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from itertools import product

import pygame

from game.content.pictures.limits import PICTURE_PIXELS
from game.content.tiled.model import Frame, Point, TiledMap, Tileset
from game.generator.tiles.sheet import one_layer_map
from game.grid.board import Board, Terrain
from game.grid.space import Edge, Square
from game.model.errors import BadInput
from game.tasks import checkpoint
from game.ui.drawing.theme import DARK, Color
from game.ui.mapview.composer import CHUNK, Animations, Composer
from game.ui.mapview.sprites import Sprites, SurfaceCache, straighten, with_alpha
from game.ui.mapview.stamps import frame_at
from game.ui.mapview.thin_walls import draw_thin_walls, edges_beside

_CHUNK_BYTES = CHUNK * CHUNK * 4
_SCREENS_CACHED = 6
"""Enough for a full screen of animated water, and some scrolling."""
_FEWEST_CACHED = 64
_LEAST_WAIT = 0.005
"""Seconds in which the decoder can hand over a picture that it already has."""
_SMOOTHING_SECONDS = 0.003
"""How long a frame may spend on smooth chunks of a large picture. The others are drafts until a later frame."""

Place = tuple[int, int]
Overlay = Callable[[pygame.Surface, Place, float], None]
"""Draws over the art and under the thin walls. It is given a surface, its top left on the zoomed map, and the zoom."""
_GRASS = 112, 140, 88, 255


class MapPainter:
    """Draws a map from cached chunks, with a thin wall on each of the `edges`.

    `ground` shows wherever the map has neither art nor a background color.
    """

    def __init__(
        self, art: TiledMap, ground: Color = DARK, edges: frozenset[Edge] = frozenset(), overlay: Overlay | None = None
    ) -> None:
        self.projection = art.projection
        self._ground = pygame.Color(ground)
        if art.background:
            self._ground = self._ground.lerp(art.background[:3], art.background[3] / 255)
        self._sprites = Sprites()
        self.set_art(art, edges, overlay)

    def set_art(self, art: TiledMap, edges: frozenset[Edge], overlay: Overlay | None = None) -> None:
        """Goes on with another version of the map, without decoding its pictures again."""
        self._edges, self._overlay = edges, overlay
        self._composer = Composer(art)
        self._composer.sprites = self._sprites
        self._chunks = SurfaceCache(_FEWEST_CACHED * _CHUNK_BYTES)
        self._zoom = 0.0
        self._animations: dict[Place, tuple[int, ...]] = {}
        """For each chunk drawn at this zoom, the numbers of the animations in it."""
        self._numbers: dict[tuple[Frame, ...], int] = {}
        self._showing: list[tuple[int, float]] = []

    def draw(
        self, surface: pygame.Surface, origin: Point, zoom: float, milliseconds: int = 0, deadline: float = math.inf
    ) -> int | None:
        """Draws the map, with its pixel `origin` at the top left. Returns the milliseconds until that art changes.

        Where a picture is not decoded by the `deadline`, a `time.perf_counter`, it draws plain ground and returns 0.
        With a deadline it may also draw a large picture without smoothing, and then too it returns 0.
        """
        self._composer.sprites.deadline = max(deadline, time.perf_counter() + _LEAST_WAIT)
        stop_at = math.inf
        if deadline < math.inf and self._composer.has_large_picture:
            stop_at = time.perf_counter() + _SMOOTHING_SECONDS * (zoom == self._zoom)
        if zoom != self._zoom:
            self._zoom, self._animations = zoom, {}
        now = int(milliseconds)
        self._showing = [frame_at(frames, now) for frames in self._numbers]
        left, top = round(origin[0] * zoom), round(origin[1] * zoom)
        view = surface.get_clip().move(left, top).clip((0, 0), self._size())
        places = list(product(_chunks_along(view.left, view.right), _chunks_along(view.top, view.bottom)))
        self._chunks.room = max(self._chunks.room, _SCREENS_CACHED * len(places) * _CHUNK_BYTES)
        ready, late = [], []
        for x, y in places:
            checkpoint()
            with suppress(TimeoutError):
                if (x, y) in self._animations or time.perf_counter() < stop_at:
                    ready.append((self._chunk((x, y), now), (x * CHUNK - left, y * CHUNK - top)))
                    continue
            late.append(view.clip(x * CHUNK, y * CHUNK, CHUNK, CHUNK))
        if late:
            area = late[0].unionall(late)
            with suppress(TimeoutError):
                self._paint(surface.subsurface(area.move(-left, -top)), area.topleft, now, draft=True)
        surface.fblits(ready)
        if late:
            return 0
        waits = (self._showing[number][1] for place in places for number in self._animations[place])
        wait = min(waits, default=math.inf)
        return None if wait == math.inf else int(wait)

    def redraw_walls(
        self, surface: pygame.Surface, corner: Place, zoom: float, areas: tuple[frozenset[Square], ...]
    ) -> None:
        """Draws the thin walls in and around some areas again, over whatever marks those areas."""
        draw_thin_walls(surface, edges_beside(self._edges, areas), self.projection, corner, zoom, shadows=False)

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

    def _paint(self, target: pygame.Surface, corner: Place, now: int, draft: bool = False) -> Animations:
        target.fill(self._ground)
        shown = self._composer.compose(target, corner, self._zoom, now, draft)
        if self._overlay:
            self._overlay(target, corner, self._zoom)
        draw_thin_walls(target, self._edges, self.projection, corner, self._zoom)
        return shown

    def _compose(self, place: Place, now: int) -> pygame.Surface:
        area = pygame.Rect(place[0] * CHUNK, place[1] * CHUNK, CHUNK, CHUNK).clip((0, 0), self._size())
        chunk = pygame.Surface(area.size, depth=32)
        shown = self._paint(chunk, area.topleft, now)
        for frames in shown - self._numbers.keys():
            self._numbers[frames] = len(self._showing)
            self._showing.append(frame_at(frames, now))
        self._animations[place] = tuple(sorted(self._numbers[frames] for frames in shown))
        return chunk


def _chunks_along(start: int, stop: int) -> range:
    return range(start // CHUNK, math.ceil(stop / CHUNK)) if stop > start else range(0)


def map_picture(art: TiledMap) -> pygame.Surface:
    """Returns the art alone at its own size, clear where there is none."""
    width, height = (max(side, 1) for side in art.projection.size)
    if width * height > PICTURE_PIXELS:
        most = PICTURE_PIXELS // 10**6
        raise BadInput(f"the picture would be {width} x {height} pixels, past the limit of {most} million.")
    layers = (replace(layer, objects=tuple(thing for thing in layer.objects if thing.tile)) for layer in art.layers)
    composer = Composer(replace(art, layers=tuple(layers)), exact=True)
    try:
        picture = pygame.Surface((width, height), pygame.SRCALPHA)
    except pygame.error:
        raise BadInput(f"the picture would be {width} x {height} pixels, and there is no memory for it.") from None
    for corner in product(range(0, width, CHUNK), range(0, height, CHUNK)):
        chunk = picture.subsurface(picture.get_rect().clip(corner, (CHUNK, CHUNK)))
        composer.compose(chunk, corner, 1, 0)
        straighten(chunk)
    return picture


def fitted_picture(
    art: TiledMap,
    size: tuple[int, int],
    ground: Color = DARK,
    edges: frozenset[Edge] = frozenset(),
    overlay: Overlay | None = None,
) -> pygame.Surface:
    """Returns the map as the window shows it, as large as fits in `size`."""
    width, height = (max(side, 1) for side in art.projection.size)
    zoom = max(min(size[0] / width, size[1] / height), 1 / max(width, height))
    picture = pygame.Surface((max(round(width * zoom), 1), max(round(height * zoom), 1)), depth=32)
    picture.fill(ground)
    MapPainter(art, ground, edges, overlay).draw(picture, (0, 0), zoom)
    return picture


def art_for(board: Board) -> TiledMap:
    """Returns a map of plain tiles, for a board that has no art of its own."""
    return one_layer_map([[f"plain {terrain}" for terrain in row] for row in board.terrain])


def has_no_tiles(art: TiledMap) -> bool:
    """Whether a map shows no tile and no picture, as when its terrain is all drawn as shapes."""
    shown = [layer for layer in art.layers if layer.visible]
    return not any(
        layer.picture or any(map(any, layer.cells)) or any(each.tile for each in layer.objects) for layer in shown
    )


def art_or_plain(art: TiledMap, board: Board) -> TiledMap:
    """Returns the art or, if it has no tiles, plain ones under its text. An isometric map only gets a green ground."""
    if not has_no_tiles(art):
        return art
    if art.projection.isometric:
        return replace(art, background=art.background or _GRASS)
    plain, fitted = art_for(board), Tileset("plain", fits_grid=True)
    tiles = {gid: replace(tile, tileset=fitted) for gid, tile in plain.tiles.items()}
    return replace(art, layers=(*plain.layers, *(each for each in art.layers if each.objects)), tiles=tiles)


@lru_cache(maxsize=64)
def plain_tile(terrain: Terrain, size: tuple[int, int], isometric: bool = False) -> pygame.Surface:
    """Returns the game's own tile for a terrain. The surface is shared: do not draw on it."""
    tile = fitted_picture(art_for(Board(((terrain,),))), (max(size), max(size)))
    return pygame.transform.smoothscale(pygame.transform.rotate(with_alpha(tile), -45) if isometric else tile, size)
