"""How far a counted rate can be trusted."""

from math import sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """Returns Wilson's 95% score interval, which stays sound near 0% and 100%."""
    center = (successes + _Z**2 / 2) / (trials + _Z**2)
    half = _Z * sqrt(successes * (trials - successes) / trials + _Z**2 / 4) / (trials + _Z**2)
    return 0.0 if successes == 0 else center - half, 1.0 if successes == trials else center + half
