"""From content files to creatures with their final numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from game.content.catalog.entries import Draft, Drafts, check_tables, drafts_in, settled
from game.content.catalog.reader import Reader, read_document, read_number, read_word
from game.model.creatures import Creature
from game.model.effects import ApplyStatus
from game.model.errors import BadInput
from game.model.fields import MOST_DICE, MOST_FACES
from game.model.words import choose, suggestion
from game.paths import ASSETS
from game.rules.registry import rule_set
from game.rules.sheets.base import Content, Entry, Mistake, Shelf, at
from game.rules.sheets.creatures import CreatureSheet, WarbandSheet

PICTURES = (".png", ".svg", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
NO_FIGURE = "unknown"
_BUDGET = "budget"
_MOST_POINTS = 1_000_000
_MOST_PIPS = 3 * MOST_DICE * MOST_FACES


@dataclass(frozen=True)
class Warband:
    name: str
    kinds: tuple[str, ...]


@dataclass(frozen=True)
class Catalog:
    """Treat it as read-only: the bundled one is shared."""

    rules: str
    creatures: Mapping[str, Creature]
    """By kind."""
    warbands: Mapping[str, Warband]
    """The ready-made ones, by key. An author's come first."""
    budget: int
    """The points that a warband may cost."""
    files: tuple[Path, ...] = ()
    """The author's content file and its pictures."""

    def creature(self, kind: str) -> Creature:
        """In any spelling."""
        return self.creatures[choose(kind, self.creatures, "creature")]

    def points(self, kinds: Sequence[str]) -> int:
        return sum(self.creatures[kind].points for kind in kinds)


def load_catalog(rules: str, content: Path | None = None) -> Catalog:
    """A rule set's bundled content, with an author's `content` file on top. Raises `BadInput`."""
    bundled = _bundled(rule_set(rules).name)
    return bundled.catalog if content is None else _Library(bundled.rules, [content], bundled).catalog


@cache
def _bundled(rules: str) -> "_Library":
    return _Library(rules, sorted((ASSETS / "rules" / rules).glob("*.toml")))


class _Library:
    """Some files, read on top of an earlier library. An entry replaces an earlier one of the same key."""

    def __init__(self, rules: str, files: Sequence[Path], earlier: "_Library | None" = None) -> None:
        self.rules, self._files, self._earlier = rules, files, earlier
        self._content: Content = rule_set(rules).content
        self._tables: dict[str, type[Entry]] = {**self._content.tables, "warband": WarbandSheet}
        self._budget: int = earlier._budget if earlier else 0
        self._drafts: dict[str, Drafts] = {table: {} for table in self._tables}
        self._sheets: dict[tuple[type[Entry], str], Entry] = dict(earlier._sheets) if earlier else {}
        for file in files:
            self._add(file)
        before = earlier._drafts if earlier else {table: {} for table in self._tables}
        for table, drafts in self._drafts.items():
            check_tables(drafts, before)
            self._drafts[table] = before[table] | settled(drafts, before[table])
        self._kinds = self._creature_drafts()
        self._read_sheets()
        self.catalog = self._catalog()

    def _add(self, file: Path) -> None:
        for table, entries in read_document(file).items():
            if table == _BUDGET:
                try:
                    self._budget = int(read_number(entries, 1, _MOST_POINTS))
                except BadInput as error:
                    raise BadInput(f'{file}: key "{_BUDGET}": {error}') from None
            elif table in self._tables:
                self._drafts[table] |= drafts_in(file, table, entries)
            else:
                hint = suggestion(table, [*self._tables, _BUDGET])
                raise BadInput(f'{file}: the {self.rules} rules have no table "{table}". {hint}')

    def _is_new(self, draft: Draft) -> bool:
        return draft.file in self._files

    def _creature_drafts(self) -> Drafts:
        """By kind, which all the tables of creatures share."""
        tables = (table for table, sheet in self._tables.items() if issubclass(sheet, CreatureSheet))
        kinds: Drafts = {}
        for draft in sorted((one for table in tables for one in self._drafts[table].values()), key=self._is_new):
            if (other := kinds.get(draft.key)) and self._is_new(other):
                raise BadInput(f'{draft.file}: "{draft.key}" is both a {other.table} and a {draft.table}.')
            kinds[draft.key] = draft
        return kinds

    def _read_sheets(self) -> None:
        reader = Reader({**self._content.words, **self._drafts, "creature": self._kinds}, self._content.omits)
        for table, sheet in self._tables.items():
            for draft in filter(self._is_new, self._drafts[table].values()):
                with draft.blamed():
                    entry = reader.sheet(draft.values, sheet)
                    if isinstance(entry, CreatureSheet):
                        with at("figure"):
                            entry = replace(entry, figure=_figure(entry.figure, draft))
                self._sheets[sheet, draft.key] = entry

    def _catalog(self) -> Catalog:
        shelf = Shelf(self._sheets)
        creatures = {kind: self._creature(draft, shelf) for kind, draft in self._kinds.items()}
        warbands = {}
        for draft in sorted(self._drafts["warband"].values(), key=self._is_new, reverse=True):
            sheet = shelf.get(WarbandSheet, draft.key)
            warbands[draft.key] = Warband(sheet.name, sheet.creatures)
        pictures = {Path(one.figure) for one in creatures.values() if Path(one.figure).is_absolute()}
        files = (*self._files, *sorted(pictures)) if self._earlier else ()
        return Catalog(self.rules, creatures, warbands, self._budget, files)

    def _creature(self, draft: Draft, shelf: Shelf) -> Creature:
        sheet = shelf.get(self._tables[draft.table], draft.key)
        assert isinstance(sheet, CreatureSheet)
        # A bundled creature can go wrong only through something that the author has replaced.
        at_fault = draft if self._is_new(draft) else Draft(self._files[0], draft.table, draft.key, {})
        with at_fault.blamed():
            creature = sheet.creature(draft.key, shelf)
            _check_dice(creature)
        return creature


@cache
def _figures() -> frozenset[str]:
    return frozenset(path.stem for path in (ASSETS / "figures").glob("*.svg"))


def _figure(written: str, draft: Draft) -> str:
    """The name of a bundled figure, or the whole path of the author's picture."""
    if not written:
        return next((key for key in (draft.key, draft.ancestor) if key in _figures()), NO_FIGURE)
    path = draft.file.parent / written.replace("\\", "/")
    if not path.suffix:
        return read_word(written, _figures(), "figure")
    if path.suffix.lower() not in PICTURES:
        raise BadInput(f'"{written}" is not a picture. Use one of: {", ".join(PICTURES)}.')
    try:
        if path.is_file():
            return str(path.resolve())
        beside = [one.name for one in path.parent.iterdir() if one.suffix.lower() in PICTURES]
    except OSError:
        beside = []
    raise BadInput(f"there is no picture {path}. {suggestion(path.name, beside) if beside else ''}".strip())


def _check_dice(creature: Creature) -> None:
    """Counts its biggest attack with all the extra damage that its own traits and powers can add."""
    effects = [effect for power in creature.powers for effect in (*power.hit, *power.miss, *power.always)]
    statuses = [*creature.traits, *(effect.status_effect for effect in effects if isinstance(effect, ApplyStatus))]
    statuses += [one.aura.grants for one in statuses if one.aura and one.aura.grants]
    extras = [damage for one in statuses for damage in (*one.extra_damage, one.exposes) if damage]
    for power in creature.powers:
        instances = (*power.attack.damage, *extras) if power.attack else ()
        if (pips := sum(each.roll.count * each.roll.sides for each in instances)) > _MOST_PIPS:
            cause = f"with its extra damage, the dice of {power.name} can show {pips}, and the limit is {_MOST_PIPS}."
            raise Mistake("", cause)
