"""Recorded battles, and their files taken apart and put together again."""

import gzip
import json
import os
from functools import cache
from pathlib import Path
from random import Random

from game.ai.levels import computer
from game.battle import Battle
from game.content.maps import load_map
from game.model.commands import Begin, EndTurn
from game.saves import save_folder
from game.saves.reading import read_battle
from game.saves.record import Record
from game.saves.writing import write_battle
from game.ui.battle.match import Match
from tests.support.random_play import random_battle, random_command

SAMPLES = Path(__file__).parent.parent / "saves" / "samples"


@cache
def fought(map_name="ford", commands=10**6, seed=1):
    """So many commands of a battle between a person and the computer, both played by the easy level."""
    loaded = load_map(map_name)
    first, *others = loaded.sides
    with Battle(loaded.playable(), seed) as battle:
        record = Record.begin(battle, {first: "person"} | dict.fromkeys(others, "easy"), loaded.path)
    return carried_on(record, commands)


def carried_on(record, commands=1):
    player = computer("easy")
    with record.battle() as battle:
        for _ in range(commands):
            if not battle.prompt:
                break
            record = record.play(battle, player.choose(battle))
    return record


def random_records(rules, seed):
    """The record after each command of a battle of random play."""
    random = Random(seed)
    with random_battle(random, rules) as battle:
        record = Record.begin(battle, dict.fromkeys(battle.scenario.sides, "person"))
        while battle.prompt:
            record = record.play(battle, random_command(battle, random))
            yield record


def named_save(record, name):
    path = save_folder.new_named_path(name)
    write_battle(path, record, name)
    return path


def autosaved(record):
    path = save_folder.new_autosave_path()
    write_battle(path, record)
    return path


def lines_of(path):
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]


def write_lines(path, lines):
    """With a good checksum."""
    path.write_bytes(gzip.compress("".join(json.dumps(line) + "\n" for line in lines).encode(), 1))
    return path


def play_until_killed(home, done):
    """Continues as the menu would, and counts in `done` the battle's commands that have been given."""
    os.environ["BLOODIED_HOME"] = home
    save = read_battle(save_folder.latest_unfinished()[0])
    record, given = save.record, len(list(save.record.played))
    match = Match(
        record.scenario, None, record.controllers, snapshot=record.now, past=record.recorded_turns, origin=save
    )
    while True:
        match.apply(EndTurn() if match.battle.active else Begin())
        done.value = given = given + 1
