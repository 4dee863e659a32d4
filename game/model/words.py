"""Matches words as people type them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from game.model.errors import BadInput

Word = TypeVar("Word", bound=str)
ALIASES = {"weakened": "enervated"}
"""Other words that mean the same."""
_MOST_LISTED = 80
_NEAR, _VERY_NEAR = 0.7, 0.82
_SHORTEST_PART = 3


@lru_cache(maxsize=4096)
def canonical(word: str) -> str:
    """Returns one spelling for any letter case, outer spaces, and a space, `-` or `_` between words."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFC", word).strip().casefold())


def printable(text: str) -> str:
    """Returns the text with a space for each line break or control character."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def likely_meant(word: str, options: Iterable[str]) -> str | None:
    """Returns the option that a word could be a slip for: one spelled nearly alike, or one that it is a part of."""
    typed, spellings = canonical(word)[:80], {canonical(option): option for option in options}
    near = difflib.get_close_matches(typed, spellings, cutoff=_NEAR)
    guesses = (
        *(each for each in near if each[0] == typed[0]),  # "deafened" is no slip for "weakened"
        *difflib.get_close_matches(typed, near, cutoff=_VERY_NEAR),
        *typed.split("_"),
        *(each for each in sorted(spellings) if len(typed) >= _SHORTEST_PART and f"_{typed}" in f"_{each}"),
    )
    return next((spellings[guess] for guess in guesses if guess in spellings), None)


def suggestion(word: str, options: Iterable[str]) -> str:
    """Returns a sentence that offers the word that was likely meant, or else lists the valid ones."""
    listed = sorted(set(options))
    if meant := likely_meant(word, listed):
        return f'Did you mean "{meant}"?'
    if not listed:
        return "There are none to choose from."
    more = f", and {len(listed) - _MOST_LISTED} more" if len(listed) > _MOST_LISTED else ""
    return f"Choose from: {', '.join(listed[:_MOST_LISTED])}{more}."


def choose(word: str, options: Iterable[Word], what: str) -> Word:
    """Returns the option that `word` spells. `what` names the kind of thing, for the error."""
    known = list(options)
    for wanted in (canonical(word), ALIASES.get(canonical(word))):
        for option in known:
            if canonical(option) == wanted:
                return option
    raise BadInput(f'unknown {what} "{word}". {suggestion(word, known)}')
