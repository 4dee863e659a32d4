"""The estimate of an attack, and its value against a target with so many hit points."""

from game.ai.evaluation.ratings import HIT_CHANCE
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
    forces: bool = False
    """One of them can push, pull or slide its target."""


class Priority(Frozen):
    """The value of damaging one unit: `weight` for each hit point, and `down_bonus` for the last."""

    hp: int
    weight: float
    down_bonus: float
    conditions: float = 1.0
    """A factor on the value of effects other than damage."""

    @property
    def downed(self) -> float:
        """The value of all its hit points."""
        return self.hp * self.weight + self.down_bonus


def attack_value(estimate: AttackEstimate, priority: Priority) -> float:
    hp, capped, side_effects = priority.hp, estimate.capped, priority.conditions * estimate.side_effects
    if hp >= len(capped):
        return capped[-1] * priority.weight + side_effects
    down = estimate.at_least[hp]
    return capped[hp] * priority.weight + down * priority.down_bonus + (1 - down) * side_effects


def rough_value(damage: float, priority: Priority) -> float:
    """Returns roughly what `attack_value` would, from an attack's mean damage alone."""
    enough = HIT_CHANCE * priority.hp
    if enough >= 1.5 * damage:  # a hit does from half to one and a half times its mean
        return priority.weight * damage
    downs = HIT_CHANCE * min(1.0, 1.5 - enough / damage)
    return priority.weight * min(damage, enough) + priority.down_bonus * downs


def forced_move_value(outcome: ForcedOutcome, priority: Priority) -> float:
    """Returns the value of the hazards and the fall that a forced move can put an enemy through."""
    hp, weight, downed = priority.hp, priority.weight, priority.downed
    stays = [(amount * HAZARD_REPEATS, chance) for amount, chance in outcome.stays]
    return outcome.fall * downed + sum([chance * (lost * weight if lost < hp else downed) for lost, chance in stays])
