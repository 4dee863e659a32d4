"""The reference's topics: the grid's, and those that a rule set reports."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.grid.board import Terrain
from game.model.creatures import Creature
from game.rules.protocol import RuleSet
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import cut_left, cut_right, cut_top, inset
from game.ui.mapview.marks import terrain_swatch
from game.ui.reference import diagrams, grid_rules
from game.ui.reference.creatures import creature_blocks, creature_row
from game.ui.reference.grid_rules import Entry
from game.ui.widgets.scrolling import Block, Row

Paint = Callable[[Canvas, Rect], object]

_HEADING = theme.Style(17, "bold", theme.GOLD)
_SPACING = 16
_SWATCH = 44


class Topic(NamedTuple):
    """Its row in the list, and its article for a canvas and a width."""

    row: Row
    blocks: Callable[[Canvas, int], list[Block]]


class _Picture(NamedTuple):
    paint: Paint
    width: int
    height: int
    leads: bool = True
    """It stands to the left of the words."""


_Passage = tuple[str, str, _Picture | None]


def grid_topics() -> Iterator[Topic]:
    for title, entries in grid_rules.TOPICS.items():
        yield _topic(title, [(entry.heading, entry.rule, _diagram(entry)) for entry in entries])
    swatches = {kind: _Picture(partial(_draw_terrain, kind), 2 * _SWATCH + 4, _SWATCH) for kind in grid_rules.TERRAIN}
    yield _topic("Terrain", [(entry.heading, entry.rule, swatches[kind]) for kind, entry in grid_rules.TERRAIN.items()])


def rule_topics(rules: RuleSet) -> Iterator[Topic]:
    for page in rules.reference:
        yield _topic(page.title, [(heading, rule, None) for heading, rule in page.entries])
    if rules.conditions:
        passages = [
            (name.replace("_", " ").capitalize(), rule, _Picture(partial(_draw_icon, name), 36, 36))
            for name, rule in rules.conditions.items()
        ]
        yield _topic("Conditions", passages)


def creature_topics(rules: RuleSet, creatures: Iterable[Creature]) -> Iterator[Topic]:
    for creature in creatures:
        yield Topic(creature_row(creature), partial(creature_blocks, rules=rules, creature=creature))


def _topic(title: str, passages: Iterable[_Passage]) -> Topic:
    def blocks(canvas: Canvas, width: int) -> list[Block]:
        heading = Block(46, lambda canvas, rect: canvas.text(title, cut_top(rect, 32), theme.Style(24, "black")))
        return [heading, *(_passage(canvas, width, *passage) for passage in passages)]

    return Topic(Row(title), blocks)


def _passage(canvas: Canvas, width: int, heading: str, rule: str, picture: _Picture | None) -> Block:
    def draw(canvas: Canvas, rect: Rect) -> None:
        if picture:
            beside = (cut_left if picture.leads else cut_right)(rect, picture.width, gap=_SPACING)
            picture.paint(canvas, cut_top(beside, picture.height))
        canvas.text(heading, cut_top(rect, _HEADING.line, gap=2), _HEADING)
        canvas.paragraph(rule, rect)

    words = _HEADING.line + 2 + canvas.height(rule, width - picture.width - _SPACING if picture else width)
    return Block(max(words, picture.height if picture else 0) + _SPACING, draw)


def _diagram(entry: Entry) -> _Picture | None:
    if not entry.diagram:
        return None
    return _Picture(partial(diagrams.draw_diagram, entry.diagram), *diagrams.size_of(entry.diagram), leads=False)


def _draw_terrain(kind: Terrain, canvas: Canvas, rect: Rect) -> None:
    """As the game's tiles draw it, and as the terrain outlines mark it."""
    tile, mark = cut_left(rect, _SWATCH), cut_right(rect, _SWATCH)
    for square in tile, mark:
        canvas.picture(diagrams.ground(((kind,),), canvas.pixels(tile).size), square)
    canvas.picture(terrain_swatch(kind, canvas.px(_SWATCH)), mark)


def _draw_icon(name: str, canvas: Canvas, rect: Rect) -> None:
    canvas.panel(rect, theme.RAISED)
    canvas.icon(name, inset(rect, 6))
