"""Saving throws and death saves."""

from game.model.creatures import Capabilities
from game.model.dice import Dice
from game.model.rolls import Check, Modifier
from game.model.statuses import StatusEffect
from game.rules.bonuses import bonuses, named, total
from game.rules.d20.creature import numbers
from game.rules.protocol import SavingThrow

SAVE, CRITICAL_SAVE = 10, 20


def save_bonuses(capabilities: Capabilities, keyword: str = "") -> tuple[Modifier, ...]:
    return named(("saves", numbers(capabilities.creature).saves)) + bonuses(capabilities, ("saves",), keyword=keyword)


def saving_roll(capabilities: Capabilities, dice: Dice) -> Check:
    return _roll("saving throw", save_bonuses(capabilities), dice).check


def saving_throw(capabilities: Capabilities, status_effect: StatusEffect, dice: Dice) -> SavingThrow:
    """Ongoing damage with no keyword goes by its type, or the better of its types."""
    types = status_effect.ongoing.types if status_effect.ongoing and not status_effect.keyword else ()
    each = [save_bonuses(capabilities, keyword) for keyword in types or (status_effect.keyword,)]
    return _roll("saving throw", max(each, key=total), dice)


def death_save(capabilities: Capabilities, dice: Dice) -> SavingThrow:
    return _roll("death save", (), dice)


def _roll(name: str, modifiers: tuple[Modifier, ...], dice: Dice) -> SavingThrow:
    need = min(SAVE - total(modifiers), CRITICAL_SAVE)
    face = dice.check(20, (need, CRITICAL_SAVE))
    return SavingThrow(
        Check(name, 20, (face,), modifiers, needs=(SAVE,), passed=face >= need), critical=face == CRITICAL_SAVE
    )
