"""A battle with one plain mistake, and its review in the window."""

import math
from functools import cache

from game.model.commands import EndTurn
from game.model.powers import Attack
from game.saves.record import Record
from tests.support.computer import with_only
from tests.support.d20 import damage, fight
from tests.support.diagrams import use


@cache
def duel(thrown_away=True):
    """Either can down the other with one blow. A goes first and, if the duel is `thrown_away`, only ends its turn."""
    fighter = with_only(attack=Attack(10, "ac", (damage(9),)), hp=5, hero=False)
    with fight(".... .Ax. ....", dict.fromkeys("Ax", fighter), dice=[15]) as battle:
        record = Record.begin(battle, {"upper": "person", "lower": "normal"})
        for command in (EndTurn(), use(battle, "melee", "A")) if thrown_away else (use(battle, "melee", "x"),):
            record = record.play(battle, command)
    return record


def finish_review(window):
    while window.screen.has_idle_work():
        window.app.idle(math.inf)
    window.frame(5)
