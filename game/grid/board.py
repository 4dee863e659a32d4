"""The ground that a battle is fought on."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, get_args

from game.grid.space import Square

Terrain = Literal["open", "difficult", "brush", "hazard", "arrow_slit", "low_wall", "chasm", "wall"]
TERRAINS: tuple[Terrain, ...] = get_args(Terrain)


class Hazard(NamedTuple):
    """What a map says about a hazard square. Without an amount, the rule set gives one."""

    damage: int | None = None
    damage_type: str = ""


class Board:
    """Terrain never changes, so battles share a board and geometry may cache its answers on it."""

    def __init__(self, terrain: Sequence[Sequence[Terrain]], hazards: Mapping[Square, Hazard] | None = None) -> None:
        self.terrain = tuple(tuple(row) for row in terrain)
        self.hazards = dict(hazards or {})
        self.rows = len(self.terrain)
        self.columns = len(self.terrain[0])

    def at(self, square: Square) -> Terrain:
        """Everything outside the map counts as wall."""
        x, y = square
        return self.terrain[y][x] if 0 <= x < self.columns and 0 <= y < self.rows else "wall"
