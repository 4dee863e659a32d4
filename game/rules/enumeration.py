"""Dice that take every branch, so that the odds come from the very code that rolls."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import accumulate, pairwise
from typing import TypeVar

from game.model.dice import Dice, PartRoll
from game.model.forecasts import Distribution
from game.model.rolls import DamageRoll, Roll
from game.tasks import checkpoint

T = TypeVar("T")
Branches = Sequence[tuple[int, float]]
"""Each value with its chance."""

_PRECISION = 64
_FIELD_BYTES = 17  # room for a sum of products of two chances
_MOST_BITS = 100_000  # two such integers multiply in about 2 ms


def every_outcome(play: Callable[[Dice], T]) -> Iterator[tuple[T, float]]:
    """Runs `play` once for each way that its dice can fall."""
    dice = _BranchingDice()
    while True:
        checkpoint()
        outcome = play(dice)
        yield outcome, dice.chance
        if not dice.advance():
            return


class _BranchingDice:
    """Dice that take each combination of branches in turn, one combination a run."""

    def __init__(self) -> None:
        self.chance = 1.0
        self._forks: list[Branches] = []
        self._taken: list[int] = []
        self._depth = 0

    def advance(self) -> bool:
        """Sets up the next run, and returns whether there is one."""
        while self._forks and self._taken[-1] + 1 == len(self._forks[-1]):
            self._forks.pop()
            self._taken.pop()
        if not self._forks:
            return False
        self._taken[-1] += 1
        self.chance, self._depth = 1.0, 0
        return True

    def roll(self, roll: Roll, shared: str = "") -> tuple[int, ...]:
        return (self._take(lambda: _totals(roll.count, roll.sides)),) if roll.count else ()

    def check(self, sides: int, cuts: Sequence[int], shared: str = "") -> int:
        return self._take(lambda: _bands(sides, cuts))

    def damage_rolls(self, parts: Sequence[PartRoll]) -> tuple[DamageRoll, ...]:
        return (DamageRoll(self._take(lambda: _total_damage(parts))),)

    def _take(self, branches: Callable[[], Branches]) -> int:
        if self._depth == len(self._forks):
            self._forks.append(branches())
            self._taken.append(0)
        value, chance = self._forks[self._depth][self._taken[self._depth]]
        self._depth += 1
        self.chance *= chance
        return value


def _bands(sides: int, cuts: Sequence[int]) -> Branches:
    """Returns the lowest face and the chance of each range of faces between the cuts."""
    edges = sorted({1, sides + 1, *(cut for cut in cuts if 1 < cut <= sides)})
    return [(low, (high - low) / sides) for low, high in pairwise(edges)]


@lru_cache(maxsize=256)
def _totals(count: int, sides: int) -> Branches:
    ways = [1]
    for _ in range(count):
        checkpoint()
        below = list(accumulate([0] * sides + ways + [0] * (sides - 1)))
        ways = [below[total + sides] - below[total] for total in range(len(ways) + sides - 1)]
    return [(count + above, number / sides**count) for above, number in enumerate(ways)]


def _total_damage(parts: Sequence[PartRoll]) -> Branches:
    totals: dict[int, Branches] = {0: [(0, 1.0)]}
    for part in parts:
        sums = defaultdict(list)
        for before, total in totals.items():
            for after, amounts in _part_amounts(part.func, *part.args, before).items():
                sums[after].append(add_amounts(total, amounts))
        totals = {remainder: each[0] if len(each) == 1 else merged(*each) for remainder, each in sums.items()}
    return merged(*totals.values()) if len(totals) > 1 else next(iter(totals.values()))


@lru_cache(maxsize=1024)
def _part_amounts(roll: Callable[..., tuple[DamageRoll, int]], *args: Hashable) -> dict[int, Distribution]:
    """Returns a part's amounts, by the remainder that they leave. Attacks that differ only in accuracy share them."""
    amounts = defaultdict(list)
    for (rolled, remainder), chance in every_outcome(partial(roll, *args)):
        amounts[remainder].append((rolled.amount, chance))
    return {remainder: merged(each) for remainder, each in amounts.items()}


def damage_amounts(roll: Callable[[Dice], DamageRoll]) -> Distribution:
    """Returns the distribution of one damage roll."""
    return merged([(rolled.amount, chance) for rolled, chance in every_outcome(roll)])


def merged(*parts: Iterable[tuple[int, float]]) -> Distribution:
    """Returns one distribution made of cases that exclude each other."""
    chances: dict[int, float] = defaultdict(float)
    for part in parts:
        checkpoint()
        for amount, chance in part:
            chances[amount] += chance
    return tuple(sorted(each for each in chances.items() if each[1]))


def add_amounts(a: Branches, b: Branches) -> Branches:
    """Adds two independent amounts by one product of long integers. Pair by pair, 20d100 twice takes seconds."""
    checkpoint()
    if len(a) == 1:
        return [(a[0][0] + value, a[0][1] * chance) for value, chance in b]
    least, span = a[0][0] + b[0][0], a[-1][0] - a[0][0] + b[-1][0] - b[0][0] + 1
    product = _multiply(_pack(a), _pack(b)).to_bytes(span * _FIELD_BYTES, "little")
    fields = (int.from_bytes(product[at : at + _FIELD_BYTES], "little") for at in range(0, len(product), _FIELD_BYTES))
    return [(least + above, field / 4**_PRECISION) for above, field in enumerate(fields) if field]


def _multiply(a: int, b: int) -> int:
    """Returns `a * b`. Long integers are split in Karatsuba's way, as Python does, but with checkpoints between."""
    half = max(a.bit_length(), b.bit_length()) // 2
    if a.bit_length() * b.bit_length() <= _MOST_BITS**2:
        checkpoint()
        return a * b
    a_high, a_low, b_high, b_low = a >> half, a & (1 << half) - 1, b >> half, b & (1 << half) - 1
    high, low = _multiply(a_high, b_high), _multiply(a_low, b_low)
    middle = _multiply(a_high + a_low, b_high + b_low) - high - low
    return (high << 2 * half) + (middle << half) + low


def _pack(branches: Branches) -> int:
    least = branches[0][0]
    fields = [0] * (branches[-1][0] - least + 1)
    for value, chance in branches:
        fields[value - least] = max(1, round(chance * 2**_PRECISION))  # the rarest totals stay possible
    return int.from_bytes(b"".join(field.to_bytes(_FIELD_BYTES, "little") for field in fields), "little")
