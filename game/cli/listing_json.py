"""What `bloodied list` shows, as plain data for `--json`."""

from collections.abc import Sequence

from game.campaign.adventure import RULES, bundled_adventures, load_adventure
from game.content.catalog import Catalog, Item
from game.content.maps import LoadedMap, bundled_maps, load_map
from game.model.creatures import Creature
from game.model.powers import Power
from game.rules.capabilities import base_capabilities
from game.rules.describe.powers import describe_power
from game.rules.describe.things import describe_prop
from game.rules.registry import rule_set

THING_TOPICS = ("props", "traps", "doors")
Row = dict[str, object]


def thing_key(thing: Creature) -> str:
    """Returns what a map gives as a thing's kind, such as "crate"."""
    return thing.kind.partition("/")[2]


def things_under(topic: str, catalog: Catalog) -> list[Creature]:
    """Returns the things that "things", "props", "traps", "doors" or one key stands for."""
    return [each for each in catalog.things.values() if topic in ("things", f"{each.role.lower()}s", thing_key(each))]


def own_powers(creature: Creature) -> list[Power]:
    """Returns a creature's powers, without its basic attacks and the common actions."""
    return [power for power in creature.powers if power.group == "power"]


def powers_with_key(key: str, catalog: Catalog) -> list[tuple[Creature, Power]]:
    """Returns a power once for each creature that has it, since its numbers are its user's."""
    return [(each, power) for each in catalog.creatures.values() for power in own_powers(each) if power.key == key]


def hit_points(thing: Creature) -> int | None:
    """Returns None for a thing that cannot be broken."""
    return thing.hp if thing.prop and thing.prop.breakable else None


def listing_json(topics: Sequence[str], catalogs: Sequence[Catalog], rules: str | None) -> dict[str, list[Row]]:
    """Returns a list for each of the topics. One kind is in the list that it belongs to."""
    lists: dict[str, list[Row]] = {
        "maps": [_map(*each) for each in maps_for(rules).items()] if "maps" in topics else [],
        "adventures": adventure_rows() if "adventures" in topics and RULES in (each.rules for each in catalogs) else [],
    }
    for catalog in catalogs:
        for topic in topics:
            for name, rows in _lists(topic, catalog).items():
                lists.setdefault(name, []).extend({"rules": catalog.rules, **row} for row in rows)
    return {name: rows for name, rows in lists.items() if rows}


def maps_for(rules: str | None) -> dict[str, LoadedMap]:
    """Returns the bundled maps of one rule set, or of all."""
    return {key: loaded for key in bundled_maps() if rules in (None, (loaded := load_map(key)).rules)}


def adventure_rows() -> list[Row]:
    loaded = {key: load_adventure(path) for key, path in bundled_adventures().items()}
    return [
        {"rules": RULES, "adventure": key, "name": each.name, "stages": len(each.stages)}
        for key, each in loaded.items()
    ]


def _map(key: str, loaded: LoadedMap) -> Row:
    size = {"columns": loaded.board.columns, "rows": loaded.board.rows}
    return {"rules": loaded.rules, "map": key, "name": loaded.name, **size, "sides": loaded.sides}


def _lists(topic: str, catalog: Catalog) -> dict[str, list[Row]]:
    kinds = catalog.creatures
    return {
        "creatures": [_creature(catalog, each) for kind, each in kinds.items() if topic in ("creatures", kind)],
        "warbands": [
            {"name": each.name, "points": catalog.points(each.kinds), "creatures": each.kinds}
            for each in catalog.warbands.values()
            if topic == "warbands"
        ],
        "powers": [
            _power(catalog, each, power)
            for kind, each in kinds.items()
            for power in own_powers(each)
            if topic in ("powers", kind, power.key)
        ],
        "items": [_item(item) for key, item in catalog.items.items() if topic in ("items", key)],
        "things": [_thing(catalog, thing) for thing in things_under(topic, catalog)],
    }


def _numbers(catalog: Catalog, creature: Creature) -> dict[str, str]:
    rules = rule_set(catalog.rules)
    return dict(rules.stats(base_capabilities(rules, creature)))


def _creature(catalog: Catalog, creature: Creature) -> Row:
    own = {key: getattr(creature, key) for key in ("kind", "name", "role", "points", "hp")}
    return own | {"numbers": _numbers(catalog, creature)}


def _power(catalog: Catalog, creature: Creature, power: Power) -> Row:
    text = describe_power(rule_set(catalog.rules), creature, power)
    return {"creature": creature.kind, "key": power.key, "name": power.name, "text": str(text)}


def _item(item: Item) -> Row:
    own = {key: getattr(item, key) for key in ("key", "name", "slot", "tier", "points", "needs")}
    return own | {"text": item.description}


def _thing(catalog: Catalog, thing: Creature) -> Row:
    return {
        "kind": thing_key(thing),
        "class": thing.role.lower(),
        "name": thing.name,
        "hp": hit_points(thing),
        "numbers": _numbers(catalog, thing),
        "text": describe_prop(rule_set(catalog.rules), thing),
    }
