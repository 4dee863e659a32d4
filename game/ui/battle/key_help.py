"""The lists of keys that F1 shows."""

from collections.abc import Iterator, Mapping
from functools import partial

import pygame
from pygame import Rect

from game.ui.app import actions
from game.ui.app.actions import Action
from game.ui.app.loop import App
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.widgets.controls import Button
from game.ui.widgets.screens import BUTTON_HEIGHT, GAP, Dialog
from game.ui.widgets.widget import Drawing, Widget

KeyTable = Mapping[str, Mapping[str, tuple[Action, ...]]]
"""Under each heading, descriptions and the actions that they describe."""

_ROW = 28
_LONGEST_LIST = 3
_VIEW_KEYS: dict[str, tuple[Action, ...]] = {
    "Zoom (or the wheel)": (actions.ZOOM,),
    "Pan (or drag the board)": (actions.PAN,),
    "The whole board, or a close view": (actions.FIT_BOARD,),
    "Full screen": (actions.FULL_SCREEN,),
    "This list": (actions.HELP,),
}
_BOARD_KEYS = {
    "Explain the chances and terms": (actions.EXPLAIN,),
    "The log, with all its dice": (actions.LOG,),
    "Scroll the log (or the wheel)": (actions.PAGE,),
    "Outline the terrain": (actions.TERRAIN,),
    **_VIEW_KEYS,
}
BATTLE_KEYS: KeyTable = {
    "Acting": {
        "Move the cursor": (actions.ARROWS,),
        "Next or previous target": (actions.NEXT,),
        "Do what is shown, as a click does": (actions.CONFIRM,),
        "Choose a power; again turns a wall": actions.POWERS,
        "Shift, run, charge": tuple(actions.MOVES.values()),
        "Waypoint (or Shift and click)": (actions.WAYPOINT,),
        "Action point, second wind": (actions.ACTION_POINT, actions.SECOND_WIND),
        "Other actions, keep the turn open": (actions.MORE, actions.KEEP_TURN_OPEN),
        "Open, shut, use or shove a thing": (actions.INTERACT,),
        "Leave by an exit": (actions.LEAVE,),
        "Exploring: act alone, or as a party": (actions.ALONE,),
        "End the turn, wait, or begin": (actions.END_TURN,),
        "React or use it, or let it go": (actions.REACT, actions.DECLINE),
        "This reaction always, or never": (actions.ALWAYS, actions.NEVER),
        "Hint; again carries it out": (actions.HINT,),
        "Undo": (actions.UNDO,),
        "Put the choice away, or pause": (actions.BACK,),
    },
    "Looking": {
        "All about it (or right click)": (actions.INSPECT,),
        "Shade who can attack where": (actions.THREATS,),
        "Skip the animation": (actions.SKIP,),
        "Replay since you last acted": (actions.RECAP,),
        "Back to the active creature": (actions.TO_ACTIVE_UNIT,),
        **_BOARD_KEYS,
    },
}
REPLAY_KEYS: KeyTable = {
    "Watching": {
        "Play, or pause": (actions.PLAY,),
        "One step back or on": (actions.STEP_BACK, actions.STEP),
        "One turn back or on": (actions.TURN_BACK, actions.NEXT_TURN),
        "To the start or the end": (actions.HOME_END,),
        "Faster": (actions.SPEED,),
        "Take over, or end a recap": (actions.CONFIRM,),
        "Review the battle": (actions.REVIEW,),
        "Leave": (actions.BACK,),
    },
    "Looking": {"The next or previous creature": (actions.NEXT,), **_BOARD_KEYS},
}
REVIEW_KEYS: KeyTable = {
    "Reviewing": {
        "One turn back or on": (actions.LEFT_RIGHT,),
        "Through the turns that mattered": (actions.UP_DOWN,),
        "To the start or the end": (actions.HOME_END,),
        "Dice and choices of another side": (actions.NEXT,),
        "Only the played, the better, or both": (actions.ONE_PLAY,),
        "Replay from here": (actions.REPLAY,),
        "Take over from here": (actions.CONFIRM,),
        "Leave": (actions.BACK,),
    },
    "Looking": _VIEW_KEYS,
}


def key_labels(row: tuple[Action, ...]) -> list[str]:
    """Returns the keys of a row as they are shown. A long run becomes a range, such as "1 to 9"."""
    labels = [label for action in row for label in action.labels]
    return labels if len(labels) <= _LONGEST_LIST else [f"{labels[0]} to {labels[-1]}"]


class KeysDialog(Dialog):
    title = "Keys"

    def __init__(self, app: App, keys: KeyTable = BATTLE_KEYS) -> None:
        super().__init__(app)
        self.keys = keys

    def size(self) -> tuple[int, int]:
        return 780, (max(map(len, self.keys.values())) + 1) * _ROW + BUTTON_HEIGHT + GAP

    def content(self, body: Rect) -> Iterator[Widget]:
        footer = cut_bottom(body, BUTTON_HEIGHT, GAP)
        yield Drawing(body, partial(_paint, self.keys))
        yield Button(cut_right(footer, 140), "Close", self.back, hotkey=actions.BACK)

    def handle(self, event: pygame.Event) -> None:
        if actions.HELP.pressed(event):  # the key that opened it
            self.back()
        else:
            super().handle(event)


def _paint(table: KeyTable, canvas: Canvas, rect: Rect) -> None:
    for (heading, rows), column in zip(table.items(), columns(rect, len(table), 24), strict=True):
        canvas.text(heading.upper(), cut_top(column, _ROW), theme.CAPTION)
        for meaning, row in rows.items():
            line = cut_top(column, _ROW)
            cap = inset(cut_left(line, 112, gap=12), 0, 3)
            canvas.panel(cap, theme.RAISED, theme.EDGE, radius=5)
            canvas.text("  ".join(key_labels(row)), cap, theme.Style(14, "semibold"), "center")
            canvas.text(meaning, line, theme.Style(15))
