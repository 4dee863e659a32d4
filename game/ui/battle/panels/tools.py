"""The row of small buttons at the top right, in a battle and in a replay."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import pygame
from pygame import Rect

from game.ui.battle.stage.stage import Stage
from game.ui.layout import columns
from game.ui.widgets.controls import Button
from game.ui.widgets.widget import Widget


class Tool(NamedTuple):
    icon: str
    tip: str
    action: Callable[[], object]
    hotkey: int | None = None
    lit: bool = False


def tool_buttons(rect: Rect, stage: Stage, read_log: Callable[[], object], *more: Tool) -> Iterator[Widget]:
    """Those that every view of the board has, and then `more`."""
    floor, camera = stage.floor, stage.camera

    def toggle_terrain() -> None:
        floor.shows_terrain = not floor.shows_terrain

    tools = (
        Tool("map", "Outline the terrain (T)", toggle_terrain, pygame.K_t, lit=floor.shows_terrain),
        Tool("minus", "Zoom out (−)", lambda: camera.zoom_by(-1)),
        Tool("plus", "Zoom in (+)", lambda: camera.zoom_by(1)),
        Tool("dice", "The log, with all its dice (L)", read_log, pygame.K_l),
        *more,
    )
    for (icon, tip, action, hotkey, lit), box in zip(tools, columns(rect, len(tools), 3), strict=True):
        yield Button(box, "", action, "primary" if lit else "plain", icon, name=icon, tip=tip, hotkey=hotkey)
