"""The base of all sheets, the kinds of value on them, and what a rule set declares about its content."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, TypeVar, cast, dataclass_transform

import msgspec
from msgspec import Meta

from game.model.creatures import Creature
from game.model.errors import BadInput
from game.model.powers import Power

MOST_ERRORS = 40
"""Reading stops once it has found more errors than this."""


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(msgspec.field,))
class Sheet(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The schema of a TOML table. Every number has bounds, and `__post_init__` may raise a `ContentError`."""


class ContentError(BadInput):
    """One or more errors in a sheet, each a key and a cause. The loader adds the file and the entry."""

    def __init__(self, key: str, cause: str, *more: tuple[str, str]) -> None:
        super().__init__(cause)
        self.errors = [(key, cause), *more]


class Errors:
    """Gathers the errors of a sheet, so that an author sees them all at once."""

    def __init__(self) -> None:
        self._found: list[tuple[str, str]] = []

    def add(self, key: str, cause: str) -> None:
        self._found.append((key, cause))
        if len(self._found) > MOST_ERRORS:
            self.check()

    @contextmanager
    def at_key(self, key: str) -> Iterator[None]:
        """Gathers any bad input that is raised inside, under `key`."""
        try:
            yield
        except BadInput as error:
            for inner, cause in error.errors if isinstance(error, ContentError) else [("", str(error))]:
                self.add(".".join(filter(None, (key, inner))), cause)

    def check(self) -> None:
        """Raises all that has been gathered as one `ContentError`."""
        if self._found:
            raise ContentError(*self._found[0], *self._found[1:])


@contextmanager
def at_key(key: str) -> Iterator[None]:
    """Reports any bad input raised inside as a `ContentError` under `key`."""
    errors = Errors()
    with errors.at_key(key):
        yield
    errors.check()


def refuse(*checks: tuple[str, object, str]) -> None:
    """Raises a `ContentError` for each check that finds something wrong. A check is a key, a test and a cause."""
    errors = Errors()
    for key, wrong, cause in checks:
        if wrong:
            errors.add(key, cause)
    errors.check()


def one_of(what: str) -> Meta:
    """Marks a word that names an entry of the table `what`, any "creature", or one of the rule set's `words`."""
    return Meta(extra={"one_of": what})


def limited_power(what: str) -> Meta:
    """Marks a `one_of` word that names a power, which must not be at will."""
    return Meta(extra={"one_of": what, "limited": True})


def table_or_key(table: str, *also: str) -> Meta:
    """Marks the key of an entry of that table, a table like such an entry, or one of some other words."""
    return Meta(extra={"table_or_key": table, "also": also})


def automatic_power() -> Meta:
    """Marks the key of a power, or a table like one, in which a trigger needs no `action`."""
    return Meta(extra={"table_or_key": "power", "also": (), "automatic": True})


def unsplit() -> Meta:
    """Marks a list of texts that may hold commas, so that one text is never read as several."""
    return Meta(extra={"unsplit": True})


def paragraphs() -> Meta:
    """Marks a text in which an empty line starts a new paragraph. Any other text is read as one line."""
    return Meta(extra={"paragraphs": True})


def tests(bare: Literal["self", "target", ""] = "", *also: str) -> Meta:
    """Marks a list of tests, among which may be some other words. `bare` is whom a test with no subject is about."""
    return Meta(extra={"tests": bare, "also": also})


def or_stat(*also: str) -> Meta:
    """Marks a number in whose place may stand one of the user's own, such as "cha", or one of some other words."""
    return Meta(extra={"or_stat": also})


Words = Mapping[str, Collection[str]]
"""The valid words of each sort: the keys of each table, "creature", "status", and the rule set's own lists."""
Name = Annotated[str, Meta(max_length=60)]
Prose = Annotated[str, Meta(max_length=500)]
Squares = Annotated[int, Meta(ge=0, le=30)]
Distance = Annotated[int, Meta(ge=1, le=60)]
Amount = Annotated[int, Meta(ge=0, le=999)]
SmallAmount = Annotated[int, Meta(ge=0, le=30)]
Percentage = Annotated[int, Meta(ge=0, le=100)]
Adjustment = Annotated[int, Meta(ge=-99, le=99)]
HitPoints = Annotated[int, Meta(ge=1, le=9999)]
Points = Annotated[int, Meta(ge=0, le=1_000_000)]


class Entry(Sheet, kw_only=True):
    """A sheet with a key of its own, such as `[power.cleave]`. Without a name, it is named after its key."""

    name: Name = ""
    based_on: Name = ""

    is_creature: ClassVar[bool] = False


E = TypeVar("E", bound=Entry)


class UnreadEntry(Exception):
    """An entry is needed that has errors of its own."""


class EntryIndex:
    """Every entry that has been read, by sheet and key."""

    def __init__(self, entries: Mapping[tuple[type[Entry], str], Entry]) -> None:
        self._entries = entries

    def get(self, sheet: type[E], key: str) -> E:
        """Returns an entry. `key` must come from a `one_of` word, which ensures that it was written."""
        if (sheet, key) not in self._entries:
            raise UnreadEntry
        return cast(E, self._entries[sheet, key])

    def has(self, sheet: type[Entry], key: str) -> bool:
        return (sheet, key) in self._entries

    def creature_name(self, kind: str) -> str:
        """Returns the name of a kind, from whichever table of creatures has it."""
        named = [entry.name for (_, key), entry in self._entries.items() if key == kind and entry.is_creature]
        return named[-1] if named else ""


@dataclass(frozen=True)
class ThingRules:
    """How a rule set gives its numbers to props, traps and doors."""

    attack: int
    defense: int
    """These two are the defaults of the keys of the same names."""
    creature: Callable[..., Creature]
    """Builds a thing from its defense, and the fields of a `Creature` by name."""
    power: Callable[[str, Any, int], Power]
    """Builds a power without its effects, from its key, its sheet and the thing's attack."""
    plain: Callable[[Power], Power] = lambda power: power
    """Gives the rule set's own type to a power that rolls nothing."""


@dataclass(frozen=True)
class Content:
    """What the content files of one rule set may hold."""

    tables: Mapping[str, type[Entry]]
    """The sheet of each table, including "power" and "trait". The entries of a `CreatureSheet` are creatures."""
    words: Mapping[str, Sequence[str]]
    """The valid words for "condition", "duration", "action", "bonus", "boon", "ban", "keyword" and the like.

    "absent" has the words of tests and triggers that could never apply in it.
    """
    things: ThingRules
    omits: frozenset[str] = frozenset()
    """Keys of the shared sheets that mean nothing in it, and so are refused."""
