"""The ground under the tokens: the map's known art, its grid, zones, and the highlights that stay while pointing."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.content.tiled import TiledMap
from game.grid.board import WALKABLE, Board
from game.grid.space import Square
from game.ui.battle.view.areas import Ground
from game.ui.battle.view.camera import Camera
from game.ui.battle.view.highlights import Highlight, draw_highlights
from game.ui.battle.view.state import DisplayState
from game.ui.battle.view.zone_looks import hazard_sign
from game.ui.battle.view.zones import ZoneArea, draw_zones
from game.ui.drawing import outlined, shapes, theme
from game.ui.drawing.canvas import CachedPanel, Canvas, Point
from game.ui.mapview.darkness import HiddenSquares
from game.ui.mapview.known_map import KnownGround, KnownMap
from game.ui.mapview.marks import draw_terrain_marks
from game.ui.mapview.painter import MapPainter, art_or_plain, has_no_tiles

_SMALLEST_GRID = 22
_MOST_UNCACHED_MARKS = 60
"""So many take about as long to draw as the whole view does to copy."""


class Floor:
    """Draws the ground, and caches it until the camera, the board, the zones, the highlights or the art change."""

    def __init__(self, board: Board, art: TiledMap) -> None:
        art = art_or_plain(art, board)
        self._painter = MapPainter(art, theme.DARK, board.edges)
        self._art, self._board, self._ground = art, board, KnownGround()
        self._before: tuple[pygame.Surface, Point, float] | None = None
        """While the ground changes: its picture from before, with the camera's corner and zoom."""
        self.shows_terrain = has_no_tiles(art)
        self.frame = 0
        self._clock = 0.0
        self._changes_at: float | None = None
        self._last_place: object = None
        self._cached: object = None
        self._picture = pygame.Surface((0, 0))
        self._with_marks = CachedPanel(cleared=False)

    def age(self, seconds: float) -> bool:
        """Lets time pass. Returns whether the art's animation has moved on."""
        self._clock += seconds
        if self._changes_at is None or self._clock < self._changes_at:
            return False
        self._changes_at = None
        self.frame += 1
        return True

    def wake_in(self) -> float | None:
        return None if self._changes_at is None else max(0.0, self._changes_at - self._clock)

    def draw(
        self,
        surface: pygame.Surface,
        camera: Camera,
        display: DisplayState,
        highlights: tuple[Highlight, ...],
        deadline: float = math.inf,
        zones: tuple[ZoneArea, ...] = (),
        marks: Sequence[Ground] = (),
    ) -> None:
        """Draws the ground, with the `marks` of areas on it. Art not decoded by the `deadline` follows later."""
        if display.ground != self._ground:
            self._before = self._last_look(surface, camera, deadline) if display.floor_fade else None
            known, self._ground = KnownMap(self._art, display.scenario.board, display.ground), display.ground
            self._painter.set_art(known.art, known.edges, known.draw_over)
        self._board = display.board

        def paint() -> None:
            self._draw_cached(surface, camera, highlights, deadline, zones)
            self._draw_fading(surface, camera, display.floor_fade)
            for each in marks:
                each.draw_marks(surface, camera)

        if sum(len(each.starts) for each in marks) > _MOST_UNCACHED_MARKS:
            state = self._state(camera, highlights, zones), display.floor_fade, [(each, each.frames) for each in marks]
            self._with_marks.draw(Canvas(surface), camera.viewport, state, paint)
        else:
            paint()

    def _state(self, camera: Camera, highlights: tuple[Highlight, ...], zones: tuple[ZoneArea, ...]) -> object:
        """Returns all that the picture depends on."""
        return _place(camera), self._board, self._ground, zones, highlights, self.shows_terrain, self.frame

    def _draw_fading(self, surface: pygame.Surface, camera: Camera, opacity: float) -> None:
        """Draws the ground as it was before it changed."""
        if not opacity:
            self._before = None
        elif self._before and self._before[2] == camera.zoom:
            picture, corner, _ = self._before
            picture.set_alpha(round(255 * opacity))
            surface.blit(picture, pygame.Vector2(camera.viewport.topleft) + corner - camera.corner)

    def redraw_walls(self, surface: pygame.Surface, camera: Camera, areas: tuple[frozenset[Square], ...]) -> None:
        """Draws the thin walls at some areas again, since the outline of an area would hide a wall that it follows."""
        self._painter.redraw_walls(surface.subsurface(camera.viewport), camera.corner, camera.zoom, areas)

    def _last_look(
        self, surface: pygame.Surface, camera: Camera, deadline: float
    ) -> tuple[pygame.Surface, Point, float]:
        picture = pygame.Surface(camera.viewport.size, 0, surface)
        self._paint(picture, camera, deadline)
        return picture, camera.corner, camera.zoom

    def _draw_cached(
        self,
        surface: pygame.Surface,
        camera: Camera,
        highlights: tuple[Highlight, ...],
        deadline: float,
        zones: tuple[ZoneArea, ...],
    ) -> None:
        place, wanted = _place(camera), self._state(camera, highlights, zones)
        if wanted == self._cached:
            surface.blit(self._picture, camera.viewport)
            return
        view = surface.subsurface(camera.viewport)
        self._paint(view, camera, deadline)
        shown = [zone for zone in zones if zone.opacity]
        draw_zones(surface, camera, shown)
        self._draw_hazards(view, camera)
        if self.shows_terrain:
            board = _open_where_hidden(self._board, self._ground.hidden)
            draw_terrain_marks(view, board, camera.projection, camera.origin, camera.zoom)
        draw_highlights(surface, camera, [each for each in highlights if each.style.tint or each.style.shade])
        if highlights:  # a tint washes a zone out, so some of it is drawn again
            draw_zones(surface, camera, [zone._replace(opacity=0.4) for zone in shown])
        draw_highlights(surface, camera, [each for each in highlights if not (each.style.tint or each.style.shade)])
        if place == self._last_place:  # a camera on the move would make the copy a waste
            if self._picture.size != view.size:
                self._picture = pygame.Surface(view.size, 0, view)
            self._picture.blit(view)
            self._cached = wanted
        self._last_place = place

    def _paint(self, view: pygame.Surface, camera: Camera, deadline: float) -> None:
        width, height = (side * camera.zoom for side in camera.projection.size)
        if not pygame.Rect(-camera.corner[0], -camera.corner[1], width, height).contains(view.get_rect()):
            view.fill(theme.DARK)
            self._draw_frame(view, camera)
        wait = self._painter.draw(view, camera.origin, camera.zoom, int(self._clock * 1000), deadline)
        self._changes_at = None if wait is None else self._clock + (wait + 1) / 1000
        if camera.token >= _SMALLEST_GRID:
            self._draw_grid(view, camera)

    def _draw_frame(self, view: pygame.Surface, camera: Camera) -> None:
        """Draws a border round a board that does not fill the view, unless it is isometric."""
        if not camera.projection.isometric:
            width, height = (round(side * camera.zoom) for side in camera.projection.size)
            board, line = pygame.Rect(-camera.corner[0], -camera.corner[1], width, height), round(camera.token / 24)
            for grow, color in ((8, theme.SUNKEN), (3, theme.EDGE)):
                pygame.draw.rect(view, color, board.inflate(grow * line, grow * line), grow * line, grow * line)

    def _draw_grid(self, view: pygame.Surface, camera: Camera) -> None:
        """Draws a small cross wherever squares meet on open ground: enough to count by, without a net over the art."""
        cross = _cross(round(camera.token / 12) * 2 + 2, camera.projection.isometric)
        columns, rows = camera.span()
        first = camera.to_screen((0, 0))
        (ax, ay), (bx, by) = (camera.to_screen(step) - first for step in ((1, 0), (0, 1)))
        left, top = first - camera.viewport.topleft - cross.get_rect().center
        terrain = self._board.terrain
        view.fblits(
            [
                (cross, (left + x * ax + y * bx, top + x * ay + y * by))
                for y in rows
                for x in columns
                if x and y and terrain[y][x] in WALKABLE and terrain[y - 1][x - 1] in WALKABLE
            ]
        )

    def _draw_hazards(self, view: pygame.Surface, camera: Camera) -> None:
        """Draws a sign on each hazard, since a map's art need not show them."""
        size = max(6, round(camera.token * 0.2))
        columns, rows = camera.span()
        for y in rows:
            row = self._board.terrain[y][columns.start : columns.stop]
            for x, terrain in enumerate(row, columns.start) if "hazard" in row else ():
                if terrain == "hazard":
                    icon, color = hazard_sign(self._board.hazards.get((x, y)))
                    sign = outlined.chip("", icon, size, color)
                    corner = camera.to_screen((x + 0.24, y + 0.24)) - camera.viewport.topleft
                    view.blit(sign, sign.get_rect(center=corner))


def _place(camera: Camera) -> object:
    return camera.corner, camera.zoom, tuple(camera.viewport)


@lru_cache(maxsize=1)
def _open_where_hidden(board: Board, hidden: HiddenSquares) -> Board:
    """Returns a board on which what is hidden gets no terrain mark."""
    if not hidden:
        return board
    rows = [list(row) for row in board.terrain]
    for y, start, end in hidden.runs(range(board.columns), range(board.rows)):
        rows[y][start:end] = ["open"] * (end - start)
    return Board(rows)


@lru_cache(maxsize=8)
def _cross(size: int, isometric: bool) -> pygame.Surface:
    path = "M0 3 12 9M12 3 0 9" if isometric else "M6 0V12M0 6H12"
    pens = (theme.faded(theme.WHITE, 0.1), 3.5), (theme.faded(theme.DARK, 0.33), 1.5)  # one shows on any ground
    lines = (
        f'<path d="{path}" fill="none" {shapes.paint("stroke", color)} stroke-width="{width}"/>'
        for color, width in pens
    )
    return shapes.from_svg("".join(lines), (size, size), (12, 12))
