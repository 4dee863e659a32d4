"""How a blow lands: a miss, a glance, a hit or a critical hit."""

from functools import partial
from typing import cast

from game.model.dice import Dice
from game.model.forecasts import PreparedAttack
from game.model.rolls import AttackRoll, Check, DamageRoll, Modifier, Result
from game.rules.bonuses import named, total
from game.rules.glance.creatures import Critical
from game.rules.glance.preparing import GlanceAttack, Injury, Trial
from game.rules.reduction import damage_roll

LEAST_DAMAGE = 1


def attack_roll(prepared: PreparedAttack, dice: Dice) -> AttackRoll:
    prepared = cast(GlanceAttack, prepared)
    checks: list[Check] = []
    for trial in prepared.trials:
        result, check = _attempt(trial, prepared, dice)
        checks.append(check)
        if result == "miss":
            return AttackRoll(result, tuple(checks))
    critical_damage = 0
    if result == "hit" and prepared.critical:
        checks.append(_critical_roll(prepared.critical, dice))
        if checks[-1].passed:
            result, critical_damage = "critical", prepared.critical.damage
    parts = [
        partial(_inflict, injury, index, result, critical_damage if index == 0 else 0)
        for index, injury in enumerate(prepared.injuries)
    ]
    return AttackRoll(result, tuple(checks), dice.damage_rolls(parts) if parts else ())


def _attempt(trial: Trial, prepared: GlanceAttack, dice: Dice) -> tuple[Result, Check]:
    """Against a defense of one number the two are the same, so nothing glances."""
    glances_at, hits_at = trial.needs[0], trial.needs[-1]
    bonus = total(trial.modifiers)
    face = dice.check(20, [glances_at - bonus, hits_at - prepared.negation - bonus, hits_at - bonus])
    rolled, modifiers = face + bonus, trial.modifiers
    result: Result
    if rolled < glances_at:
        result = "miss"
    elif rolled >= hits_at or prepared.advantage:
        result = "hit"
    elif rolled + prepared.negation >= hits_at:
        result, modifiers = "hit", (*modifiers, Modifier("armor negation", prepared.negation))
    else:
        result = "glance"
    return result, Check(trial.name, 20, (face,), modifiers, trial.against, trial.needs, result != "miss")


def _critical_roll(critical: Critical, dice: Dice) -> Check:
    face = dice.check(100, [critical.percent + 1])
    return Check("critical", 100, (face,), (), "at most", (critical.percent,), face <= critical.percent)


def _inflict(injury: Injury, index: int, result: Result, critical_damage: int, dice: Dice) -> DamageRoll:
    roll = injury.damage.roll
    faces = dice.roll(roll, shared=f"{injury.name} {index} {roll}")
    rolled = sum(faces) + roll.bonus + total(injury.modifiers)
    full = max(rolled, LEAST_DAMAGE)
    modifiers = (
        *named(("Power", roll.bonus)),
        *injury.modifiers,
        *named(
            (f"at least {LEAST_DAMAGE}", full - rolled),
            ("glance", full // 2 - full if result == "glance" else 0),
            ("critical", critical_damage),
        ),
    )
    return damage_roll(Check(injury.name, roll.sides, faces, modifiers), injury.damage.types, injury.protection)
