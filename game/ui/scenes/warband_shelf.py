"""Saving a warband, and taking one up again."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Rect

from game.content.catalog import Catalog
from game.saves.files import NotSaved, delete_file
from game.saves.warbands import Warband, save_warband, saved_warbands
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.layout import columns, cut_bottom
from game.ui.widgets.controls import Button
from game.ui.widgets.naming import NameDialog
from game.ui.widgets.screen import BUTTON_HEIGHT, GAP, Confirm, Dialog
from game.ui.widgets.scrolling import ListBox, Row
from game.ui.widgets.widget import Widget

Take = Callable[[str, tuple[str, ...]], object]
"""Is told the name and the kinds of the warband now in hand."""

_ROW_HEIGHT, _MOST_ROWS = 56, 7
_FIGURES_SHOWN, _FIGURE_STEP = 5, 26


class _Offer(NamedTuple):
    name: str
    origin: str
    kinds: tuple[str, ...]
    path: Path | None = None


class LoadWarband(Dialog):
    title = "Load a warband"

    def __init__(self, app: App, catalog: Catalog, maps_own: tuple[str, ...], take: Take) -> None:
        super().__init__(app)
        self._catalog, self._take = catalog, take
        shelf = saved_warbands(catalog.rules)
        self._offers = [
            *(_Offer(band.name, "Saved", band.kinds, path) for path, band in shelf.warbands.items()),
            *([_Offer("The map's own", "As the battle was designed", maps_own)] if maps_own else []),
            *(_Offer(band.name, "Ready-made", band.kinds) for band in catalog.warbands.values()),
        ]
        self._selected = 0
        for problem in shelf.problems:
            app.toast(problem, bad=True)

    def size(self) -> tuple[int, int]:
        return 600, min(len(self._offers), _MOST_ROWS) * _ROW_HEIGHT + GAP + BUTTON_HEIGHT

    def content(self, body: Rect) -> Iterator[Widget]:
        offer = self._offers[self._selected]
        cancel, delete, load = columns(cut_bottom(body, BUTTON_HEIGHT, gap=GAP), 3, gap=12)
        rows, pictures = [self._row(offer) for offer in self._offers], (_FIGURES_SHOWN + 1) * _FIGURE_STEP
        yield ListBox(body, rows, self._selected, self._select, self._load, _ROW_HEIGHT, pictures, name="warbands")
        yield Button(cancel, "Cancel", self.back, hint="Esc")
        yield Button(delete, "Delete", self._ask_to_delete, why_not="" if offer.path else "Only a saved one can go.")
        yield Button(load, "Load", partial(self._load, self._selected), "primary", why_not=self._lacking(offer))

    def _lacking(self, offer: _Offer) -> str:
        """A warband may hold creatures from another map's content."""
        unknown = [kind for kind in dict.fromkeys(offer.kinds) if kind not in self._catalog.creatures]
        return f"This map has no {', '.join(unknown)}." if unknown else ""

    def _row(self, offer: _Offer) -> Row:
        if lacking := self._lacking(offer):
            return Row(offer.name, lacking, picture=partial(_draw_figures, ["unknown"]), color=theme.FAINT)
        figures = [self._catalog.creatures[kind].figure for kind in offer.kinds]
        detail = f"{offer.origin} · {len(figures)} strong · {self._catalog.points(offer.kinds)} points"
        return Row(offer.name, detail, picture=partial(_draw_figures, figures))

    def _select(self, index: int) -> None:
        self._selected = index

    def _load(self, index: int) -> None:
        offer = self._offers[index]
        if not self._lacking(offer):
            self._take(offer.name if offer.path else "", offer.kinds)
            self.back()

    def _ask_to_delete(self) -> None:
        offer = self._offers[self._selected]
        if offer.path:
            delete = partial(self._delete, offer.path)
            self.app.push(Confirm(self.app, "Delete this warband?", offer.name, "Delete", delete))

    def _delete(self, path: Path) -> None:
        try:
            delete_file(path)
        except NotSaved as error:
            self.app.toast(str(error), bad=True)
        else:
            del self._offers[self._selected]
            self.arrange()


def _draw_figures(figures: list[str], canvas: Canvas, rect: Rect) -> None:
    for number, figure in enumerate(figures[:_FIGURES_SHOWN]):
        canvas.figure(figure, Rect(rect.left + number * _FIGURE_STEP, rect.top, rect.height, rect.height))


class SaveWarband(NameDialog):
    title = "Save this warband"
    width, longest = 440, 40

    def __init__(self, app: App, rules: str, name: str, kinds: tuple[str, ...], take: Take) -> None:
        super().__init__(app, name)
        self._rules, self._kinds, self._take = rules, kinds, take

    def named(self, name: str) -> None:
        if saved_warbands(self._rules).file_of(name):
            text = f"A warband called {name} is already saved."
            self.app.push(Confirm(self.app, "Replace it?", text, "Replace", partial(self._save, name)))
        else:
            self._save(name)

    def _save(self, name: str) -> None:
        try:
            save_warband(Warband(name=name, rules=self._rules, kinds=self._kinds))
        except NotSaved as error:
            self.app.toast(str(error), bad=True)
            return
        self.app.toast(f"Saved {name}.")
        self._take(name, self._kinds)
        self.back()
