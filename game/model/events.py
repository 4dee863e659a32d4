"""What happened, as facts. Animation, the log and statistics read these; no rule does."""

from typing import Literal

from game.model.fields import (
    Amount,
    BoardPath,
    BoardSquare,
    Chance,
    Count,
    MeanAmount,
    ObjectiveIndex,
    PowerKey,
    Round,
    SideName,
    SmallCount,
    UnitId,
)
from game.model.frozen import Frozen
from game.model.lasting import Status
from game.model.powers import Occasion
from game.model.prompts import Placement
from game.model.rolls import Check, Strike, Wound
from game.model.turns import Gait

Manner = Gait | Placement | Literal["deploy", "approach", "displace"]
"""A creature is displaced from a square that it cannot stay on."""


class Outcome(Frozen):
    winner: SideName | None
    """None in a draw."""
    reason: Literal["last_standing", "leader", "resigned", "zone", "survived", "round_limit"]


class _Event(Frozen, tag_field="event"):
    pass


class RoundBegan(_Event, tag="RoundBegan"):
    round: Round


class TurnBegan(_Event, tag="TurnBegan"):
    unit: UnitId
    round: Round
    tick: SmallCount = 0


class TurnEnded(_Event, tag="TurnEnded"):
    unit: UnitId


class TurnLost(_Event, tag="TurnLost"):
    """It could not act."""

    unit: UnitId


class Turned(_Event, tag="Turned"):
    """For this turn it fights for another side."""

    unit: UnitId
    side: SideName


class Delayed(_Event, tag="Delayed"):
    unit: UnitId
    after: UnitId


class Readied(_Event, tag="Readied"):
    unit: UnitId
    power: PowerKey


class Rolled(_Event, tag="Rolled"):
    """Any roll outside an attack: initiative, spotting, a save, a recharge."""

    unit: UnitId
    check: Check
    about: str = ""
    """The effect, power or side that it concerned."""


class Moved(_Event, tag="Moved"):
    """One unbroken stretch of a move."""

    unit: UnitId
    start: BoardSquare
    path: BoardPath
    manner: Manner


class Used(_Event, tag="Used"):
    """A power went off. Its attacks and effects follow."""

    unit: UnitId
    power: PowerKey
    occasion: Occasion
    targets: tuple[UnitId, ...] = ()
    area: tuple[BoardSquare, ...] = ()


class Foiled(_Event, tag="Foiled"):
    """What it had begun became impossible: a power or, without one, the rest of its move."""

    unit: UnitId
    power: str = ""


class Attacked(_Event, tag="Attacked"):
    unit: UnitId
    target: UnitId
    power: PowerKey
    strike: Strike
    chance: Chance
    """Of a hit, as forecast."""
    mean_damage: MeanAmount = 0.0


class Damaged(_Event, tag="Damaged"):
    unit: UnitId
    source: UnitId | None
    cause: Literal["attack", "power", "ongoing", "aura", "hazard", "mark"]
    wounds: tuple[Wound, ...]
    amount: Amount
    hp: Amount
    temporary_hp: Count = 0


class Healed(_Event, tag="Healed"):
    unit: UnitId
    source: UnitId | None
    amount: Amount
    hp: Amount
    check: Check | None = None


class Bolstered(_Event, tag="Bolstered"):
    unit: UnitId
    temporary_hp: Count


class Bloodied(_Event, tag="Bloodied"):
    unit: UnitId


class Downed(_Event, tag="Downed"):
    """Its hit points ran out, or it fell. If that is its end, `Left` follows."""

    unit: UnitId
    source: UnitId | None


class Woke(_Event, tag="Woke"):
    unit: UnitId


class Left(_Event, tag="Left"):
    """It is off the board for good."""

    unit: UnitId
    cause: Literal["died", "fell", "routed"]
    square: BoardSquare


class StatusBegan(_Event, tag="StatusBegan"):
    unit: UnitId
    status: Status


class StatusEnded(_Event, tag="StatusEnded"):
    unit: UnitId
    status: Status


class ZoneHeld(_Event, tag="ZoneHeld"):
    objective: ObjectiveIndex
    side: SideName
    rounds: Round


class SideBeaten(_Event, tag="SideBeaten"):
    side: SideName
    reason: Literal["last_standing", "leader", "resigned"]


class BattleEnded(_Event, tag="BattleEnded"):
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
