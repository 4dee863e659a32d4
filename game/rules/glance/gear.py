"""The sheets for what a creature carries and casts."""

from typing import Annotated

from msgspec import Meta, field

from game.model.statuses import Damage, StatusEffect
from game.rules.arms import ArmSheet, check_needs
from game.rules.sheets.base import Adjustment, Amount, Entry, Mistake, at, one_of
from game.rules.sheets.damage import check_plain
from game.rules.sheets.effects import EffectSheet
from game.rules.sheets.powers import PowerSheet
from game.rules.sheets.statuses import ResistanceTable, Warded, resistances

Speed = Annotated[int, Meta(ge=1, le=30)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Resistances = dict[Warded, Percent]
Small = Annotated[int, Meta(ge=0, le=30)]


class WeaponSheet(ArmSheet, kw_only=True):
    speed: Speed
    precision: Adjustment = 0
    multiplier: Annotated[float, Meta(ge=0, le=10)] = 1
    negation: Small = 0
    critical_chance: Percent = 5
    critical_multiple: Amount = 2
    heavy_thrown: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.heavy_thrown and not self.range:
            raise Mistake("range", "a thrown weapon needs a range.")


class ArmorSheet(Entry, kw_only=True):
    glance: Small = 0
    hit: Small = 0
    penalty: Small = 0
    resist: ResistanceTable = field(default_factory=dict)
    resist_percent: Resistances = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.hit < self.glance:
            raise Mistake("hit", f"the hit bonus cannot be less than the glance bonus, {self.glance}.")

    def traits(self) -> tuple[StatusEffect, ...]:
        granted = resistances(self.resist, {}, self.resist_percent)
        return (StatusEffect(self.name, "end_of_encounter", resistances=granted),) if granted else ()


class SpellSheet(PowerSheet, kw_only=True):
    """With `against`, it is a casting attack."""

    speed: Speed
    against: Annotated[str, one_of("defense")] = ""
    damage: Damage | None = None

    @property
    def attacks(self) -> bool:
        return bool(self.against)

    def __post_init__(self) -> None:
        if self.damage and not self.against:
            raise Mistake("against", "a spell that does damage rolls against a defense. Name one.")
        super().__post_init__()
        check_plain("damage", self.damage)
        check_needs(self)
        for key, effects in (("hit", self.hit), ("miss", self.miss), ("always", self.always)):
            with at(key):
                for effect in effects:
                    _check_save(effect)


def _check_save(effect: EffectSheet) -> None:
    if effect.until == "save_ends" and not effect.keyword:
        raise Mistake("keyword", 'an effect that a save ends names the attribute, such as keyword = "con".')
    if effect.keyword and effect.until != "save_ends":
        raise Mistake("until", 'an effect that names an attribute is ended by a save. Add until = "save ends".')
