"""A kind of creature, with its final numbers, and what its rule set makes of it at one moment."""

from collections.abc import Container
from typing import Literal

from game.grid.terrain import Locomotion
from game.model.conditions import Ban, Condition, Way
from game.model.effects import Summon
from game.model.fields import (
    Amount,
    Count,
    Frozen,
    LargeCount,
    Radius,
    SmallCount,
)
from game.model.powers import Power
from game.model.statuses import Aura, StatusEffect
from game.model.things import Prop
from game.model.when import Fact, When, WhenTest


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
    shared_powers: tuple[Power, ...] = ()
    """The powers that its own refer to: their stages, and those that they grant. No other kind has their keys."""
    prop: Prop | None = None
    """Set for a kind of prop, trap or door. Its powers are automatic ones, and a basic attack that it never makes."""

    @property
    def summons(self) -> list[str]:
        """The kinds that it can bring into a battle."""
        powers = self.powers + self.shared_powers
        return [effect.kind for power in powers for effect in power.effects if isinstance(effect, Summon)]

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
    """Those of its traits and its statuses that are in force."""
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
    # The rest is the same in every rule set, and `capabilities_of` fills it in.
    size: int = 1
    locomotion: Locomotion = "walking"
    flies: bool = False
    ways: frozenset[Way] = frozenset()
    cannot: frozenset[Ban] = frozenset()
    immune: frozenset[str] = frozenset()
    grants_powers: bool = False
    listens: bool = False
    """One of its statuses ends on a trigger."""
    tests: frozenset[WhenTest] = frozenset()
    """The tests in its statuses that are not `plain`."""
    tests_bloodied: bool = False
    """One of its statuses asks who is bloodied."""
    auras: tuple[Aura, ...] = ()
    """It has none while it is unconscious."""
    inside_aura: bool = False
    """It has a status that lasts while it is inside an aura or a zone."""
    bonuses_to: frozenset[str] = frozenset()
    """All that any of its bonuses is to, whether or not it counts just now."""
    resists_by_test: bool = False
    """It has a resistance that counts only in some attacks."""

    @property
    def figure(self) -> str:
        """The figure of its form, or else its own."""
        forms = [each.figure for each in self.status_effects if each.figure]
        return forms[-1] if forms else self.creature.figure

    def shows(self, fact: Fact, name: str = "") -> bool:
        """Whether a condition or a `StateFact` holds for it."""
        match fact:
            case "bloodied":
                return self.health_state.bloodied
            case "down":
                return self.health_state.state != "up"
            case "large" | "huge":
                return self.size == (2 if fact == "large" else 3)
            case "minion":
                return self.creature.minion
            case "has":
                return any(each.goes_by(name) for each in self.status_effects)
            case "is":
                return self.creature.kind == name
        return fact in self.conditions


def passes(
    when: When,
    user: Capabilities,
    target: Capabilities,
    attack: Container[Fact] = (),
    board: Container[WhenTest] = (),
) -> bool:
    """Whether all the tests pass. `attack` has the facts of an attack, and `board` the tests whose board fact holds."""
    for test in when:
        subject = user if test.subject == "user" else target
        holds = test in board or any(fact in attack or subject.shows(fact, test.name) for fact in test.facts)
        if holds == test.negated:
            return False
    return True
