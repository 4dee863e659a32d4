"""The turn that `glance` and `percentile` share: one walk or shift and one attack, in either order."""

from msgspec.structs import replace

from game.model.creatures import Capabilities
from game.model.dice import Dice
from game.model.turns import ActionCost, Budget, MoveAllowance, MoveKind, Slot, Verb
from game.rules.bonuses import bonuses, total
from game.rules.protocol import Control

VERBS: frozenset[Verb] = frozenset({"walk", "shift", "use"})
ACTIONS = ("standard", "move", "free")
"""What a power may cost: the turn's attack, its move, or neither."""


def control(capabilities: Capabilities, dice: Dice) -> Control:
    return Control()


def budget(slot: Slot) -> Budget:
    return Budget(standard=1, move=1)


def pay(capabilities: Capabilities, budget: Budget, cost: ActionCost) -> Budget | str:
    if cost.verb not in VERBS:
        return f"These rules have no {cost.verb}"
    action = cost.power.action if cost.power else "move"
    if action == "free":
        return budget
    if action == "move":
        return replace(budget, move=budget.move - 1) if budget.move else "Already moved"
    return replace(budget, standard=budget.standard - 1) if budget.standard else "Already attacked"


def speed(capabilities: Capabilities) -> int:
    return max(0, capabilities.creature.speed + total(bonuses(capabilities, {"speed"})))


def allowance(capabilities: Capabilities, move_kind: MoveKind) -> MoveAllowance | str:
    if move_kind not in VERBS:
        return f"These rules have no {move_kind}"
    if not speed(capabilities):
        return "Its speed is 0"
    return MoveAllowance(1 if move_kind == "shift" else speed(capabilities))


def actions_left(capabilities: Capabilities, budget: Budget) -> tuple[tuple[str, int], ...]:
    return ("Attack", budget.standard), ("Move", budget.move)
