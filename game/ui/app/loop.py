"""The window and its main loop: a stack of screens, redrawn only when something has changed."""

import os
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
import pygame

from game.model.errors import BadInput
from game.paths import ASSETS
from game.saves.files import NotSaved
from game.saves.settings import Settings, SettingsFile
from game.ui.app.toasts import WARNING, Toasts
from game.ui.drawing import art, shapes, theme
from game.ui.drawing.canvas import Canvas, Point

if TYPE_CHECKING:
    from game.saves.autosave import Autosave

FRAME_SECONDS = 1 / 60
IDLE_SECONDS = 0.005
"""How far into a frame background work may start another step. The slowest step still fits in the frame."""
_DESKTOP_SHARE = 0.85
_NOWHERE = (-100, -100)
_DIMMED = (88, 84, 100)
_MOUSE_EVENTS = {pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP}
_INPUT_EVENTS = _MOUSE_EVENTS | {pygame.MOUSEWHEEL, pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT}
_REPEATING_KEYS = {
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_PAGEUP, pygame.K_PAGEDOWN),
    *(pygame.K_TAB, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_PLUS, pygame.K_EQUALS, pygame.K_MINUS),
}
_WINDOWLESS_DRIVERS = {"offscreen", "dummy", "evdev"}


class Screen:
    """One screen. Only the top of the stack gets events and time; an overlay shows the one below it, dimmed."""

    overlay = False

    def __init__(self, app: "App") -> None:
        self.app = app

    def arrange(self) -> None:
        """Called when the screen comes to the top, and when the window's size or the settings change."""

    def handle(self, event: pygame.Event) -> None:
        """Takes a key, text or mouse event. A frame is drawn afterward."""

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

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def close(self) -> None:
        """Called once, when the screen leaves the stack for good."""


class App:
    """Owns the window, the settings and the screens. `run` is `frame` in a loop."""

    def __init__(self, size: Point | None = None) -> None:
        self._settings_file = SettingsFile()
        self.settings = self._settings_file.load()
        self.window = _open_window(size)
        self.canvas = Canvas(self.window.get_surface())
        self.screens: list[Screen] = []
        self.toasts = Toasts()
        self.mouse: Point = _NOWHERE
        self.using_keys = False
        self.running = True
        self.autosave: Autosave | None = None
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._held_keys: dict[int, Screen] = {}  # and where each was pressed
        self._underlay: pygame.Surface | None = None
        self._fitted_to: Point = (0, 0)
        self._stale = True
        self.window.set_icon(art.emblem(64))
        if self.settings.full_screen:
            self.window.set_fullscreen(desktop=True)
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

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._arrange()

    def pop(self) -> None:
        """Goes back to the screen below. With none, the game ends."""
        self.screens.pop().close()
        if self.screens:
            self._arrange()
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
        self._arrange()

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
        """Plays assets/sounds/NAME.wav, if there is such a file and a sound device."""
        path, volume = ASSETS / "sounds" / f"{name}.wav", self.settings.volume
        if volume > 0 and self._has_audio and path.is_file():
            sound = self._sounds[name] = self._sounds.get(name) or pygame.mixer.Sound(path)
            sound.set_volume(volume**2)  # the ear hears the square as an even slope
            sound.play()

    @cached_property
    def _has_audio(self) -> bool:
        """Whether the sound device opens. Waiting for the first sound keeps that out of the launch time."""
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.init()
            return True
        return False

    def change_settings(self, settings: Settings) -> None:
        before, self.settings = self.settings, settings
        if settings.full_screen and not before.full_screen:
            self.window.set_fullscreen(desktop=True)
        elif before.full_screen and not settings.full_screen:
            self.window.set_windowed()
        with self.toasting(NotSaved):
            self._settings_file.save(settings)
        self._fit()

    def run(self) -> None:
        events: list[pygame.Event] = []
        last = time.perf_counter()
        while self.running:
            now = time.perf_counter()
            self.frame(events, now - last)
            last = now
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

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """Lets time pass, takes the events, and draws if anything changed. Returns whether it drew."""
        if self.window.get_surface().size != self._fitted_to:
            self._fit()
        # Time passes first: what an event starts must not be aged by the sleep that came before it.
        self._stale |= self.toasts.age(seconds)
        if self.screen.update(seconds):
            self._stale = True
        closing = False  # one click on the close button sends both events
        for event in events:
            closing |= event.type in (pygame.QUIT, pygame.WINDOWCLOSE)
            if self.running:
                self._handle(event)
        if closing and self.running:
            self.ask_to_quit()
        if not (self._stale and self.running):
            return False
        self._draw()
        return True

    def close(self) -> None:
        while self.screens:
            self.screens.pop().close()
        self.window.destroy()

    def _wait(self, frame_began: float) -> list[pygame.Event]:
        """Sleeps until there is an event or something is due. SDL's own wait polls a thousand times a second."""
        waits = [wait for wait in (self.screen.wake_in(), self.toasts.wake_in()) if wait is not None]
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
        elif event.type in _INPUT_EVENTS:
            self._take_input(event)
        elif event.type != pygame.WINDOWEXPOSED:
            return
        self._stale = True

    def _take_input(self, event: pygame.Event) -> None:
        if event.type in _MOUSE_EVENTS:
            self.mouse, self.using_keys = event.pos, False
        if event.type == pygame.KEYDOWN:
            self._take_key(event)
        elif event.type == pygame.KEYUP:
            self._held_keys.pop(event.key, None)
            self.screen.handle(event)
        elif event.type == pygame.TEXTINPUT:
            # The key that opened a screen must not type into it.
            if all(screen is self.screen for screen in self._held_keys.values()):
                self.screen.handle(event)
        elif event.type != pygame.MOUSEBUTTONDOWN or not self.toasts.dismiss_at(self.pointer):
            self.screen.handle(event)

    def _take_key(self, event: pygame.Event) -> None:
        # A held Enter must not click through screens, nor an arrow repeat because a slow frame hid its release.
        if event.key in self._held_keys and not (event.key in _REPEATING_KEYS and pygame.key.get_pressed()[event.key]):
            return
        self._held_keys[event.key] = self.screen
        self.using_keys = True
        if event.key == pygame.K_F11:
            self.change_settings(msgspec.structs.replace(self.settings, full_screen=not self.settings.full_screen))
        else:
            self.screen.handle(event)

    def _fit(self) -> None:
        surface = self.window.get_surface()
        scale = theme.ui_scale(surface.size, self.settings.ui_scale)
        if (surface.size, scale) != (self._fitted_to, self.canvas.scale):
            shapes.rounded.cache_clear()
        self._fitted_to = surface.size
        self.canvas = Canvas(surface, scale)
        if self.screens:
            self._arrange()

    def _arrange(self) -> None:
        self._underlay = None
        self._stale = True
        self.screen.arrange()

    def _draw(self) -> None:
        self._stale = False
        self.canvas.surface = self.window.get_surface()
        if self.screen.overlay:
            self._underlay = self._underlay or self._draw_underlay()
            self.canvas.surface.blit(self._underlay)
        self.canvas.written.clear()
        self.screen.draw(self.canvas)
        self.toasts.draw(self.canvas)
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


def _open_window(size: Point | None) -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # or Windows blurs the picture
    try:
        pygame.display.init()
        # SDL falls back on drivers that show nothing, which would look like a hang.
        if pygame.display.get_driver() in _WINDOWLESS_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
            raise pygame.error("no display was found")
        window = pygame.Window("Bloodied", size or _opening_size(), resizable=True)
    except pygame.error as error:
        raise BadInput(
            f"cannot open a window: {error}. The commands check, odds, simulate, list and new work without one."
        ) from error
    window.minimum_size = theme.SMALLEST_WINDOW
    pygame.key.set_repeat(350, 45)
    return window


def _opening_size() -> Point:
    width, height = (round(side * _DESKTOP_SHARE) for side in pygame.display.get_desktop_sizes()[0])
    return max(theme.SMALLEST_WINDOW[0], min(width, height * 16 // 9)), max(theme.SMALLEST_WINDOW[1], height)
