"""A Tiled map as plain data, with groups, templates, chunks and classes already worked in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from game.content.tiled.projection import Point, Projection


@dataclass(frozen=True)
class Conflict:
    """The value of a property that is set twice, in different spellings and to different values."""


Value: TypeAlias = "str | int | float | bool | Conflict | tuple[Value, ...] | Mapping[str, Value]"
Properties: TypeAlias = Mapping[str, Value]
"""Custom properties, by their canonical names."""
Color = tuple[int, int, int, int]
Shape = Literal["rectangle", "ellipse", "capsule", "polygon", "polyline", "point", "text", "tile"]
WHITE: Color = (255, 255, 255, 255)
UNIT = "unit"
"""The one class that the reader knows, because there is a limit on its objects."""


class Picture(NamedTuple):
    """An image file, or the bytes of an embedded one. It has been measured, but not decoded."""

    source: Path | bytes
    width: int
    height: int
    see_through: Color | None = None


class Cutout(NamedTuple):
    """A rectangle of a picture. Without a picture it stands for art that is missing."""

    picture: Picture | None
    left: int
    top: int
    width: int
    height: int


class Frame(NamedTuple):
    cutout: Cutout
    milliseconds: int


class Flips(NamedTuple):
    """How a tile is mirrored. The diagonal flip is made first."""

    horizontal: bool = False
    vertical: bool = False
    diagonal: bool = False


class Text(NamedTuple):
    words: str
    size: int
    color: Color
    wraps: bool
    across: str
    down: str


@dataclass(frozen=True, slots=True)
class Tileset:
    """How a set's tiles are placed. `anchor` is a tile object's position, in shares of its width and height."""

    name: str
    offset: Point = (0, 0)
    anchor: Point = (0, 1)
    fits_grid: bool = False
    keeps_aspect: bool = False
    isometric_grid: tuple[int, int] | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Tile:
    tileset: Tileset
    id: int
    cutout: Cutout
    flips: Flips = field(default_factory=Flips)
    class_name: str = ""
    properties: Properties = field(default_factory=dict)
    frames: tuple[Frame, ...] = ()
    colliders: tuple["MapObject", ...] = ()


@dataclass(frozen=True, slots=True, eq=False)
class MapObject:
    """An object, with the class and properties that it inherits from its template, its tile and its class."""

    shape: Shape
    class_name: str = ""
    properties: Properties = field(default_factory=dict)
    id: int = 0
    name: str = ""
    x: float = 0
    y: float = 0
    width: float = 0
    height: float = 0
    rotation: float = 0
    visible: bool = True
    opacity: float = 1
    points: tuple[Point, ...] = ()
    tile: Tile | None = None
    text: Text | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Layer:
    """A layer of cells, objects or a picture. Its look and properties include those of its groups."""

    names: tuple[str, ...] = ()
    """The names of its groups, then its own."""
    scopes: tuple[tuple[str, Properties], ...] = ()
    """Its own class and properties, then those of each group, from the inside out."""
    properties: Properties = field(default_factory=dict)
    visible: bool = True
    opacity: float = 1
    tint: Color = WHITE
    offset: Point = (0, 0)
    blend: str = "normal"
    cells: Sequence[Sequence[int]] = ()
    """`cells[y][x]` is a key of the map's `tiles`, or 0."""
    objects: tuple[MapObject, ...] = ()
    draws_top_down: bool = False
    """Whether its objects are drawn by their y, not in their order."""
    picture: Picture | None = None
    repeats: tuple[bool, bool] = (False, False)

    @property
    def name(self) -> str:
        return "/".join(self.names)


@dataclass(frozen=True, slots=True, eq=False)
class TiledMap:
    projection: Projection
    layers: tuple[Layer, ...]
    """The layers, from the bottom up."""
    tiles: Mapping[int, Tile]
    """The tiles that layers and objects use."""
    unused_tiles: tuple[Tile, ...] = ()
    """The tiles that a tileset describes and nothing uses."""
    properties: Properties = field(default_factory=dict)
    render_order: str = "right-down"
    background: Color | None = None
    files: tuple[Path, ...] = ()
    """Every file that was asked for, found or not."""
    problems: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
