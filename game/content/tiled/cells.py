"""A tile layer's data, in any encoding and any number of chunks, as one block the size of the board."""

import base64
import struct
import zlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

import zstandard

from game.content.tiled import limits
from game.content.tiled.attributes import quoted, whole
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


class Patch(NamedTuple):
    """A rectangle of cells, as little-endian bytes."""

    box: Box
    cells: bytes

    def lines(self) -> Iterator[tuple[int, bytes]]:
        length = self.box.columns * _CELL
        return ((self.box.y + row, self.cells[row * length : (row + 1) * length]) for row in range(self.box.rows))


def declared_boxes(layer: Element) -> Iterable[tuple[Box, Element]]:
    """Where each part of a layer says that it lies, and the element that holds its cells."""
    data = layer.find("data")
    if data is None:
        raise BadInput("the layer has no data.")
    if chunks := data.findall("chunk"):
        return ((_box(chunk), chunk) for chunk in chunks)
    return [(_box(layer), data)] if (data.text or "").strip() else []


def _box(element: Element) -> Box:
    x, y = whole(element, "x", least=None), whole(element, "y", least=None)
    return Box(x, y, whole(element, "width"), whole(element, "height"))


def read_patches(layer: Element) -> Iterator[Patch]:
    """The parts of a layer that have something painted on them."""
    for data in layer.findall("data")[:1]:
        for box, holder in declared_boxes(layer):
            limits.check_board(box.columns, box.rows, "the layer")
            count = box.columns * box.rows
            cells = _decode(holder, canonical(data.get("encoding", "")), canonical(data.get("compression", "")), count)
            if len(cells) != count * _CELL:
                raise _miscount(len(cells) // _CELL, count)
            if cells.count(0) < len(cells):
                yield Patch(box, cells)


def _miscount(found: int, count: int) -> BadInput:
    held = "more than" if found > count else f"only {found} of"
    return BadInput(f"the layer's data holds {held} the {count} tiles of its declared size.")


def _decode(holder: Element, encoding: str, compression: str, count: int) -> bytes:
    text = holder.text or ""
    if encoding == "base64":
        try:
            return _inflate(base64.b64decode(text), compression, most=count * _CELL + _CELL)
        except (ValueError, zlib.error, zstandard.ZstdError):
            raise BadInput(f"the layer's {compression or encoding} data is damaged.") from None
    if encoding not in ("csv", ""):
        raise BadInput(f"the layer has the unknown encoding {quoted(encoding)}.")
    numbers = text.strip().rstrip(",").split(",", count)
    if len(numbers) != count:
        raise _miscount(len(numbers), count)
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


def painted_box(patches: Iterable[Patch]) -> Box | None:
    """The box around every painted cell. It is refused as soon as it grows past the limit."""
    xs: list[int] = []
    ys: list[int] = []
    for patch in patches:
        for y, line in patch.lines():
            if end := len(line.rstrip(b"\0")):
                start = len(line) - len(line.lstrip(b"\0"))
                xs += patch.box.x + start // _CELL, patch.box.x + (end - 1) // _CELL
                ys.append(y)
        xs, ys = [min(xs), max(xs)], [min(ys), max(ys)]
        limits.check_board(xs[1] - xs[0] + 1, ys[1] - ys[0] + 1, "the painted area")
    return Box(xs[0], ys[0], xs[1] - xs[0] + 1, ys[1] - ys[0] + 1) if xs else None


def stitch(patches: Iterable[Patch], board: Box) -> bytes:
    """The cells of the board, row by row. Whatever lies outside it is dropped."""
    cells = bytearray(board.columns * board.rows * _CELL)
    for patch in patches:
        first, last = max(patch.box.x, board.x), min(patch.box.x + patch.box.columns, board.x + board.columns)
        for y, line in patch.lines():
            if first < last and 0 <= y - board.y < board.rows:
                part = line[(first - patch.box.x) * _CELL : (last - patch.box.x) * _CELL]
                start = ((y - board.y) * board.columns + first - board.x) * _CELL
                cells[start : start + len(part)] = part
    return bytes(cells)
