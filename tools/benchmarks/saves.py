"""What the autosave costs a command, and how long saves take to list and to load."""

import time
from collections.abc import Iterator
from contextlib import closing
from statistics import median

from msgspec.structs import replace

from game.ai.levels import computer
from game.battle import Battle
from game.content.maps import load_map
from game.model.scenario import Scenario
from game.saves import save_folder
from game.saves.autosave import Autosave
from game.saves.reading import read_battle
from game.saves.record import Record
from game.saves.writing import write_battle
from tools.benchmarks.figure import Figure

_ROUNDS, _FRAME_MS = 10, 1000 / 60
_MOST_ADDED_MS = 5
_LISTED = 100


def _enduring(rounds: int) -> Scenario:
    """The ford, with hit points enough that everyone is still fighting after so many rounds."""
    ford = load_map("ford").playable()
    creatures = {kind: replace(creature, hp=creature.hp * rounds) for kind, creature in ford.creatures.items()}
    return replace(ford, creatures=creatures, round_limit=rounds + 1)


def _last_round(rounds: int) -> list[Record]:
    """The record after each command of that round."""
    scenario, player, records = _enduring(rounds), computer("easy"), []
    with Battle(scenario, 1) as battle:
        record = Record.begin(battle, dict.fromkeys(scenario.sides, "easy"))
        while battle.round <= rounds:
            record = record.play(battle, player.choose(battle))
            if battle.round == rounds:
                records.append(record)
    return records


def _since(began: float) -> float:
    return (time.perf_counter() - began) * 1000


def _saving(records: list[Record]) -> tuple[float, float, float]:
    """The longest that play was held up; and a command's processor time, and time until it is on the disk."""
    stalls, writes = [], []
    with closing(Autosave(print)) as autosave:
        autosave.keep(records[0])
        autosave.wait()
        for record in records[1:]:
            began = time.perf_counter()
            autosave.keep(record)
            stall = _since(began)
            while autosave.busy:  # a frame's own work meanwhile, which the writer may interrupt
                slice_began = time.perf_counter()
                time.sleep(0)
                stall = max(stall, _since(slice_began))
            stalls.append(stall)
        worked = time.process_time()
        for record in records:  # apart, as the busy loop above competes with the writer for a core
            began = time.perf_counter()
            autosave.keep(record)
            autosave.wait()
            writes.append(_since(began))
    return max(stalls), (time.process_time() - worked) * 1000 / len(records), median(writes)


def measure() -> Iterator[Figure]:
    short, long = _last_round(_ROUNDS), _last_round(10 * _ROUNDS)
    for rounds, records, goal in ((_ROUNDS, short, _MOST_ADDED_MS), (10 * _ROUNDS, long, _FRAME_MS)):
        stall, work, write = _saving(records)
        yield Figure(f"Autosave in round {rounds} of ford: play held up (worst)", stall, "ms", goal)
        yield Figure(f"Autosave in round {rounds} of ford: processor time, both threads", work, "ms", goal)
        yield Figure(f"Autosave in round {rounds} of ford: on disk after, in the background", write, "ms")
        write_battle(path := save_folder.new_autosave_path(), records[-1])
        yield Figure(f"A save of {rounds} rounds", path.stat().st_size / 1000, "kB")
        began = time.perf_counter()
        read_battle(path)
        yield Figure(f"Loading and checking {rounds} rounds", _since(began), "ms")
    for path in save_folder.save_files():
        save_folder.delete_save(path)
    for _ in range(_LISTED):
        write_battle(save_folder.new_autosave_path(), short[-1])
    began = time.perf_counter()
    for path in save_folder.save_files():
        save_folder.entry_of(path)
    yield Figure(f"Listing {_LISTED} saves of 10 rounds", _since(began), "ms")
