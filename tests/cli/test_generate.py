import pytest
from msgspec.structs import replace

from game.content.catalog import load_catalog
from game.content.heroes import equip
from game.content.maps import load_map
from game.generator import tuning
from game.generator.battles import Request, draft_battle
from game.generator.ground import OBJECTIVES, THEMES
from game.generator.measuring import play_battle
from game.generator.parties import pick_party
from game.generator.projects import write_project
from tests.support.command_line import bloodied


@pytest.fixture(autouse=True)
def short_tuning(monkeypatch):
    monkeypatch.setattr(tuning, "_MOST_EFFORT", 1)


def test_a_seed_gives_the_same_project_however_its_options_are_typed(tmp_path):
    options = "--seed", 7, "--level", 5, "--rules", "percentile", "--json"
    made = bloodied("generate", tmp_path / "a", *options, "--theme", "snow", "--chance", "40").json
    again = bloodied("generate", tmp_path / "b", *options, "--theme", " SNOW", "--chance", "40 %").json
    assert made | {"map": ""} == again | {"map": ""} and made["map"] == str(tmp_path / "a" / "battle.tmx")
    assert made["theme"] == "snow" and made["objective"] in OBJECTIVES
    assert 0 <= made["chance_interval"][0] < made["chance"] < made["chance_interval"][1] <= 1
    for name in "battle.tmx", "content.toml":
        assert (tmp_path / "a" / name).read_bytes() == (tmp_path / "b" / name).read_bytes()
    moved = (tmp_path / "a").rename(tmp_path / "mon été")
    loaded = load_map(moved / "battle.tmx")
    assert loaded.playable().sides[0] == "heroes" and all(file.is_relative_to(moved) for file in loaded.files)


def test_the_project_fights_exactly_as_the_battle_that_was_measured(tmp_path):
    draft, catalog = draft_battle(Request(seed=4, level=4, objective="escape")), load_catalog("d20")
    first, *others = pick_party(4, "d20", 4)
    potion = next(item.key for item in catalog.items.values() if item.slot == "potion")
    party = [replace(equip(catalog, first, potion).hero, name='Zoë "Z" \\ <&>'), *others]
    write_project(tmp_path, draft, draft.enemies(), party)
    written, measured = load_map(tmp_path / "battle.tmx").playable(), draft.scenario(draft.enemies(), party)
    assert [unit.name for unit in written.units] == [unit.name for unit in measured.units]
    assert play_battle(written, "heroes", 1) == play_battle(measured, "heroes", 1)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--theme", "wods"), 'Did you mean "woods"?'),
        (("--objective", "dance"), "Choose from: defeat"),
        (("--level", "0"), "from 1 to 6"),
        (("--chance", "0.65"), "a percent from 1 to 99"),
        (("--chance", "100"), "a percent from 1 to 99"),
        (("--rules", "chess"), "unknown rule set"),
    ],
)
def test_a_bad_option_is_named_and_nothing_is_written(tmp_path, options, message):
    ran = bloodied("generate", tmp_path / "new", *options)
    assert ran.status == 2 and message in ran.err and not (tmp_path / "new").exists()


@pytest.mark.parametrize("mine", ["new/content.toml", "new/tiles/terrain.png", "new"])
def test_it_overwrites_nothing(tmp_path, mine):
    (tmp_path / mine).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / mine).write_text("mine")
    ran = bloodied("generate", tmp_path / "new", "--rules", "percentile", "--seed", 1)
    assert ran.status == 2 and "nothing was written" in ran.err
    assert [path.read_text() for path in tmp_path.rglob("*") if path.is_file()] == ["mine"]


def test_the_help_lists_every_theme_and_objective():
    words = bloodied("generate", "--help").out
    assert all(name in words for name in (*THEMES, *OBJECTIVES))
