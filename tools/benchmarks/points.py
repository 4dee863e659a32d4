"""Whether built heroes are worth their points: how often they beat as many points of monsters or ready-made heroes."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, islice
from random import Random
from statistics import fmean

from msgspec.structs import replace

from game.content.heroes import new_hero
from game.model.heroes import HIGHEST_LEVEL, Hero
from tools.benchmarks.figure import Figure
from tools.benchmarks.skirmishes import CATALOG, MONSTERS, about_even, fight, random_hero, random_warband

BATTLES = 60
"""For each kind of party against each kind of enemy."""
MARGIN = 12
ENEMIES = {"monsters": MONSTERS, "ready-made heroes": list(CATALOG.builds)}
Draw = Callable[[Random, int], Hero]


def measure() -> Iterator[Figure]:
    parties: dict[str, Draw] = {f"level {level}": partial(_of_level, level) for level in range(1, HIGHEST_LEVEL + 1)}
    parties["level 6 with the picks of level 2"] = _without_new_picks
    results = {
        (party, enemy): list(islice(_shares(party, draw, kinds), BATTLES))
        for party, draw in parties.items()
        for enemy, kinds in ENEMIES.items()
    }
    groups = {party: [results[party, enemy] for enemy in ENEMIES] for party in parties}
    groups |= {f"all against {enemy}": [results[party, enemy] for party in parties] for enemy in ENEMIES}
    groups |= {name: [each[start::2] for each in results.values()] for start, name in enumerate(("no items", "items"))}
    for name, lists in groups.items():
        shares = [share for each in lists for share in each]
        yield about_even(f"{name}: wins, of {len(shares)} battles", fmean(shares), MARGIN)


def _of_level(level: int, random: Random, item_chance: int) -> Hero:
    return random_hero(random, level, item_chance)


def _without_new_picks(random: Random, item_chance: int) -> Hero:
    hero = random_hero(random, HIGHEST_LEVEL, item_chance)
    return replace(hero, picks=new_hero(CATALOG, hero.kind, 2).picks)


def _shares(name: str, draw: Draw, kinds: Sequence[str]) -> Iterator[float]:
    """Yields the results of parties of three or four. Every other one has an item in each slot."""
    for number in count():
        random, enemies = Random(f"{name} {kinds[0]} {number}"), None
        while not enemies:
            party = [draw(random, number % 2) for _ in range(random.choice((3, 4)))]
            enemies = random_warband(partial(random.choice, kinds), CATALOG.points(party))
        yield fight("d20", party, enemies, random.randrange(10**6)).share
