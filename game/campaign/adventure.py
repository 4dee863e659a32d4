"""Reads an adventure: a party, and the stages that it goes through."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from pathlib import Path, PureWindowsPath
from typing import TypeVar

from msgspec.structs import asdict

from game.campaign.sheets import END, MOST_STAGES, AdventureSheet, HeroSheet, PartySheet, RoadSheet, StageSheet
from game.content import heroes
from game.content.archives import unpack
from game.content.catalog import Catalog, load_catalog
from game.content.catalog.entries import raise_errors
from game.content.catalog.reader import Reader, Table, read_document
from game.content.maps import bundled_maps
from game.content.maps.loading import MAP_SUFFIXES
from game.content.maps.parsed_map import ParsedMap, parse_map
from game.content.references import names_in, resolve_path, resolve_paths
from game.generator.families import load_families
from game.generator.ground import OBJECTIVES, THEMES
from game.model.errors import BadInput
from game.model.heroes import Hero
from game.model.words import canonical, choose, printable, suggestion
from game.paths import ADVENTURES, MAPS
from game.rules.sheets.base import ContentError, Sheet, Words, at_key

RULES = "d20"
CAMPAIGN = "campaign"
USUAL_SIZE = 4
_PARTY, _STAGE = "party", "stage"
_OWN_TO_STAGE = ("name", "text", "region", "level", "camp", "road")
_GENERATOR_KEYS = ("danger", "scale", "theme", "objective", "family", "boss")
T = TypeVar("T")
S = TypeVar("S", bound=Sheet)


@dataclass(frozen=True)
class Stage:
    name: str
    region: str
    text: str
    level: int | None
    """The level that the heroes reach by passing it."""
    camp: bool
    """The party camps after it."""
    roads: tuple[RoadSheet, ...]


@dataclass(frozen=True, eq=False)
class Adventure:
    path: Path
    name: str
    text: str
    ending: str
    catalog: Catalog
    party: PartySheet
    heroes: tuple[Hero, ...]
    """Those whom the file lists."""
    stages: tuple[Stage, ...]
    maps: dict[str, ParsedMap]
    """By the text of a road's `map`."""
    content: tuple[Path, ...]

    @property
    def party_size(self) -> int:
        return self.party.size or len(self.heroes) or USUAL_SIZE

    @property
    def files(self) -> tuple[Path, ...]:
        """Every file that it uses, itself first, but for the bundled maps that it gives by name."""
        files = [self.path, *self.catalog.files]
        for written, parsed in self.maps.items():
            if parsed.path != MAPS / f"{canonical(written)}.tmx":
                files += [*parsed.files, *self.map_catalog(parsed).files]
        return tuple(dict.fromkeys(files))

    def map_catalog(self, parsed: ParsedMap) -> Catalog:
        """Returns the adventure's content and a map's together, with the events of the map's own files alone."""
        catalog = load_catalog(parsed.rules, *self.content, *parsed.content)
        return replace(catalog, events=tuple(each for each in catalog.events if each.written.file in parsed.content))

    def stage_after(self, stage: int, name: str = "") -> int | None:
        """Returns the index of the stage of that name, or with none the next in the file. None is the end."""
        if not name:
            return stage + 1 if stage + 1 < len(self.stages) else None
        return next((at for at, each in enumerate(self.stages) if canonical(each.name) == canonical(name)), None)


def bundled_adventures() -> dict[str, Path]:
    """Returns the adventures that come with the game, by name. One with files of its own has a folder."""
    paths = [*ADVENTURES.glob("*.toml"), *(each / f"{each.name}.toml" for each in ADVENTURES.iterdir())]
    return {path.stem: path for path in sorted(paths) if path.is_file()}


def find_adventure(name_or_path: str | Path) -> Path | None:
    """Returns the file that is meant, unless it is no adventure's. Raises `BadInput` for a bad archive."""
    path = unpack(Path(os.path.expanduser(name_or_path)))  # noqa: PTH111 (Path's raises on "~nobody")
    if os.path.isfile(inside := path / f"{path.name}.toml") and _STAGE in read_document(inside):  # noqa: PTH113
        return inside  # a folder of the author's own, even one named like a bundled adventure
    if not os.path.isfile(path):  # noqa: PTH113 (Path's raises on a name that is too long)
        return bundled_adventures().get(canonical(str(name_or_path)))
    return path if path.suffix.lower() == ".toml" else None


def load_adventure(name_or_path: str | Path) -> Adventure:
    """Reads an adventure and its maps. Raises `BadInput`, with a line for each error."""
    path = find_adventure(name_or_path)
    if path is None:
        raise BadInput(f"{name_or_path}: this is no adventure's .toml file, and no bundled one has that name.")
    return _AdventureReader(path.absolute()).read()


class _AdventureReader:
    def __init__(self, path: Path) -> None:
        self._path, self._errors = path, list[str]()
        self._maps: dict[str, ParsedMap] = {}

    def read(self) -> Adventure:
        document = read_document(self._path)
        if _STAGE not in document:
            raise BadInput(f"{self._path}: {_no_stages(document)}")
        top = {key: value for key, value in document.items() if key not in (_PARTY, _STAGE)}
        sheet = self._sheet("", top, AdventureSheet, {})
        if isinstance(party_table := document.get(_PARTY), dict) and "content" in party_table:
            self._error(_PARTY, "content", "it belongs at the top of the file. Move it above [party].")
            self._check()
        if not sheet and "content" in top:  # without its content, the rest would seem to have errors
            self._check()
        sheet = sheet or AdventureSheet()
        content = self._content(sheet)
        catalog = load_catalog(RULES, *content)
        words = _words(catalog)
        party = self._sheet(_PARTY, document.get(_PARTY, {}), PartySheet, words) or PartySheet()
        listed = self._heroes(party, catalog)
        stages = tuple(self._stages(document[_STAGE], words))
        self._check()
        self._check_links(stages)
        self._check_events(catalog)
        self._check()
        catalog = replace(catalog, events=())
        name = sheet.name or self._path.stem
        return Adventure(
            self._path, name, sheet.text, sheet.ending, catalog, party, listed, stages, self._maps, content
        )

    def _error(self, place: str, key: str, cause: str) -> None:
        where = ", ".join(filter(None, (place, key and f'key "{key}"')))
        self._errors.append(": ".join(filter(None, (str(self._path), where, cause))))

    def _check(self) -> None:
        raise_errors(list(dict.fromkeys(self._errors)))

    def _attempt(self, place: str, key: str, read: Callable[[], T]) -> T | None:
        """Returns what `read` does, or notes its errors."""
        try:
            with at_key(key):
                return read()
        except ContentError as error:
            for inner, cause in error.errors:
                self._error(place, inner, cause)
        return None

    def _sheet(self, place: str, table: object, sheet: type[S], words: Words) -> S | None:
        return self._attempt(place, "", partial(Reader({}, words, ()).sheet, table, sheet))

    def _content(self, sheet: AdventureSheet) -> tuple[Path, ...]:
        def read() -> tuple[Path, ...]:
            return tuple(path for each in sheet.content for path in resolve_paths(_relative(each), self._path))

        content = self._attempt("", "content", read)
        if content is None:
            self._check()
        return content or ()

    def _heroes(self, party: PartySheet, catalog: Catalog) -> tuple[Hero, ...]:
        listed: list[Hero] = []
        for number, sheet in enumerate(party.heroes, 1):
            hero = self._attempt(f"party, hero {number}", "", partial(_hero, sheet, party.level, catalog, listed))
            listed += [hero] if hero else []
        return tuple(listed)

    def _stages(self, written: object, words: Words) -> Iterator[Stage]:
        tables = written if isinstance(written, list) else [written]
        if not 0 < len(tables) <= MOST_STAGES:
            raise BadInput(f"{self._path}: it has {len(tables)} stages, and may have 1 to {MOST_STAGES}.")
        region = ""
        for number, table in enumerate(tables, 1):
            place = stage_place(number, str(table.get("name", "")) if isinstance(table, dict) else "")
            if sheet := self._sheet(place, table, StageSheet, words):
                region = sheet.region or region
                roads = self._attempt(place, "", partial(_roads, sheet)) or ()
                for road in roads:
                    self._attempt(place, "map", partial(self._read_map, road.map))
                yield Stage(sheet.name, region, sheet.text, sheet.level, sheet.camp, roads)

    def _read_map(self, written: str) -> None:
        if not written or written in self._maps:
            return
        path, bundled = resolve_path(_relative(written), self._path), bundled_maps()
        if not os.path.isfile(path):  # noqa: PTH113 (Path's raises on a name that is too long)
            if canonical(written) not in bundled:
                near = [name for name in names_in(path.parent) if Path(name).suffix.lower() in MAP_SUFFIXES]
                hint = suggestion(path.name, near if path.suffix and near else [*near, *bundled])
                raise BadInput(f'there is no file "{written}", and no bundled map of that name. {hint}')
            path = bundled[canonical(written)]
        parsed = parse_map(path)
        if parsed.rules != RULES:
            raise BadInput(f"{path.name} is a map for {parsed.rules}, and an adventure is played in {RULES}.")
        self._maps[written] = parsed

    def _check_events(self, catalog: Catalog) -> None:
        """An event happens on the maps that name its file, so one in a file that none of them names is a mistake."""
        named = {file for parsed in self._maps.values() for file in parsed.content}
        for file in (event.written.file for event in catalog.events if event.written.file not in named):
            self._error("", "content", f'{file.name} has events. Name it in the "content" of each map that has them.')

    def _check_links(self, stages: tuple[Stage, ...]) -> None:
        names = [canonical(stage.name) for stage in stages]
        options = [END, *(stage.name for stage in stages if stage.name)]
        for number, stage in enumerate(stages, 1):
            place = stage_place(number, stage.name)
            if stage.name and canonical(stage.name) in (END, *names[: number - 1]):
                self._error(place, "name", f'each stage needs a name of its own, other than "{END}".')
            for road in stage.roads:
                for key, name in (("next", road.next), ("if_lost", road.if_lost)):
                    if name:
                        self._attempt(place, key, partial(choose, name, options, "stage"))


def _no_stages(document: Table) -> str:
    if "stages" in document:
        return "each stage starts with the line [[stage]], with no s."
    if document.keys() & {_PARTY, "text", "ending"} or not document:
        return "an adventure needs at least one stage. Start each with the line [[stage]]."
    return (
        "this is a content file, or an adventure with no [[stage]]. "
        'Name a content file in a map\'s "content" property, and open that map.'
    )


def stage_place(number: int, name: str) -> str:
    return f"stage {number}" + f' "{printable(name)[:60]}"' * bool(name)


def _relative(written: str) -> str:
    if PureWindowsPath(written).anchor or written.lower().startswith("file:"):
        raise BadInput(f'"{written}" is a full path. Write it from the folder of this file, so that it can be shared.')
    return written


def _words(catalog: Catalog) -> Words:
    known = load_families(RULES)
    return {
        "item": catalog.items,
        "hero": catalog.builds,
        "theme": THEMES,
        "objective": OBJECTIVES,
        "family": known.family,
        "boss": known.bosses,
    }


def _hero(sheet: HeroSheet, level: int, catalog: Catalog, others: list[Hero]) -> Hero:
    if canonical(sheet.name) in {canonical(other.name) for other in others}:
        raise ContentError("name", "each hero needs a name of its own.")
    hero = heroes.new_hero(catalog, sheet.kind, level, name=sheet.name, others=others)
    for key in sheet.picks:
        hero = heroes.with_pick(catalog, hero, key)
    for item in sheet.items:
        hero, replaced = heroes.equip(catalog, hero, item)
        if replaced in sheet.items:
            raise ContentError("items", f'there is no room for both "{replaced}" and "{item}".')
    return hero


def _roads(stage: StageSheet) -> tuple[RoadSheet, ...]:
    """Returns a stage's roads, each with the stage's value for every key that it leaves out."""
    shared = {key: value for key, value in asdict(stage).items() if key not in _OWN_TO_STAGE}
    roads = []
    for road in stage.road or (RoadSheet(),):
        own = {key: value for key, value in asdict(road).items() if value}
        other_sort = _GENERATOR_KEYS if road.map else ("map",) if road.generated else ()
        whole = RoadSheet(**{key: value for key, value in shared.items() if key not in other_sort} | own)
        for boss, family in product(whole.boss, whole.family):
            if load_families(RULES).bosses[boss] != family:
                raise ContentError("boss", f'"{boss}" is not of the family "{family}". Remove family: a boss sets it.')
        roads.append(whole)
    return tuple(roads)
