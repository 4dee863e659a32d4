from pathlib import Path

import pytest
from PIL import Image

from game.content.maps import load_map
from tests.support.command_line import bloodied
from tests.support.pictures import png
from tests.support.tiled_maps import objects, properties, saying, unit, write_map

SAMPLES = Path(__file__).with_name("samples")
UNITS = objects(unit("fighter", "heroes", 0, 0), unit("m", "monsters", 3, 2))


def figure_map(folder, picture):
    (folder / "figure.png").write_bytes(picture)
    (folder / "own.toml").write_text('[monster.m]\nfigure = "figure.png"')
    return write_map(folder, properties(content="own.toml"), UNITS)


@pytest.mark.parametrize("name", ["color_key", "svg_use"])
def test_a_map_is_drawn_as_tiled_draws_it(tmp_path, name):
    bloodied("check", SAMPLES / name / "map.tmx", "--plain", "--picture", tmp_path / "out.png")
    with Image.open(tmp_path / "out.png") as got, Image.open(SAMPLES / name / "expected.png") as wanted:
        assert got.convert("RGBA").convert("RGBa").tobytes() == wanted.convert("RGBA").convert("RGBa").tobytes()


def test_a_picture_is_refused_by_its_true_size():
    ran = bloodied("check", SAMPLES / "false_size" / "map.tmx")
    assert ran.status == 2
    assert "20000 x 20000 pixels" in ran.err


@pytest.mark.parametrize("picture", [b"junk", png(8, 8)], ids=["header", "body"])
def test_a_damaged_figure_keeps_the_map_from_being_played(tmp_path, picture):
    assert saying(load_map(figure_map(tmp_path, picture)).problems, '"figure.png" is damaged')


@pytest.mark.parametrize("picture", [b"junk", png(8, 8)], ids=["header", "body"])
def test_check_lists_a_damaged_figure_once(tmp_path, picture):
    ran = bloodied("check", figure_map(tmp_path, picture), "--json")
    assert (ran.status, len(saying(ran.json["problems"], '"figure.png" is damaged'))) == (1, 1)


def test_check_finds_damage_in_the_largest_pictures_too(tmp_path):
    (tmp_path / "large.png").write_bytes(png(16_000, 16_000))
    ran = bloodied("check", write_map(tmp_path, '<imagelayer><image source="large.png"/></imagelayer>'), "--json")
    assert saying(ran.json["problems"], '"large.png" is damaged')
