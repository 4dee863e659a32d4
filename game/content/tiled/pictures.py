"""Pictures, measured by their headers. Decoding them is left to whoever draws the map."""

import base64
import io
import os
import re
import struct
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO
from xml.etree.ElementTree import Element

from game.content.tiled import limits
from game.content.tiled.attributes import color, quoted
from game.content.tiled.model import Picture
from game.content.tiled.sources import Sources
from game.model.errors import BadInput

Size = tuple[int, int]
_HEAD = 4096
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_JPEG_MOST_SEGMENTS = 10_000
_SVG_UNITS = {b"": 1, b"px": 1, b"pt": 96 / 72, b"pc": 16, b"mm": 96 / 25.4, b"cm": 96 / 2.54, b"in": 96}


class Pictures:
    """Measures each picture of a map once, and holds them all to the limits."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._sizes: dict[Path | bytes, Size | None] = {}
        self._pixels = 0

    def of(self, parent: Element, holder: Path, needed: bool = True) -> Picture | None:
        """The picture in an element's `image`. One that is missing or damaged is reported."""
        image = parent.find("image")
        source = None if image is None else self._source(image, holder, needed)
        if image is None or source is None:
            return None
        if source not in self._sizes:
            self._sizes[source] = size = _measure(source)
            if size:
                self._pixels = limits.check_picture(size, self._pixels, _name(source))
            else:
                (self._sources.problems if needed else self._sources.notes).append(damage_message(source, holder))
        size = self._sizes[source]
        return Picture(source, *size, color("#" + image.get("trans", "").removeprefix("#"))) if size else None

    def _source(self, image: Element, holder: Path, needed: bool) -> Path | bytes | None:
        reference = image.get("source", "")
        if reference and not reference.startswith("data:"):
            return self._sources.find(reference, holder, "picture", needed)
        try:
            return base64.b64decode(reference.partition(",")[2] or image.findtext("data", "")) or None
        except ValueError:
            raise BadInput("an embedded picture is not valid base64.") from None


def _name(source: Path | bytes) -> str:
    return f"the picture {quoted(source.name)}" if isinstance(source, Path) else "an embedded picture"


def damage_message(source: Path | bytes, holder: Path) -> str:
    return f"{holder.name}: {_name(source)} is damaged, or in a format that cannot be drawn. Save it as a PNG."


def check_pictures(paths: Iterable[Path]) -> None:
    """Holds pictures that no map names, such as an author's tokens, to the same limits."""
    pixels = 0
    for path in paths:
        pixels = limits.check_picture(_measure(path) or (0, 0), pixels, _name(path))


def _measure(source: Path | bytes) -> Size | None:
    try:
        with io.BytesIO(source) if isinstance(source, bytes) else source.open("rb") as file:
            size = _header_size(file, "" if isinstance(source, bytes) else source.suffix.lower())
    except (OSError, struct.error, ValueError, OverflowError):
        return None
    return size if size and min(size) > 0 else None


def _header_size(file: BinaryIO, suffix: str) -> Size | None:
    head = file.read(_HEAD)
    if head.startswith(b"\x89PNG"):
        return _png_size(file, head)
    if head.startswith(b"\xff\xd8"):
        return _jpeg_size(file)
    if head.startswith(b"GIF8"):
        return struct.unpack_from("<HH", head, 6)
    if head.startswith(b"BM"):
        width, height = struct.unpack_from("<HH" if head[14:15] == b"\x0c" else "<ii", head, 18)
        return width, abs(height)
    if head[8:12] == b"WEBP":
        return _webp_size(head)
    if head.startswith(b"qoif"):
        return struct.unpack_from(">II", head, 4)
    if suffix == ".tga":
        return struct.unpack_from("<HH", head, 12)
    return _svg_size(head)


def _png_size(file: BinaryIO, head: bytes) -> Size | None:
    """A file that was cut short counts as damaged, unless it is past the limit anyway."""
    width, height = struct.unpack_from(">II", head, 16)
    file.seek(max(file.seek(0, os.SEEK_END) - 16 * _HEAD, 0))
    return (width, height) if b"IEND" in file.read() or max(width, height) > limits.PICTURE_SIDE else None


def _jpeg_size(file: BinaryIO) -> Size | None:
    file.seek(2)
    for _ in range(_JPEG_MOST_SEGMENTS):
        marker, length = struct.unpack(">xBH", file.read(4))
        if marker in _JPEG_FRAMES:
            height, width = struct.unpack(">xHH", file.read(5))
            return width, height
        file.seek(-3 if marker == 0xFF else length - 2, os.SEEK_CUR)
    return None


def _webp_size(head: bytes) -> Size:
    if head[12:16] == b"VP8X":
        return int.from_bytes(head[24:27], "little") + 1, int.from_bytes(head[27:30], "little") + 1
    if head[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", head, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = struct.unpack_from("<HH", head, 26)
    return width & 0x3FFF, height & 0x3FFF


def _svg_size(head: bytes) -> Size | None:
    root = re.search(rb"<svg\s[^>]*", head)
    stated = dict(re.findall(rb"""([\w:-]+)\s*=\s*["']([^"']*)""", root[0])) if root else {}
    box = stated.get(b"viewBox", b"0 0 0 0").replace(b",", b" ").split()[2:]
    lengths = []
    for name, fallback in zip((b"width", b"height"), box, strict=True):
        length = re.fullmatch(rb"\s*([\d.e+]+)(px|pt|pc|mm|cm|in|)\s*", stated.get(name, b""))
        lengths.append(round(float(length[1]) * _SVG_UNITS[length[2]] if length else float(fallback)))
    return lengths[0], lengths[1]
