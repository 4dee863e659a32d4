"""Creatures that are some levels stronger or weaker than a bundled kind. A variant's kind says which it is."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from game.content.catalog import Catalog, load_catalog
from game.generator.families import load_families
from game.model.creatures import Creature

_VARIANT = re.compile(r"(.+)_(plus|minus)_([1-9])")
MOST_LEVELS = 9


def variant_kind(kind: str, level_change: int) -> str:
    """Returns a kind such as "goblin_plus_2", or for no change the kind itself."""
    return f"{kind}_{'plus' if level_change > 0 else 'minus'}_{abs(level_change)}" if level_change else kind


def split_variant(kind: str) -> tuple[str, int]:
    """Returns the kind that a variant is based on, and its change of level. Any other kind has a change of 0."""
    found = _VARIANT.fullmatch(kind)
    return (found[1], int(found[3]) * (1 if found[2] == "plus" else -1)) if found else (kind, 0)


def variant_entry(rules: str, kind: str) -> dict[str, str | int]:
    """Returns the keys of a variant's entry in a content file. A boss keeps its name."""
    (base, change), families = split_variant(kind), load_families(rules)
    name = load_catalog(rules).creature(base).name
    if base not in families.bosses:
        name = f"{families.stronger if change > 0 else families.weaker} {name}"
    return {"based_on": base, "name": name, "level_change": change}


@cache
def creature_of(rules: str, kind: str) -> Creature:
    """Returns a bundled creature, or a variant of one. It is always the same object, so its forecasts stay cached."""
    catalog, (base, change) = load_catalog(rules), split_variant(kind)
    if not change:
        return catalog.creature(kind)
    return catalog.variant(kind, catalog.creature(base).kind, str(variant_entry(rules, kind)["name"]), change)


def with_variants(catalog: Catalog, kinds: Iterable[str]) -> Catalog:
    """Returns a catalog whose `creatures` also have the variants among some kinds."""
    variants = {kind: creature_of(catalog.rules, kind) for kind in kinds if split_variant(kind)[1]}
    return replace(catalog, creatures={**catalog.creatures, **variants})
