"""Opening a file: the map browser, and the list of a map's problems."""

import os
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Rect

from game.ai.levels import DEFAULT_LEVEL
from game.campaign.adventure import find_adventure
from game.content.archives import ARCHIVE_SUFFIX
from game.content.maps import load_map
from game.content.maps.loading import MAP_SUFFIXES
from game.model.errors import BadInput
from game.paths import MAPS
from game.saves.container import is_battle_file
from game.ui.app import actions
from game.ui.app.loop import App
from game.ui.battle.lineup import Lineup
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centered, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.screens.campaign.party import PartyScreen
from game.ui.screens.campaign.runs import playable_adventure
from game.ui.screens.navigation import open_save
from game.ui.screens.setup import SetupScreen
from game.ui.widgets.controls import Button
from game.ui.widgets.screens import BUTTON_HEIGHT, GAP, Dialog, Page
from game.ui.widgets.scrolling import Article, Block, ListBox, ListRow
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Widget, label, panel, paragraph

_SUFFIXES = (*MAP_SUFFIXES, ARCHIVE_SUFFIX, ".toml")
_LONGEST_PATH = 1000
_FOLDER = "M3 6.5H9.5L11.5 9H21V18.5H3Z"
_MAP = "M3 6.5 9 4.5 15 6.5 21 4.5V17.5L15 19.5 9 17.5 3 19.5ZM9 4.5V17.5M15 6.5V19.5"
_ADVICE = "You can also drop a map on this window.\n\nFor a starter to edit in Tiled, run “bloodied new FOLDER”."
_WIDTH, _TALLEST_LIST = 720, 400
_SIGN, _SPACING = 32, 12


class _Entry(NamedTuple):
    path: Path
    is_folder: bool


def _entries(folder: Path) -> list[_Entry]:
    """Returns folders and then maps, leaving out what is hidden."""
    with os.scandir(folder) as listing:
        found = [_Entry(Path(entry), _is_folder(Path(entry))) for entry in listing if not entry.name.startswith(".")]
    wanted = [entry for entry in found if entry.is_folder or entry.path.suffix.lower() in _SUFFIXES]
    return sorted(wanted, key=lambda entry: (not entry.is_folder, entry.path.name.casefold()))


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - Path.is_dir raises where it may not look


def _draw_sign(entry: _Entry, canvas: Canvas, rect: Rect) -> None:
    canvas.stroke(_FOLDER if entry.is_folder else _MAP, centered(rect, 20, 20), _color(entry))


def _color(entry: _Entry) -> theme.Color:
    return theme.MUTED if entry.is_folder else theme.GOLD


class MapBrowser(Page):
    """Lists one folder at a time. A path can be typed or pasted too."""

    title = "Open a map"
    subtitle = "A Tiled map (.tmx, .tmj, .json), a Universal VTT file, an adventure (.toml), or a .zip"

    def __init__(self, app: App) -> None:
        super().__init__(app, focus="files")
        self._folder = Path.cwd()
        self._typed = str(self._folder)
        self._entries: list[_Entry] = []
        self._enter(self._folder)

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        yield from self._places(cut_left(body, 220, gap=GAP))
        yield panel(body)
        body = inset(body, 14)
        bar = cut_top(body, 38, gap=10)
        at_top = "This is the top folder." if self._folder == self._folder.parent else ""
        up = cut_left(bar, 90, gap=10)
        yield Button(up, "↑ Up", self._go_up, tip="The folder above", why_not=at_top, hotkey=actions.PARENT_FOLDER)
        yield TextField(bar, self._typed, self._type, self._submit, longest=_LONGEST_PATH, name="path")
        rows = [ListRow(entry.path.name, picture=partial(_draw_sign, entry)) for entry in self._entries]
        empty = "No maps or folders here."
        yield ListBox(body, rows, self._selected, self._select, self._open, 36, empty=empty, name="files")
        yield Button(cut_right(footer, 200), "Open", self._open_chosen, "primary")

    def _places(self, rect: Rect) -> Iterator[Widget]:
        yield panel(rect)
        rect = inset(rect, 14)
        yield label(cut_top(rect, 20, gap=6), "PLACES", theme.CAPTION)
        for name, folder in (("Current folder", Path.cwd()), ("Home", Path.home()), ("Bundled maps", MAPS)):
            yield Button(cut_top(rect, 38, gap=8), name, partial(self._enter, folder))
        yield paragraph(
            cut_bottom(rect, self.app.canvas.height(_ADVICE, rect.width, theme.SMALL)), _ADVICE, theme.SMALL
        )

    def _type(self, text: str) -> None:
        self._typed = text

    def _select(self, index: int) -> None:
        self._selected, self._typed = index, str(self._folder)

    def _submit(self) -> None:
        typed = os.path.expanduser(self._typed.strip().strip("\"'"))  # noqa: PTH111 - Path's raises on ~nobody
        self._visit(Path(os.path.normpath(self._folder / typed)))

    def _open_chosen(self) -> None:
        if self._typed != str(self._folder):
            self._submit()
        elif self._entries:
            self._open(self._selected)

    def _open(self, index: int) -> None:
        self.app.input.ignore_double_press()  # another row takes this one's place
        self._visit(self._entries[index].path)

    def _visit(self, path: Path) -> None:
        if _is_folder(path):
            self._enter(path)
        else:
            open_file(self.app, path)

    def _go_up(self) -> None:
        self._enter(self._folder.parent)

    def _enter(self, folder: Path) -> None:
        try:
            self._entries = _entries(folder)
        except OSError as error:
            self.app.toast(f"Cannot open {folder}: {error.strerror}.", bad=True)
            return
        paths = [entry.path for entry in self._entries]
        self._selected = paths.index(self._folder) if self._folder in paths else 0
        self._folder, self._typed = folder, str(folder)
        self.form.focus = "files"


def open_file(app: App, path: Path) -> None:
    """Resumes a save, or shows a map's set-up, an adventure's party or their problems over any battle under way."""
    if is_battle_file(path):
        open_save(app, path)
        return
    while isinstance(app.screen, ProblemsDialog):
        app.pop()
    try:
        if adventure := find_adventure(path):
            app.push(PartyScreen(app, playable_adventure(adventure)))
            return
        loaded = load_map(path)
    except BadInput as error:
        problems: tuple[str, ...] = (str(error),)
    else:
        problems = loaded.problems
    if problems:
        app.push(ProblemsDialog(app, path, problems))
    else:
        app.push(SetupScreen(app, Lineup.solo(loaded, DEFAULT_LEVEL)))


class ProblemsDialog(Dialog):
    """A list of all a map's problems, so that its author can fix them and try again."""

    def __init__(self, app: App, path: Path, problems: Sequence[str]) -> None:
        super().__init__(app, focus="Try again")
        self.title = f"Cannot play {path.name}"
        self._path = path
        self._problems = [problem.removeprefix(f"{path.name}: ") for problem in problems]

    def _blocks(self) -> list[Block]:
        room = Article.room(Rect(0, 0, _WIDTH, 0)) - _SIGN
        height = self.app.canvas.height
        return [Block(height(text, room) + _SPACING, partial(_draw_problem, text)) for text in self._problems]

    def size(self) -> tuple[int, int]:
        return _WIDTH, min(_TALLEST_LIST, sum(block.height for block in self._blocks())) + GAP + BUTTON_HEIGHT

    def content(self, body: Rect) -> Iterator[Widget]:
        footer = cut_bottom(body, BUTTON_HEIGHT, gap=GAP)
        yield Article(body, self._blocks(), name="problems")
        again = cut_right(footer, 150, gap=12)
        yield Button(cut_right(footer, 150, gap=12), "Close", self.back, hotkey=actions.BACK)
        yield Button(again, "Try again", partial(open_file, self.app, self._path), "primary")
        count = len(self._problems)
        yield label(footer, f"{count} problems" if count > 1 else "", theme.SMALL)


def _draw_problem(text: str, canvas: Canvas, rect: Rect) -> None:
    canvas.icon("warning", cut_top(cut_left(rect, 20, gap=_SIGN - 20), theme.BODY.line), theme.BAD)
    canvas.paragraph(text, rect)
