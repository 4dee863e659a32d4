"""An archive opens whoever made it, or says why not, and never reaches outside itself."""

import json
import random
import stat
import struct
from zipfile import ZIP_BZIP2, ZIP_STORED, ZipInfo

import pytest

from game.content.archives import limits, unpack
from game.content.maps import load_map
from game.model.errors import BadInput
from tests.support.archives import SHEET, small_map, written, zipped
from tests.support.map_forms import FORMS, UNITS
from tests.support.tiled_maps import objects, properties, tileset, units_of

PLAIN = {"map.tmx": small_map(), "tiles.png": SHEET}


def refusal(path):
    with pytest.raises(BadInput) as raised:
        load_map(path).playable()
    assert path.name in str(raised.value)
    return str(raised.value)


def test_a_folder_zipped_by_hand_plays(tmp_path):
    files = {f"My Map/{name}": content for name, content in (FORMS["class defaults"] | {"tiles.png": SHEET}).items()}
    litter = {"My Map/": "", "__MACOSX/My Map/._map.tmx": "\0", "My Map/.DS_Store": "\0", "My Map/.old/map.tmx": ""}
    others = {"My Map/tiles.json": '{"type": "tileset"}', "My Map/content.toml": "[monster.stage]"}
    assert units_of(load_map(zipped(tmp_path / "My Map.ZIP", litter | files | others))) == UNITS


def test_names_as_windows_and_macos_write_them_are_understood(tmp_path):
    text = small_map(tiles=tileset().replace("tiles.png", "art/H\N{LATIN SMALL LETTER O WITH DIAERESIS}hle.png"))
    archive = zipped(tmp_path / "download", {"./top\\map.tmx": text, "top\\art\\Ho??hle.png": SHEET})
    archive.write_bytes(archive.read_bytes().replace(b"Ho??hle", "Ho\N{COMBINING DIAERESIS}hle".encode()))
    assert load_map(archive).problems == ()


def test_one_of_several_maps_is_chosen_by_its_path_in_the_archive(tmp_path):
    archive = zipped(tmp_path / "all.zip", {"top/a.tmx": small_map(), "top/b.tmx": small_map(), "top/tiles.png": SHEET})
    assert f'holds 2 maps. Choose from "top/a.tmx", "top/b.tmx", with a path like "{archive}/top/a.tmx"' in refusal(
        archive
    )
    assert (load_map(archive / "top/a.tmx").name, load_map(archive / "B.tmx").name) == ("a", "b")
    assert 'holds no "c.tmx"' in refusal(archive / "c.tmx")


def test_the_same_archive_unpacks_to_the_same_folder_and_repairs_it(tmp_path, user_folder):
    archive = zipped(tmp_path / "map.zip", PLAIN)
    path = unpack(archive)
    assert path.is_relative_to(user_folder)
    path.write_text("half")
    path.with_name("tiles.png").unlink()
    assert (load_map(archive).path, load_map(archive).problems) == (path, ())
    assert unpack(zipped(archive, PLAIN | {"new.txt": ""})) != path


@pytest.mark.parametrize("name", ["../x", "a/../../x", "..\\x", "{top}/x", "C:/x", "C:x", "\\\\host\\share\\x"])
def test_a_name_that_leads_out_is_refused_before_anything_is_written(name, tmp_path):
    archive = zipped(tmp_path / "map.zip", PLAIN | {name.format(top=tmp_path): "x"})
    assert "points outside the archive" in refusal(archive)
    assert list(tmp_path.iterdir()) == [archive]


def leading_out(outside):
    """Projects that each name one file in the folder `outside`."""
    own = small_map(properties(content="own.toml"))
    default = [{"name": "Battle", "members": [{"name": "content", "type": "file", "value": f"{outside}/own.toml"}]}]
    by_file = small_map(tiles='<tileset firstgid="1" source="set.tsx"/>')
    return {
        "picture": {"map.tmx": small_map(tiles=tileset().replace("tiles.png", f"{outside}/tiles.png"))},
        "tileset": {"map.tmx": by_file.replace("set.tsx", f"{outside}/set.tsx")},
        "tileset's picture": {"map.tmx": by_file, "set.tsx": tileset().replace("tiles.png", f"{outside}/tiles.png")},
        "template": {"map.tmx": small_map(objects(f'<object template="{outside}/a.tx"/>'))},
        "content": {"map.tmx": own.replace("own.toml", f"own.toml, {outside}/own.toml"), "own.toml": ""},
        "figure": {"map.tmx": own, "own.toml": f"[monster.a]\nbased_on = 'goblin'\nfigure = '{outside}/tiles.png'"},
        "types": {"a.tiled-project": json.dumps({"objectTypesFile": f"{outside}/types.xml"})},
        "class default": {
            "map.tmx": small_map().replace("<map ", '<map class="Battle" '),
            "a.tiled-project": json.dumps({"propertyTypes": default}),
        },
    }


@pytest.mark.parametrize("what", leading_out(""))
@pytest.mark.parametrize("way", ["{top}", "file://{top}", "../../../..", " ..\\..\\..\\.."])
def test_a_path_in_any_file_that_leads_out_is_refused(what, way, tmp_path):
    there = {"tiles.png": SHEET, "set.tsx": tileset(), "a.tx": "<template><object/></template>", "own.toml": ""}
    written(tmp_path, there | {"types.xml": "<objecttypes/>"})
    archive = zipped(tmp_path / "map.zip", PLAIN | leading_out(way.format(top=tmp_path))[what])
    assert "points outside the archive" in refusal(archive)


def test_no_project_is_looked_for_above_the_archive(tmp_path):
    (tmp_path / "mine.tiled-project").write_text("damaged, so reading it would be an error")
    assert load_map(zipped(tmp_path / "map.zip", PLAIN)).problems == ()


def test_a_project_may_list_folders_that_were_not_zipped(tmp_path):
    files = FORMS["class defaults"]
    project = json.loads(files["game.tiled-project"]) | {"folders": ["maps", "../shared", "C:/art"]}
    files = {"maps/map.tmx": files["map.tmx"], "maps/tiles.png": SHEET, "a.tiled-project": json.dumps(project)}
    assert units_of(load_map(zipped(tmp_path / "map.zip", files))) == UNITS


def link(name):
    entry = ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({}, "holds no map and no adventure"),
        (PLAIN | {link("art"): ".."}, '"art" is a link'),
        (PLAIN | {"MAP.tmx": ""}, "twice"),
        (PLAIN | {"map.tmx/inside": ""}, "twice"),
        (PLAIN | {"a" * 401: ""}, "longer than the limit"),
        (PLAIN | {str(number): "" for number in range(limits.ENTRIES)}, "limit of 5,000"),
        (PLAIN | {f"{number}{'/a' * 100}": "" for number in range(51)}, "limit of 5,000"),
    ],
)
def test_an_archive_that_cannot_be_unpacked_says_why(files, words, tmp_path, user_folder):
    assert words in refusal(zipped(tmp_path / "map.zip", files, ZIP_STORED))
    assert not user_folder.exists()


def with_field(archive, offset, layout, value):
    """Changes a field of the last file's line in the archive's listing."""
    data = bytearray(archive.read_bytes())
    struct.pack_into(layout, data, data.rindex(b"PK\1\2") + offset, value)
    archive.write_bytes(data)
    return archive


def test_sizes_are_limited_whether_they_are_stated_truly_or_not(tmp_path, user_folder):
    archive = zipped(tmp_path / "map.zip", PLAIN | {"big": bytes(1 << 20)})
    assert "limit of 128 MB" in refusal(with_field(archive, 24, "<I", 128 << 20))
    assert "damaged" in refusal(with_field(archive, 24, "<I", 10))
    with archive.open("ab") as file:
        file.truncate(129 << 20)
    assert "limit of 128 MB" in refusal(archive)
    assert not user_folder.exists()


def test_a_password_or_an_unusual_method_is_named(tmp_path):
    assert "needs a password" in refusal(with_field(zipped(tmp_path / "map.zip", PLAIN), 8, "<H", 1))
    assert "another method" in refusal(zipped(tmp_path / "map.zip", PLAIN, ZIP_BZIP2))


def test_another_kind_of_file_with_the_name_of_an_archive_is_named(tmp_path):
    assert "this is a web page" in refusal(written(tmp_path, {"map.zip": "<!doctype html><p>Sign in"}))


def test_a_damaged_archive_is_named_and_left_alone(tmp_path):
    archive = zipped(tmp_path / "map.zip", PLAIN)
    whole, rolls, refused = archive.read_bytes(), random.Random(1), 0
    cut = [whole[:length] for length in range(0, len(whole), 97)]
    changed = [whole[:at] + rolls.randbytes(2) + whole[at + 2 :] for at in range(0, len(whole), 5)]
    for data in cut + changed:
        archive.write_bytes(data)
        try:
            assert unpack(archive).read_text() == PLAIN["map.tmx"]
        except BadInput as error:
            refused += str(error).startswith(str(archive))
        assert archive.read_bytes() == data
    assert refused > len(cut + changed) / 2
