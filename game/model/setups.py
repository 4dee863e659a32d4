"""What a map or an effect can put on the board: creatures and things."""

from game.grid.board import Hazard, Terrain
from game.model.fields import Amount, BoardSquare, CreatureKind, Frozen, SharedPowerKey, SideName, UnitId
from game.model.statuses import Aura, StatusEffect


class Maker(Frozen):
    """Who made a zone or summoned a creature. It stays while its maker is up and has a status of that name."""

    unit: UnitId
    status: str
    stays: bool = False
    """It needs neither, and lasts for the battle."""


class UnitSetup(Frozen):
    """One creature as it enters the battle."""

    name: str
    kind: CreatureKind
    side: SideName
    square: BoardSquare
    hp: Amount | None = None
    conditions: tuple[StatusEffect, ...] = ()
    leader: bool = False
    maker: Maker | None = None


class ThingSetup(Frozen):
    """Anything on the board that is not a creature, as it enters the battle. With no squares it is the map itself."""

    name: str
    squares: tuple[BoardSquare, ...] = ()
    terrain: Terrain | None = None
    """What its squares count as while it is there."""
    powers: tuple[SharedPowerKey, ...] = ()
    """When one of these is triggered, its `always` effects apply to the creature that set it off."""
    hazard: Hazard | None = None
    zone: Aura | None = None
    """What it does to the creatures on its squares. Only a thing with a maker has one."""
    maker: Maker | None = None
