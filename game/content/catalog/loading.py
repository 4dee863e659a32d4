"""Loads content files, and builds creatures with their final numbers."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import get_args

from msgspec.structs import replace

from game.content.catalog.catalog import Catalog, Warband
from game.content.catalog.dice_limit import check_dice
from game.content.catalog.entries import ErrorList, EventEntry, RawEntries, RawEntry, raw_entries, resolve_inheritance
from game.content.catalog.figures import bundled_figures, read_figure
from game.content.catalog.heroes import Build, Item, read_builds
from game.content.catalog.reader import Reader, read_document, read_number
from game.model.conditions import FORCED_MOVEMENT, DamageType
from game.model.creatures import Creature
from game.model.effects import ActionKind
from game.model.errors import BadInput
from game.model.heroes import SLOTS
from game.model.words import canonical, suggestion
from game.paths import ASSETS
from game.rules.registry import rule_set
from game.rules.sheets.base import Content, ContentError, Entry, EntryIndex, Errors, UnreadEntry, Words, at_key
from game.rules.sheets.creatures import CreatureSheet, WarbandSheet
from game.rules.sheets.events import EventSheet
from game.rules.sheets.items import ITEM, ItemSheet
from game.rules.sheets.things import THING_TABLES, ThingSheet
from game.tasks import checkpoint

_BUDGET = "budget"
_MOST_POINTS = 1_000_000


def load_catalog(rules: str, *content: Path | None) -> Catalog:
    """Loads a rule set's bundled content, with an author's files on top. Raises `BadInput`, a line for each error."""
    return CatalogBuilder.on_top(rules, content).catalog


@cache
def bundled_builder(rules: str) -> "CatalogBuilder":
    return CatalogBuilder(rules, sorted((ASSETS / "rules" / rules).glob("*.toml")))


class CatalogBuilder:
    """Reads files on top of an earlier builder's. An entry replaces an earlier one of the same key."""

    def __init__(self, rules: str, files: Sequence[Path], earlier: "CatalogBuilder | None" = None) -> None:
        self.rules, self._files, self._earlier = rules, files, earlier
        self._content: Content = rule_set(rules).content
        self._tables: dict[str, type[Entry]] = {
            **self._content.tables,
            "warband": WarbandSheet,
            **THING_TABLES,
            "event": EventSheet,
        }
        self._budget: int = earlier._budget if earlier else 0
        self._entries: dict[str, RawEntries] = {table: {} for table in self._tables}
        self._sheets: dict[tuple[type[Entry], str], Entry] = dict(earlier._sheets) if earlier else {}
        self._errors = errors = ErrorList()
        documents = {}
        for file in files:
            with errors.gather():
                documents[file] = read_document(file)
            checkpoint()
        errors.check()  # without one file's entries, the others would seem to have errors
        for file, document in documents.items():
            for table, written in document.items():
                with errors.gather():
                    self._add(file, table, written)
        before = earlier._entries if earlier else {table: {} for table in self._tables}
        resolved = {table: resolve_inheritance(entries, before, errors) for table, entries in self._entries.items()}
        self._entries = {table: before[table] | entries | resolved[table] for table, entries in self._entries.items()}
        self._kinds = self._creature_entries()
        self.reader = Reader(self._tables, self._words(), self._content.omits)
        self._read_sheets(resolved)
        self.index = EntryIndex(self._sheets)
        self.catalog = self._catalog()

    @staticmethod
    def on_top(rules: str, content: Iterable[Path | None]) -> "CatalogBuilder":
        """Reads an author's files on top of a rule set's bundled ones."""
        bundled, files = bundled_builder(rule_set(rules).name), list(dict.fromkeys(filter(None, content)))
        return CatalogBuilder(bundled.rules, files, bundled) if files else bundled

    def new_entries(self, table: str) -> list[RawEntry]:
        """Returns those of a table's entries that are in this builder's own files."""
        return list(filter(self._is_new, self._entries[table].values()))

    def _add(self, file: Path, table: str, written: object) -> None:
        if table == _BUDGET:
            try:
                self._budget = int(read_number(written, 1, _MOST_POINTS))
            except BadInput as error:
                raise BadInput(f'{file}: key "{_BUDGET}": {error}') from None
        elif table in self._tables:
            for entry in raw_entries(file, table, written).values():
                if (first := self._entries[table].setdefault(entry.key, entry)) is not entry:
                    with self._errors.gather(entry):
                        raise ContentError("", f"{first.file} has it too. Give one of them another key.")
        else:
            hint = suggestion(table, [*self._tables, _BUDGET])
            raise BadInput(f'{file}: the {self.rules} rules have no table "{table}". {hint}')

    def _is_new(self, entry: RawEntry) -> bool:
        return entry.file in self._files

    def _creature_entries(self) -> RawEntries:
        """Returns the entries of all creature tables, by kind."""
        tables = (table for table, sheet in self._tables.items() if issubclass(sheet, CreatureSheet))
        kinds: RawEntries = {}
        for entry in sorted((each for table in tables for each in self._entries[table].values()), key=self._is_new):
            if (other := kinds.get(entry.key)) and self._is_new(other):
                with self._errors.gather():
                    raise BadInput(f'{entry.file}: "{entry.key}" is both a {other.table} and a {entry.table}.')
            kinds[entry.key] = entry
        return kinds

    def _words(self) -> Words:
        own = self._content.words
        kinds = (*get_args(DamageType), *own["keyword"])
        named = [entry.values for entries in self._entries.values() for entry in entries.values()]
        return {
            **own,
            **self._entries,
            "creature": self._kinds,
            "figure": bundled_figures(),
            "cost": [action for action in own["action"] if action in get_args(ActionKind)],
            "immunity": {*kinds, *own["condition"], FORCED_MOVEMENT},
            "limited power": {*self._entries["power"], *own.get("common action", ())},
            "status": {*_names_in(named), *kinds, *own["condition"], "stance", "form"},
        }

    def _read_sheets(self, resolved: Mapping[str, RawEntries]) -> None:
        for table, sheet in self._tables.items():
            for entry in self.new_entries(table):
                self._sheets.pop((sheet, entry.key), None)
                with self._errors.gather(entry):
                    if entry.key in resolved[table]:
                        self._sheets[sheet, entry.key] = _read_sheet(self.reader, entry, sheet)
                checkpoint()

    def _catalog(self) -> Catalog:
        entry_index, creatures = self.index, {}
        for kind, entry in self._kinds.items():
            # A bundled creature can go wrong only through something that the author has replaced.
            at_fault = entry if self._is_new(entry) else RawEntry(self._files[0], entry.table, entry.key, {})
            with suppress(UnreadEntry), self._errors.gather(at_fault):
                try:
                    creatures[kind] = self._creature(entry, entry_index)
                except BadInput:
                    if self._is_new(entry) or not self._earlier or not self._shares_a_key_by_chance(entry):
                        raise
                    creatures[kind] = self._earlier.catalog.creatures[kind]
            checkpoint()
        things, events = self._things(), self._events()
        self._errors.check()
        sheets = {kind: self._creature_sheet(entry, entry_index) for kind, entry in self._kinds.items()}
        builds = read_builds(sheets, {kind: entry.ancestor for kind, entry in self._kinds.items()}, entry_index)
        items = self._items(builds)
        warbands = {}
        for entry in sorted(self._entries["warband"].values(), key=self._is_new, reverse=True):
            sheet = entry_index.get(WarbandSheet, entry.key)
            warbands[entry.key] = Warband(sheet.name, sheet.creatures)
        figures = [each.figure for each in (*creatures.values(), *things.values())]
        figures += [each.prop.used_figure for each in things.values() if each.prop]
        pictures = {Path(figure) for figure in figures if Path(figure).is_absolute()}
        files = (*self._files, *sorted(pictures)) if self._earlier else ()
        return Catalog(
            self.rules, creatures, things, events, warbands, builds, items, self._budget, files, sheets, entry_index
        )

    def _items(self, builds: Mapping[str, Build]) -> dict[str, Item]:
        """Returns every item, by slot and tier. An author's are tried on a hero, since some errors show only then."""
        items = {}
        for key, entry in self._entries.get(ITEM, {}).items():
            sheet = self.index.get(self._tables[ITEM], key)
            assert isinstance(sheet, ItemSheet)
            items[key] = Item(key, sheet, self.rules, builds, self.index)
            if self._earlier and self._is_new(entry):
                with self._errors.gather(entry), at_key(""):
                    items[key].check()
                checkpoint()
        self._errors.check()
        return dict(sorted(items.items(), key=lambda pair: (list(SLOTS).index(pair[1].slot), pair[1].tier)))

    def _things(self) -> dict[str, Creature]:
        """Returns every prop, trap and door. The bundled ones refer to no other entry, so they are built only once."""
        things = dict(self._earlier.catalog.things) if self._earlier else {}
        for table, sheet in THING_TABLES.items():
            for entry in self.new_entries(table):
                with suppress(UnreadEntry), self._errors.gather(entry):
                    thing = self.index.get(sheet, entry.key).creature(entry.key, self.index, self._content)
                    check_dice(thing)
                    things[thing.kind] = thing
                checkpoint()
        return things

    def _events(self) -> tuple[EventEntry, ...]:
        events = []
        for entry in self.new_entries("event"):
            with suppress(UnreadEntry), self._errors.gather(entry):
                sheet = self.index.get(EventSheet, entry.key)
                events.append(EventEntry(entry, sheet, sheet.creature_effects(entry.key, self.index, self._content)))
        return tuple(events)

    def _shares_a_key_by_chance(self, bundled: RawEntry) -> bool:
        """Whether an entry that replaces one of a bundled creature's was written for the author's own creatures."""
        own = {key for entry in self._kinds.values() if self._is_new(entry) for key in _keys_in(entry.values)}
        replaced = {key for table in self._entries.values() for key, entry in table.items() if self._is_new(entry)}
        return bool(own & replaced & set(_keys_in(bundled.values)))

    def _creature_sheet(self, entry: RawEntry, entry_index: EntryIndex) -> CreatureSheet:
        sheet = entry_index.get(self._tables[entry.table], entry.key)
        assert isinstance(sheet, CreatureSheet)
        return sheet

    def _creature(self, entry: RawEntry, entry_index: EntryIndex) -> Creature:
        creature = self._creature_sheet(entry, entry_index).creature(entry.key, entry_index)
        check_dice(creature)
        return creature


def _read_sheet(reader: Reader, entry: RawEntry, sheet: type[Entry]) -> Entry:
    errors, figures = Errors(), {}
    with errors.at_key(""):
        parsed = reader.sheet(entry.values, sheet)
    keys = ("figure", "used_figure") if issubclass(sheet, CreatureSheet | ThingSheet) else ()
    for key in keys:
        written = entry.values.get(key, "")
        if isinstance(written, str) and key in sheet.__struct_fields__ and (written.strip() or key == "figure"):
            with errors.at_key(key):
                figures[key] = read_figure(
                    " ".join(written.split()), entry.inherited.get(key, entry) if written else entry
                )
    errors.check()
    return replace(parsed, **figures) if figures else parsed


def _keys_in(value: object) -> Iterator[str]:
    """Yields every text in some TOML, or each part of one with commas, spelled as a key."""
    if isinstance(value, str):
        yield from map(canonical, value.split(","))
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _keys_in(inner)


def _names_in(value: object) -> Iterator[str]:
    """Yields every `name` in some TOML, since a status is named after its table, its power or its trait."""
    if isinstance(value, dict) and "name" in value:
        yield canonical(str(value["name"]))
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _names_in(part)
