"""A plan gives the same map in memory as in a file, and tiles keep their ids."""

import pytest

from game.content.maps.parsed_map import parse_map
from game.generator.ground import generate_ground
from game.generator.tiles.in_memory import parse_plan
from game.generator.tiles.joins import SURROUNDED
from game.generator.tiles.materials import MATERIALS
from game.generator.tiles.plan import Plan, read_drawing
from game.generator.tiles.project import map_files
from game.generator.tiles.scenery import lay_tiles
from game.generator.tiles.sheet import TILESET
from tools.art.maps.bundled import read_plans


def tiles_of(tiled):
    def look(tile):
        return tile and (tile.cutout, tile.frames, dict(tile.properties))

    layers = (layer for layer in tiled.layers if layer.cells)
    return {layer.name: [look(tiled.tiles.get(gid)) for row in layer.cells for gid in row] for layer in layers}


def rules_of(parsed):
    board, things = parsed.board, [(thing.role, thing.setup) for thing in parsed.things]
    areas = [each.squares for each in (*parsed.zones, *parsed.objectives, *parsed.exits)]
    units = [(unit.name, unit.side, unit.corner, unit.arrives) for unit in parsed.units]
    return board.terrain, board.hazards, board.edges, things, areas, units, parsed.round_limit, parsed.briefing


@pytest.mark.parametrize("name", ["crypt", "foundry"])
def test_a_map_in_memory_is_that_of_the_file(name, tmp_path):
    plan = read_plans()[name] if name == "crypt" else generate_ground(1, name, "escape", boss=True).plan
    plan.properties.pop("content")
    for file, data in map_files(plan, "map.tmx", TILESET.as_posix()).items():
        (tmp_path / file).write_bytes(data)
    written, drawn = parse_map(tmp_path / "map.tmx"), parse_plan(plan, art=True)
    assert rules_of(written) == rules_of(drawn) == rules_of(parse_plan(plan))
    assert tiles_of(written.art) == tiles_of(drawn.art)


def test_the_tiles_of_the_first_release_keep_their_ids():
    ids = [MATERIALS[name].tile_id() for name in ("plain open", "ferns", "drystone", "masonry")]
    assert [*ids, MATERIALS["flagstones"].tile_id(SURROUNDED)] == [0, 73, 122, 1270, 535]
    assert MATERIALS["boat"].tile_id(variant=9) == 1615


def test_two_large_pictures_side_by_side_are_both_whole():
    things = lay_tiles(Plan("grass", [], [".3333", ".3333"], {"name": "Idols"}, {}))["Features"]
    assert [[things[x, y].variant for x in range(1, 5)] for y in (0, 1)] == [[0, 1, 0, 1], [2, 3, 2, 3]]


def test_a_drawing_with_a_short_row_is_refused():
    with pytest.raises(ValueError, match="row 1 has 1 squares, not 2"):
        read_drawing("  0 1\n0 . .\n1 .")
