"""What `glance` and `percentile` share: the turn, damage reduction, and a file of house rules."""

from typing import TypeVar

import msgspec
from msgspec.structs import replace

from game.model.creatures import Capabilities
from game.model.dice import Dice
from game.model.fields import Frozen
from game.model.rolls import Check, DamageRoll, Modifier
from game.model.turns import ActionCost, Budget, MoveAllowance, MoveKind, Slot
from game.paths import ASSETS
from game.rules.bonuses import modified_speed, nonzero, resistances_of, resisted
from game.rules.glossary import Term
from game.rules.protocol import RuleSet, TurnControl

T = TypeVar("T")
_ALL = "all"
_WHOLE = 100

SIMPLE_TERMS = (
    Term("Attack", "A turn has one attack or spell, before or after its move.", ("standard action",), ("Attack",)),
    Term("Move", "A turn has one walk or shift, before or after its attack.", ("move action",), ("Move",)),
)


class Protection(Frozen):
    """A unit's defenses against one part of an attack's damage. A negative reduction is a vulnerability."""

    reduction: int = 0
    percent: int = 0

    def modifiers(self, damage: int) -> tuple[Modifier, ...]:
        """Returns the changes to an amount of damage: the flat reduction, then a percentage of what is left."""
        if not (self.reduction or self.percent):
            return ()
        flat = min(self.reduction, damage)
        return nonzero(
            ("damage reduction" if flat > 0 else "vulnerability", -flat),
            (f"{self.percent}% resistance", -((damage - flat) * self.percent // _WHOLE)),
        )

    @property
    def notes(self) -> tuple[str, ...]:
        flat = f"damage reduction {self.reduction}" if self.reduction > 0 else f"vulnerable {-self.reduction}"
        if self.percent == _WHOLE:
            return ("immune",)
        return (flat,) * bool(self.reduction) + (f"{self.percent}% resistance",) * bool(self.percent)


def protection(capabilities: Capabilities, types: tuple[str, ...]) -> Protection:
    """Returns the sum of a unit's resistances from different sources. Damage of several types meets the least."""
    sources = set(resistances_of(capabilities))
    by_type = [[each for _, each in sources if each.type in (kind, _ALL)] for kind in types or (_ALL,)]
    return Protection(
        reduction=min(sum(each.amount for each in resistances) for resistances in by_type),
        percent=min(_WHOLE, *(sum(each.percent for each in resistances) for resistances in by_type)),
    )


def read_house_rules(rules: str, schema: type[T]) -> T:
    """Reads the numbers with which this game fills the gaps in a published rule set."""
    return msgspec.toml.decode((ASSETS / "rules" / rules / "house_rules" / "figures.toml").read_bytes(), type=schema)


class SimpleRules(RuleSet):
    """A rule set in which a turn is one walk or shift and one attack, in either order, and nobody is ever dying."""

    verbs = frozenset({"walk", "shift", "use", "interact"})

    def control(self, capabilities: Capabilities, dice: Dice) -> TurnControl:
        return TurnControl()

    def budget(self, slot: Slot) -> Budget:
        return Budget(standard=1, move=1)

    def pay(self, capabilities: Capabilities, budget: Budget, cost: ActionCost) -> Budget | str:
        if cost.verb not in self.verbs:
            return f"These rules have no {cost.verb}"
        action = cost.power.action if cost.power else "move"
        if cost.verb == "interact" and not budget.move:
            return replace(budget, standard=budget.standard - 1) if budget.standard else "Already moved and attacked"
        if action == "free":
            return budget
        if action == "move":
            return replace(budget, move=budget.move - 1) if budget.move else "Already moved"
        return replace(budget, standard=budget.standard - 1) if budget.standard else "Already attacked"

    def allowance(self, capabilities: Capabilities, move_kind: MoveKind) -> MoveAllowance | str:
        if move_kind not in self.verbs:
            return f"These rules have no {move_kind}"
        if not (speed := modified_speed(capabilities)):
            return "Its speed is 0"
        return MoveAllowance(1 if move_kind == "shift" else speed)

    def actions_left(self, capabilities: Capabilities, budget: Budget) -> tuple[tuple[str, int], ...]:
        return ("Attack", budget.standard), ("Move", budget.move)

    def resist_damage(self, capabilities: Capabilities, damage: Check, types: tuple[str, ...]) -> DamageRoll:
        return resisted(damage, types, protection(capabilities, types).modifiers)

    def death_save(self, capabilities: Capabilities, dice: Dice) -> None:
        return None
