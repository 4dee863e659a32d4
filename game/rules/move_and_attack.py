"""The turn that `glance` and `percentile` share: one walk or shift and one attack, in either order."""

from msgspec.structs import replace

from game.model.creatures import Stance
from game.model.dice import Dice
from game.model.turns import Budget, Deed, Gait, Pace, Slot, Verb
from game.rules.bonuses import bonuses, total
from game.rules.protocol import Control

VERBS: frozenset[Verb] = frozenset({"walk", "shift", "use"})
ACTIONS = ("standard", "move", "free")
"""What a power may cost: the turn's attack, its move, or neither."""


def control(stance: Stance, dice: Dice) -> Control:
    return Control()


def budget(slot: Slot) -> Budget:
    return Budget(standard=1, move=1)


def pay(stance: Stance, budget: Budget, deed: Deed) -> Budget | str:
    if deed.verb not in VERBS:
        return f"These rules have no {deed.verb}"
    action = deed.power.action if deed.power else "move"
    if action == "free":
        return budget
    if action == "move":
        return replace(budget, move=budget.move - 1) if budget.move else "Already moved"
    return replace(budget, standard=budget.standard - 1) if budget.standard else "Already attacked"


def speed(stance: Stance) -> int:
    return max(0, stance.creature.speed + total(bonuses(stance, {"speed"})))


def pace(stance: Stance, gait: Gait) -> Pace | str:
    if gait not in VERBS:
        return f"These rules have no {gait}"
    if not speed(stance):
        return "Its speed is 0"
    return Pace(1 if gait == "shift" else speed(stance))


def actions_left(stance: Stance, budget: Budget) -> tuple[tuple[str, int], ...]:
    return ("Attack", budget.standard), ("Move", budget.move)
