"""Random choices in whole numbers, so that a seed gives the same ones on any machine."""

from collections.abc import Iterable, Sequence
from typing import TypeVar
from zlib import crc32

from game.model.dice import scramble

T = TypeVar("T")


class Seeded:
    """A stream of random choices. Other keys give a stream that has nothing to do with this one."""

    def __init__(self, *keys: int | str) -> None:
        self._seed = self._count = 0
        for key in keys:
            self._seed = scramble(self._seed, crc32(key.encode()) if isinstance(key, str) else key)

    def below(self, limit: int) -> int:
        """Returns a number from 0 to just under `limit`."""
        self._count += 1
        return scramble(self._seed, self._count) % limit

    def between(self, least: int, most: int) -> int:
        """Returns a number from `least` to `most`, both included."""
        return least + self.below(most - least + 1)

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Returns the items in a random order. Sort a set first, or its own order would count."""
        return sorted(items, key=lambda _: self.below(1 << 32))
