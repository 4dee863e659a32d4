import pygame
import pytest

from game.content.pictures import decode_picture
from game.content.tiled import read_map
from game.ui.mapview.blending import blend
from game.ui.mapview.painter import fitted_picture, map_picture
from tests.support.pictures import svg
from tests.support.tiled_maps import COLORS, layer, tileset, write_map

MODES = "multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light difference exclusion"
COLUMNS = [
    ((200, 40, 130, 255), (60, 220, 140, 255)),
    ((30, 250, 90, 255), (180, 20, 100, 128)),
    ((200, 40, 130, 128), (60, 220, 140, 200)),
    ((0, 0, 0, 0), (60, 220, 140, 128)),
    ((200, 40, 130, 255), (0, 0, 0, 0)),
]
"""Colors under and over."""


def row(colors):
    surface = pygame.Surface((len(colors), 1), pygame.SRCALPHA)
    for x, color in enumerate(colors):
        surface.set_at((x, 0), color)
    return surface.premul_alpha()


def rectangles(colors):
    return "".join(
        f'<rect x="{x}" width="1" height="1" fill="rgb{color[:3]}" fill-opacity="{color[3] / 255}"/>'
        for x, color in enumerate(colors)
    )


@pytest.mark.parametrize("mode", MODES.split())
def test_each_mode_blends_as_an_svg_renderer_does(mode):
    under, over = zip(*COLUMNS, strict=True)
    body = f'{rectangles(under)}<g style="mix-blend-mode: {mode}">{rectangles(over)}</g>'
    wanted = decode_picture(svg(body, 'width="5" height="1"')).convert("RGBa").tobytes()
    blend(target := row(under), row(over), mode)
    assert list(pygame.image.tobytes(target, "RGBA")) == pytest.approx(list(wanted), abs=3)


@pytest.mark.parametrize(
    ("mode", "formula"),
    [
        ("add", lambda under, over: min(under + over, 255)),
        ("multiply", lambda under, over: under * over / 255),
        ("difference", lambda under, over: abs(under - over)),
    ],
)
def test_the_window_and_the_picture_blend_alike(tmp_path, mode, formula):
    art = read_map(write_map(tmp_path, tileset(), layer("#"), layer('"', mode=mode)))
    wanted = pytest.approx(list(map(formula, COLORS[7][:3], COLORS[2][:3])), abs=1)
    assert [picture.get_at((0, 0))[:3] for picture in (map_picture(art), fitted_picture(art, (64, 48)))] == [wanted] * 2


def test_a_groups_mode_does_not_reach_its_layers(tmp_path):
    group = f'<group mode="multiply">{layer(":")}</group>'
    assert map_picture(read_map(write_map(tmp_path, tileset(), layer("#"), group))).get_at((0, 0)) == COLORS[1]
