"""`check` and `pack` on an adventure, and what the other commands say to one."""

import shutil

import pytest

from game.campaign.adventure import load_adventure
from game.paths import MAPS
from tests.support.archives import SHEET, small_map, written, zipped
from tests.support.command_line import bloodied
from tests.support.tiled_maps import layer, map_text, objects, saying, tileset, unit, zone

FIELD = map_text(
    tileset(),
    layer("/".join(["......"] * 4)),
    objects(zone("heroes", 0, 0, 2, 4), unit("lump", "monsters", 5, 0)),
    size=(6, 4),
)
LUMP = '[monster.lump]\nbased_on = "goblin"\n'
FIGHT = '[[stage]]\nmap = "field.tmx"\n'


@pytest.fixture
def adventure(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"field.tmx": FIELD, "tiles.png": SHEET, "own.toml": LUMP}
    return lambda text, **more: written(
        tmp_path / "tale", {"tale.toml": f'content = "own.toml"\n{text}'} | files | more
    )


def test_each_map_is_checked_with_the_party_and_the_adventure_s_content(adventure):
    path = adventure('party = { level = 2, heroes = [{ kind = "rogue", name = "Ada" }] }\n' + FIGHT)
    ran = bloodied("check", path, "--json")
    assert (ran.status, ran.json["playable"], ran.json["notes"]) == (0, True, [])
    assert {each["name"] for each in ran.json["maps"]["field.tmx"]["units"]} == {"Ada", "Lump"}
    assert "Ada (rogue)" in bloodied("check", path).out


def test_a_map_with_no_room_for_the_party_is_a_problem_and_is_not_packed(adventure, tmp_path):
    narrow = map_text(
        tileset(), layer("..."), objects(zone("heroes", 0, 0, 1, 1), unit("lump", "b", 2, 0)), size=(3, 1)
    )
    path = adventure(FIGHT + '[[stage]]\nmap = "narrow.tmx"', **{"narrow.tmx": narrow})
    ran = bloodied("check", path, "--json")
    assert (ran.status, [each.split(":")[0] for each in ran.json["problems"]]) == (1, ["narrow.tmx"])
    assert (ran.json["problems"][0] in bloodied("pack", path).err, (tmp_path / "tale.zip").exists()) == (True, False)


def test_branches_decide_which_stages_are_reached_and_at_what_levels(adventure):
    stages = [
        FIGHT + 'level = 2\nnext = "Gate"\nif_lost = "Cell"',
        '[[stage]]\nname = "Orphan"',
        '[[stage]]\nname = "Cell"',
        '[[stage]]\nname = "Gate"',
    ]
    found = bloodied("check", adventure("\n".join(stages)), "--json").json
    assert [stage["levels"] for stage in found["stages"]] == [[1], [], [1], [1, 2]]
    assert [stage["roads"][0]["next"] for stage in found["stages"]] == [4, 3, 4, "end"]
    assert found["notes"] == ['tale.toml: stage 2 "Orphan": no road leads to it.']


@pytest.mark.parametrize(
    ("text", "kind", "words"),
    [
        ('[[stage]]\nname = "A"\nnext = "A"', "problems", "no road leads to the end"),
        ('[[stage]]\nroad = [{ next = "end" }, {}]\n[[stage]]\nname = "B"\nnext = "B"', "notes", "from it to the end"),
        ("[[stage]]\nlevel = 2\nreward = { potions = 1 }", "notes", "nobody gets its level or reward"),
        ("[[stage]]\nlevel = 1\n[[stage]]", "notes", "already of level 1"),
        ('[[stage]]\nif_lost = "end"', "notes", "no battle"),
        (
            'party = { fixed = true, heroes = [{ kind = "wizard" }] }\n'
            '[[stage]]\nreward.items = "millstone_plate"\n[[stage]]',
            "notes",
            "none of the heroes can use",
        ),
    ],
)
def test_what_cannot_work_is_pointed_out(adventure, text, kind, words):
    found = bloodied("check", adventure(text), "--json").json
    assert saying(found[kind], words) == found["problems"] + found["notes"] != []


def test_a_packed_adventure_plays_the_same_without_its_folders(adventure, tmp_path):
    written(tmp_path / "more", {"Cave.tmx": FIELD, "tiles.png": SHEET})
    far = f"{'../' * len(tmp_path.parts)}{MAPS.as_posix()}/lesson.tmx"
    roads = f"[[stage]]\nroad = [{{ map = '..\\MORE\\cave.tmx' }}, {{ map = 'lesson' }}, {{ map = '{far}' }}]"
    path = adventure(f"party.size = 1\n{FIGHT}{roads}")
    before = bloodied("simulate", path, "--runs", 1, "--ai", "easy", "--json").json
    names = [each["name"] for each in bloodied("pack", path, "--json").json["files"]]
    assert (names[0], sum(name.endswith(".tmx") for name in names)) == ("tale.toml", 3)
    for folder in "tale", "more":
        shutil.rmtree(tmp_path / folder)
    assert bloodied("simulate", "tale.zip", "--runs", 1, "--ai", "easy", "--json").json == before


def test_a_folder_zipped_by_hand_plays_its_adventure_and_not_a_map(tmp_path):
    files = {"tale/a.tmx": small_map(), "tale/tiles.png": SHEET, "tale/own.toml": LUMP}
    archive = zipped(tmp_path / "tale.zip", files | {"tale/tale.toml": "\ufeff[[ Stage ]]\r\nmap = 'a.tmx'"})
    assert load_adventure(archive).name == "tale"


@pytest.mark.parametrize(
    "text", ['[[stage]]\nmap = "../../../../field.tmx"', 'content = "../../../../own.toml"\n[[stage]]']
)
def test_a_packed_adventure_cannot_name_a_file_outside_itself(text, tmp_path):
    written(tmp_path, {"field.tmx": small_map(), "tiles.png": SHEET, "own.toml": LUMP})
    ran = bloodied("check", zipped(tmp_path / "tale.zip", {"tale.toml": text}))
    assert (ran.status, "points outside the archive" in ran.err) == (2, True)


@pytest.mark.parametrize("command", [["odds"], ["replay"], ["review"], ["check", "--rules", "glance"]])
def test_what_takes_no_adventure_says_that_it_was_given_one(adventure, command):
    ran = bloodied(*command, adventure(FIGHT))
    assert (ran.status, "is an adventure" in ran.err) == (2, True)


def test_a_target_gives_a_verdict_on_the_runs(adventure):
    found = bloodied("simulate", adventure("[[stage]]"), "--runs", 30, "--jobs", 1, "--target", 70, "--json").json
    assert found["verdict"] == "Too easy: 100% of the runs are completed, 30 points over the target of 70%."
