"""The manual's own examples, changed at random. What loads must be described, play, save and load."""

import copy
import re
import tomllib
from functools import cache
from pathlib import Path
from random import Random

import pytest

from game.battle import Battle
from game.model.errors import BadInput
from game.rules.describe.powers import describe_power, describe_trait
from game.rules.sheets.effects import EffectSheet, ZoneSheet
from game.rules.sheets.powers import PowerSheet
from game.saves.narration import narrate
from game.saves.reading import read_battle
from game.saves.record import Record
from game.saves.writing import write_battle
from tests.support.generated_language import inline
from tests.support.language import content, load
from tests.support.random_play import random_command, random_scenario

MANUAL = (Path(__file__).parents[2] / "docs" / "powers.md").read_text(encoding="utf-8")
KEYS = sorted({key for sheet in (EffectSheet, ZoneSheet, PowerSheet) for key in sheet.__struct_encode_fields__})
ODD = [
    0,
    -1,
    1,
    2,
    3,
    10**12,
    1.5,
    True,
    False,
    "",
    " ",
    "it",
    "own",
    "user",
    "-wis",
    "{s}",
    "é\n",
    [],
    {},
    [[1]],
    [{}],
]
WORDS = sorted({word.strip('"') for word in re.findall(r"`([^`=\n]+)`", MANUAL)})


@cache
def examples():
    """Each is its table's name and its keys."""
    documents = map(tomllib.loads, re.findall(r"```toml\n(.*?)```", MANUAL, flags=re.DOTALL))
    return [(table, keys) for each in documents for table, entries in each.items() for keys in entries.values()]


def tables_in(value):
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [value] * isinstance(value, dict) + [table for part in parts for table in tables_in(part)]


def mutated(random, keys):
    keys = copy.deepcopy(keys)
    for _ in range(random.choice((1, 1, 2, 3))):
        table, donor = random.choice(tables_in(keys)), random.choice(tables_in(random.choice(examples())[1]))
        borrowed = copy.deepcopy(random.choice([*donor.items()]))
        own, value = random.choice([*table] or KEYS), random.choice(random.choice((ODD, WORDS)))
        key, value = random.choice((borrowed, borrowed, (own, value), (random.choice(KEYS), value), (own, None)))
        table.pop(key, None) if value is None else table.update({key: copy.deepcopy(value)})
    return keys


def text_of(table, keys):
    lines = ";".join(f"{key} = {inline(value)}" for key, value in keys.items()) or "name = 'Empty'"
    return content(**{table: lines}, more="[monster.wolf]")


def play_out(catalog, random, path, commands=12):
    user = catalog.creatures["user"]
    with Battle(random_scenario(random, "d20", ["user"] * 4 + ["dummy"] * 2, catalog=catalog), 1) as battle:
        assert all(str(describe_power(battle.rules, user, power)) for power in user.powers)
        assert all(describe_trait(battle.rules, user, trait) for trait in user.traits)
        record = Record.begin(battle, dict.fromkeys(battle.scenario.sides, "person"))
        while battle.prompt and commands:
            record, commands = record.play(battle, random_command(battle, random, ("it",))), commands - 1
        assert narrate(battle.scenario, record.now.roster, [event for each in record.played for event in each.events])
    write_battle(path, record)
    assert read_battle(path).record.now == record.now


def test_every_example_in_the_manual_loads():
    assert all(load(text_of(*example)).creatures["user"] for example in examples())


@pytest.mark.parametrize("seed", range(4))
def test_changed_content_is_refused_with_its_place_or_else_works(seed, tmp_path):
    random, worked = Random(seed), 0
    while worked < 4:
        table, keys = random.choice(examples())
        try:
            catalog = load(text_of(table, mutated(random, keys)))
        except BadInput as error:
            assert all(
                re.search(r'own\.toml: (power|trait|monster) "\w+"(, key ".+")?: \S', line)
                for line in str(error).splitlines()
            )
        else:
            play_out(catalog, random, tmp_path / "battle.bloodied")
            worked += 1
