"""`bloodied list`: the maps, creatures, powers, items and things that there are."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from textwrap import fill

from rich.console import RenderableType
from rich.text import Text

from game.campaign.adventure import RULES
from game.cli.listing_json import (
    THING_TOPICS,
    adventure_rows,
    hit_points,
    listing_json,
    maps_for,
    own_powers,
    powers_with_key,
    thing_key,
    things_under,
)
from game.cli.output import say_json
from game.cli.styled import show, table
from game.content.catalog import Catalog, Item, load_catalog
from game.model.creatures import Creature
from game.model.errors import BadInput
from game.model.phrases import listed
from game.model.powers import Power
from game.model.statuses import StatusEffect
from game.model.words import choose, likely_meant
from game.rules.capabilities import base_capabilities
from game.rules.describe.powers import describe_power, describe_trait
from game.rules.describe.things import describe_prop
from game.rules.protocol import MAIN_STATS
from game.rules.registry import DEFAULT, NAMES, rule_set
from game.rules.sheets.base import ContentError
from game.rules.sheets.offers import Offer

TOPICS = ("maps", "adventures", "creatures", "warbands", "powers", "items", "things")
_LIST_WIDTH = 76


def listing(
    topic: str | None = None, /, *, rules: str | None = None, content: Path | None = None, json: bool = False
) -> None:
    """List the bundled maps, adventures, creatures, powers, items, props, traps and doors.

    Parameters
    ----------
    topic
        Only the maps, adventures, creatures, warbands, powers, items or things. Or one key, for all about it.
    rules
        Only this rule set.
    content
        Also read this content file, written for d20 unless --rules says otherwise.
    json
        Print JSON, for other programs.
    """
    names = [rule_set(rules or DEFAULT).name] if rules or content else NAMES
    catalogs = [load_catalog(name, content) for name in names]
    topics = [_read_topic(topic, catalogs)] if topic else TOPICS
    if json:
        say_json(listing_json(topics, catalogs, rules and names[0]))
        return
    sections = [_maps(rules and names[0])] if "maps" in topics else []
    sections += [_adventures()] if "adventures" in topics and RULES in names else []
    sections += [section for catalog in catalogs for one in topics for section in _sections(one, catalog)]
    show(*[part for section in sections for part in ("", *section)][1:])


def _read_topic(written: str, catalogs: Iterable[Catalog]) -> str:
    options = [*TOPICS, *THING_TOPICS]
    for catalog in catalogs:
        options += [*catalog.creatures, *map(thing_key, catalog.things.values()), *catalog.items]
        options += [power.key for creature in catalog.creatures.values() for power in own_powers(creature)]
    if not likely_meant(written, options):  # they are too many to list
        raise BadInput(
            f'unknown topic or kind "{written}". Give one of {listed(TOPICS, "or")}, or the key of a creature, an item,'
            " a thing or a power that a creature has. For one of your own, add --content FILE."
        )
    return choose(written, options, "topic or kind")


def _sections(topic: str, catalog: Catalog) -> Iterator[list[RenderableType]]:
    match topic:
        case "maps" | "adventures":
            pass
        case "creatures":
            yield [_heading(f"Creatures ({catalog.rules})"), _creatures(catalog)]
        case "warbands":
            yield [_heading(f"Warbands ({catalog.rules}, up to {catalog.budget} points)"), _warbands(catalog)]
        case "powers":
            yield [_heading(f"Powers ({catalog.rules})"), _powers(catalog), "To read them: bloodied list POWER"]
        case "items":
            if catalog.items:
                yield [_heading(f"Items ({catalog.rules})"), _items(catalog), "To read them: bloodied list ITEM"]
        case "things" | "props" | "traps" | "doors":
            heading = f"{'Props, traps and doors' if topic == 'things' else topic.capitalize()} ({catalog.rules})"
            yield [_heading(heading), _things(catalog, topic), "To read them: bloodied list KIND"]
        case kind:
            if kind in catalog.creatures:
                yield list(_creature_details(catalog, catalog.creatures[kind]))
                yield from (list(_offer(catalog, kind, offer)) for offer in catalog.offers(kind))
            if kind in catalog.items:
                yield list(_item_details(catalog, catalog.items[kind]))
            yield from (list(_thing_details(catalog, thing)) for thing in things_under(kind, catalog))
            for creature, power in powers_with_key(kind, catalog):
                yield [_heading(f"{creature.name} ({catalog.rules})"), _power_text(catalog, creature, power)]


def _heading(text: str) -> Text:
    return Text(text, style="bold underline")


def _wrapped(keys: Iterable[str]) -> str:
    return fill(", ".join(keys), _LIST_WIDTH)


def _maps(rules: str | None) -> list[RenderableType]:
    rows = table("Map", "Name", "Rules", "Squares", "Sides")
    for key, loaded in maps_for(rules).items():
        size = f"{loaded.board.columns} x {loaded.board.rows}"
        rows.add_row(key, loaded.name, loaded.rules, size, ", ".join(loaded.sides))
    return [_heading("Maps"), rows]


def _adventures() -> list[RenderableType]:
    rows = table("Adventure", "Name", "Stages", numbers=("Stages",))
    for each in adventure_rows():
        rows.add_row(*(str(each[key]) for key in ("adventure", "name", "stages")))
    return [_heading("Adventures"), rows]


def _card(catalog: Catalog, creature: Creature) -> tuple[tuple[str, str], ...]:
    rules = rule_set(catalog.rules)
    return rules.stats(base_capabilities(rules, creature))


def _creatures(catalog: Catalog) -> RenderableType:
    rows = table("Kind", "Role", "Points", "HP", "Numbers", numbers=("Points", "HP"))
    for kind, creature in catalog.creatures.items():
        numbers = ", ".join(map(" ".join, _card(catalog, creature)[:MAIN_STATS]))
        rows.add_row(kind, creature.role, str(creature.points), str(creature.hp), numbers)
    return rows


def _warbands(catalog: Catalog) -> RenderableType:
    rows = table("Name", "Points", "Creatures", numbers=("Points",))
    for warband in catalog.warbands.values():
        rows.add_row(warband.name, str(catalog.points(warband.kinds)), _wrapped(warband.kinds))
    return rows


def _powers(catalog: Catalog) -> RenderableType:
    rows = table("Creature", "Powers")
    for kind, creature in catalog.creatures.items():
        if keys := [power.key for power in own_powers(creature)]:
            rows.add_row(kind, _wrapped(keys))
    return rows


def _items(catalog: Catalog) -> RenderableType:
    rows = table("Item", "Slot", "Tier", "Points", "Needs", numbers=("Tier", "Points"))
    for item in catalog.items.values():
        rows.add_row(item.key, item.slot, str(item.tier), str(item.points), ", ".join(item.needs))
    return rows


def _item_details(catalog: Catalog, item: Item) -> Iterator[RenderableType]:
    yield _heading(f"{item.name} ({catalog.rules})")
    yield f"Tier {item.tier} {item.slot}, {item.points} points. {item.flavor}".strip()
    yield item.description
    if item.needs:
        yield f"Needs {' and '.join(item.needs)}: {', '.join(build.kind for build in item.users)}."
    if any(each.power and each.power.attack for each in item.features):
        yield f"Its attack has the numbers of {item.users[0].kind} at level {item.level}."


def _things(catalog: Catalog, topic: str) -> RenderableType:
    rows = table("Kind", "Class", "HP", "Numbers", "Powers", numbers=("HP",))
    for thing in things_under(topic, catalog):
        numbers = ", ".join(map(" ".join, _card(catalog, thing)))
        powers = _wrapped(power.name for power in thing.powers if power.triggers)
        rows.add_row(thing_key(thing), thing.role.lower(), str(hit_points(thing) or ""), numbers, powers)
    return rows


def _thing_details(catalog: Catalog, thing: Creature) -> Iterator[RenderableType]:
    yield _heading(f"{thing.name} ({catalog.rules})")
    yield f"{thing.role}. {thing.flavor}".strip()
    if hit_points(thing):
        yield ", ".join(map(" ".join, (("HP", str(thing.hp)), *_card(catalog, thing))))
    yield from describe_prop(rule_set(catalog.rules), thing)


def _creature_details(catalog: Catalog, creature: Creature) -> Iterator[RenderableType]:
    yield _heading(f"{creature.name} ({catalog.rules})")
    yield f"{creature.role}, {creature.points} points. {creature.flavor}".strip()
    yield ", ".join(map(" ".join, (("HP", str(creature.hp)), *_card(catalog, creature))))
    if items := catalog.builds[creature.kind].items if creature.kind in catalog.builds else ():
        yield f"Items: {', '.join(items)}"
    for trait in creature.traits:
        yield _trait_text(catalog, creature, trait)
    yield from (_power_text(catalog, creature, power) for power in creature.powers if power.group != "action")


def _offer(catalog: Catalog, kind: str, offer: Offer) -> Iterator[RenderableType]:
    """Yields each choice of an offer, with the numbers that this hero would have at that level."""
    count = len(offer.choices)
    yield _heading(f"Offered at level {offer.level}" + f": pick {offer.pick} of {count}" * (offer.pick < count))
    plain = catalog.with_picks(kind, [], offer.level)
    for key in offer.choices:
        try:
            hero = catalog.with_picks(kind, [key], offer.level)
        except ContentError as error:
            at, cause = error.errors[0]
            yield f"\n{key}: this hero cannot take it. " + f'Key "{at}": ' * bool(at) + cause
            continue
        if key in offer.traits:
            yield _trait_text(
                catalog, hero, next(each for each in hero.traits if each not in plain.traits), f" ({key})"
            )
        bare = {power.key for power in plain.powers}
        yield from (_power_text(catalog, hero, power) for power in hero.powers if power.key not in bare)


def _trait_text(catalog: Catalog, creature: Creature, trait: StatusEffect, label: str = "") -> Text:
    text = describe_trait(rule_set(catalog.rules), creature, trait)
    return Text.assemble("\n", (trait.name, "bold"), f"{label}: {text}")


def _power_text(catalog: Catalog, creature: Creature, power: Power) -> Text:
    text = describe_power(rule_set(catalog.rules), creature, power)
    lines = [f" ({power.key}): {text.heading}", text.reach, *(f"{label}: {line}" for label, line in text.lines)]
    return Text.assemble("\n", (power.name, "bold"), "\n  ".join(lines))
