"""Pictures, measured by their headers. Decoding them is left to whoever draws the map."""

import base64
import io
import os
import re
import warnings
from codecs import BOM_UTF8
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO
from xml.etree.ElementTree import Element

from game.content.tiled import limits
from game.content.tiled.attributes import color, quoted
from game.content.tiled.documents import Sources
from game.content.tiled.model import Picture
from game.model.errors import BadInput

Size = tuple[int, int]
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "QOI")
_HEAD_BYTES, _TAIL_BYTES = 4096, 65_536
_SVG_UNITS = {b"": 1, b"px": 1, b"pt": 96 / 72, b"pc": 16, b"mm": 96 / 25.4, b"cm": 96 / 2.54, b"in": 96}


class Pictures:
    """Measures each picture of a map once, and holds them all to the limits."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._sizes: dict[Path | bytes, Size | None] = {}
        self._pixels = 0

    def of(self, parent: Element, referrer: Path, needed: bool = True) -> Picture | None:
        """Returns the picture in an element's `image`. One that is missing or damaged is reported."""
        image = parent.find("image")
        source = None if image is None else self._source(image, referrer, needed)
        if image is None or source is None:
            return None
        if source not in self._sizes:
            self._sizes[source] = size = _measure(source)
            if size:
                self._pixels = limits.check_picture(size, self._pixels, _name(source))
            else:
                (self._sources.problems if needed else self._sources.notes).append(damage_message(source, referrer))
        size = self._sizes[source]
        return Picture(source, *size, color("#" + image.get("trans", "").removeprefix("#"))) if size else None

    def _source(self, image: Element, referrer: Path, needed: bool) -> Path | bytes | None:
        reference = image.get("source", "")
        if reference and not reference.startswith("data:"):
            return self._sources.find(reference, referrer, "picture", needed)
        try:
            return base64.b64decode(reference.partition(",")[2] or image.findtext("data", "")) or None
        except ValueError:
            raise BadInput("an embedded picture is not valid base64.") from None


def _name(source: Path | bytes) -> str:
    return f"the picture {quoted(source.name)}" if isinstance(source, Path) else "an embedded picture"


def damage_message(source: Path | bytes, referrer: Path) -> str:
    return f"{referrer.name}: {_name(source)} is damaged, or in a format that cannot be drawn. Save it as a PNG."


def check_pictures(paths: Iterable[Path]) -> None:
    """Checks pictures that no map names, such as an author's figures, against the same limits."""
    pixels = 0
    for path in paths:
        pixels = limits.check_picture(_measure(path) or (0, 0), pixels, _name(path))


def _measure(source: Path | bytes) -> Size | None:
    """Returns a picture's size, or None if it is damaged or in a format that the game cannot draw."""
    is_tga = isinstance(source, Path) and source.suffix.lower() == ".tga"  # the one format with no signature
    try:
        with io.BytesIO(source) if isinstance(source, bytes) else source.open("rb") as file:
            head = file.read(_HEAD_BYTES)
            if not is_tga and head.removeprefix(BOM_UTF8).lstrip().startswith(b"<"):
                return _svg_size(head)
            size = _raster_size(file, head, (*_FORMATS, "TGA") if is_tga else _FORMATS, _name(source))
            # Pillow reads only the header, so a PNG that was cut short is told by its missing end.
            file.seek(max(file.seek(0, os.SEEK_END) - _TAIL_BYTES, 0))
            cut_short = head.startswith(b"\x89PNG") and b"IEND" not in file.read()
    except (OSError, ValueError, OverflowError):
        return None
    return None if cut_short and max(size) <= limits.PICTURE_SIDE else size


def _raster_size(file: BinaryIO, head: bytes, formats: tuple[str, ...], name: str) -> Size:
    from PIL import Image, ImageFile  # slow to import, and SVG figures do without it

    ImageFile.LOAD_TRUNCATED_IMAGES = True  # ignore damaged metadata, as pygame does
    with warnings.catch_warnings(action="ignore"):
        # Opening a GIF or a WebP can allocate its canvas, so they keep Pillow's guard, which raises at twice this.
        Image.MAX_IMAGE_PIXELS = limits.PICTURE_SIDE**2 // 2 if head.startswith((b"GIF8", b"RIFF")) else None
        try:
            return Image.open(file, formats=formats).size
        except Image.DecompressionBombError:
            raise BadInput(f"{name} is past the limit of {limits.PICTURE_SIDE:,} a side.") from None


def _svg_size(head: bytes) -> Size | None:
    root = re.search(rb"<svg\s[^>]*", head)
    stated = dict(re.findall(rb"""([\w:-]+)\s*=\s*["']([^"']*)""", root[0])) if root else {}
    box = stated.get(b"viewBox", b"0 0 0 0").replace(b",", b" ").split()[2:]
    lengths = []
    for name, fallback in zip((b"width", b"height"), box, strict=True):
        length = re.fullmatch(rb"\s*([\d.e+]+)(px|pt|pc|mm|cm|in|)\s*", stated.get(name, b""))
        lengths.append(round(float(length[1]) * _SVG_UNITS[length[2]] if length else float(fallback)))
    return (lengths[0], lengths[1]) if min(lengths) > 0 else None
