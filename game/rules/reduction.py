"""Damage reduction and resistance, as `glance` and `percentile` count them."""

from game.model.creatures import Capabilities
from game.model.frozen import Frozen
from game.model.rolls import Check, DamageRoll, Modifier
from game.rules.bonuses import named

_ALL = "all"
_WHOLE = 100


class Protection(Frozen):
    """What a creature has against one instance of damage. A negative reduction is a vulnerability."""

    reduction: int = 0
    percent: int = 0

    def cuts(self, damage: int) -> tuple[Modifier, ...]:
        """The flat amount comes off first, then the percentage of what is left."""
        if damage <= 0 or not (self.reduction or self.percent):
            return ()
        flat = min(self.reduction, damage)
        return named(
            ("damage reduction" if flat > 0 else "vulnerability", -flat),
            (f"{self.percent}% resistance", -((damage - flat) * self.percent // _WHOLE)),
        )

    @property
    def notes(self) -> tuple[str, ...]:
        flat = f"damage reduction {self.reduction}" if self.reduction > 0 else f"vulnerable {-self.reduction}"
        return (flat,) * bool(self.reduction) + (f"{self.percent}% resistance",) * bool(self.percent)


def protection(capabilities: Capabilities, types: tuple[str, ...]) -> Protection:
    """Wards from different sources add up. Damage of several types meets the least protection among them."""
    resistances = [
        resistance
        for _, resistance in {
            (each.name, resistance) for each in capabilities.status_effects for resistance in each.resistances
        }
    ]
    by_type = [
        [resistance for resistance in resistances if resistance.type in (kind, _ALL)] for kind in types or (_ALL,)
    ]
    return Protection(
        reduction=min(sum(resistance.amount for resistance in met) for met in by_type),
        percent=min(_WHOLE, *(sum(resistance.percent for resistance in met) for met in by_type)),
    )


def damage_roll(damage: Check, types: tuple[str, ...], against: Protection) -> DamageRoll:
    rolled = damage.total
    cuts = against.cuts(rolled)
    if not cuts:
        return DamageRoll(max(0, rolled), types, damage)
    shown = Check(damage.name, damage.sides, damage.faces, damage.modifiers + cuts)
    return DamageRoll(shown.total, types, shown)


def resist_damage(capabilities: Capabilities, damage: Check, types: tuple[str, ...]) -> DamageRoll:
    return damage_roll(damage, types, protection(capabilities, types))
