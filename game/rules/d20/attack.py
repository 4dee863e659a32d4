"""The attack roll."""

from functools import partial

from game.model.dice import Dice
from game.model.forecasts import Blow
from game.model.rolls import Check, Modifier, Result, Strike
from game.rules.bonuses import total
from game.rules.d20.damage import roll_damage
from game.rules.d20.pricing import CONCEALMENT, D20Blow

FUMBLE, CRITICAL = 1, 20
_ATTACK, _CONCEALMENT = "attack", "concealment"


def strike(blow: Blow, dice: Dice) -> Strike:
    assert isinstance(blow, D20Blow)
    result: Result = "critical"
    checks: tuple[Check, ...] = ()
    if not blow.certain:
        result, check = _roll(blow, dice)
        checks = (check,)
    if blow.concealed and result != "miss":
        face = dice.check(20, (CONCEALMENT,))
        checks += (Check(_CONCEALMENT, 20, (face,), needs=(CONCEALMENT,), passed=face >= CONCEALMENT),)
        result = result if face >= CONCEALMENT else "miss"
    instances = blow.on_miss if result == "miss" else blow.on_hit
    parts = [partial(roll_damage, instance, result, blow.enervated) for instance in instances]
    return Strike(result, checks, dice.wounds(parts) if parts else ())


def _roll(blow: D20Blow, dice: Dice) -> tuple[Result, Check]:
    """Reaching the defense is a hit, except that a natural 1 misses and a natural 20 is critical."""
    need = blow.defense - blow.bonus - total(blow.modifiers)
    if not blow.contest:
        need = min(max(need, FUMBLE + 1), CRITICAL)
    face = dice.check(20, (need, CRITICAL))
    result: Result = "miss" if face < need else "critical" if face == CRITICAL and not blow.contest else "hit"
    name = "skill" if blow.contest else _ATTACK
    modifiers = (Modifier(name, blow.bonus), *blow.modifiers)
    return result, Check(name, 20, (face,), modifiers, blow.against, (blow.defense,), face >= need)


def verdict(strike: Strike) -> str:
    if not strike.checks:
        return "no roll needed"
    first, last = strike.checks[0], strike.checks[-1]
    if last.name == _CONCEALMENT and not last.passed:
        return f"{last.total} against concealment {CONCEALMENT}"
    if first.name == _CONCEALMENT:
        return "no roll needed"
    if first.name == _ATTACK and first.faces[0] in (FUMBLE, CRITICAL):
        return f"a natural {first.faces[0]}"
    return f"{first.total} against {first.against} {first.needs[0]}"
