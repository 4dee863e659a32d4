"""How far a move goes."""

from game.model.creatures import Stance
from game.model.lasting import Lasting
from game.model.turns import Gait, Pace
from game.rules.bonuses import bonuses, total

SLOWED_SPEED = 2
RUN_BONUS = 2
RUNNING = Lasting("Running", "start_of_target_turn", ("running",))


def speed(stance: Stance) -> int:
    if "immobilized" in stance.conditions:
        return 0
    squares = max(0, stance.creature.speed + total(bonuses(stance, ("speed",))))
    return min(squares, SLOWED_SPEED) if "slowed" in stance.conditions else squares


def pace(stance: Stance, gait: Gait) -> Pace | str:
    for condition in ("grabbed", "immobilized"):
        if condition in stance.conditions:
            return f"{condition.capitalize()}: it cannot move"
    if not (squares := speed(stance)):
        return "Its speed is 0"
    if "prone" in stance.conditions:
        return Pace(1, crawls=True) if gait == "walk" else f"Prone: it cannot {gait}"
    if gait == "run":
        return Pace(squares + RUN_BONUS, brings=RUNNING)
    return Pace(1 if gait == "shift" else squares)
