"""Text input, and input methods."""

from types import SimpleNamespace

import pygame
import pytest

from game.ui.screens.browser import MapBrowser
from game.ui.screens.menu import Menu
from tests.support.window import Window


@pytest.fixture
def sdl(monkeypatch):
    """What SDL has been told, which pygame cannot read back. Text input starts on."""
    told = SimpleNamespace(on=True, rect=None)
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: setattr(told, "on", True))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: setattr(told, "on", False))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", lambda rect: setattr(told, "rect", rect))
    return told


@pytest.fixture
def window(sdl):
    with Window(MapBrowser, (1920, 1080)) as window:
        window.tab_to("path")
        window.type("ab")
        window.press("left")
        yield window


def compose(window, text, start=0, length=0):
    window.post(pygame.TEXTEDITING, text=text, start=start, length=length)
    window.frame()


def test_text_input_is_on_only_while_a_text_field_has_the_focus(sdl):
    with Window(Menu) as window:
        states = [sdl.on]
        for target in "Open map", "path", "Home", "path", "Back":
            window.click(target)
            states.append(sdl.on)
    assert states == [False, False, True, False, True, False]


def test_a_field_shows_what_is_composed_and_keeps_only_the_result(window):
    compose(window, "かん", 2)
    assert "aかんb" in window.texts and window.screen.form.focused.text == "ab"
    window.type("漢")
    assert "a漢b" in window.texts and window.screen.form.focused.text == "a漢b"


def test_sdl_is_told_where_the_composing_is(window, sdl):
    compose(window, "nihon", 5)
    line = next(written.rect for written in window.app.canvas.written if written.text == "anihonb")
    assert line.left < sdl.rect.left < line.centerx < sdl.rect.right < line.right
    assert sdl.rect.top < line.centery < sdl.rect.bottom


def test_a_long_composition_comes_in_pieces(window):
    compose(window, "あいうえおかきくけこ", 0, 10)
    compose(window, "さし", 10, 2)
    assert "aあいうえおかきくけこさしb" in window.texts
    compose(window, "あ", 0, 1)
    assert "aあb" in window.texts


def test_keys_belong_to_the_input_method_while_it_composes(window):
    compose(window, "かん", 2)
    window.press("backspace", "return", "escape")
    compose(window, "")
    assert isinstance(window.screen, MapBrowser) and "ab" in window.texts


def test_leaving_the_field_drops_the_composition(window):
    compose(window, "かん", 2)
    window.click("Bundled maps")
    assert not window.shows("かん")
