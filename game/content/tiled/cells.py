"""A tile layer's data, in any encoding and any number of chunks, as one block the size of the board."""

import base64
import struct
import zlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

import zstandard

from game.content.tiled import limits
from game.content.tiled.attributes import integer, quoted
from game.model.errors import BadInput
from game.model.words import canonical

_CELL = 4
"""Bytes to a cell."""
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


class Box(NamedTuple):
    x: int
    y: int
    columns: int
    rows: int


class Chunk(NamedTuple):
    """A rectangle of cells, as little-endian bytes."""

    box: Box
    cells: bytes

    def lines(self) -> Iterator[tuple[int, bytes]]:
        length = self.box.columns * _CELL
        return ((self.box.y + row, self.cells[row * length : (row + 1) * length]) for row in range(self.box.rows))


def declared_boxes(layer: Element) -> Iterable[tuple[Box, Element]]:
    """Returns the declared box of each part of a layer, with the element that holds its cells."""
    data = layer.find("data")
    if data is None:
        raise BadInput("the layer has no data.")
    if chunks := data.findall("chunk"):
        return ((_box(chunk), chunk) for chunk in chunks)
    return [(_box(layer), data)] if (data.text or "").strip() else []


def _box(element: Element) -> Box:
    x, y = integer(element, "x", least=None), integer(element, "y", least=None)
    return Box(x, y, integer(element, "width"), integer(element, "height"))


def read_chunks(layer: Element) -> Iterator[Chunk]:
    """Yields the parts of a layer that have something painted on them. Check their declared sizes first."""
    for data in layer.findall("data")[:1]:
        for box, parent in declared_boxes(layer):
            count = box.columns * box.rows
            cells = _decode(parent, canonical(data.get("encoding", "")), canonical(data.get("compression", "")), count)
            if len(cells) != count * _CELL:
                raise _wrong_count(len(cells) // _CELL, count)
            if cells.count(0) < len(cells):
                yield Chunk(box, cells)


def _wrong_count(found: int, count: int) -> BadInput:
    held = "more than" if found > count else f"only {found} of"
    return BadInput(f"the layer's data holds {held} the {count} tiles of its declared size.")


def _decode(parent: Element, encoding: str, compression: str, count: int) -> bytes:
    text = parent.text or ""
    if encoding == "base64":
        try:
            return _inflate(base64.b64decode(text), compression, most=count * _CELL + _CELL)
        except (ValueError, zlib.error, zstandard.ZstdError):
            raise BadInput(f"the layer's {compression or encoding} data is damaged.") from None
    if encoding not in ("csv", ""):
        raise BadInput(f"the layer has the unknown encoding {quoted(encoding)}.")
    numbers = text.strip().rstrip(",").split(",", count)
    if len(numbers) != count:
        raise _wrong_count(len(numbers), count)
    try:
        return struct.pack(f"<{count}I", *map(int, numbers))
    except (ValueError, struct.error):
        raise BadInput("the layer's data holds something that is not a tile number.") from None


def _inflate(packed: bytes, compression: str, most: int) -> bytes:
    if compression in ("zlib", "gzip"):
        return zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, most)
    if compression == "zstd":
        return zstandard.ZstdDecompressor().stream_reader(packed).read(most)
    if compression:
        raise BadInput(f"the layer has the unknown compression {quoted(compression)}.")
    return packed


def painted_box(chunks: Iterable[Chunk]) -> Box | None:
    """Returns the box around every painted cell. Raises as soon as it grows past the limit."""
    xs: list[int] = []
    ys: list[int] = []
    for chunk in chunks:
        for y, line in chunk.lines():
            if end := len(line.rstrip(b"\0")):
                start = len(line) - len(line.lstrip(b"\0"))
                xs += chunk.box.x + start // _CELL, chunk.box.x + (end - 1) // _CELL
                ys.append(y)
        xs, ys = [min(xs), max(xs)], [min(ys), max(ys)]
        limits.check_board(xs[1] - xs[0] + 1, ys[1] - ys[0] + 1, "the painted area")
    return Box(xs[0], ys[0], xs[1] - xs[0] + 1, ys[1] - ys[0] + 1) if xs else None


def stitch(chunks: Iterable[Chunk], board: Box) -> bytes:
    """Returns the cells of the board, row by row. Whatever lies outside it is dropped."""
    cells = bytearray(board.columns * board.rows * _CELL)
    for chunk in chunks:
        first, last = max(chunk.box.x, board.x), min(chunk.box.x + chunk.box.columns, board.x + board.columns)
        for y, line in chunk.lines():
            if first < last and 0 <= y - board.y < board.rows:
                part = line[(first - chunk.box.x) * _CELL : (last - chunk.box.x) * _CELL]
                start = ((y - board.y) * board.columns + first - board.x) * _CELL
                cells[start : start + len(part)] = part
    return bytes(cells)
