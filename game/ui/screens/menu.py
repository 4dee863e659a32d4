"""The main menu. It imports the screens that it leads to late, so that it shows at once."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from importlib import import_module
from pathlib import Path

import pygame
from pygame import Rect

from game.model.errors import BadInput
from game.saves.container import PERSON
from game.saves.progress import progress_path
from game.saves.run_folder import latest_unfinished_run, unusable_run_since
from game.saves.save_folder import READS_PER_FRAME, SaveList, latest_unfinished, list_saves, unusable_autosave_since
from game.ui.app.loop import App
from game.ui.drawing import art, theme
from game.ui.drawing.canvas import Canvas, Point
from game.ui.drawing.layout import centered, cut_left, cut_top, inset
from game.ui.drawing.title import backdrop, title_picture
from game.ui.screens.saving import progress
from game.ui.widgets.controls import Button
from game.ui.widgets.screens import FormScreen
from game.ui.widgets.widget import Drawing, Widget

_SLICE_SECONDS = 0.01
_MODULES = (  # each imports little that those before it have not
    *("rules.protocol", "content.catalog", "content.pictures.raster", "content.pictures.svg", "content.tiled"),
    *("content.maps", "battle", "ai.levels"),
    *("saves.autosave", "ui.mapview.overview", "ui.battle.plans", "ui.battle.forecast", "ui.battle.hover"),
    *("ui.battle.screen", "ui.screens.navigation", "ui.screens.heroes", "ui.screens.saves"),
    *("generator.tiles.project", "generator.ground", "generator.battles", "campaign.storage"),
    *("ui.screens.campaign.roads", "ui.screens.campaign.runs", "ui.screens.browser", "ui.screens.lessons"),
    *("generator.tuning", "ui.screens.random_battle"),
)
_ENTRIES = (  # the title, the icon and what it is for
    ("Campaign", "road", "One party, many battles"),
    ("Solo", "computer", "Against the computer"),
    ("Hotseat", "person", "Two to four at one screen"),
    ("Random battle", "dice", "New ground, a measured enemy"),
    ("Learn to play", "flag", "Short lessons with a coach"),
    ("Open map", "map", "A Tiled map or an adventure"),
    ("Saves", "save", "Saved battles and replays"),
    ("Rules", "book", "With every creature"),
    ("Settings", "settings", "Display, sound, reactions"),
    ("Quit", "cross", ""),
)
_WIDTH, _ABOVE_ENTRIES = 380, 140
_ENTRY_HEIGHT = 44
_NOTICE_WIDTH, _NOTICE_TRIM, _NOTICE = 420, 48, theme.Style(14)
_NAME = theme.Style(58, "black")
_ENTRY = theme.Style(21, "bold")


@cache
def warm_up() -> Iterator[bool]:
    """Loads what a first battle needs, in steps that fit between two frames. It runs once for the whole game."""
    for module in _MODULES:
        import_module(f"game.{module}")
        yield True
    from PIL import Image

    from game.content.catalog import load_catalog
    from game.rules import registry
    from game.tasks import Task
    from game.ui.mapview.sprites import start_decoding
    from game.ui.screens.battle_list import bundled_battle, bundled_paths

    Image.preinit()
    yield True
    for rules in registry.NAMES:
        registry.rule_set(rules)
        yield True
        loading = Task(partial(load_catalog, rules))
        while not loading.run(time.perf_counter() + _SLICE_SECONDS):
            yield True
        yield True
    for path in bundled_paths():
        loaded = bundled_battle(path)
        yield True
    for picture in filter(None, {tile.cutout.picture for tile in loaded.art.tiles.values()}):
        start_decoding(picture)  # they all share these tiles
    yield True


@dataclass(eq=False)
class MenuEntry(Button):
    """A line of the menu, which explains itself when pointed at."""

    about: str = ""

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        if focused:
            canvas.panel(self.rect, theme.faded(theme.DARK, 0.75), theme.GOLD, radius=7)
        inside = inset(self.rect, 12, 0)
        canvas.icon(self.icon, cut_left(inside, 22, gap=14), theme.GOLD if focused else theme.MUTED)
        title = cut_left(inside, canvas.width(self.label, _ENTRY), gap=12)
        canvas.text(self.label, title, _ENTRY.colored(theme.GOLD) if focused else _ENTRY)
        if focused:
            canvas.name(self.about, inside, theme.SMALL, "right")


class Menu(FormScreen):
    """The main menu, at the bottom of the stack of screens."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._drawn = self._warm = self._seeking_save = False

    def update(self, seconds: float) -> bool:
        if self._seeking_save:
            self.arrange()
            if found := any(widget.name == "Continue" for widget in self.form.widgets):
                self.form.focus = "Continue"
            return found
        if self._drawn and not self._warm:
            self._warm = not next(warm_up(), False)
            if self._warm:
                backdrop(self.app.canvas.surface.size)  # every page is drawn on it
        return False

    def wake_in(self) -> float | None:
        return None if self._warm and not self._seeking_save else 0

    def widgets(self, window: Rect) -> Iterator[Widget]:
        entries = [(title, partial(self.open, title), icon, about) for title, icon, about in _ENTRIES]
        saves = list_saves(READS_PER_FRAME)
        unfinished = latest_unfinished(saves)
        self._seeking_save = not (unfinished or saves.complete)
        run = latest_unfinished_run()
        if run and not (unfinished and unfinished[1].saved > run[1].saved):
            folder, file = run
            entries.insert(0, ("Continue", partial(self._open_run, folder), "play", file.progress))
        elif unfinished:
            path, heading = unfinished
            about = f"{progress(heading)} · {heading.title}"
            entries.insert(0, ("Continue", partial(self._open_save, path), "play", about))
        elif saves.complete and not (self.form.focus or progress_path().exists()):
            self.form.focus = "Learn to play"
        offered = [each[1].saved.timestamp() for each in (run, unfinished) if each]
        skipped = _skipped(saves, max(offered)) if offered else ""
        step = min(_ENTRY_HEIGHT, (window.height - _ABOVE_ENTRIES - 30) // len(entries))
        column = centered(window, _WIDTH, _ABOVE_ENTRIES + len(entries) * step).move_to(left=window.width // 20)
        yield Drawing(cut_top(column, 110, gap=_ABOVE_ENTRIES - 110), _draw_name)
        if skipped:
            height = self.app.canvas.height(skipped, _NOTICE_WIDTH - _NOTICE_TRIM, _NOTICE) + 16
            beside = Rect(0, 0, _NOTICE_WIDTH, height).move_to(midleft=(column.right + 10, column.top + step // 2))
            yield Drawing(beside, partial(_draw_notice, skipped))
        for title, action, icon, about in entries:
            yield MenuEntry(cut_top(column, step - 2, gap=2), title, action, icon=icon, about=about)

    def _open_run(self, folder: Path) -> None:
        from game.ui.screens.campaign.runs import open_run

        with self.app.toasting(BadInput):
            open_run(self.app, folder)

    def _open_save(self, path: Path) -> None:
        from game.ui.screens.navigation import open_save

        open_save(self.app, path)

    def open_battles(self, players: Sequence[str], after: str = "") -> None:
        """Opens the list of battles in place of all else, with a player for each side."""
        from game.ui.screens.setup import BattlePicker

        self.app.home(BattlePicker(self.app, set(players) == {PERSON}, after, players))

    def open(self, title: str) -> None:
        """Opens an entry in place of all else."""
        if title == "Quit":
            return self.app.quit()
        from game.ui.screens import browser, lessons, random_battle, reference, saves, settings, setup
        from game.ui.screens.campaign.runs import RunsScreen

        screens: dict[str, Callable[[App], FormScreen]] = {
            "Campaign": RunsScreen,
            "Random battle": random_battle.RandomBattleScreen,
            "Solo": partial(setup.BattlePicker, hotseat=False),
            "Hotseat": partial(setup.BattlePicker, hotseat=True),
            "Learn to play": lessons.LessonsScreen,
            "Open map": browser.MapBrowser,
            "Saves": saves.SavesScreen,
            "Rules": reference.ReferenceScreen,
            "Settings": settings.SettingsDialog,
        }
        return self.app.home(screens[title](self.app))

    def back(self) -> None:
        self.form.focus = "Quit"

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION and self.form.hovered:
            self.form.focus = self.form.hovered.name
        super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.blit(title_picture(canvas.surface.size))
        self.form.draw(canvas, ring=False)
        self._drawn = True


def _skipped(saves: SaveList, offered: float) -> str:
    """Returns a warning if a run or a battle cannot be opened that is newer than the one that Continue offers."""
    for what, problem, entry in (
        ("run", unusable_run_since(offered), "Campaign"),
        ("battle", unusable_autosave_since(offered, saves), "Saves"),
    ):
        if problem:
            why = f"Your latest {what} cannot be opened ({problem.verdict.lower()})"
            return f"{why}, so Continue opens an older game. See {entry} for more."
    return ""


def _draw_notice(words: str, canvas: Canvas, rect: Rect) -> None:
    canvas.panel(rect, theme.DARK, theme.BAD, radius=7)
    inside = inset(rect, 10, 8)
    canvas.icon("warning", cut_left(inside, 18, gap=_NOTICE_TRIM - 38), theme.BAD)
    canvas.paragraph(words, inside, _NOTICE)


def _draw_name(canvas: Canvas, rect: Rect) -> None:
    canvas.picture(art.emblem(canvas.px(96)), cut_left(rect, 96, gap=14))
    canvas.text("Bloodied", cut_top(rect, 76), _NAME)
    canvas.text("Know the odds. Then roll.", cut_top(rect, 22).move(3, -2), theme.Style(18, "italic", theme.GOLD))
