"""Whether `normal` uses each item, and gains by it.

Two copies of a party fight. For each slot, one item goes to every hero that it suits on one side or the other.
"""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean

from game.content import heroes
from game.model.heroes import SLOTS, TIERS, Hero, item_power_key
from tools.benchmarks.figure import Figure
from tools.benchmarks.skirmishes import CATALOG, fight, random_hero

BATTLES = 720
PARTY = 3
LEAST_USED, LEAST_WON = 25, 42
"""In percent. An item that did nothing would win half, give or take 6 points."""


def measure() -> Iterator[Figure]:
    wins, used = defaultdict[str, list[float]](list), defaultdict[str, list[bool]](list)
    for seed in range(BATTLES):
        parties, sides = _draw(Random(seed), TIERS[seed % len(TIERS)])
        result = fight("d20", parties[0], parties[1], seed)
        for item, side in sides.items():
            wins[item].append(1 - result.share if side else result.share)
            used[item].append(item_power_key(item) in result.used)
    for key, item in CATALOG.items.items():
        yield Figure(
            f"{item.name}: its side wins, of {len(wins[key])}", 100 * fmean(wins[key]), "%", LEAST_WON, "at least"
        )
        if any(feature.power for feature in item.features):
            yield Figure(
                f"{item.name}: battles in which it is used", 100 * fmean(used[key]), "%", LEAST_USED, "at least"
            )


def _draw(random: Random, tier: int) -> tuple[list[list[Hero]], dict[str, int]]:
    """Returns the two parties, and which of them has each item."""
    party = [random_hero(random, 2 * tier - random.randrange(2)) for _ in range(PARTY)]
    parties, sides = [party, party], {}
    for slot in SLOTS:
        of_slot = [key for key, item in CATALOG.items.items() if (item.slot, item.tier) == (slot, tier)]
        if suitable := [key for key in of_slot if any(heroes.suits(CATALOG, hero, key) for hero in party)]:
            item, side = random.choice(suitable), random.randrange(2)
            parties[side] = [
                heroes.equip(CATALOG, hero, item).hero if heroes.suits(CATALOG, hero, item) else hero
                for hero in parties[side]
            ]
            sides[item] = side
    return parties, sides
