"""What happened, as facts. Animation, the log and statistics read these; no rule does."""

from typing import Literal

from game.model.fields import (
    Amount,
    BoardPath,
    BoardSquare,
    Chance,
    Count,
    Frozen,
    LargeCount,
    MeanAmount,
    ObjectiveIndex,
    PowerKey,
    Radius,
    Round,
    SharedPowerKey,
    SideName,
    SmallCount,
    UnitId,
)
from game.model.powers import Occasion
from game.model.prompts import Placement
from game.model.rolls import AttackRoll, Check, DamageCause, DamageRoll
from game.model.setups import ThingSetup, UnitSetup
from game.model.statuses import Status
from game.model.things import Door, DoorChange
from game.model.turns import MoveKind, Slot

Manner = MoveKind | Placement | Literal["deploy", "approach", "displace", "jump"]
"""A creature is displaced from a square that it cannot stay on."""

Defeat = Literal["last_standing", "leader", "resigned", "retreated", "escort_died"]
"""The last is the death of one whom an exit names."""
Departure = Literal["died", "fell", "routed", "dismissed", "escaped", "retreated", "broken", "spent"]
"""A prop or a door is broken, and a trap spent or disarmed."""


class Outcome(Frozen):
    winner: SideName | None
    """None in a draw."""
    reason: Literal[Defeat, "zone", "survived", "round_limit", "escaped", "event"]


class _Event(Frozen, tag_field="event"):
    pass


class RoundBegan(_Event, tag="round_began"):
    round: Round


class TurnBegan(_Event, tag="turn_began"):
    unit: UnitId
    round: Round
    tick: SmallCount = 0


class TurnEnded(_Event, tag="turn_ended"):
    unit: UnitId


class TurnLost(_Event, tag="turn_lost"):
    """It could not act."""

    unit: UnitId


class ChangedSide(_Event, tag="changed_side"):
    """For this turn it fights for another side."""

    unit: UnitId
    side: SideName


class Delayed(_Event, tag="delayed"):
    unit: UnitId
    after: UnitId


class Readied(_Event, tag="readied"):
    unit: UnitId
    power: PowerKey


class Rolled(_Event, tag="rolled"):
    """Any roll outside an attack: initiative, spotting, a save, a recharge."""

    unit: UnitId
    check: Check
    about: str = ""
    """The effect, power or side that it concerned."""


class Moved(_Event, tag="moved"):
    """One unbroken stretch of a move."""

    unit: UnitId
    start: BoardSquare
    path: BoardPath
    manner: Manner


class Used(_Event, tag="used"):
    """A power went off. Its attacks and effects follow."""

    unit: UnitId
    power: PowerKey
    occasion: Occasion
    targets: tuple[UnitId, ...] = ()
    area: tuple[BoardSquare, ...] = ()


class Canceled(_Event, tag="canceled"):
    """What it had begun became impossible: a power or, without one, the rest of its move."""

    unit: UnitId
    power: str = ""


class Attacked(_Event, tag="attacked"):
    unit: UnitId
    target: UnitId
    power: PowerKey
    attack_roll: AttackRoll
    chance: Chance
    """The chance to hit, as forecast."""
    mean_damage: MeanAmount = 0.0
    """Of the attack roll alone."""


class Damaged(_Event, tag="damaged"):
    unit: UnitId
    source: UnitId | None
    cause: DamageCause
    damage_rolls: tuple[DamageRoll, ...]
    amount: Amount
    hp: Amount
    temporary_hp: Count = 0


class Healed(_Event, tag="healed"):
    unit: UnitId
    source: UnitId | None
    amount: Amount
    hp: Amount
    check: Check | None = None


class GainedTemporaryHp(_Event, tag="gained_temporary_hp"):
    unit: UnitId
    temporary_hp: Count


class Bloodied(_Event, tag="bloodied"):
    unit: UnitId


class Downed(_Event, tag="downed"):
    """Its hit points ran out, or it fell. If that is its end, `LeftBoard` follows."""

    unit: UnitId
    source: UnitId | None


class Revived(_Event, tag="revived"):
    unit: UnitId


class LeftBoard(_Event, tag="left_board"):
    """It is off the board for good."""

    unit: UnitId
    cause: Departure
    square: BoardSquare


class Resized(_Event, tag="resized"):
    """It takes up another number of squares, with its top left one on `square`."""

    unit: UnitId
    square: BoardSquare
    size: Radius


class ChangedSurges(_Event, tag="changed_surges"):
    unit: UnitId
    by: Amount


class ChangedUses(_Event, tag="changed_uses"):
    """It regained a use of a limited power, or lost one."""

    unit: UnitId
    power: PowerKey
    by: Amount


class Resisted(_Event, tag="resisted"):
    """It was immune to a status, or to being moved."""

    unit: UnitId
    what: str


class AuraTriggered(_Event, tag="aura_triggered"):
    """An aura or a zone of `owner` took effect on a creature. Its effects follow."""

    unit: UnitId
    owner: UnitId
    name: str


class JoinedBattle(_Event, tag="joined_battle"):
    unit: UnitId
    setup: UnitSetup
    slot: Slot
    """Its first turn."""


class ArrivalAnnounced(_Event, tag="arrival_announced"):
    """It joins the battle as the next round starts."""

    setup: UnitSetup


class RoomRevealed(_Event, tag="room_revealed"):
    """All that was in it follows, as `ThingAdded` and `JoinedBattle`."""

    thing: LargeCount
    name: str


class DoorChanged(_Event, tag="door_changed"):
    thing: UnitId
    door: Door
    """As it now is."""
    change: DoorChange
    """Never "toggle"."""
    by: UnitId | None = None
    """None for an event."""


class PropUsed(_Event, tag="prop_used"):
    unit: UnitId
    thing: UnitId


class TextShown(_Event, tag="text_shown"):
    text: str


class ThingAdded(_Event, tag="thing_added"):
    """It has been made, or found."""

    thing: LargeCount
    setup: ThingSetup


class ThingRemoved(_Event, tag="thing_removed"):
    thing: LargeCount
    name: str


class ThingTriggered(_Event, tag="thing_triggered"):
    """A map's event went off. Its effects follow."""

    thing: LargeCount
    name: str
    power: SharedPowerKey


class StatusBegan(_Event, tag="status_began"):
    unit: UnitId
    status: Status


class StatusEnded(_Event, tag="status_ended"):
    unit: UnitId
    status: Status


class StatusSustained(_Event, tag="status_sustained"):
    """A status starts afresh in the turn with that number."""

    unit: UnitId
    status: Status
    turn: LargeCount


class ZoneHeld(_Event, tag="zone_held"):
    objective: ObjectiveIndex
    side: SideName
    rounds: Round


class SideBeaten(_Event, tag="side_beaten"):
    side: SideName
    reason: Defeat


class BattleEnded(_Event, tag="battle_ended"):
    outcome: Outcome


Event = (
    RoundBegan
    | TurnBegan
    | TurnEnded
    | TurnLost
    | ChangedSide
    | Delayed
    | Readied
    | Rolled
    | Moved
    | Used
    | Canceled
    | Attacked
    | Damaged
    | Healed
    | GainedTemporaryHp
    | Bloodied
    | Downed
    | Revived
    | LeftBoard
    | Resized
    | ChangedSurges
    | ChangedUses
    | Resisted
    | AuraTriggered
    | JoinedBattle
    | ArrivalAnnounced
    | RoomRevealed
    | DoorChanged
    | PropUsed
    | TextShown
    | ThingAdded
    | ThingRemoved
    | ThingTriggered
    | StatusBegan
    | StatusEnded
    | StatusSustained
    | ZoneHeld
    | SideBeaten
    | BattleEnded
)
