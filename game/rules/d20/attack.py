"""The attack roll."""

from functools import partial

from game.model.dice import Dice
from game.model.forecasts import PreparedAttack
from game.model.rolls import AttackRoll, Check, Modifier, Result
from game.rules.bonuses import total
from game.rules.d20.damage import roll_damage
from game.rules.d20.preparing import CONCEALMENT, D20Attack

FUMBLE, CRITICAL = 1, 20
_ATTACK, _CONCEALMENT = "attack", "concealment"


def attack_roll(prepared: PreparedAttack, dice: Dice) -> AttackRoll:
    assert isinstance(prepared, D20Attack)
    result: Result = "critical"
    checks: tuple[Check, ...] = ()
    if not prepared.certain:
        result, check = _roll(prepared, dice)
        checks = (check,)
    if prepared.concealed and result != "miss":
        face = dice.check(20, (CONCEALMENT,))
        checks += (Check(_CONCEALMENT, 20, (face,), needs=(CONCEALMENT,), passed=face >= CONCEALMENT),)
        result = result if face >= CONCEALMENT else "miss"
    instances = prepared.on_miss if result == "miss" else prepared.on_hit
    parts = [partial(roll_damage, instance, result, prepared.enervated) for instance in instances]
    return AttackRoll(result, checks, dice.damage_rolls(parts) if parts else ())


def _roll(prepared: D20Attack, dice: Dice) -> tuple[Result, Check]:
    """Reaching the defense is a hit, except that a natural 1 misses and a natural 20 is critical."""
    need = prepared.defense - prepared.bonus - total(prepared.modifiers)
    if not prepared.contest:
        need = min(max(need, FUMBLE + 1), CRITICAL)
    face = dice.check(20, (need, CRITICAL))
    result: Result = "miss" if face < need else "critical" if face == CRITICAL and not prepared.contest else "hit"
    name = "skill" if prepared.contest else _ATTACK
    modifiers = (Modifier(name, prepared.bonus), *prepared.modifiers)
    return result, Check(name, 20, (face,), modifiers, prepared.against, (prepared.defense,), face >= need)


def verdict(attack_roll: AttackRoll) -> str:
    if not attack_roll.checks:
        return "no roll needed"
    first, last = attack_roll.checks[0], attack_roll.checks[-1]
    if last.name == _CONCEALMENT and not last.passed:
        return f"{last.total} against concealment {CONCEALMENT}"
    if first.name == _CONCEALMENT:
        return "no roll needed"
    if first.name == _ATTACK and first.faces[0] in (FUMBLE, CRITICAL):
        return f"a natural {first.faces[0]}"
    return f"{first.total} against {first.against} {first.needs[0]}"
