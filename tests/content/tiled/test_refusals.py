import base64
import json
import tracemalloc
import zlib

import pytest
import zstandard

from game.content.tiled import limits, read_map
from game.model.errors import BadInput
from tests.support.tiled_maps import layer, map_text, objects, tileset, unit, write_map


def refusal(path):
    with pytest.raises(BadInput) as caught:
        read_map(path)
    assert str(caught.value).startswith(str(path))
    return str(caught.value).removeprefix(str(path))


def packed_layer(data, compression):
    form = f'encoding="base64" compression="{compression}"'
    return f'<layer name="Ground" width="4" height="3"><data {form}>{base64.b64encode(data).decode()}</data></layer>'


def chunks(*xs):
    listed = "".join(f'<chunk x="{x}" y="0" width="1" height="1">1</chunk>' for x in xs)
    return f'<layer><data encoding="csv">{listed}</data></layer>'


@pytest.mark.parametrize("orientation", ["hexagonal", "staggered", "oblique"])
def test_a_grid_that_is_not_square_is_refused_by_name(tmp_path, orientation):
    assert orientation in refusal(write_map(tmp_path, orientation=orientation))


def test_a_board_may_be_512_squares_on_a_side(tmp_path):
    assert read_map(write_map(tmp_path, size=(512, 512))).projection.rows == 512
    assert "limit of 512 x 512" in refusal(write_map(tmp_path, size=(513, 1)))
    (tmp_path / "map.tmj").write_text(json.dumps({"width": 1, "height": 10**6, "layers": []}))
    assert "limit of 512 x 512" in refusal(tmp_path / "map.tmj")


def test_an_infinite_map_is_limited_by_what_is_painted(tmp_path):
    near = write_map(tmp_path, tileset(), chunks(-(10**6), 511 - 10**6), infinite=1, size=(9000, 9000))
    assert read_map(near).projection.columns == 512
    assert "limit of 512 x 512" in refusal(write_map(tmp_path, tileset(), chunks(-1, 511), infinite=1))


def test_a_layer_cannot_declare_more_than_the_largest_board(tmp_path):
    assert "limit of 512 x 512" in refusal(write_map(tmp_path, layer("..", width=10**5, height=10**5)))


def test_many_large_layers_are_refused_before_they_are_inflated(tmp_path):
    assert "limit of 128 layers" in refusal(write_map(tmp_path, layer(".", width=512, height=512) * 129))


@pytest.mark.parametrize(("compression", "pack"), [("zlib", zlib.compress), ("zstd", zstandard.compress)])
def test_layer_data_is_never_inflated_past_its_declared_size(tmp_path, compression, pack):
    path = write_map(tmp_path, packed_layer(pack(bytes(20_000_000)), compression))
    tracemalloc.start()
    message = refusal(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "more than the 12 tiles" in message
    assert peak < 2_000_000


def test_a_map_may_have_200_units(tmp_path):
    read_map(write_map(tmp_path, objects(unit("goblin", "red", 0, 0) * 200)))
    assert "limit of 200" in refusal(write_map(tmp_path, objects(unit("goblin", "red", 0, 0) * 201)))


def test_a_flood_of_objects_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "OBJECTS", 10)
    assert "10 objects" in refusal(write_map(tmp_path, objects("<object/>" * 11)))


@pytest.mark.parametrize(
    "text",
    [
        map_text("<other/>" * 101),
        map_text(objects('<object><polygon points="' + "0,0 " * 60 + '"/></object>') * 2),
        json.dumps({"layers": [{"type": "group"}] * 101}),
        json.dumps({"layers": [], "other": [0] * 2000}),
    ],
    ids=["XML", "points", "JSON objects", "JSON numbers"],
)
def test_a_flood_of_anything_is_refused(tmp_path, monkeypatch, text):
    monkeypatch.setattr(limits, "ELEMENTS", 100)
    (tmp_path / "map.tmx").write_text(text)
    assert "limit of 100." in refusal(tmp_path / "map.tmx")


def test_a_flood_of_groups_or_units_is_refused_as_that(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "ELEMENTS", 100)
    assert "limit of 32" in refusal(write_map(tmp_path, "<group>" * 500 + "</group>" * 500))
    assert "limit of 200" in refusal(write_map(tmp_path, objects(unit("goblin", "red", 0, 0) * 500)))


def test_cells_do_not_count_as_a_flood(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "ELEMENTS", 100)
    grid = {"width": 50, "height": 50, "tilewidth": 8, "tileheight": 8}
    layers = [grid | {"type": "tilelayer", "data": [1] * 2500}]
    (tmp_path / "map.tmj").write_text(json.dumps(grid | {"layers": layers}, indent="\t"))
    assert read_map(tmp_path / "map.tmj").layers[0].cells[49][49]


def test_a_largest_board_may_have_an_element_for_each_cell_and_a_described_tileset(tmp_path):
    cells = "<tile/>\n" * (512 * 512 - 1) + '<tile gid="8" />'
    body = f'<layer width="512" height="512"><data>{cells}</data></layer>'
    art = read_map(write_map(tmp_path, tileset(), body, size=(512, 512)))
    assert art.tiles[art.layers[0].cells[511][511]].id == 7


def test_an_error_after_elements_for_cells_is_given_its_own_line(tmp_path):
    body = '<layer width="1" height="2"><data>\n<tile/>\n<tile gid="1"/>\n</data></layer>\n<oops'
    assert "line 8" in refusal(write_map(tmp_path, body))


@pytest.mark.parametrize("name", ["map.tmx", "set.tsx"])
def test_a_file_may_be_64_megabytes(tmp_path, name):
    path = write_map(tmp_path, '<tileset firstgid="1" source="set.tsx"/>')
    with (tmp_path / name).open("wb") as file:
        file.truncate((64 << 20) + 1)
    assert "limit of 64 MB" in refusal(path)


def test_groups_may_be_32_deep(tmp_path):
    assert len(read_map(write_map(tmp_path, "<group>" * 32 + objects() + "</group>" * 32)).layers) == 1
    for depth in (33, 50_000):
        assert "limit of 32" in refusal(write_map(tmp_path, "<group>" * depth + "</group>" * depth))
        nested = '[{"type": "group", "layers": ' * depth + "[]" + "}]" * depth
        (tmp_path / "map.tmj").write_text(
            f'{{"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": {nested}}}'
        )
        assert "limit of 32" in refusal(tmp_path / "map.tmj")


def test_xml_entities_are_refused(tmp_path):
    (tmp_path / "map.tmx").write_text('<!DOCTYPE map [<!ENTITY a "b">]><map>&a;</map>')
    assert "entity" in refusal(tmp_path / "map.tmx")


def test_a_template_is_expanded_one_level(tmp_path):
    (tmp_path / "self.tx").write_text('<template><object template="self.tx"/></template>')
    assert "one level" in refusal(write_map(tmp_path, objects('<object template="self.tx"/>')))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("hello", "neither XML nor JSON"),
        (map_text(layer("..../..../...."))[:-30], "half written"),
        ('{"width": 4,\n"layers": [', "half written"),
        ('<tileset name="a"/>', "this is a Tiled tileset, not a Tiled map"),
        ("<html/>", 'not a Tiled map: it holds a "html"'),
        ('{"name": "a package"}', "not a Tiled map"),
        (map_text(tilewidth=0), "tilewidth is 0"),
        (map_text(width="wide"), 'width is "wide"'),
        (map_text(layer("...", width=4, height=3)), 'layer "Ground": the layer\'s data holds only 3 of the 12'),
        (map_text(layer([[1, "x"]])), "not a tile number"),
        (map_text(packed_layer(b"nonsense", "zlib")), "zlib data is damaged"),
        (map_text(packed_layer(b"", "lzma").replace("></data>", ">AAAA</data>")), 'unknown compression "lzma"'),
        (map_text(objects('<object id="7" x="nan"/>')), 'layer "Things": object 7: x is "nan"'),
    ],
)
def test_a_broken_map_gets_the_place_and_the_cause(tmp_path, text, cause):
    (tmp_path / "map.tmx").write_text(text)
    assert cause in refusal(tmp_path / "map.tmx")


@pytest.mark.parametrize(("encoding", "cause"), [("cp1252", "line 3 is not UTF-8"), ("utf-16", "this is UTF-16")])
def test_text_in_another_encoding_is_refused_with_the_cause(tmp_path, encoding, cause):
    (tmp_path / "map.tmx").write_text(map_text(objects(name="Café")), encoding=encoding)
    assert cause in refusal(tmp_path / "map.tmx")
