"""The game with one rule changed. It cannot be changed back, so run this in a process of its own."""

from typing import NamedTuple

from msgspec.structs import replace

from game.rules.d20 import attack
from game.saves.reading import read_battle
from game.saves.replay_index import ReplayIndex
from game.saves.writing import write_battle
from tests.support.command_line import bloodied
from tests.support.saving import carried_on, fought


class Seen(NamedTuple):
    fought_again: object
    log: str
    taken_over: dict
    reopened: object
    finished: list
    outcome: object


def _strengthen_defenses():
    roll = attack._roll
    attack._roll = lambda prepared, dice: roll(replace(prepared, defense=prepared.defense + 5), dice)


def open_in_later_version(path):
    _strengthen_defenses()
    record = read_battle(path).record
    replay_index = ReplayIndex(record)
    write_battle(ending := path.with_stem("finished"), carried_on(record, 10_000))
    finished = read_battle(ending).record
    with record.battle() as battle:
        return Seen(
            fought_again=fought(record.map, replay_index.last).now,
            log=bloodied("replay", path, "--log").out,
            taken_over={moment: list(replay_index.until(moment).played) for moment in range(replay_index.last)},
            reopened=battle.snapshot(),
            finished=list(finished.played),
            outcome=finished.now.score.outcome,
        )
