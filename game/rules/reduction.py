"""Damage reduction and resistance, as `glance` and `percentile` count them."""

from game.model.creatures import Stance
from game.model.frozen import Frozen
from game.model.rolls import Check, Modifier, Wound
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


def protection(stance: Stance, types: tuple[str, ...]) -> Protection:
    """Wards from different sources add up. Damage of several types meets the least protection among them."""
    wards = [ward for _, ward in {(each.name, ward) for each in stance.lasting for ward in each.wards}]
    by_type = [[ward for ward in wards if ward.type in (kind, _ALL)] for kind in types or (_ALL,)]
    return Protection(
        reduction=min(sum(ward.amount for ward in met) for met in by_type),
        percent=min(_WHOLE, *(sum(ward.percent for ward in met) for met in by_type)),
    )


def wound(damage: Check, types: tuple[str, ...], against: Protection) -> Wound:
    rolled = damage.total
    cuts = against.cuts(rolled)
    if not cuts:
        return Wound(max(0, rolled), types, damage)
    shown = Check(damage.name, damage.sides, damage.faces, damage.modifiers + cuts)
    return Wound(shown.total, types, shown)


def soak(stance: Stance, damage: Check, types: tuple[str, ...]) -> Wound:
    return wound(damage, types, protection(stance, types))
