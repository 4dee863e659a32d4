"""Choosing one of the bundled battles."""

from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

import pygame
from pygame import Rect

from game.ai.levels import DEFAULT_LEVEL
from game.content.maps import LoadedMap, bundled_maps, load_map
from game.rules.registry import rule_set
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.layout import cut_left, inset
from game.ui.lineup import Lineup
from game.ui.match import LESSON
from game.ui.scenes.overview import small_picture
from game.ui.scenes.setup import GAP, Setup
from game.ui.widgets.scrolling import ListBox, Row
from game.ui.widgets.widget import Widget, panel

_SHELF_WIDTH, _ROW_HEIGHT, _THUMBNAIL = 280, 57, (60, 45)


def bundled_paths() -> list[Path]:
    return [path for path in bundled_maps().values() if path != LESSON]


@cache
def bundled_battle(path: Path) -> LoadedMap:
    return load_map(path)


@cache
def bundled_battles() -> list[LoadedMap]:
    """In the order that their `order` property gives, from gentle to hard."""
    maps = map(bundled_battle, bundled_paths())
    return sorted(maps, key=lambda loaded: int(str(loaded.survey.drawing.properties["order"])))


class Battles(Setup):
    """The set-up screen, beside a list of battles to choose from."""

    def __init__(self, app: App, hotseat: bool) -> None:
        self.title = "Hotseat" if hotseat else "Solo"
        self.subtitle = "Choose a battle"
        self._hotseat = hotseat
        self._selected = 0
        self._thumbnails: dict[LoadedMap, pygame.Surface] = {}
        self._thumbnail_scale = 0.0
        super().__init__(app, self._fresh_lineup())
        self.form.focus = "battles"

    def _fresh_lineup(self) -> Lineup:
        loaded = bundled_battles()[self._selected]
        return Lineup.hotseat(loaded) if self._hotseat else Lineup.solo(loaded, DEFAULT_LEVEL)

    def update(self, seconds: float) -> bool:
        """Draws one thumbnail a frame, so that the screen need not wait for them all."""
        canvas = self.app.canvas
        if self._thumbnail_scale != canvas.scale:
            self._thumbnails, self._thumbnail_scale = {}, canvas.scale
        loaded = next((loaded for loaded in bundled_battles() if loaded not in self._thumbnails), None)
        if loaded:
            size = canvas.px(_THUMBNAIL[0]), canvas.px(_THUMBNAIL[1])
            self._thumbnails[loaded] = small_picture(loaded.art, size, canvas.px(4))
        return loaded is not None

    def wake_in(self) -> float | None:
        return 0 if len(self._thumbnails) < len(bundled_battles()) else None

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        shelf = cut_left(body, _SHELF_WIDTH, gap=GAP)
        yield panel(shelf)
        rows = [self._row(loaded) for loaded in bundled_battles()]
        yield ListBox(
            inset(shelf, 8), rows, self._selected, self._select, self._open, _ROW_HEIGHT, _THUMBNAIL[0], name="battles"
        )
        yield from super().content(body, footer)

    def _select(self, index: int) -> None:
        """The players stay in their seats."""
        seated = self.lineup.controllers.values()
        self._selected = index
        self.lineup = self._fresh_lineup()
        for side, controller in zip(self.lineup.loaded.sides, seated, strict=False):
            self.lineup = self.lineup.with_controller(side, controller)

    def _open(self, _: int) -> None:
        # A click on the battle that is already chosen should not skip its set-up.
        if self.app.using_keys:
            self.start()

    def _row(self, loaded: LoadedMap) -> Row:
        forces = " v ".join(str(sum(setup.side == side for setup in loaded.units)) for side in loaded.sides)
        return Row(
            loaded.name, f"{rule_set(loaded.rules).title} · {forces}", picture=partial(self._draw_thumbnail, loaded)
        )

    def _draw_thumbnail(self, loaded: LoadedMap, canvas: Canvas, rect: Rect) -> None:
        if loaded in self._thumbnails:
            canvas.picture(self._thumbnails[loaded], rect)
        else:
            canvas.panel(rect, theme.WELL, radius=4)
