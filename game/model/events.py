"""What happened, as facts. Animation, the log and statistics read these; no rule does."""

from typing import Literal

from game.grid.space import Path, Square
from game.model.frozen import Frozen
from game.model.lasting import Status
from game.model.powers import Occasion
from game.model.prompts import Placement
from game.model.rolls import Check, Strike, Wound
from game.model.turns import Gait

Manner = Gait | Placement | Literal["deploy", "approach", "displace"]
"""A creature is displaced from a square that it cannot stay on."""


class Outcome(Frozen):
    winner: str | None
    """None in a draw."""
    reason: Literal["last_standing", "leader", "resigned", "zone", "survived", "round_limit"]


class _Event(Frozen, tag=True, tag_field="event"):
    pass


class RoundBegan(_Event):
    round: int


class TurnBegan(_Event):
    unit: int
    round: int
    tick: int = 0


class TurnEnded(_Event):
    unit: int


class TurnLost(_Event):
    """It could not act."""

    unit: int


class Turned(_Event):
    """For this turn it fights for another side."""

    unit: int
    side: str


class Delayed(_Event):
    unit: int
    after: int


class Readied(_Event):
    unit: int
    power: str


class Rolled(_Event):
    """Any roll outside an attack: initiative, spotting, a save, a recharge."""

    unit: int
    check: Check
    about: str = ""
    """The effect, power or side that it concerned."""


class Moved(_Event):
    """One unbroken stretch of a move."""

    unit: int
    start: Square
    path: Path
    manner: Manner


class Used(_Event):
    """A power went off. Its attacks and effects follow."""

    unit: int
    power: str
    occasion: Occasion
    targets: tuple[int, ...] = ()
    area: tuple[Square, ...] = ()


class Foiled(_Event):
    """What it had begun became impossible: a power or, without one, the rest of its move."""

    unit: int
    power: str = ""


class Attacked(_Event):
    unit: int
    target: int
    power: str
    strike: Strike
    chance: float
    """Of a hit, as forecast."""
    mean_damage: float = 0.0


class Damaged(_Event):
    unit: int
    source: int | None
    cause: Literal["attack", "power", "ongoing", "aura", "hazard", "mark"]
    wounds: tuple[Wound, ...]
    amount: int
    hp: int
    temporary_hp: int = 0


class Healed(_Event):
    unit: int
    source: int | None
    amount: int
    hp: int
    check: Check | None = None


class Bolstered(_Event):
    unit: int
    temporary_hp: int


class Bloodied(_Event):
    unit: int


class Downed(_Event):
    """Its hit points ran out, or it fell. If that is its end, `Left` follows."""

    unit: int
    source: int | None


class Woke(_Event):
    unit: int


class Left(_Event):
    """It is off the board for good."""

    unit: int
    cause: Literal["died", "fell", "routed"]
    square: Square


class StatusBegan(_Event):
    unit: int
    status: Status


class StatusEnded(_Event):
    unit: int
    status: Status


class ZoneHeld(_Event):
    objective: int
    side: str
    rounds: int


class SideBeaten(_Event):
    side: str
    reason: Literal["last_standing", "leader", "resigned"]


class BattleEnded(_Event):
    outcome: Outcome


Event = (
    RoundBegan
    | TurnBegan
    | TurnEnded
    | TurnLost
    | Turned
    | Delayed
    | Readied
    | Rolled
    | Moved
    | Used
    | Foiled
    | Attacked
    | Damaged
    | Healed
    | Bolstered
    | Bloodied
    | Downed
    | Woke
    | Left
    | StatusBegan
    | StatusEnded
    | ZoneHeld
    | SideBeaten
    | BattleEnded
)
