"""The terms that the game uses, and finding them in text. Each rule set adds its own to those shared here."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple, get_args

from game.model.conditions import Condition, DamageType
from game.model.phrases import capital, spaced


class Term(NamedTuple):
    name: str
    rule: str
    words: tuple[str, ...] = ()
    """Its spellings, if not just its name. One in lower case matches in any case, and an "s" may follow."""
    labels: tuple[str, ...] = ()
    """Spellings that are too common to count inside a sentence, such as "Move"."""
    condition: bool = False


class Mention(NamedTuple):
    term: Term
    start: int
    end: int


_LABEL = re.compile(r"(?:^|(?<=· ))([^\W\d][\w/ ]*?)(?: ×\d+)?(?=$| ·)")
_CAPITAL_BEFORE, _CAPITAL_AFTER = re.compile(r"\b[A-Z][\w']* (?:of |the )*$"), re.compile(r" (?:of |the )*[A-Z]")


class Glossary:
    def __init__(self, terms: Iterable[Term]) -> None:
        """Makes a glossary in which a later term replaces an earlier one of that name."""
        self.terms = sorted({term.name: term for term in terms}.values())
        self._words = {word: term for term in self.terms for word in term.words or (term.name.lower(),)}
        self._labels = {label: term for term in self.terms for label in term.labels}

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        words = sorted(self._words, key=len, reverse=True)
        spellings = (f"(?i:{re.escape(word)})" if word.islower() else re.escape(word) for word in words)
        return re.compile(rf"\b({'|'.join(spellings)})s?\b")

    def mentions(self, text: str) -> Iterator[Mention]:
        """Yields the terms in a text, but for a word that is part of a name, as in "Shield Push"."""
        labels = [
            Mention(self._labels[each[1]], *each.span(1)) for each in _LABEL.finditer(text) if each[1] in self._labels
        ]
        yield from labels
        for found in self._pattern.finditer(text):
            word, (start, end) = found[1], found.span()
            in_name = _CAPITAL_BEFORE.search(text, 0, start) or _CAPITAL_AFTER.match(text, end)
            term = self._words.get(word) or (None if word.istitle() and in_name else self._words.get(word.lower()))
            if term and not any(label.start <= start < label.end for label in labels):
                yield Mention(term, start, end)

    def terms_in(self, texts: Iterable[str]) -> list[Term]:
        """Returns each term once, in the order of the texts."""
        return list(dict.fromkeys(mention.term for text in texts for mention in self.mentions(text)))


def condition_terms(conditions: Mapping[Condition, str]) -> Iterator[Term]:
    more = {"marked": ("mark", "marker"), "off_guard": ("off-guard",), "ongoing": ("ongoing damage",)}
    for name, rule in conditions.items():
        yield Term(capital(spaced(name)), rule, (spaced(name), *more.get(name, ())), condition=True)


SHARED_TERMS = (
    Term("Hit points", "What a creature can lose before it goes down.", ("hit point", "hp")),
    Term(
        "Temporary hit points",
        "They are lost before the real ones, and do not add up: only the largest amount is kept.",
        ("temporary hit point", "temporary hp"),
    ),
    Term("Bloodied", "At half its hit points or fewer. That does nothing by itself, but some powers ask for it."),
    Term(
        "Down",
        "Out of the fight: at 0 hit points or fewer, or fallen out of the battle.",
        ("downs it", "downs you", "down you", "go down", "goes down", "downed"),
    ),
    Term("At will", "It can be used any number of times.", ("at will", "at-will")),
    Term("Encounter", "It can be used once a battle.", labels=("once",)),
    Term("Daily", "It can be used once a battle. In a campaign it stays spent until the next camp."),
    Term("Once a round", "It comes back every round.", ("once a round", "1/round")),
    Term(
        "Recharge",
        "Once it is used, a d6 is rolled as each of the creature's turns starts. "
        "On one of the faces listed, it comes back.",
    ),
    Term("Basic attack", "The plain attack that a creature always has. Opportunity attacks use the melee one."),
    Term("Melee", "On a creature next to the attacker, or within the reach given.", ("melee", "melee reach")),
    Term(
        "Ranged",
        "On a creature in sight, within that many squares. A second number is its long range, where hitting is "
        "harder. It provokes every adjacent enemy.",
        ("ranged", "long range"),
    ),
    Term("Personal", "It affects only its user."),
    Term("Aura", "It affects the creatures within that many squares of its owner, and moves with the owner."),
    Term("Zone", "Ground that a power has changed. It affects whoever is on it, for as long as it lasts."),
    Term("Sustain", "Spend the action that it names, or the effect ends with this turn.", ("sustain", "sustained")),
    Term(
        "Bonus goal",
        "Something more than winning. It changes no rule, and is met only if you also win.",
        ("bonus goal", "Bonus"),
    ),
    Term("Stance", "A lasting effect on its user. Taking another stance ends it."),
    Term("Summoned", "It has turns of its own, and lasts only while its summoner keeps it.", ("summoned", "summon")),
    Term("Regeneration", "It regains that many hit points as each of its turns starts."),
    Term("Immune", "That damage, condition or sort of effect does nothing to it."),
    Term("Vulnerable", "It takes that much more from each instance of that type of damage."),
    Term("Teleport", "A move straight to a square in sight. It crosses nothing, and provokes nothing."),
    Term("Speed", "How far it walks in one move. Slow ground costs double.", ("Speed",)),
    Term(
        "Damage type",
        "Fire, cold and the like matter only to a creature that resists the type, or is vulnerable or immune to it.",
        get_args(DamageType),
    ),
    Term(
        "Keyword",
        "A sort of effect, such as fear or sleep. A creature can be immune to one, or save better against it.",
        ("charm", "disease", "fear", "sleep"),
    ),
    Term(
        "Estimate",
        "Found by playing the battle forward many times on other dice, with the computer choosing for everyone. "
        "The chances of single attacks are exact.",
        ("estimate", "likely damage"),
    ),
)
