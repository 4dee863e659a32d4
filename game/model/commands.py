"""All that a person, the computer or a test can tell a battle. Units go by their index in the scenario."""

from game.grid.space import Path, Square
from game.model.frozen import Frozen
from game.model.turns import Gait


class _Command(Frozen, tag=str.lower, tag_field="command"):
    pass


class Deploy(_Command):
    """Puts a unit elsewhere in its side's zone, changing places with an ally that stands there."""

    unit: int
    square: Square


class Begin(_Command):
    """This side is done deploying."""


class Walk(_Command):
    path: Path


class Shift(_Command):
    path: Path


class Run(_Command):
    path: Path


class Charge(_Command):
    target: int
    path: Path


class Use(_Command):
    """A melee or ranged power takes `targets`. An area takes its origin, and a blast its top left `square`."""

    power: str
    targets: tuple[int, ...] = ()
    square: Square | None = None


class Ready(_Command):
    power: str


class Delay(_Command):
    after: int


class EndTurn(_Command):
    pass


class React(_Command):
    """Takes the opportunity attack or immediate action on offer."""


class Decline(_Command):
    """Lets a reaction go, or leaves a creature where it is."""


class Place(_Command):
    """Where a pushed, pulled, slid, shifted or teleported creature ends up."""

    square: Square


class Resign(_Command):
    side: str


Move = Walk | Shift | Run
Command = Deploy | Begin | Move | Charge | Use | Ready | Delay | EndTurn | React | Decline | Place | Resign

MOVES: dict[Gait, type[Move]] = {"walk": Walk, "shift": Shift, "run": Run}
GAIT_OF: dict[type[Move | Charge], Gait] = {Walk: "walk", Shift: "shift", Run: "run", Charge: "charge"}
