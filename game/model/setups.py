"""What a map or an effect can put on the board: creatures and things."""

from game.grid.board import Hazard, Terrain
from game.model.fields import Amount, BoardSquare, Count, CreatureKind, Frozen, Round, SharedPowerKey, SideName, UnitId
from game.model.statuses import Aura, StatusEffect
from game.model.things import Door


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
    arrives: Round = 0
    """It is off the board until this round starts."""
    surges: Count | None = None
    spent: tuple[str, ...] = ()
    """The limited powers that it used in earlier battles: a key for each use."""


class ThingSetup(Frozen):
    """Anything on the board that is not a creature, as it enters the battle. With no squares it is the map itself."""

    name: str
    squares: tuple[BoardSquare, ...] = ()
    terrain: Terrain | None = None
    """What its squares count as while it is there."""
    powers: tuple[SharedPowerKey, ...] = ()
    """They make it an event. When one is triggered, its `always` effects apply to the creature that set it off."""
    hazard: Hazard | None = None
    zone: Aura | None = None
    """What it does to the creatures on its squares. Only a thing with a maker has one."""
    maker: Maker | None = None
    kind: CreatureKind | None = None
    """Makes it a prop, a trap or a door. A prop has one square, and a door on edges those on both sides of them."""
    door: Door | None = None
    dark: bool = False
    """It is a room. Its squares, which leave out those that a door fills, count as wall until it is revealed."""
    hidden: bool = False
    """A trap that is yet to be found, or an event that previews and the computer know nothing of."""
    once: bool = False
    """An event that happens only the first time."""
