"""Status effects: conditions, bonuses, ongoing damage and auras. A trait is one that never ends."""

from typing import Literal

from game.model.fields import (
    Amount,
    Frozen,
    LargeCount,
    Percent,
    Radius,
    Round,
    SharedPowerKey,
    SmallCount,
    UnitId,
)
from game.model.rolls import Roll

Condition = Literal[
    "blinded",
    "confused",
    "dazed",
    "enervated",
    "grabbed",
    "helpless",
    "immobilized",
    "invisible",
    "marked",
    "ongoing",
    "pinned",
    "prone",
    "running",
    "slowed",
    "staggered",
    "stunned",
    "surprised",
    "unconscious",
]

Duration = Literal[
    "end_of_target_turn",
    "start_of_target_turn",
    "end_of_source_turn",
    "start_of_source_turn",
    "end_of_round",
    "end_of_encounter",
    "save_ends",
    "held",  # while the source stays adjacent and able to act
    "ticks",  # for `StatusEffect.ticks` of the rule set's clock
]

When = Literal[
    "always",
    "advantage",
    "flanking",
    "charging",
    "opportunity",
    "melee",
    "ranged",
    "no_cover",
    "bloodied",
    "target_bloodied",
    "target_marked",  # by the attacker
]
"""The circumstance of an attack in which a bonus or some damage counts."""

Ban = Literal["opportunity_attacks", "immediate_actions"]
"""Something that a status forbids."""

Affects = Literal["enemies", "allies", "creatures"]
"""A creature counts among its own allies."""


class Damage(Frozen):
    """One instance of damage, yet to be rolled."""

    roll: Roll
    types: tuple[str, ...] = ()
    when: When = "always"


class Bonus(Frozen):
    """A bonus or a penalty."""

    to: str
    """"attack", "damage", "defenses", "speed", "saves", or one defense of the rule set."""
    value: Amount
    when: When = "always"
    against: str = ""
    """Limits a bonus to saves to one keyword."""


class Resistance(Frozen):
    """Changes damage of one type, or of "all". A negative amount is a vulnerability."""

    type: str
    amount: Amount = 0
    percent: Percent = 0


class Aura(Frozen):
    """Reaches the creatures near its conscious owner, never the owner."""

    radius: Radius
    affects: Affects = "enemies"
    damage: Damage | None = None
    grants: "StatusEffect | None" = None
    """Counts in attacks made by or on a creature inside."""


class StatusEffect(Frozen):
    """What a status or a trait does. Its parts begin and end together. Bonuses of the same name do not add up."""

    name: str
    until: Duration = "end_of_target_turn"
    conditions: tuple[Condition, ...] = ()
    bonuses: tuple[Bonus, ...] = ()
    ongoing: Damage | None = None
    regeneration: Amount = 0
    resistances: tuple[Resistance, ...] = ()
    extra_damage: tuple[Damage, ...] = ()
    """Added to the bearer's hits."""
    exposes: Damage | None = None
    """Added to the source's hits on the bearer."""
    punishes: Damage | None = None
    """Taken by the bearer for an attack that leaves out the source."""
    aura: Aura | None = None
    powers: tuple[SharedPowerKey, ...] = ()
    """The bearer has these powers meanwhile."""
    keyword: str = ""
    """What a save against it goes by, such as "poison" or an attribute."""
    ticks: SmallCount = 0
    cannot: tuple[Ban, ...] = ()

    @property
    def harmful(self) -> bool:
        return bool(
            self.ongoing
            or self.exposes
            or self.punishes
            or any(condition != "invisible" for condition in self.conditions)
            or any(bonus.value < 0 for bonus in self.bonuses)
            or any(resistance.amount < 0 for resistance in self.resistances)
        )


PRONE = StatusEffect("Prone", "end_of_encounter", ("prone",))


class Status(Frozen):
    """A `StatusEffect` on one creature, with its source and when it began."""

    status_effect: StatusEffect
    source: UnitId | None = None
    turn: LargeCount = 0
    """The number of the turn in which it began."""
    round: Round = 0
    tick: SmallCount = 0


def is_cured(status: Status, conditions: tuple[Condition, ...], holder: int | None = None) -> bool:
    """Whether a cure of these conditions ends a status. All that lasts as long as a hold goes with that hold."""
    effect = status.status_effect
    causes = {*effect.conditions, *(["ongoing"] if effect.ongoing else [])}
    if effect.until == "held":
        return holder in (None, status.source) and not {*causes, "grabbed"}.isdisjoint(conditions)
    return not causes.isdisjoint(conditions)
