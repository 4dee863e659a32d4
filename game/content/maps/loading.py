"""Loads a map by name or path, builds its scenario, and reloads it when its files change."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.content.archives import unpack
from game.content.catalog import Catalog, load_map_catalog
from game.content.maps import values
from game.content.maps.bonus_goals import missing_for, read_bonus_goal
from game.content.maps.diagnostics import MAP_PROPERTIES, Diagnostics
from game.content.maps.parsed_map import ParsedMap, parse_map
from game.content.maps.pictures import figure_problems
from game.content.maps.pieces import Pieces, place_pieces
from game.content.maps.reachability import check_reachability
from game.content.maps.units import Warbands, chosen_sides, named_sides, zones_by_side
from game.content.references import names_in
from game.content.tiled import TiledMap, read_map
from game.content.vtt import VTT_SUFFIXES
from game.grid.board import Board
from game.model.bonus_goals import BonusGoal
from game.model.errors import BadInput
from game.model.scenario import Scenario, with_reserve
from game.model.setups import UnitSetup
from game.model.words import canonical, choose, suggestion
from game.paths import LESSONS, MAPS
from game.rules import registry

_BONUS_GOAL = f'{MAP_PROPERTIES}, "bonus_goal"'
MAP_SUFFIXES = (".tmx", ".tmj", ".json", *VTT_SUFFIXES)
_MOST_LISTED = 8
FileVersions = dict[Path, tuple[int, int] | None]


@dataclass(frozen=True, eq=False)
class LoadedMap:
    """A parsed map with its sides and units placed under one rule set."""

    parsed: ParsedMap
    catalog: Catalog
    sides: tuple[str, ...]
    pieces: Pieces
    """All that is on the map, hidden or not, as far as it was understood."""
    scenario: Scenario | None
    """None when the units cannot be placed on the board."""
    problems: tuple[str, ...]
    notes: tuple[str, ...]

    @property
    def path(self) -> Path:
        return self.parsed.path

    @property
    def name(self) -> str:
        return self.parsed.name

    @property
    def rules(self) -> str:
        return self.catalog.rules

    @property
    def board(self) -> Board:
        return self.parsed.board

    @property
    def units(self) -> tuple[UnitSetup, ...]:
        """The units that a player sees at the start, as far as they were understood."""
        return self.scenario.units if self.scenario else self.pieces.units

    @property
    def art(self) -> TiledMap:
        return self.parsed.art

    @property
    def files(self) -> tuple[Path, ...]:
        """The files that it was read from, and those that were missing."""
        return tuple(dict.fromkeys((*self.parsed.files, *self.catalog.files)))

    def playable(self) -> Scenario:
        """Returns the scenario, or raises BadInput with every problem."""
        if self.problems or self.scenario is None:
            raise BadInput("\n- ".join([f"{self.path} cannot be played:", *self.problems]))
        return self.scenario

    def placed_scenario(self) -> Scenario:
        """Returns the scenario even if art is missing or the sides cannot reach each other."""
        return self.scenario or self.playable()

    def rebuild(
        self, rules: str | None = None, warbands: Warbands | None = None, sides: int | None = None
    ) -> "LoadedMap":
        """Returns the same map with other rules, warbands or number of sides. The map decides what is left out."""
        return build_scenario(self.parsed, rules, warbands, sides)


def bundled_maps() -> dict[str, Path]:
    return {path.stem: path for path in sorted(MAPS.glob("*.tmx"))}


def lesson_maps() -> dict[str, Path]:
    """Returns the maps of the lessons, by the names that a command takes."""
    later = {f"lesson_{path.stem}": path for path in sorted(LESSONS.glob("*.tmx"))}
    return {"lesson": MAPS / "lesson.tmx"} | later


def lesson_at(path: Path | None) -> str:
    """Returns the name of the lesson whose map is there, or ""."""
    return next((name for name, each in lesson_maps().items() if each == path), "")


def load_map(name_or_path: str | Path, rules: str | None = None) -> LoadedMap:
    """Loads a map. Raises BadInput if it or a content file cannot be read; other faults are in `problems`."""
    return build_scenario(parse_map(_find(name_or_path)), rules)


def _find(name_or_path: str | Path) -> Path:
    path = Path(os.path.expanduser(name_or_path))  # noqa: PTH111 (Path's raises on "~nobody")
    bundled = bundled_maps() | lesson_maps()
    if os.path.isfile(path := unpack(path)):  # noqa: PTH113 (Path's raises on a name that is too long)
        return path
    if canonical(str(name_or_path)) in bundled:
        return bundled[canonical(str(name_or_path))]
    if not path.suffix and (titled := _find_by_title(str(name_or_path))):
        return titled
    folder = path if os.path.isdir(path) else path.parent  # noqa: PTH112
    near = [str(folder / name) for name in names_in(folder) if Path(name).suffix.lower() in MAP_SUFFIXES]
    if folder == path:
        advice = f"Open one of its maps: {', '.join(near[:_MOST_LISTED])}" if near else "It holds no map."
        raise BadInput(f"{path}: this is a folder, not a map. {advice}")
    options = near if path.suffix or len(path.parts) > 1 else [*bundled, *near]
    hint = suggestion(str(path), options) if options else ""
    raise BadInput(f"{path}: there is no such file, and no bundled map of that name. {hint}".strip())


def _find_by_title(title: str) -> Path | None:
    """Returns the bundled map that the menu shows by that name."""
    names = ((path, str(read_map(path).properties.get("name", ""))) for path in bundled_maps().values())
    return next((path for path, name in names if canonical(name) == canonical(title)), None)


def build_scenario(
    parsed: ParsedMap,
    rules: str | None = None,
    warbands: Warbands | None = None,
    count: int | None = None,
    *,
    catalog: Catalog | None = None,
) -> LoadedMap:
    """Places `count` sides on a parsed map, and checks the result. A `catalog` takes the place of its content.

    Its bonus goal is for its own forces and rules, and is left out with any others.
    """
    rules = choose(rules, registry.NAMES, "rule set") if rules else parsed.rules
    catalog = catalog or load_map_catalog(rules, parsed.rules, *parsed.content)
    catalog = catalog.with_heroes(member for members in (warbands or {}).values() for member in members)

    diagnostics = Diagnostics(parsed.path, parsed.problems, (*parsed.notes, *catalog.notes))
    named = named_sides(parsed, diagnostics)
    sides = chosen_sides(parsed, named, count, diagnostics)
    pieces = place_pieces(parsed, catalog, sides, named, warbands or {}, diagnostics)
    side_properties = _side_properties(parsed, sides, named, diagnostics)
    as_drawn = rules == parsed.rules and not warbands and not count
    bonus_goal = _bonus_goal(parsed, sides, pieces, diagnostics) if as_drawn and sides else None
    if bonus_goal and not diagnostics.problems and (missing := missing_for(bonus_goal, parsed.board, pieces, catalog)):
        diagnostics.note(_BONUS_GOAL, missing)
    scenario = None
    if not diagnostics.problems:
        scenario = with_reserve(
            Scenario(
                name=parsed.name,
                briefing=parsed.briefing,
                rules=rules,
                board=parsed.board,
                creatures=pieces.kinds,
                powers=tuple(pieces.powers.values()),
                units=pieces.units,
                things=pieces.things,
                sides=tuple(sides),
                zones=zones_by_side(parsed, sides),
                objectives=pieces.objectives,
                exits=tuple(each for each in pieces.exits if not each.retreat),
                retreats=tuple(each for each in pieces.exits if each.retreat),
                round_limit=parsed.round_limit,
                bonus_goal=bonus_goal,
                **side_properties,
            )
        )
        if not scenario.units:
            advice = 'Place one outside the rooms, with no "arrives".'
            diagnostics.problem("", f"no creature is in play at the start. {advice}")
            scenario = None
    check_reachability(parsed.board, pieces, diagnostics)
    figures = figure_problems(catalog, pieces.kinds.values(), parsed.path)
    problems = (*parsed.tiled.problems, *figures, *diagnostics.problems)
    return LoadedMap(parsed, catalog, tuple(sides), pieces, scenario, problems, tuple(diagnostics.notes))


def _side_properties(parsed: ParsedMap, sides: list[str], named: list[str], diagnostics: Diagnostics) -> dict[str, Any]:
    """Returns the map's properties that name a side, with None for a side that is not in the battle."""
    side_properties = dict.fromkeys(("surprised", "watching", "winner_at_limit"))
    for name in side_properties:
        with diagnostics.at(f'{MAP_PROPERTIES}, "{name}"'):
            side = values.word(parsed.tiled.properties, name, dict.fromkeys([*sides, *named]), "side")
            side_properties[name] = side if side in sides else None
    return side_properties


def _bonus_goal(parsed: ParsedMap, sides: list[str], pieces: Pieces, diagnostics: Diagnostics) -> BonusGoal | None:
    with diagnostics.at(_BONUS_GOAL):
        if written := values.text(parsed.tiled.properties, "bonus_goal"):
            return read_bonus_goal(written, sides, pieces.creatures)
    return None


class MapWatcher:
    """Reloads a map when its files are saved. Poll it at least every `INTERVAL` seconds."""

    INTERVAL = 0.4

    def __init__(self, loaded: LoadedMap) -> None:
        self._path = loaded.path
        self._read = self._seen = _versions(loaded.files)
        self._polled_at: float | None = None

    def poll(self, now: float) -> LoadedMap | BadInput | None:
        """Returns the new playable map or its error, once for each save, when the files have stopped changing."""
        if self._polled_at is not None and now - self._polled_at < self.INTERVAL:
            return None
        self._polled_at = now
        before, self._seen = self._seen, _versions(self._seen)
        if self._seen != before or self._seen == self._read:
            return None
        self._read = self._seen
        try:
            parsed = parse_map(self._path)
            self._watch(parsed.files)
            loaded = build_scenario(parsed)
            self._watch(loaded.files)
            loaded.playable()
        except BadInput as error:
            return error
        return loaded

    def _watch(self, files: Iterable[Path]) -> None:
        """Adds files to watch. Known ones keep their versions, so a save made during the reading is noticed."""
        self._read = self._seen = _versions(file for file in files if file not in self._seen) | self._seen


def _versions(files: Iterable[Path]) -> FileVersions:
    return {file: _version(file) for file in files}


def _version(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
