"""The figures that Quest of Destiny leaves to us."""

from game.model.frozen import Frozen
from game.rules.house_rules import house_rules


class Segments(Frozen):
    point_of_movement: int
    shift: int
    grapple: int
    stand_up: int
    shortest_turn: int


class Figures(Frozen):
    base_defense: int
    average_score: int
    points_per_accuracy: int
    saving_roll: str
    grapple_size: dict[str, int]
    segments: Segments


HOUSE = house_rules("glance", Figures)
