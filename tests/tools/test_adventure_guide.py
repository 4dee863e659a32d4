"""The guide's steps build the bundled example, which is as its plans say and has nothing for `check` to note."""

import re
import tomllib

from game.campaign.adventure import load_adventure
from game.paths import ADVENTURES
from tests.support.command_line import bloodied
from tools.art.maps.bundled import adventure_maps
from tools.map_guide import DOCS

BELL = ADVENTURES / "bell"
GUIDE = (DOCS / "adventure-guide.md").read_text(encoding="utf-8")
FIRST, TOP, GREEN, RIVER, ITEMS, CONTENT_KEY, KILN, HILL, CONTENT = re.findall(r"```toml\n(.*?)```", GUIDE, re.DOTALL)


def bundled(name):
    return tomllib.loads((BELL / name).read_text(encoding="utf-8"))


def test_the_guide_s_toml_is_that_of_the_bundled_adventure():
    assert tomllib.loads(CONTENT_KEY + TOP + GREEN + RIVER + KILN + HILL) == bundled("bell.toml")
    assert tomllib.loads(ITEMS) == bundled("items.toml")
    for table, entries in tomllib.loads(CONTENT).items():
        assert entries.items() <= bundled("content.toml")[table].items()


def test_the_guide_s_first_step_works_on_the_starter_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bloodied("new", "bell")
    folder = tmp_path / "bell"
    (folder / "battle.tmx").rename(folder / "green.tmx")
    (folder / "bell.toml").write_text(FIRST, encoding="utf-8")
    assert bloodied("pack", "bell/bell.toml").status == 0
    assert load_adventure("bell.zip").name == "The Flood Bell"


def test_the_example_is_listed_and_opens_by_name_with_nothing_to_note():
    assert "bell" in [each["adventure"] for each in bloodied("list", "adventures", "--json").json["adventures"]]
    found = bloodied("check", "Bell", "--json").json
    assert (found["name"], found["problems"], found["notes"]) == ("The Flood Bell", [], [])


def test_the_example_s_maps_are_up_to_date():
    maps = adventure_maps()
    assert set(maps) == set(BELL.glob("*.tmx"))
    assert all(path.read_text(encoding="utf-8") == text for path, text in maps.items())
