"""Picking powers and traits from a class's offers, a card for each choice."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import Rect

from game.content.catalog import Catalog
from game.content.heroes import open_offers, picked_from, with_forced_picks, with_pick, without_picks
from game.model.heroes import Hero
from game.model.phrases import capital, spaced
from game.rules.describe.changes import Feature, NumberChange
from game.rules.registry import rule_set
from game.rules.sheets.offers import Offer
from game.ui.app import actions
from game.ui.app.loop import App
from game.ui.battle.glossary import glossary_of
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centered, columns, cut_left, cut_right, cut_top, inset
from game.ui.screens.creature_page import caption
from game.ui.screens.heroes import blocks
from game.ui.screens.heroes.cards import Card, HeroCard, Left
from game.ui.screens.heroes.diagram import diagram_of, draw_diagram
from game.ui.screens.heroes.sheet import SheetScreen
from game.ui.widgets.controls import Button
from game.ui.widgets.screens import Page
from game.ui.widgets.scrolling import Article, Block, gap, prose
from game.ui.widgets.widget import Drawing, Widget, panel

_GAP = 12
_MOST_CARDS, _WIDEST_CARD = 4, 420
_STRIP_HEIGHT, _CHIP_HEIGHT = 76, 28
_DIAGRAM_HEIGHTS = (70, 170)
_TERM = theme.Style(13, color=theme.MUTED)


def pick_features(catalog: Catalog, hero: Hero, key: str) -> list[Feature]:
    """Returns what one pick gives a hero. A power that is melee or ranged is two."""
    without = without_picks(hero, [key])
    return blocks.hero_changes(catalog, without, replace(without, picks=(*without.picks, key))).gained


class PickScreen(Page):
    """Has a hero pick from each of its open offers in turn, or again from one `offer`. It then closes and calls `done`.

    With the hero as it was `before` its new level, it also shows what the level itself changes, and what the hero
    has `left`. Back changes nothing.
    """

    def __init__(
        self,
        app: App,
        catalog: Catalog,
        hero: Hero,
        done: Callable[[Hero], object],
        before: Hero | None = None,
        offer: Offer | None = None,
        left: Left | None = None,
    ) -> None:
        super().__init__(app)
        self._catalog, self._hero, self._done = catalog, with_forced_picks(catalog, hero), done
        self._offers = [offer] if offer else open_offers(catalog, self._hero)
        self._step = self._first_card = 0
        self.glossary, self._unpicked, self._left = glossary_of(catalog.rules), hero, left
        self._gains = blocks.hero_changes(catalog, before, hero).numbers if before else []

    def back(self) -> None:
        if self._step:
            self._go_to(self._step - 1)
            self.arrange()
        else:
            super().back()

    def widgets(self, window: Rect) -> Iterator[Widget]:
        name, request = self._hero.name, self._request()
        self.title = f"{name} reaches level {self._hero.level}" if self._gains else f"{name}: {request}"
        self.subtitle = capital(request) * bool(self._gains)
        return super().widgets(window)

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        if self._gains:
            strip = cut_top(body, _STRIP_HEIGHT, gap=_GAP)
            role = self._catalog.creature(self._hero).role
            yield HeroCard(cut_left(strip, 220, gap=_GAP), self._catalog, self._unpicked, left=self._left, note=role)
            yield panel(strip)
            yield Drawing(inset(strip, 8, 7), partial(_draw_chips, self._gains))
        sheet, go, left = cut_left(footer, 130, gap=_GAP), cut_right(footer, 250), 0
        for offer in self._offers[self._step : self._step + 1]:
            yield from self._cards(body, footer, offer)
            left = offer.pick - len(picked_from(offer, self._hero))
        words = "Next" if self._step + 1 < len(self._offers) else "Done"
        yield Button(go, words, self._go_on, "primary", "check", why_not=f"Choose {left} more." * (left > 0), name="go")
        yield Button(
            sheet, "Sheet", lambda: self.app.push(SheetScreen(self.app, self._catalog, self._hero)), icon="book"
        )

    def _request(self) -> str:
        """Returns what is asked for, such as "choose 2 at-will powers"."""
        if not self._offers:
            return "there is nothing to choose"
        offer = self._offers[self._step]
        found = [feature for key in offer.choices for feature in pick_features(self._catalog, self._hero, key)]
        kinds = {blocks.feature_kind(feature)[0] for feature in found}
        kind = kinds.pop() if len(kinds) == 1 else "power or trait" if offer.traits else "power"
        count = f" ({self._step + 1} of {len(self._offers)})" * (len(self._offers) > 1)
        return (f"choose one {kind}" if offer.pick == 1 else f"choose {offer.pick} {kind}s") + count

    def _cards(self, body: Rect, footer: Rect, offer: Offer) -> Iterator[Widget]:
        shown, picked = offer.choices[self._first_card :][:_MOST_CARDS], picked_from(offer, self._hero)
        usual = self._catalog.build(self._hero.kind)
        body = centered(body, len(shown) * (_WIDEST_CARD + _GAP), body.height)
        rects = columns(body, len(shown), _GAP)
        texts = {key: list(self._card_blocks(Article.room(Card.page(rects[0])), offer, key)) for key in shown}
        spare = Card.page(body).height - max(sum(block.height for block in text) for text in texts.values())
        for key, rect, hotkey in zip(shown, rects, actions.POWERS, strict=False):
            page, listed = Card.page(rect), [*self._diagram(key, min(spare, _DIAGRAM_HEIGHTS[1])), *texts[key]]
            article = Article(
                page, listed + self._terms(key, Article.room(page), page.height - sum(each.height for each in listed))
            )
            note = f"Usual for a {usual.name.lower()}" * (key in self._usual(offer))
            yield Card(rect, article, key in picked, partial(self._choose, offer, key), note, name=key, hotkey=hotkey)
        if len(offer.choices) > _MOST_CARDS:
            more = f"More choices ({self._first_card // _MOST_CARDS + 1} of {-(-len(offer.choices) // _MOST_CARDS)})"
            yield Button(cut_left(footer, 220), more, partial(self._turn_page, offer), name="more")

    def _diagram(self, key: str, height: int) -> Iterator[Block]:
        """Yields a picture of what a choice reaches, if the cards have room for one."""
        creature = self._catalog.creature(with_pick(self._catalog, self._hero, key))
        for feature in pick_features(self._catalog, self._hero, key)[: height >= _DIAGRAM_HEIGHTS[0]]:
            color = blocks.feature_kind(feature)[1]
            yield Block(height - 10, partial(draw_diagram, diagram_of(feature, creature), creature.figure, color))
            yield gap(10)

    def _terms(self, key: str, width: int, height: int) -> list[Block]:
        """Returns what the conditions mean that a choice names, as many as there is room for."""
        text, listed = " ".join(map(str, pick_features(self._catalog, self._hero, key))), []
        for condition, meaning in rule_set(self._catalog.rules).conditions.items():
            block = prose(self.app.canvas, width, f"{capital(spaced(condition))}: {meaning}", _TERM, after=4)
            if re.search(rf"\b{spaced(condition)}\b", text) and block.height <= height:
                listed.append(block)
                height -= block.height
        return listed

    def _usual(self, offer: Offer) -> list[str]:
        return [key for key in self._catalog.build(self._hero.kind).usual_picks if key in offer.choices][: offer.pick]

    def _card_blocks(self, width: int, offer: Offer, key: str) -> Iterator[Block]:
        canvas, catalog, bare = self.app.canvas, self._catalog, without_picks(self._hero, offer.choices)
        with_it = with_pick(catalog, bare, key)
        changed = blocks.hero_changes(catalog, bare, with_it)
        for feature in changed.gained[:1]:
            kind, color = blocks.feature_kind(feature)
            tile = blocks.feature_tile(feature, catalog.creature(with_it))
            yield blocks.title_block(feature.name, capital(kind), color, tile)
            if feature.flavor:
                yield prose(canvas, width, feature.flavor, blocks.FLAVOR, after=8)
            yield from blocks.rule_blocks(canvas, width, feature)
        for feature in changed.gained[1:]:
            yield from blocks.feature_blocks(canvas, width, feature)
        if changed.numbers:
            yield caption("CHANGES")
            yield from blocks.number_change_blocks(canvas, width, changed.numbers)

    def _turn_page(self, offer: Offer) -> None:
        following = self._first_card + _MOST_CARDS
        self._first_card = following if following < len(offer.choices) else 0

    def _choose(self, offer: Offer, key: str) -> None:
        """Takes a choice, or gives back one of several. Once none is missing, the keyboard's focus moves to Done."""
        if key in picked_from(offer, self._hero) and offer.pick > 1:
            self._hero = without_picks(self._hero, [key])
        else:
            self._hero = with_pick(self._catalog, self._hero, key)
        if len(picked_from(offer, self._hero)) == offer.pick:
            self.form.focus = "go"

    def _go_to(self, step: int) -> None:
        self._step, self._first_card, self.form.focus = step, 0, ""
        self.app.input.ignore_double_press()

    def _go_on(self) -> None:
        if self._step + 1 < len(self._offers):
            self._go_to(self._step + 1)
        else:
            self.app.pop()
            self.app.play("learn")
            self._done(self._hero)
            if self.app.screens:
                self.app.screen.arrange()


def _draw_chips(changes: Sequence[NumberChange], canvas: Canvas, rect: Rect) -> None:
    """Draws changes side by side in one row or two, as many as fit."""
    if sum(blocks.change_width(canvas, change) + 6 for change in changes) <= rect.width:
        rect = centered(rect, rect.width, _CHIP_HEIGHT)
    rows = [cut_top(rect, _CHIP_HEIGHT, gap=6), cut_top(rect, _CHIP_HEIGHT)]
    for change in changes:
        width = blocks.change_width(canvas, change)
        if row := next((row for row in rows if row.width >= width), None):
            blocks.draw_change(change, canvas, cut_left(row, width, gap=6))
