"""Where art that falls between pixels lands, as measured in Tiled 1.8's export."""

import pygame
import pytest

from game.content.tiled import read_map
from game.ui.mapview.painter import map_picture
from tests.support.tiled_maps import layer, objects, tileset, write_map

MIRRORED = 1 << 31


def exported(folder, *parts, **more):
    """The art is 4 pixels square, and each pixel's red is its column, from 1."""
    path = write_map(folder, tileset("", tilewidth=4, tileheight=4), *parts, **more)
    ramp = pygame.Surface((4, 4))
    for x in range(4):
        ramp.fill((x + 1, 0, 0), (x, 0, 1, 4))
    pygame.image.save(ramp, folder / "tiles.png")
    return map_picture(read_map(path))


@pytest.mark.parametrize(
    ("placing", "row"),
    [
        ('gid="1" x="4.5" y="8"', [0, 1, 2, 3, 4, 0]),
        (f'gid="{1 | MIRRORED}" x="4" y="8"', [4, 3, 2, 1, 0, 0]),
        (f'gid="{1 | MIRRORED}" x="4.5" y="8"', [0, 3, 2, 1, 1, 0]),
        ('gid="1" x="8.5" y="4" rotation="180"', [0, 3, 2, 1, 1, 0]),
    ],
)
def test_an_object_on_a_half_pixel_is_sampled_as_tiled_samples_it(tmp_path, placing, row):
    picture = exported(tmp_path, objects(f"<object {placing}/>"))
    assert [picture.get_at((x, 6)).r for x in range(4, 10)] == row


def test_isometric_tiles_of_an_odd_height_start_a_pixel_down(tmp_path):
    picture = exported(tmp_path, layer(". /  "), size=(2, 2), orientation="isometric", tilewidth=4, tileheight=5)
    assert picture.get_bounding_rect().top == 2
