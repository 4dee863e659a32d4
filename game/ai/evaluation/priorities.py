"""How much it is worth to hurt a creature."""

from game.ai.evaluation.effect_values import LEADER
from game.ai.evaluation.estimates import Priority
from game.ai.evaluation.ratings import Ratings
from game.ai.evaluation.weights import Weights

MOST_PRIORITY = 2.5
"""The cap on a unit's threat per hit point, as a multiple of the average."""


def unit_priority(ratings: Ratings, weights: Weights, kind: str, hp: int, vital: bool) -> Priority:
    """Returns the priority of a unit that so much damage would down."""
    hp, threat = max(1, hp), ratings.of[kind].threat
    weight = 1 + weights.focus_fire * (min(MOST_PRIORITY, threat / (hp * ratings.threat_per_hp)) - 1)
    down_bonus = threat * weights.down_bonus
    if vital:
        return Priority(hp, weight * LEADER, down_bonus + ratings.creatures[kind].hp * LEADER, weights.conditions)
    return Priority(hp, weight, down_bonus, weights.conditions)
