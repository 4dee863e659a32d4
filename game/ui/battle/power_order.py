"""The order of a creature's own powers on the bar: what it is for comes first."""

from game.battle import Unit
from game.model.heroes import POTION, is_item_power
from game.model.powers import MELEE, RANGED, Power
from game.rules.describe.statuses import is_sustain
from game.ui.battle.plans import attacks_in

_USAGES = ("at_will", "once_a_round", "recharge", "encounter", "daily")
_CLOSE = ("melee", "close_burst", "close_blast")


def is_weapon(power: Power | None) -> bool:
    """Returns whether it is a plain attack with a weapon on the creature's sheet."""
    return power is not None and power.key in (MELEE, RANGED)


def in_bar_order(unit: Unit) -> tuple[list[Power], list[Power]]:
    """Returns the powers that deserve a button, in order, and the weapons that one of them makes needless.

    Attacks that never run out come first, then limited ones, the other powers, items, potions, and spare weapons.
    """
    own = [power for power in unit.powers if not (power.triggers or power.group == "action" or is_sustain(power))]
    at_will = [power for power in own if _is_main(unit, power) and power.usage == "at_will"]
    best = max((_damage(unit, power) for power in at_will), default=0)
    needless = [weapon for weapon in filter(is_weapon, own) if any(_replaces(unit, each, weapon) for each in at_will)]

    def place(power: Power) -> tuple[int, bool, int]:
        if is_weapon(power):
            return 0 if _damage(unit, power) >= best else 5, False, 0
        group = 4 if power.source == POTION else 3 if is_item_power(power.key) else 1
        group = group if power in unit.creature.powers else 2
        return group, not _is_main(unit, power), _USAGES.index(power.usage)

    return sorted([power for power in own if power not in needless], key=place), needless


def _is_main(unit: Unit, power: Power) -> bool:
    return power.action == "standard" and bool(power.offensive or power.has_stages or attacks_in(unit, power))


def _replaces(unit: Unit, power: Power, weapon: Power) -> bool:
    """Returns whether a power can always be used in a weapon's place, for as much damage."""
    if is_weapon(power) or power.mana or power.needs or power.requires or power not in unit.creature.powers:
        return False
    same_reach = any((each.shape in _CLOSE) == (weapon.shape in _CLOSE) for each in attacks_in(unit, power))
    return same_reach and _damage(unit, power) >= _damage(unit, weapon)


def _damage(unit: Unit, power: Power) -> float:
    """Returns the mean damage of a hit with the first attack that it makes."""
    attacks = [each.attack for each in attacks_in(unit, power)[:1] if each.attack]
    return sum(damage.roll.mean for attack in attacks for damage in attack.damage if not damage.when)
