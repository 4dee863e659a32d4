"""All that a rule set's content files hold, ready for use."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol, runtime_checkable

from msgspec import structs

from game.content.catalog.entries import EventEntry
from game.content.catalog.heroes import Build, Item, built_creature
from game.model.creatures import Creature
from game.model.errors import BadInput
from game.model.heroes import Hero, Member
from game.model.words import canonical, choose
from game.rules.sheets.base import EntryIndex
from game.rules.sheets.creatures import CreatureSheet
from game.rules.sheets.offers import Offer
from game.rules.sheets.things import thing_kind


@runtime_checkable
class _MayBeSummoned(Protocol):
    @property
    def summoned(self) -> bool: ...


@dataclass(frozen=True)
class Warband:
    name: str
    kinds: tuple[str, ...]


@dataclass(frozen=True)
class Catalog:
    """A rule set's creatures, things and warbands. Treat it as read-only: the bundled one is shared."""

    rules: str
    creatures: Mapping[str, Creature]
    """The creatures, by kind."""
    things: Mapping[str, Creature]
    """The props, traps and doors, by kinds such as "prop/crate"."""
    events: tuple[EventEntry, ...]
    warbands: Mapping[str, Warband]
    """The ready-made warbands, by key. An author's come first."""
    builds: Mapping[str, Build]
    """The ready-made heroes that have a class, by kind."""
    items: Mapping[str, Item]
    budget: int
    """The points that a warband may cost."""
    files: tuple[Path, ...]
    """The author's content files and their pictures."""
    _sheets: Mapping[str, CreatureSheet]
    """The sheet of each creature, by kind."""
    _entries: EntryIndex
    notes: tuple[str, ...] = ()
    """What had to change for these rules, if the author's files were written for others."""

    @property
    def recruits(self) -> dict[str, Creature]:
        """The creatures that a warband can have, by kind: all but those that are only summoned."""
        summoned = {kind for kind, one in self._sheets.items() if isinstance(one, _MayBeSummoned) and one.summoned}
        return {kind: self.creatures[kind] for kind in self._sheets if kind not in summoned}

    def creature(self, member: Member) -> Creature:
        """Returns the creature of a kind, given in any spelling, or of a built hero. Raises `BadInput`."""
        if isinstance(member, Hero):
            return built_creature(self.build(member.kind), member, tuple(self.item(key).key for key in member.items))
        return self.creatures.get(member) or self.creatures[choose(member, self.creatures, "creature")]

    def thing_keys(self, table: str) -> list[str]:
        """Returns the keys of the table "prop", "trap" or "door"."""
        return [
            kind.partition("/")[2] for kind, thing in self.things.items() if thing.prop and thing.prop.role == table
        ]

    def thing(self, table: str, key: str) -> Creature:
        """Returns a "prop", a "trap" or a "door", given its key in any spelling."""
        return self.things[thing_kind(table, choose(key, self.thing_keys(table), f"kind of {table}"))]

    def offers(self, kind: str) -> tuple[Offer, ...]:
        """Returns what a creature's class offers, in order of level. One with no class gets nothing."""
        return self.builds[kind].offers if kind in self.builds else ()

    def picks(self, kind: str) -> list[str]:
        """Returns those of its class's offers that a creature has."""
        return list(self.builds[kind].picks) if kind in self.builds else []

    def build(self, kind: str) -> Build:
        """Returns what a built hero of a kind starts from. Raises `BadInput` for a kind that has no class."""
        if kind in self.builds:
            return self.builds[kind]
        if canonical(kind) in self.creatures.keys() - self.builds:
            raise BadInput(f'"{kind}" has no class, so nothing is offered to it.')
        return self.builds[choose(kind, self.builds, f"{self.rules} hero")]

    def item(self, key: str) -> Item:
        """Returns an item, given its key in any spelling."""
        return self.items.get(key) or self.items[choose(key, self.items, "item")]

    def with_picks(self, kind: str, picks: Collection[str], level: int | None = None) -> Creature:
        """Returns a hero that has only these of its class's offers, at its own level or another. Raises `BadInput`."""
        build = self.build(kind)
        return build.creature(kind, level or build.level, picks, build.items)

    def with_heroes(self, members: Iterable[Member]) -> "Catalog":
        """Returns a catalog whose `creatures` also have those of any built heroes. Raises `BadInput`."""
        built = [self.creature(member) for member in members if isinstance(member, Hero)]
        return replace(self, creatures={**self.creatures, **{each.kind: each for each in built}}) if built else self

    def variant(self, kind: str, based_on: str, name: str, level_change: int) -> Creature:
        """Returns the creature that an entry with only those three keys would give. It cannot be a `d20` hero."""
        sheet = structs.replace(self._sheets[based_on], name=name, level_change=level_change)
        return sheet.creature(kind, self._entries)

    def with_summons(self, kinds: Iterable[str]) -> dict[str, Creature]:
        """Returns some creatures by kind, with all that they could bring into a battle."""
        found = list(dict.fromkeys(kinds))
        for kind in found:
            found += [each for each in dict.fromkeys(self.creatures[kind].summons) if each not in found]
        return {kind: self.creatures[kind] for kind in found}

    def points(self, members: Iterable[Member]) -> int:
        return sum(self.creature(member).points for member in members)
