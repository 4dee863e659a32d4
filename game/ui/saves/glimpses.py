"""How each saved battle stands, read only when it comes into view."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect

from game.content.tiled import TiledMap
from game.ecs.entities import units_of
from game.saves.envelope import Unusable
from game.saves.reading import read_battle
from game.saves.record import Record
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.saves.resuming import art_of, survey_at
from game.ui.scenes.overview import draw_token, small_picture

_SMALLEST_TOKEN = 5  # units


class Glimpse(NamedTuple):
    """A record without its past, and its art."""

    record: Record
    art: TiledMap

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        canvas.picture(_picture(self, canvas.pixels(rect).size, canvas.scale), rect)


class Glimpses:
    """One is read in each frame, so a long list opens at once."""

    def __init__(self) -> None:
        self._known: dict[Path, Glimpse | Unusable] = {}
        self._wanted: dict[Path, None] = {}
        self._survey_at = cache(survey_at)

    @property
    def waiting(self) -> bool:
        return bool(self._wanted)

    def of(self, path: Path) -> Glimpse | None:
        """None until it has been read, and if it cannot be."""
        if path not in self._known:
            self._wanted[path] = None
        glimpse = self._known.get(path)
        return glimpse if isinstance(glimpse, Glimpse) else None

    def problem(self, path: Path) -> Unusable | None:
        found = self._known.get(path)
        return found if isinstance(found, Unusable) else None

    def condemn(self, path: Path, problem: Unusable) -> None:
        self._known[path] = problem

    def read_next(self) -> None:
        path = next(iter(self._wanted))
        del self._wanted[path]
        try:
            record = read_battle(path, past=False).record
        except Unusable as problem:
            self.condemn(path, problem)
        else:
            self._known[path] = Glimpse(record, art_of(record, self._survey_at(record.map_path)))


@lru_cache(maxsize=24)
def _picture(glimpse: Glimpse, size: tuple[int, int], scale: float) -> pygame.Surface:
    scenario = glimpse.record.scenario
    picture, looks = small_picture(glimpse.art, size, round(5 * scale)).copy(), theme.side_looks(scenario.sides)
    for unit in units_of(scenario, glimpse.record.now.entities).values():
        if unit.present and unit.hp > 0:
            figure, look = unit.creature.figure, looks[unit.home]
            draw_token(picture, glimpse.art.projection, unit.space, figure, look, scale, _SMALLEST_TOKEN)
    return picture
