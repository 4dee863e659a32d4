"""All that a map's files say, read once. Any rule set and any warbands can then be stood on it."""

from dataclasses import dataclass, replace
from pathlib import Path

from game.content.catalog import load_catalog
from game.content.maps import values
from game.content.maps.findings import MAP_PROPERTIES, Findings
from game.content.maps.foreign import infer_walls
from game.content.maps.pieces import Pieces, Post, Zone, shown_name
from game.content.maps.slips import note_classless_units, note_misspelled_names
from game.content.maps.terrain import read_terrain
from game.content.tiled import TiledMap, read_map
from game.content.tiled.attributes import within
from game.content.tiled.documents import referred
from game.content.tiled.model import UNIT
from game.grid.board import Board
from game.model.fields import MOST_ROUNDS
from game.model.scenario import ROUND_LIMIT, Objective
from game.model.words import canonical
from game.rules import registry


@dataclass(frozen=True, eq=False)
class Survey:
    path: Path
    drawing: TiledMap
    """As Tiled shows it."""
    art: TiledMap
    """Without the units, which move."""
    board: Board
    name: str
    briefing: str
    rules: str
    """A guess, if the map names a rule set that does not exist."""
    content: Path | None
    round_limit: int
    posts: tuple[Post, ...]
    zones: tuple[Zone, ...]
    objectives: tuple[Objective, ...]
    problems: tuple[str, ...]
    notes: tuple[str, ...]

    @property
    def files(self) -> tuple[Path, ...]:
        return (*self.drawing.files, self.content) if self.content else self.drawing.files


def survey_map(path: Path) -> Survey:
    drawing = read_map(path)
    findings = Findings(path, notes=drawing.notes)
    described = read_terrain(drawing, findings)
    board = described or infer_walls(drawing, findings)
    with within(path):
        pieces = Pieces(drawing, board, findings, has_terrain=described is not None)
    note_classless_units(drawing, findings)
    note_misspelled_names(drawing, findings)

    texts = dict.fromkeys(("name", "briefing", "content"), "")
    for name in texts:
        with findings.at(MAP_PROPERTIES):
            texts[name] = values.text(drawing.properties, name)
    rules = round_limit = None
    with findings.at(MAP_PROPERTIES):
        rules = values.word(drawing.properties, "rules", registry.NAMES, "rule set") or registry.DEFAULT
    with findings.at(MAP_PROPERTIES):
        round_limit = values.count(drawing.properties, "round_limit", 1, MOST_ROUNDS)

    return Survey(
        path=drawing.files[0],
        drawing=drawing,
        art=_without_units(drawing),
        board=board,
        name=shown_name(texts["name"] or path.stem),
        briefing=texts["briefing"],
        rules=rules or _likeliest_rules(pieces.posts),
        content=referred(texts["content"], drawing.files[0]) if texts["content"] else None,
        round_limit=round_limit or ROUND_LIMIT,
        posts=tuple(pieces.posts),
        zones=tuple(pieces.zones),
        objectives=tuple(pieces.objectives),
        problems=tuple(findings.problems),
        notes=tuple(findings.notes),
    )


def _likeliest_rules(posts: list[Post]) -> str:
    """The rule set that knows most of the units, so that their own problems can still be listed."""
    kinds = [canonical(str(post.properties.get("kind"))) for post in posts]
    return max(registry.NAMES, key=lambda rules: sum(kind in load_catalog(rules).creatures for kind in kinds))


def _without_units(drawing: TiledMap) -> TiledMap:
    layers = (
        replace(layer, objects=tuple(thing for thing in layer.objects if thing.class_name != UNIT))
        for layer in drawing.layers
    )
    return replace(drawing, layers=tuple(layers))
