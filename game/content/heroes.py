"""Makes and changes built heroes. Each function returns a new `Hero`, and `Catalog.creature` gives its numbers."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.content.catalog import Build, Catalog, Item
from game.model.errors import BadInput
from game.model.heroes import COLORS, EMBLEMS, SLOTS, Hero, Look, Slot, item_power_key
from game.model.words import canonical, choose
from game.paths import ASSETS
from game.rules.sheets.offers import Offer


def builds(catalog: Catalog) -> dict[str, list[Build]]:
    """Returns the builds that a player can choose from, by the name of their class."""
    by_class: dict[str, list[Build]] = {}
    for build in filter(None, map(catalog.builds.get, catalog.recruits)):
        if build.original and build.offers and build.takes_any_pick:
            by_class.setdefault(build.class_name, []).append(build)
    return by_class


@cache
def hero_names() -> tuple[str, ...]:
    return tuple((ASSETS / "hero_names.txt").read_text(encoding="utf-8").split())


def new_hero(
    catalog: Catalog,
    kind: str,
    level: int = 1,
    *,
    name: str = "",
    others: Sequence[Hero] = (),
    random: Random | None = None,
) -> Hero:
    """Returns a hero of a build with its usual picks, and a name and a look that none of the `others` has.

    Without `random`, the same arguments give the same hero. Raises `BadInput` for a kind that has no class.
    """
    build = catalog.build(kind)
    random = random or Random(f"{build.kind} {len(others)}")
    name, look = name or unused_name(others, random), unused_look(others, random)
    return with_usual_picks(catalog, Hero(name=name, kind=build.kind, look=look, level=level, items=build.items))


def unused_name(others: Sequence[Hero], random: Random) -> str:
    """Returns a name, if possible with an initial that none of the `others` has."""
    initials, names = {canonical(hero.name)[:1] for hero in others}, {hero.name for hero in others}
    unused = [name for name in hero_names() if name not in names] or list(hero_names())
    return random.choice([name for name in unused if canonical(name)[0] not in initials] or unused)


def unused_look(others: Sequence[Hero], random: Random) -> Look:
    """Returns a look with the color and the emblem that are rarest among the `others`."""
    colors, emblems = Counter(hero.look.color for hero in others), Counter(hero.look.emblem for hero in others)
    return Look(
        min(random.sample(COLORS, len(COLORS)), key=colors.__getitem__),
        min(random.sample(EMBLEMS, len(EMBLEMS)), key=emblems.__getitem__),
    )


def check_hero(catalog: Catalog, hero: Hero) -> None:
    """Raises `BadInput` unless a hero is one that a player could have built. It may still have picks to make."""
    if not hero.name.strip():
        raise BadInput("a hero has no name.")
    catalog.creature(hero)
    for offer in catalog.build(hero.kind).offers:
        picked = picked_from(offer, hero)
        if picked and offer.level > hero.level:
            raise BadInput(f'{hero.name} is of level {hero.level}, and "{picked[0]}" needs level {offer.level}.')
        if len(picked) > offer.pick:
            raise BadInput(f"{hero.name} can have only {offer.pick} of these: {', '.join(picked)}.")
    for item in hero.items:
        if refusal := item_refusal(catalog, hero, item):
            raise BadInput(f'{hero.name} cannot use "{item}". {refusal}.')


# Levels and picks


def offers(catalog: Catalog, hero: Hero) -> list[Offer]:
    """Returns the offers up to a hero's level, whether or not it has picked from them."""
    return [offer for offer in catalog.build(hero.kind).offers if offer.level <= hero.level]


def picked_from(offer: Offer, hero: Hero) -> list[str]:
    return [key for key in map(canonical, hero.picks) if key in offer.choices]


def open_offers(catalog: Catalog, hero: Hero) -> list[Offer]:
    """Returns the offers that a hero has yet to pick from, in order of level."""
    return [offer for offer in offers(catalog, hero) if len(picked_from(offer, hero)) < offer.pick]


def with_pick(catalog: Catalog, hero: Hero, key: str) -> Hero:
    """Returns a hero with a pick. If it has all that it may from that offer, the one that it took first goes."""
    by_key = {each: offer for offer in offers(catalog, hero) for each in offer.choices}
    key = choose(key, by_key, f"pick for level {hero.level}")
    rivals = [each for each in picked_from(by_key[key], hero) if each != key]
    rest = without_picks(hero, [key, *rivals[: max(0, len(rivals) + 1 - by_key[key].pick)]])
    return replace(hero, picks=(*rest.picks, key))


def without_picks(hero: Hero, keys: Iterable[str]) -> Hero:
    dropped = set(keys)
    return replace(hero, picks=tuple(key for key in hero.picks if canonical(key) not in dropped))


def with_usual_picks(catalog: Catalog, hero: Hero) -> Hero:
    """Returns a hero that has made all its open picks as its build usually does."""
    usual, picks = catalog.build(hero.kind).usual_picks, list(hero.picks)
    for offer in open_offers(catalog, hero):
        picked = picked_from(offer, hero)
        ranked = dict.fromkeys(key for key in (*usual, *offer.choices) if key in offer.choices and key not in picked)
        picks += list(ranked)[: offer.pick - len(picked)]
    return replace(hero, picks=tuple(picks))


def with_forced_picks(catalog: Catalog, hero: Hero) -> Hero:
    """Returns a hero that has taken the open offers which leave it no choice."""
    forced = [offer for offer in open_offers(catalog, hero) if offer.pick == len(offer.choices)]
    keys = [key for offer in forced for key in offer.choices]
    return replace(hero, picks=(*without_picks(hero, keys).picks, *keys))


def with_level(catalog: Catalog, hero: Hero, level: int) -> Hero:
    """Returns a hero at another level. It loses the picks of any higher one, and has yet to make new ones."""
    too_high = {key for offer in catalog.build(hero.kind).offers if offer.level > level for key in offer.choices}
    return replace(without_picks(hero, too_high), level=level)


# Items


class Equipped(NamedTuple):
    hero: Hero
    replaced: str | None
    """The item that had to come off."""


def item_refusal(catalog: Catalog, hero: Hero, item: str) -> str | None:
    """Returns why a hero cannot use an item, such as "Needs spells"."""
    lacks = catalog.build(hero.kind).lacks(catalog.item(item).key)
    return f"Needs {lacks}" if lacks else None


def can_use(catalog: Catalog, hero: Hero, item: str) -> bool:
    return item_refusal(catalog, hero, item) is None


def suits(catalog: Catalog, hero: Hero, item: str) -> bool:
    """Whether a hero can use an item with the powers that it has now, and not only with some that it could pick."""
    return not catalog.build(hero.kind).lacks(catalog.item(item).key, hero.picks)


def slots(catalog: Catalog, hero: Hero) -> list[Slot]:
    """Returns the slots that a hero can use some item of."""
    usable = {item.slot for item in catalog.items.values() if can_use(catalog, hero, item.key)}
    return [slot for slot in SLOTS if slot in usable or in_slot(catalog, hero, slot)]


def in_slot(catalog: Catalog, hero: Hero, slot: Slot) -> list[Item]:
    return [item for item in map(catalog.item, hero.items) if item.slot == slot]


def in_the_way(catalog: Catalog, hero: Hero, slot: Slot) -> Item | None:
    """Returns the item that a new one for a slot would replace by default, or None if there is room."""
    worn = in_slot(catalog, hero, slot)
    return worn[0] if len(worn) >= SLOTS[slot] else None


def equip(catalog: Catalog, hero: Hero, item: str, replacing: str | None = None) -> Equipped:
    """Returns a hero with an item on. If its slot is full, `replacing` comes off, or else the oldest there.

    Raises `BadInput` if the hero cannot use it.
    """
    new = catalog.item(item)
    if refusal := item_refusal(catalog, hero, item):
        raise BadInput(f"{hero.name} cannot use {new.name}. {refusal}.")
    worn = [each.key for each in in_slot(catalog, hero, new.slot)]
    replaced = None if len(worn) < SLOTS[new.slot] else replacing if replacing in worn else worn[0]
    rest = unequip(hero, replaced) if replaced else hero
    return Equipped(replace(hero, items=(*rest.items, new.key)), replaced)


def unequip(hero: Hero, item: str) -> Hero:
    """Returns a hero without an item, or with one fewer of a potion."""
    at = list(map(canonical, hero.items)).index(canonical(item))
    return replace(hero, items=hero.items[:at] + hero.items[at + 1 :])


class AfterBattle(NamedTuple):
    hero: Hero
    """Without the potions that it used."""
    spent: tuple[str, ...]
    """Without those potions' powers, so that the next potion of the same key is full."""
    used: tuple[str, ...]
    """The keys of those potions."""


def use_up_potions(catalog: Catalog, hero: Hero, spent: Iterable[str]) -> AfterBattle:
    """Takes away a potion for each time that the key of its power is in `spent`."""
    rest, used = [], []
    for key in spent:
        potions = {item_power_key(item.key): item.key for item in in_slot(catalog, hero, "potion")}
        if key in potions:
            hero = unequip(hero, potions[key])
            used.append(potions[key])
        else:
            rest.append(key)
    return AfterBattle(hero, tuple(rest), tuple(used))
