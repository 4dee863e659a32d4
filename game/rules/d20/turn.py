"""What a turn may hold: a standard, a move and a minor action, and any free ones."""

from msgspec.structs import replace

from game.model.creatures import Capabilities
from game.model.dice import Dice
from game.model.powers import Action
from game.model.rolls import Check
from game.model.turns import ActionCost, Budget, Slot, Verb
from game.rules.d20.initiative import SURPRISE_ROUND
from game.rules.protocol import Control

COST: dict[Verb, Action] = {
    "walk": "move",
    "shift": "move",
    "run": "move",
    "charge": "standard",
    "ready": "standard",
}
CONFUSED_IDLES, CONFUSED_TURNS = 6, 16
_ALL_SPENT = Budget(taken=1, limit=0)


def control(capabilities: Capabilities, dice: Dice) -> Control:
    if "confused" not in capabilities.conditions or not capabilities.acts:
        return Control()
    cuts = (CONFUSED_IDLES, CONFUSED_TURNS)
    face = dice.check(20, cuts)
    check = Check("confusion", 20, (face,), needs=cuts)
    return Control("owner" if face < CONFUSED_IDLES else "nobody" if face < CONFUSED_TURNS else "opponent", check)


def budget(slot: Slot) -> Budget:
    return Budget(standard=1, move=1, minor=1, limit=1 if slot.round == SURPRISE_ROUND else None)


def pay(capabilities: Capabilities, budget: Budget, cost: ActionCost) -> Budget | str:
    if not capabilities.acts:
        return "It cannot act"
    if cost.verb == "delay":
        return _why_not_delay(capabilities, budget) or budget
    action = cost.power.action if cost.verb == "use" and cost.power else COST[cost.verb]
    if refusal := _why_not_allowed(capabilities, cost, action):
        return refusal
    if action == "free":
        return "Its whole turn is spent" if budget.limit == 0 and cost.power and cost.power.grants_action else budget
    if action == "whole_turn":
        return "It takes the whole turn" if budget.taken else _ALL_SPENT
    return _why_no_more(capabilities, budget) or _spend(budget, action)


def actions_left(capabilities: Capabilities, budget: Budget) -> tuple[tuple[str, int], ...]:
    held = (("Standard", budget.standard), ("Move", budget.move), ("Minor", budget.minor))
    return tuple(
        (name, 0 if not capabilities.acts or _why_no_more(capabilities, budget) else count) for name, count in held
    )


def _spend(budget: Budget, action: Action) -> Budget | str:
    """A greater action can pay for a lesser one: standard, then move, then minor."""
    taken = budget.taken + 1
    if action == "minor" and budget.minor:
        return replace(budget, minor=budget.minor - 1, taken=taken)
    if action != "standard" and budget.move:
        return replace(budget, move=budget.move - 1, taken=taken)
    if budget.standard:
        return replace(budget, standard=budget.standard - 1, taken=taken)
    return f"No {action} action left"


def _why_no_more(capabilities: Capabilities, budget: Budget) -> str | None:
    """An action point adds one to any limit."""
    if budget.limit == 0:
        return "Its whole turn is spent"
    if budget.limit and budget.taken >= budget.limit + budget.extra:
        return "Only one action in a surprise round"
    if "dazed" in capabilities.conditions and budget.taken > budget.extra:
        return "Dazed: only one action"
    return None


def _why_not_delay(capabilities: Capabilities, budget: Budget) -> str | None:
    for condition in ("dazed", "confused"):
        if condition in capabilities.conditions:
            return f"{condition.capitalize()}: it cannot delay"
    return "Already acted" if budget.taken or budget.extra else None


def _why_not_allowed(capabilities: Capabilities, cost: ActionCost, action: Action) -> str | None:
    power = cost.power
    if action in ("interrupt", "reaction"):
        return "Only when something triggers it"
    if cost.verb == "ready" and not (power and power.hostile and power.action == "standard"):
        return "Only an attack can be readied"
    basic_attack = cost.verb == "use" and power is not None and power.group == "basic"
    if "staggered" in capabilities.conditions and not basic_attack and action != "free":
        return "Staggered: it can only make a basic attack"
    if "confused" in capabilities.conditions and not (basic_attack or _is_movement(cost, action)):
        return "Confused: it can only move and make basic attacks"
    return None


def _is_movement(cost: ActionCost, action: Action) -> bool:
    """Standing up and escaping count."""
    if cost.verb == "use":
        return action == "move" and cost.power is not None and cost.power.group == "action"
    return cost.verb != "ready"
