"""The dice that a rule set rolls. `rules.enumeration` has the kind that take every branch."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Annotated, Protocol

from msgspec import Meta

from game.model.fields import (
    Amount,
    Frozen,
    LargeCount,
)
from game.model.rolls import DamageRoll, Roll

STRATA = 16
_64_BITS = (1 << 64) - 1


PartRoll = partial[tuple[DamageRoll, int]]
"""Rolls one instance of damage. The arguments that it holds must be hashable, and it takes two more: the remainder
from halving the instances before it, and the dice. It returns the roll and the new remainder."""


class Dice(Protocol):
    """Rolls for a rule set. A roll with a `shared` name is made once for all the targets of an attack."""

    def roll(self, roll: Roll, shared: str = "") -> tuple[int, ...]:
        """Returns the faces, without the roll's bonus. Only their sum may decide anything."""

    def check(self, sides: int, cuts: Sequence[int], shared: str = "") -> int:
        """Rolls one die. Only which of `cuts` the face reaches may decide anything."""

    def damage_rolls(self, parts: Sequence[PartRoll]) -> tuple[DamageRoll, ...]:
        """Rolls the instances of one attack's damage. Only their total may decide anything."""


class DiceState(Frozen):
    """The whole state of a battle's dice."""

    seed: int
    counter: LargeCount = 0
    script: tuple[Amount, ...] = ()
    """Faces to show before the seed takes over, for worked examples."""
    stratum: Annotated[int, Meta(ge=0, lt=STRATA)] | None = None
    """For estimates. Over the `STRATA` of one seed each die covers its faces evenly, so an average is steady sooner."""


def scramble(seed: int, number: int) -> int:
    """Returns the `number`th value of the SplitMix64 stream that starts at `seed`."""
    value = (seed + (number + 1) * 0x9E3779B97F4A7C15) & _64_BITS
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 & _64_BITS
    value = (value ^ value >> 27) * 0x94D049BB133111EB & _64_BITS
    return value ^ value >> 31


@cache
def _strata_order(number: int) -> list[int]:
    return sorted(range(STRATA), key=partial(scramble, number))


class SeededDice:
    """The real dice. Each face depends only on the seed and on how many dice came before it."""

    def __init__(self, dice_state: DiceState) -> None:
        self._seed, self._counter, self._script = dice_state.seed, dice_state.counter, dice_state.script
        self._stratum, self._state = dice_state.stratum, dice_state
        self._shared: dict[tuple[str, Roll], tuple[int, ...]] = {}

    @property
    def dice_state(self) -> DiceState:
        """The same object until a die is rolled."""
        if self._state.counter != self._counter:
            self._state = DiceState(self._seed, self._counter, self._script, self._stratum)
        return self._state

    def new_attack(self) -> None:
        """Forgets the shared rolls."""
        self._shared.clear()

    def die(self, sides: int) -> int:
        self._counter += 1
        if self._script:
            face, self._script = self._script[0], self._script[1:]
            return face
        value = scramble(self._seed, self._counter)
        if self._stratum is None:
            return value % sides + 1
        part = _strata_order(value % 1024)[self._stratum]
        return (part * sides + scramble(value, self._stratum) % sides) // STRATA + 1

    def roll(self, roll: Roll, shared: str = "") -> tuple[int, ...]:
        if shared and (shared, roll) in self._shared:
            return self._shared[shared, roll]
        faces = tuple([self.die(roll.sides) for _ in range(roll.count)])
        if shared:
            self._shared[shared, roll] = faces
        return faces

    def check(self, sides: int, cuts: Sequence[int], shared: str = "") -> int:
        return self.roll(Roll(1, sides), shared)[0] if shared else self.die(sides)

    def damage_rolls(self, parts: Sequence[PartRoll]) -> tuple[DamageRoll, ...]:
        rolls, remainder = [], 0
        for part in parts:
            roll, remainder = part(remainder, self)
            rolls.append(roll)
        return tuple(rolls)
