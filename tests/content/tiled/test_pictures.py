import base64
import struct

import pygame
import pytest
from PIL import Image, ImageFile

from game.content.tiled import read_map
from game.model.errors import BadInput
from tests.support.pictures import png, png_chunk
from tests.support.tiled_maps import write_map

pytestmark = pytest.mark.filterwarnings("error")


def read(folder, *sources):
    layers = (f'<imagelayer><image source="{source}" width="5" height="5"/></imagelayer>' for source in sources)
    return read_map(write_map(folder, *layers))


@pytest.mark.parametrize("suffix", ["png", "jpg", "gif", "bmp", "webp", "tga", "qoi"])
def test_a_picture_is_measured_without_decoding_it(tmp_path, suffix, monkeypatch):
    Image.new("RGB", (37, 21)).save(tmp_path / f"art.{suffix}")
    monkeypatch.delattr(pygame.image, "load")
    monkeypatch.delattr(ImageFile.ImageFile, "load")
    assert read(tmp_path, f"art.{suffix}").layers[0].picture[1:3] == (37, 21)


@pytest.mark.parametrize("size", ['width="37px" height="21"', 'viewBox="0 0 37 21"'])
def test_an_svg_is_measured(tmp_path, size):
    (tmp_path / "art.svg").write_text(f'\n<?xml version="1.0"?><svg {size}/>', encoding="utf-8-sig")
    assert read(tmp_path, "art.svg").layers[0].picture[1:3] == (37, 21)


def test_an_embedded_picture_is_measured(tmp_path):
    source = f"data:image/png;base64,{base64.b64encode(png(37, 21)).decode()}"
    assert read(tmp_path, source).layers[0].picture[1:3] == (37, 21)


@pytest.mark.parametrize("kind", ["TIFF", "PCX", "TGA"])
def test_another_format_is_a_problem(tmp_path, kind):
    Image.new("RGB", (8, 8)).save(tmp_path / "art.png", kind)
    assert "in a format that cannot be drawn" in read(tmp_path, "art.png").problems[0]


def test_damaged_metadata_is_no_problem(tmp_path):
    (tmp_path / "art.png").write_bytes(png(8, 8, png_chunk(b"tEXt", b"a\0b")[:-4] + b"oops"))
    assert read(tmp_path, "art.png").problems == ()


@pytest.mark.parametrize("size", [(16_385, 1), (60_000, 60_000)])
def test_a_picture_may_be_16384_pixels_on_a_side(tmp_path, size):
    (tmp_path / "art.png").write_bytes(png(*size))
    with pytest.raises(BadInput, match=f"is {size[0]} x {size[1]} pixels, past the limit of 16,384 a side"):
        read(tmp_path, "art.png")


def test_pictures_may_have_300_million_pixels_in_all(tmp_path):
    for name in ("a.png", "b.png"):
        (tmp_path / name).write_bytes(png(16_384, 12_000))
    assert read(tmp_path, "a.png", "a.png").problems == ()
    with pytest.raises(BadInput, match="limit of 300 million"):
        read(tmp_path, "a.png", "b.png")


def test_a_gif_is_held_to_the_games_limit_and_not_to_pillows(tmp_path):
    path = tmp_path / "art.gif"
    Image.new("P", (1, 1)).save(path)
    small = path.read_bytes()
    path.write_bytes(small[:6] + struct.pack("<HH", 16_384, 16_384) + small[10:])
    assert read(tmp_path, "art.gif").problems == ()
    path.write_bytes(small[:6] + struct.pack("<HH", 16_385, 16_384) + small[10:])
    with pytest.raises(BadInput, match='gif" is past the limit of 16,384 a side'):
        read(tmp_path, "art.gif")
