"""Loads a map by name or path, builds its scenario, and reloads it when its files change."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.content.catalog import Catalog, load_catalog
from game.content.maps import values
from game.content.maps.contact import check_contact, check_objectives
from game.content.maps.findings import MAP_PROPERTIES, Findings
from game.content.maps.muster import Warbands, chosen_sides, muster, named_sides, zones_by_side
from game.content.maps.survey import Survey, survey_map
from game.content.tiled import TiledMap, read_map
from game.content.tiled.attributes import within
from game.content.tiled.documents import names_in
from game.content.tiled.pictures import check_pictures
from game.grid.board import Board
from game.model.errors import BadInput
from game.model.scenario import Scenario
from game.model.setups import UnitSetup
from game.model.words import canonical, choose, suggestion
from game.paths import MAPS
from game.rules import registry

MAP_SUFFIXES = (".tmx", ".tmj", ".json")
Stamps = dict[Path, tuple[int, int] | None]


@dataclass(frozen=True, eq=False)
class LoadedMap:
    survey: Survey
    catalog: Catalog
    sides: tuple[str, ...]
    units: tuple[UnitSetup, ...]
    """As far as they were understood, even when there is no scenario."""
    scenario: Scenario | None
    """None when the creatures cannot be stood on the board."""
    problems: tuple[str, ...]
    notes: tuple[str, ...]

    @property
    def path(self) -> Path:
        return self.survey.path

    @property
    def name(self) -> str:
        return self.survey.name

    @property
    def briefing(self) -> str:
        return self.survey.briefing

    @property
    def rules(self) -> str:
        return self.catalog.rules

    @property
    def board(self) -> Board:
        return self.survey.board

    @property
    def art(self) -> TiledMap:
        return self.survey.art

    @property
    def files(self) -> tuple[Path, ...]:
        """All that it was read from, and those that were missing."""
        return tuple(dict.fromkeys((*self.survey.files, *self.catalog.files)))

    def playable(self) -> Scenario:
        """Raises BadInput with every problem, if there is one."""
        if self.problems:
            raise self._refusal()
        return self.standing()

    def standing(self) -> Scenario:
        """Like `playable`, but art may be missing and the sides need not be able to reach each other."""
        if self.scenario is None:
            raise self._refusal()
        return self.scenario

    def remuster(
        self, rules: str | None = None, warbands: Warbands | None = None, sides: int | None = None
    ) -> "LoadedMap":
        """The same map with other forces. What is left out is as the map says."""
        return set_up(self.survey, rules, warbands, sides)

    def _refusal(self) -> BadInput:
        return BadInput("\n".join([f"{self.path} cannot be played:", *(f"- {problem}" for problem in self.problems)]))


def bundled_maps() -> dict[str, Path]:
    return {path.stem: path for path in sorted(MAPS.glob("*.tmx"))}


def load_map(name_or_path: str | Path, rules: str | None = None) -> LoadedMap:
    """Raises BadInput if the map or its content file cannot be read. Anything less is among its `problems`."""
    return set_up(survey_map(_find(name_or_path)), rules)


def _find(name_or_path: str | Path) -> Path:
    path, bundled = Path(os.path.expanduser(name_or_path)), bundled_maps()  # noqa: PTH111 (Path's raises on "~nobody")
    if os.path.isfile(path):  # noqa: PTH113 (Path's raises on a name that is too long)
        return path
    if canonical(str(name_or_path)) in bundled:
        return bundled[canonical(str(name_or_path))]
    if not path.suffix and (titled := _titled(str(name_or_path))):
        return titled
    folder = path if os.path.isdir(path) else path.parent  # noqa: PTH112
    near = [str(folder / name) for name in names_in(folder) if Path(name).suffix.lower() in MAP_SUFFIXES]
    if folder == path:
        raise BadInput(f"{path}: this is a folder, not a map. {suggestion('', near)}")
    options = near if path.suffix or len(path.parts) > 1 else [*bundled, *near]
    hint = suggestion(str(path), options) if options else ""
    raise BadInput(f"{path}: there is no such file, and no bundled map of that name. {hint}".strip())


def _titled(title: str) -> Path | None:
    """The bundled map that the menu shows by that name."""
    names = ((path, str(read_map(path).properties.get("name", ""))) for path in bundled_maps().values())
    return next((path for path, name in names if canonical(name) == canonical(title)), None)


def set_up(
    survey: Survey, rules: str | None = None, warbands: Warbands | None = None, count: int | None = None
) -> LoadedMap:
    """Stands `count` sides on a surveyed map."""
    rules = choose(rules, registry.NAMES, "rule set") if rules else survey.rules
    catalog = load_catalog(rules, survey.content if rules == survey.rules else None)
    with within(survey.content):
        check_pictures(catalog.files[1:])

    findings = Findings(survey.path, survey.problems, survey.notes)
    named = named_sides(survey, findings)
    sides = chosen_sides(survey, named, count, findings)
    setups = muster(survey, catalog, sides, warbands or {}, findings)
    favored = _favored_sides(survey, sides, named, findings)
    scenario = None
    if not findings.problems:
        scenario = Scenario(
            name=survey.name,
            briefing=survey.briefing,
            rules=rules,
            board=survey.board,
            creatures={setup.kind: catalog.creatures[setup.kind] for setup in setups},
            units=setups,
            sides=tuple(sides),
            zones=zones_by_side(survey, sides),
            objectives=survey.objectives,
            round_limit=survey.round_limit,
            **favored,
        )
    check_contact(survey.board, setups, catalog, findings)
    check_objectives(survey.board, survey.objectives, setups, findings)
    problems = (*survey.drawing.problems, *findings.problems)
    return LoadedMap(survey, catalog, tuple(sides), setups, scenario, problems, tuple(findings.notes))


def _favored_sides(survey: Survey, sides: list[str], named: list[str], findings: Findings) -> dict[str, Any]:
    """The map's properties that name a side. One that names a side which is left out does not count."""
    favored = dict.fromkeys(("surprised", "watching", "winner_at_limit"))
    for name in favored:
        with findings.at(f'{MAP_PROPERTIES}, "{name}"'):
            side = values.word(survey.drawing.properties, name, dict.fromkeys([*sides, *named]), "side")
            favored[name] = side if side in sides else None
    return favored


class MapWatcher:
    """Poll it as often as you like, and at least every `INTERVAL` seconds."""

    INTERVAL = 0.4

    def __init__(self, loaded: LoadedMap) -> None:
        self._path = loaded.path
        self._read = self._seen = _stamps(loaded.files)
        self._looked_at: float | None = None

    def poll(self, now: float) -> LoadedMap | BadInput | None:
        """Once for each save, when its files have settled: the playable new version, or what is wrong with it."""
        if self._looked_at is not None and now - self._looked_at < self.INTERVAL:
            return None
        self._looked_at = now
        before, self._seen = self._seen, _stamps(self._seen)
        if self._seen != before or self._seen == self._read:
            return None
        self._read = self._seen
        try:
            survey = survey_map(self._path)
            self._watch(survey.files)
            loaded = set_up(survey)
            self._watch(loaded.files)
            loaded.playable()
        except BadInput as mistake:
            return mistake
        return loaded

    def _watch(self, files: Iterable[Path]) -> None:
        """Known files keep their stamps, so that a save made during the reading is still noticed."""
        self._read = self._seen = _stamps(file for file in files if file not in self._seen) | self._seen


def _stamps(files: Iterable[Path]) -> Stamps:
    return {file: _stamp(file) for file in files}


def _stamp(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
