"""How a blow lands: the d100 of a shot or a spell, then a damage roll against a defense roll."""

from functools import partial
from typing import cast

from game.model.dice import Dice
from game.model.forecasts import Blow
from game.model.rolls import Check, Modifier, Roll, Strike, Wound
from game.rules.bonuses import total
from game.rules.percentile.pricing import Aim, Clash, PercentileBlow, Pool
from game.rules.reduction import wound

DAMAGE_ROLL, DEFENSE_ROLL = "damage roll", "defense roll"


def strike(blow: Blow, dice: Dice) -> Strike:
    blow = cast(PercentileBlow, blow)
    checks = (_take_aim(blow.aim, dice),) if blow.aim else ()
    if checks and not checks[0].passed:
        return Strike("miss", checks)
    if blow.clash is None:
        return Strike("hit", checks)
    margin, rolls = _contest(blow.clash, dice)
    if margin <= 0:
        return Strike("blocked", checks + rolls)
    difference = Check("damage", 0, (), (Modifier("difference", margin),))
    return Strike("hit", checks + rolls, (wound(difference, blow.clash.types, blow.clash.protection),))


def _take_aim(aim: Aim, dice: Dice) -> Check:
    """A spell is cast once, however many it catches. Each shot is aimed by itself."""
    least = aim.need - total(aim.modifiers)
    face = dice.check(100, [least], shared="spell" if aim.name == "spell" else "")
    return Check(aim.name, 100, (face,), aim.modifiers, "need", (aim.need,), face >= least)


def _contest(clash: Clash, dice: Dice) -> tuple[int, tuple[Check, ...]]:
    """By how much the damage roll is higher, and the two rolls.

    Only the sum of all the dice matters, with the defense's counted against it. Rolled as wounds, they are
    forecast as one sum, not as every combination.
    """
    damage = _throws(DAMAGE_ROLL, clash.damage, +1)
    defense = _throws(DEFENSE_ROLL, clash.defense, -1)
    thrown = dice.wounds([*damage, *defense])
    margin = sum(each.amount for each in thrown) + total(clash.damage.modifiers) - total(clash.defense.modifiers)
    shown = [each.check for each in thrown if each.check]
    if not shown:
        return margin, ()
    return margin, (_sum_up(shown[: len(damage)], clash.damage), _sum_up(shown[len(damage) :], clash.defense))


def _throws(name: str, pool: Pool, sign: int) -> list[partial[Wound]]:
    """The attacker's dice are rolled once for all its targets."""
    rolls = enumerate([(name, pool.die), *pool.extra_dice])
    return [partial(_throw, label, roll, sign, f"{label} {n} {roll}" if sign > 0 else "") for n, (label, roll) in rolls]


def _throw(name: str, roll: Roll, sign: int, shared: str, dice: Dice) -> Wound:
    faces = dice.roll(roll, shared)
    check = Check(name, roll.sides, faces, (Modifier(name, roll.bonus),) if roll.bonus else ())
    return Wound(sign * check.total, check=check)


def _sum_up(throws: list[Check], pool: Pool) -> Check:
    main, *extras = throws
    added = [Modifier(f"{extra.name} d{extra.sides}" if extra.faces else extra.name, extra.total) for extra in extras]
    return Check(main.name, main.sides, main.faces, (*pool.modifiers, *added))
