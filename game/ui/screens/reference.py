"""The rules reference, with its diagrams."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

import pygame
from pygame import Rect

from game.content.catalog import load_catalog
from game.grid.board import Board, Terrain
from game.grid.cover import cover_lines
from game.grid.space import Space
from game.model.creatures import Creature
from game.model.scenario import Scenario
from game.rules import registry
from game.rules.capabilities import base_capabilities
from game.rules.describe.things import describe_prop
from game.rules.protocol import RuleSet
from game.ui.app.loop import App
from game.ui.battle import grid_rules
from game.ui.battle.glossary import glossary_of
from game.ui.battle.grid_rules import Entry
from game.ui.drawing import shapes, theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import columns, cut_left, cut_right, cut_top, inset, rows
from game.ui.mapview.marks import terrain_swatch
from game.ui.mapview.overview import draw_figure_of_side
from game.ui.mapview.painter import art_for, fitted_picture, plain_tile
from game.ui.screens.creature_filter import NO_MATCH, CreatureFilter
from game.ui.screens.creature_page import creature_blocks, creature_row
from game.ui.widgets.controls import Choice
from game.ui.widgets.screens import Page
from game.ui.widgets.scrolling import Article, Block, ListBox, ListRow
from game.ui.widgets.widget import Widget, panel

# Signs in a diagram: A and B are allies, x their enemy, and t an enemy that A draws lines to. # is a wall, = a low
# wall, O a chasm, * a square that the rule picks out, ! a dangerous one, and > a step to the right.
_SQUARE = 36
_GROUND: dict[str, Terrain] = {"#": "wall", "=": "low_wall", "O": "chasm"}
_ENEMY = ("goblin", theme.SIDES[1])
_TOKENS = {"A": ("fighter", theme.SIDES[0]), "B": ("rogue", theme.SIDES[0]), "x": _ENEMY, "t": _ENEMY}
_ARROW = "M3 12H20M13 5 20 12 13 19"
Paint = Callable[[Canvas, Rect], object]

_HEADING = theme.Style(17, "bold", theme.GOLD)
_SPACING = 16
_SWATCH = 44
_SECTIONS = {"grid": "The grid", "rules": "The rule set", "bestiary": "Bestiary"}
_THING_PAGES = {"prop": "Props", "trap": "Traps", "door": "Doors"}
_FIGURE = 64
_GAP = 12


@lru_cache(maxsize=32)
def ground(terrain: tuple[tuple[Terrain, ...], ...], size: tuple[int, int]) -> pygame.Surface:
    return fitted_picture(art_for(Board(terrain)), size)


def size_of(diagram: str) -> tuple[int, int]:
    lines = diagram.split()
    return len(lines[0]) * _SQUARE, len(lines) * _SQUARE


def draw_diagram(diagram: str, canvas: Canvas, rect: Rect) -> None:
    lines = diagram.split()
    canvas.picture(ground(_terrain(diagram), canvas.pixels(rect).size), rect)
    for line, row in zip(lines, rows(rect, len(lines)), strict=True):
        for sign, square in zip(line, columns(row, len(line)), strict=True):
            canvas.panel(square, None, theme.faded(theme.DARK, 0.18), radius=0)
            _draw_sign(canvas, sign, square)
    if "t" in diagram:
        canvas.picture(_cover_picture(diagram, canvas.pixels(rect).size), rect)


def _terrain(diagram: str) -> tuple[tuple[Terrain, ...], ...]:
    return tuple(tuple(_GROUND.get(sign, "open") for sign in line) for line in diagram.split())


@lru_cache(maxsize=4)
def _cover_picture(diagram: str, size: tuple[int, int]) -> pygame.Surface:
    """Returns the lines that the real rule draws: a blocked one is red and dashed."""
    board = Board(_terrain(diagram))
    spaces = {sign: Space(x, y) for y, line in enumerate(diagram.split()) for x, sign in enumerate(line)}
    strokes = []
    for (x, y), (to_x, to_y), blocked in cover_lines(board, spaces["A"], spaces["t"]):
        dashes = 'stroke-dasharray=".14 .09"' if blocked else ""
        color = shapes.paint("stroke", theme.BLOOD if blocked else theme.WHITE)
        strokes.append(f'<path d="M{x} {y} {to_x} {to_y}" {color} stroke-width=".055" {dashes}/>')
    return shapes.from_svg("".join(strokes), size, (board.columns, board.rows))


def _draw_sign(canvas: Canvas, sign: str, square: Rect) -> None:
    if sign in _TOKENS:
        figure, side = _TOKENS[sign]
        draw_figure_of_side(canvas.surface, canvas.pixels(square), figure, side)
    elif sign == "*":
        canvas.panel(inset(square, 2), theme.faded(theme.GOLD, 0.55), theme.LIGHT, radius=4)
    elif sign == "!":
        canvas.panel(inset(square, 2), theme.faded(theme.BLOOD, 0.7), radius=4)
        canvas.icon("opportunity", inset(square, 8))
    elif sign == ">":
        canvas.panel(inset(square, 2), theme.faded(theme.DARK, 0.55), radius=4)
        canvas.stroke(_ARROW, inset(square, 7))


class Topic(NamedTuple):
    """A topic's row in the list, and a function that lays out its article."""

    row: ListRow
    blocks: Callable[[Canvas, int], list[Block]]


class _Picture(NamedTuple):
    paint: Paint
    width: int
    height: int
    leads: bool = True


_Passage = tuple[str, str, _Picture | None]


def grid_topics() -> Iterator[Topic]:
    for title, entries in grid_rules.TOPICS.items():
        yield _topic(title, [(entry.heading, entry.rule, _diagram(entry)) for entry in entries])
    swatches = {kind: _Picture(partial(_draw_terrain, kind), 2 * _SWATCH + 4, _SWATCH) for kind in grid_rules.TERRAIN}
    yield _topic("Terrain", [(entry.heading, entry.rule, swatches[kind]) for kind, entry in grid_rules.TERRAIN.items()])


def rule_topics(rules: RuleSet) -> Iterator[Topic]:
    for title, entries in rules.reference.items():
        yield _topic(title, [(heading, rule, None) for heading, rule in entries.items()])
    if rules.conditions:
        passages = [
            (name.replace("_", " ").capitalize(), rule, _Picture(partial(_draw_icon, name), 36, 36))
            for name, rule in rules.conditions.items()
        ]
        yield _topic("Conditions", passages)
    yield _topic("Glossary", [(term.name, term.rule, None) for term in glossary_of(rules.name).terms])


def thing_topics(rules: RuleSet, things: Collection[Creature]) -> Iterator[Topic]:
    for role, title in _THING_PAGES.items():
        kinds = [thing for thing in things if thing.prop and thing.prop.role == role]
        yield _topic(title, [_thing_passage(rules, thing) for thing in kinds])


def _thing_passage(rules: RuleSet, thing: Creature) -> _Passage:
    numbers = [f"{label} {value}." for label, value in rules.stats(base_capabilities(rules, thing))]
    picture = _Picture(lambda canvas, rect: canvas.portrait(thing.figure, rect), _FIGURE, _FIGURE)
    return thing.name, " ".join([*describe_prop(rules, thing), *numbers]), picture


def creature_topics(rules: RuleSet, creatures: Iterable[Creature]) -> Iterator[Topic]:
    for creature in creatures:
        yield Topic(creature_row(creature), partial(creature_blocks, rules=rules, creature=creature))


def _topic(title: str, passages: Iterable[_Passage]) -> Topic:
    def blocks(canvas: Canvas, width: int) -> list[Block]:
        heading = Block(46, lambda canvas, rect: canvas.text(title, cut_top(rect, 32), theme.Style(24, "black")))
        return [heading, *(_passage(canvas, width, *passage) for passage in passages)]

    return Topic(ListRow(title), blocks)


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
    return _Picture(partial(draw_diagram, entry.diagram), *size_of(entry.diagram), leads=False)


def _draw_terrain(kind: Terrain, canvas: Canvas, rect: Rect) -> None:
    tile, mark = cut_left(rect, _SWATCH), cut_right(rect, _SWATCH)
    for square in tile, mark:
        canvas.picture(plain_tile(kind, canvas.pixels(tile).size), square)
    canvas.picture(terrain_swatch(kind, canvas.px(_SWATCH)), mark)


def _draw_icon(name: str, canvas: Canvas, rect: Rect) -> None:
    canvas.panel(rect, theme.RAISED)
    canvas.icon(name, inset(rect, 6))


class ReferenceScreen(Page):
    """The rules reference. Opened from a battle, it starts on that battle's rule set and knows the kinds in it.

    Those are the ones that have been `seen`, and what they can summon, so that it gives no secret away.
    """

    title = "Rules"

    def __init__(self, app: App, scenario: Scenario | None = None, seen: Iterable[Creature] = ()) -> None:
        super().__init__(app, focus="topics")
        self._scenario = scenario
        self._seen = {creature.kind: creature for creature in seen}
        if scenario:
            self._seen |= {kind: scenario.creatures[kind] for each in self._seen.values() for kind in each.summons}
        self._rules = scenario.rules if scenario else registry.DEFAULT
        self._section = "grid"
        self._filter = CreatureFilter(partial(self._select, 0))

    def _topics(self) -> list[Topic]:
        rules, scenario = registry.rule_set(self._rules), self._scenario
        if self._section == "grid":
            return list(grid_topics())
        catalog, fighting = load_catalog(self._rules), self._seen if scenario and scenario.rules == self._rules else {}
        kinds = {**fighting, **catalog.creatures, **catalog.things, **fighting}.values()
        if self._section == "rules":
            return [*rule_topics(rules), *thing_topics(rules, kinds)]
        return list(creature_topics(rules, self._filter.listed([each for each in kinds if not each.prop])))

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        self.glossary = glossary_of(self._rules)
        bar, topics = cut_top(body, 38, gap=_GAP), self._topics()
        yield Choice(cut_left(bar, 420), _SECTIONS, self._section, self._choose_section, name="section")
        if self._section != "grid":
            titles = {name: registry.rule_set(name).title for name in registry.NAMES}
            yield Choice(cut_right(bar, 360), titles, self._rules, self._choose_rules, name="rules")
        index = cut_left(body, 290, gap=_GAP)
        yield panel(index)
        index, rows, bestiary = inset(index, 8), [topic.row for topic in topics], self._section == "bestiary"
        if bestiary:
            yield from self._filter.widgets(index)
        height = 46 if bestiary else 40
        yield ListBox(index, rows, self._selected, self._select, row_height=height, empty=NO_MATCH, name="topics")
        yield panel(body)
        page = inset(body, 20, 18).move(6, 0)
        blocks = topics[self._selected].blocks(self.app.canvas, Article.room(page)) if topics else []
        yield Article(page, blocks, name=f"{self._section} {self._rules} {self._selected}")

    def _choose_section(self, section: str) -> None:
        self._section, self._selected = section, 0

    def _choose_rules(self, rules: str) -> None:
        self._rules, self._selected = rules, 0
