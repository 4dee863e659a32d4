"""Saving throws: a d20 at or below an attribute's score."""

from game.model.creatures import Capabilities
from game.model.dice import Dice
from game.model.rolls import Check
from game.model.statuses import StatusEffect
from game.rules.bonuses import bonuses, total
from game.rules.glance.creatures import ATTRIBUTES, numbers
from game.rules.glance.house_rules import HOUSE
from game.rules.protocol import SavingThrow


def saving_throw_score(capabilities: Capabilities, attribute: str) -> int:
    return numbers(capabilities).saves[ATTRIBUTES.index(attribute)] + total(
        bonuses(capabilities, {"saves"}, keyword=attribute)
    )


def saving_throw(capabilities: Capabilities, status_effect: StatusEffect, dice: Dice) -> SavingThrow:
    """An effect's keyword is the attribute that it names."""
    return SavingThrow(_save(capabilities, status_effect.keyword, dice))


def saving_roll(capabilities: Capabilities, dice: Dice) -> Check:
    return _save(capabilities, HOUSE.saving_roll, dice)


def death_save(capabilities: Capabilities, dice: Dice) -> None:
    """A creature with no hit points left is removed."""


def _save(capabilities: Capabilities, attribute: str, dice: Dice) -> Check:
    score = saving_throw_score(capabilities, attribute)
    face = dice.check(20, [score + 1])
    return Check(f"{attribute.title()} save", 20, (face,), (), "at most", (score,), face <= score)
