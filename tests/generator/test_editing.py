"""A written project has the starter's layers and stamps, and is still the battle that was measured."""

from xml.etree import ElementTree

from game.content.maps import load_map
from game.generator.battles import Request, draft_battle
from game.generator.projects import write_project


def test_units_and_props_are_stamps_on_the_layers_of_the_starter(tmp_path):
    draft = draft_battle(Request(seed=1, theme="keep", objective="escape", boss="young_dragon", retreat=True))
    enemies, party = draft.enemies(), ("fighter", "wizard")
    write_project(tmp_path, draft, enemies, party)
    loaded, measured = load_map(tmp_path / "battle.tmx"), draft.scenario(enemies, party)
    assert (loaded.problems, loaded.notes) == ((), ())
    written = loaded.scenario
    assert (written.units, written.things, written.exits) == (measured.units, measured.things, measured.exits)
    layers = {
        layer.get("name"): layer.findall("object") for layer in ElementTree.parse(loaded.path).iter("objectgroup")
    }
    stamped = {name: sum("gid" in obj.attrib for obj in objects) for name, objects in layers.items() if objects}
    assert stamped == {"Doors": 0, "Things": 2, "Zones": 0, "Heroes": 2, "Monsters": len(enemies)}
