"""Making a hero: its build, its name, its look and its picks."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from msgspec.structs import replace
from pygame import Rect

from game.content import heroes
from game.content.catalog import Build, Catalog
from game.model.heroes import COLORS, EMBLEMS, HIGHEST_LEVEL, LONGEST_NAME, Emblem, Hero, HeroColor, Look
from game.model.phrases import capital
from game.rules.sheets.offers import Offer
from game.ui.app.loop import App
from game.ui.battle.glossary import glossary_of
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Point
from game.ui.drawing.layout import centered, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.looks import HERO_COLORS, is_bright
from game.ui.drawing.theme import Style
from game.ui.screens.heroes import blocks
from game.ui.screens.heroes.cards import draw_numbers, draw_stage
from game.ui.screens.heroes.equipment import EquipmentScreen
from game.ui.screens.heroes.picks import PickScreen, pick_features
from game.ui.screens.heroes.sheet import SheetScreen
from game.ui.widgets.controls import CHEVRON_RIGHT, Button, Choice, Value
from game.ui.widgets.screens import Confirm, Page
from game.ui.widgets.scrolling import ListBox, ListRow
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Drawing, Widget, label, panel, paragraph

_GAP, _FIELD = 12, 34
_PICK_HEIGHTS = (45, 90)
_NUMBERS = 6


class HeroEditor(Page):
    """Changes a hero, such as one from `new_hero`. On Done it closes and calls `done` with the result.

    `others` are the heroes whose names and looks it should not draw. With `points_left`, the player also sets its level
    and items, and sees its cost beside them. Without `rebuild`, only its name and its look can change.
    """

    def __init__(
        self,
        app: App,
        catalog: Catalog,
        hero: Hero,
        done: Callable[[Hero], object],
        others: Sequence[Hero] = (),
        points_left: int | None = None,
        rebuild: bool = True,
        title: str = "Make a hero",
    ) -> None:
        super().__init__(app, focus="builds" if rebuild else "name")
        self.title, self._catalog, self._done, self._others = title, catalog, done, others
        self.glossary = glossary_of(catalog.rules)
        self._points_left, self._rebuild = points_left, rebuild
        self._hero = self._start = heroes.with_usual_picks(catalog, hero) if rebuild else hero
        self._name, self._random = hero.name, Random()
        offered = [build for listed in heroes.builds(catalog).values() for build in listed]
        self._builds = list(
            dict.fromkeys([*offered, catalog.build(hero.kind)] if rebuild else [catalog.build(hero.kind)])
        )
        self._by_build: dict[str, Hero] = {}
        """The hero as it last was with each build, so that a look at another build loses nothing."""

    @property
    def hero(self) -> Hero:
        return replace(self._hero, name=unicodedata.normalize("NFC", " ".join(self._name.split())))

    def back(self) -> None:
        if self.hero == self._start:
            self.app.pop()
        else:
            question = "The changes to this hero have not been kept."
            self.app.push(Confirm(self.app, "Discard the changes?", question, "Discard", self.app.pop))

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        yield from self._build_list(cut_left(body, body.width * 23 // 100, gap=_GAP))
        yield from self._identity(cut_left(body, body.width * 43 // 100, gap=_GAP))
        yield from self._picks(body)
        done = cut_right(footer, 200, gap=_GAP)
        if self._rebuild:
            yield Button(cut_left(footer, 150, _GAP), "Random", self._draw_hero, icon="dice", tip="A random hero")
        sheet = partial(SheetScreen, self.app, self._catalog, self._named)
        yield Button(cut_left(footer, 130, _GAP), "Sheet", lambda: self.app.push(sheet()), icon="book")
        why_not = "" if self.hero.name else "Give the hero a name."
        if self._points_left is not None:
            yield Button(
                cut_left(footer, 150, _GAP), f"Items ({len(self._hero.items)})", self._equip, icon="pack", name="Items"
            )
            points = self._catalog.creature(self._hero).points
            left = max(0, self._points_left)
            cost = f"{points} of {left} points"
            yield label(footer, cost, theme.STRONG.colored(theme.BAD if points > left else theme.GOLD), "right")
        yield Button(done, "Done", self._finish, "primary", "check", why_not=why_not)

    @property
    def _named(self) -> Hero:
        """The hero, with its old name while the field is empty."""
        return self.hero if self.hero.name else self._hero

    def _build_list(self, rect: Rect) -> Iterator[Widget]:
        yield panel(rect)
        rect = inset(rect, 8)
        yield label(inset(cut_top(rect, 24, gap=2), 8, 0), "BUILD", theme.CAPTION)
        rows = [ListRow(each.name, each.class_name, picture=partial(self._draw_build, each)) for each in self._builds]
        selected = self._builds.index(self._catalog.build(self._hero.kind))
        yield ListBox(rect, rows, selected, self._choose_build, row_height=48, name="builds")

    def _draw_build(self, build: Build, canvas: Canvas, rect: Rect) -> None:
        canvas.portrait(self._catalog.creatures[build.kind].figure, rect)

    def _identity(self, rect: Rect) -> Iterator[Widget]:
        hero, look = self._hero, self._hero.look
        yield panel(rect)
        rect = inset(rect, 12)
        levels = cut_bottom(rect, _FIELD, gap=8) if self._points_left is not None else None
        emblems, colors, name = (cut_bottom(rect, _FIELD, gap=8) for _ in range(3))
        yield Drawing(cut_bottom(rect, 42, gap=8), partial(draw_numbers, self._catalog, hero, slice(_NUMBERS)))
        summary = cut_bottom(rect, 3 * theme.SMALL.line, gap=8)
        yield paragraph(summary, self._catalog.build(hero.kind).summary, theme.SMALL.colored(theme.LIGHT), "center")
        yield Drawing(rect, partial(draw_stage, self._catalog, hero))
        dice = cut_right(name, _FIELD + 6, gap=6)
        yield TextField(name, self._name, self._rename, placeholder="A name", longest=LONGEST_NAME, name="name")
        yield Button(dice, "", self._draw_name, icon="dice", tip="Another name", name="another name")
        yield _Swatches(colors, {each: each for each in COLORS}, look.color, self._set_color, _draw_color, name="color")
        yield _Swatches(
            emblems, {each: each for each in EMBLEMS}, look.emblem, self._set_emblem, _draw_emblem, name="emblem"
        )
        if levels:
            yield label(cut_left(levels, 50), "LEVEL", theme.CAPTION)
            options = {level: str(level) for level in range(1, HIGHEST_LEVEL + 1)}
            yield Choice(levels, options, hero.level, self._set_level, name="level")

    def _picks(self, rect: Rect) -> Iterator[Widget]:
        catalog, hero = self._catalog, self._hero
        yield panel(rect)
        rect = inset(rect, 8)
        heading = inset(cut_top(rect, 24, gap=2), 8, 0)
        yield label(cut_left(heading, 150), "POWERS AND TRAITS", theme.CAPTION)
        yield label(heading, "Choose one to change it" * self._rebuild, Style(13, color=theme.MUTED), "right")
        picks = [
            (offer, key)
            for offer in heroes.offers(catalog, hero)
            for key in offer.choices
            if key in heroes.picked_from(offer, hero)
        ]
        rows = []
        for offer, key in picks:
            for feature in pick_features(catalog, hero, key)[:1]:
                aside = capital(blocks.feature_kind(feature)[0])
                tile, fixed = blocks.feature_tile(feature, catalog.creature(hero)), self._is_fixed(offer)
                rows.append(
                    ListRow(
                        feature.name,
                        str(feature._replace(heading=feature.reach)),
                        aside,
                        tile,
                        theme.MUTED if fixed else theme.LIGHT,
                    )
                )
        height = max(_PICK_HEIGHTS[0], min(_PICK_HEIGHTS[1], rect.height // max(1, len(rows))))
        self._selected = min(self._selected, len(rows) - 1)
        yield _PickList(
            rect, rows, self._selected, self._select, lambda at: self._repick(picks[at][0]), height, name="picks"
        )

    def _is_fixed(self, offer: Offer) -> bool:
        return not self._rebuild or offer.pick == len(offer.choices)

    def _repick(self, offer: Offer) -> None:
        if self._is_fixed(offer):
            self.app.toast("Every hero of this class has that." if self._rebuild else "That can no longer be changed.")
        else:
            self.app.push(PickScreen(self.app, self._catalog, self._named, self._set, offer=offer))

    def _equip(self) -> None:
        self.app.push(EquipmentScreen(self.app, self._catalog, [self._named], None, lambda own, _: self._set(own[0])))

    def _set(self, hero: Hero) -> None:
        self._hero = hero

    def _choose_build(self, index: int) -> None:
        old, kind = self._hero, self._builds[index].kind
        self._by_build[old.kind] = old
        earlier = self._by_build.get(kind, replace(old, kind=kind, picks=()))
        items = tuple(key for key in earlier.items if heroes.can_use(self._catalog, earlier, key))
        self._hero = replace(earlier, look=old.look, items=items)
        self._set_level(old.level)

    def _set_level(self, level: int) -> None:
        self._hero = heroes.with_usual_picks(self._catalog, heroes.with_level(self._catalog, self._hero, level))

    def _set_color(self, color: HeroColor) -> None:
        self._hero = replace(self._hero, look=Look(color, self._hero.look.emblem))

    def _set_emblem(self, emblem: Emblem) -> None:
        self._hero = replace(self._hero, look=Look(self._hero.look.color, emblem))

    def _rename(self, name: str) -> None:
        self._name = name

    def _draw_name(self) -> None:
        self._name = heroes.unused_name([*self._others, self.hero], self._random)

    def _draw_hero(self) -> None:
        """Makes a hero of another build, with a new name and look, and its usual picks."""
        rest = [index for index, build in enumerate(self._builds) if build.kind != self._hero.kind]
        self._choose_build(self._random.choice(rest or [0]))
        self._draw_name()
        self._hero = replace(self._hero, look=heroes.unused_look([*self._others, self._hero], self._random))

    def _finish(self) -> None:
        self.app.pop()
        self._done(self.hero)
        if self.app.screens:
            self.app.screen.arrange()


@dataclass(eq=False)
class _Swatches(Choice[Value]):
    """A choice whose options are pictures."""

    paint: Callable[[Value, bool, Canvas, Rect], object]

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        for value, cell in zip(self.options, columns(self.rect, len(self.options)), strict=True):
            cell = centered(cell, cell.width - 2, cell.height)
            if value == self.value or (pointer and cell.collidepoint(pointer)):
                canvas.panel(cell, theme.HOVER, theme.LIGHT if value == self.value else None, radius=7, thickness=2)
            self.paint(value, value == self.value, canvas, inset(cell, 5))


def _draw_color(color: HeroColor, chosen: bool, canvas: Canvas, rect: Rect) -> None:
    canvas.panel(rect, HERO_COLORS[color], radius=4)
    if chosen:
        canvas.icon("check", inset(rect, 5), theme.DARK if is_bright(color) else theme.WHITE)


def _draw_emblem(emblem: Emblem, chosen: bool, canvas: Canvas, rect: Rect) -> None:
    canvas.icon(f"emblem_{emblem}", inset(rect, 2), theme.WHITE if chosen else theme.MUTED)


class _PickList(ListBox):
    """A list whose rows open at the first click, and show as much of their detail as there is room for."""

    def click(self, point: Point) -> None:
        before = self.selected
        super().click(point)
        if (index := self.row_at(point)) is not None and index != before and self.open:
            self.open(index)

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        selected, self.selected = self.selected, self.selected if focused else -1
        super().draw(canvas, pointer, focused)
        self.selected = selected

    def _draw_row(self, canvas: Canvas, row: ListRow, rect: Rect) -> None:
        canvas.panel(rect.inflate(10, 6), theme.faded(theme.DARK, 0.3), radius=7)
        if row.picture:
            row.picture(canvas, cut_left(rect, 33, gap=10))
        canvas.stroke(
            CHEVRON_RIGHT, cut_right(rect, 13, gap=4), theme.GOLD if row.color == theme.LIGHT else theme.PANEL
        )
        small = Style(13, color=theme.MUTED)
        roomy = rect.height >= 22 + 2 * small.line
        title = cut_top(rect, 22 if roomy else rect.height)
        canvas.text(row.aside, cut_right(title, canvas.width(row.aside, small), gap=6), small)
        canvas.text(row.title, title, theme.STRONG)
        if roomy:
            canvas.paragraph(_whole_sentences(canvas, row.detail, rect, small), rect, small)


def _whole_sentences(canvas: Canvas, text: str, rect: Rect, style: Style) -> str:
    """Returns as many sentences as fit, with an ellipsis for the rest."""
    sentences = text.split(". ")
    shorter = [f"{'. '.join(sentences[:count])}. …" for count in range(len(sentences) - 1, 0, -1)]
    return next((each for each in (text, *shorter) if canvas.height(each, rect.width, style) <= rect.height), "")
