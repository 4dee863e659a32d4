"""How a blow lands: a miss, a glance, a hit or a critical hit."""

from functools import partial
from typing import cast

from game.model.dice import Dice
from game.model.forecasts import Blow
from game.model.rolls import Check, Modifier, Result, Strike, Wound
from game.rules.bonuses import named, total
from game.rules.glance.creatures import Critical
from game.rules.glance.pricing import GlanceBlow, Injury, Trial
from game.rules.reduction import wound

LEAST_DAMAGE = 1


def strike(blow: Blow, dice: Dice) -> Strike:
    blow = cast(GlanceBlow, blow)
    checks: list[Check] = []
    for trial in blow.trials:
        result, check = _attempt(trial, blow, dice)
        checks.append(check)
        if result == "miss":
            return Strike(result, tuple(checks))
    critical_damage = 0
    if result == "hit" and blow.critical:
        checks.append(_critical_roll(blow.critical, dice))
        if checks[-1].passed:
            result, critical_damage = "critical", blow.critical.damage
    parts = [
        partial(_inflict, injury, index, result, critical_damage if index == 0 else 0)
        for index, injury in enumerate(blow.injuries)
    ]
    return Strike(result, tuple(checks), dice.wounds(parts) if parts else ())


def _attempt(trial: Trial, blow: GlanceBlow, dice: Dice) -> tuple[Result, Check]:
    """Against a defense of one number the two are the same, so nothing glances."""
    glances_at, hits_at = trial.needs[0], trial.needs[-1]
    bonus = total(trial.modifiers)
    face = dice.check(20, [glances_at - bonus, hits_at - blow.negation - bonus, hits_at - bonus])
    rolled, modifiers = face + bonus, trial.modifiers
    result: Result
    if rolled < glances_at:
        result = "miss"
    elif rolled >= hits_at or blow.advantage:
        result = "hit"
    elif rolled + blow.negation >= hits_at:
        result, modifiers = "hit", (*modifiers, Modifier("armor negation", blow.negation))
    else:
        result = "glance"
    return result, Check(trial.name, 20, (face,), modifiers, trial.against, trial.needs, result != "miss")


def _critical_roll(critical: Critical, dice: Dice) -> Check:
    face = dice.check(100, [critical.percent + 1])
    return Check("critical", 100, (face,), (), "at most", (critical.percent,), face <= critical.percent)


def _inflict(injury: Injury, index: int, result: Result, critical_damage: int, dice: Dice) -> Wound:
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
    return wound(Check(injury.name, roll.sides, faces, modifiers), injury.damage.types, injury.protection)
