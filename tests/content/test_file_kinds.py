import gzip
import shutil
from pathlib import Path

import pytest

from game.content.file_kinds import wrong_file_message
from tests.support.command_line import bloodied
from tests.support.pictures import png, svg
from tests.support.tiled_maps import map_text, properties, tileset, write_map


@pytest.mark.parametrize(
    ("name", "data", "kind", "advice"),
    [
        ("art.png", png(1, 1), "a picture", "--columns N"),
        ("renamed.tmx", b"\xff\xd8\xff\xe0", "a picture", "--columns N"),
        ("art", svg(before='<?xml version="1.0"?>\n'), "a picture", "--columns N"),
        ("map.tmx.gz", gzip.compress(b"<map/>"), "an archive", "Unpack"),
        ("map.pdf", b"%PDF-1.7", "a PDF", "as a PNG"),
        ("set.tsx", tileset().encode(), "a Tiled tileset", "Open a map"),
        ("set.json", b'{"tiles": [{"type": "wall"}], "type": "tileset"}', "a Tiled tileset", "Open a map"),
        ("wolf.tx", b"<template><object/></template>", "a Tiled template", "Open a map"),
        ("a.tiled-project", b'{"folders": ["."]}', "a Tiled project", "one of its maps"),
        ("a.world", b'{"maps": []}', "a Tiled world", "one of its maps"),
        ("own.toml", b"[monster.m]", "a content file", '"content" property'),
        ("map.tmx", map_text().encode("utf-16-le"), "UTF-16 text", "UTF-8"),
        ("song.mp3", b"ID3\4\0\0\xff", "binary data", "another program"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_map_is_called_what_it_is(tmp_path, name, data, kind, advice):
    (tmp_path / name).write_bytes(data)
    ran = bloodied("check", tmp_path / name)
    assert (ran.status, f"this is {kind}" in ran.err, advice in ran.err) == (2, True, True)


@pytest.mark.parametrize("command", [["check"], ["play"], ["simulate"], ["odds", "a", "b"]])
def test_every_command_that_takes_a_map_says_so(tmp_path, command):
    write_map(tmp_path / "maps")
    archive = shutil.make_archive(tmp_path / "all", "tar", tmp_path / "maps")
    assert "this is an archive, not a Tiled map. Play a .zip" in bloodied(command[0], archive, *command[1:]).err


def test_a_save_is_no_archive(tmp_path):
    shutil.copy(min((Path(__file__).parents[1] / "saves" / "samples").glob("*.bloodied")), tmp_path / "one.bloodied")
    assert "this is a saved battle, not a Tiled map" in bloodied("check", tmp_path / "one.bloodied").err
    assert wrong_file_message(tmp_path / "one.bloodied", "battle") is None


def test_a_folder_gets_its_maps_listed(tmp_path):
    assert "It holds no map" in bloodied("check", tmp_path).err
    path = write_map(tmp_path)
    assert f"Open one of its maps: {path}" in bloodied("check", tmp_path).err


def test_a_picture_in_the_place_of_a_tileset_is_called_a_picture(tmp_path):
    ran = bloodied("check", write_map(tmp_path, '<tileset firstgid="1" source="tiles.png"/>'))
    assert "this is a picture, not a Tiled tileset. Point to the right file" in ran.err


def test_a_broken_map_is_not_taken_for_something_in_it(tmp_path):
    (tmp_path / "map.tmj").write_text('{"tilesets": [{"type": "tileset"')
    assert "damaged" in bloodied("check", tmp_path / "map.tmj").err


@pytest.mark.parametrize(("command", "packing"), [("play", "gztar"), ("replay", "gztar"), ("replay", "zip")])
def test_a_command_that_takes_a_save_says_so(tmp_path, command, packing):
    write_map(tmp_path / "maps")
    archive = shutil.make_archive(tmp_path / "all", packing, tmp_path / "maps")
    assert "this is an archive, not a saved battle. Play a .zip" in bloodied(command, archive).err


def test_a_picture_in_the_place_of_a_content_file_is_called_a_picture(tmp_path):
    ran = bloodied("check", write_map(tmp_path, properties(content="tiles.png")))
    assert "this is a picture, not a content file" in ran.err


def test_a_map_a_picture_or_a_folder_given_as_content_is_named(tmp_path):
    (tmp_path / "a.tmx").write_text('<?xml version="1.0"?>\n<map></map>')
    (tmp_path / "a.png").write_bytes(b"\x89PNG\r\n")
    for name, words in (("a.tmx", "a Tiled map, not a content file"), ("a.png", "ends in .toml"), ("", "a folder")):
        assert words in " ".join(bloodied("list", "--content", tmp_path / name).err.split())


def test_a_report_given_as_a_map_is_called_a_web_page(tmp_path):
    bloodied("simulate", "lesson", "--battles", 1, "--report", tmp_path / "report.html")
    assert "a web page" in " ".join(bloodied("check", tmp_path / "report.html").err.split())
