"""Carries a map's things and events over to a rule set that its content files were not written for."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace as replace_fields
from pathlib import Path

from msgspec.structs import replace

from game.content.catalog.catalog import Catalog
from game.content.catalog.entries import EventEntry, RawEntry
from game.content.catalog.loading import CatalogBuilder, bundled_builder, load_catalog
from game.content.catalog.reader import Table
from game.model.creatures import Creature
from game.model.errors import BadInput
from game.model.words import canonical
from game.rules.registry import rule_set
from game.rules.sheets.events import BOARD_KEYS, EventSheet
from game.rules.sheets.things import THING_TABLES, BreakableSheet, ThingSheet

_STAND_INS = {"prop": "crate", "trap": "darts", "door": "door"}
"""The bundled entry that gives its numbers to a thing that is based on none."""
_WITHOUT_NUMBERS = ("name", "figure", "flavor", "terrain", "pushable", "use", "single_use", "used_figure")


def load_map_catalog(rules: str, written_for: str, *content: Path) -> Catalog:
    """Loads a map's content for a battle under any rules. Raises `BadInput`, a line for each error.

    Under other rules than it was `written_for`, the author's creatures are left out, and its things take the numbers
    of bundled ones. Its events keep all that they do to the map.
    """
    if rule_set(rules) is rule_set(written_for) or not content:
        return load_catalog(rules, *content)
    return _OtherRules(CatalogBuilder.on_top(written_for, content), bundled_builder(rule_set(rules).name)).catalog()


class _OtherRules:
    def __init__(self, own: CatalogBuilder, other: CatalogBuilder) -> None:
        self._own, self._other = own, other
        self._content = rule_set(other.rules).content
        self._notes: list[str] = []

    def catalog(self) -> Catalog:
        things = [self._thing(entry) for table in THING_TABLES for entry in self._own.new_entries(table)]
        events = [event for entry in self._own.new_entries("event") for event in self._event(entry)]
        if not (things or events):
            return self._other.catalog
        return replace_fields(
            self._other.catalog,
            things={**self._other.catalog.things, **{thing.kind: thing for thing in things}},
            events=tuple(events),
            files=self._own.catalog.files,
            notes=tuple(self._notes),
        )

    def _note(self, entry: RawEntry, message: str) -> None:
        self._notes.append(
            f'{entry.file.name}: {entry.table} "{entry.key}": under {self._other.rules} rules, {message}'
        )

    def _thing(self, entry: RawEntry) -> Creature:
        sheet_type, index = THING_TABLES[entry.table], self._other.index
        own, related = self._own.index.get(sheet_type, entry.key), index.has(sheet_type, entry.ancestor)
        key = entry.ancestor if related else _STAND_INS[entry.table]
        changes = {name: getattr(own, name) for name in _WITHOUT_NUMBERS if hasattr(own, name)}
        if isinstance(own, BreakableSheet):
            changes["hp"] = self._hit_points(own, key)
        sheet, original = index.get(sheet_type, key), bundled_builder(self._own.rules).index.get(sheet_type, key)
        if own.powers and own.powers != original.powers:
            self._note(entry, f'it has the powers of "{key}".' if sheet.powers else "it has no powers.")
        with suppress(BadInput):  # a power of the bundled entry may need something that this one lacks
            return self._built(replace(sheet, **changes, powers=sheet.powers * bool(own.powers)), entry)
        return self._built(replace(sheet, **changes, powers=()), entry)

    def _built(self, sheet: ThingSheet, entry: RawEntry) -> Creature:
        return sheet.creature(entry.key, self._other.index, self._content)

    def _hit_points(self, own: BreakableSheet, key: str) -> int:
        """Scales hit points by the ratio that a bundled thing's have in the two rule sets."""
        indexes = bundled_builder(self._own.rules).index, self._other.index
        before, after = (index.get(type(own), key).hp for index in indexes)
        if not (before and after):
            before, after = (index.get(type(own), _STAND_INS[own.table]).hp for index in indexes)
        return own.hp and min(9999, max(1, round(own.hp * after / before)))

    def _event(self, entry: RawEntry) -> Iterator[EventEntry]:
        """Yields the event, if anything is left of it, without the tests and effects that these rules lack."""
        written = entry.values["do"]
        tables = written if isinstance(written, list) else [written]
        plain = {key: value for key, value in entry.values.items() if key != "if"}
        kept = [table if self._fits(entry, plain | {"do": table}) else _on_map(table) for table in tables]
        values = entry.values | {"do": list(filter(None, kept))}
        if not self._fits(entry, values):
            values.pop("if", None)
        if kept != tables or values.keys() != entry.values.keys():
            self._note(entry, "its tests or effects that they lack are left out.")
        if values["do"]:
            yield self._read_event(entry, values)

    def _fits(self, entry: RawEntry, values: Table) -> bool:
        with suppress(BadInput):
            return bool(self._read_event(entry, values))
        return False

    def _read_event(self, entry: RawEntry, values: Table) -> EventEntry:
        sheet = self._other.reader.sheet(values, EventSheet)
        return EventEntry(entry, sheet, sheet.creature_effects(entry.key, self._other.index, self._content))


def _on_map(table: Mapping[str, object]) -> Table:
    """Returns the part of a table in `do` that acts on the map."""
    hazard = canonical(str(table.get("terrain", ""))) == "hazard"
    keys = (*BOARD_KEYS, *["at"] * ("terrain" in table), *["damage"] * hazard)
    kept = {key: value for key, value in table.items() if key in keys}
    return kept if any(kept.values()) else {}
