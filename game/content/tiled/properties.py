"""Custom properties of every type, and the classes and enums that a project file defines for them."""

from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element

from game.content.references import OutsideArchive, folders_above, resolve_path
from game.content.tiled.attributes import canonical_name, class_name, within
from game.content.tiled.documents import Sources, parse_json, read_document, read_text
from game.content.tiled.from_json import Json, properties_from_json, tables
from game.content.tiled.model import Conflict, FileDefault, Properties, Value
from game.model.words import canonical

PROJECT_SUFFIX = ".tiled-project"


def overlaid(under: Properties, over: Properties) -> Properties:
    """Returns `under` with `over` on top. An empty value counts as not set, and so hides nothing."""
    return {**under, **{name: value for name, value in over.items() if value != "" or name not in under}}


class CustomTypes:
    """Reads properties, using the classes and enums of the map's Tiled project."""

    def __init__(self, map_path: Path, sources: Sources) -> None:
        self._defaults: dict[str, Properties] = {}
        self._enums: dict[str, Json] = {}
        for path, project in projects_of(map_path):
            sources.files[path] = None
            with within(path):
                self._add_types(tables(project.get("propertyTypes"), "propertyTypes"), path)
            older = str(project.get("objectTypesFile") or "")
            if older and (found := sources.find(older, path, "list of types", needed=False)):
                with within(found):
                    self._add_object_types(found)

    def defaults(self, name: str) -> Properties:
        return self._defaults.get(name, {})

    def own(self, element: Element) -> Properties:
        """Returns the properties set on the element itself."""
        found: dict[str, Value] = {}
        for entry in element.findall("properties"):
            for named in entry.findall("property"):
                name, value = canonical_name(named.get("name", "")), self._value(named)
                found[name] = value if found.get(name, value) == value else Conflict()
        return found

    def of(self, element: Element) -> Properties:
        """Returns the element's properties, over the defaults of its class."""
        return overlaid(self.defaults(class_name(element)), self.own(element))

    def _value(self, element: Element) -> Value:
        kind, custom = element.get("type"), canonical_name(element.get("propertytype", ""))
        if kind == "class":
            return {**self.defaults(custom), **self.own(element)}
        if kind == "list":
            return tuple(self._value(item) for item in element.findall("item"))
        text = element.get("value", element.text or "")
        # A value that belies its type stays text: it only matters if the game reads it.
        with suppress(ValueError):
            if kind in ("int", "object"):
                return self._enum_names(custom, int(text)) if custom in self._enums else int(text)
            if kind == "float":
                return float(text)
        return canonical(text) in ("true", "1") if kind == "bool" else text

    def _enum_names(self, enum: str, stored: int) -> Value:
        """Returns the names for an enum that was saved as an index, or as a bit for each value."""
        names = self._enums[enum]["values"]
        if self._enums[enum].get("valuesAsFlags"):
            return ",".join(str(name) for bit, name in enumerate(names) if stored >> bit & 1)
        return str(names[stored]) if 0 <= stored < len(names) else stored

    def _add_types(self, types: list[Json], path: Path) -> None:
        named = [(canonical(str(entry.get("name"))), entry) for entry in types]
        self._enums |= {name: entry for name, entry in named if isinstance(entry.get("values"), list)}
        for name, entry in named:
            if members := tables(entry.get("members"), "members"):
                self._add_class(name, properties_from_json(members), path)

    def _add_object_types(self, path: Path) -> None:
        """Reads the file that held the classes before Tiled 1.9."""
        if path.suffix.lower() == ".json":
            listed = tables(parse_json(read_text(path)), "object types")
            types = [{"name": entry.get("name"), "members": entry.get("properties")} for entry in listed]
            self._add_types(types, path)
            return
        for entry in read_document(path, "objecttypes").findall("objecttype"):
            members = Element("properties")
            members.extend([Element("property", member.attrib, value=member.get("default", "")) for member in entry])
            self._add_class(canonical(entry.get("name", "")), members, path)

    def _add_class(self, name: str, members: Element, path: Path) -> None:
        """Adds a class that the file `path` defines. A default of type `file` is relative to that file."""
        parent = Element("class")
        parent.append(members)
        # Tiled gives every member a default, so a blank one (0, false, "") means that the author set none.
        defaults = {member: value for member, value in self.own(parent).items() if value}
        for member in members.findall("property[@type='file']"):
            if isinstance(written := defaults.get(key := canonical_name(member.get("name", ""))), str):
                defaults[key] = FileDefault(written, path)
        self._defaults[name] = defaults


def projects_of(map_path: Path) -> list[tuple[Path, Json]]:
    """Returns the nearest project files beside the map, or above it unless they list only other folders."""
    for folder in folders_above(map_path):
        found = []
        for path in sorted(folder.glob(f"[!.]*{PROJECT_SUFFIX}")):
            with within(path):
                project = parse_json(read_text(path), Json)
            listed = project.get("folders")
            held = [_holds(str(name), path, map_path) for name in listed] if isinstance(listed, list) else []
            if folder == map_path.parent or not held or any(held):
                found.append((path, project))
        if found:
            return found
    return []


def _holds(folder: str, project: Path, map_path: Path) -> bool:
    """Whether a folder that a project lists holds a map. Nothing is read from it, so it may be outside an archive."""
    try:
        return map_path.is_relative_to(resolve_path(folder, project))
    except OutsideArchive:
        return not folder.strip("./\\")  # ".." holds all of the archive
