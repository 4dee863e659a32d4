"""The sheet for what a class offers at a level."""

from collections.abc import Collection, Iterable
from typing import Annotated, Protocol, runtime_checkable

from msgspec import Meta

from game.rules.sheets.base import EntryIndex, Sheet, one_of, refuse
from game.rules.sheets.creatures import CreatureSheet

MOST_CHOICES = 16


class Offer(Sheet, kw_only=True):
    """Some powers and traits, of which a hero takes `pick` on reaching a level."""

    level: Annotated[int, Meta(ge=1, le=30)]
    pick: Annotated[int, Meta(ge=1, le=MOST_CHOICES)] = 1
    powers: Annotated[tuple[Annotated[str, one_of("power")], ...], Meta(max_length=MOST_CHOICES)] = ()
    traits: Annotated[tuple[Annotated[str, one_of("trait")], ...], Meta(max_length=MOST_CHOICES)] = ()

    def __post_init__(self) -> None:
        count = len(self.choices)
        refuse(
            ("", not count, f"an offer of level {self.level} is empty. Give it powers or traits."),
            (
                "pick",
                0 < count < self.pick,
                f"an offer of level {self.level} picks {self.pick}, and lists only {count}.",
            ),
        )

    @property
    def choices(self) -> tuple[str, ...]:
        return self.traits + self.powers


@runtime_checkable
class HasOffers(Protocol):
    """The sheet of a creature that gains levels and carries items."""

    @property
    def level(self) -> int: ...

    @property
    def summary(self) -> str: ...

    @property
    def items(self) -> tuple[str, ...]: ...

    def class_name(self, entries: EntryIndex) -> str: ...

    def offers(self, entries: EntryIndex) -> tuple[Offer, ...]:
        """Returns what its class offers, in order of level."""

    def changed(self, entries: EntryIndex, level: int, picks: Collection[str], items: Iterable[str]) -> CreatureSheet:
        """Returns it at another level, with only these of its class's offers and these items, or raises `BadInput`."""

    def lacks(self, item: str, entries: EntryIndex, picks: Collection[str] | None = None) -> str:
        """Returns what an item needs that it lacks, or "". Without `picks`, all that its class offers counts."""
