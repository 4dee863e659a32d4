"""Random battle: the player's options, the generated ground, and the chance to win as it is measured."""

from game.ui.screens.random_battle.screen import RandomBattleScreen

__all__ = ["RandomBattleScreen"]
