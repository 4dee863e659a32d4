"""What makes a prop, a trap or a door what it is, and the goals that a map can set."""

from typing import Literal

from game.grid.board import Terrain
from game.model.fields import BoardEdge, BoardSquare, Frozen, Round, SideName

NO_SIDE = ""
"""The side of a prop, a trap or a door."""

DoorChange = Literal["open", "shut", "toggle", "lock", "unlock"]
"""The first three leave the lock as it is. Locking a door also shuts it."""


class Prop(Frozen):
    """What a kind of prop, trap or door is like. Its hit points, defenses and powers are those of a creature."""

    role: Literal["prop", "trap", "door"] = "prop"
    terrain: Terrain | None = None
    """What a prop's square counts as."""
    breakable: bool = False
    pushable: bool = False
    verb: str = ""
    """What using it is called, such as "Pull". Without one, it cannot be used."""
    single_use: bool = False
    """A prop breaks when it is used, and a trap is gone once it has sprung."""
    used_figure: str = ""
    """Its figure after an odd number of uses."""


class Door(Frozen):
    """Shut, it closes its `edges` or, if it has none, makes its squares wall. No hand opens or shuts a locked one."""

    open: bool = False
    locked: bool = False
    edges: tuple[BoardEdge, ...] = ()

    def changed(self, change: DoorChange) -> "Door":
        is_open = {"open": True, "shut": False, "toggle": not self.open, "lock": False}.get(change, self.open)
        return Door(is_open, change == "lock" or (self.locked and change != "unlock"), self.edges)


class Objective(Frozen):
    """Won by the side that holds it alone at the end of so many rounds in a row. With a `side`, only by that one."""

    squares: tuple[BoardSquare, ...]
    rounds: Round
    side: SideName | None = None


class Exit(Frozen):
    """Where a side's creatures can leave the battle."""

    squares: tuple[BoardSquare, ...]
    side: SideName
    who: tuple[str, ...] = ()
    """The exact names of those who must leave for it to win. With none, that is all who still can."""
    name: str = ""
    retreat: bool = False
    """Leaving by it saves a creature, and wins nothing."""
