"""From the dice to a wound: double, halve, then resistance and vulnerability."""

from game.model.creatures import Capabilities
from game.model.dice import Dice
from game.model.frozen import Frozen
from game.model.rolls import Check, DamageRoll, Modifier, Result, Roll
from game.rules.bonuses import named


class Resilience(Frozen):
    """What a creature has against one instance of damage."""

    resist: int = 0
    vulnerable: int = 0


class Instance(Frozen):
    """One instance of an attack's damage. Its dice are rolled once for all targets, under its name."""

    name: str
    dice: Roll
    modifiers: tuple[Modifier, ...]
    types: tuple[str, ...]
    meets: Resilience


def resilience(capabilities: Capabilities, types: tuple[str, ...]) -> Resilience:
    """Resistances do not add up. Damage of two types meets the lower resistance and the higher vulnerability."""
    resistances = [
        resistance for status_effect in capabilities.status_effects for resistance in status_effect.resistances
    ]
    if not resistances:
        return Resilience()
    by_type = [
        [0, *(resistance.amount for resistance in resistances if resistance.type in (kind, "all"))]
        for kind in types or ("all",)
    ]
    return Resilience(resist=min(map(max, by_type)), vulnerable=-min(map(min, by_type)))


def roll_damage(instance: Instance, result: Result, enervated: bool, dice: Dice) -> DamageRoll:
    faces = dice.roll(instance.dice, shared=instance.name)
    rolled = sum(faces) + sum([modifier.value for modifier in instance.modifiers])
    amount = max(0, rolled)
    steps = [("never below 0", amount - rolled)]
    if result == "critical":
        steps.append(("critical hit", amount))
        amount *= 2
    if result == "miss":
        steps.append(("half on a miss", amount // 2 - amount))
        amount //= 2
    if enervated:
        steps.append(("enervated", -(amount // 2)))
    check = Check(instance.name, instance.dice.sides, faces, instance.modifiers + named(*steps))
    return _damage_roll(check, instance.types, instance.meets)


def resist_damage(capabilities: Capabilities, damage: Check, types: tuple[str, ...]) -> DamageRoll:
    return _damage_roll(damage, types, resilience(capabilities, types))


def _damage_roll(damage: Check, types: tuple[str, ...], meets: Resilience) -> DamageRoll:
    amount = damage.total
    if amount <= 0 or not (meets.resist or meets.vulnerable):
        return DamageRoll(max(0, amount), types, damage)
    steps = named(("vulnerable", meets.vulnerable), ("resisted", -min(meets.resist, amount + meets.vulnerable)))
    check = Check(damage.name, damage.sides, damage.faces, damage.modifiers + steps)
    return DamageRoll(check.total, types, check)
