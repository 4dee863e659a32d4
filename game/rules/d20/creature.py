"""A creature's final numbers, and what its hit points and conditions leave it able to do."""

from typing import Literal

from game.model.conditions import Condition
from game.model.creatures import Capabilities, Creature, HealthState
from game.model.fields import Amount
from game.model.statuses import StatusEffect
from game.rules.bonuses import conditions_of
from game.rules.sheets.effects import Size

Defense = Literal["ac", "fortitude", "reflex", "will"]
DEFENSES: dict[str, str] = {"ac": "AC", "fortitude": "Fortitude", "reflex": "Reflex", "will": "Will"}
"""The label of each defense."""
FATAL_FAILURES = 3


class D20Creature(Creature, kw_only=True):
    hero: bool = False
    stature: Size = "medium"
    ac: Amount
    fortitude: Amount
    reflex: Amount
    will: Amount
    initiative: Amount
    athletics: Amount
    acrobatics: Amount
    saves: Amount = 0


def as_d20(creature: Creature) -> D20Creature:
    assert isinstance(creature, D20Creature)
    return creature


def health_state(creature: Creature, hp: int, failed_death_saves: int) -> HealthState:
    """Returns what hit points mean. Bloodied is half, rounded up, but a minion with its 1 hit point is unhurt."""
    if hp > 0:
        return HealthState(bloodied=hp <= (creature.hp + 1) // 2 and hp < creature.hp)
    survives = as_d20(creature).hero and hp > -(creature.hp // 2) and failed_death_saves < FATAL_FAILURES
    return HealthState("dying" if survives else "dead", bloodied=True)


CONDITIONS: dict[Condition, str] = {
    "blinded": "Attacks at -5 and grants combat advantage. No ranged or opportunity attacks; half its melee hits miss.",
    "confused": "A d20 decides its turn: 1-5 its own player, 6-15 nobody, 16-20 an opponent. Basic attacks only.",
    "dazed": "One action a turn. Grants combat advantage; cannot flank, delay, react or make opportunity attacks.",
    "enervated": "The damage of its attacks is halved, rounding up.",
    "grabbed": "Immobilized until it escapes, or its holder lets go, is parted from it or cannot act.",
    "helpless": "Stunned. Melee attacks on it are critical hits without a roll; others get +4.",
    "immobilized": "Cannot walk or shift, and grants combat advantage. It can still teleport and be moved.",
    "invisible": "Has combat advantage and provokes nothing. Ranged attacks cannot target it; half of melee hits miss.",
    "marked": "Takes -2 on attacks that leave out its marker, who may also punish them.",
    "off_guard": "Grants combat advantage.",
    "ongoing": "Is hurt at the start of every turn that it takes, by the largest amount of each type.",
    "prone": "Attacks at -2 and grants combat advantage. It crawls 1 square; crawling and standing up provoke.",
    "running": "Attacks at -5 and grants combat advantage until its next turn starts.",
    "slowed": "Its speed is at most 2.",
    "staggered": "Dazed, and limited to a basic attack. It uses no power, not even a free one.",
    "stunned": "Takes no actions at all, and grants combat advantage.",
    "surprised": "During the surprise round it takes no actions, cannot flank and grants combat advantage.",
    "unconscious": "Helpless, and melee damage dice against it all show their top face. It still makes saves.",
}

_IMPLIES: dict[Condition, tuple[Condition, ...]] = {
    "unconscious": ("helpless", "stunned", "dazed"),
    "helpless": ("stunned", "dazed"),
    "stunned": ("dazed",),
    "staggered": ("dazed",),
    "grabbed": ("immobilized",),
}


def capabilities(
    creature: Creature, status_effects: tuple[StatusEffect, ...], health_state: HealthState
) -> Capabilities:
    direct = conditions_of(status_effects)
    if health_state.state != "up":
        direct.add("unconscious")
    has = frozenset(direct.union(*(_IMPLIES.get(condition, ()) for condition in direct)))
    acts = "stunned" not in has and "surprised" not in has
    alert = acts and "dazed" not in has
    return Capabilities(
        creature=creature,
        health_state=health_state,
        status_effects=status_effects,
        conditions=has,
        conscious="unconscious" not in has,
        acts=acts,
        flanks=alert,
        makes_opportunity_attacks=alert and has.isdisjoint(("blinded", "confused")),
        reacts=alert and "confused" not in has,
        sees="blinded" not in has,
        visible="invisible" not in has,
        passable="helpless" in has,
    )
