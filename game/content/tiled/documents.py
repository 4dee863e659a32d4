"""Finds the files that make up a map, and reads each as XML whichever way it was saved."""

import difflib
import os
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path, PureWindowsPath
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

import msgspec

from game.content.file_kinds import wrong_file_message
from game.content.references import folded, names_in, resolve_path
from game.content.tiled import limits
from game.content.tiled.attributes import class_name, flag, integer, quoted
from game.content.tiled.from_json import Header, element_from_json
from game.content.tiled.model import UNIT
from game.model.errors import BadInput

_SLICE = 1 << 15
_EARLY_EVENTS = 4096
"""Events read before a file's elements are counted, so that a flood of units or groups is refused as that."""
_LARGEST_CACHED = 1 << 20
_DEEPEST_XML = 4 * limits.GROUP_DEPTH
_DAMAGED = "The file may be damaged or half written: save it again from Tiled."
_FIELDS_TO_AN_ELEMENT = 12
_CELL_ELEMENTS = re.compile(
    r"""(<(?:data|chunk)\b[^<>]*+>)((?:\s*+<tile(?: gid="\d++")?+ ?+/>)++)(?=\s*+</(?:data|chunk)>)"""
)
_CELL_LIST = re.compile(r'"data"\s*+:\s*+\[([0-9, \t\r\n]*+)\]')


class Sources:
    """The files that a map refers to, and what is wrong with them."""

    def __init__(self, path: Path) -> None:
        self.files = {path: None}
        self.problems: list[str] = []
        self.notes: list[str] = []

    def find(self, reference: str, referrer: Path, what: str, needed: bool = True) -> Path | None:
        """Returns the file that `referrer` refers to, or None. A missing one is reported once."""
        path = resolve_path(reference, referrer)
        known = path in self.files
        self.files[path] = None
        if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            return path
        if not known:
            message = f"{referrer.name}: the {what} {quoted(reference)} {_why_not_found(reference, path)}"
            (self.problems if needed else self.notes).append(message)
        return None


def _why_not_found(reference: str, path: Path) -> str:
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        return "is a folder. Point to a file in Tiled."
    return f"is missing. {_advice(reference, path)}"


def _advice(reference: str, missing: Path) -> str:
    beside = {folded(name): name for name in names_in(missing.parent)}
    for near in difflib.get_close_matches(folded(missing.name), beside, cutoff=0.9):
        if os.path.isfile(missing.parent / beside[near]):  # noqa: PTH113 (Path.is_file raises without permission)
            return f"Did you mean {quoted(beside[near])}?"
    if PureWindowsPath(reference).anchor:
        return "Copy it into the map's folder, and point to it again in Tiled."
    return f"Put it at {missing}, or point to it again in Tiled."


def read_bytes(path: Path, most_megabytes: int = limits.FILE_MEGABYTES) -> bytes:
    try:
        if not path.is_file():
            raise BadInput("this is a folder, not a file." if path.is_dir() else "there is no such file.")
        if path.stat().st_size > most_megabytes << 20:
            raise BadInput(f"the file is larger than the limit of {most_megabytes} MB.")
        return path.read_bytes()
    except OSError as error:
        raise BadInput(f"the file cannot be read: {error.strerror}.") from None


def read_text(path: Path) -> str:
    try:
        return read_bytes(path).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInput(f"line {line} is not UTF-8 text. If this is a Tiled file, save it as UTF-8.") from None


def read_document(path: Path, tag: str) -> Element:
    """Returns the root of a `map`, a `tileset`, a `template` or a list of `objecttypes`."""
    try:
        text = read_text(path).strip()
        return _parse_cached(text, tag) if tag == "tileset" and len(text) <= _LARGEST_CACHED else _parse(text, tag)
    except BadInput as error:
        raise BadInput(wrong_file_message(path, tag) or str(error)) from None


@lru_cache(maxsize=8)
def _parse_cached(text: str, tag: str) -> Element:
    """Parses a tileset once for the many maps that use it. Nothing changes its tree."""
    return _parse(text, tag)


def _parse(text: str, tag: str) -> Element:
    if not text:
        raise BadInput(f"the file is empty. {_DAMAGED}")
    if text[0] == "<" and text[1:2] != "\0":  # expat would take it for UTF-16, and find entities that were not checked
        return _parse_xml(text, tag)
    if text[0] != "{":
        raise BadInput(f"this is not a Tiled {tag}: it is neither XML nor JSON.")
    _check_root(_decode_json(text, Header).as_element(tag), tag)
    return element_from_json(parse_json(_cell_lists_as_text(text)), tag)


def _cell_lists_as_text(text: str) -> str:
    """Rewrites lists of cells as strings, which take a tenth of the memory once parsed."""
    parts = _CELL_LIST.split(text)
    limits.check_elements(sum(part.count(",") for part in parts[::2]) // _FIELDS_TO_AN_ELEMENT)
    one_line = (cells.replace("\r", "").replace("\n", "").replace("\t", "") for cells in parts[1::2])
    parts[1::2] = [f'"data":"{cells}"' for cells in one_line]
    return "".join(parts)


def parse_json(text: str, shape: Any = Any) -> Any:
    limits.check_elements(text.count("{"))
    return _decode_json(text, shape)


def _decode_json(text: str, shape: Any) -> Any:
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
    """Parses XML, and refuses a file past a limit before the rest of it is built."""
    if "<!ENTITY" in text:
        raise BadInput("the file declares an XML entity. Entities are not allowed, and Tiled writes none.")
    try:
        early_events = islice(_events(text), _EARLY_EVENTS)
        _check_root(next(early_events)[1], tag)
        _check_events(early_events)
        text = _CELL_ELEMENTS.sub(_cell_elements_as_text, text)
        limits.check_elements(text.count("<") - text.count("</"))
        events = _events(text)
        _, root = next(events)
        _check_events(events)
    except ElementTree.ParseError as error:
        raise BadInput(f"line {error.position[0]}: broken XML, {expat.ErrorString(error.code)}. {_DAMAGED}") from None
    return root


def _cell_elements_as_text(found: re.Match[str]) -> str:
    """Rewrites a layer that has an element for each cell as CSV, which is read ten times as fast."""
    cells = found[2].replace(" />", "/>").replace("<tile/>", "0,")
    return found[1] + cells.replace('<tile gid="', "").replace('"/>', ",")


def _events(text: str) -> Iterator[tuple[str, Element]]:
    parser: Any = ElementTree.XMLPullParser(["start", "end"])
    for start in range(0, len(text), _SLICE):
        parser.feed(text[start : start + _SLICE])
        yield from parser.read_events()
    parser.close()
    yield from parser.read_events()


def _check_events(events: Iterator[tuple[str, Element]]) -> None:
    depth = units = 0
    for event, element in events:
        if event == "start":
            depth += 1
            if depth > _DEEPEST_XML:
                limits.check_depth(depth)
            continue
        depth -= 1
        if element.tag == "object":
            limits.check_units(units := units + (class_name(element) == UNIT))
        elif element.tag in ("data", "chunk") and (cells := element.findall("tile")):
            # Cells that were not written as Tiled writes them.
            element.text = ",".join([cell.get("gid", "0") for cell in cells])
            del element[:]


def _check_root(root: Element, tag: str) -> None:
    if root.tag != tag:
        raise BadInput(f"this is not a Tiled {tag}: it holds a {quoted(root.tag)}.")
    if tag == "map" and not flag(root, "infinite"):
        limits.check_board(integer(root, "width"), integer(root, "height"))
