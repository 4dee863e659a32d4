"""Where tiles and objects lie on the map's picture, and which squares they cover."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.content.tiled.model import MapObject, Point, Projection, Tile

_ROUNDING = 1e-9
_QUARTER_STEPS = 32
"""Straight segments in a quarter of an ellipse."""


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def corners(self) -> list[Point]:
        left, top, width, height = self
        return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]

    def moved(self, across: float, down: float) -> "Area":
        return Area(self.left + across, self.top + down, self.width, self.height)


def bounds(points: Sequence[Point]) -> Area:
    xs, ys = zip(*points, strict=True)
    return Area(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def rotated(points: Sequence[Point], degrees: float, to: Point) -> list[Point]:
    """Rotates points clockwise about (0, 0), then moves that to `to`."""
    sine, cosine = round(math.sin(math.radians(degrees)), 12), round(math.cos(math.radians(degrees)), 12)
    return [(to[0] + x * cosine - y * sine, to[1] + x * sine + y * cosine) for x, y in points]


def cell_corner(projection: Projection, x: int, y: int) -> Point:
    """Returns the bottom left of the box around a square, where a tile painted on it is anchored."""
    left, top = projection.to_pixels(x, y)
    return left - projection.isometric * projection.tile_width / 2, top + projection.tile_height


def cell_area(tile: Tile, projection: Projection) -> Area:
    """Returns where a painted tile's art lies, relative to the `cell_corner` of its square."""
    fitted = tile.tileset.fits_grid
    width, height = (projection.tile_width, projection.tile_height) if fitted else tile.cutout[3:]
    return _art_area(tile, Area(0, -height, width, height))


def object_area(obj: MapObject, tile: Tile) -> Area:
    """Returns where a tile object's art lies, relative to the object's position and before rotation."""
    across, down = tile.tileset.anchor
    return _art_area(tile, Area(-across * obj.width, -down * obj.height, obj.width, obj.height))


def _art_area(tile: Tile, box: Area) -> Area:
    across, down = box.width / tile.cutout.width, box.height / tile.cutout.height
    if tile.tileset.keeps_aspect:
        across = down = min(across, down)
    width, height = tile.cutout.width * across, tile.cutout.height * down
    x = box.left + box.width / 2 + tile.tileset.offset[0] * across
    y = box.top + box.height / 2 + tile.tileset.offset[1] * down
    if tile.flips.diagonal:  # the bottom left corner stays where it is
        shift = (box.height - box.width) / 2
        x, y, width, height = x + shift, y + shift, height, width
    return Area(x - width / 2, y - height / 2, width, height)


def position(obj: MapObject, projection: Projection, offset: Point = (0, 0)) -> Point:
    x, y = projection.object_pixels(obj.x, obj.y)
    return x + offset[0], y + offset[1]


def outline(obj: MapObject, projection: Projection, offset: Point = (0, 0)) -> list[Point]:
    """Returns an object's outline, in the map's pixels. `offset` is its layer's."""
    if obj.tile:
        points = object_area(obj, obj.tile).corners()
    else:
        zero_x, zero_y = projection.object_pixels(0, 0)
        points = [
            (x - zero_x, y - zero_y) for x, y in (projection.object_pixels(*point) for point in _shape_points(obj))
        ]
    return rotated(points, obj.rotation, position(obj, projection, offset))


def _shape_points(obj: MapObject) -> Sequence[Point]:
    width, height = obj.width, obj.height
    if obj.shape in ("polygon", "polyline", "point"):
        return obj.points or [(0, 0)]
    if obj.shape not in ("ellipse", "capsule"):
        return Area(0, 0, width, height).corners()
    across, down = (width / 2, height / 2) if obj.shape == "ellipse" else (min(width, height) / 2,) * 2
    centers = (width - across, height - down), (across, height - down), (across, down), (width - across, down)
    return [
        (x + across * math.cos(angle), y + down * math.sin(angle))
        for quarter, (x, y) in enumerate(centers)
        for angle in ((quarter + step / _QUARTER_STEPS) * math.pi / 2 for step in range(_QUARTER_STEPS + 1))
    ]


def collider_outlines(tile: Tile, area: Area) -> Iterator[list[Point]]:
    """Yields a tile's collision shapes, as they lie when its art is drawn flipped into `area`."""
    width, height = tile.cutout.width, tile.cutout.height
    isometric_grid = tile.tileset.isometric_grid
    grid = Projection(1, 1, *isometric_grid, isometric=True) if isometric_grid else Projection(1, 1, width, height)
    for shape in tile.colliders:
        if shape.shape == "polyline":
            continue
        points = []
        for x, y in outline(shape, grid, (0, height - grid.tile_height)):
            across, down = (y / height, x / width) if tile.flips.diagonal else (x / width, y / height)
            across, down = 1 - across if tile.flips.horizontal else across, 1 - down if tile.flips.vertical else down
            points.append((area.left + across * area.width, area.top + down * area.height))
        yield points


def covered_runs(edge: Sequence[Point], projection: Projection) -> Iterator[tuple[int, range]]:
    """Yields each row of the board with each run of its columns whose centers lie inside an outline."""
    corners = [projection.to_board(*point) for point in edge]
    # The columns at which a row passes in or out. Two crossings at one column cancel, so a row stays small.
    crossings: defaultdict[int, set[int]] = defaultdict(set)
    for (x1, y1), (x2, y2) in pairwise(corners + corners[:1]):
        for row in range(_first_center(min(y1, y2), projection.rows), _first_center(max(y1, y2), projection.rows)):
            crossings[row] ^= {_first_center(x1 + (row + 0.5 - y1) * (x2 - x1) / (y2 - y1), projection.columns)}
    for row in sorted(crossings):
        columns = sorted(crossings[row])
        yield from ((row, range(*ends)) for ends in zip(columns[::2], columns[1::2], strict=True))


def _first_center(edge: float, count: int) -> int:
    """Returns the first of `count` squares whose center is at or past an edge."""
    return min(max(math.ceil(edge - 0.5 - _ROUNDING), 0), count)
