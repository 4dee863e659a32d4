"""Each map in `small` shows one fault that map loaders have."""

from pathlib import Path

import pygame
import pytest

from game.content.tiled import read_map
from game.ui.mapview.painter import map_picture

SMALL = Path(__file__).parent / "small"


def read(name):
    return read_map(next((SMALL / name).glob("map.*")))


def objects_of(name):
    return [obj for layer in read(name).layers for obj in layer.objects]


def on_black(picture):
    flat = pygame.Surface(picture.size, depth=32)
    flat.blit(picture)
    return flat.size, pygame.image.tobytes(flat, "RGB")


@pytest.mark.parametrize("name", sorted(folder.name for folder in SMALL.iterdir()))
def test_a_map_is_drawn_as_tiled_draws_it(name):
    art = read(name)
    assert (art.problems, art.notes) == ((), ())
    assert on_black(map_picture(art)) == on_black(pygame.image.load(SMALL / name / "expected.png"))


def test_an_object_takes_from_its_template_what_it_does_not_set():
    (goblin,) = objects_of("template")
    assert (goblin.name, goblin.class_name, goblin.properties) == ("goblin", "enemy", {"hp": 3, "ac": 15})


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("class_property", {"stats": {"hp": 9}}),
        ("class_defaults", {"hp": 9, "speed": 6}),
        ("reserved_name", {"type": "melee", "height": 2}),
        ("list_property", {"loot": ("sword", 3)}),
        ("empty_string", {"note": ""}),
    ],
)
def test_every_type_of_property_is_read(name, wanted):
    assert objects_of(name)[0].properties == wanted


def test_a_property_does_not_overwrite_an_attribute_of_the_same_name():
    assert objects_of("reserved_name")[0].height == 8


def test_a_tile_keeps_its_own_height_property():
    assert [tile.properties["height"] for tile in read("tile_property_mixed").tiles.values() if tile.properties] == [2]


def test_a_reference_to_an_object_is_its_id():
    assert [obj.properties["target"] for obj in objects_of("object_reference") if obj.properties] == [1]


def test_a_string_may_hold_several_lines():
    assert len(objects_of("multiline_string")[0].properties["say"].splitlines()) == 2


def test_collision_shapes_are_not_objects_of_the_map():
    assert objects_of("collision_as_objects") == []
    assert any(tile.colliders for tile in read("collision_as_objects").tiles.values())
