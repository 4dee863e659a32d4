"""How often each ready-made warband beats the others of its rule set, with `normal` on both sides."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from statistics import fmean

from game.content.catalog import load_catalog
from tools.benchmarks.figure import Figure
from tools.benchmarks.skirmishes import about_even, fight

BATTLES = {"d20": 24, "glance": 100, "percentile": 100}
"""For each pair of warbands."""
FIRST_SEED = 1_000_000


def measure() -> Iterator[Figure]:
    for rules, battles in BATTLES.items():
        warbands, wins = load_catalog(rules).warbands, defaultdict[str, list[float]](list)
        for number, (one, other) in enumerate(combinations(warbands.values(), 2)):
            for seed in range(battles):
                share = fight(rules, one.kinds, other.kinds, FIRST_SEED + number * battles + seed).share
                wins[one.name].append(share)
                wins[other.name].append(1 - share)
        for name, shares in wins.items():
            yield about_even(f"{rules}: {name} wins, of {len(shares)} battles", fmean(shares), 5)
