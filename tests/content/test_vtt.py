import json

import pytest

from game.content.maps import MapWatcher, load_map
from game.content.vtt import MOST_POINTS
from game.model.errors import BadInput
from game.model.things import Door
from game.ui.mapview.painter import map_picture
from tests.support.command_line import bloodied
from tests.support.pictures import png
from tests.support.vtt import COLOR, box, document, picture, write_vtt

WALL = [(2, -3), (2, 2)]
WALL_EDGES = {((1, 0), (2, 0)), ((1, 1), (2, 1))}


def changed(**parts):
    return json.dumps(document() | parts).encode()


def sized(x, y):
    return changed(resolution={"map_size": {"x": x, "y": y}})


def test_walls_and_outlines_are_measured_from_the_origin_and_cut_to_the_picture(tmp_path):
    path = write_vtt(tmp_path, walls=[WALL, box(20, 0, 30, 9), []], outlines=[box(7.2, 5.2, 7.8, 5.8)], origin=(46, -4))
    loaded = load_map(path)
    assert loaded.playable().board.edges == WALL_EDGES | {((6, 5), (7, 5)), ((7, 4), (7, 5))}
    assert (loaded.name, loaded.board.columns, loaded.board.rows) == ("inn", 8, 6)
    assert all("warband" in note for note in loaded.notes)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
@pytest.mark.parametrize(("size", "pixels"), [((8, 6), (128, 96)), ((7.5, 6), (123, 98))])
def test_the_picture_fills_the_board(tmp_path, kind, size, pixels):
    loaded = load_map(write_vtt(tmp_path, size=size, image=picture(pixels, kind)))
    drawn = map_picture(loaded.art)
    assert drawn.size == (128, 96)
    assert drawn.get_bounding_rect().size == (size[0] * 16, 96)
    assert drawn.get_at((110, 90))[:3] == pytest.approx(COLOR, abs=4)


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace('"image": "', '"image": "data:image/png;base64,').replace("/", "\\/"),
        lambda text: text.replace("iVBO", "iVBO\\r\\n").replace('"portals": []', '"portals": null'),
    ],
)
@pytest.mark.parametrize("name", ["A.DD2VTT", "b c.Df2vtt", "é.uvtt"])
def test_every_way_of_saving_the_file_gives_the_same_walls(tmp_path, rewrite, name):
    path = write_vtt(tmp_path, name, walls=[WALL])
    path.write_text(rewrite(path.read_text()), encoding="utf-8")
    assert load_map(path).playable().board.edges == WALL_EDGES


def with_a_changed_byte():
    image = bytearray(picture((128, 96)))
    image[-30] ^= 1
    return changed(image=document(image=bytes(image))["image"])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (changed()[:-40], "cut short"),
        (b"[1, 2]", "not a valid Universal VTT"),
        (b"{}", "resolution"),
        (b'{"lights": ' + b"[" * 100_000, "damaged"),
        (b"PK\3\4", "the archive is damaged"),
        (sized(5000, 5000), "5000 x 5000"),
        (sized(1e300, 8), "map_size.x"),
        (sized(0, 8), "less than a square"),
        (sized(float("nan"), 8), "NaN"),
        (sized("nan", 8), "map_size.x"),
        (changed(line_of_sight=[[{"x": 1}]]), r"line_of_sight\[0\]\[0\]"),
        (changed(portals=[{"bounds": []}]), "bounds"),
        (changed(image=""), "no picture"),
        (changed(image="é"), "base64"),
        (changed(image="aGVsbG8h"), "picture is damaged"),
        (changed(image=document()["image"][:100]), "cut short"),
        (changed(image=document(image=picture((99, 99), "JPEG")[:-20])["image"]), "cut short"),
        (changed(image=document(image=png(16_000, 16_000))["image"]), "512 to a square"),
        (with_a_changed_byte(), "bytes have changed"),
        (changed(image=document(image=png(60_000, 60_000))["image"]), "past the limit"),
        (b"{" * (MOST_POINTS + 1), "more points than the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_or_oversized_file_is_refused_by_name(tmp_path, data, cause):
    (tmp_path / "bad.uvtt").write_bytes(data)
    with pytest.raises(BadInput, match=rf"bad\.uvtt: .*{cause}"):
        load_map(tmp_path / "bad.uvtt")


def test_a_file_past_256_megabytes_is_refused(tmp_path):
    with (tmp_path / "huge.uvtt").open("wb") as file:
        file.write(changed())
        file.truncate((256 << 20) + 1)
    with pytest.raises(BadInput, match="limit of 256 MB"):
        load_map(tmp_path / "huge.uvtt")


def test_a_file_under_another_name_is_told_how_to_end(tmp_path):
    assert "must end in .dd2vtt" in " ".join(bloodied("check", write_vtt(tmp_path, "inn.json")).err.split())


def test_a_file_is_reloaded_when_it_is_exported_again(tmp_path):
    watcher = MapWatcher(load_map(write_vtt(tmp_path)))
    write_vtt(tmp_path, walls=[WALL])
    assert (watcher.poll(0) or watcher.poll(1)).board.edges == WALL_EDGES


def test_no_output_replaces_such_a_file(tmp_path):
    other = write_vtt(tmp_path, "other.uvtt")
    assert "belongs to a map" in bloodied("simulate", write_vtt(tmp_path), "--report", other, "--force").err


def test_portals_are_doors_and_a_narrow_one_opens_its_wall(tmp_path):
    walls = [[(4, 0), (4, 1)], [(4, 2), (4, 3.6)], [(4, 4.3), (4, 6)]]
    leaves = [[(4, 3.6), (4, 3.9)], [(4, 3.9), (4, 4.05)]]
    elsewhere = [[(30, 1), (31, 1)], [(1, 0), (2, 0)]]
    loaded = load_map(write_vtt(tmp_path, walls=walls, doors=[[(4, 1), (4, 2)], *elsewhere], open_doors=leaves))
    scenario = loaded.playable()
    assert [thing.door for thing in scenario.things] == [
        Door(edges=(((3, 1), (4, 1)),)),
        Door(open=True, edges=(((3, 3), (4, 3)),)),
    ]
    assert scenario.board.edges == {((3, y), (4, y)) for y in (0, 2, 4, 5)}
    assert all("warband" in note for note in loaded.notes)
