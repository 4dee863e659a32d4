"""A catalog's builds and items, and the creature of a built hero."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import blake2b
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.content.catalog.dice_limit import check_dice
from game.model.creatures import Creature
from game.model.errors import BadInput
from game.model.heroes import FigureName, Hero, Slot
from game.model.powers import Power
from game.model.words import printable
from game.rules.describe.changes import Feature, features
from game.rules.registry import rule_set
from game.rules.sheets.base import EntryIndex
from game.rules.sheets.creatures import CreatureSheet
from game.rules.sheets.items import ItemSheet
from game.rules.sheets.offers import HasOffers, Offer


@dataclass(frozen=True, eq=False)
class Build:
    """A ready-made hero, as what a built hero starts from."""

    kind: str
    name: str
    summary: str
    """How it plays."""
    class_name: str
    level: int
    offers: tuple[Offer, ...]
    picks: tuple[str, ...]
    """Those of its offers that the ready-made hero has."""
    usual_picks: tuple[str, ...]
    """Those, and then the picks of the heroes that are based on it."""
    items: tuple[str, ...]
    original: bool
    """It is based on no other hero."""
    _sheet: HasOffers
    _entries: EntryIndex

    def creature(self, kind: str, level: int, picks: Collection[str], items: Iterable[str]) -> Creature:
        """Builds a creature of a new kind with only these picks and items. Raises `BadInput`."""
        creature = self._sheet.changed(self._entries, level, picks, items).creature(kind, self._entries)
        check_dice(creature)
        return creature

    def entry(self, hero: Hero) -> dict[str, object]:
        """Returns the keys of an entry in a content file that fights as a hero of this build does."""
        own = msgspec.to_builtins(self._sheet)
        changed = msgspec.to_builtins(self._sheet.changed(self._entries, hero.level, hero.picks, hero.items))
        keys = {key: value for key, value in changed.items() if value not in (own[key], None)}
        return {"based_on": self.kind, "name": printable(hero.name), **keys}

    @cached_property
    def takes_any_pick(self) -> bool:
        """Whether all its offers can be built. An author's file loads even if one that no hero has cannot."""
        try:
            self.creature(self.kind, self.level, [key for offer in self.offers for key in offer.choices], ())
        except BadInput:
            return False
        return True

    @lru_cache(maxsize=4096)  # noqa: B019 (it is bounded, and a screen asks about every item)
    def lacks(self, item: str, picks: tuple[str, ...] | None = None) -> str:
        """Returns what an item needs that it lacks, or "". Without `picks`, all that its class offers counts."""
        return self._sheet.lacks(item, self._entries, picks)


def read_builds(
    sheets: Mapping[str, CreatureSheet], ancestors: Mapping[str, str], entries: EntryIndex
) -> dict[str, Build]:
    """Returns a build for each creature that has a class. `ancestors` has the kind that each is at last based on."""
    builds = {}
    for kind, sheet in sheets.items():
        if isinstance(sheet, HasOffers):
            offers = sheet.offers(entries)
            family = [sheet, *(sheets[other] for other in sheets if ancestors[other] == ancestors[kind])]
            offered = [key for offer in offers for key in offer.choices]
            picks = [tuple(key for key in offered if key in each.traits + each.powers) for each in family]
            builds[kind] = Build(
                kind=kind,
                name=sheet.name,
                summary=sheet.summary or sheet.flavor,
                class_name=sheet.class_name(entries),
                level=sheet.level,
                offers=offers,
                picks=picks[0],
                usual_picks=tuple(dict.fromkeys(key for each in picks for key in each)),
                items=sheet.items,
                original=ancestors[kind] == kind,
                _sheet=sheet,
                _entries=entries,
            )
    return builds


@lru_cache(maxsize=1024)
def built_creature(build: Build, hero: Hero, items: tuple[str, ...]) -> Creature:
    """Returns a hero's creature. Its kind comes from all that the hero is, so only equal heroes share one."""
    kind = f"{build.kind}#{blake2b(msgspec.json.encode(hero), digest_size=6).hexdigest()}"
    creature = build.creature(kind, hero.level, hero.picks, items)
    bundled = not Path(creature.figure).is_absolute()
    return replace(
        creature,
        name=printable(hero.name),
        role=f"Level {hero.level} {build.name.lower()}",
        figure=str(FigureName(creature.figure, hero.look if bundled else None)),
        shared_powers=tuple(_with_lasting_pool(power, kind) for power in creature.shared_powers),
    )


def _with_lasting_pool(power: Power, kind: str) -> Power:
    """Counts a granted daily power's uses under a key that stays the same as the hero, and so its kind, changes."""
    return replace(power, pool=(power.pool or power.key).replace(kind, "own")) if power.usage == "daily" else power


class Item:
    """Something that a hero can equip."""

    def __init__(
        self, key: str, sheet: ItemSheet, rules: str, builds: Mapping[str, Build], entries: EntryIndex
    ) -> None:
        self.key, self.name, self.flavor, self.tier, self.points = key, sheet.name, sheet.flavor, sheet.tier, sheet.cost
        self.slot: Slot = sheet.slot
        self.level = 2 * sheet.tier
        """The higher of the two levels that it is meant for."""
        self._sheet, self._rules, self._builds, self._entries = sheet, rules, builds, entries

    @property
    def gear_text(self) -> str:
        """What it does besides its traits and powers, such as "+1 to AC.", or ""."""
        return self._sheet.gear_text(self._entries)

    @property
    def needs(self) -> tuple[str, ...]:
        """What its bearer must have, such as "heavy armor"."""
        return self._sheet.needs

    @cached_property
    def users(self) -> tuple[Build, ...]:
        """The builds that can use it, without those that are based on another."""
        return tuple(build for build in self._builds.values() if build.original and not build.lacks(self.key))

    @cached_property
    def features(self) -> list[Feature]:
        """Its traits and powers, with the numbers of the first build that can use it."""
        if not self.users:
            return []
        return features(rule_set(self._rules), self._on(self.users[0], [self.key]), self._on(self.users[0], []))

    @property
    def description(self) -> str:
        """All that it does, in sentences."""
        texts = [f"{each.name}: " * (each.name != self.name) + str(each) for each in self.features]
        return " ".join(filter(None, [self.gear_text, *texts]))

    def check(self) -> None:
        """Raises `BadInput` if no hero could carry it, or if its powers cannot be built."""
        if not self.users:
            raise BadInput('no hero has all that it is "for".')
        self._on(self.users[0], [self.key])

    def _on(self, build: Build, items: list[str]) -> Creature:
        return build.creature(build.kind, self.level, (), items)
