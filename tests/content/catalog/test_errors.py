"""A message says exactly where an error is, why it is one, and what was probably meant."""

import random
import tomllib

import msgspec
import pytest

from game.content.catalog import load_catalog
from game.model.errors import BadInput
from game.paths import ASSETS

ZAP = "[power.zap]\ndamage = 3\n"
ERRORS = {
    "[monster.rat]\nspeeed = 3": ['monster "rat"', 'key "speeed"', 'Did you mean "speed"'],
    '[monster.rat]\nbased_on = "gobiln"': ['key "based_on"', 'Did you mean "goblin"'],
    '[monster.rat]\nbased = "goblin"': ['Did you mean "based_on"'],
    '[monster.rat]\nbased_on = "fighter"': ['"fighter" is a hero', "[hero.rat]"],
    '[monster.rat]\npowers = ["scury"]': ['key "powers"', 'Did you mean "scurry"'],
    '[monster.rat]\npowers = ["scurry", "Scurry"]': ["listed twice"],
    "[monster.rat]\nhp = 0": ['key "hp"', "from 1 to 9999"],
    '[monster.rat]\nhp = "many"': ["not a whole number"],
    "[monster.rat]\nhp = 2.5": ["not a whole number"],
    "[monster.rat]\nhp = nan": ["not a whole number"],
    "[monster.rat]\nhp = true": ['key "hp"', "not true or false"],
    "[monster.rat]\nhp = 1\nHP = 2": ["monster.rat.hp is given twice"],
    '[monster.rat]\nrank = "minion"\nhp = 9': ["a minion has 1 hit point"],
    "[monster.rat]\nresist = { frie = 5 }": ['key "resist.frie"', 'Did you mean "fire"'],
    '[monster.rat]\nmelee = "1d6"': ['key "melee"', "must be a table"],
    '[monster.rat]\nmelee = { damage = 3, usage = "daily" }': ["a basic attack is"],
    '[monster.rat]\nfigure = "rat.png"': ['key "figure"', "there is no picture"],
    '[monster.rat]\nfigure = "wolff"': ['Did you mean "wolf"'],
    '[monster.a]\nbased_on = "b"\n[monster.b]\nbased_on = "a"': ["in turn based on"],
    '[monster.twin]\n[hero.twin]\nclass = "rogue"': ["both a hero and a monster"],
    "[hero.ada]\nlevel = 2": ['hero "ada"', 'key "class"', "missing"],
    '[hero.ada]\nclass = "rogue"\nranged = "mace"': ['key "ranged"', "has no range"],
    '[hero.ada]\nclass = "rogue"\npowers = "pinning arrow"': ["needs a ranged weapon"],
    '[power.grab]\ndamage = 3\n[monster.rat]\npowers = "grab"': ["an action that the rules give"],
    '[power.zap]\ndamage = "21d6"': ['power "zap"', 'key "damage"', "1 to 20 dice"],
    '[power.zap]\ndamage = "1d6+5000"': ["at most 999"],
    '[power.zap]\ndamage = "1d6+1d4"': ["more than one roll", '["1d8+3", "1d6 cold"]'],
    '[power.zap]\ndamage = "5 fire + 2 cold"': ["more than one roll"],
    '[power.zap]\ndamage = "2d6+Luck"': ["is not damage"],
    '[power.zap]\ndamage = "fire 2d6"': ["is not damage"],
    "[monster.rat]\nhit_points = 3": ['Did you mean "hp"'],
    '[monster.rat]\ndescription = "Big"': ['Did you mean "flavor"'],
    ZAP + 'shape = "cone"': ['Did you mean "close_blast"'],
    ZAP + 'heal = "2d4"': ["It goes inside before, hit, miss or always, as in always = { heal = ... }"],
    '[item.cap]\nslot = "armor"\nresist = { fire = 5 }': ["traits = { resist = ... }"],
    '[event.horn]\ntrigger = "round 2"\nsay = "Toot"': ["do = { say = ... }"],
    ZAP + "hit = { prone = true }": ['Did you mean condition = "prone"'],
    ZAP + 'hit = "Dazed"': ['such as { condition = "dazed" }'],
    ZAP + 'hit = { condition = "dazed", sustain = true }': ['key "hit.sustain"', "minor, move, standard"],
    '[monster.rat]\nfigure = "art\\crab.png"': ["line 2", "Write a path with /"],
    '[monster.rat]\nfigure = "art\\troll.png"': ["monster.rat.figure has a backslash", "Write a path with /"],
    "[monster.rat]\nhp = 1\nhp = 2\n": ["line 3", "Give each key and each [heading] once"],
    "[monster.rat]\nstr = 3": ['Did you mean "strength"'],
    "[monster.rat]\nmelee = {\ndamage = 3 }": ["stays on one line"],
    '[hero.ada]\nclass = "rogue"\nshield = true': ["a number from 0 to 30"],
    ZAP + 'shape = "area burst"': ['Did you mean "area"'],
    ZAP + 'action = "Move Action"': ['Did you mean "move"'],
    ZAP + 'hit = { ongoing = "5 fire when charging" }': ['key "hit.ongoing"', "always counts"],
    ZAP + 'hit = { damage = "5 when flanking" }': ['key "hit.damage"', "always counts"],
    '[trait.t]\naura = { radius = 1, damage = "5 when bloodied" }': ['key "aura.damage"', "always counts"],
    ZAP + 'range = 2\nhit = { condition = "grabbed" }': ["unless the two are adjacent"],
    ZAP + 'shape = "ranged"\nlong_range = 5': ["shorter than the range, 10"],
    ZAP + 'usage = "daily"\nhit = { extra_action = true }': ['to = "self"'],
    '[power.zap]\nshape = "personal"\nalways = { push = 1 }': ["cannot push or pull its user"],
    '[power.zap]\nshape = "ranged"\nnearest = true\nalways = { heal = 1 }': ['key "nearest"'],
    "[power.zap]\naccuracy = 2\nalways = { push = 1 }": ['key "accuracy"'],
    '[power.zap]\ndamage = "1d6 ligthning"': ['Did you mean "lightning"'],
    "[trait.t]\nextra_damage = ['20d100', '20d100', '20d100']\n[monster.m]\ntraits = 't'": ["the limit is 6000"],
    "[power.zap]\nalways = { heal = 0 }": ['key "always.heal"', "never give a hit point"],
    "[power.zap]": ["does nothing"],
    ZAP + 'hit = { condition = "dased" }': ['key "hit.condition"', 'Did you mean "dazed"'],
    ZAP + 'hit = { condition = "pinned" }': ['unknown condition "pinned"'],
    ZAP + 'hit = { condition = "prone", until = "save ends" }': ["nothing here lasts"],
    ZAP + "mana = 3": ['key "mana"', "no such key"],
    ZAP + "range = 10": ['shape = "ranged"'],
    ZAP + 'shape = "area"': ['key "size"'],
    ZAP + 'action = "reaction"': ["needs a trigger"],
    ZAP + 'action = "free"': ["without end"],
    ZAP + "always = { extra_action = true, to = 'self' }": ["without end"],
    "[monsters.rat]": ['no table "monsters"', 'Did you mean "monster"'],
    "[creature.rat]": ['no table "creature"', "monster"],
    '[[monster]]\nname = "Rat"': ["[monster.my_monster]"],
    "[monster.rat]\nflies = True": ["line 2", "flies = True", "lower case"],
    "[power.zap]\ndamage = “1d6”": ["line 2", "straight"],
    "a = " + "[" * 5000: ["nested too deeply"],
    "budget = -1": ['key "budget"'],
}


@pytest.mark.parametrize(("text", "expected"), ERRORS.items(), ids=range(len(ERRORS)))
def test_an_error_is_named(load, text, expected):
    with pytest.raises(BadInput) as caught:
        load(text)
    for words in ("my content é.toml", *expected):
        assert words in str(caught.value)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_named(load, encoding):
    with pytest.raises(BadInput, match="Save it again with the encoding UTF-8"):
        load('[monster.bear]\nname = "Bär"'.encode(encoding))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(BadInput, match=r"gone\.toml: there is no such content file"):
        load_catalog("d20", tmp_path / "gone.toml")


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "big.toml").open("wb") as file:
        file.truncate(64 * 2**20 + 1)
    with pytest.raises(BadInput, match="64 MB"):
        load_catalog("d20", tmp_path / "big.toml")


ODD_VALUES = [0, -1, 10**12, 1.5, True, "", "x", "20d100", "self", "ranged", "area", [], [[]], {}, {"a": 1}, [{}]]


def inline(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {inline(item)}" for key, item in value.items()) + "}"
    return f"[{', '.join(map(inline, value))}]" if isinstance(value, list) else msgspec.json.encode(value).decode()


def test_no_odd_value_anywhere_gives_a_traceback(load):
    files = sorted((ASSETS / "rules" / "d20").glob("*.toml"))
    tables = [table for file in files for table in tomllib.loads(file.read_text(encoding="utf-8")).items()]
    entries = [(name, *entry) for name, table in tables if isinstance(table, dict) for entry in table.items()]
    chance, refused = random.Random(1), 0
    for _ in range(400):
        table, key, values = chance.choice(entries)
        changed = values | {chance.choice(list(values)): chance.choice(ODD_VALUES)}
        try:
            load(f"{table}.{key} = {inline(changed)}")
        except BadInput:
            refused += 1
    assert 0 < refused < 400


def error_lines(load, text):
    with pytest.raises(BadInput) as caught:
        load(text)
    return [line.partition(".toml: ")[2] or line for line in str(caught.value).splitlines()]


def test_every_error_is_listed_at_once_and_only_once(load):
    text = """
        [monster.a]
        hp = "x"
        resist = { frie = 1, cold = -1 }
        figure = "gone.png"
        [monster.child_of_a]
        based_on = "a"
        [monster.b]
        based_on = "nobody"
        [monster.child_of_b]
        based_on = "b"
        [monster.uses_zap]
        powers = "zap"
        [hero.c]
        class = "rogue"
        ranged = "mace"
        [power.zap]
        damage = 3
        action = "reaction"
        shape = "area"
        [monsters.d]
    """
    assert sorted(line.split(": ")[0].split(". ")[0] for line in error_lines(load, text)) == [
        'hero "c", key "ranged"',
        'monster "a", key "figure"',
        'monster "a", key "hp"',
        'monster "a", key "resist.cold"',
        'monster "a", key "resist.frie"',
        'monster "b", key "based_on"',
        'power "zap", key "size"',
        'power "zap", key "trigger"',
        'the d20 rules have no table "monsters"',
    ]


def test_a_flood_of_errors_is_cut_short(load):
    lines = error_lines(load, "".join(f"[monster.m{number}]\nhp = 0\n" for number in range(900)))
    assert len(lines) == 41 and lines[-1] == "There are more."


def test_the_list_of_valid_keys_is_whole(load):
    [line] = error_lines(load, "[power.x]\nweapon_dice = 1\nzzz = 1")
    assert {"accuracy", "usage", "uses", "weapon_dice"} <= set(line.rstrip(".").split(": ")[-1].split(", "))


@pytest.mark.parametrize("word", ["frightened", "deafened", "charmed", "poisoned", "masked up"])
def test_only_a_word_that_could_be_meant_is_suggested(load, word):
    [line] = error_lines(load, ZAP + f'hit = {{ condition = "{word}" }}')
    assert "Did you mean" not in line and "Choose from: blinded" in line


def test_several_files_are_read_as_one_but_may_not_share_a_key(tmp_path):
    one, two = tmp_path / "one.toml", tmp_path / "two.toml"
    one.write_text('[monster.rat]\npowers = "zap"')
    two.write_text(ZAP + '[monster.big_rat]\nbased_on = "rat"')
    assert load_catalog("d20", one, two).creatures["big_rat"].power("zap")
    two.write_text(ZAP + "[monster.rat]")
    with pytest.raises(BadInput, match=r'two\.toml: monster "rat": .*one\.toml has it too'):
        load_catalog("d20", one, two)
