"""The `level_change` key, which makes a creature some levels stronger or weaker than its written numbers."""

from typing import Annotated

from msgspec import Meta

LevelChange = Annotated[int, Meta(ge=-9, le=9)]
_HIT_POINTS_PER_LEVEL = 1.125
POINTS_PER_LEVEL = 1.2


def changed_hit_points(hp: int, change: int) -> int:
    return max(1, round(hp * _HIT_POINTS_PER_LEVEL**change))


def changed_points(points: int, change: int) -> int:
    return round(points * POINTS_PER_LEVEL**change)
