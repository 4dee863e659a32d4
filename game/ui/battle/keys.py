"""The list of keys."""

from collections.abc import Iterator, Mapping
from functools import partial

import pygame
from pygame import Rect

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.widgets.controls import Button
from game.ui.widgets.screen import BUTTON_HEIGHT, GAP, Dialog
from game.ui.widgets.widget import Drawing, Widget

KeyTable = Mapping[str, tuple[tuple[str, str], ...]]

KEYS: KeyTable = {
    "Acting": (
        ("Arrows", "Move the cursor"),
        ("Tab", "Next target (Shift goes back)"),
        ("Enter", "Do what is shown, as a click does"),
        ("1 to 9", "Choose a power"),
        ("S  R  C", "Shift, run, charge"),
        ("W", "Waypoint (or Shift and click)"),
        ("M", "Other actions"),
        ("E", "End the turn, or begin the battle"),
        ("Y  N", "React, or let it go"),
        ("A  V", "This reaction always, or never"),
        ("U", "Undo"),
        ("Space", "Skip the animation"),
        ("Esc", "Put the choice away, or pause"),
    ),
    "Looking": (
        ("I", "All about a creature (or right click)"),
        ("L", "The log, with all its dice"),
        ("PgUp  PgDn", "Scroll the log (or the wheel)"),
        ("T", "Outline the terrain"),
        ("H", "Replay since you last acted"),
        ("+  −", "Zoom (or the wheel)"),
        ("Shift Arrows", "Pan (or drag the board)"),
        ("F", "The whole board, or a close view"),
        ("Home", "Back to the active creature"),
        ("F11", "Full screen"),
        ("F1", "This list"),
    ),
}
_ROW = 30


class KeysDialog(Dialog):
    title = "Keys"
    keys = KEYS

    def size(self) -> tuple[int, int]:
        return 760, (max(map(len, self.keys.values())) + 1) * _ROW + BUTTON_HEIGHT + GAP

    def content(self, body: Rect) -> Iterator[Widget]:
        footer = cut_bottom(body, BUTTON_HEIGHT, GAP)
        yield Drawing(body, partial(_paint, self.keys))
        yield Button(cut_right(footer, 140), "Close", self.back, hint="Esc", hotkey=pygame.K_F1)


def _paint(table: KeyTable, canvas: Canvas, rect: Rect) -> None:
    for (heading, keys), column in zip(table.items(), columns(rect, len(table), 24), strict=True):
        canvas.text(heading.upper(), cut_top(column, _ROW), theme.CAPTION)
        for key, meaning in keys:
            row = cut_top(column, _ROW)
            cap = inset(cut_left(row, 100, gap=12), 0, 3)
            canvas.panel(cap, theme.RAISED, theme.EDGE, radius=5)
            canvas.text(key, cap, theme.Style(14, "semibold"), "center")
            canvas.text(meaning, row, theme.Style(15))
