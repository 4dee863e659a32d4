"""The list of saved battles, with a preview of each."""

import gc
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from pygame import Rect

from game.ecs.entities import units_of
from game.model.phrases import side_name
from game.rules.registry import rule_set
from game.saves import save_folder
from game.saves.container import PERSON, Header, UnusableSave
from game.saves.files import NotSaved
from game.saves.reading import SavedBattle, read_battle
from game.saves.record import Record
from game.ui.app import actions
from game.ui.app.loop import App
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centered, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.screens.navigation import resume, watch
from game.ui.screens.save_previews import SavePreviews
from game.ui.screens.saving import progress
from game.ui.widgets.controls import Button, Choice, Tone
from game.ui.widgets.screens import GAP, Confirm, Page
from game.ui.widgets.scrolling import ListBox, ListRow
from game.ui.widgets.widget import Drawing, Widget, label, panel, paragraph

_ROW_HEIGHT, _THUMBNAIL = 68, 78
_SIDE_HEIGHT = 28
_OVER = "This battle is over. You can take it over from its replay."
_NOTHING = "No battles yet. Each one is saved here by itself, after every move."
_FILTERS: dict[str, Callable[[Header], bool]] = {
    "Named": lambda header: bool(header.name),
    "Unfinished": lambda header: not header.over,
    "Finished": lambda header: header.over,
}
_ALL = "All"


class _Rows(Sequence[ListRow]):
    """The rows of a list of saves. Only those on the screen are ever made."""

    def __init__(self, entries: list[save_folder.Entry], row: Callable[[save_folder.Entry], ListRow]) -> None:
        self._entries, self._row = entries, row

    def __len__(self) -> int:
        return len(self._entries)

    def __getitem__(self, at: Any) -> Any:
        return list(map(self._row, self._entries[at])) if isinstance(at, slice) else self._row(self._entries[at])


def _filtered(entries: list[save_folder.Entry]) -> dict[str, list[save_folder.Entry]]:
    """Returns the entries that each filter shows."""
    return {_ALL: entries} | {
        name: [entry for entry in entries if isinstance(entry.header, Header) and passes(entry.header)]
        for name, passes in _FILTERS.items()
    }


class SavesScreen(Page):
    title = "Saves"

    def __init__(self, app: App) -> None:
        super().__init__(app, focus="saves")
        self._saves = save_folder.list_saves(save_folder.READS_PER_FRAME)
        self._filter = _ALL
        self._entries: list[save_folder.Entry] = []
        """Those that pass the filter."""
        self._previews = SavePreviews()
        self.subtitle = str(save_folder.saves_folder())

    def _header(self, entry: save_folder.Entry) -> Header | UnusableSave:
        return self._previews.problems.get(entry.path) or entry.header

    def update(self, seconds: float) -> bool:
        if self.wake_in() is None:
            return False
        gc.freeze()  # or a full collection, over all that has been read, drops two frames now and then
        if not self._saves.complete:
            self._saves = save_folder.list_saves(save_folder.READS_PER_FRAME)
        else:
            self._previews.step()
        self.arrange()
        return True

    def close(self) -> None:
        gc.unfreeze()

    def wake_in(self) -> float | None:
        return 0 if self._previews.waiting or not self._saves.complete else None

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        if not self._saves.entries:
            yield panel(body)
            yield Drawing(
                centered(body, 48, 48).move(0, -36), lambda canvas, rect: canvas.icon("save", rect, theme.FAINT)
            )
            yield label(centered(body, body.width, 24).move(0, 16), _NOTHING, theme.BODY.colored(theme.MUTED), "center")
            return
        listing = cut_left(body, body.width * 56 // 100, gap=GAP)
        groups = _filtered(self._saves.entries)
        labels = {name: f"{name} ({len(entries):,})" for name, entries in groups.items()}
        yield Choice(cut_top(listing, 38, gap=12), labels, self._filter, self._choose_filter, name="filter")
        self._entries = groups[self._filter]
        self._selected = max(0, min(self._selected, len(self._entries) - 1))
        rows = _Rows(self._entries, self._row)
        yield panel(listing)
        yield ListBox(
            inset(listing, 8),
            rows,
            self._selected,
            self._select,
            self._open,
            _ROW_HEIGHT,
            _THUMBNAIL,
            f"No {self._filter.lower()} battles.",
            name="saves",
        )
        yield panel(body)
        if self._entries:
            entry = self._entries[self._selected]
            header = self._header(entry)
            if isinstance(header, Header):
                yield from self._details(inset(body, 18, 16), entry.path, header)
            else:
                yield from _problem(inset(body, 18, 16), header)
            yield from self._buttons(footer, header)

    def _choose_filter(self, name: str) -> None:
        self._filter, self._selected = name, 0

    def _buttons(self, footer: Rect, header: Header | UnusableSave) -> Iterator[Widget]:
        broken = "This file cannot be opened." if isinstance(header, UnusableSave) else ""
        over = _OVER if isinstance(header, Header) and header.over else ""
        load, replay, delete = (cut_right(footer, 156, gap=12) for _ in range(3))
        yield Button(delete, "Delete", self._ask_to_delete, icon="cross", hotkey=actions.DELETE)
        tone: Tone = "primary" if over else "plain"
        yield Button(replay, "Replay", self._replay, tone, "eye", why_not=broken, hotkey=actions.REPLAY)
        yield Button(load, "Load", self._load, "primary", "play", why_not=broken or over, hotkey=actions.CONFIRM)

    def _row(self, entry: save_folder.Entry) -> ListRow:
        header = self._header(entry)
        if isinstance(header, UnusableSave):
            return ListRow(entry.path.name, header.verdict, picture=_draw_warning, color=theme.BAD)
        about = header.title if header.name else "Autosave" if save_folder.is_autosave(entry.path) else entry.path.name
        picture = partial(self._draw_preview, entry.path)
        color = theme.GOLD if header.name else theme.LIGHT
        return ListRow(header.name or header.title, f"{progress(header)} · {about}", when(header.saved), picture, color)

    def _draw_preview(self, path: Path, canvas: Canvas, rect: Rect) -> None:
        if preview := self._previews.of(path):
            preview.draw(canvas, rect)
        else:
            canvas.panel(rect, theme.SUNKEN, radius=5)

    def _details(self, rect: Rect, path: Path, header: Header) -> Iterator[Widget]:
        name = header.name or header.title
        height = min(2 * theme.HEADING.line, self.app.canvas.height(name, rect.width, theme.HEADING))
        yield paragraph(cut_top(rect, height), name, theme.HEADING)
        if preview := self._previews.of(path):
            record = preview.record
            facts = (progress(header), rule_set(header.rules).title, *([header.title] if header.name else []))
            yield label(cut_top(rect, 22, gap=10), " · ".join(facts), theme.SMALL)
            sides = cut_bottom(rect, _SIDE_HEIGHT * len(record.scenario.sides), gap=12)
            yield Drawing(rect, preview.draw)
            for side in record.scenario.sides:
                yield Drawing(cut_top(sides, _SIDE_HEIGHT), partial(_draw_side, record, side))

    def _open(self, _: int) -> None:
        self._load()

    def _load(self) -> None:
        self._read(partial(resume, self.app))

    def _replay(self) -> None:
        self._read(lambda save: watch(self.app, save.record))

    def _read(self, then: Callable[[SavedBattle], None]) -> None:
        path = self._entries[self._selected].path
        try:
            save = read_battle(path)
        except UnusableSave as problem:
            self._previews.problems[path] = problem
            self.app.play("refuse")
        else:
            then(save)

    def _ask_to_delete(self) -> None:
        row = self._row(self._entries[self._selected])
        text = f"{row.title}\n{' · '.join(filter(None, (row.detail, row.aside)))}\n\nIt cannot be brought back."
        self.app.push(Confirm(self.app, "Delete this save?", text, "Delete", self._delete))

    def _delete(self) -> None:
        with self.app.toasting(NotSaved):
            entry = self._entries[self._selected]
            save_folder.delete_save(entry.path)
            self._saves.entries.remove(entry)
            self.arrange()


def _problem(rect: Rect, problem: UnusableSave) -> Iterator[Widget]:
    yield label(cut_top(rect, theme.HEADING.line, gap=10), problem.verdict, theme.HEADING.colored(theme.BAD))
    yield paragraph(rect, f"{problem}\n\nThe file is left as it is.")


def _draw_warning(canvas: Canvas, rect: Rect) -> None:
    canvas.panel(rect, theme.SUNKEN, radius=5)
    canvas.icon("warning", centered(rect, 26, 26), theme.BAD)


def _draw_side(record: Record, side: str, canvas: Canvas, rect: Rect) -> None:
    scenario, player, outcome = record.scenario, record.controllers[side], record.now.score.outcome
    units = [unit for unit in units_of(scenario, record.now.entities).values() if unit.home == side]
    standing = sum(unit.present and unit.hp > 0 for unit in units)
    facts = (
        f"{'Person' if player == PERSON else f'{player.capitalize()} computer'} · {standing} of {len(units)} standing"
    )
    canvas.badge(theme.side_looks(scenario.sides)[side], cut_left(rect, 16, gap=8))
    canvas.text(
        facts, cut_right(rect, min(canvas.width(facts, theme.SMALL), rect.width * 2 // 3), gap=8), theme.SMALL, "right"
    )
    if outcome and outcome.winner == side:
        won = cut_right(rect, canvas.width("Won", theme.CAPTION), gap=8)
        won.left = rect.left + min(rect.width, canvas.width(side_name(side), theme.STRONG)) + 8
        canvas.text("Won", won, theme.CAPTION)
    canvas.name(side_name(side), rect)


def when(saved: datetime) -> str:
    then = saved.astimezone()
    days_ago = (datetime.now().astimezone().date() - then.date()).days
    day = {0: "Today", 1: "Yesterday"}.get(days_ago, f"{then:%b} {then.day}, {then.year}")
    return f"{day}, {then:%H:%M}"
