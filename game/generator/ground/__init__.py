"""The ground of a generated battle. A layout draws its idea on a sketch in a theme's palette, and dressing fills it."""

from game.generator.ground.generate import Ground, generate_ground, likely_layout
from game.generator.ground.objectives import EVEN_OBJECTIVES, HEROES, MONSTERS, OBJECTIVES
from game.generator.ground.posts import Posts
from game.generator.ground.themes import THEMES

__all__ = [
    "EVEN_OBJECTIVES",
    "HEROES",
    "MONSTERS",
    "OBJECTIVES",
    "THEMES",
    "Ground",
    "Posts",
    "generate_ground",
    "likely_layout",
]
