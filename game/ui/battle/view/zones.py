"""Draws zones, made walls and auras. The outline of each has the color and the shape of its owner's side."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.content.tiled import Projection
from game.grid.board import Board
from game.grid.sight import close_burst
from game.grid.space import Space, Square
from game.model.statuses import Aura
from game.ui.battle.view.camera import Camera
from game.ui.battle.view.display_unit import DisplayUnit, Spot
from game.ui.battle.view.highlights import tile_size
from game.ui.battle.view.state import DisplayState
from game.ui.battle.view.zone_looks import ZoneLook, aura_sign, zone_look
from game.ui.drawing import art, shapes, svg, theme
from game.ui.drawing.theme import Color, SideLook, faded, mix
from game.ui.mapview.marks import NEIGHBORS

Edges = tuple[bool, ...]
"""Whether each edge of a square is on the outline, in the order of `NEIGHBORS`."""

_CORNERS: tuple[Spot, ...] = ((0, 0), (1, 0), (1, 1), (0, 1))
_ICON_PLACES = (
    ((0.34, 0.64, 0.34), (0.7, 0.34, 0.24)),
    ((0.64, 0.64, 0.32), (0.34, 0.36, 0.25)),
    ((0.6, 0.38, 0.34), (0.33, 0.7, 0.24)),
)
"""Three ways to scatter two icons over a square: the middle and the width of each."""
_WALL_HEIGHTS = {"wall": 0.3, "low_wall": 0.14}
"""In tokens."""
_SMALLEST_DETAIL = 18
"""On a token fewer pixels wide, there are no icons."""
_INSET = 0.075
"""How far inside its squares an outline runs, which leaves their edges to the highlights."""


class ZoneArea(NamedTuple):
    look: ZoneLook
    side: SideLook | None
    """None for one that a prop or a trap made."""
    squares: frozenset[Square]
    opacity: float = 1


class AuraArea(NamedTuple):
    color: Color
    icon: str
    side: SideLook
    squares: frozenset[Square]
    outlined: frozenset[Square]
    """Its squares, and those of its owners."""
    pointed: bool


def zone_areas(display: DisplayState, looks: Mapping[str, SideLook]) -> list[ZoneArea]:
    """Returns the zones, oldest first but with walls on top."""
    areas = [
        ZoneArea(
            zone_look(thing.zone.aura if thing.zone else None, thing.terrain, display.parts.known),
            looks.get(display.units[thing.maker.unit].side),
            frozenset(thing.footprint.squares),
            display.fading.get(thing.id, 1),
        )
        for thing in display.things.values()
        if thing.maker and thing.footprint
    ]
    return sorted(areas, key=lambda area: bool(area.look.wall))


def aura_areas(display: DisplayState, looks: Mapping[str, SideLook], pointed: DisplayUnit | None) -> list[AuraArea]:
    """Returns the auras in force. A side's equal auras are one area, but for those of the `pointed` unit."""
    owners: dict[tuple[bool, str, Aura], list[Space]] = {}
    for unit in display.creatures.values():
        for aura in unit.auras:
            owners.setdefault((unit is pointed, unit.side, aura), []).append(unit.space)
    areas = []
    for (is_pointed, side, aura), spaces in owners.items():
        icon, color = aura_sign(aura, display.parts.known) or ("aura", theme.LIGHT)
        areas.append(AuraArea(color, icon, looks[side], *_reach(display.board, tuple(spaces), aura.radius), is_pointed))
    return sorted(areas, key=lambda area: area.pointed)


@lru_cache(maxsize=64)
def _reach(board: Board, spaces: tuple[Space, ...], radius: int) -> tuple[frozenset[Square], frozenset[Square]]:
    """Returns the squares that an aura reaches from some spaces, without those spaces and then with them."""
    reached = frozenset[Square]().union(*(close_burst(board, space, radius) for space in spaces))
    return reached, reached.union(*(space.squares() for space in spaces))


def draw_zones(surface: pygame.Surface, camera: Camera, areas: Iterable[ZoneArea]) -> None:
    size, isometric = tile_size(camera), camera.projection.isometric
    for look, side, squares, opacity in areas:
        tiles = {
            (x, y): _zone_tile(look, side, size, isometric, edges, (x + 2 * y) % len(_ICON_PLACES))
            for (x, y), edges in _edges(squares).items()
        }
        _draw_tiles(surface, camera, tiles, opacity)


def draw_auras(surface: pygame.Surface, camera: Camera, areas: Iterable[AuraArea]) -> None:
    size, isometric = tile_size(camera), camera.projection.isometric
    for color, icon, side, squares, outlined, pointed in areas:
        tiles = {
            square: _aura_tile(color, icon, side, size, isometric, edges, pointed, square in squares)
            for square, edges in _edges(outlined).items()
            if pointed or any(edges)
        }
        _draw_tiles(surface, camera, tiles)


@lru_cache(maxsize=128)
def _edges(squares: frozenset[Square]) -> dict[Square, Edges]:
    """Returns the edges of each square, from back to front."""
    ordered = sorted(squares, key=sum)
    return {(x, y): tuple([(x + dx, y + dy) not in squares for dx, dy in NEIGHBORS]) for x, y in ordered}


def _draw_tiles(
    surface: pygame.Surface, camera: Camera, tiles: Mapping[Square, pygame.Surface], opacity: float = 1
) -> None:
    """Draws pictures that stand on their squares. One may be taller than its square."""
    first, (width, height) = camera.center_of((0, 0)), tile_size(camera)
    (ax, ay), (bx, by) = (camera.center_of(step) - first for step in ((1, 0), (0, 1)))
    left, bottom = first.x - width / 2 + 0.5, first.y + height / 2 + 0.5
    if opacity < 1:
        copies = {tile: tile.copy() for tile in set(tiles.values())}
        for copy in copies.values():
            copy.set_alpha(round(255 * opacity))
        tiles = {square: copies[tile] for square, tile in tiles.items()}
    surface.fblits(
        [(tile, (left + x * ax + y * bx, bottom - tile.height + x * ay + y * by)) for (x, y), tile in tiles.items()]
    )


class _Tile:
    """The picture of one square, built in layers. Places are in shares of the square, and heights in pixels."""

    def __init__(self, size: tuple[int, int], isometric: bool, headroom: int = 0) -> None:
        self._square, self._headroom = Projection(1, 1, *size, isometric), headroom
        self.token = self._square.token_width
        self.picture = pygame.Surface((max(size[0], 1), max(size[1], 1) + headroom), pygame.SRCALPHA)

    def at(self, spot: Spot, height: float = 0) -> Vector2:
        return Vector2(self._square.to_pixels(*spot)) + Vector2(0, self._headroom - height)

    def paint(self, *elements: str) -> None:
        self.picture.blit(shapes.from_svg("".join(elements), self.picture.size))

    def stamp(self, picture: pygame.Surface, center: Vector2) -> None:
        self.picture.blit(picture, picture.get_rect(center=center))

    def icon(self, name: str, width: float, color: Color, center: Vector2) -> None:
        if self.token >= _SMALLEST_DETAIL:
            self.stamp(_shadowed_icon(name, round(self.token * width), color), center)

    def outline(self, edges: Edges, side: SideLook | None, height: float = 0) -> None:
        """Draws a line along some edges, with the side's shape on each."""
        width = max(1.2, self.token / 20)
        legs = [(self.at(start, height), self.at(end, height)) for start, end in _outline_legs(edges)]
        pens = (
            (faded(theme.DARK, 0.75), width + 2),
            (mix(side.color, theme.WHITE, 0.25) if side else theme.LIGHT, width),
        )
        self.paint(*(_line(leg, color, thickness) for color, thickness in pens for leg in legs))
        if side and self.token >= _SMALLEST_DETAIL:
            for start, end in legs:
                self.stamp(shapes.badge(side, round(self.token * 0.2)), start.lerp(end, 0.5))

    def dotted_outline(self, edges: Edges, side: SideLook, color: Color) -> None:
        """Draws a faint band along some edges, dotted with the side's shape. Dashes are for the highlights."""
        legs = [(self.at(start), self.at(end)) for start, end in _outline_legs(edges)]
        self.paint(*(_line(leg, faded(color, 0.28), self.token * 0.13) for leg in legs))
        dot = shapes.badge(side, max(4, round(self.token * 0.16)))
        for (start, end), share in product(legs, (0.25, 0.75)):
            self.stamp(dot, start.lerp(end, share))


def _outline_legs(edges: Edges) -> list[tuple[Spot, Spot]]:
    top, right, bottom, left = edges
    near, far = _INSET, 1 - _INSET
    x1, x2, y1, y2 = near if left else 0, far if right else 1, near if top else 0, far if bottom else 1
    legs = ((x1, near), (x2, near)), ((far, y1), (far, y2)), ((x1, far), (x2, far)), ((near, y1), (near, y2))
    return [leg for leg, shown in zip(legs, edges, strict=True) if shown]


def _line(points: Iterable[Vector2], color: Color, width: float) -> str:
    style = f'{shapes.paint("stroke", color)} stroke-width="{width:.2f}" stroke-linecap="square"'
    return f'<polyline points="{svg.coordinates(points)}" fill="none" {style}/>'


def _polygon(points: Iterable[Vector2], color: Color) -> str:
    return f'<polygon points="{svg.coordinates(points)}" {shapes.paint("fill", color)}/>'


def _deep(color: Color) -> Color:
    """Returns a dark, strong shade of a color, which stays itself on any ground and under a highlight."""
    deep = pygame.Color(color)
    hue, saturation, value, _ = deep.hsva
    orange = 15 < hue < 32 and saturation > 60  # darkened, it would be brown
    deep.hsva = hue - 14 * orange, min(100, saturation * 1.5), value * (0.85 if orange else 0.66), 100
    return deep.r, deep.g, deep.b


@lru_cache(maxsize=128)
def _shadowed_icon(name: str, size: int, color: Color) -> pygame.Surface:
    picture = pygame.Surface((size + 2, size + 2), pygame.SRCALPHA)
    shadow = art.icon(name, size, faded(mix(color, theme.DARK, 0.85), 0.7))
    picture.fblits([(shadow, at) for at in ((0, 1), (2, 1), (1, 0), (1, 2))])
    picture.blit(art.icon(name, size, color), (1, 1))
    return picture


@lru_cache(maxsize=512)
def _zone_tile(
    look: ZoneLook, side: SideLook | None, size: tuple[int, int], isometric: bool, edges: Edges, variant: int
) -> pygame.Surface:
    if look.wall:
        return _wall_tile(look, side, size, isometric, edges)
    tile = _Tile(size, isometric)
    tile.paint(_polygon(map(tile.at, _CORNERS), faded(_deep(look.color), 0.62)))
    for (x, y, width), icon in zip(_ICON_PLACES[variant], look.icons * 2, strict=False):
        tile.icon(icon, width, mix(look.color, theme.WHITE, 0.2), tile.at((x, y)))
    tile.outline(edges, side)
    return tile.picture


@lru_cache(maxsize=128)
def _wall_tile(
    look: ZoneLook, side: SideLook | None, size: tuple[int, int], isometric: bool, edges: Edges
) -> pygame.Surface:
    """Returns a block with a top and brick faces. A low wall is lower, and its top is a row of separate stones."""
    height = round(Projection(1, 1, *size, isometric).token_width * _WALL_HEIGHTS[look.wall])
    tile, stone = _Tile(size, isometric, height), mix(look.color, (200, 190, 172), 0.45)
    joint, thin, low = mix(stone, theme.DARK, 0.88), max(1, tile.token / 40), look.wall == "low_wall"
    courses = 1 if low else 2
    for start, end, shade in (((0, 1), (1, 1), 0.5), ((1, 1), (1, 0), 0.66))[: 1 + isometric]:
        a, b, up = tile.at(start), tile.at(end), Vector2(0, -height / courses)
        parts = [_polygon((a, b, b + up * courses, a + up * courses), mix(stone, theme.DARK, shade))]
        for course in range(courses):
            parts.append(_line((a + up * course, b + up * course), joint, thin * 1.5))
            feet = [a.lerp(b, share) + up * course for share in ((0.25, 0.75), (0.02, 0.5))[course]]
            parts += [_line((foot, foot + up), joint, thin) for foot in feet]
        tile.paint(*parts)
    stones = [(x, y, 0.5, 0.5) for x in (0, 0.5) for y in (0, 0.5)] if low else [(0, 0, 1, 1)]
    parts = []
    for x, y, across, down in stones:
        corners = [tile.at((x + dx * across, y + dy * down), height) for dx, dy in _CORNERS]
        parts += [_polygon(corners, stone), _line([*corners, corners[0]], mix(stone, theme.DARK, 0.4), thin)]
    tile.paint(*parts)
    for icon in look.icons or ("wall",) * (not low):
        tile.icon(icon, 0.42, mix(stone, theme.WHITE, 0.5), tile.at((0.5, 0.5), height))
    tile.outline(edges, side, height)
    return tile.picture


@lru_cache(maxsize=512)
def _aura_tile(
    color: Color,
    icon: str,
    side: SideLook,
    size: tuple[int, int],
    isometric: bool,
    edges: Edges,
    pointed: bool,
    reached: bool,
) -> pygame.Surface:
    tile = _Tile(size, isometric)
    if pointed and reached:
        tile.paint(_polygon(map(tile.at, _CORNERS), faded(mix(color, theme.DARK, 0.15), 0.16)))
        if sum(edges) > 1:  # only in the corners, or the icons would drown a preview
            tile.icon(icon, 0.4, color, tile.at((0.5, 0.5)))
    if pointed:
        tile.outline(edges, side)
    else:
        tile.dotted_outline(edges, side, color)
    return tile.picture
