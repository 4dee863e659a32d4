"""The review of a battle: a graph of the chances, dice against choices, and the turns that mattered."""

from game.ui.screens.review.screen import ReviewScreen
from game.ui.screens.review.work import ReviewWork

__all__ = ["ReviewScreen", "ReviewWork"]
