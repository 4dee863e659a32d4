"""`bloodied simulate` on an adventure."""

from tests.support.command_line import bloodied
from tests.support.custom_maps import write_map
from tests.support.runs import DUEL, write_adventure


def test_it_counts_the_runs_that_reach_and_win_each_stage(tmp_path):
    write_map(tmp_path / "doom.tmx", [("fighter", "heroes", ""), *[("prism_seer", "monsters", "")] * 4])
    rewards = "level = 3\nreward = { random_items = 2, potions = 1 }\ncamp = true\n"
    path = write_adventure(tmp_path, f'{DUEL}{rewards}[[stage]]\nname = "Doom"\nmap = "doom.tmx"\n{DUEL}')
    report = bloodied("simulate", path, "--runs", 3, "--ai", "Monsters=normal", "--json").json
    assert (report["runs"], report["completed"]) == (3, 0)
    stages = [(stage["reached"], stage["won"], stage["mean_level"]) for stage in report["stages"]]
    assert stages == [(3, 3, 2), (3, 0, 3), (0, 0, None)]
    assert report == bloodied("simulate", path, "--runs", 3, "--json").json


def test_it_prints_how_many_runs_were_completed(tmp_path):
    assert "completed 2 of 2 runs" in bloodied("simulate", write_adventure(tmp_path), "--runs", 2).out


def test_options_for_the_other_kind_of_file_are_refused():
    assert "--battles is for a map" in bloodied("simulate", "campaign", "--battles", 5).err
    assert "--runs is for an adventure" in bloodied("simulate", "ford", "--runs", 5).err
