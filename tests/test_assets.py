"""The figures and icons that ship with the game."""

from itertools import combinations
from pathlib import Path

import pygame
import pytest

ASSETS = Path(__file__).parents[1] / "assets"


def drawn(folder, size):
    pictures = {p.stem: pygame.image.load_sized_svg(p, (size, size)) for p in (ASSETS / folder).glob("*.svg")}
    assert pictures
    return pictures


def shape(picture):
    return pygame.mask.from_surface(picture)


@pytest.mark.parametrize(("folder", "size"), [("figures", 40), ("icons", 14)])
def test_a_picture_is_neither_blank_nor_a_block(folder, size):
    for name, picture in drawn(folder, size).items():
        assert 0.08 < shape(picture).count() / size**2 < 0.8, name


@pytest.mark.parametrize(("folder", "size", "least"), [("figures", 40, 60), ("icons", 14, 8)])
def test_no_two_pictures_share_a_silhouette_at_their_smallest(folder, size, least):
    shapes = {name: shape(picture) for name, picture in drawn(folder, size).items()}
    for (one, a), (other, b) in combinations(shapes.items(), 2):
        assert a.count() + b.count() - 2 * a.overlap_area(b, (0, 0)) >= least, (one, other)


def test_a_figure_stands_on_the_ground_inside_its_box():
    for name, picture in drawn("figures", 128).items():
        bounds = picture.get_bounding_rect(128)
        assert 116 <= bounds.bottom <= 125, name
        assert bounds.height >= 90, name


def test_an_icon_is_white_so_that_it_can_be_tinted():
    for name, picture in drawn("icons", 24).items():
        pixels = (picture.get_at((x, y)) for x in range(24) for y in range(24))
        assert all(min(pixel[:3]) >= 250 for pixel in pixels if pixel.a > 127), name


def test_the_emblem_has_red_below_and_none_above():
    emblem = pygame.image.load_sized_svg(ASSETS / "emblem.svg", (32, 32))
    assert emblem.get_at((13, 21)).g < 100 < emblem.get_at((11, 10)).g


def test_the_title_is_dark_where_the_menu_goes():
    title = pygame.image.load_sized_svg(ASSETS / "title.svg", (192, 108))
    pixels = [title.get_at((x, y)) for x in range(64) for y in range(108)]
    assert all(max(pixel[:3]) < 60 and pixel.a > 250 for pixel in pixels)
