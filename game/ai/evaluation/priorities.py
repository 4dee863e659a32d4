"""How much it is worth to hurt a creature."""

from game.ai.evaluation.effect_values import LEADER
from game.ai.evaluation.estimates import Priority
from game.ai.evaluation.ratings import Ratings
from game.ai.evaluation.weights import Weights


def unit_priority(ratings: Ratings, weights: Weights, kind: str, hp: int, vital: bool) -> Priority:
    """Returns the priority of a unit that so much damage would down."""
    hp, threat = max(1, hp), _danger(ratings, weights, kind)
    weight = 1 + weights.focus_fire * (fragility(ratings, weights, kind, hp) - 1)
    down_bonus = threat * weights.down_bonus
    conditions = weights.conditions * hp / max(hp, weights.soon_down * ratings.mean_threat)
    if vital:
        return Priority(hp, weight * LEADER, down_bonus + ratings.creatures[kind].hp * LEADER, conditions)
    return Priority(hp, weight, down_bonus, conditions)


def fragility(ratings: Ratings, weights: Weights, kind: str, hp: int) -> float:
    """Returns a unit's threat for each hit point that it has left, as a multiple of the average."""
    return min(weights.most_fragility, _danger(ratings, weights, kind) / (max(1, hp) * ratings.threat_per_hp))


def _danger(ratings: Ratings, weights: Weights, kind: str) -> float:
    rating = ratings.of[kind]
    return rating.threat * (1 + weights.shooter_target * rating.shooter)
