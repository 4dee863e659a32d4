"""Tells what a file is, once it has turned out not to be what was wanted, and what to do with it instead."""

import re
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec


class _Kind(NamedTuple):
    name: str
    advice: str
    start: bytes = b""
    """A pattern for the start of such a file."""
    suffixes: tuple[str, ...] = ()
    """The endings that tell it when its start does not."""


class _TiledJson(msgspec.Struct):
    type: str


def _xml(tag: str) -> bytes:
    """Returns a pattern for the start of an XML file with that root."""
    return rb"(?:\xef\xbb\xbf)?\s*+(?:<[?!][^>]*+>\s*+)*+<%b[\s>/]" % tag.encode()


_OPEN_A_MAP = "Open one of its maps, a .tmx or .tmj file."
_KINDS = {
    "battle": _Kind(
        "a saved battle",
        'Go on with it with "bloodied play", or watch it with "bloodied replay".',
        rb'\{[^\n]*?"format"\s*:\s*"bloodied battle"',
    ),
    "picture": _Kind(
        "a picture",
        'Make a map of it with "bloodied new FOLDER --from FILE --columns N", where N is its width in squares.',
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM....\0\0\0\0|RIFF....WEBP|qoif|II\*\0|MM\0\*|8BPS|gimp xcf|"
        rb"....ftyp(?:hei|avif)|" + _xml("svg"),
        (".tga", ".svg", ".svgz", ".ase", ".aseprite"),
    ),
    "archive": _Kind(
        "an archive",
        'Play a .zip with "bloodied play". Unpack any other kind, and open the file that you want from there.',
        rb"PK\x03\x04|PK\x05\x06|\x1f\x8b|7z\xbc\xaf|Rar!\x1a|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|.{257}ustar",
    ),
    "pdf": _Kind("a PDF", 'Export its page as a PNG, and make a map of that with "bloodied new --from".', b"%PDF-"),
    "utf16": _Kind("UTF-16 text", "Save it again with the encoding UTF-8.", rb"\xff\xfe|\xfe\xff|[<{]\0.\0|\0[<{]\0"),
    "page": _Kind("a web page", "Open it in a browser.", rb"(?i:\s*+<(?:!doctype html|html[\s>]))"),
    "map": _Kind("a Tiled map", 'Play it with "bloodied play". Its name should end in .tmx or .tmj.', _xml("map")),
    "vtt": _Kind(
        "a Universal VTT file",
        'Play it with "bloodied play". Its name must end in .dd2vtt, .df2vtt or .uvtt.',
        rb'(?:\xef\xbb\xbf)?\s*+\{.{0,1000}"(?:map_origin|pixels_per_grid)"',
    ),
    "tileset": _Kind("a Tiled tileset", "Open a map that is painted with it.", _xml("tileset")),
    "template": _Kind("a Tiled template", "Open a map that uses it.", _xml("template")),
    "objecttypes": _Kind("a list of Tiled's object types", "Open a map that uses it.", _xml("objecttypes")),
    "world": _Kind("a Tiled world", _OPEN_A_MAP, suffixes=(".world",)),
    "project": _Kind("a Tiled project", _OPEN_A_MAP, suffixes=(".tiled-project", ".tiled-session")),
    "adventure": _Kind("an adventure", 'Give it to "bloodied play", "check", "simulate" or "pack".'),
    "content": _Kind(
        "a content file", 'Name it in a map\'s "content" property, and open that map.', suffixes=(".toml",)
    ),
    "binary": _Kind("binary data", "It is damaged, or belongs to another program.", rb"(?![<{]|\0{16})[^\0]{0,1024}\0"),
}
"""The first kind that matches is the file's."""
_STAGES = rb"""(?im)^(?:\xef\xbb\xbf)?[ \t]*+(?:\[\[?[ \t]*+["']?stages?["']?[ \t]*+[].]|stages?[ \t]*+[=.])"""
_READ_BYTES = 1 << 20
_GZIP_WINDOW = 16 + zlib.MAX_WBITS


def wrong_file_message(path: Path, wanted: str) -> str | None:
    """Says what a file is and what to do, or returns None unless it is plainly of another kind than `wanted`.

    `wanted` is a key of `_KINDS`, such as "map", "battle" or "content".
    """
    found = _kind_of(path)
    if found is None or found == wanted or (found, wanted) == ("adventure", "content"):  # one reader reads both
        return None
    kind = _KINDS[found]
    if found == "utf16":
        return f"this is {kind.name}. {kind.advice}"
    opened_by_the_user = wanted in ("map", "vtt", "picture", "battle")
    elsewhere = (
        "A content file is text, and ends in .toml." if wanted == "content" else "Point to the right file in Tiled."
    )
    advice = kind.advice if opened_by_the_user or found == "binary" else elsewhere
    return f"this is {kind.name}, not {_KINDS[wanted].name}. {advice}"


def is_adventure(path: Path) -> bool:
    return _kind_of(path) == "adventure"


def is_adventure_text(data: bytes) -> bool:
    """Whether some TOML is meant as an adventure, even if it has errors. Only an adventure has stages."""
    return bool(re.search(_STAGES, data))


def _kind_of(path: Path) -> str | None:
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            head = file.read(_READ_BYTES)
    except OSError:
        return None
    with suppress(zlib.error):  # a save is packed like an archive
        if re.match(_KINDS["battle"].start, zlib.decompressobj(_GZIP_WINDOW).decompress(head, _READ_BYTES)):
            return "battle"
    with suppress(msgspec.DecodeError, RecursionError, UnicodeDecodeError):
        if (stated := msgspec.json.decode(head, type=_TiledJson).type) in ("map", "tileset", "template", "world"):
            return stated
    suffix = path.suffix.lower()
    if suffix == ".toml" and is_adventure_text(head):
        return "adventure"
    matching = (
        key
        for key, kind in _KINDS.items()
        if suffix in kind.suffixes or (kind.start and re.match(kind.start, head, re.DOTALL))
    )
    return next(matching, None)
