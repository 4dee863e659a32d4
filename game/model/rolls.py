"""What is rolled, and the record of how a roll went."""

import re
from typing import Literal

from game.model.errors import BadInput
from game.model.fields import (
    MOST_DICE,
    MOST_FACES,
    Amount,
    DiceCount,
    DieSides,
    Frozen,
)

_ROLL = re.compile(r"(?:(\d{0,9}) ?d ?(\d{1,9})(?: ?([+-]) ?(\d{1,6}))?)|\+?(\d{1,6})")


class Roll(Frozen):
    """`count` dice of `sides` sides, plus `bonus`. With no dice it is a fixed amount."""

    count: DiceCount = 0
    sides: DieSides = 0
    bonus: Amount = 0

    @classmethod
    def parse(cls, text: str) -> "Roll":
        """Reads `2d6+3`, `D8` or `5`."""
        found = _ROLL.fullmatch(" ".join(text.lower().replace("−", "-").replace("–", "-").split()))
        if not found:
            raise BadInput(f'"{text}" is not a roll. Write it like 1d8+3, 2d6 or 5.')
        count, sides, sign, bonus, fixed = found.groups()
        if fixed:
            return cls(bonus=int(fixed))
        roll = cls(int(count or 1), int(sides), int(sign + bonus) if bonus else 0)
        if not (1 <= roll.count <= MOST_DICE and 1 <= roll.sides <= MOST_FACES):
            raise BadInput(f'"{text}" is past the limit: a roll has 1 to {MOST_DICE} dice of 1 to {MOST_FACES} sides.')
        return roll

    @property
    def mean(self) -> float:
        return self.count * (self.sides + 1) / 2 + self.bonus

    @property
    def most(self) -> int:
        return self.count * self.sides + self.bonus

    def check(self, name: str, faces: tuple[int, ...]) -> "Check":
        """Returns the record of this roll, given the faces that came up."""
        bonus = (Modifier("bonus" if self.count else name, self.bonus),) if self.bonus else ()
        return Check(name, self.sides, faces, bonus)

    def __str__(self) -> str:
        if not self.count:
            return str(self.bonus)
        return f"{self.count}d{self.sides}{self.bonus:+}" if self.bonus else f"{self.count}d{self.sides}"


class Modifier(Frozen):
    name: str
    value: Amount


class Check(Frozen):
    """One roll with its arithmetic: the faces and the modifiers add up to the total."""

    name: str
    sides: Amount
    faces: tuple[Amount, ...]
    modifiers: tuple[Modifier, ...] = ()
    against: str = ""
    """What the total was held against, such as "AC"."""
    needs: tuple[Amount, ...] = ()
    """That number; or several, lowest first, where there are grades of success."""
    passed: bool | None = None

    @property
    def total(self) -> int:
        return sum(self.faces) + sum([modifier.value for modifier in self.modifiers])


DamageCause = Literal["attack", "power", "ongoing", "aura", "zone", "hazard", "mark"]


class DamageRoll(Frozen):
    """One instance of damage after resistances. `check` shows how it came to that."""

    amount: Amount
    types: tuple[str, ...] = ()
    check: Check | None = None


Result = Literal["miss", "blocked", "glance", "hit", "critical"]
"""A blocked attack arrived but did not get through. Only the last two bring a power's effects on a hit."""
HITS: frozenset[Result] = frozenset({"hit", "critical"})


class AttackRoll(Frozen):
    """How one attack on one target went."""

    result: Result
    checks: tuple[Check, ...] = ()
    damage_rolls: tuple[DamageRoll, ...] = ()

    @property
    def damage(self) -> int:
        return sum([damage_roll.amount for damage_roll in self.damage_rolls])
