"""Cards to choose among: one that holds an article, and one that shows a hero."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect

from game.content.catalog import Catalog, Item
from game.content.heroes import open_offers
from game.model.heroes import SLOTS, Hero
from game.rules.describe.changes import numbers
from game.rules.protocol import MAIN_STATS
from game.rules.registry import rule_set
from game.ui.app import actions
from game.ui.battle.view.tokens import BLOODIED, HEALTHY
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Point
from game.ui.drawing.layout import centered, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.looks import HERO_COLORS
from game.ui.drawing.theme import Style
from game.ui.screens.heroes.blocks import draw_item_tile
from game.ui.widgets.scrolling import Article
from game.ui.widgets.widget import Widget

_MARGIN, _STATUS_HEIGHT = 12, 30
_TALL = 230
"""A hero's card of this height has room for its whole figure."""
_DEFENSES = slice(1, 1 + MAIN_STATS)
_SUMMARY, _SUMMARY_WIDTH = Style(13, color=theme.MUTED), 640
"""That is room for the longest bundled summary, with its line breaks."""
_NUMBER, _GAIN = Style(15, "semibold"), Style(13, "bold", theme.GOOD)
_SHORT_LABELS = {"Hit points": "HP", "Fortitude": "Fort", "Reflex": "Ref"}


def _draw_frame(canvas: Canvas, rect: Rect, chosen: bool, lit: bool) -> None:
    edge = theme.GOLD if chosen else theme.MUTED if lit else theme.EDGE
    canvas.panel(rect, theme.PANEL, edge, radius=10, thickness=3 if chosen else 1)


@dataclass(eq=False)
class Card(Widget):
    """An article in a frame, which can be chosen. Lay its blocks out for `Article.room(Card.page(rect))`."""

    article: Article
    chosen: bool
    choose: Callable[[], object]
    note: str = ""
    """Shown at its foot until it is chosen."""

    explains_terms = True

    @staticmethod
    def page(rect: Rect) -> Rect:
        """Returns where a card's article goes."""
        page = inset(rect, _MARGIN)
        page.width += _MARGIN - 4  # the article's scroll bar lies in the margin
        page.height -= _STATUS_HEIGHT
        return page

    def activate(self) -> None:
        self.choose()

    def scroll(self, notches: float) -> None:
        self.article.scroll(notches)

    def press(self, event: pygame.Event) -> bool:
        return (not actions.PRESS.pressed(event) and self.article.press(event)) or super().press(event)

    def inherit_state(self, earlier: "Card") -> None:
        self.article.inherit_state(earlier.article)

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        _draw_frame(canvas, self.rect, self.chosen, bool(pointer))
        self.article.draw(canvas, pointer, focused)
        foot = cut_bottom(inset(self.rect, _MARGIN, 8), _STATUS_HEIGHT - 4)
        if self.hotkey:
            key = centered(cut_right(foot, 22, gap=6), 22, 22)
            canvas.panel(key, theme.SUNKEN, theme.EDGE, radius=5)
            canvas.text(self.hotkey.label, key, theme.SMALL, "center")
        if self.chosen:
            canvas.icon("check", cut_left(foot, 16, gap=6), theme.GOLD)
            canvas.text("Chosen", foot, Style(15, "bold", theme.GOLD))
        else:
            canvas.text(self.note, foot, theme.SMALL)


class Left(NamedTuple):
    """What a hero has left."""

    hp: int
    surges: int


@dataclass(eq=False)
class HeroCard(Widget):
    """A hero in brief. A tall card has its figure and defenses, and a low one, from 56 units, only its portrait."""

    catalog: Catalog
    hero: Hero
    action: Callable[[], object] | None = None
    chosen: bool = False
    left: Left | None = None
    """By default it has all."""
    note: str = ""
    """Shown in gold in place of its level and build."""
    before: Hero | None = None
    """With this, a tall card shows how each defense has changed since."""
    describes: bool = False
    """It says what its build is for: at its foot if there is room, or else in its tip."""

    def __post_init__(self) -> None:
        self.takes_focus = self.action is not None
        if self.describes and not self._summary_height:
            self.tip = self._summary

    @property
    def _summary(self) -> str:
        return self.catalog.build(self.hero.kind).summary

    @property
    def _summary_height(self) -> int:
        """The same for each card of a row, so that they line up. It is 0 if the figure would get too small."""
        height = -(-_SUMMARY_WIDTH // max(1, self.rect.width - 20)) * _SUMMARY.line
        return height if self.describes and self.rect.height - height >= _TALL - 20 else 0

    def activate(self) -> None:
        if self.action:
            self.action()

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        _draw_frame(canvas, self.rect, self.chosen, bool(pointer and self.action))
        if self.rect.height >= _TALL:
            self._draw_tall(canvas, inset(self.rect, 10))
        else:
            self._draw_low(canvas, inset(self.rect, 7))

    def _draw_tall(self, canvas: Canvas, rect: Rect) -> None:
        if self._summary_height:
            canvas.paragraph(self._summary, cut_bottom(rect, self._summary_height, gap=6), _SUMMARY, "center")
        else:
            self._draw_items(canvas, cut_bottom(rect, 28, gap=6))
        draw_numbers(self.catalog, self.hero, _DEFENSES, canvas, cut_bottom(rect, 38, gap=6), self.before)
        self._draw_health(canvas, cut_bottom(rect, 20, gap=4))
        names = cut_bottom(rect, 44, gap=2)
        draw_stage(self.catalog, self.hero, canvas, rect)
        beside = cut_right(inset(rect, 4), 28)
        for item in self._items[: beside.height // 32] if self._summary_height else ():
            draw_item_tile(item, canvas, cut_top(beside, 28, gap=4))
        canvas.name(self.hero.name, cut_top(names, 26), Style(19, "bold"), "center")
        canvas.text(self._detail, names, self._detail_style, "center")

    def _draw_low(self, canvas: Canvas, rect: Rect) -> None:
        canvas.portrait(self.catalog.creature(self.hero).figure, cut_left(rect, min(rect.height, 72), gap=8))
        if rect.height >= 96:
            self._draw_items(canvas, cut_bottom(rect, 28, gap=4))
        if rect.height >= 60:
            self._draw_health(canvas, cut_bottom(rect, 20))
        rect = centered(rect, rect.width, 42)
        canvas.text(self._detail, cut_bottom(rect, 16), self._detail_style)
        canvas.name(self.hero.name, rect, theme.STRONG)

    @property
    def _detail(self) -> str:
        waiting = "Has a pick to make" * bool(open_offers(self.catalog, self.hero))
        return self.note or waiting or self.catalog.creature(self.hero).role

    @property
    def _detail_style(self) -> Style:
        plain = self._detail == self.catalog.creature(self.hero).role
        return Style(13, "regular", theme.MUTED) if plain else Style(13, "semibold", theme.GOLD)

    def _draw_health(self, canvas: Canvas, rect: Rect) -> None:
        creature, style = self.catalog.creature(self.hero), Style(13, "bold")
        hp = self.left.hp if self.left else creature.hp
        surges = f"{self.left.surges}/{creature.surges}" if self.left else str(creature.surges)
        canvas.text(surges, cut_right(rect, canvas.width(surges, style), gap=3), style)
        canvas.icon("heal", cut_right(rect, 13, gap=8), theme.GOOD)
        words = f"{hp}/{creature.hp}" if self.left else str(hp)
        canvas.text(words, cut_right(rect, canvas.width(words, style), gap=5), style)
        canvas.bar(centered(rect, rect.width, 8), hp / creature.hp, HEALTHY if 2 * hp > creature.hp else BLOODIED)

    @property
    def _items(self) -> list[Item]:
        return sorted(map(self.catalog.item, self.hero.items), key=lambda item: list(SLOTS).index(item.slot))

    def _draw_items(self, canvas: Canvas, rect: Rect) -> None:
        if not (items := self._items):
            canvas.text(
                "No items", rect, Style(13, color=theme.FAINT), "center" if self.rect.height >= _TALL else "left"
            )
            return
        step = min(rect.height + 4, rect.width // len(items))
        rect = centered(rect, step * len(items), rect.height) if self.rect.height >= _TALL else rect
        for item in items:
            draw_item_tile(item, canvas, inset(cut_left(rect, step), 2, 1))


def draw_stage(catalog: Catalog, hero: Hero, canvas: Canvas, rect: Rect) -> None:
    """Draws a hero's whole figure on a ground of its own color."""
    shade = partial(theme.mix, HERO_COLORS[hero.look.color], theme.DARK)
    canvas.panel(rect, shade(0.8), radius=8)
    side = min(rect.size) - 8
    figure = centered(rect, side, side)
    floor = Rect(0, 0, side * 3 // 4, side // 9).move_to(center=(figure.centerx, figure.top + side * 92 // 100))
    canvas.panel(floor, shade(0.92), radius=floor.height / 2)
    canvas.figure(catalog.creature(hero).figure, figure)


def defense_labels(catalog: Catalog, hero: Hero) -> list[str]:
    """Returns the labels of the numbers that a tall card has tiles for."""
    return list(_numbers(catalog, hero))[_DEFENSES]


def _numbers(catalog: Catalog, hero: Hero) -> dict[str, str]:
    listed = numbers(rule_set(catalog.rules), catalog.creature(hero))
    return {label: value.partition(",")[0] for label, value in listed.items()}


def draw_numbers(
    catalog: Catalog, hero: Hero, part: slice, canvas: Canvas, rect: Rect, before: Hero | None = None
) -> None:
    """Draws some of a hero's numbers, which start with its hit points, as small tiles, with any gain since `before`."""
    shown, earlier = list(_numbers(catalog, hero).items())[part], _numbers(catalog, before) if before else {}
    for (label, value), tile in zip(shown, columns(rect, len(shown), gap=4), strict=True):
        canvas.panel(tile, theme.SUNKEN, radius=5)
        tile = inset(tile, 1, 2)
        canvas.text(_SHORT_LABELS.get(label, label), cut_top(tile, 15), Style(12, "semibold", theme.MUTED), "center")
        if label in earlier and (gain := int(value) - int(earlier[label])) > 0:
            width = canvas.width(str(gain), _GAIN) + 1
            tile = centered(tile, canvas.width(value, _NUMBER) + width + 14, tile.height)
            canvas.text(str(gain), cut_right(tile, width), _GAIN)
            canvas.icon("level", cut_right(tile, 10, gap=3), theme.GOOD)
        canvas.text(value, tile, _NUMBER, "center")
