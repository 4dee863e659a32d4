"""The properties that the game owns, read in whatever type and spelling the author gave them."""

import math
from collections.abc import Iterable
from pathlib import Path

from game.content.references import resolve_paths
from game.content.tiled import Properties
from game.content.tiled.attributes import quoted
from game.content.tiled.model import Conflict, FileDefault, Value
from game.model.errors import BadInput
from game.model.words import Word, canonical, choose

_LONGEST_WORD = 200
_MOST_CONTENT_FILES = 32
_BOOLEANS = dict.fromkeys(("true", "yes", "1", "1.0"), True) | dict.fromkeys(("false", "no", "0", "0.0", ""), False)


def merged(*sources: Properties) -> Properties:
    """Merges properties. The first source with a non-empty value wins."""
    return {name: value for source in reversed(sources) for name, value in source.items() if value != ""}


def _as_text(value: Value, name: str) -> str:
    if isinstance(value, Conflict):
        raise BadInput(f'"{name}" is set twice, in different spellings. Remove one.')
    if not isinstance(value, str | int | float | FileDefault):
        raise BadInput(f'"{name}" must be a single value, not a list or a class.')
    return str(value).strip()


def text(properties: Properties, name: str) -> str:
    return _as_text(properties.get(name, ""), name)


def word(properties: Properties, name: str, options: Iterable[Word], what: str) -> Word | None:
    written = text(properties, name)[:_LONGEST_WORD]
    return choose(written, options, what) if written else None


def words(properties: Properties, name: str) -> list[str]:
    """Returns the items of a list, or of text with commas."""
    value = properties.get(name, "")
    joined = ",".join(_as_text(item, name) for item in (value if isinstance(value, tuple) else (value,)))
    return [part.strip()[:_LONGEST_WORD] for part in joined.split(",") if part.strip()]


def content_files(properties: Properties, map_path: Path) -> tuple[Path, ...]:
    """Returns the files that the map's `content` names, in a list or in text with commas."""
    value = properties.get("content", "")
    referrer = value.referrer if isinstance(value, FileDefault) else map_path
    items = [_as_text(item, "content") for item in (value if isinstance(value, tuple) else (value,))]
    if sum(item.count(",") + 1 for item in items) > _MOST_CONTENT_FILES:
        raise BadInput(f'"content" names more files than the limit of {_MOST_CONTENT_FILES}.')
    return tuple(dict.fromkeys(path for item in items for path in resolve_paths(item, referrer)))


def integer(properties: Properties, name: str, least: int, most: int) -> int | None:
    written = text(properties, name)
    if not written:
        return None
    try:
        value = float(written)
    except ValueError:
        value = math.nan
    if not (least <= value <= most and value.is_integer()):
        raise BadInput(f'"{name}" is {quoted(written)}. Make it a whole number from {least} to {most:,}.')
    return int(value)


def boolean(properties: Properties, name: str) -> bool:
    written = text(properties, name)
    if canonical(written) not in _BOOLEANS:
        raise BadInput(f'"{name}" is {quoted(written)}. Make it true or false.')
    return _BOOLEANS[canonical(written)]


def is_true(properties: Properties, name: str) -> bool:
    """Whether a property is set to true. It never raises, since another game's property may hold anything."""
    return name in properties and _BOOLEANS.get(canonical(str(properties[name])), False)
