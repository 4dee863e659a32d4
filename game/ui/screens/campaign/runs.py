"""The list of adventures to start and of runs to go on with, and opening either."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import msgspec
from pygame import Rect

from game.campaign import play
from game.campaign.adventure import CAMPAIGN, Adventure, bundled_adventures, load_adventure
from game.campaign.battles import party_on_map
from game.campaign.roads import ready_party
from game.campaign.run import Run
from game.campaign.storage import StoredRun
from game.content.catalog.reader import read_document
from game.model.errors import BadInput
from game.model.heroes import FigureName
from game.model.phrases import capital, counted, listed
from game.saves.container import UnusableSave
from game.saves.files import NotSaved
from game.saves.run_folder import RunEntry, RunFile, delete_run, list_runs
from game.ui.app import actions
from game.ui.app.loop import App
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_left, cut_right, cut_top, inset
from game.ui.screens.campaign import parts
from game.ui.screens.campaign.parts import GAP, icon_line
from game.ui.screens.campaign.party import PartyScreen
from game.ui.screens.campaign.run_screen import RunScreen
from game.ui.screens.campaign.scenes import draw_camp
from game.ui.screens.heroes.blocks import draw_tile
from game.ui.screens.saves import when
from game.ui.widgets.controls import Button
from game.ui.widgets.screens import Confirm, Page
from game.ui.widgets.scrolling import Article, Block, ListBox, ListRow, prose
from game.ui.widgets.widget import Drawing, Widget, panel

_OWN = "To play any other adventure, choose Open map in the menu, or drop its file on this window."


def playable_adventure(name_or_path: str | Path) -> Adventure:
    """Reads an adventure. Raises `BadInput`, also if any of its maps cannot be played, so that no run gets stuck."""
    adventure = load_adventure(name_or_path)
    party = ready_party(adventure, 0)
    for name in adventure.maps:
        party_on_map(adventure, name, party).playable()
    return adventure


def open_run(app: App, folder: Path) -> None:
    """Goes on with a run, in place of all but the menu. Raises `BadInput`."""
    stored = StoredRun.open(folder)
    if play.phase(stored.adventure, stored.run) == "party":
        stored.close()
        app.push(PartyScreen(app, stored.adventure, stored.run.seed, stored.run.difficulty, stored.run.monsters))
    else:
        app.home(RunScreen(app, stored))


class _Bundled(NamedTuple):
    path: Path
    name: str
    text: str
    stages: int


@cache
def _bundled() -> list[_Bundled]:
    """Returns the game's own adventures, the campaign first, without reading their maps."""
    paths = sorted(bundled_adventures().values(), key=lambda path: path.stem != CAMPAIGN)
    documents = {path: read_document(path) for path in paths}
    return [
        _Bundled(path, each["name"], " ".join(each["text"].split()), len(each["stage"]))
        for path, each in documents.items()
    ]


class RunsScreen(Page):
    title = "Campaign"
    subtitle = "One party, many battles, and wounds that last"

    def __init__(self, app: App) -> None:
        super().__init__(app, focus="runs")
        runs = sorted(list_runs(), key=lambda entry: not _is_unfinished(entry))
        self._entries: list[_Bundled | RunEntry] = [*_bundled(), *runs]
        self._selected = len(_bundled()) if runs and _is_unfinished(runs[0]) else 0

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        entry, listing = self._entries[self._selected], cut_left(body, body.width * 46 // 100, gap=GAP)
        yield panel(listing)
        rows = list(map(_row, self._entries))
        yield ListBox(inset(listing, 8), rows, self._selected, self._select, self._open, 58, name="runs")
        yield panel(body)
        body, run = inset(body, 12), _run_of(entry)
        if isinstance(entry, _Bundled) or isinstance(entry.file, RunFile):
            figures = [str(FigureName(hero.kind, hero.look)) for hero in run.heroes] if run else []
            yield Drawing(cut_top(body, body.width * 32 // 100, gap=12), partial(draw_camp, figures))
        page = inset(body, 4, 0).move(4, 0)
        yield Article(
            page, list(_about(self.app.canvas, Article.room(page), entry, run)), name=f"about {self._selected}"
        )
        words = "Start a new run" if isinstance(entry, _Bundled) else "Continue"
        if isinstance(entry, RunEntry) and not _is_unfinished(entry):
            words = "Read its story" if isinstance(entry.file, RunFile) else "Try again"
        go = parts.go_button(footer, words, lambda: self._open(self._selected), "play")
        if isinstance(entry, RunEntry):
            delete = partial(self._ask_to_delete, entry)
            yield Button(cut_right(footer, 156), "Delete", delete, icon="cross", hotkey=actions.DELETE)
        yield go

    def _open(self, at: int) -> None:
        entry = self._entries[at]
        with self.app.toasting(BadInput):
            if isinstance(entry, _Bundled):
                self.app.push(PartyScreen(self.app, load_adventure(entry.path)))
                return
            try:
                open_run(self.app, entry.folder)
            except UnusableSave as problem:
                self._entries[at] = RunEntry(entry.folder, problem)
                self.app.play("refuse")

    def _ask_to_delete(self, entry: RunEntry) -> None:
        def delete() -> None:
            with self.app.toasting(NotSaved):
                delete_run(entry.folder)
                self._entries.remove(entry)
                self._selected = min(self._selected, len(self._entries) - 1)
                self.arrange()

        row = _row(entry)
        text = f"{row.title}\n{row.detail}\n\nIts story and its replays go with it, and cannot be brought back."
        self.app.push(Confirm(self.app, "Delete this run?", text, "Delete", delete))


def _is_unfinished(entry: RunEntry) -> bool:
    return isinstance(entry.file, RunFile) and not entry.file.over


def _run_of(entry: _Bundled | RunEntry) -> Run | None:
    with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):  # opening it names the fault
        if isinstance(entry, RunEntry) and isinstance(entry.file, RunFile):
            return msgspec.json.decode(entry.file.run, type=Run)
    return None


def _row(entry: _Bundled | RunEntry) -> ListRow:
    if isinstance(entry, _Bundled):
        sort = "the campaign" if entry.path.stem == CAMPAIGN else "a short adventure"
        return ListRow(entry.name, f"Start {sort}", picture=partial(draw_tile, "plus", theme.GOLD), color=theme.GOLD)
    file = entry.file
    if isinstance(file, UnusableSave):
        return ListRow(
            entry.folder.name, file.verdict, picture=partial(draw_tile, "warning", theme.BAD), color=theme.BAD
        )
    tile = partial(draw_tile, *(("book", theme.MUTED) if file.over else ("play", theme.GOOD)))
    return ListRow(file.title, file.progress, when(file.saved), tile)


def _about(canvas: Canvas, width: int, entry: _Bundled | RunEntry, run: Run | None) -> Iterator[Block]:
    line = partial(icon_line, canvas, width)
    if isinstance(entry, _Bundled):
        yield prose(canvas, width, entry.name, theme.HEADING, after=6)
        yield prose(canvas, width, entry.text, parts.TALE)
        yield line("map", f"{counted(entry.stages, 'stage')}. It is saved after every choice.")
        yield line("hint", _OWN, style=theme.SMALL)
    elif isinstance(file := entry.file, UnusableSave):
        yield prose(canvas, width, file.verdict, theme.HEADING.colored(theme.BAD))
        yield prose(canvas, width, f"{file}\n\nThe run is left as it is.")
    else:
        yield prose(canvas, width, file.title, theme.HEADING, after=6)
        yield line("map", file.progress, theme.GOLD)
        if file.heroes:
            yield line("person", listed(file.heroes))
        if run and run.fallen:
            yield line("dead", f"Fallen: {listed(member.hero.name for member in run.fallen)}", theme.BAD)
        if run:
            yield line("dice", f"Level {run.level} · {capital(run.difficulty)} · Seed {run.seed}")
