"""Matches words as people type them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from typing import TypeVar

from game.model.errors import BadInput

Word = TypeVar("Word", bound=str)
_MOST_LISTED = 24


def canonical(word: str) -> str:
    """Returns one spelling for any letter case, outer spaces, and a space, `-` or `_` between words."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFC", word).strip().casefold())


def printable(text: str) -> str:
    """Returns the text with a space for each line break or control character."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def suggestion(word: str, options: Iterable[str]) -> str:
    """Returns a sentence that offers the nearest valid word, or else lists some."""
    spellings = {canonical(option): option for option in options}
    if near := difflib.get_close_matches(canonical(word)[:80], spellings, n=1, cutoff=0.55):
        return f'Did you mean "{spellings[near[0]]}"?'
    if not spellings:
        return "There are none to choose from."
    listed = sorted(spellings.values())
    return f"Choose from: {', '.join(listed[:_MOST_LISTED])}{', ...' if len(listed) > _MOST_LISTED else '.'}"


def choose(word: str, options: Iterable[Word], what: str) -> Word:
    """Returns the option that `word` spells. `what` names the kind of thing, for the error."""
    known = list(options)
    wanted = canonical(word)
    for option in known:
        if canonical(option) == wanted:
            return option
    raise BadInput(f'unknown {what} "{word}". {suggestion(word, known)}')
