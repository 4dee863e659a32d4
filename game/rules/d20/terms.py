"""Creatures and attacks in this rule set's own terms."""

from game.model.creatures import Capabilities, Creature
from game.model.powers import Power
from game.rules.bonuses import total
from game.rules.d20.creature import DEFENSES, numbers
from game.rules.d20.modifiers import defense_of
from game.rules.d20.movement import speed
from game.rules.d20.saves import save_bonuses
from game.rules.describe import describe_damage


def card(capabilities: Capabilities) -> tuple[tuple[str, str], ...]:
    creature, saves = numbers(capabilities.creature), total(save_bonuses(capabilities))
    return (
        *((label, str(defense_of(capabilities, defense))) for defense, label in DEFENSES.items()),
        ("Speed", f"{speed(capabilities)}{', flies' if creature.flies else ''}"),
        ("Initiative", f"{creature.initiative:+}"),
        *([("Saves", f"{saves:+}")] if saves else []),
        *([("Surge value", str(creature.surge_value))] if creature.surges else []),
    )


def attack_terms(creature: Creature, power: Power) -> str:
    attack = power.attack
    if attack is None:
        return ""
    if attack.contest:
        own = numbers(creature)
        return f"Athletics {own.athletics:+} against Fortitude or Acrobatics {own.acrobatics:+} against Reflex"
    roll = f"{attack.bonus:+} against {DEFENSES[attack.defense]}"
    return f"{roll}; {' plus '.join(map(describe_damage, attack.damage))}" if attack.damage else roll
