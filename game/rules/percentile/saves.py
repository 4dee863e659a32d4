"""The one saving roll of `percentile`: a d100, at or above a fixed need."""

from game.model.creatures import Capabilities
from game.model.dice import Dice
from game.model.rolls import Check
from game.model.statuses import StatusEffect
from game.rules.bonuses import bonuses, total
from game.rules.percentile.house_rules import HOUSE
from game.rules.protocol import SavingThrow


def saving_roll(capabilities: Capabilities, dice: Dice, keyword: str = "") -> Check:
    modifiers = bonuses(capabilities, {"saves"}, keyword=keyword)
    least = HOUSE.saving_roll - total(modifiers)
    face = dice.check(100, [least])
    return Check("saving roll", 100, (face,), modifiers, "need", (HOUSE.saving_roll,), face >= least)


def saving_throw(capabilities: Capabilities, status_effect: StatusEffect, dice: Dice) -> SavingThrow:
    return SavingThrow(saving_roll(capabilities, dice, status_effect.keyword))


def death_save(capabilities: Capabilities, dice: Dice) -> None:
    """The unconscious only wait for healing."""
