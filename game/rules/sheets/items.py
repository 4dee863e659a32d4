"""The sheet for an item. A rule set that has heroes subclasses it to add its numbers."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from game.model.heroes import TIERS, Slot, item_power_key
from game.rules.sheets.base import ContentError, Entry, EntryIndex, Points, Prose, table_or_key
from game.rules.sheets.effects import TraitSheet
from game.rules.sheets.powers import PowerSheet

ITEM = "item"
"""The name of the table."""


class ItemSheet(Entry, kw_only=True):
    slot: Slot
    tier: Annotated[int, Meta(ge=TIERS[0], le=TIERS[-1])] = TIERS[0]
    flavor: Prose = ""
    points: Points | None = None
    traits: Annotated[tuple[Annotated[object, table_or_key("trait")], ...], Meta(max_length=4)] = ()
    powers: Annotated[tuple[Annotated[object, table_or_key("power")], ...], Meta(max_length=4)] = ()

    def __post_init__(self) -> None:
        if self.slot == "potion" and (self.traits or len(self.powers) != 1):
            raise ContentError("powers", "a potion has one power, and no traits.")

    @property
    def cost(self) -> int:
        """What it adds to its bearer's points."""
        raise NotImplementedError

    @property
    def needs(self) -> tuple[str, ...]:
        """What its bearer must have, in words."""
        raise NotImplementedError

    def gear_text(self, entries: EntryIndex) -> str:
        """Returns what it does besides its traits and powers, in sentences."""
        raise NotImplementedError

    def trait_sheets(self, entries: EntryIndex) -> Iterator[TraitSheet]:
        """Yields its traits. One that is written in place takes the item's name, unless it has its own."""
        for each in self.traits:
            sheet = each if isinstance(each, TraitSheet) else entries.get(TraitSheet, str(each))
            yield replace(sheet, name=sheet.name or self.name)

    def power_sheets(
        self, key: str, entries: EntryIndex, sheet_type: type[PowerSheet], copies: int
    ) -> Iterator[tuple[str, PowerSheet]]:
        """Yields its powers with their keys. A potion's is a daily power, with a use for each of the `copies`."""
        for number, each in enumerate(self.powers, 1):
            sheet = each if isinstance(each, PowerSheet) else entries.get(sheet_type, str(each))
            sheet = replace(sheet, name=sheet.name or self.name, flavor=sheet.flavor or self.flavor)
            if self.slot == "potion":
                once = replace(sheet, name=self.name, usage="daily", uses=copies, recharge=None, shares="")
                yield item_power_key(key), once
            else:
                yield each if isinstance(each, str) else item_power_key(key, number), sheet
