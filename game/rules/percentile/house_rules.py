"""The figures that Blood of Creation leaves to us."""

from game.model.frozen import Frozen
from game.rules.house_rules import house_rules


class Figures(Frozen):
    spot_at_75_feet: int
    spot_at_50_feet: int
    need_within_range: int
    need_per_foot_beyond: int
    penalty_per_hit_point_lost: int
    penalty_at_half_hit_points: int
    flanking: int
    saving_roll: int
    cover_need: dict[str, int]
    cover_defense: dict[str, int]


HOUSE = house_rules("percentile", Figures)
