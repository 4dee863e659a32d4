"""How much it is worth to hurt a creature."""

from game.ai.evaluation.effect_values import LEADER
from game.ai.evaluation.estimates import Priority, rough_value
from game.ai.evaluation.ratings import Ratings
from game.ai.evaluation.weights import Weights
from game.model.fields import Frozen

SOLO_HP = 2.4
"""A creature starts to count as a solo with so many times the usual hit points."""


class Harm(Frozen):
    """The cost of being attacked in melee, and from a distance."""

    melee: float
    shot: float


def unit_priority(ratings: Ratings, weights: Weights, kind: str, hp: int, vital: bool) -> Priority:
    """Returns the priority of a unit that so much damage would down."""
    hp, threat, usual = max(1, hp), ratings.of[kind].threat, ratings.mean_threat
    # Its threat for each hit point, as a multiple of the average. It takes an attack to down even the weakest.
    fragility = threat * ratings.toughness(kind) / ((hp + usual) * ratings.threat_per_hp)
    as_solo = weights.solo * (1 - SOLO_HP * ratings.usual_hp / ratings.creatures[kind].hp)
    weight = max(as_solo, fragility**weights.focus_fire)
    down_bonus = weights.down_bonus * threat + weights.down_anyone * usual
    conditions = weights.conditions * hp / max(hp, weights.soon_down * usual)
    if vital:
        return Priority(hp, weight * LEADER, down_bonus + ratings.creatures[kind].hp * LEADER, conditions)
    return Priority(hp, weight, down_bonus, conditions)


def usual_harm(ratings: Ratings, weights: Weights, attacker: str, kind: str, hp: int, vital: bool) -> Harm:
    """Returns what it costs a unit to be attacked by some kind of creature."""
    theirs, own, priority = ratings.of[attacker], ratings.of[kind], unit_priority(ratings, weights, kind, hp, vital)
    share = ratings.damage_to(attacker, kind) / theirs.threat
    melee, shot = (theirs.melee, theirs.threat) if theirs.shooter else (theirs.threat, theirs.shot)
    pinned = weights.pinned * own.threat * own.shooter
    return Harm(rough_value(share * melee, priority) + pinned, rough_value(share * shot, priority))
