"""A creature's final numbers, and what its hit points mean."""

from typing import Literal

from game.model.creatures import Creature, HealthState
from game.model.fields import (
    Amount,
)
from game.rules.sheets.creatures import Size

Defense = Literal["ac", "fortitude", "reflex", "will"]
DEFENSES: dict[str, str] = {"ac": "AC", "fortitude": "Fortitude", "reflex": "Reflex", "will": "Will"}
"""Each with its label."""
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


def numbers(creature: Creature) -> D20Creature:
    assert isinstance(creature, D20Creature)
    return creature


def health_state(creature: Creature, hp: int, failed_death_saves: int) -> HealthState:
    """Half is rounded up, but a minion at its one hit point is unhurt."""
    if hp > 0:
        return HealthState(bloodied=hp <= (creature.hp + 1) // 2 and hp < creature.hp)
    survives = numbers(creature).hero and hp > -(creature.hp // 2) and failed_death_saves < FATAL_FAILURES
    return HealthState("dying" if survives else "dead", bloodied=True)
