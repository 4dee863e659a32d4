"""How often `normal` uses each power that a class offers, and how it moves a party's win rate: 20 minutes of CPU.

A trial is one party in one encounter. Each of its five heroes goes through all the choices of one offer, on the same
seeds, so a battle counts for five powers at once. docs/heroes.md has the method and the results.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from math import lcm
from random import Random
from statistics import fmean
from typing import NamedTuple

import joblib
from msgspec.structs import replace

from game.battle import Battle
from game.content.catalog import load_catalog
from game.content.maps import load_map
from game.model.creatures import Creature
from game.model.events import Used
from game.model.scenario import Scenario
from game.model.statuses import Bonus, StatusEffect
from game.rules.d20.creature import as_d20
from game.simulation.series import computer_commands
from tools.benchmarks.figure import Figure

ENCOUNTERS = {"ford": 1.35, "bridge": 1.42, "gatehouse": 1.0, "lair": 0.88, "ambush": 0.8}
LEVELS = {1: 0.72, 2: 0.98, 3: 1.1, 4: 1.27, 5: 1.68, 6: 2.05}
"""The monsters' hit points start out multiplied by the number of the encounter and that of the level."""
TRIALS = 14
"""For each encounter and level."""
SEEDS = 6
SEED = 1
"""The content was tuned on seed 0, so the figures come from another."""
HEROES = "heroes"
WANTED_WINS, TUNING = 0.55, 0.2
"""After a trial, the monsters' hit points grow by `TUNING` times the share of wins above `WANTED_WINS`."""
MOST_SHIFT = 10
CATALOG = load_catalog("d20")


class Result(NamedTuple):
    """The means over the seeds of one party."""

    wins: float
    margin: float
    """The share of its hit points that the party has left, less that of the monsters."""
    used: dict[str, float]
    """The share of battles in which each of the heroes' powers went off."""


class Comparison(NamedTuple):
    """One choice against its rivals, in one trial."""

    kind: str
    key: str
    battles: int
    wins: float
    shift: float
    margin_shift: float
    used: float


def measure() -> Iterator[Figure]:
    found = compare_all(TRIALS)
    yield Figure("the parties win", 100 * fmean(one.wins for each in found.values() for one in each), "%")
    yield Figure("battles with a choice, fewest", min(sum(one.battles for one in each) for each in found.values()), "")
    for kind, *_ in builds():
        for offer in CATALOG.offers(kind):
            for key in filter(found.__contains__, offer.choices):
                name, shift = f"{kind} {offer.level}: {key}", 100 * fmean(one.shift for one in found[key])
                bound = (MOST_SHIFT, "at most") if shift > 0 else (-MOST_SHIFT, "at least")
                yield Figure(f"{name}, wins against its rivals", shift, "points", *bound)
                if key in offer.powers:
                    used = 100 * fmean(one.used for one in found[key])
                    yield Figure(f"{name}, battles in which it is used", used, "%", 10, "at least")


def compare_all(trials: int, seed: int = SEED) -> dict[str, list[Comparison]]:
    """Returns the comparisons of every choice that has rivals, by key."""
    jobs = (joblib.delayed(compare)(name, level, trials, seed) for level in LEVELS for name in ENCOUNTERS)
    found = defaultdict(list)
    for comparisons in joblib.Parallel(-1)(jobs):
        for one in comparisons:
            found[one.key].append(one)
    return found


def compare(encounter: str, level: int, trials: int, seed: int) -> list[Comparison]:
    """Plays the trials of one encounter at one level, tuning the monsters between them."""
    random, found = Random(f"{encounter} {level} {seed}"), list[Comparison]()
    toughness = ENCOUNTERS[encounter] * LEVELS[level]
    for _ in range(trials):
        kinds = [random.choice(each) for each in random.sample(builds(), 5)]
        picks = {kind: _picks(kind, level, random) for kind in kinds}
        seeds = [random.getrandbits(32) for _ in range(SEEDS)]
        parties = [
            {kind: (*fixed, *tried[number % len(tried)]) for kind, (fixed, tried) in picks.items()}
            for number in range(lcm(*(len(tried) for _, tried in picks.values())))
        ]
        results = [play(scenario_for(encounter, party, level, toughness), seeds) for party in parties]
        for kind, (_, tried) in picks.items():
            for key in sorted({key for choice in tried for key in choice}):
                having = [result for party, result in zip(parties, results, strict=True) if key in party[kind]]
                rivals = [result for party, result in zip(parties, results, strict=True) if key not in party[kind]]
                found.append(_comparison(kind, key, having, rivals))
        toughness *= 1 + TUNING * (fmean(result.wins for result in results) - WANTED_WINS)
    return found


def _comparison(kind: str, key: str, having: list[Result], rivals: list[Result]) -> Comparison:
    wins = fmean(one.wins for one in having)
    shift = wins - fmean(one.wins for one in rivals)
    margin_shift = fmean(one.margin for one in having) - fmean(one.margin for one in rivals)
    used = fmean(one.used.get(key, 0.0) for one in having)
    return Comparison(kind, key, SEEDS * len(having), wins, shift, margin_shift, used)


@cache
def builds() -> list[list[str]]:
    """Returns the kinds of each class's level 2 heroes."""
    by_class = defaultdict(list)
    for kind, creature in CATALOG.creatures.items():
        if CATALOG.offers(kind) and creature.role.startswith("Level 2 "):
            by_class[creature.role].append(kind)
    return list(by_class.values())


def _picks(kind: str, level: int, random: Random) -> tuple[list[str], list[tuple[str, ...]]]:
    """Returns the picks that a hero keeps, which are its own where it has any, and those that it tries in turn."""
    offers = [offer for offer in CATALOG.offers(kind) if offer.level <= level]
    varied = random.choice([offer for offer in offers if offer.level == level and offer.pick < len(offer.choices)])
    kept = []
    for offer in offers:
        own = [key for key in CATALOG.picks(kind) if key in offer.choices]
        kept += [] if offer is varied else own or random.sample(offer.choices, offer.pick)
    tried = list(combinations(varied.choices, varied.pick))
    return kept, random.sample(tried, len(tried))


def scenario_for(encounter: str, party: dict[str, tuple[str, ...]], level: int, toughness: float) -> Scenario:
    """Returns a bundled battle with these heroes, the best armored in front, and its monsters scaled to meet them."""
    plain = _bundled(encounter)
    heroes = {kind: CATALOG.with_picks(kind, picks, level) for kind, picks in party.items()}
    order = iter(sorted(heroes, key=lambda kind: -as_d20(heroes[kind]).ac))
    units = [replace(one, kind=(kind := next(order)), name=kind) if one.side == HEROES else one for one in plain.units]
    monsters = {one.kind: _scaled(plain.creatures[one.kind], level, toughness) for one in units if one.side != HEROES}
    summoned = CATALOG.with_summons(kind for hero in heroes.values() for kind in hero.summons)
    return replace(plain, creatures=summoned | monsters | heroes, units=tuple(units))


@cache
def _bundled(encounter: str) -> Scenario:
    return load_map(encounter).playable()


def _scaled(monster: Creature, level: int, toughness: float) -> Creature:
    """Returns a monster that hits and is hit as often as it would against heroes of level 2."""
    amounts = {"attack": level // 2 - 1, "damage": round(1.5 * (level - 2)), "defenses": level // 2 - 1}
    trait = StatusEffect("Level", "end_of_encounter", bonuses=tuple(Bonus(to, by) for to, by in amounts.items() if by))
    return replace(monster, hp=1 if monster.minion else round(monster.hp * toughness), traits=(*monster.traits, trait))


def play(scenario: Scenario, seeds: list[int]) -> Result:
    wins, margins, used = 0, [], defaultdict[str, float](float)
    for seed in seeds:
        with Battle(scenario, seed) as battle:
            commands = computer_commands(battle, dict.fromkeys(scenario.sides, "normal"))
            events = [event for command in commands for event in battle.apply(command)]
            wins += battle.outcome is not None and battle.outcome.winner == HEROES
            margins.append(sum(_hp_left(battle, side) * (1 if side == HEROES else -1) for side in scenario.sides))
        for key in {event.power.removesuffix(" (ranged)") for event in events if isinstance(event, Used)}:
            used[key] += 1 / len(seeds)
    return Result(wins / len(seeds), fmean(margins), used)


def _hp_left(battle: Battle, side: str) -> float:
    own = [battle.units[number] for number, setup in enumerate(battle.scenario.units) if setup.side == side]
    return sum(unit.hp for unit in own if unit.up) / sum(unit.creature.hp for unit in own)
