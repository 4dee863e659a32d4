import msgspec
import pytest

from game.content.catalog import load_catalog
from game.model.errors import BadInput
from game.model.rolls import Roll
from game.rules.percentile import RULES
from tests.support.sheets import catalog_from, creature_from


def sheet(text, more=""):
    return creature_from("percentile", f'role = "melee"; str = 4; dex = 7; int = 5; con = 6; {text}', more)


def damage_roll(creature, key):
    return creature.power(key).attack.damage[0].roll


@pytest.mark.parametrize(
    ("armor", "defense", "die", "spell_failure", "dex"),
    [("none", 0, 0, 0, 7), ("light", 1, 4, 5, 7), ("medium", 2, 4, 15, 6), ("heavy", 3, 4, 25, 5)],
)
def test_armor_gives_defense_and_costs_spells_and_dex(armor, defense, die, spell_failure, dex):
    creature = sheet(f'armor = "{armor}"; weapons = ["knife", "longbow"]')
    assert (creature.armor_defense, creature.defense_die, creature.spell_failure) == (defense, die, spell_failure)
    assert (damage_roll(creature, "melee"), damage_roll(creature, "ranged")) == (Roll(1, 4, dex), Roll(1, 6, dex))


def test_hit_points_equal_con():
    assert sheet("").hp == 6


def test_without_a_melee_weapon_it_fights_with_fists():
    assert damage_roll(sheet('weapons = "longbow"'), "melee") == Roll(1, 2, 4)


def test_a_bonus_written_on_a_die_counts():
    more = '[weapon.axe]; damage = "d8+1"; enhancement = 2; [power.zap]; damage = "d4+3"'
    creature = sheet('weapons = "axe"; powers = "zap"', more)
    assert (damage_roll(creature, "melee"), damage_roll(creature, "zap")) == (Roll(1, 8, 7), Roll(1, 4, 8))


def test_a_spell_that_only_helps_is_cast_on_allies():
    creature = sheet(
        'powers = ["ward", "hex"]', "[power.ward]; hit.bonus.defenses = 1; [power.hex]; hit.bonus.damage = -1"
    )
    assert (creature.power("ward").affects, creature.power("hex").affects) == ("allies", "enemies")


def test_a_file_as_people_type_it_gives_the_same_creature():
    clean = '[ability.keen_nose]\nspot = 10\n[creature.own]\nbased_on = "wombat_archer"\ncon = 6\nshield = true\n'
    clean += 'abilities = ["keen_nose", "sharp_sight"]'
    typed = '\ufeff[Ability."Keen Nose"]\r\nSpot = "+10"\r\n[CREATURE.Own]\r\nBased_On = "Wombat Archer"\r\nCON = 6\r\n'
    typed += 'Shield = "Yes"\r\nAbilities = "Keen Nose, Sharp-Sight"\r\n'
    own = catalog_from("percentile", clean).creatures["own"]
    assert (own.spot, own.hp, own.shield) == (15, 6, True)
    assert catalog_from("percentile", typed).creatures["own"] == own


@pytest.mark.parametrize(
    ("text", "more", "message"),
    [
        ('armor = "hevy"', "", r'"armor".*Did you mean "heavy"'),
        ('powers = "fireball"', "", r'"mana".*costs 1'),
        ("", '[armor.x]; die = "2d4"', "a single die"),
        ("", '[weapon.x]; damage = "d6"; long_range = 9', "goes with a range"),
        ("", "[power.x]; mana = 1", "does nothing"),
        ("", '[power.x]; always = { condition = "prone" }', r'"always.condition".*no such key'),
        ("", '[weapon.x]; damage = "21d6"', "past the limit"),
    ],
)
def test_an_error_is_named(text, more, message):
    with pytest.raises(BadInput, match=message):
        sheet(text, more)


def test_every_creature_comes_back_whole_from_json():
    for creature in load_catalog("percentile").creatures.values():
        assert msgspec.json.decode(msgspec.json.encode(creature), type=RULES.creature_type) == creature
