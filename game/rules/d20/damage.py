"""Rolls damage: double it, halve it, then apply resistance and vulnerability."""

from game.model.creatures import Capabilities
from game.model.dice import Dice
from game.model.fields import Frozen
from game.model.rolls import Check, DamageRoll, Modifier, Result, Roll
from game.rules.bonuses import halved, nonzero, resistances_of, resisted


class Protection(Frozen):
    """A unit's resistance and vulnerability to one part of an attack's damage."""

    resist: int = 0
    vulnerable: int = 0
    percent: int = 0

    def modifiers(self, damage: int) -> tuple[Modifier, ...]:
        if not (self.resist or self.vulnerable or self.percent):
            return ()
        flat = min(self.resist, damage + self.vulnerable)
        share = (damage + self.vulnerable - flat) * self.percent // 100
        percent = "immune" if self.percent == 100 else f"{self.percent}% resisted"
        return nonzero(("vulnerable", self.vulnerable), ("resisted", -flat), (percent, -share))


class DamagePart(Frozen):
    """One separately resisted part of an attack's damage. Its dice are rolled once for all targets, by name."""

    name: str
    dice: Roll
    modifiers: tuple[Modifier, ...]
    types: tuple[str, ...]
    protection: Protection


def protection_of(capabilities: Capabilities, types: tuple[str, ...]) -> Protection:
    """Returns the strongest of each, since they do not add up. Damage of two types meets the weaker defense."""
    resistances = [resistance for _, resistance in resistances_of(capabilities)]
    if not resistances:
        return Protection()
    by_type = [[each for each in resistances if each.type in (kind, "all")] for kind in types or ("all",)]
    amounts = [[0, *(each.amount for each in some)] for some in by_type]
    percent = min(max([0, *(each.percent for each in some)]) for some in by_type)
    return Protection(min(map(max, amounts)), -min(map(min, amounts)), percent)


def roll_damage(
    part: DamagePart, result: Result, enervated: bool, remainders: int, dice: Dice
) -> tuple[DamageRoll, int]:
    """Rolls one instance. `remainders` has a bit for each of the two halvings."""
    of_miss, of_enervation = divmod(remainders, 2)
    faces = dice.roll(part.dice, shared=part.name)
    rolled = sum(faces) + sum([modifier.value for modifier in part.modifiers])
    amount = max(0, rolled)
    adjustments = [("never below 0", amount - rolled)]
    if result == "critical":
        adjustments.append(("critical hit", amount))
        amount *= 2
    if result == "miss":
        half, of_miss = halved(amount, of_miss)
        adjustments.append(("half on a miss", half - amount))
        amount = half
    if enervated:
        lost, of_enervation = halved(amount, of_enervation)
        adjustments.append(("enervated", -lost))
    check = Check(part.name, part.dice.sides, faces, part.modifiers + nonzero(*adjustments))
    return resisted(check, part.types, part.protection.modifiers), 2 * of_miss + of_enervation


def resist_damage(capabilities: Capabilities, damage: Check, types: tuple[str, ...]) -> DamageRoll:
    return resisted(damage, types, protection_of(capabilities, types).modifiers)
