"""Saving throws and death saves."""

from game.model.creatures import Stance
from game.model.dice import Dice
from game.model.lasting import Lasting
from game.model.rolls import Check, Modifier
from game.rules.bonuses import bonuses, named, total
from game.rules.d20.creature import numbers
from game.rules.protocol import Save

SAVE, TRIUMPH = 10, 20


def save_bonuses(stance: Stance, keyword: str = "") -> tuple[Modifier, ...]:
    return named(("saves", numbers(stance.creature).saves)) + bonuses(stance, ("saves",), keyword=keyword)


def saving_roll(stance: Stance, dice: Dice) -> Check:
    return _roll("saving throw", save_bonuses(stance), dice).check


def saving_throw(stance: Stance, lasting: Lasting, dice: Dice) -> Save:
    """Ongoing damage with no keyword goes by its type, or the better of its types."""
    types = lasting.ongoing.types if lasting.ongoing and not lasting.keyword else ()
    each = [save_bonuses(stance, keyword) for keyword in types or (lasting.keyword,)]
    return _roll("saving throw", max(each, key=total), dice)


def death_save(stance: Stance, dice: Dice) -> Save:
    return _roll("death save", (), dice)


def _roll(name: str, modifiers: tuple[Modifier, ...], dice: Dice) -> Save:
    need = min(SAVE - total(modifiers), TRIUMPH)
    face = dice.check(20, (need, TRIUMPH))
    return Save(Check(name, 20, (face,), modifiers, needs=(SAVE,), passed=face >= need), triumph=face == TRIUMPH)
