"""An element's attributes, read with a message for each way in which one can be wrong."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from xml.etree.ElementTree import Element

from game.content.tiled.model import Color
from game.model.errors import BadInput
from game.model.words import canonical, printable

_LARGEST = 2**32
_LONGEST_QUOTE = 60
canonical_name = lru_cache(maxsize=1024)(canonical)  # a tileset repeats a few names thousands of times


@contextmanager
def within(place: object) -> Iterator[None]:
    """Puts a place in front of any message raised inside."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{place}: {error}") from None


def quoted(text: object) -> str:
    """Quotes a user's text for a message, shortened and on one line."""
    words = printable(str(text)[: _LONGEST_QUOTE + 1])
    return f'"{words}"' if len(words) <= _LONGEST_QUOTE else f'"{words[:-1]}..."'


def parse_number(text: str, what: str) -> float:
    try:
        value = float(text)
    except ValueError:
        raise BadInput(f"{what} is {quoted(text)}, which is not a number.") from None
    if not abs(value) <= _LARGEST:
        raise BadInput(f"{what} is {quoted(text)}, which is out of range.")
    return value


def number(element: Element, name: str, default: float = 0) -> float:
    text = element.get(name)
    return parse_number(text, name) if text else default


def integer(element: Element, name: str, default: int = 0, least: int | None = 0) -> int:
    value = int(number(element, name, default))
    if least is not None and value < least:
        found = f"is {value}" if element.get(name) else "is missing"
        raise BadInput(f"{name} {found}, and must be at least {least}.")
    return value


def fraction(element: Element, name: str) -> float:
    """Returns a number clamped to between 0 and 1, or 1 if it is left out."""
    return min(max(number(element, name, 1), 0), 1)


def flag(element: Element, name: str, default: bool = False) -> bool:
    text = element.get(name)
    return canonical(text) not in ("0", "false") if text else default


def color(text: str | None) -> Color | None:
    """Parses #RRGGBB or #AARRGGBB. Anything else is None, since Tiled ignores it."""
    match = re.fullmatch(r"#([0-9a-fA-F]{2})?([0-9a-fA-F]{6})", text or "")
    if not match:
        return None
    red, green, blue = bytes.fromhex(match[2])
    return red, green, blue, int(match[1] or "ff", 16)


def class_name(element: Element) -> str:
    return canonical_name(element.get("class") or element.get("type") or "")
