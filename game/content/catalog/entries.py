"""The entries of content files as they were written, each laid over the one that it is based on."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from game.content.catalog.reader import Table, read_word
from game.model.errors import BadInput
from game.model.words import canonical
from game.rules.sheets.base import ContentError, at_key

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

    @contextmanager
    def locate_errors(self) -> Iterator[None]:
        """Adds the file, entry and key to an error raised inside."""
        try:
            yield
        except ContentError as error:
            key = f', key "{error.key}"' if error.key else ""
            raise BadInput(f'{self.file}: {self.table} "{self.key}"{key}: {error.cause}') from None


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


def check_base_tables(entries: RawEntries, earlier: Mapping[str, RawEntries]) -> None:
    """Refuses an entry whose base is in another table, and says which."""
    for entry in entries.values():
        base = canonical(str(entry.values.get(BASED_ON, "")))
        tables = [table for table, others in earlier.items() if base in others]
        if tables and base not in entries and entry.table not in tables:
            with entry.locate_errors():
                raise ContentError(BASED_ON, f'"{base}" is a {tables[0]}. Head this entry [{tables[0]}.{entry.key}].')


def resolve_inheritance(entries: RawEntries, earlier: Mapping[str, RawEntry]) -> RawEntries:
    """Returns the entries with all that they inherit. One based on its own key changes the one in `earlier`."""
    done: RawEntries = {}
    for key in entries:
        for entry, base in reversed(_base_chain(entries[key], entries, earlier, done)):
            parent = earlier[base] if base == entry.key or (base and base not in entries) else done.get(base)
            done[entry.key] = _inherit(entry, parent)
    return {key: done[key] for key in entries}


def _base_chain(
    entry: RawEntry, entries: RawEntries, earlier: Mapping[str, RawEntry], done: RawEntries
) -> list[tuple[RawEntry, str]]:
    """Returns the entry and its unresolved ancestors, each with the key of its base."""
    chain: dict[str, tuple[RawEntry, str]] = {}
    while entry.key not in done:
        with entry.locate_errors(), at_key(BASED_ON):
            base = ""
            if BASED_ON in entry.values:
                base = read_word(entry.values[BASED_ON], earlier.keys() | (entries.keys() - {entry.key}), entry.table)
            if base in chain:
                raise BadInput(f'"{base}" is in turn based on "{entry.key}".')
        chain[entry.key] = entry, base
        if base == entry.key or base not in entries:
            break
        entry = entries[base]
    return list(chain.values())


def _inherit(entry: RawEntry, parent: RawEntry | None) -> RawEntry:
    own = {key: value for key, value in entry.values.items() if key != BASED_ON}
    if not str(own.get("name", "")).strip():
        own.pop("name", None)
    name = {"name": " ".join(word.capitalize() for word in entry.key.split("_"))}
    if parent is None:
        return replace(entry, values=name | own, ancestor=entry.key)
    inherited = parent.values if parent.key == entry.key else parent.values | name
    return replace(entry, values=_overlaid(inherited, own), ancestor=parent.ancestor)


def _overlaid(base: Table, changes: Table) -> Table:
    """Returns `base` with `changes`: tables are changed key by key, and anything else is replaced whole."""
    both = (key for key in changes if isinstance(changes[key], dict) and isinstance(base.get(key), dict))
    return base | changes | {key: _overlaid(base[key], changes[key]) for key in both}
