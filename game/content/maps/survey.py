"""All that a map's files say, read once. Any rule set and any warbands can then be stood on it."""

from dataclasses import dataclass, replace
from pathlib import Path

from game.content.catalog import load_catalog
from game.content.maps import values
from game.content.maps.collision_import import infer_walls
from game.content.maps.diagnostics import MAP_PROPERTIES, Diagnostics
from game.content.maps.pieces import MapUnit, ObjectReader, Zone, shown_name
from game.content.maps.terrain import read_terrain
from game.content.maps.typo_warnings import note_classless_units, note_misspelled_names
from game.content.tiled import TiledMap, read_map
from game.content.tiled.attributes import within
from game.content.tiled.documents import resolve_path
from game.content.tiled.model import UNIT
from game.grid.board import Board
from game.model.fields import MOST_ROUNDS
from game.model.scenario import ROUND_LIMIT, Objective
from game.model.words import canonical
from game.rules import registry


@dataclass(frozen=True, eq=False)
class Survey:
    """Everything that a map's files say. Scenarios for any rule set and warbands can be built from it."""

    path: Path
    drawing: TiledMap
    """The map as Tiled shows it."""
    art: TiledMap
    """The map without its units, which move."""
    board: Board
    name: str
    briefing: str
    rules: str
    """The map's rule set, or a guess if it names one that does not exist."""
    content: Path | None
    round_limit: int
    units: tuple[MapUnit, ...]
    zones: tuple[Zone, ...]
    objectives: tuple[Objective, ...]
    problems: tuple[str, ...]
    notes: tuple[str, ...]

    @property
    def files(self) -> tuple[Path, ...]:
        return (*self.drawing.files, self.content) if self.content else self.drawing.files


def survey_map(path: Path) -> Survey:
    drawing = read_map(path)
    diagnostics = Diagnostics(path, notes=drawing.notes)
    described = read_terrain(drawing, diagnostics)
    board = described or infer_walls(drawing, diagnostics)
    with within(path):
        objects = ObjectReader(drawing, board, diagnostics, has_terrain=described is not None)
    note_classless_units(drawing, diagnostics)
    note_misspelled_names(drawing, diagnostics)

    texts = dict.fromkeys(("name", "briefing", "content"), "")
    for name in texts:
        with diagnostics.at(MAP_PROPERTIES):
            texts[name] = values.text(drawing.properties, name)
    rules = round_limit = None
    with diagnostics.at(MAP_PROPERTIES):
        rules = values.word(drawing.properties, "rules", registry.NAMES, "rule set") or registry.DEFAULT
    with diagnostics.at(MAP_PROPERTIES):
        round_limit = values.integer(drawing.properties, "round_limit", 1, MOST_ROUNDS)

    return Survey(
        path=drawing.files[0],
        drawing=drawing,
        art=_without_units(drawing),
        board=board,
        name=shown_name(texts["name"] or path.stem),
        briefing=texts["briefing"],
        rules=rules or _likeliest_rules(objects.units),
        content=resolve_path(texts["content"], drawing.files[0]) if texts["content"] else None,
        round_limit=round_limit or ROUND_LIMIT,
        units=tuple(objects.units),
        zones=tuple(objects.zones),
        objectives=tuple(objects.objectives),
        problems=tuple(diagnostics.problems),
        notes=tuple(diagnostics.notes),
    )


def _likeliest_rules(units: list[MapUnit]) -> str:
    """Returns the rule set that knows most of the units, so that their own problems can still be listed."""
    kinds = [canonical(str(unit.properties.get("kind"))) for unit in units]
    return max(registry.NAMES, key=lambda rules: sum(kind in load_catalog(rules).creatures for kind in kinds))


def _without_units(drawing: TiledMap) -> TiledMap:
    layers = (
        replace(layer, objects=tuple(obj for obj in layer.objects if obj.class_name != UNIT))
        for layer in drawing.layers
    )
    return replace(drawing, layers=tuple(layers))
