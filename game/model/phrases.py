"""Names and numbers as players read them."""

import re
from collections import Counter
from collections.abc import Iterable


def side_name(side: str) -> str:
    """Returns a side as it is shown: "goblin_horde" is "Goblin Horde"."""
    return re.sub(r"[^ -]+", lambda word: capital(word[0]), side.replace("_", " "))


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def spaced(word: str) -> str:
    return word.replace("_", " ")


def possessive(name: str) -> str:
    return {"you": "your", "it": "its"}.get(name, f"{name}'s")


def listed(items: Iterable[str], last: str = "and") -> str:
    """Returns items as "a, b and c"."""
    *most, final = [*items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def tally(names: Iterable[str]) -> str:
    """Returns each name once, with its number where there are several."""
    return ", ".join(name if count == 1 else f"{name} × {count}" for name, count in Counter(names).items())


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"


def indefinite(thing: str) -> str:
    return f"a{'n' * (thing[:1].lower() in tuple('aeiou'))} {thing}"


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def span(least: int, most: int) -> str:
    return str(most) if least == most else f"{least}–{most}"


def percent(chance: float) -> str:
    """Formats a chance. Only what is certain reads 100%, and only what is impossible 0%."""
    if 1e-9 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 - 1e-9 else f"{round(chance * 100, 6):.0f}%"


def shown_hp(hp: int) -> int:
    """Returns hit points as a player sees them everywhere: never below 0."""
    return max(hp, 0)
