"""How far a move goes."""

from game.model.creatures import Capabilities
from game.model.statuses import StatusEffect
from game.model.turns import MoveAllowance, MoveKind
from game.rules.bonuses import bonuses, total

SLOWED_SPEED = 2
RUN_BONUS = 2
RUNNING = StatusEffect("Running", "start_of_target_turn", ("running",))


def speed(capabilities: Capabilities) -> int:
    if "immobilized" in capabilities.conditions:
        return 0
    squares = max(0, capabilities.creature.speed + total(bonuses(capabilities, ("speed",))))
    return min(squares, SLOWED_SPEED) if "slowed" in capabilities.conditions else squares


def allowance(capabilities: Capabilities, move_kind: MoveKind) -> MoveAllowance | str:
    for condition in ("grabbed", "immobilized"):
        if condition in capabilities.conditions:
            return f"{condition.capitalize()}: it cannot move"
    if not (squares := speed(capabilities)):
        return "Its speed is 0"
    if "prone" in capabilities.conditions:
        return MoveAllowance(1, crawls=True) if move_kind == "walk" else f"Prone: it cannot {move_kind}"
    if move_kind == "run":
        return MoveAllowance(squares + RUN_BONUS, brings=RUNNING)
    return MoveAllowance(1 if move_kind == "shift" else squares)
