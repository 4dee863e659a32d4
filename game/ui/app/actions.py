"""Every keyboard action, and its keys. Screens, buttons and the key help all read them from here."""

from collections.abc import Mapping
from typing import Generic, TypeVar

import pygame

Value = TypeVar("Value")

KEY_PRESS = pygame.event.custom_type()
"""What a screen gets for a key: its `name`, from `keys.key_name`, and whether it is a `repeat`."""


class Action:
    """Something that a key does. Only one that `repeats` is done again for a held key or a double press."""

    def __init__(self, *keys: str, repeats: bool = False, labels: tuple[str, ...] = ()) -> None:
        self.keys, self.repeats = keys, repeats
        self.labels = labels or keys
        """The keys as the player reads them."""

    @property
    def label(self) -> str:
        """The key to show on a button."""
        return self.labels[0]

    def pressed(self, event: pygame.Event) -> bool:
        return event.type == KEY_PRESS and event.name in self.keys and (self.repeats or not event.repeat)


class Axis(Action, Generic[Value]):
    """A repeating action with a key for each direction."""

    def __init__(self, directions: Mapping[str, Value], labels: tuple[str, ...] = ()) -> None:
        super().__init__(*directions, repeats=True, labels=labels)
        self._directions = directions

    def direction(self, event: pygame.Event) -> Value | None:
        """Returns the direction of the key that was pressed, or None for any other event."""
        return self._directions[event.name] if self.pressed(event) else None


def types_text(event: pygame.Event) -> bool:
    """Returns whether a key press also arrives as text, in a text field."""
    return len(event.name) == 1 or event.name == "Space"


_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}

# Everywhere
FULL_SCREEN = Action("F11", "Alt+Enter")
BACK = Action("Esc")
EXPLAIN = Action("Q")
CONFIRM = Action("Enter")
PRESS = Action("Enter", "Space")
NEXT = Axis({"Tab": 1, "Shift+Tab": -1})
ARROWS = Axis(_ARROWS, labels=("Arrows",))
LEFT_RIGHT = Axis({"Left": -1, "Right": 1})
UP_DOWN = Axis({"Up": -1, "Down": 1})
PAGE = Axis({"PgUp": -1, "PgDn": 1})
HOME_END = Axis({"Home": -1, "End": 1})

# Text fields
ERASE = Axis({"Backspace": -1, "Del": 1})
SELECT_ALL = Action("Ctrl+A")
PASTE = Action("Ctrl+V")

# Lists of files, and a review
PARENT_FOLDER = Action("Backspace")
DELETE = Action("Del")
REPLAY = Action("R")

# Random battle
ANOTHER = Action("N")

# The board, in a battle or a replay
ZOOM = Axis({"+": 1, "=": 1, "-": -1}, labels=("+", "−"))
PAN = Axis({f"Shift+{key}": step for key, step in _ARROWS.items()}, labels=("Shift+Arrows",))
FIT_BOARD = Action("F")
TERRAIN = Action("T")
LOG = Action("L")
HELP = Action("F1")

# A battle
POWERS = tuple(Action(digit) for digit in "123456789")
MOVES = {"shift": Action("S"), "run": Action("R"), "charge": Action("C")}
WAYPOINT = Action("W")
MORE = Action("M")
ACTION_POINT = Action("Z")
SECOND_WIND = Action("B")
KEEP_TURN_OPEN = Action("K")
INTERACT = Action("O")
LEAVE = Action("X")
ALONE = Action("P")
END_TURN = Action("E")
REACT = Action("Y")
DECLINE = Action("N")
ALWAYS = Action("A")
NEVER = Action("V")
UNDO = Action("U", "Ctrl+Z")
SKIP = Action("Space")
INSPECT = Action("I")
HINT = Action("G")
THREATS = Action("D")
RECAP = Action("H")
TO_ACTIVE_UNIT = Action("Home")

# A replay
PLAY = Action("Space")
STEP_BACK = Action("Left", repeats=True)
STEP = Action("Right", repeats=True)
TURN_BACK = Action("Up", repeats=True)
NEXT_TURN = Action("Down", repeats=True)
SPEED = Action("S")
REVIEW = Action("V")

# A run, between battles
STORY = Action("S")
EQUIPMENT = Action("E")

# A review
ONE_PLAY = Action("Space")
