"""Fights two warbands on even ground, with `normal` on both sides, and draws random warbands."""

from collections.abc import Callable, Sequence
from functools import cache
from random import Random

from game.ai.players.normal import Normal
from game.content import heroes
from game.content.catalog import load_catalog
from game.content.maps import LoadedMap, load_map
from game.model.heroes import Hero, Member, tier_of
from game.model.scenario import Scenario
from tools.benchmarks.figure import Figure
from tools.tuning.matches import Result, play

MAPS = ("mirror", "arena")
CATALOG = load_catalog("d20")
BUILDS = [build.kind for listed in heroes.builds(CATALOG).values() for build in listed]
MONSTERS = [kind for kind in CATALOG.recruits if kind not in CATALOG.builds]
_LEAST_SHARE = 0.97
"""How much of its budget a random warband spends at least."""
_SIZES = range(2, 10)


@cache
def _map(name: str) -> LoadedMap:
    return load_map(name)


def skirmish(rules: str, one: Sequence[Member], other: Sequence[Member], number: int) -> tuple[Scenario, str]:
    """Returns a scenario and the side of the first warband. Any four numbers in a row give both sides of both maps."""
    loaded = _map(MAPS[number // 2 % len(MAPS)])
    side, enemy = loaded.sides[:: 1 if number % 2 else -1]
    return loaded.rebuild(rules, {side: one, enemy: other}).playable(), side


def fight(rules: str, one: Sequence[Member], other: Sequence[Member], seed: int) -> Result:
    """Returns the result for the first warband."""
    return play(*skirmish(rules, one, other, seed), Normal(), Normal(), seed)


def random_hero(random: Random, level: int, item_chance: float = 0) -> Hero:
    """Returns a hero with its build's first picks and any later ones. Each slot may have an item of its tier."""
    hero = heroes.with_level(CATALOG, heroes.new_hero(CATALOG, random.choice(BUILDS)), level)
    for offer in heroes.open_offers(CATALOG, hero):
        hero = heroes.with_pick(CATALOG, hero, random.choice(offer.choices))
    for slot in heroes.slots(CATALOG, hero):
        of_slot = [key for key, item in CATALOG.items.items() if (item.slot, item.tier) == (slot, tier_of(level))]
        suitable = [key for key in of_slot if heroes.suits(CATALOG, hero, key)]
        if suitable and random.random() < item_chance:
            hero = heroes.equip(CATALOG, hero, random.choice(suitable)).hero
    return hero


def random_warband(draw: Callable[[], Member], budget: int) -> list[Member] | None:
    """Returns members that cost nearly the budget, or None if many tries find none."""
    for _ in range(200):
        members: list[Member] = []
        while CATALOG.points(members) < _LEAST_SHARE * budget:
            members.append(draw())
        if CATALOG.points(members) <= budget / _LEAST_SHARE and len(members) in _SIZES:
            return members
    return None


def about_even(name: str, share: float, margin: float) -> Figure:
    """Returns a share of wins as a figure that should be within so many points of a half."""
    return Figure(name, 100 * share, "%", *((50 + margin, "at most") if share > 0.5 else (50 - margin, "at least")))
