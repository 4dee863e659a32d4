"""Cards, powers and results in the words of `glance`."""

from typing import cast

from game.model.creatures import Capabilities, Creature
from game.model.effects import ApplyStatus
from game.model.powers import MELEE, Power
from game.model.rolls import AttackRoll
from game.rules import move_and_attack
from game.rules.glance.creatures import ATTRIBUTES, DEFENSES, GlancePower, numbers
from game.rules.glance.preparing import defense, slashed
from game.rules.glance.saves import saving_throw_score


def card(capabilities: Capabilities) -> tuple[tuple[str, str], ...]:
    creature = numbers(capabilities)
    weapon = cast(GlancePower, creature.power(MELEE))
    return (
        *(
            (DEFENSES[name], slashed(defense(capabilities, name)))
            for name in ("ac", "fortitude", "reflex", "will", "touch")
        ),
        ("Speed", str(move_and_attack.speed(capabilities))),
        ("Weapon Speed", str(weapon.segments)),
        ("Grapple", f"{creature.grapple:+}"),
        ("Initiative", f"d{creature.initiative_die}, order {creature.initiative_order}"),
        *((f"{attribute.title()} save", str(saving_throw_score(capabilities, attribute))) for attribute in ATTRIBUTES),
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
    imposed = [
        effect.status_effect for effect in (*power.hit, *power.miss, *power.always) if isinstance(effect, ApplyStatus)
    ]
    terms += dict.fromkeys(
        f"saves are by {status_effect.keyword.title()}" for status_effect in imposed if status_effect.keyword
    )
    return "; ".join([*terms, f"Speed {power.segments}"])


def verdict(attack_roll: AttackRoll) -> str:
    rolls = [check for check in attack_roll.checks if check.against in DEFENSES.values()]
    last = rolls[-1]
    by_advantage = attack_roll.result in ("hit", "critical") and last.total < last.needs[-1]
    return f"{last.total} against {last.against} {slashed(last.needs)}{', with advantage' * by_advantage}"
