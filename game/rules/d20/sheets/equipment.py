"""The sheets for what a hero carries: plain weapons and armor, and items."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from game.model.heroes import Slot
from game.model.statuses import Damage
from game.rules.sheets.base import ContentError, Distance, Entry, EntryIndex, SmallAmount, refuse, table_or_key
from game.rules.sheets.items import ItemSheet
from game.rules.sheets.powers import LONGEST_REACH

Bonus = Annotated[int, Meta(ge=-10, le=10)]
Hand = Literal["melee", "ranged"]
Requirement = Literal[Hand, "weapons", "spells", "heavy_armor", "light_armor", "shield"]
REQUIREMENTS: dict[Requirement, str] = {
    "melee": "melee weapon powers",
    "ranged": "ranged weapon powers",
    "weapons": "weapon powers",
    "spells": "spells",
    "heavy_armor": "heavy armor",
    "light_armor": "light armor",
    "shield": "a shield",
}
_OF_SLOT: dict[Slot, Requirement] = {"weapon": "weapons", "implement": "spells"}
_MOST_WEAPON_DICE = 3
"""So that no power, which may roll them six times, goes past the limit of a roll."""
ITEM_POINTS, POTION_POINTS = (12, 25, 55), (15, 30, 45)
"""By tier."""


class ArmorSheet(Entry, kw_only=True):
    ac: SmallAmount = 0
    heavy: bool = False


class WeaponSheet(Entry, kw_only=True):
    damage: Damage
    proficiency: SmallAmount = 0
    bonus: Bonus = 0
    reach: Annotated[int, Meta(ge=1, le=LONGEST_REACH)] = 1
    range: Distance | None = None
    long_range: Distance | None = None

    def __post_init__(self) -> None:
        if self.long_range and self.long_range < (self.range or self.long_range + 1):
            raise ContentError("long_range", "it needs a range that is no longer than it.")


class D20ItemSheet(ItemSheet, kw_only=True):
    bonus: Bonus = 0
    """To weapon attacks, to spells, to AC or to the other defenses, by its slot."""
    only_for: tuple[Requirement, ...] = field(name="for", default=())
    melee: Annotated[object, table_or_key("weapon")] = ""
    ranged: Annotated[object, table_or_key("weapon")] = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        refuse(
            ("slot", (self.melee or self.ranged) and self.slot != "weapon", 'only a "weapon" has melee or ranged.'),
            ("bonus", self.bonus and self.slot == "potion", "a potion has none. Give its power one."),
            (
                "",
                not (self.bonus or self.melee or self.ranged or self.traits or self.powers),
                "this item does nothing. Give it a bonus, traits or powers.",
            ),
        )

    @property
    def cost(self) -> int:
        by_tier = POTION_POINTS if self.slot == "potion" else ITEM_POINTS
        return by_tier[self.tier - 1] if self.points is None else self.points

    @property
    def requirements(self) -> tuple[Requirement, ...]:
        implied = self.slot not in _OF_SLOT or (self.slot == "weapon" and len(self.hands) == 1)
        return self.only_for if implied else (*self.only_for, _OF_SLOT[self.slot])

    @property
    def needs(self) -> tuple[str, ...]:
        return tuple(REQUIREMENTS[each] for each in self.requirements)

    @property
    def hands(self) -> tuple[Hand, ...]:
        """The weapons that a weapon's bonus is for."""
        both: tuple[Hand, ...] = ("melee", "ranged")
        return tuple(hand for hand in both if hand in self.only_for) or both

    def weapon(self, hand: Hand, plain: WeaponSheet | None, entries: EntryIndex) -> WeaponSheet | None:
        """Returns the weapon that its bearer has in place of a `plain` one."""
        held = self._own_weapon(hand, entries) or plain
        return replace(held, bonus=held.bonus + self.bonus) if held and hand in self.hands else held

    def _own_weapon(self, hand: Hand, entries: EntryIndex) -> WeaponSheet | None:
        written = getattr(self, hand)
        if not written:
            return None
        sheet = written if isinstance(written, WeaponSheet) else entries.get(WeaponSheet, written)
        if hand == "ranged" and not sheet.range:
            raise ContentError("ranged", "this weapon has no range.")
        if sheet.damage.roll.count > _MOST_WEAPON_DICE:
            raise ContentError(hand, f"it has {sheet.damage.roll.count} dice, and the limit is {_MOST_WEAPON_DICE}.")
        return replace(sheet, name=self.name)

    def gear_text(self, entries: EntryIndex) -> str:
        return " ".join(self._gear_sentences(entries))

    def _gear_sentences(self, entries: EntryIndex) -> Iterator[str]:
        if melee := self._own_weapon("melee", entries):
            reach = f", reach {melee.reach}" * (melee.reach > 1)
            yield f"Replaces your melee weapon: {_damage(melee)}{reach}."
        if ranged := self._own_weapon("ranged", entries):
            far = f"/{ranged.long_range}" * bool(ranged.long_range)
            yield f"Replaces your ranged weapon: {_damage(ranged)}, range {ranged.range}{far}."
        if self.bonus:
            hand = f"{self.hands[0]} " * (len(self.hands) == 1)
            to = {
                "weapon": f"attack and damage with {hand}weapons",
                "implement": "attack and damage with spells",
                "armor": "AC",
                "trinket": "Fortitude, Reflex and Will",
            }
            yield f"{self.bonus:+} to {to[self.slot]}."


def _damage(weapon: WeaponSheet) -> str:
    return " ".join(filter(None, [str(weapon.damage.roll), " and ".join(weapon.damage.types), "damage"]))
