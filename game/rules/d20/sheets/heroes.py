"""A hero's numbers, worked out from its sheet."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import partial
from typing import Annotated, Literal, get_args

from msgspec import Meta, field
from msgspec.structs import asdict, replace

from game.model.creatures import Creature
from game.model.heroes import POTION, SLOTS, Slot
from game.model.powers import MELEE, RANGED, Power, Shape
from game.model.rolls import Roll
from game.model.statuses import Damage
from game.model.words import choose
from game.rules.d20.actions import common_actions
from game.rules.d20.creature import D20Creature
from game.rules.d20.sheets.creatures import D20CreatureSheet, experience
from game.rules.d20.sheets.equipment import REQUIREMENTS, ArmorSheet, D20ItemSheet, Hand, Requirement, WeaponSheet
from game.rules.d20.sheets.powers import FISTS, Ability, D20PowerSheet, Weapon
from game.rules.sheets.base import ContentError, Entry, EntryIndex, Prose, SmallAmount, one_of
from game.rules.sheets.building import Builder
from game.rules.sheets.creatures import basics_first
from game.rules.sheets.offers import Offer

BASE_DEFENSE = 10
SPEED, SPEED_IN_HEAVY_ARMOR = 6, 5
LEVEL_POINTS = (130, 180, 205, 285, 325, 400)
"""What a hero of each level is worth with all its picks, as the benchmark `points` measures it."""
PICK_PERCENT = 7
"""What each power or trait more or fewer than that adds to its points, or takes off."""
SCORE_LEVEL, SCORE_GAIN = 4, 2
"""On reaching this level, a built hero's highest scores rise by so much."""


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


_UNARMED = WeaponSheet(name="Fists", damage=FISTS)
_STONES = WeaponSheet(name="Stone", damage=Damage(Roll(1, 4)), range=5, long_range=10)
_ABILITIES: tuple[Ability, ...] = get_args(Ability)


class HeroSheet(D20CreatureSheet, kw_only=True):
    hero_class: Annotated[str, one_of("class")] = field(name="class")
    summary: Prose = ""
    points_percent: Annotated[int, Meta(ge=10, le=1000)] = 100
    armor: Annotated[str, one_of("armor")] = ""
    shield: SmallAmount = 0
    melee: Annotated[str, one_of("weapon")] = ""
    ranged: Annotated[str, one_of("weapon")] = ""
    items: Annotated[tuple[Annotated[str, one_of("item")], ...], Meta(max_length=sum(SLOTS.values()))] = ()

    def creature(self, kind: str, entries: EntryIndex) -> Creature:
        self._check_items(entries)
        hero_class, armor = entries.get(ClassSheet, self.hero_class), self._armor(entries)
        hp = hero_class.hp + self.constitution + hero_class.hp_per_level * (self.level - 1)
        base, quickness = BASE_DEFENSE + self.half_level, self._better("dexterity", "intelligence")
        warded = base + self._item_bonus("trinket", entries)
        builder = self.builder(kind, entries, partial(self._power, entries=entries))
        traits, powers = self.trait_effects(builder), builder.listed_powers(self.powers)
        items = [entries.get(D20ItemSheet, key) for key in self.items]
        traits += tuple(builder.trait(sheet) for item in items for sheet in item.trait_sheets(entries))
        powers += self._item_powers(builder, entries)
        common = self.common_fields(kind, self._points(entries))
        common["points"] += sum(item.cost for item in items)
        return D20Creature(
            **common,
            **self.skills(),
            role=f"Level {self.level} {hero_class.name.lower()}",
            hero=True,
            hp=hp,
            surges=max(0, hero_class.surges + self.modifier("constitution")),
            surge_value=hp // 4,
            speed=SPEED_IN_HEAVY_ARMOR if armor.heavy else SPEED,
            ac=base + armor.ac + self.shield + (0 if armor.heavy else quickness) + self._item_bonus("armor", entries),
            fortitude=warded + self._better("strength", "constitution") + hero_class.defenses.get("fortitude", 0),
            reflex=warded + quickness + hero_class.defenses.get("reflex", 0) + self.shield,
            will=warded + self._better("wisdom", "charisma") + hero_class.defenses.get("will", 0),
            initiative=self.check("dexterity"),
            traits=traits,
            shared_powers=builder.shared_powers,
            powers=basics_first(
                self._basic_attack(MELEE, "melee", entries),
                *([self._basic_attack(RANGED, "ranged", entries)] if self._held("ranged", entries) else []),
                *powers,
                *common_actions(self.check("strength"), action_points=1, hero=True),
            ),
        )

    # Levels

    def class_name(self, entries: EntryIndex) -> str:
        return entries.get(ClassSheet, self.hero_class).name

    def offers(self, entries: EntryIndex) -> tuple[Offer, ...]:
        return tuple(sorted(entries.get(ClassSheet, self.hero_class).offers, key=lambda offer: offer.level))

    def changed(self, entries: EntryIndex, level: int, picks: Collection[str], items: Iterable[str]) -> "HeroSheet":
        offers = self.offers(entries)
        offered = [key for offer in offers for key in offer.choices]
        picked = {key if key in offered else choose(key, offered, f"{self.hero_class} power or trait") for key in picks}
        powers = [key for key in self.powers if key not in offered]
        traits = [key for key in self.traits if key not in offered]
        highest = getattr(self, self._best_ability) if self.level < SCORE_LEVEL <= level else None
        return replace(
            _BuiltSheet(**asdict(self)),
            level=level,
            points=None,
            powers=(*powers, *(key for offer in offers for key in offer.powers if key in picked)),
            traits=(*traits, *(key for offer in offers for key in offer.traits if key in picked)),
            items=tuple(items),
            **{each: getattr(self, each) + SCORE_GAIN for each in _ABILITIES if getattr(self, each) == highest},
        )

    # Items

    def lacks(self, item: str, entries: EntryIndex, picks: Collection[str] | None = None) -> str:
        offered = [key for offer in self.offers(entries) for key in offer.powers]
        keys = [key for key in (*self.powers, *offered) if picks is None or key in picks or key not in offered]
        attacks = [sheet for key in keys for sheet in _attacks_in(entries.get(D20PowerSheet, key), entries)]
        heavy = self._armor(entries).heavy
        has: dict[Requirement, bool] = {
            "melee": any(sheet.uses_weapon and not sheet.shoots for sheet in attacks),
            "ranged": any(sheet.uses_weapon and sheet.shoots for sheet in attacks),
            "weapons": any(sheet.uses_weapon for sheet in attacks) or not any(sheet.is_spell for sheet in attacks),
            "spells": any(sheet.is_spell for sheet in attacks),
            "heavy_armor": heavy,
            "light_armor": not heavy,
            "shield": self.shield > 0,
        }
        return next((REQUIREMENTS[each] for each in entries.get(D20ItemSheet, item).requirements if not has[each]), "")

    def _check_items(self, entries: EntryIndex) -> None:
        for slot, count in Counter(entries.get(D20ItemSheet, key).slot for key in self.items).items():
            if count > SLOTS[slot]:
                raise ContentError("items", f'it has {count} of the slot "{slot}", and the limit is {SLOTS[slot]}.')

    def _item(self, slot: Slot, entries: EntryIndex) -> D20ItemSheet | None:
        return next((item for key in self.items if (item := entries.get(D20ItemSheet, key)).slot == slot), None)

    def _item_bonus(self, slot: Slot, entries: EntryIndex) -> int:
        item = self._item(slot, entries)
        return item.bonus if item else 0

    def _item_powers(self, builder: Builder, entries: EntryIndex) -> list[Power]:
        """Builds the powers of its items. Any hero can carry one, so an attack defaults to the highest score."""
        powers: dict[str, Power] = {}
        for item_key, copies in Counter(self.items).items():
            item = entries.get(D20ItemSheet, item_key)
            for key, sheet in item.power_sheets(item_key, entries, D20PowerSheet, copies):
                assert isinstance(sheet, D20PowerSheet)
                sheet = replace(sheet, ability=sheet.ability or self._best_ability) if sheet.attacks else sheet
                source = POTION if item.slot == POTION else sheet.source.replace("martial", "item")
                if key not in self.powers:
                    powers |= {power.key: replace(power, source=source) for power in builder.powers(key, sheet)}
        return list(powers.values())

    # Numbers

    def _points(self, entries: EntryIndex) -> int:
        """Returns its cost without its items, to the nearest 5. Past the table, it grows as a monster's does."""
        known, offers = min(self.level, len(LEVEL_POINTS)), self.offers(entries)
        points = LEVEL_POINTS[known - 1] * experience(self.level) / experience(known)
        usual = sum(offer.pick for offer in offers if offer.level <= self.level)
        extra = len(self.powers + self.traits) - usual if offers else 0
        return 5 * round(points * max(50, 100 + PICK_PERCENT * extra) * self.points_percent / 100**2 / 5)

    @property
    def _best_ability(self) -> Ability:
        return max(_ABILITIES, key=partial(getattr, self))

    def _better(self, one: Ability, other: Ability) -> int:
        return max(self.modifier(one), self.modifier(other))

    def _armor(self, entries: EntryIndex) -> ArmorSheet:
        return entries.get(ArmorSheet, self.armor) if self.armor else ArmorSheet()

    def _basic_attack(self, key: str, shape: Shape, entries: EntryIndex) -> Power:
        sheet = D20PowerSheet(weapon_dice=1, written_shape=shape)
        return replace(self._power(key, sheet, entries), name=self._weapon_for(sheet, entries).name, group="basic")

    def _power(self, key: str, sheet: D20PowerSheet, entries: EntryIndex) -> Power:
        """Builds a power for this hero. One that states its `attack` has final numbers, as a monster's does."""
        ability = sheet.attack_ability
        implement = self._item_bonus("implement", entries) * sheet.is_spell
        bonus, damage_bonus = self.check(ability) + implement, self.modifier(ability) + implement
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

    def _held(self, hand: Hand, entries: EntryIndex) -> WeaponSheet | None:
        plain = entries.get(WeaponSheet, getattr(self, hand)) if getattr(self, hand) else None
        item = self._item("weapon", entries)
        return item.weapon(hand, plain, entries) if item else plain

    def _weapon_for(self, sheet: D20PowerSheet, entries: EntryIndex) -> WeaponSheet:
        if not sheet.shoots:
            return self._held("melee", entries) or _UNARMED
        weapon = self._held("ranged", entries)
        if not weapon:
            raise ContentError("ranged", f"it is missing, and {sheet.name} needs a ranged weapon.")
        if not weapon.range:
            raise ContentError("ranged", f'the weapon "{self.ranged}" has no range.')
        return weapon


class _BuiltSheet(HeroSheet, kw_only=True):
    """A hero whose powers a player picks. If it has no ranged weapon for one, it throws stones."""

    def _weapon_for(self, sheet: D20PowerSheet, entries: EntryIndex) -> WeaponSheet:
        return _STONES if sheet.shoots and not self._held("ranged", entries) else super()._weapon_for(sheet, entries)


def _attacks_in(sheet: D20PowerSheet, entries: EntryIndex) -> Iterator[D20PowerSheet]:
    """Yields the attack of a power, or else those of its first stages. "Melee or ranged" is one of each."""
    stages = [each for effect in sheet.always for each in effect.use]
    for each in [sheet] if sheet.attacks else stages:
        if each in (MELEE, RANGED):
            yield D20PowerSheet(weapon_dice=1, written_shape="melee" if each == MELEE else "ranged")
        elif isinstance(each, D20PowerSheet) and each.attacks:
            yield each
            if each.written_shape == "melee_or_ranged":
                yield D20PowerSheet(weapon=each.uses_weapon, source=each.source)
        elif isinstance(each, str) and entries.has(D20PowerSheet, each):
            yield entries.get(D20PowerSheet, each)
