"""Reading an adventure's file, as people write it."""

import re
from pathlib import Path

import pytest

from game.campaign.adventure import load_adventure
from game.campaign.battles import party_on_map
from game.model.errors import BadInput
from tests.support.custom_maps import write_map
from tests.support.runs import DUEL, PARTY, write_adventure


def test_the_manuals_example_loads(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "adventures.md").read_text(encoding="utf-8")
    (tmp_path / "example.toml").write_text(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1], encoding="utf-8")
    adventure = load_adventure(tmp_path / "example.toml")
    assert [(road.family, road.theme) for road in adventure.stages[1].roads] == [
        (("hill_clans",), ("woods",)),
        (("hill_clans",), ("ruins",)),
    ]
    assert adventure.files == (tmp_path / "example.toml",)


def test_letter_case_spaces_line_ends_and_a_byte_order_mark_change_nothing(tmp_path):
    clean = load_adventure(write_adventure(tmp_path, '[[stage]]\ntheme = "snow"\nif_lost = "end"\nlevel = 3\n'))
    typed = '[[Stage]]\nTheme = " Snow "\n"If Lost" = "end"\nLEVEL = "3"\n' + PARTY.replace("fighter", "Fighter")
    (tmp_path / "TYPED.TOML").write_bytes(typed.replace("\n", "\r\n").encode("utf-8-sig"))
    adventure = load_adventure(tmp_path / "TYPED.TOML")
    assert (adventure.stages, adventure.heroes) == (clean.stages, clean.heroes)


def test_an_authors_folder_comes_before_a_bundled_adventure_of_its_name(tmp_path, monkeypatch):
    write_adventure(tmp_path / "bell").rename(tmp_path / "bell" / "bell.toml")
    monkeypatch.chdir(tmp_path)
    assert load_adventure("bell").path == tmp_path / "bell" / "bell.toml"


def test_a_mistake_at_the_top_hides_no_other(tmp_path):
    with pytest.raises(BadInput, match=r'(?s)key "nmae".*key "levle"'):
        load_adventure(write_adventure(tmp_path, DUEL + "levle = 3", top='nmae = "Trip"'))


def test_a_content_file_that_it_shares_with_a_map_has_its_events_on_that_map_alone(tmp_path):
    (tmp_path / "content.toml").write_text('[event.horn]\ntrigger = "round 3"\ndo = { say = "Toot" }')
    path = write_adventure(tmp_path, DUEL + '[[stage]]\nmap = "maps/hill.tmx"', top='content = "content.toml"')
    hill = write_map(tmp_path / "maps" / "hill.tmx")
    with pytest.raises(BadInput, match=r"content\.toml has events"):
        load_adventure(path)
    named = '<properties><property name="content" value="../content.toml"/>'
    hill.write_text(hill.read_text().replace("<properties>", named, 1))
    adventure = load_adventure(path)
    things = [party_on_map(adventure, each, adventure.heroes).playable().things for each in adventure.maps]
    assert [len(each) for each in things] == [0, 1] and not adventure.catalog.events


def test_it_lists_the_files_of_its_maps(tmp_path):
    assert [path.name for path in load_adventure(write_adventure(tmp_path)).files] == ["trip.toml", "duel.tmx"]


@pytest.mark.parametrize(
    ("stages", "message"),
    [
        ('[[stage]]\nmap = "dual.tmx"', 'stage 1, key "map": there is no file "dual.tmx".*Did you mean "duel.tmx"'),
        ('[[stage]]\nmap = "C:/maps/duel.tmx"', "is a full path"),
        ('[[stage]]\nmap = "wombats"', "is played in d20"),
        (
            DUEL + 'name = "Gate"\nnext = "gaet"',
            'stage 1 "Gate", key "next": unknown stage "gaet". Did you mean "Gate"',
        ),
        ((DUEL + 'name = "Gate"\n') * 2, 'stage 2 "Gate", key "name": each stage needs a name of its own'),
        (DUEL + 'theme = "snow"', "on a map or generated"),
        (DUEL + 'reward = { items = "bent peny" }', 'key "reward.items": unknown item.*"bent_penny"'),
        (DUEL + "levle = 3", 'key "levle": there is no such key here. Did you mean "level"'),
        (DUEL + "level = 7", "from 1 to 6"),
        ('[[stage]]\nboss = "wolf"', 'unknown boss "wolf"'),
        ('[[stage]]\nboss = "warren king"\nfamily = "rot"', '"warren_king" is not of the family "rot"'),
        ('[[stages]]\nmap = "duel.tmx"', "with no s"),
        ("", "at least one stage"),
        (DUEL * 51, "may have 1 to 50"),
    ],
)
def test_a_mistake_is_named_with_its_place(tmp_path, stages, message):
    with pytest.raises(BadInput, match=f"trip.toml: .*{message}"):
        load_adventure(write_adventure(tmp_path, stages))


@pytest.mark.parametrize(
    ("heroes", "message"),
    [
        ('"fighter"', 'such as { kind = "fighter" }'),
        ('{ name = "Ada" }', r'"heroes.kind": it is missing. Add it\.$'),
        ('{ kind = "goblin" }', 'unknown hero "goblin"'),
        ('{ kind = "fighter", picks = "threshing floor" }', "hero 1.*unknown pick for level 1"),
        ('{ kind = "fighter", items = ["bent penny", "war drum"] }', "no room for both"),
        ('{ kind = "fighter", name = "Ada" }, { kind = "rogue", name = "ada" }', "hero 2.*name of its own"),
    ],
)
def test_a_mistake_in_the_party_is_named(tmp_path, heroes, message):
    with pytest.raises(BadInput, match=message):
        load_adventure(write_adventure(tmp_path, party=f"[party]\nheroes = [{heroes}]"))
