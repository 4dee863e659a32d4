"""Dense displays, small screens and full screen."""

import pygame
import pytest

from game.saves.settings import Settings, SettingsFile
from game.ui.screens.browser import MapBrowser
from game.ui.screens.menu import Menu
from tests.support.battle_window import BattleWindow, match_from
from tests.support.window import Window


class RetinaWindow:
    """A window as macOS makes it: if it may, it has two pixels to each of its coordinates."""

    def __init__(self, title, size, allow_high_dpi=False, **_):
        self.size = size
        self._surface = pygame.Surface([side * (2 if allow_high_dpi else 1) for side in size])

    def get_surface(self):
        return self._surface

    def __getattr__(self, name):
        return lambda *_: None


@pytest.fixture
def retina(monkeypatch):
    with Window(Menu):  # pictures are converted for a real window
        monkeypatch.setattr(pygame, "Window", RetinaWindow)
        yield


def halved(pixel):
    return pixel[0] // 2, pixel[1] // 2


def test_a_dense_display_has_the_same_layout_in_twice_the_pixels(retina):
    with Window(Menu, (1200, 700)) as window:
        canvas = window.app.canvas
        assert (canvas.surface.size, canvas.rect.size) == ((2400, 1400), (1200, 700))


def test_the_mouse_lands_right_on_a_dense_display(retina):
    with BattleWindow(match_from("A.......x")) as window:
        window.click(halved(window.pixel((3, 0))))
        window.settle()
        assert window.unit("A").space.square == (3, 0)
        window.click(halved(window.find("Undo")))
        assert window.unit("A").space.square == (0, 0)


def test_an_input_method_is_placed_in_the_windows_own_coordinates(retina):
    with Window(MapBrowser) as window:
        window.tab_to("path")
        assert window.screen.form.focused.rect.contains(window.app.input.text_rect)


@pytest.mark.parametrize("desktop", [(1024, 600), (800, 600)])
def test_the_window_fits_a_screen_600_high(desktop, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    with Window(Menu, size=None) as window:
        for width, height in window.app.window.size, window.app.window.minimum_size:
            assert width <= desktop[0] and height <= 540
        window.click("Solo")
        assert all(window.app.canvas.rect.contains(widget.rect) for widget in window.screen.form.widgets)
        assert not window.overlapping_text()


def test_the_window_opens_in_full_screen_and_is_not_switched_to_it(monkeypatch):
    opened, real = [], pygame.Window
    monkeypatch.setattr(pygame, "Window", lambda *args, **options: opened.append(options) or real(*args, **options))
    SettingsFile().save(Settings(full_screen=True))
    with Window(Menu) as window:
        assert opened[0]["fullscreen_desktop"]
        assert window.app.canvas.surface.size == pygame.display.get_desktop_sizes()[0]
