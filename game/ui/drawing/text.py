"""Text as cached pictures, measured in pixels. Canvas offers the same in units."""

import unicodedata
from bisect import bisect_right
from functools import cache, lru_cache

import font_source_sans_pro
import pygame

from game.ui.drawing.theme import Color, Weight

_FACES = {"regular": "", "italic": "It", "semibold": "Semibold", "bold": "Bold", "black": "Black"}
_LONGEST_LINE = 400  # letters; no window is wider


@cache
def _font(size: int, weight: Weight) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(font_source_sans_pro.font_files_ttf[f"SourceSansPro{_FACES[weight]}"], max(size, 1))


def printable(text: str) -> str:
    """Returns one line, with accents composed and nothing that a font cannot take."""
    if text.isascii() and text.isprintable():
        return text
    shown = (letter for letter in unicodedata.normalize("NFC", text) if unicodedata.category(letter) != "Cf")
    return "".join(letter if letter.isprintable() else " " for letter in shown)


@lru_cache(maxsize=8192)
def width(text: str, size: int, weight: Weight) -> int:
    return _font(size, weight).size(printable(text[:_LONGEST_LINE]))[0]


@lru_cache(maxsize=2048)
def render(text: str, size: int, weight: Weight, color: Color) -> pygame.Surface:
    """Returns one line. The surface is shared: do not draw on it."""
    if not width(text, size, weight):
        return pygame.Surface((0, 0))
    return _font(size, weight).render(printable(text[:_LONGEST_LINE]), True, color)


def _letters_within(text: str, size: int, weight: Weight, room: int, ending: str = "") -> int:
    counts = range(1, min(len(text), _LONGEST_LINE) + 1)
    return bisect_right(counts, room, key=lambda count: width(text[:count] + ending, size, weight))


@lru_cache(maxsize=4096)
def size_to_fit(text: str, size: int, least: int, weight: Weight, room: int) -> int:
    """Returns the largest size down to `least` at which `text` fits in `room`, or `size` if there is none."""
    return next((smaller for smaller in range(size, least - 1, -1) if width(text, smaller, weight) <= room), size)


@lru_cache(maxsize=4096)
def fit(text: str, size: int, weight: Weight, room: int) -> str:
    """Returns `text`, cut short with an ellipsis if it is wider than `room`."""
    if width(text, size, weight) <= room:
        return text
    return text[: _letters_within(text, size, weight, room, "…")].rstrip() + "…"


@lru_cache(maxsize=2048)
def wrap(text: str, size: int, weight: Weight, room: int) -> tuple[str, ...]:
    """Returns lines no wider than `room`, broken at line ends, spaces and hyphens, or else inside a word."""
    lines = []
    for paragraph in text.splitlines():
        rest = printable(paragraph).rstrip()
        while len(rest) > 1 and width(rest[:_LONGEST_LINE], size, weight) > room:
            most = max(1, _letters_within(rest, size, weight, room))
            hyphen = rest.rfind("-", 1, most) + 1
            end = max(rest.rfind(" ", 1, most + 1), hyphen if rest[hyphen - 2].isalpha() else 0) or most
            lines.append(rest[:end])
            rest = rest[end:].lstrip()
        lines.append(rest)
    return tuple(lines)
