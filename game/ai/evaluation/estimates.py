"""The estimate of an attack, and its value against a target with so many hit points."""

from typing import NamedTuple

from game.ecs.queries.forced_moves import ForcedOutcome
from game.model.effects import Effect, ForceMove
from game.model.fields import Frozen
from game.model.powers import Power

HAZARD_REPEATS = 1.8
"""A hazard hurts on entering, and usually again as the target's turn starts."""


class AttackEstimate(Frozen):
    """The value of one power on one target, for any hit points that the target may have."""

    power: Power
    capped: tuple[float, ...]
    """The mean damage to a target with so many hit points, up to the most that the power can do."""
    at_least: tuple[float, ...]
    side_effects: float
    """The value of its effects, other than damage, on a target that survives."""
    own_value: float
    """The value of its effects on the user and its allies, less the time that it takes."""
    resource_cost: float
    """The cost of not having it later, with the whole battle still to come."""
    forced_moves: tuple[tuple[ForceMove, float], ...]
    """Each push, pull or slide of the target, with the chance that it happens."""
    situational: tuple[tuple[Effect, float], ...]
    """Each effect whose value depends on where everyone stands, with the chance that it happens."""


class AttackGroup(Frozen, eq=False):
    """Attacks that reach their targets alike, so that one look at the board serves them all."""

    sample: Power
    """Any one of them, which stands for all when aiming."""
    powers: tuple[Power, ...]
    after_move: bool = False
    """Whether they can still be afforded after a move."""
    plain: bool = True
    """None of them has tests or stages, or removes a status."""
    tests_bloodied: bool = False


class Priority(NamedTuple):
    """The value of damaging one unit: `weight` for each hit point, and `down_bonus` for the last."""

    hp: int
    weight: float
    down_bonus: float
    conditions: float = 1.0
    """A factor on the value of effects other than damage."""


def attack_value(estimate: AttackEstimate, priority: Priority) -> float:
    hp, weight, down_bonus, conditions = priority
    capped = estimate.capped
    if hp >= len(capped):
        return capped[-1] * weight + conditions * estimate.side_effects
    down = estimate.at_least[hp]
    return capped[hp] * weight + down * down_bonus + (1 - down) * conditions * estimate.side_effects


def forced_move_value(outcome: ForcedOutcome, priority: Priority) -> float:
    """Returns the value of the hazards and the fall that a forced move can put an enemy through."""
    hp, weight, down_bonus, _ = priority
    downed = hp * weight + down_bonus
    stays = [(amount * HAZARD_REPEATS, chance) for amount, chance in outcome.stays]
    return outcome.fall * downed + sum([chance * (lost * weight if lost < hp else downed) for lost, chance in stays])
