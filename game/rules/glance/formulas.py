"""From a sheet's scores to a creature's numbers."""

from bisect import bisect_right
from fractions import Fraction
from math import floor

from game.rules.glance.house_rules import HOUSE

_FIRST_LEVELS = (1, 2, 4, 6, 9, 12, 15, 19, 23, 27)
"""Of each level modifier, from 1 up."""
_INITIATIVE_DICE = (10, 8, 6, 4)


def accuracy(score: int) -> int:
    return (score - HOUSE.average_score) // HOUSE.points_per_accuracy


def power(score: int) -> int:
    return score - HOUSE.average_score


def level_modifier(level: int) -> int:
    return bisect_right(_FIRST_LEVELS, level)


def eased(modifier: int, penalty: int) -> int:
    """Lowered by armor's penalty, but not below 0. A negative modifier stays as it is."""
    return max(modifier - penalty, min(modifier, 0))


def multiplied(bonus: int, multiplier: float) -> int:
    """Rounded down. The multiplier is taken as written, since 0.29 x 100 falls short of 29 in floating point."""
    return floor(bonus * Fraction(str(multiplier)))


def initiative_die(features: int) -> int:
    """One size smaller for each improving feature."""
    return _INITIATIVE_DICE[min(features, len(_INITIATIVE_DICE) - 1)]
