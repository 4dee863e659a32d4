"""Rewrites any map as a finite one with embedded tilesets and no groups, templates or custom properties.

That is the only form which pytmx reads right. What is taken out is kept beside the tree, as plain data.
"""

import base64
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.content.pictures.limits import PICTURE_SIDE
from game.content.tiled import cells, limits
from game.content.tiled.attributes import class_name, color, flag, fraction, integer, number, quoted, within
from game.content.tiled.documents import Sources, read_document
from game.content.tiled.model import WHITE, Layer, Point, Projection
from game.content.tiled.objects import Objects
from game.content.tiled.pictures import Pictures
from game.content.tiled.properties import CustomTypes
from game.content.tiled.tilesets import LoadedTileset, Tilesets
from game.model.errors import BadInput
from game.model.words import canonical

_LAYER_TAGS = ("layer", "objectgroup", "imagelayer")


class NormalizedMap:
    """A map rewritten for pytmx as `tree`. Each layer in it has an `order`, which is its index in `layers`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.source = read_document(path, "map")
        self._declared = _declared_grid(self.source)
        self.sources = Sources(path)
        self._types = CustomTypes(path, self.sources)
        self._pictures = Pictures(self.sources)
        self.properties = self._types.of(self.source)

        self.tilesets = Tilesets(self.sources, self._pictures, self._types, self._declared)
        for element in self.source.findall("tileset"):
            self.tilesets.add(element, path)
        self.objects = Objects(self.sources, self._types, self.tilesets)

        flat = list(self._flatten(self.source, Layer()))
        tile_layers = [(element, layer) for element, layer in flat if element.tag == "layer"]
        self._board = self._measure(tile_layers)
        self.projection = replace(self._declared, columns=self._board.columns, rows=self._board.rows)

        self.tree = Element("map", width=str(self._board.columns), height=str(self._board.rows))
        self.layers: list[Layer] = []
        for element, layer in flat:
            with within(f"layer {quoted(layer.name)}"):
                self._add_layer(element, layer)
        for first_gid, loaded in self.tilesets.by_first_gid.items():
            with within(f"tileset {quoted(loaded.tileset.name)}"):
                self.tree.append(self._stripped_tileset(first_gid, loaded))

    def _flatten(self, group: Element, outer: Layer) -> Iterator[tuple[Element, Layer]]:
        limits.check_depth(len(outer.names))
        for element in group:
            if element.tag == "group":
                yield from self._flatten(element, self._inside(outer, element))
            elif element.tag in _LAYER_TAGS:
                yield element, self._inside(outer, element)

    def _inside(self, outer: Layer, element: Element) -> Layer:
        name = element.get("name", "")
        with within(f"layer {quoted(name)}"):
            tints = zip(outer.tint, color(element.get("tintcolor")) or WHITE, strict=True)
            red, green, blue, alpha = (round(a * b / 255) for a, b in tints)
            stated = {key: value for key, value in self._types.of(element).items() if value != ""}
            return Layer(
                names=(*outer.names, name),
                scopes=((class_name(element), stated), *outer.scopes),
                properties={**outer.properties, **stated},
                visible=outer.visible and flag(element, "visible", True),
                opacity=outer.opacity * fraction(element, "opacity"),
                tint=(red, green, blue, alpha),
                offset=(outer.offset[0] + number(element, "offsetx"), outer.offset[1] + number(element, "offsety")),
                blend=element.get("mode", "normal"),  # Tiled does not pass a group's on to its layers
            )

    def _measure(self, tile_layers: list[tuple[Element, Layer]]) -> cells.Box:
        """Returns the board: as declared or, on an infinite map, the box around the painted tiles."""
        count = 0
        for element, layer in tile_layers:
            with within(f"layer {quoted(layer.name)}"):
                for box, _ in cells.declared_boxes(element):
                    limits.check_board(box.columns, box.rows, "the layer")
                    count += box.columns * box.rows
            limits.check_cells(count)
        painted = cells.painted_box(_chunks(tile_layers)) if flag(self.source, "infinite") else None
        board = painted or cells.Box(
            0, 0, integer(self.source, "width", least=1), integer(self.source, "height", least=1)
        )
        limits.check_board(board.columns, board.rows)
        limits.check_cells(len(tile_layers) * board.columns * board.rows)
        return board

    def _add_layer(self, element: Element, layer: Layer) -> None:
        stripped = None
        if element.tag == "imagelayer":
            layer = self._with_picture(element, layer)
        elif element.tag == "objectgroup":
            grid = self.projection
            step = grid.tile_height if grid.isometric else grid.tile_width
            shift = -self._board.x * step, -self._board.y * grid.tile_height
            stripped = self.objects.stripped_group(element, self.path, shift)
            stripped.set("draworder", element.get("draworder", "topdown"))
        elif chunks := list(cells.read_chunks(element)):
            stripped = Element("layer", self.tree.attrib)
            stitched = cells.stitch(chunks, self._board)
            SubElement(stripped, "data", encoding="base64").text = base64.b64encode(stitched).decode()
        if stripped is not None:
            stripped.set("order", str(len(self.layers)))
            self.tree.append(stripped)
        self.layers.append(layer)

    def _with_picture(self, element: Element, layer: Layer) -> Layer:
        # Before Tiled 0.15, an image layer's offset was its x and y.
        x, y = (0, 0) if "offsetx" in element.attrib else (number(element, "x"), number(element, "y"))
        shift = self._picture_shift()
        return replace(
            layer,
            picture=self._pictures.of(element, self.path),
            offset=(layer.offset[0] + x + shift[0], layer.offset[1] + y + shift[1]),
            repeats=(flag(element, "repeatx"), flag(element, "repeaty")),
        )

    def _picture_shift(self) -> Point:
        """Returns how far the map's pixels moved when the board's top left became (0, 0)."""
        before, after = self._declared.to_pixels(self._board.x, self._board.y), self.projection.to_pixels(0, 0)
        return after[0] - before[0], after[1] - before[1]

    def _stripped_tileset(self, first_gid: int, loaded: LoadedTileset) -> Element:
        stripped = Element("tileset", firstgid=str(first_gid))
        for id, described in loaded.described.items():
            if described.find("animation") is None and described.find("objectgroup") is None:
                continue
            tile = SubElement(stripped, "tile", id=str(id))
            animation = SubElement(tile, "animation")
            for frame in described.iter("frame"):
                SubElement(animation, "frame", {key: str(integer(frame, key)) for key in ("tileid", "duration")})
            groups = described.findall("objectgroup")
            tile.extend([self.objects.stripped_group(group, loaded.path) for group in groups])
        return stripped


def _chunks(tile_layers: list[tuple[Element, Layer]]) -> Iterator[cells.Chunk]:
    for element, layer in tile_layers:
        with within(f"layer {quoted(layer.name)}"):
            yield from cells.read_chunks(element)


def _declared_grid(root: Element) -> Projection:
    orientation = canonical(root.get("orientation", "orthogonal"))
    if orientation not in ("orthogonal", "isometric"):
        raise BadInput(
            f"the map's orientation is {quoted(orientation)}. Battles need a square grid: orthogonal or isometric."
        )
    width, height = integer(root, "tilewidth", least=1), integer(root, "tileheight", least=1)
    if max(width, height) > PICTURE_SIDE:
        raise BadInput(f"a tile is {width} x {height} pixels, past the limit of {PICTURE_SIDE:,} a side.")
    return Projection(integer(root, "width"), integer(root, "height"), width, height, orientation == "isometric")
