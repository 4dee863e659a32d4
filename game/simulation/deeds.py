"""Who did what in one battle, tallied from its events."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.grid.space import Square
from game.model.events import (
    Attacked,
    BattleEnded,
    Damaged,
    Downed,
    Event,
    Healed,
    JoinedBattle,
    Moved,
    Outcome,
    Revived,
    RoundBegan,
    TurnEnded,
)
from game.model.rolls import HITS
from game.model.scenario import Scenario
from game.model.setups import UnitSetup


@dataclass(slots=True, kw_only=True)
class Feats:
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
    foes_downed: int = 0

    def add_counts(self, other: "Feats") -> None:
        for name in Feats.__slots__:
            setattr(self, name, getattr(self, name) + getattr(other, name))


@dataclass(slots=True)
class CreatureDeeds(Feats):
    setup: UnitSetup
    square: Square
    """Where it was last."""
    down: bool = False
    """Whether it fell and did not get up again."""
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


@dataclass(frozen=True, slots=True)
class Fortune:
    """How the dice treated a side."""

    attacks: int
    hits: int
    expected_hits: float


@dataclass(slots=True)
class Deeds:
    creatures: dict[int, CreatureDeeds]
    """The units, by id."""
    rounds: int = 0
    outcome: Outcome | None = None

    def fortune(self, side: str) -> Fortune:
        own = [creature for creature in self.creatures.values() if creature.side == side]
        return Fortune(
            sum(creature.attacks for creature in own),
            sum(creature.hits for creature in own),
            sum(creature.expected_hits for creature in own),
        )


def tally(scenario: Scenario, events: Iterable[Event]) -> Deeds:
    """Counts a battle's events, which run from its start. It need not be over."""
    creatures = {unit: CreatureDeeds(setup, setup.square) for unit, setup in enumerate(scenario.units)}
    deeds = Deeds(creatures)
    for event in events:
        if isinstance(event, Moved):
            creatures[event.unit].square = event.path[-1]
        elif isinstance(event, TurnEnded) and not (creature := creatures[event.unit]).down:
            creature.turn_squares.append(creature.square)
        elif isinstance(event, Attacked):
            _count_attack(scenario, creatures[event.unit], event)
        elif isinstance(event, (Damaged, Healed, Downed, Revived)):
            _count_health(creatures, event)
        elif isinstance(event, JoinedBattle):
            creatures[event.unit] = CreatureDeeds(event.setup, event.setup.square)
        elif isinstance(event, RoundBegan):
            deeds.rounds = event.round
        elif isinstance(event, BattleEnded):
            deeds.outcome = event.outcome
    return deeds


def _count_attack(scenario: Scenario, attacker: CreatureDeeds, event: Attacked) -> None:
    """Counts an attack. A roll to heal an ally, or to escape a grab, is not one."""
    power = scenario.power(attacker.setup.kind, event.power)
    if power and power.hostile:
        attacker.attacks += 1
        attacker.hits += event.attack_roll.result in HITS
        attacker.expected_hits += event.chance


def _count_health(creatures: dict[int, CreatureDeeds], event: Damaged | Healed | Downed | Revived) -> None:
    creature = creatures[event.unit]
    match event:
        case Damaged():
            creature.damage_taken += event.amount
            if enemy := _enemy(creatures, creature, event.source):
                enemy.damage_dealt += event.amount
        case Healed():
            creatures[event.unit if event.source is None else event.source].healing += event.amount
        case Downed():
            creature.down = True
            creature.fall_squares.append(creature.square)
            if enemy := _enemy(creatures, creature, event.source):
                enemy.foes_downed += 1
        case Revived():
            creature.down = False


def _enemy(creatures: dict[int, CreatureDeeds], victim: CreatureDeeds, source: int | None) -> CreatureDeeds | None:
    return creatures[source] if source is not None and creatures[source].side != victim.side else None
