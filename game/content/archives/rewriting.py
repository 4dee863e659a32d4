"""Changes the paths in a Tiled file or a TOML file, for a copy of it in another place."""

import json
import os
import posixpath
import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import Any
from xml.etree import ElementTree

from game.content.pictures import DamagedPicture, measure_picture
from game.content.references import OutsideArchive, resolve_path, resolve_paths
from game.content.tiled.from_json import Json
from game.content.vtt import is_vtt
from game.model.words import canonical

_CONTENT = "content"
_NOT_PACKED = "not-packed"
_XML_PATHS = {"tileset": "source", "image": "source", "object": "template"}
_JSON_PATHS = ("source", "image", "template")
_TOML_PATHS = ("map", _CONTENT, "figure", "used_figure")
_EDITOR_SETTINGS = "editorsettings"
"""Where Tiled last exported a file to."""
_XML_ROOT = re.compile(r"(?:<\?.*?\?>\s*+|<!--.*?-->\s*+|<![^>]*+>\s*+)*+<(map|tileset|template|objecttypes)\b", re.S)
_TOML_TOKEN = re.compile(
    r'''\#[^\n]*+|"""(?:[^\\]|\\.)*?"{3,5}|\'\'\'.*?'{3,5}|"(?:[^"\\]|\\.)*+"|'[^']*+\'''', re.DOTALL
)
"""A comment or a string."""


@dataclass(frozen=True)
class Links:
    """Gives the new text for the paths that are written in one file."""

    referrer: Path
    folder: str
    """Where the copy goes."""
    names: Mapping[Path, str]
    """Where every packed file goes."""
    not_pictures: set[Path] = field(default_factory=set)
    """The files that this one names as pictures, and that are something else."""

    def path(self, written: str) -> str:
        """Returns the new text for one path. That of a file which is not packed keeps no folder of the machine's."""
        if not written.strip() or written.startswith("data:"):
            return written
        with suppress(OutsideArchive):
            if packed := self._packed(resolve_path(written, self.referrer)):
                return packed
        return _without_machine_path(written)

    def picture(self, written: str) -> str:
        """Returns the new text for a picture. An unused tile of a stranger's could name any private file as one."""
        if not written.startswith("data:") and (path := resolve_path(written, self.referrer)) in self.names:
            try:
                measure_picture(path)
            except DamagedPicture:
                self.not_pictures.add(path)
                return _without_machine_path(written)
        return self.path(written)

    def paths(self, written: str) -> str:
        """Returns the new text for paths that are separated by commas."""
        with suppress(OutsideArchive):
            packed = [self._packed(path) for path in resolve_paths(written, self.referrer)]
            if all(packed):
                return ", ".join(packed)
        return ",".join(map(self.path, written.split(",")))

    def figure(self, written: str) -> str:
        """Returns the new text for a figure, whose links are followed."""
        path = self.referrer.parent / " ".join(written.split()).replace("\\", "/").replace("\0", "")
        return self._packed(Path(os.path.realpath(path))) or self.path(written)

    def of_property(self, name: object, kind: object, written: str) -> str:
        """Returns the new value for a custom property of Tiled's."""
        if canonical(str(name)) == _CONTENT:
            return self.paths(written)
        return self.path(written) if kind == "file" else written

    def _packed(self, path: Path) -> str:
        name = self.names.get(path) or self.names.get(Path(os.path.realpath(path)))
        return posixpath.relpath(f"/{name}", f"/{self.folder}") if name else ""


def _without_machine_path(written: str) -> str:
    old = PureWindowsPath(written.strip())
    is_outside = old.anchor or ".." in old.parts or written.strip().lower().startswith("file:")
    return f"{_NOT_PACKED}/{old.name}" if is_outside else written


def rewrite(data: bytes, links: Links) -> bytes:
    """Returns a file with its paths changed. One with none to change, such as a picture, is returned as it is."""
    text = _text(links.referrer, data)
    with suppress(ElementTree.ParseError, ValueError, RecursionError):  # it is of no kind that has paths
        if _XML_ROOT.match(text):
            return _rewrite_xml(text, links) or data
        if text.startswith("{") or (text.startswith("[") and links.referrer.suffix.lower() == ".json"):
            old = json.loads(text)
            return data if (new := _rewrite_json(old, links, links)) == old else _json_bytes(new)
        return _rewrite_toml(text, links) or data
    return data


def rewrite_project(project: Json, links: Links, map_links: Links) -> bytes:
    """Returns a Tiled project with only its classes and enums. A default that is plain text is relative to the map."""
    kept = {"folders": ["."], "propertyTypes": _rewrite_json(project.get("propertyTypes") or [], links, map_links)}
    if types_file := project.get("objectTypesFile"):
        kept["objectTypesFile"] = links.path(str(types_file))
    return _json_bytes(kept)


def is_map(path: Path, data: bytes) -> bool:
    """Whether a file is a Tiled map, by what it holds."""
    text = _text(path, data)
    if root := _XML_ROOT.match(text):
        return root[1] == "map"
    return text.startswith("{") and bool(re.search(r'"layers"\s*:', text))


def _text(path: Path, data: bytes) -> str:
    """Returns a file's text, or nothing for a file that cannot name another."""
    with suppress(UnicodeDecodeError):
        return "" if is_vtt(path) else data.decode("utf-8-sig").strip()
    return ""


def _rewrite_xml(text: str, links: Links) -> bytes | None:
    root = ElementTree.fromstring(text)
    before = ElementTree.tostring(root, "UTF-8", xml_declaration=True)
    for settings in root.findall(_EDITOR_SETTINGS):
        root.remove(settings)
    for element in root.iter():
        if (key := _XML_PATHS.get(element.tag, "")) in element.attrib:
            element.set(key, (links.picture if element.tag == "image" else links.path)(element.attrib[key]))
        elif element.tag == "property":
            name = element.get("name")
            for part in (element, *element.iter("item")):
                for key in {"value", "default"} & part.attrib.keys():
                    part.set(key, links.of_property(name, part.get("type"), part.attrib[key]))
                if part.text and part.text.strip():
                    part.text = links.of_property(name, part.get("type"), part.text)
    after: bytes = ElementTree.tostring(root, "UTF-8", xml_declaration=True)
    return None if after == before else after + b"\n"


def _rewrite_json(value: Any, links: Links, text_links: Links) -> Any:
    if isinstance(value, list):
        return [_rewrite_json(item, links, text_links) for item in value]
    if not isinstance(value, dict):
        return value
    if "value" in value and "name" in value:
        kind = value.get("type")
        new = _json_property(value["name"], kind, value["value"], links if kind == "file" else text_links)
        return value | {"value": new}
    table: Json = {}
    for key, item in value.items():
        if key in _JSON_PATHS and isinstance(item, str):
            table[key] = links.picture(item) if key == "image" else links.path(item)
        elif key == "properties" and isinstance(item, dict):  # before Tiled 1.2
            kinds = value.get("propertytypes") if isinstance(value.get("propertytypes"), dict) else None
            table[key] = {name: _json_property(name, kinds and kinds.get(name), item[name], links) for name in item}
        elif key != _EDITOR_SETTINGS:
            table[key] = item if key == "data" else _rewrite_json(item, links, text_links)
    return table


def _json_property(name: object, kind: object, value: Any, links: Links) -> Any:
    if isinstance(value, list):
        return [_json_property(name, kind, item, links) for item in value]
    if isinstance(value, dict) and kind == "list" and "value" in value:
        return value | {"value": _json_property(name, value.get("type"), value["value"], links)}
    if isinstance(value, dict):  # a class, whose members do not say what type they are
        return {
            key: _json_property("", "file" if _is_absolute(item) else "", item, links) for key, item in value.items()
        }
    return links.of_property(name, kind, value) if isinstance(value, str) else value


def _is_absolute(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(r"(?:[A-Za-z]:|\.\.)?[/\\].+\.\w+", value))


def _json_bytes(value: object) -> bytes:
    return json.dumps(value).encode() + b"\n"


def _rewrite_toml(text: str, links: Links) -> bytes | None:
    """Replaces only the strings that change, so that comments and layout are kept."""
    text = re.sub(r"\r\n?", "\n", text).replace("\N{NO-BREAK SPACE}", " ")  # as a content file is read
    changes = {old: new for old, new in _toml_paths(tomllib.loads(text), "", links) if new != old}

    def replace(token: re.Match[str]) -> str:
        old = None if token[0].startswith("#") else tomllib.loads(f"text = {token[0]}")["text"]
        return json.dumps(changes[old], ensure_ascii=False) if old in changes else token[0]

    return f"{_TOML_TOKEN.sub(replace, text)}\n".encode() if changes else None


def _toml_paths(value: object, key: str, links: Links) -> Iterator[tuple[str, str]]:
    """Yields each path in some TOML, with its new text."""
    if isinstance(value, dict):
        for name, item in value.items():
            yield from _toml_paths(item, canonical(name), links)
    elif isinstance(value, list):
        for item in value:
            yield from _toml_paths(item, key, links)
    elif isinstance(value, str) and key in _TOML_PATHS:
        yield value, {"map": links.path, _CONTENT: links.paths}.get(key, links.figure)(value)
