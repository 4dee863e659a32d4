"""A hero's numbers, worked out from its sheet."""

from collections.abc import Collection
from functools import partial
from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from game.model.creatures import Creature
from game.model.powers import MELEE, RANGED, Power, Shape
from game.model.statuses import Damage
from game.model.words import choose
from game.rules.d20.actions import common_actions
from game.rules.d20.creature import D20Creature
from game.rules.d20.sheets.creatures import D20CreatureSheet, experience
from game.rules.d20.sheets.powers import FISTS, Ability, D20PowerSheet, Weapon
from game.rules.sheets.base import ContentError, Distance, Entry, EntryIndex, SmallAmount, one_of
from game.rules.sheets.creatures import basics_first
from game.rules.sheets.offers import Offer
from game.rules.sheets.powers import LONGEST_REACH

BASE_DEFENSE = 10
SPEED, SPEED_IN_HEAVY_ARMOR = 6, 5
HERO_LEVEL_BONUS = 2
"""With all its powers fresh, a hero is a match for a monster so many levels higher, and costs as much."""


class ClassSheet(Entry, kw_only=True):
    defenses: dict[Literal["fortitude", "reflex", "will"], SmallAmount] = field(default_factory=dict)
    hp: Annotated[int, Meta(ge=1, le=99)]
    hp_per_level: SmallAmount
    surges: SmallAmount
    offers: Annotated[tuple[Offer, ...], Meta(max_length=60)] = ()

    def __post_init__(self) -> None:
        offered = [key for offer in self.offers for key in offer.choices]
        for twice in (key for key in offered if offered.count(key) > 1):
            raise ContentError("offers", f'"{twice}" is offered twice.')


class ArmorSheet(Entry, kw_only=True):
    ac: SmallAmount = 0
    heavy: bool = False


class WeaponSheet(Entry, kw_only=True):
    damage: Damage
    proficiency: SmallAmount = 0
    bonus: Annotated[int, Meta(ge=-10, le=10)] = 0
    reach: Annotated[int, Meta(ge=1, le=LONGEST_REACH)] = 1
    range: Distance | None = None
    long_range: Distance | None = None

    def __post_init__(self) -> None:
        if self.long_range and self.long_range < (self.range or self.long_range + 1):
            raise ContentError("long_range", "it needs a range that is no longer than it.")


_UNARMED = WeaponSheet(name="Fists", damage=FISTS)


class HeroSheet(D20CreatureSheet, kw_only=True):
    hero_class: Annotated[str, one_of("class")] = field(name="class")
    armor: Annotated[str, one_of("armor")] = ""
    shield: SmallAmount = 0
    melee: Annotated[str, one_of("weapon")] = ""
    ranged: Annotated[str, one_of("weapon")] = ""

    def creature(self, kind: str, entries: EntryIndex) -> Creature:
        hero_class = entries.get(ClassSheet, self.hero_class)
        armor = entries.get(ArmorSheet, self.armor) if self.armor else ArmorSheet()
        hp = hero_class.hp + self.constitution + hero_class.hp_per_level * (self.level - 1)
        base, quickness = BASE_DEFENSE + self.half_level, self._better("dexterity", "intelligence")
        builder = self.builder(kind, entries, partial(self._power, entries=entries))
        traits, powers = self.trait_effects(builder), builder.listed_powers(self.powers)
        return D20Creature(
            **self.common_fields(kind, experience(self.level + HERO_LEVEL_BONUS)),
            **self.skills(),
            role=f"Level {self.level} {hero_class.name.lower()}",
            hero=True,
            hp=hp,
            surges=max(0, hero_class.surges + self.modifier("constitution")),
            surge_value=hp // 4,
            speed=SPEED_IN_HEAVY_ARMOR if armor.heavy else SPEED,
            ac=base + armor.ac + self.shield + (0 if armor.heavy else quickness),
            fortitude=base + self._better("strength", "constitution") + hero_class.defenses.get("fortitude", 0),
            reflex=base + quickness + hero_class.defenses.get("reflex", 0) + self.shield,
            will=base + self._better("wisdom", "charisma") + hero_class.defenses.get("will", 0),
            initiative=self.check("dexterity"),
            traits=traits,
            shared_powers=builder.shared_powers,
            powers=basics_first(
                self._basic_attack(MELEE, "melee", entries),
                *([self._basic_attack(RANGED, "ranged", entries)] if self.ranged else []),
                *powers,
                *common_actions(self.check("strength"), action_points=1, hero=True),
            ),
        )

    def offers(self, entries: EntryIndex) -> tuple[Offer, ...]:
        return tuple(sorted(entries.get(ClassSheet, self.hero_class).offers, key=lambda offer: offer.level))

    def with_picks(self, kind: str, entries: EntryIndex, picks: Collection[str], level: int | None) -> Creature:
        offers = self.offers(entries)
        offered = [key for offer in offers for key in offer.choices]
        picked = {choose(key, offered, f"{self.hero_class} power or trait") for key in picks}
        powers = tuple(key for offer in offers for key in offer.powers if key in picked)
        traits = tuple(key for offer in offers for key in offer.traits if key in picked)
        return replace(self, level=level or self.level, powers=powers, traits=traits).creature(kind, entries)

    def _better(self, one: Ability, other: Ability) -> int:
        return max(self.modifier(one), self.modifier(other))

    def _basic_attack(self, key: str, shape: Shape, entries: EntryIndex) -> Power:
        sheet = D20PowerSheet(weapon_dice=1, written_shape=shape)
        return replace(self._power(key, sheet, entries), name=self._weapon_for(sheet, entries).name, group="basic")

    def _power(self, key: str, sheet: D20PowerSheet, entries: EntryIndex) -> Power:
        """Builds a power for this hero. One that states its `attack` has final numbers, as a monster's does."""
        ability = sheet.attack_ability
        bonus, damage_bonus = self.check(ability), self.modifier(ability)
        weapon = None
        if sheet.uses_weapon:
            held = self._weapon_for(sheet, entries)
            bonus, damage_bonus = bonus + held.proficiency + held.bonus, damage_bonus + held.bonus
            weapon = (
                Weapon(held.damage, held.range or 1, held.long_range or 0)
                if sheet.shoots
                else Weapon(held.damage, held.reach)
            )
        if sheet.attack is not None:
            return sheet.build(key, sheet.attack, damage_bonus if weapon else 0, weapon)
        return sheet.build(key, bonus, damage_bonus, weapon)

    def _weapon_for(self, sheet: D20PowerSheet, entries: EntryIndex) -> WeaponSheet:
        if not sheet.shoots:
            return entries.get(WeaponSheet, self.melee) if self.melee else _UNARMED
        if not self.ranged:
            raise ContentError("ranged", f"it is missing, and {sheet.name} needs a ranged weapon.")
        weapon = entries.get(WeaponSheet, self.ranged)
        if not weapon.range:
            raise ContentError("ranged", f'the weapon "{self.ranged}" has no range.')
        return weapon
