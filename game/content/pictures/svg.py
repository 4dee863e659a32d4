"""SVG pictures. resvg draws the parsed tree, never the file, so it sees only the size and links that were checked."""

import base64
import io
import re
import subprocess
import sys
from codecs import BOM_UTF8
from pathlib import Path
from typing import BinaryIO
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

from PIL import Image

from game.content.pictures import limits
from game.content.pictures.errors import DamagedPicture
from game.content.pictures.limits import Size
from game.content.pictures.raster import Raster
from game.model.errors import BadInput
from game.model.words import printable

_NAMESPACES = {"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink"}
_PIXELS_TO_A_UNIT = {"": 1, "px": 1, "pt": 1, "pc": 1, "mm": 3.543307, "cm": 35.43307, "in": 90}
"""As Tiled has them, since a sheet's size decides where its tiles are."""
_NUMBER = r"[+-]?(?:\d{1,30}(?:\.\d{0,30})?|\.\d{1,30})(?:[eE][+-]?\d{1,2})?"
_DRAWN_LINKS = ("image", "feImage", "use")
_RENDERER = Path(__file__).with_name("svg_renderer.py")
_LONGEST_QUOTE = 60


class Svg:
    """A parsed SVG that links to no other file."""

    def __init__(self, file: BinaryIO) -> None:
        self._root = _parse(file)
        self.size = _size(self._root)
        limits.check_size(self.size)
        self._embedded = _embedded_pictures(self._root)

    def decode(self) -> Image.Image:
        self._root.set("preserveAspectRatio", "none")  # Tiled stretches the view box to the size
        return self._draw(self.size)

    def thumbnail(self, side: int) -> Image.Image:
        width, height = (max(round(length * side / max(self.size)), 1) for length in self.size)
        return self._draw((width, height))

    def _draw(self, size: Size) -> Image.Image:
        for element, attribute, picture in self._embedded:
            picture.decode().save(packed := io.BytesIO(), "PNG", compress_level=1)
            element.set(attribute, f"data:image/png;base64,{base64.b64encode(packed.getvalue()).decode()}")
        root = self._root
        root.attrib = _NAMESPACES | root.attrib | {"width": str(size[0]), "height": str(size[1])}
        root.set("viewBox", " ".join(map(str, _view_box(root) or (0, 0, *self.size))))
        pixels = sum(width * height for width, height in (size, *(one.size for _, _, one in self._embedded)))
        has_text = any(_local(element.tag) == "text" for element in root.iter())
        drawn = Raster(io.BytesIO(_render(ElementTree.tostring(root, "utf-8"), pixels, has_text)))
        if drawn.size != size:
            raise DamagedPicture
        return drawn.decode()


def _render(document: bytes, pixels: int, has_text: bool) -> bytes:
    """Returns a PNG. resvg runs in its own process, because it cannot be stopped, and aborts when memory runs out."""
    import font_source_sans_pro
    import resvg_py

    font = font_source_sans_pro.font_files_ttf["SourceSansPro"] if has_text else ""
    command = [sys.executable, "-I", "-S", str(_RENDERER), str(Path(resvg_py.__file__).parents[1]), str(pixels), font]
    try:
        ran = subprocess.run(command, input=document, capture_output=True, timeout=limits.SVG_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise DamagedPicture(f"takes over {limits.SVG_SECONDS} seconds to draw. Save it as a PNG.") from None
    if ran.returncode:
        cause = printable(ran.stderr.decode(errors="replace").strip().partition("\n")[0])[: 2 * _LONGEST_QUOTE]
        raise DamagedPicture(f"is an SVG that cannot be drawn ({cause or 'too complex'}). Save it as a PNG.")
    return ran.stdout


def _local(name: str) -> str:
    return name.rpartition(":")[2]


def _parse(file: BinaryIO) -> Element:
    """Returns the root. Names keep their prefixes, so that the tree is written back as it was read."""
    most_bytes = limits.SVG_MEGABYTES << 20
    text = file.read(most_bytes + 1)
    if len(text) > most_bytes:
        raise BadInput(f"is past the limit of {limits.SVG_MEGABYTES} MB for an SVG.")
    if text.count(b"<") - text.count(b"</") > limits.SVG_ELEMENTS:
        raise BadInput(f"has more elements than the limit of {limits.SVG_ELEMENTS:,} for an SVG.")
    builder, depth, references = ElementTree.TreeBuilder(), 0, text.count(b"&")

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        if (depth := depth + 1) > limits.SVG_DEPTH:
            raise BadInput(f"is nested past the limit of {limits.SVG_DEPTH} elements deep for an SVG.")
        builder.start(tag, attributes)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag)

    def check_entity(name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        # Illustrator writes plain ones. Any other could read a file or fill the memory.
        if value is None or "&" in value or "<" in value or len(value) * references > most_bytes:
            raise DamagedPicture("declares an XML entity that is not a short text. Save it as a plain SVG or a PNG.")

    parser = expat.ParserCreate()
    parser.buffer_text = parser.specified_attributes = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.EntityDeclHandler = builder.data, check_entity
    try:
        parser.Parse(text.removeprefix(BOM_UTF8).lstrip(), True)
    except (expat.ExpatError, LookupError, ValueError) as error:  # the last two for an encoding that it lacks
        raise DamagedPicture(f"is damaged: its XML is broken ({error}).") from None
    root = builder.close()
    if _local(root.tag) != "svg":
        raise DamagedPicture
    return root


def _view_box(root: Element) -> list[float] | None:
    box = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", "")[:1000])]
    return box if len(box) == 4 and min(box[2:]) > 0 else None


def _size(root: Element) -> Size:
    """Returns the size that Tiled gives it: its width and height or, unless it has both, its view box's."""
    whole = (_view_box(root) or [0] * 4)[2:]
    width, height = (_length(root.get(name, ""), full) for name, full in zip(("width", "height"), whole, strict=True))
    if min(width, height) < 1:
        width, height = map(round, whole)
    if min(width, height) < 1:
        raise DamagedPicture("is an SVG that states no size. Give it a width and a height, or save it as a PNG.")
    return width, height


def _length(written: str, whole: float) -> int:
    found = re.fullmatch(rf"({_NUMBER})(\D*)", written.strip())
    if not found:
        return 0
    if found[2] == "%":
        return round(float(found[1]) * whole / 100)
    return int(float(found[1]) * _PIXELS_TO_A_UNIT.get(found[2], 0))


def _embedded_pictures(root: Element) -> list[tuple[Element, str, Raster]]:
    """Returns each embedded picture, with the element and attribute that hold it. Refuses a link to another file."""
    links = [
        (element, attribute, link.strip())
        for element in root.iter()
        if _local(element.tag) in _DRAWN_LINKS
        for attribute, link in element.items()
        if _local(attribute) == "href"
    ]
    embedded, pixels = [], 0
    for element, attribute, link in links:
        if link.startswith("data:") and _local(element.tag) != "use":
            embedded.append((element, attribute, picture := _embedded_picture(link)))
            limits.check_pixels(pixels := pixels + picture.size[0] * picture.size[1], "holds a picture that")
        elif link and not re.fullmatch(r"#[^/\\]*", link):
            raise DamagedPicture(
                f'links to "{printable(link[:_LONGEST_QUOTE])}", and an SVG may use no other file. '
                "Embed what it links to, or save it as a PNG."
            )
    return embedded


def _embedded_picture(link: str) -> Raster:
    kind, _, written = link.partition(",")
    try:
        data = unquote_to_bytes(written)
        return Raster(io.BytesIO(base64.b64decode(data + b"==") if kind.endswith(";base64") else data))
    except BadInput as error:
        raise type(error)(f"holds a picture that {error}") from None
    except ValueError:
        raise DamagedPicture("holds a picture that is not valid base64.") from None
