"""Tilesets, embedded or external, sheets or collections: where each tile's art is, and its properties."""

from bisect import bisect_right, insort
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from game.content.references import resolve_path
from game.content.tiled.attributes import class_name, integer, number, quoted, within
from game.content.tiled.documents import Sources, read_document
from game.content.tiled.model import Cutout, Projection, Tile, Tileset
from game.content.tiled.pictures import Pictures
from game.content.tiled.properties import CustomTypes

GID_BITS = (1 << 28) - 1
"""The bits of a gid that are not flips."""
_TEMPLATE_GIDS = 1 << 27
"""The first gid of the tilesets that only templates use."""
_TEMPLATE_GID_STEP = 1 << 20
_ANCHORS = {
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}


class LoadedTileset:
    """The tiles of one set, by their ids."""

    def __init__(self, root: Element, path: Path, pictures: Pictures, types: CustomTypes, grid: Projection) -> None:
        self.tileset = _placement(root, grid.isometric)
        self.described = {integer(tile, "id"): tile for tile in root.findall("tile")}
        self.used: set[int] = set()
        self._is_sheet = root.find("image") is not None
        least = int(self._is_sheet)
        self._width = integer(root, "tilewidth", grid.tile_width, least) or grid.tile_width
        self._height = integer(root, "tileheight", grid.tile_height, least) or grid.tile_height
        self._margin, self._spacing = integer(root, "margin"), integer(root, "spacing")
        self._sheet = pictures.of(root, path)
        self.path, self._pictures = path, pictures
        self._details = {id: (class_name(tile), types.of(tile)) for id, tile in self.described.items()}

    def tile(self, id: int, painted: bool = True) -> Tile:
        self.used.add(id)
        name, properties = self._details.get(id, ("", {}))
        return Tile(self.tileset, id, self._cutout(id, painted), class_name=name, properties=properties)

    def lacks(self, id: int) -> bool:
        """Whether the tileset was found and has no such tile."""
        if self._is_sheet:
            return self._sheet is not None and self._cutout(id, True).picture is None
        return bool(self.described) and id not in self.described

    def _cutout(self, id: int, painted: bool) -> Cutout:
        own = self.described.get(id)
        if own is not None and (picture := self._pictures.of(own, self.path, needed=painted)):
            size = integer(own, "width") or picture.width, integer(own, "height") or picture.height
            return Cutout(picture, integer(own, "x"), integer(own, "y"), *size)
        if sheet := self._sheet:
            across, down = self._width + self._spacing, self._height + self._spacing
            columns = (sheet.width - self._margin + self._spacing) // across
            rows = (sheet.height - self._margin + self._spacing) // down
            if columns > 0 and id < columns * rows:
                left, top = self._margin + id % columns * across, self._margin + id // columns * down
                return Cutout(sheet, left, top, self._width, self._height)
        return Cutout(None, 0, 0, self._width, self._height)


def _placement(root: Element, isometric: bool) -> Tileset:
    offset, grid = root.find("tileoffset"), root.find("grid[@orientation='isometric']")
    return Tileset(
        name=root.get("name", ""),
        offset=(0, 0) if offset is None else (number(offset, "x"), number(offset, "y")),
        anchor=_ANCHORS.get(root.get("objectalignment", ""), _ANCHORS["bottom" if isometric else "bottomleft"]),
        fits_grid=root.get("tilerendersize") == "grid",
        keeps_aspect=root.get("fillmode") == "preserve-aspect-fit",
        isometric_grid=None if grid is None else (integer(grid, "width", 1, 1), integer(grid, "height", 1, 1)),
    )


def read_tileset(path: Path) -> list[Tile]:
    """Returns the tiles that a tileset file describes, without their animations."""
    sources = Sources(path)
    with within(path):
        root = read_document(path, "tileset")
        loaded = LoadedTileset(root, path, Pictures(sources), CustomTypes(path, sources), Projection(1, 1, 1, 1))
        return [loaded.tile(id) for id in loaded.described]


class Tilesets:
    """All of a map's tilesets, by the first gid of each."""

    def __init__(self, sources: Sources, pictures: Pictures, types: CustomTypes, grid: Projection) -> None:
        self._sources, self._pictures, self._types, self._grid = sources, pictures, types, grid
        self._by_file: dict[Path, int] = {}
        self.fallback = LoadedTileset(Element("tileset"), Path(), pictures, types, grid)
        """Holds the gids below those of every tileset."""
        self.by_first_gid = {0: self.fallback}
        self._firsts = [0]

    def add(self, element: Element, referrer: Path) -> None:
        self._add(integer(element, "firstgid", 1, least=1), element, referrer)

    def first_gid(self, element: Element, referrer: Path) -> int:
        """Returns the first gid of a template's tileset, and adds the tileset if the map does not list it."""
        if first := self._by_file.get(resolve_path(element.get("source", ""), referrer)):
            return first
        first = _TEMPLATE_GIDS + len(self.by_first_gid) * _TEMPLATE_GID_STEP
        self._add(first, element, referrer)
        return first

    def locate(self, gid: int) -> tuple[LoadedTileset, int]:
        """Returns the tileset that holds a tile, and the tile's id there."""
        first = self._firsts[bisect_right(self._firsts, gid & GID_BITS) - 1]
        return self.by_first_gid[first], (gid & GID_BITS) - first

    def unused(self) -> Iterator[Tile]:
        """Yields the described tiles that nothing uses."""
        for loaded in self.by_first_gid.values():
            with within(f"tileset {quoted(loaded.tileset.name)}"):
                yield from [loaded.tile(id, painted=False) for id in loaded.described if id not in loaded.used]

    def _add(self, first: int, element: Element, referrer: Path) -> None:
        self.by_first_gid[first] = self._open(element, referrer)
        insort(self._firsts, first)
        if element.get("source"):
            self._by_file[resolve_path(element.attrib["source"], referrer)] = first

    def _open(self, element: Element, referrer: Path) -> LoadedTileset:
        reference = element.get("source")
        path = self._sources.find(reference, referrer, "tileset") if reference else None
        if path and path in self._by_file:
            return self.by_first_gid[self._by_file[path]]
        with within(f"tileset {quoted(reference or element.get('name', ''))}"):
            root = read_document(path, "tileset") if path else element
            return LoadedTileset(root, path or referrer, self._pictures, self._types, self._grid)
