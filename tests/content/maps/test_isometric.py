import pygame
import pytest

from game.ui.mapview.painter import map_picture
from tests.support.tiled_maps import layer, load, objects, properties, shape, terrain_of, tileset, unit, units_of

SLANTED = {"orientation": "isometric", "tilewidth": 32}
GRID = '<grid orientation="isometric" width="32" height="16"/>'
MIRRORED = 1 << 31


def things(x, y):
    """With the board's first square at (x, y)."""
    stamped = shape(x + 4, y + 3, inside=properties(kind="goblin", side="b"), gid=9, type="unit")
    return objects(unit("fighter", "a", x, y + 2), stamped, shape(x + 1, y + 1, 2, 1, type="brush"))


def test_an_infinite_isometric_map_is_the_same_battle_as_a_fixed_one(tmp_path):
    chunk = '<chunk x="-16" y="32" width="5" height="4">0,0,0,0,0, 0,8,1,1,2, 0,1,1,1,1, 0,1,1,1,1</chunk>'
    painted = f'<layer><data encoding="csv">{chunk}</data></layer>'
    # The board's top corner lies at x = (-15 - 33 + 9) * 16 and y = (-15 + 33) * 8, and at (48, 0) on the fixed map.
    picture = '<imagelayer offsetx="{}" offsety="{}"><image source="tiles.png"/></imagelayer>'
    parts = tileset(), painted, things(-15, 33), picture.format(-624, 154)
    infinite = load(tmp_path, *parts, infinite=1, size=(5, 9), **SLANTED)
    fixed = load(tmp_path, tileset(), layer("#..:/..../...."), things(0, 0), picture.format(48, 10), **SLANTED)
    assert terrain_of(infinite) == terrain_of(fixed) == '#..:/."".' + "/...."
    assert units_of(infinite) == [("Fighter", "fighter", "a", (0, 2)), ("Goblin", "goblin", "b", (3, 2))]
    one, other = (pygame.image.tobytes(map_picture(loaded.parsed.tiled), "RGBA") for loaded in (infinite, fixed))
    assert one == other


@pytest.mark.parametrize(
    ("grid", "collider", "gid", "terrain"),
    [
        (GRID, shape(0, 0), 1, "..../.#../...."),
        (GRID, shape(0, 0, 0.4, 1), 1, "..../..../...."),
        (GRID, shape(0, 0, 2, 1), 1, "..../.##./...."),
        (GRID, shape(0, 0, 2, 1), 1 | MIRRORED, "..../.#../.#.."),
        ("", shape(0.75, 0.25, 0.5, 0.5), 1, "..../.#../...."),
        ("", shape(0.25, 0, 0.5, 1), 1, "..../..../...."),
    ],
)
def test_collision_shapes_lie_on_their_tilesets_own_grid(tmp_path, grid, collider, gid, terrain):
    tiles = tileset(f'<tile id="0">{objects(collider)}</tile>', grid, tilewidth=32)
    assert terrain_of(load(tmp_path, tiles, layer([[0, 0], [0, gid]]), **SLANTED)) == terrain
