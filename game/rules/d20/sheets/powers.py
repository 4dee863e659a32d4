"""The sheet for a power, with its attack."""

from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from game.model.conditions import DamageType
from game.model.fields import MOST_DICE, Frozen
from game.model.powers import Attack, Power
from game.model.rolls import Roll
from game.model.statuses import Damage
from game.rules.d20.creature import Defense
from game.rules.sheets.base import Adjustment, ContentError
from game.rules.sheets.damage import StatRoll, with_bonus
from game.rules.sheets.effects import Damages
from game.rules.sheets.powers import PowerSheet, WrittenShape

Ability = Literal["strength", "constitution", "dexterity", "intelligence", "wisdom", "charisma"]
FISTS = Damage(Roll(1, 2))


class Weapon(Frozen):
    """The damage and range that a power takes from a creature's weapon."""

    damage: Damage
    range: int = 1
    long_range: int = 0


class D20PowerSheet(PowerSheet, kw_only=True):
    source: Literal["martial", "arcane", "divine"] = "martial"
    attack: Adjustment | None = None
    ability: Ability | None = None
    accuracy: Adjustment = 0
    against: Defense | None = None
    weapon_dice: Annotated[int, Meta(ge=0, le=6)] = 0
    weapon: bool = False
    """It has the weapon's accuracy and range even without its dice."""
    weapon_type: DamageType | None = None
    damage: Damages = ()
    half_on_miss: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.half_on_miss and not (self.damage or self.weapon_dice):
            raise ContentError("half_on_miss", "there is no damage or weapon_dice here to halve.")
        if self.weapon_type and not self.weapon_dice:
            raise ContentError("weapon_type", "there is no weapon_dice here for it to change.")
        if self.accuracy and not self.attacks:
            raise ContentError("accuracy", "this power makes no attack for it to be added to.")

    @property
    def attacks(self) -> bool:
        return bool(self.attack is not None or self.ability or self.against or self.uses_weapon or self.damage)

    @property
    def uses_weapon(self) -> bool:
        return self.weapon or self.weapon_dice > 0

    @property
    def follows_its_target(self) -> bool:
        return super().follows_its_target and not self.uses_weapon

    @property
    def is_spell(self) -> bool:
        return self.source != "martial" and not self.uses_weapon

    @property
    def shoots(self) -> bool:
        """Whether its weapon, if it uses one, is the ranged one."""
        return self.shape in ("ranged", "area", "wall")

    @property
    def defense(self) -> Defense:
        return self.against or ("reflex" if self.is_spell else "ac")

    @property
    def attack_ability(self) -> Ability:
        return self.ability or ("intelligence" if self.is_spell else "dexterity" if self.shoots else "strength")

    def build(self, key: str, bonus: int, damage_bonus: int = 0, weapon: Weapon | None = None) -> Power:
        """Builds the power for one creature. The weapon gives its dice and, unless the sheet has one, its range."""
        attack = Attack(bonus + self.accuracy, self.defense, self._damage(damage_bonus, weapon), self.half_on_miss)
        power = replace(self.power(key, attack if self.attacks else None), source=self.source)
        if weapon and self.range is None and self.shape in ("melee", "ranged"):
            return replace(power, range=weapon.range, long_range=self.long_range or weapon.long_range)
        return power

    def _damage(self, bonus: int, weapon: Weapon | None) -> tuple[Damage, ...]:
        """Returns the parts of the damage, with `bonus` added to the first unless that names what it adds."""
        parts = self.damage
        if weapon and self.weapon_dice:
            dice = weapon.damage.roll.count * self.weapon_dice
            if dice > MOST_DICE:
                raise ContentError("powers", f"{self.name} would roll {dice} dice, and the limit is {MOST_DICE}.")
            types = (self.weapon_type,) if self.weapon_type else weapon.damage.types
            parts = (Damage(replace(weapon.damage.roll, count=dice), types, weapon.damage.when), *parts)
        names_its_own = parts and not self.weapon_dice and isinstance(parts[0].roll, StatRoll)
        return (with_bonus(parts[0], 0 if names_its_own else bonus), *parts[1:]) if parts else ()


class RangedSheet(D20PowerSheet, kw_only=True):
    """A monster's ranged basic attack."""

    written_shape: WrittenShape | None = field(name="shape", default="ranged")
