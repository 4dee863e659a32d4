"""The actions that every creature has: grab, pin, trip, break free and stand up."""

from functools import partial

from game.model.effects import ApplyStatus, Cure, KnockProne
from game.model.powers import Attack
from game.model.statuses import StatusEffect
from game.rules.glance.creatures import GlancePower
from game.rules.glance.house_rules import HOUSE

GRABBED = StatusEffect("Grabbed", "held", ("grabbed",))
PINNED = StatusEffect("Pinned", "held", ("pinned",))

STAND_UP = GlancePower(
    key="stand_up",
    name="Stand Up",
    group="action",
    action="free",
    segments=HOUSE.segments.stand_up,
    needs=("prone",),
    shape="personal",
    affects="allies",
    always=(Cure(("prone",), to="self"),),
)


def actions(melee_attack: int, grapple_check: int) -> tuple[GlancePower, ...]:
    action = partial(GlancePower, group="action", segments=HOUSE.segments.grapple)
    hold = Attack(grapple_check, "fortitude")
    return (
        action(key="grab", name="Grab", attack=Attack(melee_attack, "touch"), then=hold, hit=(ApplyStatus(GRABBED),)),
        action(key="pin", name="Pin", needs=("held",), attack=hold, grapple=True, hit=(ApplyStatus(PINNED),)),
        action(key="trip", name="Trip", attack=Attack(grapple_check, "reflex"), grapple=True, hit=(KnockProne(),)),
        action(
            key="break_free",
            name="Break Free",
            needs=("holder",),
            attack=Attack(grapple_check, "fortitude", contest=True),
            grapple=True,
            hit=(Cure(("grabbed", "pinned"), to="self"),),
        ),
        STAND_UP,
    )
