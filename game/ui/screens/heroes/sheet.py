"""A hero's sheet: its numbers, its items, and all its traits and powers in words."""

from collections.abc import Collection, Iterator
from functools import partial

from msgspec.structs import replace
from pygame import Rect

from game.content.catalog import Catalog
from game.model.heroes import SLOTS, Hero
from game.rules.describe.changes import features, numbers
from game.rules.registry import rule_set
from game.ui.app.loop import App
from game.ui.battle.glossary import glossary_of
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import columns, cut_left, cut_top, inset
from game.ui.screens.creature_page import caption, number_blocks
from game.ui.screens.heroes import blocks
from game.ui.screens.heroes.cards import draw_stage
from game.ui.widgets.screens import Page
from game.ui.widgets.scrolling import Article, Block, gap, prose
from game.ui.widgets.widget import Drawing, Widget, panel

_GAP = 12


def _powers(canvas: Canvas, width: int, catalog: Catalog, hero: Hero, spent: Collection[str]) -> Iterator[Block]:
    """Yields its traits and powers, without those of its items, and then its basic attacks."""
    creature, bare = catalog.creature(hero), catalog.creature(replace(hero, items=()))
    own = {each.name for each in bare.traits} | {each.key for each in bare.powers if each.group != "action"}
    listed = features(rule_set(catalog.rules), creature, replace(creature, traits=(), powers=()))
    listed = [each for each in listed if (each.power.key if each.power else each.name) in own]
    yield caption("TRAITS AND POWERS")
    for feature in sorted(listed, key=lambda each: bool(each.power and each.power.group == "basic")):
        used = feature.power and (feature.power.pool or feature.power.key) in spent
        if used:
            yield from blocks.feature_blocks(
                canvas, width, feature._replace(name=f"{feature.name} (spent)"), theme.FAINT
            )
        else:
            yield from blocks.feature_blocks(canvas, width, feature, blocks.feature_kind(feature)[1])


def _items(canvas: Canvas, width: int, catalog: Catalog, hero: Hero, spent: Collection[str]) -> Iterator[Block]:
    yield caption("ITEMS")
    if not hero.items:
        yield prose(canvas, width, "None yet.", theme.BODY.colored(theme.MUTED))
    for item in sorted(map(catalog.item, dict.fromkeys(hero.items)), key=lambda item: list(SLOTS).index(item.slot)):
        yield blocks.small_item_title(item)
        if any(each.power and each.power.key in spent for each in item.features):
            yield prose(canvas, width, "Its daily power is spent.", blocks.RULE.colored(theme.BAD), after=4)
        yield from blocks.item_rules(canvas, width, catalog, item, hero)
        yield gap(6)


class SheetScreen(Page):
    """A hero's sheet. `spent` has the keys of the daily powers that it has used."""

    def __init__(self, app: App, catalog: Catalog, hero: Hero, spent: Collection[str] = ()) -> None:
        super().__init__(app)
        self._catalog, self._hero, self._spent = catalog, hero, spent
        self.title, self.subtitle = hero.name, catalog.creature(hero).role
        self.glossary = glossary_of(catalog.rules)

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        canvas, catalog, hero = self.app.canvas, self._catalog, self._hero
        left = cut_left(body, 270, gap=_GAP)
        yield panel(left)
        left = inset(left, 12)
        yield Drawing(cut_top(left, min(left.width, left.height * 2 // 5), gap=10), partial(draw_stage, catalog, hero))
        left.width += 10
        room, shown = Article.room(left), numbers(rule_set(catalog.rules), catalog.creature(hero))
        summary = prose(canvas, room, catalog.build(hero.kind).summary, theme.SMALL)
        yield Article(left, [summary, *number_blocks(canvas, room, list(shown.items()))], name="numbers")
        for name, rect, listed in zip(("powers", "items"), columns(body, 2, _GAP), (_powers, _items), strict=True):
            yield panel(rect)
            page = inset(rect, 12, 8).move(4, 0)
            yield Article(page, list(listed(canvas, Article.room(page), catalog, hero, self._spent)), name=name)
