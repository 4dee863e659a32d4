"""The actions that are open to every creature, as powers."""

from msgspec.structs import replace

from game.model.effects import ApplyStatus, Cure, ForceMove, GrantAction, Heal
from game.model.powers import Attack, Power
from game.model.statuses import Bonus, StatusEffect

GUARD_BONUS = 2


def _guard(name: str) -> ApplyStatus:
    return ApplyStatus(StatusEffect(name, "start_of_target_turn", bonuses=(Bonus("defenses", GUARD_BONUS),)), to="self")


STAND_UP = Power(
    key="stand_up",
    name="Stand Up",
    group="action",
    action="move",
    shape="personal",
    affects="allies",
    needs=("prone",),
    exposed=True,
    always=(Cure(("prone",), to="self"),),
)
BULL_RUSH = Power(key="bull_rush", name="Bull Rush", group="action", hit=(ForceMove("push", 1),))
GRAB = Power(key="grab", name="Grab", group="action", hit=(ApplyStatus(StatusEffect("Grabbed", "held", ("grabbed",))),))
DRAG = Power(
    key="drag", name="Drag", group="action", needs=("held_earlier",), hit=(ForceMove("slide", 1, stay_adjacent=True),)
)
LET_GO = Power(
    key="let_go", name="Let Go", group="action", action="free", needs=("held",), always=(Cure(("grabbed",)),)
)
ESCAPE = Power(
    key="escape",
    name="Escape",
    group="action",
    action="move",
    needs=("holder",),
    attack=Attack(contest=True),
    hit=(Cure(("grabbed",), to="self"),),
)
FULL_DEFENSE = Power(
    key="full_defense",
    name="Full Defense",
    group="action",
    action="whole_turn",
    shape="personal",
    affects="allies",
    always=(_guard("Full Defense"),),
)
SECOND_WIND = Power(
    key="second_wind",
    name="Second Wind",
    group="action",
    usage="encounter",
    shape="personal",
    affects="allies",
    needs=("surge",),
    always=(Heal(surge=True, to="self"), _guard("Second Wind")),
)
ACTION_POINT = Power(
    key="action_point",
    name="Action Point",
    group="action",
    action="free",
    usage="encounter",
    shape="personal",
    affects="allies",
    always=(GrantAction(to="self"),),
)
KEYS = frozenset(
    power.key for power in (STAND_UP, BULL_RUSH, GRAB, DRAG, LET_GO, ESCAPE, FULL_DEFENSE, SECOND_WIND, ACTION_POINT)
)


def common_actions(strength_attack: int, action_points: int, hero: bool) -> tuple[Power, ...]:
    wrestle = Attack(strength_attack, "reflex")
    return (
        STAND_UP,
        replace(BULL_RUSH, attack=Attack(strength_attack, "fortitude")),
        replace(GRAB, attack=wrestle),
        replace(DRAG, attack=wrestle),
        LET_GO,
        ESCAPE,
        FULL_DEFENSE,
        *([SECOND_WIND] if hero else []),
        *([replace(ACTION_POINT, uses=action_points)] if action_points else []),
    )
