"""The sound effects, by name."""

from tools.art.sounds.effects import interface, spells, things, weapons
from tools.art.sounds.effects.recipes import RECIPES

__all__ = ["RECIPES", "interface", "spells", "things", "weapons"]
