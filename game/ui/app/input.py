"""Turns SDL's key, text and mouse events into those that a screen gets."""

import math
from dataclasses import dataclass

import pygame
from pygame import Rect

from game.ui.app import keys
from game.ui.app.actions import KEY_PRESS
from game.ui.drawing.canvas import Point

MOUSE_EVENTS = {pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP}
_TEXT_EVENTS = {pygame.TEXTINPUT, pygame.TEXTEDITING}
INPUT_EVENTS = MOUSE_EVENTS | _TEXT_EVENTS | {pygame.MOUSEWHEEL, pygame.KEYDOWN, pygame.KEYUP, pygame.WINDOWFOCUSGAINED}
DOUBLE_CLICK_SECONDS, DOUBLE_KEY_SECONDS = 0.5, 0.3
_DOUBLE_CLICK_DISTANCE = 10  # units


@dataclass
class _Press:
    """A press of a key, by its name, or of a mouse button, by its number."""

    what: str | int
    place: Point = (0, 0)
    ignored_until: float = -math.inf


class Input:
    """The state of the keyboard and the mouse: held keys, double presses, and whether text input is on."""

    def __init__(self) -> None:
        self.text_rect: Rect | None = None
        """Where text is being typed, in the window's coordinates. None while text input is off."""
        self._held: dict[int, object] = {}  # by scancode, the screen that each key went down on
        self._in_shortcut = False
        self._last_press = _Press("")
        self._handling: _Press | None = None
        self._ignored_button: int | None = None
        self._now = self._earliest = 0.0
        pygame.key.set_repeat(350, 45)
        pygame.key.stop_text_input()  # SDL starts with it on, and an input method would take the letter keys

    def start_frame(self, seconds: float, busy: float = 0) -> None:
        """Lets time pass. The game was `busy` for part of it, so this frame's events may be that much older."""
        self._now += seconds
        self._earliest = self._now - busy
        self._handling = None

    def ignore_double_press(self) -> None:
        """Keeps a quick second press of the key or button being handled from acting on what the first brings up."""
        if press := self._handling:
            seconds = DOUBLE_KEY_SECONDS if isinstance(press.what, str) else DOUBLE_CLICK_SECONDS
            press.ignored_until = self._now + seconds

    def translate(self, event: pygame.Event, screen: object, pointer: Point) -> pygame.Event | None:
        """Returns the event that `screen` should get, if any. `pointer` is where the mouse is, in units."""
        self._handling = None
        if event.type == pygame.KEYDOWN:
            self._in_shortcut = keys.is_shortcut(event)
            return self._key_down(event, screen)
        if event.type == pygame.KEYUP:
            self._in_shortcut = False
            self._held.pop(event.scancode, None)
            return None
        if event.type == pygame.WINDOWFOCUSGAINED:
            if self.text_rect is None:
                pygame.key.stop_text_input()  # on Windows that reaches the input method only while we have the focus
            return None
        if event.type == pygame.TEXTINPUT and self._in_shortcut:
            return None  # on a Russian layout, X11 sends the letter of Ctrl+V as text too
        if event.type == pygame.TEXTINPUT and any(other is not screen for other in self._held.values()):
            return None  # the key that opened a screen must not type into it
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._ignored_button = event.button if self._is_double(_Press(event.button, pointer)) else None
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._handling = None if event.button == self._ignored_button else self._last_press
            return event if self._handling else None
        return event

    def set_text_rect(self, rect: Rect | None) -> None:
        """Turns text input on, with an input method's candidates beside `rect`, or off for None."""
        if rect == self.text_rect:
            return
        if rect is None:
            pygame.key.stop_text_input()
        else:
            if self.text_rect is None:
                pygame.key.start_text_input()
            pygame.key.set_text_input_rect(rect)
        self.text_rect = rect

    def _key_down(self, event: pygame.Event, screen: object) -> pygame.Event | None:
        name, held = keys.key_name(event), event.scancode in self._held
        if not name or (held and not keys.is_down(event)):  # a slow frame hid its release, so it went on repeating
            return None
        self._held.setdefault(event.scancode, screen)
        repeat = held or self._is_double(_Press(name))
        self._handling = None if repeat else self._last_press
        return pygame.Event(KEY_PRESS, name=name, repeat=repeat)

    def _is_double(self, press: _Press) -> bool:
        """Returns whether a press is a second one to ignore. If not, it becomes the last press."""
        last = self._last_press
        same = press.what == last.what and math.dist(press.place, last.place) <= _DOUBLE_CLICK_DISTANCE
        if same and self._earliest < last.ignored_until:
            return True
        self._last_press = press
        return False
