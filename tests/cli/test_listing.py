import json
import re

from tests.support.command_line import bloodied


def test_it_lists_the_maps_and_the_creatures_and_powers_of_every_rule_set():
    run = bloodied("list")
    assert run.status == 0
    for word in ("ford", "wombats", "young_dragon", "swordsman", "squirrel_mage", "glacier_breath", "The Company"):
        assert word in run.out


def test_a_topic_and_a_rule_set_narrow_it():
    out = bloodied("list", "Creatures", "--rules", "glance").out
    assert "swordsman" in out and "goblin" not in out and "Powers" not in out


def test_a_kind_shows_all_about_that_creature():
    out = bloodied("list", "Young Dragon").out
    assert "Close blast" in out and re.search(r"Resist \d+ cold", out) and "goblin" not in out


def test_a_misspelled_topic_gets_the_nearest_word():
    run = bloodied("list", "gobiln")
    assert run.status == 2 and '"goblin"' in run.err


def test_an_unknown_topic_gets_the_topics_and_not_every_key():
    run = bloodied("list", "monsters")
    assert run.status == 2 and "creatures" in run.err and "--content" in run.err and "goblin" not in run.err


def test_a_powers_key_shows_it_with_the_numbers_of_each_creature_that_has_it(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text('[power.nip]\ndamage = 3\n[monster.rat]\npowers = "nip"\n[monster.cat]\nlevel = 3\npowers = "nip"')
    out = bloodied("list", "Nip", "--content", file).out
    assert re.search(r"Rat.*\+6 against.*Cat.*\+8 against", out, re.DOTALL) and "Fists" not in out
    powers = json.loads(bloodied("list", "nip", "--content", file, "--json").out)["powers"]
    assert [(each["creature"], each["key"]) for each in powers] == [("rat", "nip"), ("cat", "nip")]


def test_an_authors_creature_is_listed_with_its_name_as_plain_text(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text('[monster.boss]\nbased_on = "goblin"\nname = "[red]Boss[/oops]"\nhp = 77')
    out = bloodied("list", "boss", "--content", file).out
    assert "[red]Boss[/oops]" in out and "HP 77" in out


def test_a_hero_is_followed_by_its_classs_offers_with_the_numbers_of_each_level():
    own, offers = bloodied("list", "wizard").out.split("Offered at level 1", 1)
    assert "Attack: +5 against Reflex" in own and "Sour Fog" not in own
    assert re.search(r"level 5: pick 1 of 3.*Sour Fog[^+]*\+7 against.*level 6", offers, re.DOTALL)
    assert re.search(r"Checked Twice \(checked_twice\): \+\d", offers)


def test_an_offer_that_a_hero_cannot_take_says_why(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text('[hero.giant]\nclass = "fighter"\nmelee = "tree"\n[weapon.tree]\ndamage = "8d6"')
    run = bloodied("list", "giant", "--content", file)
    assert run.status == 0 and "Anvil Stroke would roll 24 dice" in run.out and "Goading Cut" in run.out


def test_an_item_is_listed_with_its_rules_and_the_builds_that_can_use_it():
    assert "millstone_plate" in bloodied("list", "items").out
    out = bloodied("list", "Millstone Plate").out
    assert "immune to forced movement" in out and "reaver" in out and "wizard" not in out


def test_the_whole_list_fits_a_wide_terminal():
    assert max(len(line.rstrip()) for line in bloodied("list").out.splitlines()) <= 120


def test_things_are_listed_apart_from_creatures_and_a_kind_is_described():
    out = bloodied("list", "things", "--rules", "d20").out
    assert re.search(r"gate +door +80", out) and "goblin" not in out
    assert "barrel" not in bloodied("list", "creatures").out + bloodied("list", "Traps").out
    assert "When it is broken: Explosion" in bloodied("list", "Barrel", "--rules", "glance").out


def test_json_has_each_list_with_the_authors_things(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text('[prop.idol]\nuse = "Touch"')
    lists = json.loads(bloodied("list", "--json", "--content", file).out)
    assert list(lists) == ["maps", "adventures", "creatures", "warbands", "powers", "items", "things"]
    idol = {"rules": "d20", "kind": "idol", "class": "prop", "name": "Idol", "hp": None, "numbers": {}}
    assert lists["things"][-1] == idol | {"text": ["Touch: a creature next to it can use it."]}
    one = json.loads(bloodied("list", "goblin", "--json").out)
    assert [each["hp"] for each in one["creatures"]] == [25] and [each["key"] for each in one["powers"]] == ["scurry"]
