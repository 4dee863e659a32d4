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
    """What is counted of a creature. Damage is as the log gives it: after resistances, and with any excess."""

    damage_dealt: int = 0
    """To its foes."""
    damage_taken: int = 0
    healing: int = 0
    """The hit points that it gave back, to itself or to others."""
    attacks: int = 0
    """One for each target."""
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
    """It fell and did not get up again."""
    falls: list[Square] = field(default_factory=list)
    """Where it went down, each time."""
    stands: list[Square] = field(default_factory=list)
    """Where it ended each turn on its feet."""

    @property
    def side(self) -> str:
        return self.setup.side

    @property
    def fell(self) -> bool:
        return bool(self.falls)


@dataclass(frozen=True, slots=True)
class Fortune:
    """How the dice treated a side."""

    attacks: int
    hits: int
    expected_hits: float


@dataclass(slots=True)
class Deeds:
    creatures: dict[int, CreatureDeeds]
    """By unit id."""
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
    """`events` run from the start of the battle, which need not be over."""
    creatures = {unit: CreatureDeeds(setup, setup.square) for unit, setup in enumerate(scenario.units)}
    deeds = Deeds(creatures)
    for event in events:
        if isinstance(event, Moved):
            creatures[event.unit].square = event.path[-1]
        elif isinstance(event, TurnEnded) and not (creature := creatures[event.unit]).down:
            creature.stands.append(creature.square)
        elif isinstance(event, Attacked):
            _attack(scenario, creatures[event.unit], event)
        elif isinstance(event, (Damaged, Healed, Downed, Revived)):
            _health(creatures, event)
        elif isinstance(event, JoinedBattle):
            creatures[event.unit] = CreatureDeeds(event.setup, event.setup.square)
        elif isinstance(event, RoundBegan):
            deeds.rounds = event.round
        elif isinstance(event, BattleEnded):
            deeds.outcome = event.outcome
    return deeds


def _attack(scenario: Scenario, attacker: CreatureDeeds, event: Attacked) -> None:
    """A roll to heal an ally, or to escape a grab, is no attack."""
    power = scenario.power(attacker.setup.kind, event.power)
    if power and power.hostile:
        attacker.attacks += 1
        attacker.hits += event.attack_roll.result in HITS
        attacker.expected_hits += event.chance


def _health(creatures: dict[int, CreatureDeeds], event: Damaged | Healed | Downed | Revived) -> None:
    creature = creatures[event.unit]
    match event:
        case Damaged():
            creature.damage_taken += event.amount
            if foe := _foe(creatures, creature, event.source):
                foe.damage_dealt += event.amount
        case Healed():
            creatures[event.unit if event.source is None else event.source].healing += event.amount
        case Downed():
            creature.down = True
            creature.falls.append(creature.square)
            if foe := _foe(creatures, creature, event.source):
                foe.foes_downed += 1
        case Revived():
            creature.down = False


def _foe(creatures: dict[int, CreatureDeeds], victim: CreatureDeeds, source: int | None) -> CreatureDeeds | None:
    return creatures[source] if source is not None and creatures[source].side != victim.side else None
