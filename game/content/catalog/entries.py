"""The entries of content files as they were written, each laid over the one that it is based on."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from game.content.catalog.reader import Table, read_word
from game.model.errors import BadInput
from game.model.words import canonical
from game.rules.sheets.base import MOST_ERRORS, ContentError, at_key
from game.rules.sheets.events import BuiltEffects, EventSheet

BASED_ON = "based_on"
MOST_ENTRIES = 1000
LONGEST_KEY = 60


@dataclass(frozen=True)
class RawEntry:
    """One entry, such as `[power.cleave]`, before it is read into a sheet."""

    file: Path
    table: str
    key: str
    values: Table
    ancestor: str = ""
    """The key of the entry at the root of its `based_on` chain."""
    inherited: Mapping[str, "RawEntry"] = field(default_factory=dict)
    """For each key that it takes unchanged from another entry of the author's, that entry."""

    def locate(self, key: str, cause: str) -> str:
        """Returns an error's message, with its file, entry and key."""
        return f'{self.file}: {self.table} "{self.key}"' + f', key "{key}"' * bool(key) + f": {cause}"


@dataclass(frozen=True)
class EventEntry:
    """An event as far as it can be built without a map."""

    written: RawEntry
    sheet: EventSheet
    effects: BuiltEffects

    @property
    def key(self) -> str:
        return self.written.key

    def place(self, key: str) -> str:
        """Returns the file, the entry and a key, for a map's problem."""
        return f'{self.written.file.name}: event "{self.key}", key "{key}"'


class ErrorList:
    """The errors of all the files. An entry that has one is skipped, and reading goes on."""

    def __init__(self) -> None:
        self._messages: dict[object, str] = {}

    @contextmanager
    def gather(self, entry: RawEntry | None = None) -> Iterator[None]:
        """Gathers any bad input that is raised inside. What an entry inherits is reported only once."""
        try:
            yield
        except BadInput as error:
            if entry and isinstance(error, ContentError):
                for key, cause in error.errors:
                    owner = entry.inherited.get(key.partition(".")[0], entry)
                    self._messages[owner.table, owner.key, key, cause] = owner.locate(key, cause)
            else:
                self._messages[str(error)] = str(error)
        if len(self._messages) > MOST_ERRORS:
            self.check()

    def check(self) -> None:
        """Raises all that has been gathered as one `BadInput`, a line for each."""
        raise_errors(list(self._messages.values()))


def raise_errors(lines: list[str]) -> None:
    """Raises any errors as one `BadInput`, a line for each of the first."""
    if lines:
        raise BadInput("\n".join([*lines[:MOST_ERRORS], *["There are more."] * (len(lines) > MOST_ERRORS)]))


RawEntries = dict[str, RawEntry]
"""The entries of one table, by key."""


def raw_entries(file: Path, table: str, written: object) -> RawEntries:
    example = f"Start each with a line like [{table}.my_{table}]."
    if not isinstance(written, dict) or not all(isinstance(values, dict) for values in written.values()):
        raise BadInput(f"{file}: every {table} needs a key of its own. {example}")
    if len(written) > MOST_ENTRIES:
        raise BadInput(f"{file}: it has {len(written)} entries of {table}, and the limit is {MOST_ENTRIES}.")
    if not all(0 < len(key.strip("_")) <= LONGEST_KEY for key in written):
        raise BadInput(f"{file}: the key of a {table} is 1 to {LONGEST_KEY} characters long. {example}")
    return {key: RawEntry(file, table, key, values) for key, values in written.items()}


def resolve_inheritance(entries: RawEntries, earlier: Mapping[str, RawEntries], errors: ErrorList) -> RawEntries:
    """Returns one table's entries with all that they inherit. One based on its own key changes the `earlier` one.

    An entry whose base cannot be found is left out, and so are those based on it.
    """
    bases: dict[str, str] = {}
    for entry in entries.values():
        with errors.gather(entry), at_key(BASED_ON):
            bases[entry.key] = _base_of(entry, entries, earlier)
    done: RawEntries = {}
    for key in entries:
        chain: dict[str, None] = {}
        while key in bases and key not in done and key not in chain:
            chain[key], key = None, bases[key] if bases[key] in entries else key
        for entry in [entries[each] for each in reversed(chain)]:
            base = bases.pop(entry.key)
            if base == entry.key or base not in entries:
                done[entry.key] = _inherit(entry, earlier[entry.table].get(base), False)
            elif base in done:
                done[entry.key] = _inherit(entry, done[base], True)
            elif base in bases:
                with errors.gather(entry):
                    raise ContentError(BASED_ON, f'"{base}" is in turn based on "{entry.key}".')
    return {key: done[key] for key in entries if key in done}


def _base_of(entry: RawEntry, entries: RawEntries, earlier: Mapping[str, RawEntries]) -> str:
    if BASED_ON not in entry.values:
        return ""
    base, options = canonical(str(entry.values[BASED_ON])), earlier[entry.table].keys() | (entries.keys() - {entry.key})
    for table, others in earlier.items():
        if base in others and base not in options:
            raise BadInput(f'"{base}" is a {table}. Head this entry [{table}.{entry.key}].')
    return read_word(entry.values[BASED_ON], options, entry.table)


def _inherit(entry: RawEntry, parent: RawEntry | None, same_author: bool) -> RawEntry:
    own = {key: value for key, value in entry.values.items() if key != BASED_ON}
    if not str(own.get("name", "")).strip():
        own.pop("name", None)
    name = {"name": " ".join(word.capitalize() for word in entry.key.split("_"))}
    if parent is None:
        return replace(entry, values=name | own, ancestor=entry.key)
    inherited = parent.values if parent.key == entry.key else parent.values | name
    owners = {key: parent.inherited.get(key, parent) for key in parent.values.keys() - own if same_author}
    return replace(entry, values=_overlaid(inherited, own), ancestor=parent.ancestor, inherited=owners)


def _overlaid(base: Table, changes: Table) -> Table:
    """Returns `base` with `changes`: tables are changed key by key, and anything else is replaced whole."""
    both = (key for key in changes if isinstance(changes[key], dict) and isinstance(base.get(key), dict))
    return base | changes | {key: _overlaid(base[key], changes[key]) for key in both}
