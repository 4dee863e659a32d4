"""`bloodied list`: the maps, creatures and powers that there are."""

from collections.abc import Iterator
from pathlib import Path

from rich.console import RenderableType
from rich.text import Text

from game.cli.styled import show, table
from game.content.catalog import Catalog, load_catalog
from game.content.maps import bundled_maps, load_map
from game.model.creatures import Creature
from game.model.words import choose
from game.rules.capabilities import base_capabilities
from game.rules.describe.effects import describe_status_effect
from game.rules.describe.powers import describe_power
from game.rules.protocol import MAIN_STATS
from game.rules.registry import DEFAULT, NAMES, rule_set

TOPICS = ("maps", "creatures", "warbands", "powers")


def listing(topic: str | None = None, /, *, rules: str | None = None, content: Path | None = None) -> None:
    """List the bundled maps, creatures and powers.

    Parameters
    ----------
    topic
        Only the maps, creatures, warbands or powers. Or the kind of one creature, for all about it.
    rules
        Only this rule set.
    content
        Also read this content file, written for d20 unless --rules says otherwise.
    """
    names = [rule_set(rules or DEFAULT).name] if rules or content else NAMES
    catalogs = [load_catalog(name, content) for name in names]
    kinds = [kind for catalog in catalogs for kind in catalog.creatures]
    topics = [choose(topic, [*TOPICS, *kinds], "topic or creature")] if topic else TOPICS
    sections = [_maps(rules and names[0])] if "maps" in topics else []
    sections += [section for catalog in catalogs for one in topics for section in _sections(one, catalog)]
    show(*[part for section in sections for part in ("", *section)][1:])


def _sections(topic: str, catalog: Catalog) -> Iterator[list[RenderableType]]:
    match topic:
        case "maps":
            pass
        case "creatures":
            yield [_heading(f"Creatures ({catalog.rules})"), _creatures(catalog)]
        case "warbands":
            yield [_heading(f"Warbands ({catalog.rules}, up to {catalog.budget} points)"), _warbands(catalog)]
        case "powers":
            yield [_heading(f"Powers ({catalog.rules})"), _powers(catalog)]
        case kind if kind in catalog.creatures:
            yield list(_creature_details(catalog, catalog.creatures[kind]))


def _heading(text: str) -> Text:
    return Text(text, style="bold underline")


def _maps(rules: str | None) -> list[RenderableType]:
    rows = table("Map", "Name", "Rules", "Squares", "Sides")
    for key in bundled_maps():
        loaded = load_map(key)
        if rules in (None, loaded.rules):
            size = f"{loaded.board.columns} x {loaded.board.rows}"
            rows.add_row(key, loaded.name, loaded.rules, size, ", ".join(loaded.sides))
    return [_heading("Maps"), rows]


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
        rows.add_row(warband.name, str(catalog.points(warband.kinds)), ", ".join(warband.kinds))
    return rows


def _powers(catalog: Catalog) -> RenderableType:
    rules, rows = rule_set(catalog.rules), table("Creature", "Power", "Use")
    for kind, creature in catalog.creatures.items():
        for power in creature.powers:
            if power.group == "power":
                rows.add_row(kind, power.key, str(describe_power(rules, creature, power)))
    return rows


def _creature_details(catalog: Catalog, creature: Creature) -> Iterator[RenderableType]:
    rules = rule_set(catalog.rules)
    yield _heading(f"{creature.name} ({catalog.rules})")
    yield f"{creature.role}, {creature.points} points. {creature.flavor}".strip()
    yield ", ".join(map(" ".join, (("HP", str(creature.hp)), *_card(catalog, creature))))
    for trait in creature.traits:
        yield Text.assemble("\n", (trait.name, "bold"), f": {describe_status_effect(trait)}")
    for power in creature.powers:
        if power.group != "action":
            text = describe_power(rules, creature, power)
            yield Text.assemble("\n", (power.name, "bold"), f" ({power.key}): {text.heading}\n  {text.reach}")
            yield from (f"  {label}: {line}" for label, line in text.lines)
