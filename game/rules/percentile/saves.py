"""The one saving roll of `percentile`: a d100, at or above a fixed need."""

from game.model.creatures import Stance
from game.model.dice import Dice
from game.model.lasting import Lasting
from game.model.rolls import Check
from game.rules.bonuses import bonuses, total
from game.rules.percentile.ours import OURS
from game.rules.protocol import Save


def saving_roll(stance: Stance, dice: Dice, keyword: str = "") -> Check:
    modifiers = bonuses(stance, {"saves"}, keyword=keyword)
    least = OURS.saving_roll - total(modifiers)
    face = dice.check(100, [least])
    return Check("saving roll", 100, (face,), modifiers, "need", (OURS.saving_roll,), face >= least)


def saving_throw(stance: Stance, lasting: Lasting, dice: Dice) -> Save:
    return Save(saving_roll(stance, dice, lasting.keyword))


def death_save(stance: Stance, dice: Dice) -> None:
    """The unconscious only wait for healing."""
