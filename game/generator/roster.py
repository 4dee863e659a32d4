"""Picks who may fight on the enemy's side, in the order in which they join as it gets stronger."""

from collections.abc import Iterator
from itertools import chain, cycle, islice
from math import ceil, floor, log
from typing import Literal, NamedTuple

from game.generator.families import Family, load_balance
from game.generator.seeded import Seeded
from game.generator.variants import creature_of, split_variant
from game.rules.sheets.level_change import POINTS_PER_LEVEL

Use = Literal["front", "shooters", "flank", "leader", "arrivals"]

_FORMATIONS: tuple[tuple[Use, ...], ...] = (
    ("front", "shooters", "flank", "front"),
    ("front", "shooters", "front", "flank"),
    ("shooters", "front", "flank", "shooters", "front"),
    ("flank", "shooters", "front", "flank"),
)
"""Each is repeated for as long as there are places to fill."""
_ARRIVALS = {
    "survive": ((0, 0, 0, 2, 0, 3, 2, 4), (0, 0, 0, 0, 2, 2, 3, 3)),
    "hold": ((0, 0, 0, 0, 3, 0, 3), (0, 0, 0, 2, 0, 3, 0), ()),
    "escape": ((0, 0, 0, 0, 3, 3), (0, 0, 0, 2, 0, 4), ()),
}
_USUAL_ARRIVALS = ((), (), (), (0, 0, 0, 0, 2, 2))
"""The rounds in which the places are filled, to pick from. 0 is the start."""
FEWEST = 3
_MOST = {"survive": (7, 8)}
_USUAL_MOST = (5, 6, 6, 7)
"""How many places there are, to pick from. Minions do not count."""
_MINIONS, _FEW_MINIONS = (0, 0, 0, 2, 2, 3, 6), (0, 0, 2)
_SHARES = {"follower": (0.13, 0.27), "leader": (0.2, 0.42), "boss": (0.36, 0.58)}
"""The least and the most of an even fight that one creature should be. Its level is changed until it is."""
_HEADROOM = 1.25
"""One that must be raised at all goes this far past the least, since fewer enemies make a quicker fight."""
_MOST_USUAL_CHANGE = 4


class Recruit(NamedTuple):
    """One place on the enemy's side."""

    kind: str
    level_change: int
    """The one that suits the party's level."""
    use: Use
    arrives: int = 0


class Roster(NamedTuple):
    """All who may fight. The first `FEWEST` recruits always do, and the minions join before the others."""

    recruits: tuple[Recruit, ...]
    minions: tuple[Recruit, ...]
    stand_in: Recruit | None
    """A minion, who takes a recruit's place before the recruit's weakest variant does."""
    has_boss: bool


def worth(rules: str, kind: str) -> float:
    """Returns the points of a kind or a variant, corrected by how it does in generated battles."""
    base, change = split_variant(kind)
    return creature_of(rules, base).points * load_balance(rules).kinds.get(base, 1) * POINTS_PER_LEVEL**change


def pick_roster(
    dice: Seeded, rules: str, family: Family, even: float, objective: str, boss: str, hotseat: bool
) -> Roster:
    """Returns a roster that suits an `even` number of points. For `hotseat`, all are there from the start."""

    def recruit(kind: str, use: Use, rank: str = "follower", arrives: int = 0) -> Recruit:
        return Recruit(kind, _level_change(worth(rules, kind) / even, *_SHARES[rank]), use, arrives)

    recruits = []
    if boss:
        recruits.append(recruit(boss, "leader", "boss"))
    elif objective == "leader" or dice.chance(50):
        recruits.append(recruit(dice.choice(family.leaders), "leader", "leader"))
    rounds = () if hotseat else dice.choice(_ARRIVALS.get(objective, _USUAL_ARRIVALS))
    for kind, use in islice(_followers(dice, family), dice.choice(_MOST.get(objective, _USUAL_MOST)) - len(recruits)):
        arrives = rounds[len(recruits)] if len(recruits) < len(rounds) else 0
        recruits.append(recruit(kind, "arrivals" if arrives else use, arrives=arrives))
    if not family.minion:
        return Roster(tuple(recruits), (), None, bool(boss))
    change = _level_change(4 * worth(rules, family.minion) / even, *_SHARES["follower"])
    uses: Iterator[Use] = cycle(("front", "flank"))
    count = dice.choice(_FEW_MINIONS if boss or hotseat else _MINIONS)
    minions = tuple(Recruit(family.minion, change, use) for use in islice(uses, count))
    return Roster(tuple(recruits), minions, Recruit(family.minion, change, "front"), bool(boss))


def _followers(dice: Seeded, family: Family) -> Iterator[tuple[str, Use]]:
    """Yields kinds for a formation without end. The first few all differ, if the family is large enough."""
    pools = {"front": family.front, "shooters": family.shooters, "flank": family.flank}
    kinds = {use: cycle(dice.shuffled(pool)) for use, pool in pools.items()}
    seen: list[str] = []
    for use in cycle(dice.choice(_FORMATIONS)):
        fresh = (kind for kind in islice(kinds[use], len(pools[use])) if len(seen) >= FEWEST or kind not in seen)
        seen.append(next(chain(fresh, kinds[use])))
        yield seen[-1], use


def _level_change(share: float, least: float, most: float) -> int:
    """Returns a change of level that brings a creature's share of the points between two limits."""
    if share < least:
        return min(_MOST_USUAL_CHANGE, ceil(log(least * _HEADROOM / share, POINTS_PER_LEVEL)))
    return max(-_MOST_USUAL_CHANGE, min(0, floor(log(most / share, POINTS_PER_LEVEL))))
