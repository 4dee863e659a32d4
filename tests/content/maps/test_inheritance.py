import json

import pytest

from tests.support.tiled_maps import layer, load, objects, properties, shape, terrain_of, tileset, unit, units_of

GOBLIN = [{"name": "kind", "type": "string", "value": "goblin"}, {"name": "side", "type": "string", "value": "red"}]
BARE_UNIT = objects(shape(1, 1, type="unit"))


@pytest.mark.parametrize(
    ("group", "own", "terrain"),
    [(f"<group>{properties(terrain='wall')}", "brush", '"'), ('<group class="wall">', "decor", "#")],
)
def test_the_innermost_layer_that_names_a_terrain_decides(tmp_path, group, own, terrain):
    assert terrain_of(load(tmp_path, tileset(""), group, layer(". ", class_=own), "</group>"))[0] == terrain


def test_an_empty_property_does_not_hide_an_inherited_one(tmp_path):
    stamps = tileset(f'<tile id="0" type="unit">{properties(kind="goblin", side="red")}</tile>')
    loaded = load(tmp_path, stamps, objects(shape(1, 2, inside=properties(kind="", side=""), gid=1)))
    assert units_of(loaded) == [("Goblin", "goblin", "red", (1, 1))]


def test_a_number_of_any_type_may_stand_for_true(tmp_path):
    led = unit("goblin", "red", 0, 0, leader=1).replace('name="leader"', 'name="leader" type="float"')
    assert load(tmp_path, objects(led)).units[0].leader


def test_class_defaults_come_from_object_types_saved_as_json(tmp_path):
    (tmp_path / "game.tiled-project").write_text('{"objectTypesFile": "types.json"}')
    (tmp_path / "types.json").write_text(json.dumps([{"name": "Unit", "properties": GOBLIN}]))
    assert units_of(load(tmp_path, BARE_UNIT)) == [("Goblin", "goblin", "red", (1, 1))]


@pytest.mark.parametrize(("folders", "counts"), [([], True), (["maps"], True), (["others"], False)])
def test_a_project_above_the_map_counts_unless_it_lists_only_other_folders(tmp_path, folders, counts):
    types = [{"name": "unit", "type": "class", "members": GOBLIN}]
    (tmp_path / "game.tiled-project").write_text(json.dumps({"folders": folders, "propertyTypes": types}))
    assert bool(load(tmp_path / "maps", BARE_UNIT).parsed.units) == counts
