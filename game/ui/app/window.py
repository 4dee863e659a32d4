"""Opens the window, at a size that suits the screen."""

import os

import pygame

from game.model.errors import BadInput
from game.ui.drawing import theme
from game.ui.drawing.canvas import Point

_DESKTOP_SHARE = 0.85
_BARS_HEIGHT = 72  # the window's title bar and a task bar
_WINDOWLESS_DRIVERS = {"offscreen", "dummy", "evdev"}


def open_window(size: Point | None, full_screen: bool) -> pygame.Window:
    """Returns a window that has all of a dense display's pixels. Raises BadInput if there is no display."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # or Windows blurs the picture
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows hides an input method's candidates
    try:
        pygame.display.init()
        # SDL falls back on drivers that show nothing, which would look like a hang.
        if pygame.display.get_driver() in _WINDOWLESS_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
            raise pygame.error("no display was found")
        if pygame.display.get_driver() == "x11":  # with no graphics card, going through OpenGL costs 30 ms a frame
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        desktop = pygame.display.get_desktop_sizes()[0]
        size = size or _opening_size(desktop)
        # Going to full screen only after opening would leave the first frames at the old size.
        window = pygame.Window("Bloodied", size, resizable=True, allow_high_dpi=True, fullscreen_desktop=full_screen)
    except pygame.error as error:
        raise BadInput(
            f"cannot open a window: {error}. The commands check, odds, simulate, list and new work without one."
        ) from error
    window.minimum_size = min(size[0], theme.SMALLEST_WINDOW[0]), min(size[1], theme.SMALLEST_WINDOW[1])
    return window


def _opening_size(desktop: Point) -> Point:
    """Returns most of the desktop: at least the smallest layout, unless the desktop has no room for that."""
    width, height = (round(side * _DESKTOP_SHARE) for side in desktop)
    width, height = max(theme.SMALLEST_WINDOW[0], min(width, height * 16 // 9)), max(theme.SMALLEST_WINDOW[1], height)
    return min(width, desktop[0]), min(height, desktop[1] - _BARS_HEIGHT)
