"""Small recorded battles to review."""

from functools import cache

from game.model.commands import EndTurn, React
from game.model.prompts import Reacting
from game.saves.record import Record
from tests.support.computer import SWORD
from tests.support.d20 import fight
from tests.support.diagrams import use

HIT, MISS = (15, 4), (2,)
"""The faces for an attack of a dummy. The hit deals 7 damage."""


def duel(diagram="Ax", **more):
    return fight(diagram, {letter: SWORD for letter in diagram if letter.isalpha()}, **more)


def recorded(battle, *commands):
    """The record of some commands, in which every reaction is taken. A function is given the battle. It closes it."""
    with battle:
        record = Record.begin(battle, {"upper": "person", "lower": "normal"})
        for command in commands:
            record = record.play(battle, command(battle) if callable(command) else command)
            while isinstance(battle.prompt, Reacting):
                record = record.play(battle, React())
    return record


def attack(name):
    return lambda battle: use(battle, "melee", name)


@cache
def thrown_away():
    """A passes beside x, whom any hit would finish. x then downs A. Unlike loaded dice, a seed can be saved."""
    records = (recorded(duel(hp={"A": 3, "x": 3}, seed=seed), EndTurn(), attack("A")) for seed in range(20))
    return next(record for record in records if record.now.score.outcome)
