import json
import os

import pytest

from game.content.maps.parsed_map import parse_map
from game.content.tiled import read_map
from tests.support.tiled_maps import layer, objects, tileset, write_map, write_sheet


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


def test_a_folder_is_never_suggested_for_a_picture(tmp_path):
    write_sheet(tmp_path / "landscapes")
    assert 'the picture "landscapes" is a folder' in picture_map(tmp_path, "landscapes").problems[0]
    assert "Did you mean" not in picture_map(tmp_path, "landscape").problems[0]
    assert 'Did you mean "tiles.png"?' in picture_map(tmp_path, "landscapes/tile.png").problems[0]


def test_a_file_url_is_a_path(tmp_path):
    write_sheet(tmp_path / "my art")
    picture = tmp_path / "my art" / "tiles.png"
    assert picture_map(tmp_path, picture.as_uri()).layers[0].picture.source == picture


def test_a_name_may_start_with_a_space(tmp_path):
    write_sheet(tmp_path / " art")
    assert picture_map(tmp_path, " art/tiles.png").problems == ()


def test_a_template_of_a_collision_shape_is_relative_to_its_tileset(tmp_path):
    write_sheet(tmp_path / "sets")
    shapes = '<tile id="0"><objectgroup><object template="box.tx"/></objectgroup></tile>'
    (tmp_path / "sets" / "set.tsx").write_text(tileset(shapes))
    for folder, width in ((tmp_path, 3), (tmp_path / "sets", 7)):
        (folder / "box.tx").write_text(f'<template><object width="{width}" height="1"/></template>')
    parts = '<tileset firstgid="1" source="sets/set.tsx"/>', layer("."), objects('<object template="box.tx"/>')
    art = read_map(write_map(tmp_path, *parts))
    assert (art.layers[1].objects[0].width, art.tiles[1].colliders[0].width) == (3, 7)


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
@pytest.mark.parametrize(("link", "source"), [("set.tsx", "tiles.png"), ("sets", "../tiles.png")])
def test_a_linked_file_counts_as_being_where_the_link_is(tmp_path, link, source):
    write_sheet(tmp_path / "real")
    inside = "set.tsx" if link == "set.tsx" else "sets/set.tsx"
    (tmp_path / "real" / "sets").mkdir()
    (tmp_path / "real" / inside).write_text(tileset("").replace("tiles.png", source))
    (tmp_path / link).symlink_to(tmp_path / "real" / link)
    art = read_map(write_map(tmp_path, f'<tileset firstgid="1" source="{inside}"/>', layer(".")))
    assert art.tiles[1].cutout.picture.source == tmp_path / "tiles.png"


@pytest.mark.parametrize(
    ("defined_in", "kind", "folder"),
    [("project", "file", "."), ("project", "string", "maps"), ("t.xml", "file", "types"), ("t.json", "file", "types")],
)
def test_a_default_of_type_file_is_relative_to_the_file_that_defines_its_class(tmp_path, defined_in, kind, folder):
    members = [{"name": "content", "type": kind, "value": "own.toml"}]
    (tmp_path / "types").mkdir()
    (tmp_path / "types" / "t.json").write_text(json.dumps([{"name": "battle", "properties": members}]))
    (tmp_path / "types" / "t.xml").write_text(
        '<objecttypes><objecttype name="battle"><property name="content" type="file" default="own.toml"/>'
        "</objecttype></objecttypes>"
    )
    project = {"propertyTypes": [{"name": "battle", "members": members}]}
    (tmp_path / "a.tiled-project").write_text(
        json.dumps(project if defined_in == "project" else {"objectTypesFile": f"types/{defined_in}"})
    )
    assert tmp_path / folder / "own.toml" in parse_map(write_map(tmp_path / "maps", class_="battle")).files
