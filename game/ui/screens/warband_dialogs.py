"""The dialogs that load and save a warband."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Rect

from game.content.catalog import Catalog
from game.content.heroes import check_hero
from game.model.errors import BadInput
from game.model.heroes import Hero, Member
from game.model.phrases import capital
from game.saves.files import NotSaved, delete_file
from game.saves.warbands import Warband, save_warband, saved_warbands
from game.ui.app import actions
from game.ui.app.loop import App
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import columns, cut_bottom
from game.ui.widgets.controls import Button
from game.ui.widgets.screens import BUTTON_HEIGHT, GAP, Confirm, Dialog, NameDialog
from game.ui.widgets.scrolling import ListBox, ListRow
from game.ui.widgets.widget import Widget

Take = Callable[[str, tuple[Member, ...]], object]
"""A callback that is given the name and the members of the chosen warband."""

_ROW_HEIGHT, _MOST_ROWS = 56, 7
_FIGURES_SHOWN, _FIGURE_STEP = 5, 26


class _Offer(NamedTuple):
    name: str
    origin: str
    members: tuple[Member, ...]
    path: Path | None = None


class LoadWarband(Dialog):
    title = "Load a warband"

    def __init__(self, app: App, catalog: Catalog, map_default: tuple[Member, ...], take: Take) -> None:
        super().__init__(app)
        self._catalog, self._take = catalog, take
        saved = saved_warbands(catalog.rules)
        self._offers = [
            *(_Offer(band.name, "Saved", band.members, path) for path, band in saved.warbands.items()),
            _Offer("The map's own", "As the battle was designed", map_default),
            *(_Offer(band.name, "Ready-made", band.kinds) for band in catalog.warbands.values()),
        ]
        for problem in saved.problems:
            app.toast(problem, bad=True)

    def size(self) -> tuple[int, int]:
        return 600, min(len(self._offers), _MOST_ROWS) * _ROW_HEIGHT + GAP + BUTTON_HEIGHT

    def content(self, body: Rect) -> Iterator[Widget]:
        offer = self._offers[self._selected]
        cancel, delete, load = columns(cut_bottom(body, BUTTON_HEIGHT, gap=GAP), 3, gap=12)
        rows, pictures = [self._row(offer) for offer in self._offers], (_FIGURES_SHOWN + 1) * _FIGURE_STEP
        yield ListBox(body, rows, self._selected, self._select, self._load, _ROW_HEIGHT, pictures, name="warbands")
        yield Button(cancel, "Cancel", self.back, hotkey=actions.BACK)
        yield Button(delete, "Delete", self._ask_to_delete, why_not="" if offer.path else "Only a saved one can go.")
        yield Button(load, "Load", partial(self._load, self._selected), "primary", why_not=self._why_not(offer))

    def _why_not(self, offer: _Offer) -> str:
        """Returns a message if this map's content lacks some of a warband's creatures, or cannot build a hero."""
        kinds = dict.fromkeys(member if isinstance(member, str) else member.kind for member in offer.members)
        if unknown := [kind for kind in kinds if kind not in self._catalog.creatures]:
            return f"This map has no {', '.join(unknown)}."
        for hero in (member for member in offer.members if isinstance(member, Hero)):
            try:
                check_hero(self._catalog, hero)
            except BadInput as error:
                return capital(str(error))
        return ""

    def _row(self, offer: _Offer) -> ListRow:
        if missing := self._why_not(offer):
            return ListRow(offer.name, missing, picture=partial(_draw_figures, ["unknown"]), color=theme.FAINT)
        figures = [self._catalog.creature(member).figure for member in offer.members]
        detail = f"{offer.origin} · {len(figures)} strong · {self._catalog.points(offer.members)} points"
        detail = detail if figures else f"{offer.origin} · none in view"
        return ListRow(offer.name, detail, picture=partial(_draw_figures, figures))

    def _load(self, index: int) -> None:
        offer = self._offers[index]
        if not self._why_not(offer):
            self._take(offer.name if offer.path else "", offer.members)
            self.back()

    def _ask_to_delete(self) -> None:
        offer = self._offers[self._selected]
        if offer.path:
            delete = partial(self._delete, offer.path)
            self.app.push(Confirm(self.app, "Delete this warband?", offer.name, "Delete", delete))

    def _delete(self, path: Path) -> None:
        with self.app.toasting(NotSaved):
            delete_file(path)
            del self._offers[self._selected]
            self.arrange()


def _draw_figures(figures: list[str], canvas: Canvas, rect: Rect) -> None:
    for number, figure in enumerate(figures[:_FIGURES_SHOWN]):
        canvas.figure(figure, Rect(rect.left + number * _FIGURE_STEP, rect.top, rect.height, rect.height))


class SaveWarband(NameDialog):
    """Asks for a name, and saves any members under it, such as a party of built heroes."""

    title = "Save this warband"
    question, width, longest = "A warband called {} is already saved.", 440, 40

    def __init__(self, app: App, rules: str, name: str, members: tuple[Member, ...], take: Take | None = None) -> None:
        super().__init__(app, name)
        self._rules, self._members, self._take = rules, members, take

    def is_taken(self, name: str) -> bool:
        return saved_warbands(self._rules).file_of(name) is not None

    def save(self, name: str) -> None:
        save_warband(Warband(name=name, rules=self._rules, members=self._members))
        self.app.toast(f"Saved {name}.")
        if self._take:
            self._take(name, self._members)
