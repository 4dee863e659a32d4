"""The list of sound effects, which each module of them adds to."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from numpy.random import Generator

from tools.art.sounds.signals import Wave

Layers = list[tuple[float, float, Wave]]
"""Each with its starting time and its gain."""
Level = Literal["full", "soft", "faint"]


class Recipe(NamedTuple):
    layers: Callable[[Generator], Layers]
    variants: int
    level: Level
    reverb: float
    """In seconds."""
    tuned: bool
    """Its variants keep their pitch."""


RECIPES: dict[str, Recipe] = {}


def effect(variants: int = 1, level: Level = "full", reverb: float = 0.35, tuned: bool = False) -> Callable:
    """Returns a decorator that lists a function as the effect of its name, less a final underscore."""

    def add(layers: Callable[[Generator], Layers]) -> Callable[[Generator], Layers]:
        RECIPES[layers.__name__.rstrip("_")] = Recipe(layers, variants, level, reverb, tuned)
        return layers

    return add
