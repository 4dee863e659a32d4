"""Cards, powers and results in the words of `glance`."""

from typing import cast

from game.model.creatures import Creature, Stance
from game.model.effects import Impose
from game.model.powers import MELEE, Power
from game.model.rolls import Strike
from game.rules import move_and_attack
from game.rules.glance.creatures import ATTRIBUTES, DEFENSES, GlancePower, numbers
from game.rules.glance.pricing import defense, slashed
from game.rules.glance.saves import saving_throw_score


def card(stance: Stance) -> tuple[tuple[str, str], ...]:
    creature = numbers(stance)
    weapon = cast(GlancePower, creature.power(MELEE))
    return (
        *((DEFENSES[name], slashed(defense(stance, name))) for name in ("ac", "fortitude", "reflex", "will", "touch")),
        ("Speed", str(move_and_attack.speed(stance))),
        ("Weapon Speed", str(weapon.segments)),
        ("Grapple", f"{creature.grapple:+}"),
        ("Initiative", f"d{creature.initiative_die}, order {creature.initiative_order}"),
        *((f"{attribute.title()} save", str(saving_throw_score(stance, attribute))) for attribute in ATTRIBUTES),
    )


def attack_terms(creature: Creature, power: Power) -> str:
    power = cast(GlancePower, power)
    terms = []
    if attack := power.attack:
        rolls = [f"{each.bonus:+} against {DEFENSES[each.defense]}" for each in (attack, power.then) if each]
        terms.append(", then ".join(rolls))
        if attack.damage:
            terms.append(" + ".join(" ".join([str(each.roll), *each.types]) for each in attack.damage) + " damage")
    if power.negation:
        terms.append(f"negation {power.negation}")
    if power.critical and power.critical.damage:
        terms.append(f"critical {power.critical.percent}% for +{power.critical.damage}")
    imposed = [effect.lasting for effect in (*power.hit, *power.miss, *power.always) if isinstance(effect, Impose)]
    terms += dict.fromkeys(f"saves are by {lasting.keyword.title()}" for lasting in imposed if lasting.keyword)
    return "; ".join([*terms, f"Speed {power.segments}"])


def verdict(strike: Strike) -> str:
    rolls = [check for check in strike.checks if check.against in DEFENSES.values()]
    last = rolls[-1]
    by_advantage = strike.result in ("hit", "critical") and last.total < last.needs[-1]
    return f"{last.total} against {last.against} {slashed(last.needs)}{', with advantage' * by_advantage}"
