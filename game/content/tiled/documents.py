"""The files that make up one map, each read as XML whichever way it was saved."""

import difflib
import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

import msgspec

from game.content.tiled import limits
from game.content.tiled.attributes import flag, quoted, whole
from game.content.tiled.from_json import Header, element_from_json
from game.model.mistakes import BadInput

_SLICE = 1 << 18
_LARGEST_SHARED = 1 << 20
_DEEPEST_XML = 4 * limits.GROUP_DEPTH
_DAMAGED = "The file may be damaged or half written: save it again from Tiled."


class Sources:
    """Which files a map asked for, and what was wrong with them."""

    def __init__(self, path: Path) -> None:
        self.files = {path: None}
        self.problems: list[str] = []
        self.notes: list[str] = []

    def find(self, reference: str, holder: Path, what: str, needed: bool = True) -> Path | None:
        """The file that `holder` refers to. A missing one is reported, once."""
        path = referred(reference, holder)
        known = path in self.files
        self.files[path] = None
        if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            return path
        if not known:
            message = f"{holder.name}: the {what} {quoted(reference)} is missing. {_advice(path)}"
            (self.problems if needed else self.notes).append(message)
        return None


def referred(reference: str, holder: Path) -> Path:
    """Where a path written in the file `holder` leads."""
    return Path(os.path.normpath(holder.parent / reference.strip().replace("\\", "/").replace("\0", "")))


def _advice(missing: Path) -> str:
    with suppress(OSError, ValueError):
        beside = {path.name.casefold(): path.name for path in missing.parent.iterdir()}
        if near := difflib.get_close_matches(missing.name.casefold(), beside, n=1, cutoff=0.9):
            return f"Did you mean {quoted(beside[near[0]])}?"
    return f"Put it at {missing}, or point to it again in Tiled."


def read_text(path: Path) -> str:
    try:
        if not path.is_file():
            raise BadInput("this is a folder, not a file." if path.is_dir() else "there is no such file.")
        if path.stat().st_size > limits.FILE_MEGABYTES << 20:
            raise BadInput(f"the file is larger than the limit of {limits.FILE_MEGABYTES} MB.")
        data = path.read_bytes()
        return data.decode(json.detect_encoding(data))
    except OSError as error:
        raise BadInput(f"the file cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInput(f"line {line} is not UTF-8 text. If this is a Tiled file, save it as UTF-8.") from None


def read_document(path: Path, tag: str) -> Element:
    """The root of a `map`, a `tileset`, a `template` or a list of `objecttypes`."""
    text = read_text(path).strip()
    return _parse_shared(text, tag) if tag == "tileset" and len(text) <= _LARGEST_SHARED else _parse(text, tag)


@lru_cache(maxsize=8)
def _parse_shared(text: str, tag: str) -> Element:
    """Many maps use one tileset, and nothing changes its tree."""
    return _parse(text, tag)


def _parse(text: str, tag: str) -> Element:
    if not text:
        raise BadInput(f"the file is empty. {_DAMAGED}")
    if text[0] == "<":
        return _parse_xml(text, tag)
    if text[0] != "{":
        raise BadInput(f"this is not a Tiled {tag}: it is neither XML nor JSON.")
    header = parse_json(text, Header)
    _check_root(header.as_element(tag), tag)
    return element_from_json(parse_json(text), tag)


def parse_json(text: str, shape: Any = Any) -> Any:
    try:
        return msgspec.json.decode(text, type=shape, strict=False)
    except msgspec.ValidationError as error:
        raise BadInput(f"this is not what Tiled writes: {error}.") from None
    except msgspec.DecodeError as error:
        byte = re.search(r" \(byte (\d+)\)", str(error))
        line = (text.encode()[: int(byte[1])] if byte else text.encode()).count(b"\n") + 1
        raise BadInput(f"line {line}: {str(error).removesuffix(byte[0] if byte else '')}. {_DAMAGED}") from None
    except RecursionError:
        raise BadInput(f"the JSON is nested past the limit of {limits.GROUP_DEPTH} groups deep.") from None


def _parse_xml(text: str, tag: str) -> Element:
    """Reads a slice at a time, so that a file past a limit is refused before the rest of it is built."""
    if "<!ENTITY" in text:
        raise BadInput("the file declares an XML entity. Entities are not allowed, and Tiled writes none.")
    try:
        events = _events(text)
        _, root = next(events)
        _check_root(root, tag)
        _follow(events)
    except ElementTree.ParseError as error:
        raise BadInput(f"line {error.position[0]}: broken XML, {expat.ErrorString(error.code)}. {_DAMAGED}") from None
    return root


def _events(text: str) -> Iterator[tuple[str, Element]]:
    parser: Any = ElementTree.XMLPullParser(["start", "end"])
    for start in range(0, len(text), _SLICE):
        parser.feed(text[start : start + _SLICE])
        yield from parser.read_events()
    parser.close()
    yield from parser.read_events()


def _follow(events: Iterator[tuple[str, Element]]) -> None:
    depth = objects = tiles = 0
    for event, element in events:
        if event == "start":
            depth += 1
            if depth > _DEEPEST_XML:
                limits.check_depth(depth)
            continue
        depth -= 1
        if element.tag == "tile":
            limits.check_tile_run(tiles := tiles + 1)
        elif element.tag == "object":
            limits.check_objects(objects := objects + 1)
        elif element.tag in ("data", "chunk"):
            tiles = 0
            _fold_tiles(element)


def _fold_tiles(holder: Element) -> None:
    """A layer's oldest form has an element for each cell. As CSV it takes a hundredth of the memory."""
    if cells := holder.findall("tile"):
        holder.text = ",".join([cell.get("gid", "0") for cell in cells])
        del holder[:]


def _check_root(root: Element, tag: str) -> None:
    if root.tag != tag:
        raise BadInput(f"this is not a Tiled {tag}: it holds a {quoted(root.tag)}.")
    if tag == "map" and not flag(root, "infinite"):
        limits.check_board(whole(root, "width"), whole(root, "height"))
