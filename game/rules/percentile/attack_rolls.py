"""How a blow lands: the d100 of a shot or a spell, then a damage roll against a defense roll."""

from functools import partial
from typing import cast

from game.model.dice import Dice
from game.model.forecasts import PreparedAttack
from game.model.rolls import AttackRoll, Check, DamageRoll, Modifier, Roll
from game.rules.bonuses import total
from game.rules.percentile.preparing import Aim, Clash, PercentileAttack, Pool
from game.rules.reduction import damage_roll

DAMAGE_ROLL, DEFENSE_ROLL = "damage roll", "defense roll"


def attack_roll(prepared: PreparedAttack, dice: Dice) -> AttackRoll:
    prepared = cast(PercentileAttack, prepared)
    checks = (_take_aim(prepared.aim, dice),) if prepared.aim else ()
    if checks and not checks[0].passed:
        return AttackRoll("miss", checks)
    if prepared.clash is None:
        return AttackRoll("hit", checks)
    margin, rolls = _contest(prepared.clash, dice)
    if margin <= 0:
        return AttackRoll("blocked", checks + rolls)
    difference = Check("damage", 0, (), (Modifier("difference", margin),))
    return AttackRoll(
        "hit", checks + rolls, (damage_roll(difference, prepared.clash.types, prepared.clash.protection),)
    )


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
    thrown = dice.damage_rolls([*damage, *defense])
    margin = sum(each.amount for each in thrown) + total(clash.damage.modifiers) - total(clash.defense.modifiers)
    shown = [each.check for each in thrown if each.check]
    if not shown:
        return margin, ()
    return margin, (_sum_up(shown[: len(damage)], clash.damage), _sum_up(shown[len(damage) :], clash.defense))


def _throws(name: str, pool: Pool, sign: int) -> list[partial[DamageRoll]]:
    """The attacker's dice are rolled once for all its targets."""
    rolls = enumerate([(name, pool.die), *pool.extra_dice])
    return [partial(_throw, label, roll, sign, f"{label} {n} {roll}" if sign > 0 else "") for n, (label, roll) in rolls]


def _throw(name: str, roll: Roll, sign: int, shared: str, dice: Dice) -> DamageRoll:
    faces = dice.roll(roll, shared)
    check = Check(name, roll.sides, faces, (Modifier(name, roll.bonus),) if roll.bonus else ())
    return DamageRoll(sign * check.total, check=check)


def _sum_up(throws: list[Check], pool: Pool) -> Check:
    main, *extras = throws
    added = [Modifier(f"{extra.name} d{extra.sides}" if extra.faces else extra.name, extra.total) for extra in extras]
    return Check(main.name, main.sides, main.faces, (*pool.modifiers, *added))
