from itertools import pairwise

import pygame
import pytest

from game.content.tiled import Projection, read_map
from game.grid.board import TERRAINS, Board
from game.ui.mapview.marks import draw_terrain_marks, terrain_swatch
from game.ui.mapview.painter import MapPainter, art_for, fitted_picture, map_picture
from game.ui.mapview.sprites import SurfaceCache
from tests.support.tiled_maps import COLORS, SIDE, layer, objects, shape, tileset, write_map

GROUND = (255, 0, 255, 255)
GRIDS = [
    Projection(7, 4, 32, 32),
    Projection(7, 4, 24, 16),
    Projection(7, 4, 64, 32, True),
    Projection(3, 9, 40, 30, True),
]
FRAMES = (
    '<tile id="0"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="50"/></animation></tile>'
)


def art(folder, *parts, **more):
    return read_map(write_map(folder, *parts, **more))


def drawn(painter, size, origin=(0, 0), zoom=1, milliseconds=0):
    surface = pygame.Surface(size, depth=32)
    return surface, painter.draw(surface, origin, zoom, milliseconds)


def colors(surface):
    pixels = pygame.image.tobytes(surface, "RGB")
    return {(*color, 255) for color in zip(pixels[::3], pixels[1::3], pixels[2::3], strict=True)}


def close(got, wanted):
    return all(abs(a - b) <= 3 for a, b in zip(got, wanted, strict=False))


@pytest.mark.parametrize("grid", GRIDS)
def test_picking_finds_the_square_that_is_drawn_there(grid):
    for square in grid.squares_in(0, 0, *grid.size):
        center = grid.center(square)
        near_corners = [(x * 0.95 + center[0] * 0.05, y * 0.95 + center[1] * 0.05) for x, y in grid.polygon(square)]
        assert {grid.square_at(*point) for point in [center, *near_corners]} == {square}
    assert len(list(grid.squares_in(0, 0, *grid.size))) == grid.columns * grid.rows
    assert grid.square_at(-1, -1) is None


def test_an_isometric_board_fills_its_rectangle():
    assert Projection(3, 2, 64, 32, True).size == (160, 80)
    assert Projection(3, 2, 64, 32, True).polygon((0, 0)) == [(64, 0), (96, 16), (64, 32), (32, 16)]


@pytest.mark.parametrize("zoom", [0.37, 1, 1.618, 2.5])
def test_no_seam_shows_between_tiles_or_chunks(tmp_path, zoom):
    painter = MapPainter(art(tmp_path, tileset(), layer([[1] * 64] * 64), size=(64, 64)), GROUND)
    assert all(close(color, COLORS[0]) for color in colors(drawn(painter, (300, 300), (33.3, 71.7), zoom)[0]))


@pytest.mark.parametrize("zoom", [0.37, 1.618])
def test_no_seam_shows_between_isometric_tiles(tmp_path, zoom):
    path = write_map(tmp_path, tileset(tilewidth=128, tileheight=64), layer([[1] * 16] * 16), size=(16, 16),
                     orientation="isometric", tilewidth=128, tileheight=64)  # fmt: skip
    diamond = pygame.Surface((128, 64), pygame.SRCALPHA)
    for y in range(64):
        half = 2 * min(y, 63 - y) + 1
        diamond.fill((0, 200, 0), (64 - half, y, 2 * half, 1))
    pygame.image.save(diamond, tmp_path / "tiles.png")
    surface, _ = drawn(MapPainter(read_map(path), GROUND), (200, 120), (750, 350), zoom)
    assert max(red for red, *_ in colors(surface)) < 24


def test_pixel_art_stays_crisp(tmp_path):
    path = write_map(tmp_path, tileset(tilewidth=2 * SIDE), layer("."), size=(2, 1))
    assert colors(drawn(MapPainter(read_map(path)), (80, 40), zoom=2.7)[0]) == set(COLORS[:2])


def test_a_large_picture_scales_smoothly_and_in_step_across_chunks(tmp_path):
    ramp = pygame.Surface((200, 200))
    for x in range(200):
        ramp.fill((x, x % 2 * 200, 0), (x, 0, 1, 200))
    pygame.image.save(ramp, tmp_path / "ramp.png")
    picture = art(tmp_path, '<imagelayer><image source="ramp.png"/></imagelayer>', size=(12, 12))
    surface, _ = drawn(MapPainter(picture), (700, 10), zoom=4)
    row = [surface.get_at((x, 5)) for x in range(700)]
    assert all(abs(color.r - x / 4) <= 2 for x, color in enumerate(row))
    assert max(abs(left.g - right.g) for left, right in pairwise(row)) <= 55


def test_the_window_shows_what_the_whole_picture_shows(tmp_path):
    cells = [[(x * 7 + y * 3) % 10 for x in range(40)] for y in range(30)]
    whole = art(
        tmp_path,
        tileset(inside='<tileoffset x="-5" y="9"/>'),
        layer(cells),
        objects(shape(16, 17, gid=4)),
        size=(40, 30),
    )
    wanted = pygame.Surface((300, 200), depth=32)
    wanted.blit(map_picture(whole), (-131, -177))
    got, _ = drawn(MapPainter(whole, (0, 0, 0)), (300, 200), (131, 177))
    assert pygame.image.tobytes(got, "RGB") == pygame.image.tobytes(wanted, "RGB")


def test_tiles_animate_and_the_painter_says_when(tmp_path):
    painter = MapPainter(art(tmp_path, tileset(FRAMES), layer("." + ":" * 39), size=(40, 1)))
    seen = [drawn(painter, (SIDE, SIDE), milliseconds=now) for now in (0, 99, 100, 160)]
    assert [(*colors(surface), wait) for surface, wait in seen] == [
        (COLORS[1], 100),
        (COLORS[1], 1),
        (COLORS[2], 50),
        (COLORS[1], 90),
    ]
    assert drawn(painter, (SIDE, SIDE), origin=(400, 0))[1] is None


def test_a_groups_opacity_and_tint_reach_its_layers(tmp_path):
    group = f'<group opacity="0.5" tintcolor="#ff00ff">{layer("#", opacity=0.5)}</group>'
    red, _, blue, _ = COLORS[7]
    assert close(map_picture(art(tmp_path, tileset(), group)).get_at((0, 0)), (red, 0, blue, 64))


def test_a_layer_may_be_multiplied_with_what_is_under_it(tmp_path):
    picture = map_picture(art(tmp_path, tileset(), layer("# "), layer('""', mode="multiply")))
    assert close(picture.get_at((0, 0)), [a * b / 255 for a, b in zip(COLORS[7], COLORS[2], strict=True)])
    assert picture.get_at((SIDE, 0)) == COLORS[2]


def test_a_tile_object_is_stretched_and_turned_about_its_anchor(tmp_path):
    turned = art(tmp_path, tileset(), objects(shape(1, 0, 3, 1, gid=1, rotation=90)))
    assert map_picture(turned).get_bounding_rect() == (SIDE, 0, SIDE, 3 * SIDE)
    surface, _ = drawn(MapPainter(turned, GROUND), (64, 48))
    assert [surface.get_at((x, 40))[:3] for x in (8, 24)] == [GROUND[:3], COLORS[0][:3]]


def test_text_and_the_background_are_for_the_window_and_not_the_plain_picture(tmp_path):
    label = art(tmp_path, objects(shape(0, 0, 4, 2, '<text color="#ffffff">MMM</text>')), backgroundcolor="#102030")
    assert {(16, 32, 48, 255), (255, 255, 255, 255)} <= colors(fitted_picture(label, (64, 64)))
    assert map_picture(label).get_bounding_rect().size == (0, 0)


def test_the_store_of_chunks_is_bounded():
    store = SurfaceCache(room=100_000)
    for key in [1, 2, 1, 3]:
        store.get(key, lambda: pygame.Surface((100, 100), depth=32))
    assert [key in store._surfaces for key in (1, 2, 3)] == [True, False, True]


def test_a_bare_board_is_drawn_with_a_different_tile_for_each_terrain():
    picture = fitted_picture(art_for(Board([TERRAINS])), (8 * 20, 500))
    assert picture.size == (160, 20)
    assert len({pygame.image.tobytes(picture.subsurface(x * 20, 0, 20, 20), "RGB") for x in range(8)}) == 8


def test_terrain_marks_differ_by_pattern_and_not_only_by_color():
    patterns = {pygame.image.tobytes(terrain_swatch(kind, 32), "RGBA")[3::4] for kind in TERRAINS}
    assert len(patterns) == len(TERRAINS)


@pytest.mark.parametrize("grid", GRIDS[1:3])
def test_marks_lie_on_their_own_squares(grid):
    board = Board([["wall" if (x, y) == (2, 1) else "open" for x in range(7)] for y in range(4)])
    surface = pygame.Surface((800, 400), pygame.SRCALPHA)
    draw_terrain_marks(surface, board, grid, (10, 5), 2)
    x, y = surface.get_bounding_rect().center
    assert (x / 2 + 10, y / 2 + 5) == pytest.approx(grid.center((2, 1)), abs=1)
