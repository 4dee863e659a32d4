import pytest

from game.content.tiled import read_map
from tests.support.tiled_maps import write_map, write_sheet


def picture_map(folder, source):
    return read_map(write_map(folder, f'<imagelayer><image source="{source}"/></imagelayer>'))


@pytest.mark.parametrize("source", ["Cafe\u0301/tiles.png", "caf\u00e9/tiles.png", "CAF\u00c9\\Tiles.PNG"])
def test_a_path_is_found_as_windows_and_macos_would_find_it(tmp_path, source):
    write_sheet(tmp_path / "Cafe\u0301")
    art = picture_map(tmp_path, source)
    assert art.problems == ()
    assert art.layers[0].picture.source.samefile(tmp_path / "Cafe\u0301" / "tiles.png")


def test_a_path_that_two_files_match_is_not_guessed(tmp_path):
    write_sheet(tmp_path / "art")
    write_sheet(tmp_path / "Art")
    if (tmp_path / "ART").exists():
        pytest.skip("this file system cannot hold both")
    assert "is missing" in picture_map(tmp_path, "ART/tiles.png").problems[0]


def test_a_path_on_another_machine_gets_advice_that_can_be_followed(tmp_path):
    assert "Copy it into the map's folder" in picture_map(tmp_path, "Q:\\nowhere\\art.png").problems[0]
