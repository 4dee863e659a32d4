import os
import subprocess
import sys
from random import Random

import pygame
import pytest
from PIL import Image

from game.content.pictures import limits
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
    os.truncate(path := picture(tmp_path / "padded.bmp"), (limits.FIGURE_MEGABYTES << 20) + 1)
    assert not is_drawn(path)


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_a_figure_that_is_not_a_regular_file_is_not_loaded(tmp_path):
    os.mkfifo(tmp_path / "pipe.png")
    assert not any(is_drawn(path) for path in (tmp_path / "pipe.png", tmp_path, tmp_path / ("x" * 5000)))


def test_a_figure_is_decoded_as_a_maps_pictures_are(tmp_path):
    body = '<defs><rect id="a" width="8" height="4" rx="1" fill="red"/></defs><use href="#a"/>'
    (tmp_path / "mine.png").write_text(f'<svg width="8" height="4">{body}</svg>')
    drawn = art.figure(str(tmp_path / "mine.png"), 16)
    assert (drawn.get_bounding_rect(), drawn.get_at((8, 8))) == ((0, 4, 16, 8), (255, 0, 0, 255))


def test_an_opaque_figure_is_a_round_token(tmp_path):
    Image.new("RGB", (90, 60), "white").save(tmp_path / "photo.jpg")
    drawn = art.figure(str(tmp_path / "photo.jpg"), 100)
    box = drawn.get_bounding_rect()
    assert box.width == box.height < 80
    assert (drawn.get_at(box.center), drawn.get_at(box.move(4, 4).topleft).a) == (pygame.Color("white"), 0)


def test_a_tall_picture_becomes_a_surface_with_the_same_pixels():
    image = Image.frombytes("RGBA", (3, 600), Random(1).randbytes(3 * 600 * 4))
    assert pygame.image.tobytes(art.to_surface(image), "RGBA") == image.tobytes()


def test_drawing_a_bundled_figure_does_not_import_pillow():
    script = (
        "import sys, pygame; from game.ui.drawing import art; pygame.display.set_mode((1, 1));"
        "art.figure('wolf', 16); sys.exit('PIL' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], env=os.environ | {"SDL_VIDEODRIVER": "dummy"}).returncode == 0
