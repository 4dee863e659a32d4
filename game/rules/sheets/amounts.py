"""Puts one creature's numbers in place of the words that stand for them, as in `push = "wis"`."""

from collections.abc import Mapping
from typing import Literal

from game.model.rolls import Roll
from game.model.statuses import Damage
from game.rules.sheets.base import ContentError
from game.rules.sheets.damage import StatAmount, StatRoll
from game.rules.sheets.when import for_owner

_LONGEST_MOVE = 12


class Amounts:
    """The final amounts of a creature with these ability modifiers and this level."""

    def __init__(self, stats: Mapping[str, int]) -> None:
        self._stats = stats

    def _stat(self, stat: str) -> int:
        if stat not in self._stats:
            raise ContentError("powers", f"one of its powers or traits names its {stat}, and it has none.")
        return self._stats[stat]

    def amount(self, amount: int) -> int:
        return int(amount) * self._stat(amount.stat) if isinstance(amount, StatAmount) else amount

    def squares(self, amount: int) -> int:
        return min(_LONGEST_MOVE, max(0, self.amount(amount)))

    def own_squares(self, amount: int) -> int | Literal["speed", "rest"]:
        stat = amount.stat if isinstance(amount, StatAmount) else ""
        return "speed" if stat == "speed" else "rest" if stat == "rest" else self.squares(amount)

    def roll(self, roll: Roll) -> Roll:
        return Roll(roll.count, roll.sides, roll.bonus + self._stat(roll.stat)) if isinstance(roll, StatRoll) else roll

    def damage(self, damage: Damage) -> Damage:
        return Damage(self.roll(damage.roll), damage.types, for_owner(damage.when))
