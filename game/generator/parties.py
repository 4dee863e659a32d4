"""The player's side of a generated battle."""

from collections.abc import Sequence
from functools import cache
from random import Random

from game.content.catalog import load_catalog
from game.content.heroes import new_hero
from game.generator.families import load_families
from game.generator.seeded import Seeded
from game.generator.variants import creature_of, variant_kind
from game.model.heroes import Hero, Member


@cache
def usual_points(rules: str, level: int) -> int:
    """Returns about what a party from `pick_party` costs."""
    return points_of(rules, pick_party(0, rules, level))


def points_of(rules: str, party: Sequence[Member]) -> int:
    catalog = load_catalog(rules)
    return sum((catalog.creature(one) if isinstance(one, Hero) else creature_of(rules, one)).points for one in party)


def pick_party(seed: int, rules: str, level: int) -> tuple[Member, ...]:
    """Returns a party of a level: built heroes where the kinds have a class, and otherwise variants."""
    dice, families, catalog = Seeded(seed, "party"), load_families(rules), load_catalog(rules)
    party: list[Member] = []
    for kind in map(dice.choice, families.party):
        if kind in catalog.builds:
            others = [member for member in party if isinstance(member, Hero)]
            party.append(new_hero(catalog, kind, level, others=others, random=Random(dice.below(1 << 32))))
        else:
            party.append(variant_kind(kind, level - families.party_level))
    return tuple(party)
