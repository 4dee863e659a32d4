"""Saving throws: a d20 at or below an attribute's score."""

from game.model.creatures import Stance
from game.model.dice import Dice
from game.model.lasting import Lasting
from game.model.rolls import Check
from game.rules.bonuses import bonuses, total
from game.rules.glance.creatures import ATTRIBUTES, numbers
from game.rules.glance.ours import OURS
from game.rules.protocol import Save


def saving_throw_score(stance: Stance, attribute: str) -> int:
    return numbers(stance).saves[ATTRIBUTES.index(attribute)] + total(bonuses(stance, {"saves"}, keyword=attribute))


def saving_throw(stance: Stance, lasting: Lasting, dice: Dice) -> Save:
    """An effect's keyword is the attribute that it names."""
    return Save(_save(stance, lasting.keyword, dice))


def saving_roll(stance: Stance, dice: Dice) -> Check:
    return _save(stance, OURS.saving_roll, dice)


def death_save(stance: Stance, dice: Dice) -> None:
    """A creature with no hit points left is removed."""


def _save(stance: Stance, attribute: str, dice: Dice) -> Check:
    score = saving_throw_score(stance, attribute)
    face = dice.check(20, [score + 1])
    return Check(f"{attribute.title()} save", 20, (face,), (), "at most", (score,), face <= score)
