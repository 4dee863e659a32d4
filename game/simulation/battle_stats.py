"""The statistics of one battle, counted from its events."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from game.grid.space import Square
from game.model.events import (
    Attacked,
    BattleEnded,
    Bloodied,
    Damaged,
    Downed,
    Event,
    Healed,
    JoinedBattle,
    LeftBoard,
    Moved,
    Outcome,
    PropUsed,
    Revived,
    Rolled,
    RoomRevealed,
    RoundBegan,
    StatusBegan,
    StatusEnded,
    ThingTriggered,
    TurnBegan,
    TurnEnded,
    Used,
)
from game.model.rolls import HITS
from game.model.scenario import Scenario
from game.model.setups import UnitSetup


@dataclass(slots=True, kw_only=True)
class Counts:
    """The counts kept for a unit or a side. Damage is as the log gives it: after resistances, with any excess."""

    damage_dealt: int = 0
    """Damage to enemies only."""
    damage_taken: int = 0
    healing: int = 0
    """The hit points that it gave back, to itself or to others."""
    attacks: int = 0
    """Attacks made, counted once for each target."""
    hits: int = 0
    expected_hits: float = 0.0
    enemies_downed: int = 0

    def add_counts(self, other: "Counts") -> None:
        for name in Counts.__slots__:
            setattr(self, name, getattr(self, name) + getattr(other, name))


class Supplies(NamedTuple):
    hp: int = 0
    surges: int = 0
    dailies: int = 0


@dataclass(slots=True)
class UnitStats(Counts):
    setup: UnitSetup
    square: Square
    """Where it was last."""
    summoner: int | None = None
    down: bool = False
    """Whether it fell and did not get up again."""
    escaped: bool = False
    died: bool = False
    left: Supplies = Supplies()  # noqa: RUF009 (it is frozen)
    """What it has at the end. Events do not tell, so whoever has the battle fills it in."""
    powers_used: list[str] = field(default_factory=list)
    """A key for each use. A stage is a part of its power."""
    fall_squares: list[Square] = field(default_factory=list)
    """Where it went down, each time."""
    turn_squares: list[Square] = field(default_factory=list)
    """Where it ended each turn on its feet."""

    @property
    def side(self) -> str:
        return self.setup.side

    @property
    def fell(self) -> bool:
        return bool(self.fall_squares)


@dataclass(slots=True)
class BattleStats:
    units: dict[int, UnitStats]
    """The creatures, by id."""
    rounds: int = 0
    outcome: Outcome | None = None

    def side_counts(self, side: str) -> Counts:
        total = Counts()
        for unit in self.units.values():
            if unit.side == side:
                total.add_counts(unit)
        return total


_UNCOUNTED = frozenset({TurnBegan, Rolled, StatusBegan, StatusEnded, Bloodied})
"""The commonest of the events that count for nothing. Skipping them at once is quicker."""


def count_events(scenario: Scenario, events: Iterable[Event]) -> BattleStats:
    """Counts a battle's events, which run from its start. It need not be over."""
    units = {unit_id: UnitStats(setup, setup.square) for unit_id, setup in enumerate(scenario.units)}
    stats, last_user = BattleStats(units), None
    credited = dict(units)
    """Who is credited with each unit's damage: itself or, for a prop, whoever last used or damaged it."""
    for event in [event for event in events if type(event) not in _UNCOUNTED]:
        # Comparing types is several times as quick as `isinstance` is on a struct.
        if type(event) is TurnEnded and not (unit := units[event.unit]).down:
            unit.turn_squares.append(unit.square)
        elif type(event) is Used or type(event) is ThingTriggered or type(event) is RoomRevealed:
            last_user = _count_use(scenario, units, event) if type(event) is Used else None
        elif type(event) is Attacked and event.unit in units:
            _count_attack(scenario, units[event.unit], event)
        elif type(event) is Moved and event.unit in units:
            units[event.unit].square = event.path[-1]
        elif type(event) is PropUsed or (type(event) is Damaged and event.unit not in units):
            _credit_prop(credited, event)
        elif isinstance(event, (Damaged, Healed, Downed, Revived)):
            _count_health(units, credited, event)
        elif type(event) is JoinedBattle:
            credited[event.unit] = units[event.unit] = _newcomer(units, event.setup, last_user)
        elif type(event) is LeftBoard and event.unit in units:
            units[event.unit].escaped = event.cause in ("escaped", "retreated")
            units[event.unit].died = event.cause in ("died", "fell")
        elif type(event) is RoundBegan:
            stats.rounds, last_user = event.round, None
        elif type(event) is BattleEnded:
            stats.outcome = event.outcome
    return stats


def _count_use(scenario: Scenario, units: dict[int, UnitStats], event: Used) -> int | None:
    """Counts the use of a power, and returns its user if that is a creature."""
    if (user := units.get(event.unit)) is None:
        return None
    if event.occasion != "stage" or scenario.creatures[user.setup.kind].power(event.power):
        user.powers_used.append(event.power)
    return event.unit


def _newcomer(units: dict[int, UnitStats], setup: UnitSetup, last_user: int | None) -> UnitStats:
    summoner = setup.maker.unit if setup.maker else last_user
    same_side = summoner is not None and units[summoner].side == setup.side
    return UnitStats(setup, setup.square, summoner if same_side else None)


def _credit_prop(credited: dict[int, UnitStats], event: PropUsed | Damaged) -> None:
    if isinstance(event, PropUsed):
        credited[event.thing] = credited[event.unit]
    elif event.source is not None and event.source in credited:
        credited[event.unit] = credited[event.source]


def _count_attack(scenario: Scenario, attacker: UnitStats, event: Attacked) -> None:
    """Counts an attack. A roll to heal an ally, or to escape a grab, is not one."""
    power = scenario.power(attacker.setup.kind, event.power)
    if power and power.hostile:
        attacker.attacks += 1
        attacker.hits += event.attack_roll.result in HITS
        attacker.expected_hits += event.chance


def _count_health(
    units: dict[int, UnitStats], credited: dict[int, UnitStats], event: Damaged | Healed | Downed | Revived
) -> None:
    unit = units[event.unit]
    match event:
        case Damaged():
            unit.damage_taken += event.amount
            if enemy := _enemy(credited, unit, event.source):
                enemy.damage_dealt += event.amount
        case Healed():
            (unit if event.source is None else credited.get(event.source, unit)).healing += event.amount
        case Downed():
            unit.down = True
            unit.fall_squares.append(unit.square)
            if enemy := _enemy(credited, unit, event.source):
                enemy.enemies_downed += 1
        case Revived():
            unit.down = False


def _enemy(units: dict[int, UnitStats], victim: UnitStats, source: int | None) -> UnitStats | None:
    return units[source] if source is not None and source in units and units[source].side != victim.side else None
