import json
import os
import subprocess

import pygame
import pytest

from game.ui.mapview.chart import chart
from tests.support.command_line import PROGRAM, bloodied
from tests.support.map_things import battle, event, line, thing
from tests.support.tiled_maps import layer, objects, properties, tileset, unit, write_map

UNITS = objects(unit("fighter", "heroes", 0, 0, "[red]Ada[/]"), unit("ogre", "monsters", 2, 1))


def test_the_json_says_how_the_map_was_understood(tmp_path):
    ran = bloodied(
        "check", write_map(tmp_path, properties(name="Yard"), tileset(), layer("...#/..../:..."), UNITS), "--json"
    )
    report = ran.json
    assert ran.status == 0
    assert [report[key] for key in ("name", "rules", "columns", "rows", "playable")] == ["Yard", "d20", 4, 3, True]
    assert (report["terrain"][0][3], report["terrain"][2][0]) == ("wall", "difficult")
    assert (
        report["units"][1].items()
        >= {"name": "Ogre", "kind": "ogre", "side": "monsters", "x": 2, "y": 1, "size": 2}.items()
    )
    assert (report["problems"], report["notes"]) == ([], [])


THINGS = {
    "thin wall": line("wall", (3, 0), (3, 2), (4, 2)),
    "locked door": line("door", (3, 1), (3, 2), name="Cell", locked=1),
    "open door": thing("door", 1, 3, open=1),
    "prop": thing("prop", 1, 1, kind="lever"),
    "trap": thing("trap", 2, 3, kind="pit"),
    "hidden trap": thing("trap", 4, 3, 2, 1, kind="darts", hidden=1),
    "dark room": thing("room", 5, 0, 1, 2, "Nook"),
    "exit": thing("exit", 0, 3, side="heroes", who="Ada"),
    "arrival": unit("wolf", "monsters", 0, 1, arrives=3),
    "waiting": unit("wolf", "monsters", 0, 2, "Pup", arrives="event"),
}


def with_things(folder, *things, content=""):
    units = unit("fighter", "heroes", 0, 0, "Ada"), unit("goblin", "monsters", 5, 0)
    return battle(folder, "/".join(["......"] * 4), *units, *things, content=content)


def test_the_json_and_the_summary_list_every_thing(tmp_path):
    path = with_things(
        tmp_path, *THINGS.values(), content=event("pull", "Lever is used", 'open = "Cell", bring = "Pup"')
    ).path
    report = bloodied("check", path, "--json").json
    assert report["edges"] == [[[2, 0], [3, 0]], [[3, 1], [3, 2]]]
    assert report["doors"] == [
        {"name": "Cell", "open": False, "locked": True, "edges": [[[2, 1], [3, 1]]], "squares": []},
        {"name": "Door", "open": True, "locked": False, "edges": [], "squares": [[1, 3]]},
    ]
    assert report["props"] == [{"name": "Lever", "kind": "lever", "x": 1, "y": 1}]
    assert report["traps"][1] == {"name": "Darts", "kind": "darts", "hidden": True, "squares": [[4, 3], [5, 3]]}
    assert report["rooms"] == [{"name": "Nook", "squares": [[5, 0], [5, 1]]}]
    assert report["exits"] == [{"name": "", "side": "heroes", "who": ["Ada"], "retreat": False, "squares": [[0, 3]]}]
    assert [(one["arrives"], one["in_dark"]) for one in report["units"]] == [
        (None, False),
        (None, True),
        (3, False),
        ("event", False),
    ]
    assert [one["does"] for one in report["events"]] == ["Opens the Cell", "Brings in Pup"]
    summary = bloodied("check", path).out
    for words in (
        "2 closed edges",
        "2 doors, 1 prop, 2 traps, 1 room, 2 events",
        "shut, locked",
        "arrives in round 3",
        "getting out Ada",
    ):
        assert words in summary


def test_each_thing_changes_both_the_map_and_the_key_in_the_picture(tmp_path):
    def halves(*things):
        picture = chart(with_things(tmp_path, *things))
        parts = (0, 0, picture.width, 270), (0, 270, picture.width, picture.height - 270)
        return [pygame.image.tobytes(picture.subsurface(part), "RGB") for part in parts]

    pictures = [halves(), *map(halves, THINGS.values())]
    assert [len(set(parts)) for parts in zip(*pictures, strict=True)] == [len(pictures)] * 2


def test_a_picture_whose_body_is_damaged_is_a_problem(tmp_path):
    path = write_map(tmp_path, tileset(), layer("..../..../...."), UNITS)
    sound = (tmp_path / "tiles.png").read_bytes()
    (tmp_path / "tiles.png").write_bytes(sound[:50] + bytes(len(sound) - 70) + sound[-20:])
    ran = bloodied("check", path, "--json")
    assert ran.status == 1
    assert ['"tiles.png" is damaged' in problem for problem in ran.json["problems"]] == [True]


def test_the_summary_shows_names_as_they_were_typed(tmp_path):
    ran = bloodied("check", write_map(tmp_path, UNITS))
    assert "[red]Ada[/]" in ran.out
    assert ran.out.endswith("Ready to play.\n")


def test_a_map_with_problems_ends_with_status_1_and_is_still_drawn(tmp_path):
    path = write_map(tmp_path, tileset(), layer("#.../..../...."), UNITS.replace("ogre", "orge"))
    ran = bloodied("check", path, "--picture", tmp_path / "out.png")
    assert ran.status == 1
    assert "in a wall" in ran.out and 'Did you mean "ogre"' in ran.out and "2 problems" in ran.out
    assert pygame.image.load(tmp_path / "out.png").width >= 640


def test_a_map_that_cannot_be_read_ends_with_status_2(tmp_path):
    ran = bloodied("check", tmp_path / "gone.tmx", "--json")
    assert (ran.status, ran.out) == (2, "")
    assert "gone.tmx" in ran.err


@pytest.mark.parametrize(
    ("name", "cause"), [("tiles.png", "uses this file"), ("a.txt", ".png"), ("no/a.png", "No such file")]
)
def test_a_picture_that_must_not_be_written_is_refused(tmp_path, name, cause):
    path = write_map(tmp_path, tileset(), UNITS)
    sheet = (tmp_path / "tiles.png").read_bytes()
    ran = bloodied("check", path, "--picture", tmp_path / name)
    assert ran.status == 2 and cause in ran.err
    assert (tmp_path / "tiles.png").read_bytes() == sheet


def test_it_needs_no_display_and_prints_nothing_but_the_json(tmp_path):
    hidden = ("SDL_VIDEODRIVER", "PYGAME_HIDE_SUPPORT_PROMPT", "DISPLAY", "WAYLAND_DISPLAY")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [*PROGRAM, "check", write_map(tmp_path, UNITS), "--json", "--picture", tmp_path / "out.png"]
    assert json.loads(subprocess.run(command, env=environment, capture_output=True, check=True).stdout)["playable"]


def test_a_plain_picture_is_exactly_the_board(tmp_path):
    bloodied("check", write_map(tmp_path, UNITS), "--plain", "--picture", tmp_path / "out.png")
    assert pygame.image.load(tmp_path / "out.png").size == (64, 48)
