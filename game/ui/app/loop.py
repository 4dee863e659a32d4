"""The window and its main loop: a stack of screens, redrawn only when something has changed."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
import pygame

from game.saves.files import NotSaved
from game.saves.settings import Settings, SettingsFile
from game.ui.app import actions
from game.ui.app.audio.device import Device
from game.ui.app.audio.effects import SoundEffects
from game.ui.app.audio.music import Music
from game.ui.app.input import INPUT_EVENTS, MOUSE_EVENTS, Input
from game.ui.app.toasts import WARNING, Toasts
from game.ui.app.window import open_window
from game.ui.drawing import art, shapes, theme
from game.ui.drawing.canvas import Canvas, Point

if TYPE_CHECKING:
    from game.saves.autosave import Autosave

FRAME_SECONDS = 1 / 60
IDLE_SECONDS = 0.005
"""How far into a frame background work goes on, before it pauses at its next checkpoint."""
TASK_SECONDS = 0.025
"""How far into a frame it waits for a task that it has started, such as a preview, before drawing without it."""
_MENU_MUSIC = "menu"
_FANFARES = ("victory", "defeat", "level_up")
_NOWHERE = (-100, -100)
_DIMMED = (88, 84, 100)


class Screen:
    """One screen. Only the top of the stack gets events and time; an overlay shows the one below it, dimmed."""

    overlay = False
    toast_top = 76
    """Where the first toast goes, in units."""

    def __init__(self, app: "App") -> None:
        self.app = app

    def arrange(self) -> None:
        """Called when the screen comes to the top, and when the window's size or the settings change."""

    def handle(self, event: pygame.Event) -> None:
        """Takes a KEY_PRESS, text or mouse event. A frame is drawn afterward."""

    def text_input_rect(self) -> pygame.Rect | None:
        """Returns where text is being typed, in units, or None if no text field has the focus."""
        return None

    def update(self, seconds: float) -> bool:
        """Lets time pass. Returns whether that changed the picture."""
        return False

    def has_idle_work(self) -> bool:
        return False

    def idle(self, until: float) -> bool:
        """Does background work up to a `time.perf_counter`. Returns whether the picture changed."""
        return False

    def wake_in(self) -> float | None:
        """Returns seconds until `update` is needed: 0 while animating or thinking, None to sleep until an event."""
        return None

    def music(self) -> str | None:
        """Returns the name of its loop in assets/music, or None to keep that of the screen below."""
        return None

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def catch_up(self) -> bool:
        """Tries once more to save anything that it could not. Returns whether all is saved."""
        return True

    def close(self) -> None:
        """Called once, when the screen leaves the stack for good."""


class App:
    """Owns the window, the settings and the screens. `run` is `frame` in a loop."""

    def __init__(self, size: Point | None = None) -> None:
        self._settings_file = SettingsFile()
        self.settings = self._settings_file.load()
        self.window = open_window(size, self.settings.full_screen)
        self.input = Input()
        self.canvas = Canvas(self.window.get_surface())
        self.screens: list[Screen] = []
        self.toasts = Toasts()
        self.mouse: Point = _NOWHERE
        self.using_keys = False
        self.running = True
        self.task_seconds = TASK_SECONDS
        self.deadline = 0.0
        """The `time.perf_counter` at which this frame stops waiting for its tasks."""
        self.only_time_passed = False
        """True while it draws over the last frame for no reason but the screen's `update`."""
        self.autosave: Autosave | None = None
        device = Device()
        self._effects, self.music = SoundEffects(device), Music(device)
        self._underlay: pygame.Surface | None = None
        self._fitted_to: tuple[Point, Point] | None = None
        self._stale = True
        self.window.set_icon(art.emblem(64))
        self._fit()
        if self._settings_file.problem:
            self.toast(self._settings_file.problem, bad=True)

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def pointer(self) -> Point:
        """Where the mouse is, in units. `mouse` is the same in pixels."""
        return self.canvas.units(self.mouse)

    @property
    def density(self) -> float:
        """The pixels to each of the window's own coordinates, which the mouse moves in: 2 on a Retina display."""
        return self.window.get_surface().width / self.window.size[0]

    @property
    def _sizes(self) -> tuple[Point, Point]:
        """The window's size in its own coordinates and in pixels. Either can change alone."""
        return self.window.size, self.window.get_surface().size

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._show_top()

    def pop(self) -> None:
        """Goes back to the screen below. With none, the game ends."""
        self.screens.pop().close()
        if self.screens:
            self._show_top()
        else:
            self.quit()

    def replace(self, screen: Screen) -> None:
        self.screens.pop().close()
        self.push(screen)

    def home(self, screen: Screen | None = None) -> None:
        """Closes everything but the first screen, the menu, and then shows `screen` over it."""
        while len(self.screens) > 1:
            self.screens.pop().close()
        if screen:
            self.screens.append(screen)
        self._show_top()

    def quit(self) -> None:
        self.running = False

    def ask_to_quit(self) -> None:
        """Called when the player closes the window."""
        self.quit()

    def open_file(self, path: Path) -> None:
        """Called with a file that was dropped on the window."""

    def toast(self, message: str, bad: bool = False) -> None:
        self.toasts.add(message, bad)
        self._stale = True

    @contextmanager
    def toasting(self, kind: type[Exception]) -> Iterator[None]:
        """Ends the block at an error of that kind, and shows the error as a toast."""
        try:
            yield
        except kind as error:
            self.toast(str(error), bad=True)

    def play(self, name: str) -> None:
        """Plays a sound effect from assets/sounds. The music gives way to a fanfare."""
        seconds = self._effects.play(name, self.settings.volume)
        if seconds and name in _FANFARES:
            self.music.interrupt(seconds)

    def update_music(self, seconds: float) -> None:
        """Lets time pass for the music, which is that of the highest screen that names any."""
        track = next((track for screen in reversed(self.screens) if (track := screen.music())), _MENU_MUSIC)
        self.music.update(seconds, track, self.settings.music_volume)

    def change_settings(self, settings: Settings) -> None:
        before, self.settings = self.settings, settings
        if (settings.full_screen, settings.ui_scale) != (before.full_screen, before.ui_scale):
            self.input.ignore_double_press()  # the controls move
        if settings.full_screen and not before.full_screen:
            self.window.set_fullscreen(desktop=True)
        elif before.full_screen and not settings.full_screen:
            self.window.set_windowed()
        with self.toasting(NotSaved):
            self._settings_file.save(settings)
        self._fit()

    def run(self) -> None:
        events: list[pygame.Event] = []
        last, busy = time.perf_counter(), 0.0
        while self.running:
            now = time.perf_counter()
            self.frame(events, now - last, busy)
            self.update_music(now - last)  # after the frame, so that the first does not wait for the sound device
            last, busy = now, time.perf_counter() - now
            if self.running:
                events = self.until_next_frame(now)

    def until_next_frame(self, frame_began: float) -> list[pygame.Event]:
        """Does a slice of the screen's background work or, if it has none, sleeps. Returns the events meanwhile."""
        if not self.screen.has_idle_work():
            return self._wait(frame_began)
        self.idle(frame_began + IDLE_SECONDS)
        return pygame.event.get()

    def idle(self, until: float) -> None:
        """Lends the screen what is left of a frame, up to a `time.perf_counter`."""
        self._stale |= self.screen.idle(until)

    def frame(self, events: Iterable[pygame.Event], seconds: float, busy: float = 0) -> bool:
        """Lets time pass, takes the events, and draws if anything changed. Returns whether it drew.

        `busy` is how many of the `seconds` the last frame took.
        """
        self.deadline = time.perf_counter() + self.task_seconds
        self.input.start_frame(seconds, busy)
        if self._sizes != self._fitted_to:
            self._fit()
        # Time passes first: what an event starts must not be aged by the sleep that came before it.
        self._stale |= self.toasts.age(seconds)
        updated = self.screen.update(seconds)
        closing = False  # one click on the close button sends both events
        for event in events:
            closing |= event.type in (pygame.QUIT, pygame.WINDOWCLOSE)
            if self.running:
                self._handle(event)
        if closing and self.running:
            self.ask_to_quit()
        if not ((self._stale or updated) and self.running):
            return False
        self._place_text_input()
        self._draw()
        return True

    def close(self) -> None:
        while self.screens:
            self.screens.pop().close()
        self.music.stop()
        self.window.destroy()

    def _wait(self, frame_began: float) -> list[pygame.Event]:
        """Sleeps until there is an event or something is due. SDL's own wait polls a thousand times a second."""
        waits = [wait for each in (self.screen, self.toasts, self.music) if (wait := each.wake_in()) is not None]
        due = frame_began + min(waits, default=float("inf"))
        time.sleep(max(0, frame_began + FRAME_SECONDS - time.perf_counter()))
        while not (events := pygame.event.get()) and time.perf_counter() < due:
            time.sleep(FRAME_SECONDS)
        return events

    def _handle(self, event: pygame.Event) -> None:
        if event.type == WARNING:
            self.toast(event.message, bad=True)
        elif event.type == pygame.DROPFILE:
            self.open_file(Path(event.file))
        elif event.type in INPUT_EVENTS:
            self._take_input(event)
        elif event.type != pygame.WINDOWEXPOSED:
            return
        self._stale = True

    def _take_input(self, event: pygame.Event) -> None:
        if event.type in MOUSE_EVENTS:
            self.mouse, self.using_keys = (int(event.pos[0] * self.density), int(event.pos[1] * self.density)), False
            event = pygame.Event(event.type, event.dict | {"pos": self.mouse})
        if (taken := self.input.translate(event, self.screen, self.pointer)) is None:
            return
        self.using_keys |= taken.type == actions.KEY_PRESS
        if actions.FULL_SCREEN.pressed(taken):
            self.change_settings(msgspec.structs.replace(self.settings, full_screen=not self.settings.full_screen))
        elif taken.type == pygame.MOUSEBUTTONDOWN and self.toasts.dismiss_at(self.pointer):
            self.input.ignore_double_press()
        else:
            self.screen.handle(taken)

    def _place_text_input(self) -> None:
        rect = self.screen.text_input_rect()
        scale = self.canvas.scale / self.density
        self.input.set_text_rect(None if rect is None else pygame.Rect([round(length * scale) for length in rect]))

    def _fit(self) -> None:
        scale = theme.ui_scale(self.window.size, self.settings.ui_scale) * self.density
        if (self._sizes, scale) != (self._fitted_to, self.canvas.scale):
            shapes.rounded.cache_clear()
        self._fitted_to = self._sizes
        self.canvas = Canvas(self.window.get_surface(), scale)
        if self.screens:
            self._arrange()

    def _show_top(self) -> None:
        self.input.ignore_double_press()
        self._arrange()

    def _arrange(self) -> None:
        self._underlay = None
        self._stale = True
        self.screen.arrange()

    def _draw(self) -> None:
        self.only_time_passed, self._stale = not (self._stale or self.screen.overlay), False
        self.canvas.surface = self.window.get_surface()
        if self.screen.overlay:
            self._underlay = self._underlay or self._draw_underlay()
            self.canvas.surface.blit(self._underlay)
        self.canvas.written.clear()
        self.screen.draw(self.canvas)
        self.only_time_passed = False
        self.toasts.draw(self.canvas, self.screen.toast_top)
        self.window.flip()

    def _draw_underlay(self) -> pygame.Surface:
        below = next(screen for screen in reversed(self.screens) if not screen.overlay)
        below.arrange()
        pointing = self.mouse, self.using_keys
        self.mouse, self.using_keys = _NOWHERE, False  # or a tooltip would be frozen into the picture
        below.draw(self.canvas)
        self.mouse, self.using_keys = pointing
        underlay, shade = self.canvas.surface.copy(), self.canvas.surface.copy()
        shade.fill(_DIMMED)
        underlay.blit(shade, special_flags=pygame.BLEND_RGB_MULT)
        return underlay
