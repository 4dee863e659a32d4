"""What sets a power off: an event, who must be involved in it, and tests that must pass."""

from typing import Literal

from game.model.fields import Frozen

TriggerEvent = Literal["attack", "hit", "miss", "bloodied", "shift", "move", "turn_start", "round_start"]
"""A "move" is each square that a creature enters by its own will. A "shift" is a whole shift."""
INTERRUPTIBLE: frozenset[TriggerEvent] = frozenset({"attack", "shift"})
"""The events that an interrupt can come before. A reaction can follow any."""

Scope = Literal["any", "self", "ally", "enemy"]
"""Who a creature must be to the trigger's owner. A thing has no side, so only "any" is of use to it."""

TriggerTest = Literal[
    "marked",  # the owner has marked the actor
    "defies_mark",  # and is not among the targets
    "comes_adjacent",  # the actor was not next to the owner, and now is
    "enters_range",  # the power could not be used on the actor, and now can
    "enters_area",  # the actor was not on the owner's squares, and now is
]


class Trigger(Frozen):
    """The `actor` is the creature that causes the event, and a `target` is one that it happens to."""

    event: TriggerEvent
    actor: Scope = "enemy"
    target: Scope = "any"
    tests: tuple[TriggerTest, ...] = ()


TriggerName = Literal[
    "attacked", "ally_attacked", "mark_attacks", "mark_shifts", "hit", "missed", "ally_hit", "bloodied", "approached"
]
NAMED_TRIGGERS: dict[TriggerName, Trigger] = {
    "attacked": Trigger("attack", target="self"),
    "ally_attacked": Trigger("attack", target="ally"),
    "mark_attacks": Trigger("attack", tests=("defies_mark",)),
    "mark_shifts": Trigger("shift", tests=("marked",)),
    "hit": Trigger("hit", target="self"),
    "missed": Trigger("miss", target="self"),
    "ally_hit": Trigger("hit", target="ally"),
    "bloodied": Trigger("bloodied", target="self"),
    "approached": Trigger("move", tests=("comes_adjacent",)),
}
"""The triggers that a content file can name."""
