"""The entries of content files as they were written, each laid over the one that it is based on."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from game.content.catalog.reader import Table, read_word
from game.model.errors import BadInput
from game.model.words import canonical
from game.rules.sheets.base import Mistake, at

BASED_ON = "based_on"
MOST_ENTRIES = 1000
LONGEST_KEY = 60


@dataclass(frozen=True)
class Draft:
    """One entry, such as `[power.cleave]`, before it is read into a sheet."""

    file: Path
    table: str
    key: str
    values: Table
    ancestor: str = ""
    """The key of the entry that its line of `based_on` starts with."""

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Says where a mistake inside is."""
        try:
            yield
        except Mistake as mistake:
            key = f', key "{mistake.key}"' if mistake.key else ""
            raise BadInput(f'{self.file}: {self.table} "{self.key}"{key}: {mistake.cause}') from None


Drafts = dict[str, Draft]
"""Those of one table, by key."""


def drafts_in(file: Path, table: str, entries: object) -> Drafts:
    example = f"Start each with a line like [{table}.my_{table}]."
    if not isinstance(entries, dict) or not all(isinstance(values, dict) for values in entries.values()):
        raise BadInput(f"{file}: every {table} needs a key of its own. {example}")
    if len(entries) > MOST_ENTRIES:
        raise BadInput(f"{file}: it has {len(entries)} entries of {table}, and the limit is {MOST_ENTRIES}.")
    if not all(0 < len(key.strip("_")) <= LONGEST_KEY for key in entries):
        raise BadInput(f"{file}: the key of a {table} is 1 to {LONGEST_KEY} characters long. {example}")
    return {key: Draft(file, table, key, values) for key, values in entries.items()}


def check_tables(drafts: Drafts, earlier: Mapping[str, Drafts]) -> None:
    """Explains a base that exists, but in another table."""
    for draft in drafts.values():
        base = canonical(str(draft.values.get(BASED_ON, "")))
        homes = [table for table, others in earlier.items() if base in others]
        if homes and base not in drafts and draft.table not in homes:
            with draft.blamed():
                raise Mistake(BASED_ON, f'"{base}" is a {homes[0]}. Head this entry [{homes[0]}.{draft.key}].')


def settled(drafts: Drafts, earlier: Mapping[str, Draft]) -> Drafts:
    """With all that they inherit. An entry that is based on its own key changes the one in `earlier`."""
    done: Drafts = {}
    for key in drafts:
        for draft, base in reversed(_lineage(drafts[key], drafts, earlier, done)):
            parent = earlier[base] if base == draft.key or (base and base not in drafts) else done.get(base)
            done[draft.key] = _inheriting(draft, parent)
    return {key: done[key] for key in drafts}


def _lineage(draft: Draft, drafts: Drafts, earlier: Mapping[str, Draft], done: Drafts) -> list[tuple[Draft, str]]:
    """The draft and its unsettled forebears, each with the key of its base."""
    line: dict[str, tuple[Draft, str]] = {}
    while draft.key not in done:
        with draft.blamed(), at(BASED_ON):
            base = _base(draft, drafts, earlier)
            if base in line:
                raise BadInput(f'"{base}" is in turn based on "{draft.key}".')
        line[draft.key] = draft, base
        if base == draft.key or base not in drafts:
            break
        draft = drafts[base]
    return list(line.values())


def _base(draft: Draft, drafts: Drafts, earlier: Mapping[str, Draft]) -> str:
    if BASED_ON not in draft.values:
        return ""
    return read_word(draft.values[BASED_ON], earlier.keys() | (drafts.keys() - {draft.key}), draft.table)


def _inheriting(draft: Draft, parent: Draft | None) -> Draft:
    own = {key: value for key, value in draft.values.items() if key != BASED_ON}
    if not str(own.get("name", "")).strip():
        own.pop("name", None)
    name = {"name": " ".join(word.capitalize() for word in draft.key.split("_"))}
    if parent is None:
        return replace(draft, values=name | own, ancestor=draft.key)
    inherited = parent.values if parent.key == draft.key else parent.values | name
    return replace(draft, values=_overlaid(inherited, own), ancestor=parent.ancestor)


def _overlaid(base: Table, changes: Table) -> Table:
    """Tables are changed key by key; anything else is replaced whole."""
    both = (key for key in changes if isinstance(changes[key], dict) and isinstance(base.get(key), dict))
    return base | changes | {key: _overlaid(base[key], changes[key]) for key in both}
