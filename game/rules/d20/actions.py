"""The actions that every creature has, as powers."""

from functools import partial

from msgspec.structs import replace

from game.model.conditions import Ban
from game.model.effects import ApplyStatus, ChangeUses, Cure, ForceMove, GrantAction, Heal
from game.model.powers import Attack, Power
from game.model.statuses import Bonus, StatusEffect
from game.model.triggers import Trigger
from game.model.when import WhenTest

DEFENSE_BONUS = 2


def _defense_bonus(name: str, *cannot: Ban) -> ApplyStatus:
    bonuses = (Bonus("defenses", DEFENSE_BONUS),)
    return ApplyStatus(StatusEffect(name, "start_of_target_turn", bonuses=bonuses, cannot=cannot), to="self")


_action = partial(Power, group="action")
_on_anyone = partial(_action, affects="creatures")
_personal = partial(_action, shape="personal", affects="allies")

STAND_UP = _personal(
    key="stand_up",
    name="Stand Up",
    action="move",
    needs=("prone",),
    exposed=True,
    always=(Cure(("prone",), to="self"),),
)
BULL_RUSH = _on_anyone(key="bull_rush", name="Bull Rush", hit=(ForceMove("push", 1),))
GRAB = _on_anyone(key="grab", name="Grab", hit=(ApplyStatus(StatusEffect("Grabbed", "held", ("grabbed",))),))
DRAG = _on_anyone(key="drag", name="Drag", needs=("held_earlier",), hit=(ForceMove("slide", 1, "next_to_user"),))
LET_GO = _on_anyone(key="let_go", name="Let Go", action="free", needs=("held",), always=(Cure(("grabbed",)),))
ESCAPE = _on_anyone(
    key="escape",
    name="Escape",
    action="move",
    needs=("holder",),
    attack=Attack(contest=True),
    hit=(Cure(("grabbed",), to="self"),),
)
FULL_DEFENSE = _personal(
    key="full_defense",
    name="Full Defense",
    action="whole_turn",
    always=(_defense_bonus("Full Defense", "opportunity_attacks", "immediate_actions"),),
)
SECOND_WIND = _personal(
    key="second_wind",
    name="Second Wind",
    usage="encounter",
    needs=("surge",),
    always=(Heal(surge=True, to="self"), _defense_bonus("Second Wind")),
)
_HAS_SECOND_WIND = (WhenTest(("can_use",), "target", name=SECOND_WIND.key),)
STABLE = StatusEffect(
    "Stable",
    "end_of_encounter",
    cannot=("death_saves",),
    ends_on=(Trigger("damage", "any", "self"), Trigger("heal", "any", "self")),
)
FIRST_AID = _action(
    key="first_aid",
    name="First Aid",
    affects="allies",
    needs=("dying",),
    always=(
        *[
            replace(each, to="target", when=_HAS_SECOND_WIND)
            for each in (*SECOND_WIND.always, ChangeUses(SECOND_WIND.key, -1))
        ],
        ApplyStatus(STABLE, when=(replace(_HAS_SECOND_WIND[0], negated=True),)),
    ),
)
ACTION_POINT = _personal(
    key="action_point", name="Action Point", action="free", usage="encounter", always=(GrantAction(to="self"),)
)
KEYS = frozenset(
    power.key
    for power in (STAND_UP, BULL_RUSH, GRAB, DRAG, LET_GO, ESCAPE, FULL_DEFENSE, SECOND_WIND, FIRST_AID, ACTION_POINT)
)


def common_actions(strength_attack: int, action_points: int, hero: bool) -> tuple[Power, ...]:
    grapple = Attack(strength_attack, "reflex")
    return (
        STAND_UP,
        replace(BULL_RUSH, attack=Attack(strength_attack, "fortitude")),
        replace(GRAB, attack=grapple),
        replace(DRAG, attack=grapple),
        LET_GO,
        ESCAPE,
        FULL_DEFENSE,
        FIRST_AID,
        *([SECOND_WIND] if hero else []),
        *([replace(ACTION_POINT, uses=action_points)] if action_points else []),
    )
