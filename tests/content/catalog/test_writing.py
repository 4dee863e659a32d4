"""What an author can write, and that it means the same however it was saved or typed."""

import re
import unicodedata
from pathlib import Path

import pytest

from game.content.catalog import load_catalog
from game.model.commands import Place
from game.model.errors import BadInput
from game.model.rolls import Roll
from tests.support.d20 import bundled, fight, has, lost
from tests.support.diagrams import play, unit, use

CLEAN = """
[monster.frost_goblin]
based_on = "goblin"
name = "Kälte Göblin"
hp = 40
flies = true
resist = { cold = 5 }
powers = ["ice_lash", "scurry"]

[power.ice_lash]
usage = "encounter"
attack = 6
against = "reflex"
damage = "1d8+3 cold"
hit = { push = 1, condition = "slowed", until = "save_ends" }
"""
AS_PEOPLE_WRITE_IT = {
    "a byte order mark": "\ufeff" + CLEAN,
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "capitals": CLEAN.upper().replace("TRUE", "true").replace("KÄLTE GÖBLIN", "Kälte Göblin"),
    "spaced dice": CLEAN.replace("1d8+3 cold", " 1D8 + 3  Cold damage "),
    "spaces pasted from a web page": CLEAN.replace(" ", "\xa0"),
    "hyphens": CLEAN.replace("_", "-"),
    "spaces in words": CLEAN.replace("save_ends", "Save ends").replace('"ice_lash"', '"Ice Lash"'),
    "spaces in keys": CLEAN.replace("based_on", '"based on"').replace(".frost_goblin", '."Frost Goblin"'),
    "numbers in quotes": CLEAN.replace("40", '"40"').replace("= 6", '= "+6"').replace("true", '"Yes"'),
    "a decimal point": CLEAN.replace("40", "40.0"),
    "a list in one pair of quotes": CLEAN.replace('["ice_lash", "scurry"]', '"ice_lash, scurry"'),
    "a list of one": CLEAN.replace('"slowed"', '["slowed"]')
    .replace("hit = {", "hit = [{")
    .replace('ends" }', 'ends" }]'),
}


@pytest.mark.parametrize("way", AS_PEOPLE_WRITE_IT)
def test_a_file_means_the_same_however_it_is_saved_or_typed(load, way):
    assert load(AS_PEOPLE_WRITE_IT[way]).creatures == load(CLEAN).creatures


def test_a_power_added_in_toml_alone_works_in_a_battle(load):
    battle = fight("Ax.", {"A": load(CLEAN).creature("Frost Goblin")})
    play(battle, use(battle, "ice_lash", "x"), Place((2, 0)), dice=[9, 4])
    assert (lost(battle, "x"), has(battle, "x", "slowed"), unit(battle, "x").space.square) == (7, True, (2, 0))


def test_a_creature_starts_from_another_and_changes_a_few_numbers(load):
    boss = load('[monster.goblin_boss]\nbased_on = "goblin"\nac = 20\nmelee = { damage = "2d6" }').creature(
        "goblin_boss"
    )
    assert (boss.name, boss.figure, boss.ac, boss.hp) == ("Goblin Boss", "goblin", 20, bundled("goblin").hp)
    melee = boss.power("melee")
    assert (melee.name, melee.attack.damage[0].roll) == (bundled("goblin").power("melee").name, Roll(2, 6))


def test_an_entry_can_be_based_on_a_later_one(load):
    assert load('[monster.c]\nbased_on = "b"\n[monster.b]\nbased_on = "a"\n[monster.a]\nhp = 9').creature("c").hp == 9


def test_a_bundled_entry_can_be_changed_for_one_file_only(load):
    catalog = load('[weapon.longsword]\nbased_on = "longsword"\nbonus = 1')
    sharp, plain = (each.creature("fighter").power("melee").attack for each in (catalog, load_catalog("d20")))
    assert (sharp.bonus - plain.bonus, sharp.damage[0].roll.bonus - plain.damage[0].roll.bonus) == (1, 1)


def test_a_heros_level_sets_its_numbers(load):
    veteran = load('[hero.veteran]\nbased_on = "fighter"\nlevel = 6').creature("veteran")
    fighter = bundled("fighter")
    assert (veteran.hp - fighter.hp, veteran.ac - fighter.ac, veteran.initiative - fighter.initiative) == (24, 2, 2)
    assert veteran.power("anvil_stroke").attack.bonus == fighter.power("anvil_stroke").attack.bonus + 2


def test_a_monster_takes_what_it_leaves_out_from_the_yardstick(load):
    brute = load('[monster.b]\nlevel = 3\nrole = "brute"\nrank = "elite"\nmelee.damage = "2d6+4"').creature("b")
    assert (brute.hp, brute.ac, brute.will, brute.points, brute.power("melee").attack.bonus) == (112, 17, 15, 300, 8)


def test_a_creature_with_no_weapon_has_its_fists(load):
    assert load("[monster.pacifist]").creature("pacifist").power("melee").attack.damage[0].roll == Roll(1, 2)


def test_a_blank_name_is_made_from_the_key(load):
    assert load('[monster.cave_rat]\nname = " "').creature("cave_rat").name == "Cave Rat"


def test_a_picture_is_found_beside_the_file(load, tmp_path):
    picture = tmp_path / "art" / "Bär.png"
    picture.parent.mkdir()
    picture.touch()
    catalog = load("[monster.bear]\nfigure = 'art\\Bär.png'\n[monster.cub]\nbased_on = 'bear'\n[monster.blob]")
    assert [catalog.creature(kind).figure for kind in ("bear", "cub", "blob")] == [str(picture.resolve())] * 2 + [
        "unknown"
    ]
    assert picture.resolve() in catalog.files


def test_an_authors_warbands_come_first(load):
    catalog = load('budget = 200\n[warband.pack]\ncreatures = ["Wolf", "wolf"]')
    first = next(iter(catalog.warbands.values()))
    assert (first.name, first.kinds, catalog.budget) == ("Pack", ("wolf", "wolf"), 200)


def test_the_examples_in_the_manual_load(load):
    docs = Path(__file__).parents[3] / "docs"
    manual = "".join(
        (docs / page).read_text(encoding="utf-8") for page in ("content.md", "powers.md", "things.md", "items.md")
    )
    examples = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert len(load("\n".join(examples)).creatures) > len(load_catalog("d20").creatures)


def test_a_power_that_does_nothing_to_a_target_needs_none(load):
    catalog = load('[monster.rat]\npowers = "hide"\n[power.hide]\nalways = { to = "self", condition = "invisible" }')
    assert catalog.creatures["rat"].power("hide").shape == "personal"


def test_damage_from_afar_provokes_even_without_a_roll(load):
    dart = '[power.dart]\nshape = "ranged"\nalways = { damage = 4 }'
    salve = '[power.salve]\nshape = "ranged"\nalways = { heal = 4 }'
    rat = load(f'[monster.rat]\npowers = "dart, salve"\n{dart}\n{salve}').creatures["rat"]
    assert rat.power("dart").provokes
    assert not rat.power("salve").provokes


def test_a_hero_can_take_off_the_armor_of_its_base(load):
    assert load('[hero.bare]\nbased_on = "fighter"\narmor = "none"').creatures["bare"].speed == 6


def test_an_own_power_with_a_bundled_key_does_not_break_the_bundled_creature_that_cannot_use_it(load):
    shot = '[power.full_spring]\nshape = "ranged"\nweapon_dice = 2'
    catalog = load(f'[monster.cat]\nranged = {{ damage = 3 }}\npowers = "Full Spring"\n{shot}')
    assert catalog.creature("cat").power("full_spring").shape == "ranged"
    assert catalog.creature("spring_hound") == bundled("spring_hound")
    with pytest.raises(BadInput, match="spring_hound"):
        load(shot)
