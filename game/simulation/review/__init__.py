"""Reviews a recorded battle: each side's chance turn by turn, what the dice did, and what the choices cost."""

from game.simulation.review.results import Chances, KeyTurn, Mistake, Split, TurnReview
from game.simulation.review.review import EFFORT, Review

__all__ = ["EFFORT", "Chances", "KeyTurn", "Mistake", "Review", "Split", "TurnReview"]
