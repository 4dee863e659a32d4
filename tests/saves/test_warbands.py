import pytest

from game.model.heroes import Hero, Look
from game.saves.files import delete_file
from game.saves.warbands import Warband, save_warband, saved_warbands


def band(name, *kinds, rules="d20"):
    return Warband(name=name, rules=rules, members=kinds or ("goblin",))


def shelved(rules="d20"):
    return list(saved_warbands(rules).warbands.values())


@pytest.mark.parametrize("name", ["Éowyn's Ωμάδα Жук", "../../up", "CON", 'a:b*"c"'])
def test_any_name_comes_back_and_stays_in_the_warbands_folder(user_folder, name):
    save_warband(band(name))
    assert shelved() == [band(name)]
    assert [path.parent for path in user_folder.parent.rglob("*.json")] == [user_folder / "warbands"]


def test_saving_replaces_only_the_warband_of_that_name_and_rule_set():
    for warband in band("Mine"), band("Other"), band("Mine", "knight", rules="glance"), band("MINE", "ogre"):
        save_warband(warband)
    assert shelved() == [band("MINE", "ogre"), band("Other")]
    assert shelved("glance") == [band("Mine", "knight", rules="glance")]


def test_a_deleted_warband_is_gone():
    save_warband(band("Mine"))
    delete_file(saved_warbands("d20").file_of("mine"))
    assert shelved() == []


def test_damaged_and_newer_files_are_named_and_the_others_still_listed(user_folder):
    folder = user_folder / "warbands"
    folder.mkdir(parents=True)
    (folder / "broken.json").write_text("{")
    (folder / "future.json").write_text('{"version": 3}')
    (folder / "first.json").write_text('{"version": 1, "name": "Old", "rules": "d20", "kinds": ["ogre", "goblin"]}')
    broken, future = saved_warbands("d20").problems
    assert "broken.json is damaged" in broken
    assert "future.json is from a newer version" in future
    assert shelved() == [band("Old", "ogre", "goblin")]


FROM_0_1_0 = """{
  "version": 1,
  "name": "Éowyn’s Ωμάδα",
  "rules": "d20",
  "kinds": [
    "veteran_reaver",
    "goblin",
    "goblin"
  ]
}
"""


def test_a_file_of_version_1_opens_whole_and_changes_only_when_it_is_saved_again(user_folder):
    (path := user_folder / "warbands" / "old.json").parent.mkdir(parents=True)
    path.write_bytes(FROM_0_1_0.encode())
    [old] = shelved()
    assert old == band("Éowyn’s Ωμάδα", "veteran_reaver", "goblin", "goblin")
    assert path.read_bytes() == FROM_0_1_0.encode()
    save_warband(old)
    assert shelved() == [old] and '"version": 2' in path.read_text(encoding="utf-8")


def test_built_heroes_come_back_with_all_that_they_are():
    hero = Hero(name='狼 "Ω"', kind="reaver", look=Look("teal", "key"), level=3, picks=("a", "b"), items=("c", "c"))
    save_warband(band("Mine", hero, "goblin"))
    assert shelved() == [band("Mine", hero, "goblin")]
