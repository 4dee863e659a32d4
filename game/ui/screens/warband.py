"""Building a warband."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from pygame import Rect

from game.content.heroes import builds, new_hero
from game.model.heroes import Hero, Member
from game.model.phrases import side_name
from game.rules.registry import rule_set
from game.ui.app.loop import App
from game.ui.battle.glossary import glossary_of
from game.ui.battle.lineup import Lineup
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import SideLook
from game.ui.screens.creature_filter import NO_MATCH, CreatureFilter
from game.ui.screens.creature_page import creature_blocks, creature_row
from game.ui.screens.heroes import HeroEditor
from game.ui.screens.warband_dialogs import LoadWarband, SaveWarband
from game.ui.widgets.controls import Button, Stepper
from game.ui.widgets.screens import Confirm, Page
from game.ui.widgets.scrolling import Article, ListBox
from game.ui.widgets.widget import Drawing, Widget, label, panel

_GAP = 12
_UNSAVED = "This warband has been neither saved nor sent to the field."
_EMPTY = "Add a creature first."
_RECRUIT_HEIGHT = 46
_LARGER_BUDGETS = (1.5, 2, 2.5, 3)
"""Multiples of the rule set's budget that the player can choose instead."""


class WarbandBuilder(Page):
    """The warband editor. `deploy` puts one on the map (None for the map's own) and returns whether it fits.

    Of the map's own creatures, it shows and counts only those that start in view.
    """

    title = "Warband"

    def __init__(
        self, app: App, lineup: Lineup, side: str, look: SideLook, deploy: Callable[[tuple[Member, ...] | None], bool]
    ) -> None:
        super().__init__(app, focus="recruits")
        self.subtitle = side_name(side)
        self._catalog, self._look, self._deploy = lineup.loaded.catalog, look, deploy
        self.glossary = glossary_of(self._catalog.rules)
        self._map_default = lineup.with_warband(side, None).members(side)
        # A player should be able to spend as much as the map does on this side, or as anyone has on a warband.
        least = max(self._catalog.budget, self._catalog.points(self._map_default))
        self._budget = max([least, *map(lineup.points, lineup.warbands)])
        larger = [round(self._catalog.budget * times) for times in _LARGER_BUDGETS]
        self._budgets = sorted({least, self._budget, *(budget for budget in larger if budget > least)})
        self._filter = CreatureFilter(self._show_first_recruit)
        self._members = list(lineup.members(side))
        self._shown: Member = self._members[0] if self._members else next(iter(self._catalog.recruits))
        self._name, self._saved = "", Counter(self._members)

    def back(self) -> None:
        if Counter(self._members) == self._saved:
            self.app.pop()
        else:
            self.app.push(Confirm(self.app, "Discard the changes?", _UNSAVED, "Discard", self.app.pop))

    @property
    def _points(self) -> int:
        return self._catalog.points(self._members)

    @property
    def _recruits(self) -> list[Member]:
        return [creature.kind for creature in self._filter.listed(self._catalog.recruits.values())]

    def _show_first_recruit(self) -> None:
        self._shown = next(iter(self._recruits), self._shown)

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        width = body.width * 29 // 100
        available, ranks = cut_left(body, width, _GAP), cut_right(body, width, _GAP)
        yield from self._available(available)
        yield from self._about(body.copy())
        yield from self._ranks(ranks)
        empty = "" if self._members else _EMPTY
        excess = self._points - self._budget
        over = f"It is over the budget by {excess}. Remove someone, or choose a larger budget." * (excess > 0)
        done = cut_right(footer, width, gap=_GAP)
        load, save = columns(cut_right(footer, body.width), 2, gap=_GAP)
        yield Button(load, "Load", self._load, icon="book", tip="A ready-made warband, or one that you saved")
        yield Button(save, "Save", self._save, icon="save", why_not=empty)
        yield Button(
            done, "Take the field", self._finish, "primary", "check", why_not=over or empty * bool(self._map_default)
        )

    def _available(self, rect: Rect) -> Iterator[Widget]:
        yield panel(rect)
        rect = inset(rect, 8)
        heading = inset(cut_top(rect, 26, gap=2), 8, 0)
        yield label(cut_right(heading, 60), "POINTS", theme.CAPTION.colored(theme.MUTED), "right")
        yield label(heading, "RECRUITS", theme.CAPTION)
        yield from self._filter.widgets(rect)
        add, recruits = cut_bottom(rect, 36, gap=8), self._recruits
        make = cut_right(add, add.width * 11 // 20, gap=8) if builds(self._catalog) else None
        rows = [
            creature_row(creature)._replace(
                aside=str(creature.points), color=theme.FAINT if self._why_not_add(creature.kind) else theme.LIGHT
            )
            for creature in map(self._catalog.creature, recruits)
        ]
        selected, show = recruits.index(self._shown) if self._shown in recruits else -1, partial(self._show, recruits)
        yield ListBox(
            rect, rows, selected, show, lambda _: self._add(), _RECRUIT_HEIGHT, empty=NO_MATCH, name="recruits"
        )
        yield Button(
            add, "Add", self._add, icon="plus", why_not=self._why_not_add(self._shown) if recruits else NO_MATCH
        )
        if make:
            yield Button(make, "Make a hero", self._make_hero, icon="person")

    def _about(self, rect: Rect) -> Iterator[Widget]:
        yield panel(rect)
        creature = self._catalog.creature(self._shown)
        edit = inset(cut_bottom(rect, 44), 8, 4).move(0, -4) if isinstance(self._shown, Hero) else None
        page = inset(rect, 16).move(4, 0)
        blocks = creature_blocks(self.app.canvas, Article.room(page), rule_set(self._catalog.rules), creature)
        yield Article(page, blocks, name=f"about {creature.kind}")
        if edit:
            yield Button(edit, "Change this hero", self._change_hero, icon="person")

    def _ranks(self, rect: Rect) -> Iterator[Widget]:
        yield panel(rect)
        rect = inset(rect, 8)
        yield Drawing(inset(cut_top(rect, 44, gap=2), 8, 0), self._draw_budget)
        budgets = {budget: f"Budget: {budget}" for budget in self._budgets}
        yield Stepper(cut_top(rect, 30, gap=5), budgets, self._budget, self._set_budget, name="budget")
        remove, clear = columns(cut_bottom(rect, 36, gap=8), 2, gap=8)
        counts = Counter(self._members)
        members, rows = list(counts), []
        for member, count in counts.items():
            creature = self._catalog.creature(member)
            rows.append(
                creature_row(creature, self._look)._replace(aside=f"{count} × " * (count > 1) + str(creature.points))
            )
        selected = members.index(self._shown) if self._shown in members else -1
        yield ListBox(
            rect, rows, selected, partial(self._show, members), self._open_member, empty="Nobody yet.", name="ranks"
        )
        absent = "Choose a member of the warband." if selected < 0 else ""
        yield Button(remove, "Remove", self._remove, icon="minus", why_not=absent)
        yield Button(clear, "Clear", self._clear, why_not="" if self._members else "It is empty.")

    def _draw_budget(self, canvas: Canvas, rect: Rect) -> None:
        color = theme.BAD if self._points > self._budget else theme.GOLD
        heading = cut_top(rect, 26, gap=2)
        canvas.text("IN THE RANKS", cut_left(heading, 100), theme.CAPTION)
        canvas.text(f"{self._points} of {self._budget} points", heading, theme.Style(14, "semibold"), "right")
        canvas.bar(cut_top(rect, 8), self._points / max(self._budget, 1), color)

    def _set_budget(self, budget: int) -> None:
        self._budget = budget

    def _why_not_add(self, member: Member) -> str:
        if isinstance(member, Hero):
            return "Choose a recruit."
        left, points = self._budget - self._points, self._catalog.points([member])
        return f"It costs {points}, and you have {max(left, 0)} left." if points > left else ""

    def _show(self, listed: list[Member], index: int) -> None:
        self._shown = listed[index]

    def _add(self) -> None:
        if why_not := self._why_not_add(self._shown):
            self.app.toast(why_not)
        else:
            self._members.append(self._shown)

    def _open_member(self, index: int) -> None:
        """Removes a creature. A built hero, which would be lost, is opened instead."""
        (self._change_hero if isinstance(self._shown, Hero) else self._remove)()

    def _remove(self) -> None:
        """Removes one of the selected kind, and selects a neighbor so that removing can go on."""
        members, member = self._members, self._shown
        place = list(dict.fromkeys(members)).index(member)
        del members[len(members) - 1 - members[::-1].index(member)]
        if member not in members:
            self.app.input.ignore_double_press()  # another creature takes its place
        left = list(dict.fromkeys(members))
        self._shown = left[min(place, len(left) - 1)] if left else _kind_of(member)

    def _clear(self) -> None:
        self._members, self._shown = [], _kind_of(self._shown)

    def _make_hero(self) -> None:
        """Opens the editor on a new hero: of the build that is shown, or else of the first."""
        offered = [build for listed in builds(self._catalog).values() for build in listed]
        build = next((build for build in offered if build.kind == _kind_of(self._shown)), offered[0])
        hero = new_hero(self._catalog, build.kind, build.level, others=self._heroes, random=Random())
        self._edit(hero, len(self._members), "Make a hero")

    def _change_hero(self) -> None:
        assert isinstance(self._shown, Hero)
        self._edit(self._shown, self._members.index(self._shown), "Change a hero")

    @property
    def _heroes(self) -> list[Hero]:
        return [member for member in self._members if isinstance(member, Hero)]

    def _edit(self, hero: Hero, place: int, title: str) -> None:
        def keep(changed: Hero) -> None:
            self._members[place : place + 1], self._shown = [changed], changed

        left = self._budget - self._points + self._catalog.points(self._members[place : place + 1])
        self.app.push(HeroEditor(self.app, self._catalog, hero, keep, self._heroes, left, title=title))

    def _load(self) -> None:
        self.app.push(LoadWarband(self.app, self._catalog, self._map_default, self._take))

    def _save(self) -> None:
        self.app.push(SaveWarband(self.app, self._catalog.rules, self._name, tuple(self._members), self._take))

    def _take(self, name: str, members: tuple[Member, ...]) -> None:
        self._name, self._members, self._saved = name, list(members), Counter(members)
        self._shown = members[0] if members else _kind_of(self._shown)

    def _finish(self) -> None:
        if self._deploy(None if Counter(self._members) == Counter(self._map_default) else tuple(self._members)):
            self.app.pop()


def _kind_of(member: Member) -> str:
    return member.kind if isinstance(member, Hero) else member
