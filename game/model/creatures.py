"""A kind of creature, with its final numbers, and what its rule set makes of it at one moment."""

from typing import Literal

from game.model.fields import (
    Amount,
    Count,
    Frozen,
    LargeCount,
    Radius,
    SmallCount,
)
from game.model.powers import Power
from game.model.statuses import Condition, StatusEffect


class Creature(Frozen, kw_only=True):
    """A kind of creature. A rule set subclasses this to add its own numbers."""

    kind: str
    name: str
    figure: str
    """The name of a bundled figure, or the path of the author's picture."""
    role: str = ""
    """For its card, such as "Level 2 brute"."""
    flavor: str = ""
    points: LargeCount = 0
    """Its cost in a warband."""
    size: Radius = 1
    """Squares on a side."""
    speed: SmallCount
    flies: bool = False
    hp: Amount
    minion: bool = False
    """A miss never hurts it."""
    surges: Count = 0
    surge_value: Amount = 0
    mana: Count = 0
    traits: tuple[StatusEffect, ...] = ()
    """Class features, resistances, auras and the like, which never end."""
    powers: tuple[Power, ...]

    def power(self, key: str) -> Power | None:
        for power in self.powers:
            if power.key == key:
                return power
        return None


class HealthState(Frozen):
    """All that a creature's hit points mean to its rule set."""

    state: Literal["up", "dying", "unconscious", "dead"] = "up"
    """The dying make death saves; the unconscious only wait for healing."""
    bloodied: bool = False
    strain: int = 0
    """The penalty for lost hit points, in a rule set that has one."""


class Capabilities(Frozen, kw_only=True, eq=False):
    """What a creature can do, wherever it stands. Equal ones are one object, so they make quick cache keys."""

    creature: Creature
    health_state: HealthState
    status_effects: tuple[StatusEffect, ...]
    """Those of its traits and its statuses."""
    conditions: frozenset[Condition]
    """Including those that others imply."""
    conscious: bool
    acts: bool
    flanks: bool
    makes_opportunity_attacks: bool
    reacts: bool
    """It can take immediate actions."""
    sees: bool = True
    visible: bool = True
    passable: bool = False
    """Enemies can move through it."""
