"""Ties that go to the dice."""

from collections.abc import Sequence
from typing import TypeVar

from game.model.dice import Dice
from game.model.rolls import Roll

Tied = TypeVar("Tied")


def settle_tie(tied: Sequence[Tied], dice: Dice) -> list[Tied]:
    """Draws lots, so that every order is as likely as any other."""
    waiting = list(tied)
    drawn = []
    while len(waiting) > 1:
        [lot] = dice.roll(Roll(1, len(waiting)))
        drawn.append(waiting.pop(lot - 1))
    return drawn + waiting
