"""Text as cached pictures, measured in pixels. Canvas offers the same in units."""

import re
import unicodedata
from bisect import bisect_right
from functools import lru_cache

import pygame

from game.ui.drawing import fonts
from game.ui.drawing.theme import Color, Weight

_LONGEST_LINE = 400  # letters; no window is wider
_EMOJI_HEIGHT = 1.15  # times the size of the letters
_NUMBER = re.compile(r" \d+(?![\w%])")
_VARIATION_SELECTORS = dict.fromkeys(range(0xFE00, 0xFE10))  # they follow emoji, and would be drawn as boxes


def printable(text: str) -> str:
    """Returns one line, with accents composed and nothing that a font cannot take."""
    if text.isascii() and text.isprintable():
        return text
    composed = unicodedata.normalize("NFC", text).translate(_VARIATION_SELECTORS)
    shown = (letter for letter in composed if unicodedata.category(letter) != "Cf")
    return "".join(letter if letter.isprintable() else " " for letter in shown)


@lru_cache(maxsize=8192)
def width(text: str, size: int, weight: Weight) -> int:
    return sum(_run_width(run, size) for run in _runs(text, weight))


@lru_cache(maxsize=2048)
def render(text: str, size: int, weight: Weight, color: Color) -> pygame.Surface:
    """Returns one line. The surface is shared: do not draw on it."""
    if not width(text, size, weight):
        return pygame.Surface((0, 0))
    runs, ours = _runs(text, weight), fonts.font(fonts.our_face(weight), size)
    if [run.face for run in runs] == [fonts.our_face(weight)]:
        return ours.render(runs[0].text, True, color)
    line, left = pygame.Surface((width(text, size, weight), ours.size(" ")[1]), pygame.SRCALPHA), 0
    for run in runs:
        if room := _run_width(run, size):
            font, shrink = fonts.font(run.face, size), _shrink(run.face, size)
            picture = font.render(run.text, True, color)
            if shrink != 1:
                picture = pygame.transform.smoothscale(picture, (room, round(picture.height * shrink)))
            line.blit(picture, (left, ours.get_ascent() - round(font.get_ascent() * shrink)))
            left += room
    return line


def _runs(text: str, weight: Weight) -> list[fonts.Run]:
    return fonts.runs(printable(text[:_LONGEST_LINE]), weight)


def _run_width(run: fonts.Run, size: int) -> int:
    return round(fonts.font(run.face, size).size(run.text)[0] * _shrink(run.face, size))


def _shrink(face: fonts.Face, size: int) -> float:
    """Returns what to scale a face's letters by. Color emoji come in one size, whatever is asked for."""
    return 1 if face.scalable else size * _EMOJI_HEIGHT / fonts.font(face, size).get_height()


def _letters_within(text: str, size: int, weight: Weight, room: int, ending: str = "") -> int:
    counts = range(1, min(len(text), _LONGEST_LINE) + 1)
    return bisect_right(counts, room, key=lambda count: width(text[:count] + ending, size, weight))


@lru_cache(maxsize=2048)
def render_within(
    text: str, size: int, least: int, weight: Weight, color: Color, room: int
) -> tuple[pygame.Surface, str, int]:
    """Returns one line that is made smaller or cut short to fit in `room`, with what it shows and at what size."""
    size = size_to_fit(text, size, least, weight, room)
    shown = fit(text, size, weight, room)
    return render(shown, size, weight, color), shown, size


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
            end = _last_break(rest, most) or most
            while _splits_off_a_number(rest, end) and (earlier := _last_break(rest, end - 1)):
                end = earlier
            lines.append(rest[:end])
            rest = rest[end:].lstrip()
        lines.append(rest)
    return tuple(lines)


def _last_break(text: str, most: int) -> int:
    """Returns the length of the longest line of up to `most` letters that ends at a space or a hyphen, or 0."""
    hyphen = text.rfind("-", 1, most) + 1
    return max(text.rfind(" ", 1, most + 1), hyphen if text[hyphen - 2].isalpha() else 0)


def _splits_off_a_number(text: str, end: int) -> bool:
    """Whether a break there would split a product or a name such as "Goblin 2", or leave a number alone on a line."""
    number, word = _NUMBER.match(text, end), text[:end].rpartition(" ")[2]
    if word == "×" or text.startswith(" × ", end):
        return True
    return number is not None and (number.end() == len(text) or (word[-1:].isalpha() and not word.islower()))


def at_most(count: int, prose: str, lines: tuple[str, ...]) -> tuple[str, ...]:
    """Returns at most `count` of the wrapped lines of `prose`. The last then holds all the rest, as it was written."""
    last = max(count, 1) - 1
    if not lines[last + 1 :]:
        return lines
    rest = " ".join(map(printable, prose.splitlines()))
    for line in lines[:last]:
        rest = rest.lstrip().removeprefix(line.lstrip())
    return *lines[:last], rest.strip()
