"""The viewer's list of keys."""

from game.ui.battle.keys import KeysDialog

KEYS: dict[str, tuple[tuple[str, str], ...]] = {
    "Watching": (
        ("Space", "Play, or pause"),
        ("Left  Right", "One step back or on"),
        ("Up  Down", "One turn back or on"),
        ("Home  End", "To the start or the end"),
        ("S", "Faster"),
        ("Enter", "Take over, or end a recap"),
        ("Esc", "Leave"),
    ),
    "Looking": (
        ("Tab", "The next creature's card"),
        ("L", "The log, with all its dice"),
        ("PgUp  PgDn", "Scroll the log (or the wheel)"),
        ("T", "Outline the terrain"),
        ("+  −", "Zoom (or the wheel)"),
        ("Shift Arrows", "Pan (or drag the board)"),
        ("F", "The whole board, or a close view"),
    ),
}


class ReplayKeys(KeysDialog):
    keys = KEYS
