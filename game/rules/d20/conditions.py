"""The conditions, and what a creature can still do under them."""

from game.model.creatures import Creature, Stance, Vigor
from game.model.lasting import Condition, Lasting

RULE_OF: dict[Condition, str] = {
    "blinded": "Attacks at -5 and grants combat advantage. No ranged or opportunity attacks; half its melee hits miss.",
    "confused": "A d20 decides its turn: 1-5 its own player, 6-15 nobody, 16-20 an opponent. Basic attacks only.",
    "dazed": "One action a turn. Grants combat advantage; cannot flank, delay, react or make opportunity attacks.",
    "enervated": "The damage of its attacks is halved, rounding up.",
    "grabbed": "Immobilized until it escapes, or its holder lets go, is parted from it or cannot act.",
    "helpless": "Stunned. Melee attacks on it are critical hits without a roll; others get +4.",
    "immobilized": "Cannot walk or shift, and grants combat advantage. It can still teleport and be moved.",
    "invisible": "Has combat advantage and provokes nothing. Ranged attacks cannot target it; half of melee hits miss.",
    "marked": "Takes -2 on attacks that leave out its marker, who may also punish them.",
    "ongoing": "Is hurt at the start of every turn that it takes, by the largest amount of each type.",
    "prone": "Attacks at -2 and grants combat advantage. It crawls 1 square; crawling and standing up provoke.",
    "running": "Attacks at -5 and grants combat advantage until its next turn starts.",
    "slowed": "Its speed is at most 2.",
    "staggered": "Dazed, and limited to a basic attack.",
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


def stance(creature: Creature, lasting: tuple[Lasting, ...], vigor: Vigor) -> Stance:
    has = _conditions(lasting, vigor)
    acts = "stunned" not in has and "surprised" not in has
    alert = acts and "dazed" not in has
    return Stance(
        creature=creature,
        vigor=vigor,
        lasting=lasting,
        conditions=has,
        conscious="unconscious" not in has,
        acts=acts,
        flanks=alert,
        opportunist=alert and "blinded" not in has and "confused" not in has,
        reacts=alert and "confused" not in has,
        sees="blinded" not in has,
        visible="invisible" not in has,
        passable="helpless" in has,
    )


def _conditions(lasting: tuple[Lasting, ...], vigor: Vigor) -> frozenset[Condition]:
    named = {condition for one in lasting for condition in one.conditions}
    if vigor.state != "up":
        named.add("unconscious")
    if any(one.ongoing for one in lasting):
        named.add("ongoing")
    return frozenset(named.union(*(_IMPLIES.get(condition, ()) for condition in named)))
