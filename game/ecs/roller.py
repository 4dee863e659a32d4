"""Makes the rolls that systems need. A preview puts a script in its place, and runs the same systems."""

from collections.abc import Callable
from typing import TypeVar

from game.ecs.entities import Unit
from game.model.dice import Dice, SeededDice
from game.model.forecasts import Odds, PreparedAttack
from game.model.rolls import AttackRoll, Check, DamageCause, DamageRoll, Roll
from game.model.statuses import Damage
from game.rules.protocol import RuleSet, roll_damage

T = TypeVar("T")


class Roller:
    def __init__(self, rules: RuleSet, dice: SeededDice) -> None:
        self.rules, self.dice = rules, dice

    def attack(self, target: Unit, odds: Odds, prepared: PreparedAttack) -> AttackRoll:
        return self.rules.attack_roll(prepared, self.dice)

    def damage(self, target: Unit, damage: Damage, cause: DamageCause) -> DamageRoll:
        """Rolls damage that needs no attack roll."""
        return roll_damage(self.rules, target.capabilities, damage, self.dice)

    def faces(self, roll: Roll) -> tuple[int, ...]:
        """Rolls healing or temporary hit points."""
        return self.dice.roll(roll)

    def saving_roll(self, unit: Unit) -> Check:
        """Rolls against being forced into a hazard or a chasm."""
        return self.rules.saving_roll(unit.capabilities, self.dice)

    def check(self, roll: Callable[[Dice], T], assumed: Callable[[T], object]) -> T:
        """Makes any other roll. `assumed` tells the results that a preview counts on."""
        return roll(self.dice)
