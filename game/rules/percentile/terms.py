"""Cards, powers and results in the words of `percentile`."""

from typing import cast

from game.model.creatures import Capabilities, Creature
from game.model.powers import Power
from game.model.rolls import AttackRoll
from game.rules import move_and_attack
from game.rules.bonuses import total
from game.rules.percentile.attack_rolls import DAMAGE_ROLL, DEFENSE_ROLL
from game.rules.percentile.creatures import FEET_PER_SQUARE, PercentileCreature, PercentilePower, numbers
from game.rules.percentile.house_rules import HOUSE
from game.rules.percentile.preparing import SPELL_NEED, defense_roll, spell_penalties


def card(capabilities: Capabilities) -> tuple[tuple[str, str], ...]:
    creature = numbers(capabilities)
    casts = any(power.method == "spell" for power in creature.powers)
    if_any = {"Spells": total(spell_penalties(capabilities)) * casts, "Spot": creature.spot, "Hiding": creature.hiding}
    return (
        ("Defense", str(defense_roll(capabilities))),
        ("STR", str(creature.strength)),
        ("DEX", str(creature.dexterity)),
        ("INT", str(creature.intelligence)),
        ("CON", str(creature.hp)),
        ("Speed", f"{move_and_attack.speed(capabilities) * FEET_PER_SQUARE} feet"),
        *((label, f"{value:+}") for label, value in if_any.items() if value),
    )


def attack_terms(creature: Creature, power: Power) -> str:
    power = cast(PercentilePower, power)
    if power.attack is None:
        return ""
    terms = [" ".join([str(each.roll), *each.types, "against the defense roll"]) for each in power.attack.damage]
    if power.method == "shot":
        beyond = f"+{HOUSE.need_per_foot_beyond} a foot beyond"
        terms.insert(0, f"needs {HOUSE.need_within_range} within {power.range * FEET_PER_SQUARE} feet, {beyond}")
    elif power.method == "spell":
        failure = cast(PercentileCreature, creature).spell_failure
        terms.insert(0, f"needs {SPELL_NEED}" + (f" at {-failure}" if failure else ""))
    return "; ".join(terms)


def verdict(attack_roll: AttackRoll) -> str:
    totals = {check.name: check.total for check in attack_roll.checks}
    if DAMAGE_ROLL in totals:
        return f"{totals[DAMAGE_ROLL]} against {totals[DEFENSE_ROLL]}"
    [aim] = attack_roll.checks
    return f"{aim.total}, needs {aim.needs[0]}"
