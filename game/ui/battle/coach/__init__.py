"""The lessons, and the coach that teaches them."""

from game.ui.battle.coach.advice import Advice
from game.ui.battle.coach.coach import LESSONS, WAITING, Coach

__all__ = ["LESSONS", "WAITING", "Advice", "Coach"]
