"""The game with one rule changed. It cannot be changed back, so run this in a process of its own."""

from typing import NamedTuple

from msgspec.structs import replace

from game.rules.d20 import attack
from game.saves.reading import read_battle
from game.saves.reel import Reel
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
    attack._roll = lambda blow, dice: roll(replace(blow, defense=blow.defense + 5), dice)


def open_in_later_version(path):
    _strengthen_defenses()
    record = read_battle(path).record
    reel = Reel(record)
    write_battle(ending := path.with_stem("finished"), carried_on(record, 10_000))
    finished = read_battle(ending).record
    with record.battle() as battle:
        return Seen(
            fought_again=fought(record.map, reel.last).now,
            log=bloodied("replay", path, "--log").out,
            taken_over={moment: list(reel.until(moment).played) for moment in range(reel.last)},
            reopened=battle.snapshot(),
            finished=list(finished.played),
            outcome=finished.now.score.outcome,
        )
