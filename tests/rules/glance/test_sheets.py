import msgspec
import pytest

from game.content.catalog import load_catalog
from game.model.errors import BadInput
from game.model.rolls import Roll
from game.rules.glance import RULES
from game.rules.glance.creature import Critical
from tests.support.sheets import catalog_from, creature_from


def sheet(text, more=""):
    return creature_from("glance", f"hp = 20; {text}", more)


def test_the_armor_penalty_eats_a_positive_modifier():
    creature = sheet('dex = 16; armor = "mail"')
    assert (creature.touch, creature.glance_ac, creature.hit_ac) == (12, 14, 20)


def test_the_armor_penalty_leaves_a_negative_modifier_alone():
    creature = sheet('dex = 8; armor = "mail"')
    assert (creature.touch, creature.glance_ac, creature.hit_ac) == (10, 12, 18)


def test_the_armor_penalty_stops_at_0():
    assert sheet('dex = 12; armor = "plate"').touch == 11


def test_the_level_modifier_follows_its_table():
    modifiers = [1, 2, 2, 3, 3] + [4] * 3 + [5] * 3 + [6] * 3 + [7] * 4 + [8] * 4 + [9] * 4 + [10] * 4
    text = "\n".join(f"[creature.l{level}]\nhp = 1\nlevel = {level}" for level in range(1, 31))
    creatures = catalog_from("glance", text).creatures
    assert [creatures[f"l{level}"].will - 10 for level in range(1, 31)] == modifiers


def test_every_number_follows_from_the_sheet():
    creature = sheet(
        """level = 6; str = 14; dex = 13; con = 18; int = 20; wis = 7; cha = 16; physical_rank = 3; mental_rank = 1
        training = { melee = 1, ranged = 2, fortitude = 3, reflex = 4, will = 5 }; armor = "mail"; shield = 2
        misc = { touch = 1, fortitude = 2, reflex = 3, will = 4, saves = 5, initiative = 6 }; size = "large"
        weapons = ["longsword", "arbalest"]"""
    )
    assert creature.power("melee").attack.bonus == 2 + 1 + 4 + 1
    assert creature.power("ranged").attack.bonus == 1 + 2 + 4 + 1
    assert creature.power("ranged").attack.damage[0].roll == Roll(1, 12, 3)
    assert creature.grapple == 2 + 1 + 1 + 4 + 2
    assert creature.touch == 10 + 0 + 2 + 4 + 1
    assert creature.fortitude == 10 + 4 + 3 + 4 + 2
    assert creature.reflex == 10 + (5 - 2) + 4 + 2 + 4 + 3
    assert creature.will == 10 + 3 + 5 + 4 + 4
    assert creature.saves == (22, 21, 26, 26, 13, 22)
    assert creature.initiative_order == 16 + 4 + 6


@pytest.mark.parametrize(("size", "check"), [("small", -1), ("medium", 1), ("large", 3), ("huge", 5)])
def test_size_counts_in_a_grapple(size, check):
    assert sheet(f'size = "{size}"').grapple == check


def test_a_heavy_thrown_weapon_goes_by_strength_and_ranged_training():
    attack = sheet('str = 18; dex = 6; training = { ranged = 2 }; weapons = "javelin"').power("ranged").attack
    assert (attack.bonus, attack.damage[0].roll) == (4 + 2 + 1, Roll(1, 6, 8))


@pytest.mark.parametrize(("strength", "bonus"), [(13, 4), (7, -5)])
def test_the_multiplied_bonus_is_rounded_down(strength, bonus):
    assert sheet(f'str = {strength}; weapons = "maul"').power("melee").attack.damage[0].roll.bonus == bonus


def test_physical_rank_adds_to_the_critical_chance_and_multiplies_the_critical_damage():
    assert sheet('physical_rank = 2; weapons = "longsword"').power("melee").critical == Critical(7, 6)


@pytest.mark.parametrize(("features", "sides"), [(0, 10), (1, 8), (2, 6), (3, 4), (4, 4)])
def test_each_feature_takes_the_initiative_die_a_step_down(features, sides):
    assert sheet(f"initiative_features = {features}").initiative_die == sides


def test_a_casting_attack_goes_by_the_casters_attribute_and_mental_rank():
    attack = sheet('cha = 17; casting = "cha"; mental_rank = 2; powers = "mind_spike"').power("mind_spike").attack
    assert (attack.bonus, attack.defense, attack.damage[0].roll) == (3 + 1 + 2, "will", Roll(1, 4, 7))


def test_without_a_melee_weapon_it_fights_with_fists():
    assert sheet('weapons = "shortbow"').power("melee").attack.damage[0].roll == Roll(1, 2)


def test_further_weapons_are_attacks_under_their_own_keys():
    creature = sheet('weapons = ["shortbow", "maul", "dagger"]')
    assert [creature.power(key).name for key in ("melee", "ranged", "dagger")] == ["Maul", "Shortbow", "Dagger"]


def test_a_file_as_people_type_it_gives_the_same_creature():
    clean = '[weapon.big_axe]\ndamage = "1d12 slashing"\nspeed = 8\nmultiplier = 1.5\n'
    clean += '[creature.own]\nbased_on = "knight"\nstr = 18\nweapons = ["big_axe"]\n'
    typed = '\ufeff[Weapon.Big-Axe]\r\nDamage = "D12 Slashing"\r\nSpeed = "8"\r\nMultiplier = "1.5"\r\n'
    typed += '[Creature.Own]\r\nBased-On = " Knight"\r\nSTR = 18\r\nWeapons = "Big Axe"\r\n'
    own = catalog_from("glance", clean).creatures["own"]
    assert own.power("melee").attack.damage[0].roll == Roll(1, 12, 12)
    assert catalog_from("glance", typed).creatures["own"] == own


SPELL = '[power.x]; speed = 5; against = "will"'


@pytest.mark.parametrize(
    ("text", "more", "message"),
    [
        ('weapons = "longswrod"', "", r'"weapons".*Did you mean "longsword"'),
        ("level = 31", "", r'"level".*from 1 to 30'),
        ("", "[armor.x]; glance = 3; hit = 2", r'armor "x", key "hit"'),
        ("", '[weapon.x]; damage = "d6"; speed = 5; heavy_thrown = true', "needs a range"),
        ("", '[weapon.x]; damage = "d6"; speed = 5; reach = 2; range = 5', "not both"),
        ("", '[power.x]; speed = 5; damage = "d6"', r'key "against"'),
        ("", f'{SPELL}; hit = {{ ongoing = "2", until = "save ends" }}', r'"hit.keyword".*names the attribute'),
        ("", f'{SPELL}; hit = {{ ongoing = "2", keyword = "con" }}', r'"hit.until"'),
        ("", f'{SPELL}; hit = {{ condition = "dazed" }}', 'unknown condition "dazed"'),
        ('powers = "grab"', '[power.grab]; based_on = "mind_spike"', 'already has.*"grab"'),
    ],
)
def test_an_error_is_named(text, more, message):
    with pytest.raises(BadInput, match=message):
        sheet(text, more)


def test_every_creature_comes_back_whole_from_json():
    for creature in load_catalog("glance").creatures.values():
        assert msgspec.json.decode(msgspec.json.encode(creature), type=RULES.creature_type) == creature
