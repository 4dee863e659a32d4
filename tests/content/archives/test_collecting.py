"""A packed map is the same map, wherever its files were kept, and tells nothing of the machine."""

import json
import os
import shutil
from pathlib import Path

import pytest

from game.content.archives import collect, zip_bytes
from game.content.maps import load_map
from game.paths import MAPS
from tests.support.archives import SHEET, collected, packed, small_map, written
from tests.support.map_forms import CELLS, FORMS, GROUND, JSON_TILES, JSON_TILESET, UNITS, as_json, saved
from tests.support.pictures import png
from tests.support.tiled_maps import layer, map_text, objects, properties, shape, terrain_of, unit, units_of
from tests.support.vtt import write_vtt

OGRE = '# Keep "this"\n[monster.lump]\nbased_on = "goblin"\nhp = 77\nFigure = {}  # drawn by me\n'


@pytest.mark.parametrize("form", ["csv", "json", "json before Tiled 1.2", "templates", "class defaults"])
def test_a_map_in_one_folder_is_the_same_when_packed(form, tmp_path):
    path = saved(tmp_path / "project", FORMS[form])
    (path.parent / "notes.txt").write_text("not used")
    files = collected(path)
    assert set(files) == {*FORMS[form], "tiles.png"}
    assert files["tiles.png"] == (path.parent / "tiles.png").read_bytes()
    loaded = load_map(packed(path, tmp_path / "map.zip"))
    assert (terrain_of(loaded), units_of(loaded), loaded.problems) == (GROUND, UNITS, ())


def scattered(top):
    """A project with files above and beside its map's folder, named in every way that the game reads."""
    lump = f'<object template="{(top / "Kit" / "lump.tx").as_uri()}" x="16" y="16"/>'
    about = f'<properties><property name="music" type="file" value="{top}/song.ogg"/></properties>'
    export = f'<editorsettings><export target="{top}/out.lua"/></editorsettings>'
    things = objects(unit("fighter", "red", 0, 0), lump)
    project = {
        "folders": [".", str(top / "elsewhere")],
        "commands": [{"command": f"{top}/run.sh"}],
        "objectTypesFile": "../types.xml",
        "propertyTypes": [
            {"name": "Battle", "members": [{"name": "content", "type": "file", "value": "../Kit/lump, big.toml"}]}
        ],
    }
    files = {
        "game/maps/cave.tmx": map_text(
            export, about, r'<tileset firstgid="1" source="..\..\ART\Set.TSJ"/>', layer(GROUND), things, class_="Battle"
        ),
        "game/all.tiled-project": json.dumps(project),
        "types.xml": '<objecttypes><objecttype name="unit"><property name="side" default="blue"/></objecttype>'
        "</objecttypes>",
        "art/set.tsj": json.dumps(JSON_TILESET | JSON_TILES | {"image": str(top / "sheets" / "tiles.png")}),
        "sheets/tiles.png": SHEET,
        "Kit/lump.tx": f"<template>{shape(0, 0, inside=properties(kind='lump'), type='unit')}</template>",
        "Kit/lump, big.toml": OGRE.format(f"'{top}/faces/tiles.png'"),
        "faces/tiles.png": png(2, 1, rows=[bytes(8)]),
        "song.ogg": "not used",
    }
    return written(top, files)


def test_a_scattered_project_plays_from_its_archive_alone(tmp_path):
    path = scattered(tmp_path / "wilhelmina")
    before, files = load_map(path), collected(path)
    archive = packed(path, tmp_path / "cave.zip")
    shutil.rmtree(tmp_path / "wilhelmina")
    after = load_map(archive)
    assert (after.problems, terrain_of(after), units_of(after)) == ((), GROUND, units_of(before))
    assert [setup.side for setup in after.units] == ["red", "blue"]
    lump = after.catalog.creature("lump")
    assert (lump.hp, Path(lump.figure).read_bytes()) == (77, png(2, 1, rows=[bytes(8)]))
    assert after.art.pictures[0].source.read_bytes() == SHEET
    assert len(files) == 8
    for name, data in files.items():
        assert b"wilhelmina" not in data + name.encode()
    [content] = [data for name, data in files.items() if name.endswith(".toml")]
    assert content.startswith(b'# Keep "this"\n') and content.endswith(b"  # drawn by me\n")


def test_the_same_project_gives_the_same_bytes_from_any_folder_at_any_time(tmp_path):
    first, second = scattered(tmp_path / "a"), scattered(tmp_path / "b" / "c")
    os.utime(second, (1e9, 1e9))
    assert zip_bytes(collected(first)) == zip_bytes(collected(second))


def test_packing_an_archive_again_changes_nothing(tmp_path):
    archive = packed(scattered(tmp_path / "a"), tmp_path / "cave.zip")
    loaded = load_map(archive)
    assert collect(loaded.path, loaded.files) == collected(tmp_path / "a/game/maps/cave.tmx")


def test_links_are_packed_as_the_files_that_they_lead_to(tmp_path):
    written(tmp_path / "store", {"sheet.png": SHEET, "face.png": png(1, 1, rows=[bytes(4)])})
    text = small_map(properties(content="own.toml"), objects(unit("lump", "blue", 1, 0)))
    path = written(tmp_path / "real", {"map.tmx": text, "own.toml": OGRE.format('"art/face.png"').replace("\n", "\r")})
    (tmp_path / "real/tiles.png").symlink_to(tmp_path / "store/sheet.png")
    (tmp_path / "real/art").symlink_to(tmp_path / "store")
    (tmp_path / "link").symlink_to(path.parent)
    archive = packed(tmp_path / "link/map.tmx", tmp_path / "map.zip")
    shutil.rmtree(tmp_path / "store")
    assert load_map(archive).problems == ()


def test_names_that_another_system_would_refuse_or_confuse_are_changed(tmp_path):
    names = "tiles.png", "TILES.png", "what?.png", "nul.png"
    layers = [f'<imagelayer><image source="{name}"/></imagelayer>' for name in names]
    pictures = {name: SHEET + bytes(number) for number, name in enumerate(names)}
    path = written(tmp_path / "project", {"map.tmx": small_map(*layers)} | pictures)
    assert set(collected(path)) == {"map.tmx", "tiles.png", "other/TILES.png", "what_.png", "_nul.png"}
    art = load_map(packed(path, tmp_path / "map.zip")).art
    assert [each.picture.source.read_bytes() for each in art.layers if each.picture] == list(pictures.values())


@pytest.mark.parametrize("listed", [True, False])
def test_several_content_files_are_all_found_again(listed, tmp_path):
    names = ["../a.toml", str(tmp_path / "b.toml")]
    value = [{"type": "file", "value": name} for name in names] if listed else ", ".join(names)
    text = as_json(
        {"data": CELLS}, properties=[{"name": "Content", "type": "list" if listed else "string", "value": value}]
    )
    contents = {f"{key}.toml": f'[monster.{key}]\nbased_on = "goblin"' for key in "ab"}
    path = written(tmp_path, {"maps/map.tmj": text, "maps/tiles.png": SHEET} | contents)
    assert {"a", "b"} <= load_map(packed(path, tmp_path / "map.zip")).catalog.creatures.keys()


def test_a_private_file_that_an_unused_tile_names_is_not_packed(tmp_path):
    tiles = '<tile id="0"><image source="../keys.json"/></tile><tile id="1"><image source="/gone/away.png"/></tile>'
    text = small_map(f'<tileset firstgid="50" name="spare">{tiles}</tileset>')
    path = written(tmp_path, {"project/map.tmx": text, "project/tiles.png": SHEET, "keys.json": '{"key": "secret"}'})
    assert set(collected(path)) == {"map.tmx", "tiles.png"}
    assert load_map(packed(path, tmp_path / "map.zip")).problems == ()


def test_a_map_without_a_project_does_not_come_under_another_maps(tmp_path):
    members = [{"name": "hp", "type": "int", "value": 3}]
    project = json.dumps({"propertyTypes": [{"name": "unit", "members": members}]})
    files = {"a/one.tmx": small_map(), "a/tiles.png": SHEET, "a/a.tiled-project": project}
    one = written(tmp_path, files | {"b/two.tmx": small_map(), "b/tiles.png": SHEET})
    two = tmp_path / "b/two.tmx"
    written(tmp_path / "copy", collect(one, [*load_map(one).files, *load_map(two).files]))
    assert load_map(tmp_path / "copy/one.tmx").units == load_map(one).units != load_map(two).units
    assert load_map(tmp_path / "copy/other/two.tmx").units == load_map(two).units


def test_a_bundled_map_takes_the_games_tileset_with_it(tmp_path):
    files = collected(MAPS / "crypt.tmx")
    assert {"crypt.tmx", "crypt.toml", "other/terrain.tsx"} < set(files)
    copy = load_map(written(tmp_path, files))
    assert copy.playable().things == load_map("crypt").playable().things
    assert all(file.is_relative_to(tmp_path) for file in copy.files)


def test_a_universal_vtt_file_is_packed_as_it_is(tmp_path):
    path = write_vtt(tmp_path)
    assert collected(path) == {path.name: path.read_bytes()}
    assert load_map(packed(path, tmp_path / "inn.zip")).board.columns == 8
