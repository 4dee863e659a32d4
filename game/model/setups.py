"""What a map or an effect can put on the board: creatures and things."""

from game.grid.board import Terrain
from game.model.fields import Amount, BoardSquare, CreatureKind, Frozen, SharedPowerKey, SideName
from game.model.statuses import StatusEffect


class UnitSetup(Frozen):
    """One creature as it enters the battle."""

    name: str
    kind: CreatureKind
    side: SideName
    square: BoardSquare
    hp: Amount | None = None
    conditions: tuple[StatusEffect, ...] = ()
    leader: bool = False


class ThingSetup(Frozen):
    """Anything on the board that is not a creature, as it enters the battle. With no squares it is the map itself."""

    name: str
    squares: tuple[BoardSquare, ...] = ()
    terrain: Terrain | None = None
    """What its squares count as while it is there."""
    powers: tuple[SharedPowerKey, ...] = ()
    """When one of these is triggered, its `always` effects apply to the creature that set it off."""
