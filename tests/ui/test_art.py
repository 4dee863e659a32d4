import os

import pygame
import pytest

from game.content.tiled import limits
from game.ui.drawing import art
from game.ui.screens.menu import Menu
from tests.support.window import Window


def is_drawn(path):
    with Window(Menu):
        drawn, unknown = (pygame.image.tobytes(art.figure(name, 16), "RGBA") for name in (str(path), "unknown"))
    return drawn != unknown


def picture(path, size=(8, 8)):
    pygame.image.save(pygame.Surface(size), path)
    return path


def test_a_figure_can_be_any_picture(tmp_path):
    assert is_drawn(picture(tmp_path / "mine.png"))


def test_a_figure_of_too_many_pixels_is_not_loaded(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PICTURE_SIDE", 7)
    assert not is_drawn(picture(tmp_path / "wide.png"))


def test_a_figure_of_too_many_bytes_is_not_loaded(tmp_path):
    os.truncate(path := picture(tmp_path / "padded.bmp"), (limits.FILE_MEGABYTES << 20) + 1)
    assert not is_drawn(path)


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_a_figure_that_is_not_a_regular_file_is_not_loaded(tmp_path):
    os.mkfifo(tmp_path / "pipe.png")
    assert not any(is_drawn(path) for path in (tmp_path / "pipe.png", tmp_path, tmp_path / ("x" * 5000)))
