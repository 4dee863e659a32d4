"""Chooses a font for each letter: the game's own, or one of the system's for a letter that ours lacks."""

import unicodedata
import warnings
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import font_source_sans_pro
import pygame

from game.ui.drawing.theme import Weight

_OUR_FACES = {"regular": "", "italic": "It", "semibold": "Semibold", "bold": "Bold", "black": "Black"}
_SYSTEM_FONTS = (
    # Linux
    *("notosanscjkjp", "notosanscjksc", "wenquanyimicrohei", "wenquanyizenhei", "droidsansfallback", "nanumgothic"),
    *("notosans", "dejavusans", "notocoloremoji", "symbola", "freesans", "unifont"),
    # Windows
    *("segoeui", "microsoftyahei", "yugothicregular", "msgothic", "malgungothic", "nirmalaui", "leelawadeeui"),
    *("segoeuiemoji", "segoeuisymbol", "ebrima"),
    # macOS
    *("hiraginosansgb", "applesdgothicneo", "arialunicode", "applecoloremoji", "applesymbols"),
)
# The scripts whose letters join or change places, and their ISO 15924 codes.
_RIGHT_TO_LEFT = {"hebrew": "Hebr", "arabic": "Arab", "syriac": "Syrc", "thaana": "Thaa"}
_SCRIPT_CODES = _RIGHT_TO_LEFT | {
    "devanagari": "Deva",
    "bengali": "Beng",
    "gujarati": "Gujr",
    "gurmukhi": "Guru",
    "tamil": "Taml",
    "telugu": "Telu",
    "kannada": "Knda",
    "malayalam": "Mlym",
    "sinhala": "Sinh",
    "thai": "Thai",
    "khmer": "Khmr",
}


class Face(NamedTuple):
    """A font file, and how to set it. `bold` and `italic` are imitated, for a font with no file for them."""

    path: str
    bold: bool = False
    italic: bool = False
    script: str = ""
    right_to_left: bool = False
    scalable: bool = True


class Run(NamedTuple):
    """Letters that one face draws."""

    text: str
    face: Face


@cache
def our_face(weight: Weight) -> Face:
    return Face(font_source_sans_pro.font_files_ttf[f"SourceSansPro{_OUR_FACES[weight]}"])


@lru_cache(maxsize=256)
def font(face: Face, size: int) -> pygame.Font:
    pygame.font.init()
    loaded = pygame.Font(face.path, max(size, 1))
    loaded.bold, loaded.italic = face.bold, face.italic
    if face.script:
        loaded.set_script(face.script)
    if face.right_to_left:
        loaded.set_direction(pygame.DIRECTION_RTL)
    return loaded


def runs(line: str, weight: Weight) -> list[Run]:
    """Returns a line in pieces of one face each, from left to right."""
    if line.isascii():
        return [Run(line, our_face(weight))]
    pieces = [Run("".join(letters), face) for face, letters in groupby(line, lambda letter: _face(letter, weight))]

    def runs_backward(index: int) -> bool:
        """Whether a piece is right-to-left, or is a space or punctuation between two such."""
        piece = pieces[index]
        between = 0 < index < len(pieces) - 1 and all(pieces[index + way].face.right_to_left for way in (-1, 1))
        return piece.face.right_to_left or (between and not any(map(str.isalpha, piece.text)))

    groups = ((backward, list(indexes)) for backward, indexes in groupby(range(len(pieces)), runs_backward))
    return [pieces[index] for backward, indexes in groups for index in (indexes[::-1] if backward else indexes)]


@lru_cache(maxsize=8192)
def _face(letter: str, weight: Weight) -> Face:
    """Returns the first face that has a letter, or else ours, which draws a box."""
    if letter.isascii() or _has_letter(our_face(weight).path, letter):
        return our_face(weight)
    if _has_letter(our_face("regular").path, letter):  # our italics have no Greek or Cyrillic
        return our_face("regular")._replace(bold=_is_heavy(weight), italic=weight == "italic")
    return _system_face(letter, weight) or our_face(weight)


def _is_heavy(weight: Weight) -> bool:
    return weight not in ("regular", "italic")


def _system_face(letter: str, weight: Weight) -> Face | None:
    script = unicodedata.name(letter, "unknown").split()[0].lower()  # a name starts with it: "THAI CHARACTER KO KAI"
    code = _SCRIPT_CODES.get(script, "")
    right_to_left = script in _RIGHT_TO_LEFT and not letter.isdigit()
    for name in (f"notosans{script}", *_SYSTEM_FONTS):
        if name not in _installed():
            continue
        path = pygame.font.match_font(name, bold=_is_heavy(weight))
        if path and (opened := _opened(path)) and _has_letter(path, letter):
            bold = _is_heavy(weight) and path == pygame.font.match_font(name)
            return (
                Face(path, bold, weight == "italic", code, right_to_left)
                if opened.scalable
                else Face(path, scalable=False)
            )
    return None


@cache
def _installed() -> frozenset[str]:
    """Returns the names of the system's fonts. Listing them is slow, so it waits for a letter that needs one."""
    with warnings.catch_warnings(action="ignore"):  # pygame warns where there is no fontconfig
        return frozenset(pygame.font.get_fonts())


def _has_letter(path: str, letter: str) -> bool:
    opened = _opened(path)
    return opened is not None and opened.get_metrics(letter)[0] is not None


@cache
def _opened(path: str) -> "pygame.freetype.Font | None":
    """Opens a font to ask which letters it has, as `pygame.Font` cannot tell. Returns None for a damaged one."""
    import pygame.freetype

    pygame.freetype.init()
    try:
        opened = pygame.freetype.Font(path)
    except OSError:
        return None
    opened.size = opened.size or 16  # a font of bitmaps comes with its own
    return opened
