"""The bundled battles in their order, and how a list shows each one's difficulty and the best win on it."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pygame
from pygame import Rect

from game.content.maps import LoadedMap, bundled_maps, lesson_maps, load_map
from game.content.win_rates import GRADES, grade_of
from game.model.errors import BadInput
from game.rules.registry import rule_set
from game.saves.progress import Progress, read_progress
from game.ui.app.loop import App
from game.ui.battle.panels.bonus_goal import STAR
from game.ui.battle.panels.info import shrink_to_fit
from game.ui.battle.wins import best_level
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centered, cut_bottom, cut_left
from game.ui.drawing.theme import Color, Style
from game.ui.mapview.overview import thumbnail
from game.ui.widgets.scrolling import ListBox, ListRow

THUMBNAIL = (60, 45)
_GRADE_COLORS: dict[str, Color] = dict(zip(GRADES, (theme.GOOD, theme.GOLD, theme.BAD), strict=True))
_DETAIL, _BEST = Style(13, color=theme.MUTED), Style(11, "bold", theme.DARK)
_BAR, _BAR_GAP = 4, 1


def bundled_paths() -> list[Path]:
    return [path for name, path in bundled_maps().items() if name not in lesson_maps()]


@cache
def bundled_battle(path: Path) -> LoadedMap:
    return load_map(path)


@cache
def bundled_battles() -> list[LoadedMap]:
    """Returns the bundled battles from gentle to tough. Their `order` property puts the simplest of a grade first."""

    def place(loaded: LoadedMap) -> tuple[int, int]:
        return list(GRADES).index(grade_of(loaded.path.stem)), int(str(loaded.parsed.tiled.properties["order"]))

    return sorted(map(bundled_battle, bundled_paths()), key=place)


def shown_progress(app: App) -> Progress:
    """Returns the stored progress, or else names its problem and returns none."""
    with app.toasting(BadInput):
        return read_progress()
    return Progress()


class Thumbnails:
    """Small pictures of some bundled maps. One is made in a frame, so that a screen need not wait for them all."""

    def __init__(self, maps: list[Path]) -> None:
        self._maps, self._scale = maps, 0.0
        self._drawn: dict[Path, pygame.Surface] = {}

    @property
    def done(self) -> bool:
        return len(self._drawn) == len(self._maps)

    def draw_next(self, canvas: Canvas) -> bool:
        """Returns whether there was one left to draw."""
        if self._scale != canvas.scale:
            self._drawn, self._scale = {}, canvas.scale
        if path := next((path for path in self._maps if path not in self._drawn), None):
            size = canvas.px(THUMBNAIL[0]), canvas.px(THUMBNAIL[1])
            self._drawn[path] = thumbnail(bundled_battle(path), size, canvas.px(4))
        return path is not None

    def draw(self, path: Path, canvas: Canvas, rect: Rect) -> None:
        if path in self._drawn:
            canvas.picture(self._drawn[path], rect)
        else:
            canvas.panel(rect, theme.SUNKEN, radius=4)


@dataclass(eq=False)
class PaintedList(ListBox):
    """A list in which each row's picture paints the whole row."""

    def _draw_row(self, canvas: Canvas, row: ListRow, rect: Rect) -> None:
        if row.picture:
            row.picture(canvas, rect)


@dataclass(frozen=True)
class BattleRow:
    """Paints a battle's row of a list: its picture with the best level beaten, its name, and how hard it is."""

    loaded: LoadedMap
    progress: Progress
    thumbnails: Thumbnails

    def __call__(self, canvas: Canvas, rect: Rect) -> None:
        loaded, name = self.loaded, self.loaded.path.stem
        picture = centered(cut_left(rect, THUMBNAIL[0], gap=9), *THUMBNAIL)
        self.thumbnails.draw(loaded.path, canvas, picture)
        if best := best_level(self.progress.wins.get(name, ())):
            draw_ribbon(canvas, picture, best.capitalize())
        if self.progress.bonus_goals.get(name):
            corner = Rect(0, 0, 20, 20).move_to(topright=picture.move(4, -3).topright)
            canvas.panel(corner, theme.DARK, theme.GOLD, radius=10)
            canvas.icon(STAR, corner.inflate(-6, -6), theme.GOLD)
        rect = centered(rect, rect.width, 40)
        detail = cut_bottom(rect, 18)
        canvas.text(loaded.name, rect, shrink_to_fit(canvas, loaded.name, theme.STRONG, rect.width))
        forces = " v ".join(str(sum(setup.side == side for setup in loaded.units) or "?") for side in loaded.sides)
        draw_grade(canvas, detail, grade_of(name), _DETAIL)
        about = f"{rule_set(loaded.rules).title} · {forces}"
        canvas.text(about, detail, shrink_to_fit(canvas, about, _DETAIL, detail.width), "right")


def draw_ribbon(canvas: Canvas, picture: Rect, words: str) -> None:
    """Draws a tick and some words across the foot of a picture."""
    ribbon = cut_bottom(picture.copy(), 16)
    canvas.panel(ribbon, theme.GOOD, radius=4)
    inside = centered(ribbon, canvas.width(words, _BEST) + 13, ribbon.height)
    canvas.icon("check", cut_left(inside, 11, gap=2), theme.DARK)
    canvas.text(words, inside, _BEST)


def draw_grade(canvas: Canvas, rect: Rect, grade: str, style: Style) -> None:
    """Draws rising bars and the grade's name at the left of `rect`, and shrinks `rect`."""
    color, filled = _GRADE_COLORS[grade], list(GRADES).index(grade) + 1
    bars = centered(cut_left(rect, 14, gap=5), 14, 12)
    for number in range(len(GRADES)):
        bar = cut_bottom(cut_left(bars, _BAR, gap=_BAR_GAP), 6 + 3 * number)
        canvas.fill(bar, color if number < filled else theme.FAINT)
    style = Style(style.size, "semibold", color)
    canvas.text(grade, cut_left(rect, canvas.width(grade, style), gap=6), style)
