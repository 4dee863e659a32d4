"""Choosing and setting up a battle: the map, the rules, and who plays each side."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path

import pygame
from pygame import Rect

from game.ai.levels import DEFAULT_LEVEL, LEVELS
from game.content.maps import LoadedMap, bundled_maps, load_map
from game.content.maps.units import FEWEST_SIDES, MOST_SIDES
from game.model.errors import BadInput
from game.model.heroes import Member
from game.model.phrases import side_name, tally
from game.rules import registry
from game.rules.registry import rule_set
from game.saves.container import PERSON
from game.ui.app.loop import App
from game.ui.battle.lineup import Lineup
from game.ui.battle.match import LESSON, Match
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centered, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from game.ui.drawing.theme import SideLook
from game.ui.mapview.overview import draw_overview, overview_height, thumbnail
from game.ui.screens.navigation import start_battle
from game.ui.screens.warband import WarbandBuilder
from game.ui.widgets.controls import Button, Choice, Stepper
from game.ui.widgets.screens import Page
from game.ui.widgets.scrolling import Article, ListBox, ListRow, prose
from game.ui.widgets.widget import Drawing, Widget, label, panel, paragraph, side_badge

GAP = 12
_CONTROLLERS = {PERSON: "Person"} | {level: f"{level.capitalize()} computer" for level in LEVELS}
_SIDE_COUNTS = {count: str(count) for count in range(FEWEST_SIDES, MOST_SIDES + 1)}
_CARD_HEIGHTS = (82, 118)
_ROOM_FOR_BRIEFING = 110
_LIST_WIDTH, _ROW_HEIGHT, _THUMBNAIL = 280, 57, (60, 45)


class SetupScreen(Page):
    """The set-up of one map. A choice that cannot be played is refused at once, with its reason."""

    title = "Set up the battle"

    def __init__(self, app: App, lineup: Lineup) -> None:
        super().__init__(app, focus="Fight")
        self.lineup = lineup

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        forces = cut_right(body, max(350, body.width * 47 // 100), gap=GAP)
        yield from self._map(body)
        yield from self._forces(forces)
        yield Button(cut_right(footer, forces.width), "Fight", self.start, "primary", "melee", style=theme.HEADING)

    def start(self) -> None:
        start_battle(self.app, Match.of(self.lineup))

    def _change(self, changed: Callable[[], Lineup]) -> bool:
        try:
            lineup = changed()
            problems = lineup.loaded.problems
        except BadInput as error:
            problems = (str(error),)
        if problems:
            self.app.toast(problems[0], bad=True)
        else:
            self.lineup = lineup
        return not problems

    def _map(self, rect: Rect) -> Iterator[Widget]:
        canvas, loaded = self.app.canvas, self.lineup.loaded
        yield panel(rect)
        rect = inset(rect, 14)
        height = min(overview_height(loaded, rect.width), rect.height - _ROOM_FOR_BRIEFING - 50)
        yield Drawing(cut_top(rect, height, gap=10), partial(draw_overview, loaded))
        heading = cut_top(rect, 30, gap=4)
        size = f"{loaded.board.columns} × {loaded.board.rows}"
        yield label(cut_right(heading, canvas.width(size, theme.SMALL), gap=8), size, theme.SMALL, "right")
        yield Drawing(heading, lambda canvas, rect: canvas.name(loaded.name, rect, theme.HEADING))
        room = Article.room(rect)
        briefing = [prose(canvas, room, loaded.parsed.briefing, theme.Style(15), after=0)]
        notes = (
            [] if loaded.parsed.briefing else [prose(canvas, room, note, theme.SMALL, after=6) for note in loaded.notes]
        )
        yield Article(rect, briefing + notes, name=f"briefing of {loaded.path}")

    def _forces(self, rect: Rect) -> Iterator[Widget]:
        lineup, sides = self.lineup, self.lineup.loaded.sides
        yield panel(rect)
        rect = inset(rect, 14, 12)
        yield label(cut_top(rect, 18, gap=4), "RULES", theme.CAPTION)
        titles = {name: registry.rule_set(name).title for name in registry.NAMES}
        yield Choice(cut_top(rect, 34, gap=8), titles, lineup.loaded.rules, self._choose_rules, name="rules")
        blurb = registry.rule_set(lineup.loaded.rules).blurb
        blurb_height = max(2 * theme.SMALL.line, self.app.canvas.height(blurb, rect.width, theme.SMALL))
        if rect.height - blurb_height - 46 >= len(sides) * (_CARD_HEIGHTS[0] + 6):
            yield paragraph(cut_top(rect, blurb_height, gap=10), blurb, theme.SMALL)
        heading = cut_top(rect, 30, gap=6)
        yield Choice(cut_right(heading, 120), _SIDE_COUNTS, len(sides), self._choose_side_count, name="sides")
        yield label(heading, "SIDES", theme.CAPTION)
        rect.height = min(rect.height, len(sides) * (_CARD_HEIGHTS[1] + 6))
        for (side, look), card in zip(theme.side_looks(sides).items(), rows(rect, len(sides), gap=6), strict=True):
            yield from self._side(card, side, look)

    def _side(self, card: Rect, side: str, look: SideLook) -> Iterator[Widget]:
        lineup = self.lineup
        yield panel(card, theme.mix(theme.PANEL, look.color, 0.1), theme.mix(theme.PANEL, look.color, 0.4))
        card = inset(card, 8, 6 if card.height < _CARD_HEIGHTS[1] else 10)
        top = cut_top(card, 32, gap=5)
        choose = partial(self._choose_controller, side)
        yield Stepper(cut_right(top, 180, 6), _CONTROLLERS, lineup.controllers[side], choose, name=f"player of {side}")
        yield side_badge(cut_left(top, 20, gap=6), look)
        yield Drawing(top, lambda canvas, rect: canvas.name(side_name(side), rect))
        right = cut_right(card, 84, gap=6)
        if right.height >= 32 + theme.SMALL.line:
            yield label(cut_bottom(right, theme.SMALL.line), f"{lineup.points(side)} points", theme.SMALL, "center")
        edit = centered(right, 84, 32)
        creatures = [lineup.loaded.catalog.creature(member) for member in lineup.members(side)]
        members = tally(creature.name for creature in creatures)
        yield Drawing(card, partial(_draw_figures, [creature.figure for creature in creatures]), tip=members)
        build = partial(self._build_warband, side, look)
        yield Button(edit, "Warband", build, style=theme.Style(14, "semibold"), name=f"warband of {side}")

    def _choose_rules(self, rules: str) -> None:
        self._change(partial(self.lineup.with_rules, rules))

    def _choose_side_count(self, count: int) -> None:
        self._change(partial(self.lineup.with_side_count, count))

    def _choose_controller(self, side: str, controller: str) -> None:
        self.lineup = self.lineup.with_controller(side, controller)

    def _build_warband(self, side: str, look: SideLook) -> None:
        def deploy(members: tuple[Member, ...] | None) -> bool:
            return self._change(partial(self.lineup.with_warband, side, members))

        self.app.push(WarbandBuilder(self.app, self.lineup, side, look, deploy))


def _draw_figures(figures: list[str], canvas: Canvas, rect: Rect) -> None:
    """Draws figures in a row, overlapping to fit, with a count of any that still do not."""
    if not figures:
        canvas.text("None in view at the start", rect, theme.SMALL)
    size = min(rect.height, 52)
    room = 1 + (rect.width - size) // (size * 6 // 10)
    if len(figures) > room:
        canvas.text(f"+{len(figures) - room + 1}", cut_right(rect, 32), theme.SMALL, "right")
        figures = figures[: room - 1]
    step = min(size, (rect.width - size) / max(1, len(figures) - 1))
    for number, figure in enumerate(figures):
        canvas.figure(figure, Rect(rect.left + number * step, rect.top, size, rect.height))


def bundled_paths() -> list[Path]:
    return [path for path in bundled_maps().values() if path != LESSON]


@cache
def bundled_battle(path: Path) -> LoadedMap:
    return load_map(path)


@cache
def bundled_battles() -> list[LoadedMap]:
    """Returns the bundled battles by their `order` property, from gentle to hard."""
    maps = map(bundled_battle, bundled_paths())
    return sorted(maps, key=lambda loaded: int(str(loaded.parsed.tiled.properties["order"])))


class BattlePicker(SetupScreen):
    """The set-up screen, beside a list of battles to choose from."""

    def __init__(self, app: App, hotseat: bool) -> None:
        self.title = "Hotseat" if hotseat else "Solo"
        self.subtitle = "Choose a battle"
        self._hotseat = hotseat
        self._thumbnails: dict[LoadedMap, pygame.Surface] = {}
        self._thumbnail_scale = 0.0
        super().__init__(app, self._fresh_lineup(0))
        self.form.focus = "battles"

    def _fresh_lineup(self, index: int) -> Lineup:
        loaded = bundled_battles()[index]
        return Lineup.hotseat(loaded) if self._hotseat else Lineup.solo(loaded, DEFAULT_LEVEL)

    def update(self, seconds: float) -> bool:
        """Draws one thumbnail a frame, so that the screen need not wait for them all."""
        canvas = self.app.canvas
        if self._thumbnail_scale != canvas.scale:
            self._thumbnails, self._thumbnail_scale = {}, canvas.scale
        loaded = next((loaded for loaded in bundled_battles() if loaded not in self._thumbnails), None)
        if loaded:
            size = canvas.px(_THUMBNAIL[0]), canvas.px(_THUMBNAIL[1])
            self._thumbnails[loaded] = thumbnail(loaded, size, canvas.px(4))
        return loaded is not None

    def wake_in(self) -> float | None:
        return 0 if len(self._thumbnails) < len(bundled_battles()) else None

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        listing = cut_left(body, _LIST_WIDTH, gap=GAP)
        yield panel(listing)
        rows = [self._row(loaded) for loaded in bundled_battles()]
        yield ListBox(
            inset(listing, 8),
            rows,
            self._selected,
            self._select,
            self._open,
            _ROW_HEIGHT,
            _THUMBNAIL[0],
            name="battles",
        )
        yield from super().content(body, footer)

    def _select(self, index: int) -> None:
        players = self.lineup.controllers.values()
        self._selected = index
        self.lineup = self._fresh_lineup(index)
        for side, controller in zip(self.lineup.loaded.sides, players, strict=False):
            self.lineup = self.lineup.with_controller(side, controller)

    def _open(self, _: int) -> None:
        # A click on the battle that is already chosen should not skip its set-up.
        if self.app.using_keys:
            self.start()

    def _row(self, loaded: LoadedMap) -> ListRow:
        forces = " v ".join(str(sum(setup.side == side for setup in loaded.units) or "?") for side in loaded.sides)
        return ListRow(
            loaded.name, f"{rule_set(loaded.rules).title} · {forces}", picture=partial(self._draw_thumbnail, loaded)
        )

    def _draw_thumbnail(self, loaded: LoadedMap, canvas: Canvas, rect: Rect) -> None:
        if loaded in self._thumbnails:
            canvas.picture(self._thumbnails[loaded], rect)
        else:
            canvas.panel(rect, theme.SUNKEN, radius=4)
