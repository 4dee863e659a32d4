"""All the state that changes in a battle. It is frozen, so a snapshot only has to point at it."""

from typing import TypeVar

from msgspec.structs import replace

from game.ecs.steps import Step
from game.grid.board import Hazard, Terrain
from game.grid.space import Space
from game.model.dice import DiceState
from game.model.events import Outcome
from game.model.fields import (
    Amount,
    BoardSquare,
    Count,
    CreatureKind,
    Frozen,
    LargeCount,
    Round,
    SharedPowerKey,
    SideName,
    UnitId,
)
from game.model.powers import Power
from game.model.setups import Maker, ThingSetup, UnitSetup
from game.model.statuses import Aura, Status
from game.model.things import Door
from game.model.turns import Budget, Slot

# The components of a creature. A prop, a trap or a door has them too, with no side


class Identity(Frozen):
    name: str
    kind: CreatureKind
    side: SideName
    leader: bool = False


class Position(Frozen):
    """A creature that has left the board has none."""

    space: Space


class Allegiance(Frozen):
    """The side that it fights for just now."""

    side: SideName


class Health(Frozen):
    hp: Amount
    temporary_hp: Count = 0
    surges: Count = 0
    failed_death_saves: Count = 0

    def damaged(self, amount: int) -> "Health":
        """Returns this after some damage, of which temporary hit points take the first."""
        absorbed = min(amount, self.temporary_hp)
        return replace(self, hp=self.hp - amount + absorbed, temporary_hp=self.temporary_hp - absorbed)

    def healed(self, amount: int, most: int) -> "Health":
        """Returns this after some healing, which counts up from 0."""
        return replace(self, hp=min(most, max(self.hp, 0) + amount)) if amount > 0 else self

    def with_temporary_hp(self, amount: int) -> "Health":
        """Returns this with temporary hit points, which replace fewer and never add up."""
        return replace(self, temporary_hp=amount) if amount > self.temporary_hp else self


class Statuses(Frozen):
    all: tuple[Status, ...] = ()


class Resources(Frozen):
    spent: tuple[str, ...] = ()
    """The key of a limited power, once for each use."""
    mana: Count = 0
    reacted: bool = False
    """It has taken its immediate action since its last turn began."""
    readied: str = ""
    delayed_in: LargeCount = 0
    """The number of the turn that it last put off."""

    def used_up(self, power: Power) -> bool:
        return power.usage != "at_will" and self.spent.count(power.pool or power.key) >= power.uses


# The components of a thing


class Footprint(Frozen):
    """A thing's name, and the squares that it covers."""

    name: str
    squares: tuple[BoardSquare, ...] = ()


class TerrainOverride(Frozen):
    """The terrain that a thing's squares count as. Where two things overlap, the newer one counts."""

    terrain: Terrain
    hazard: Hazard | None = None


class TriggeredPowers(Frozen):
    """A map's event."""

    keys: tuple[SharedPowerKey, ...]
    hidden: bool = False
    once: bool = False


class Darkness(Frozen):
    """A room that is yet to be revealed."""


class Switched(Frozen):
    """A prop that has been used an odd number of times, such as a lever that is down."""


class Zone(Frozen):
    """What a thing does to the creatures on its squares, on behalf of its `Maker`."""

    aura: Aura


Component = (
    Identity
    | Position
    | Allegiance
    | Health
    | Statuses
    | Resources
    | Footprint
    | TerrainOverride
    | TriggeredPowers
    | Zone
    | Maker
    | Door
    | Darkness
    | Switched
)
ComponentType = TypeVar("ComponentType", bound=Component)


class Entity(Frozen):
    """One entity's components at one moment. Its id never changes, and is never given to another."""

    id: LargeCount
    identity: Identity | None = None
    position: Position | None = None
    allegiance: Allegiance | None = None
    health: Health | None = None
    statuses: Statuses | None = None
    resources: Resources | None = None
    footprint: Footprint | None = None
    terrain: TerrainOverride | None = None
    powers: TriggeredPowers | None = None
    zone: Zone | None = None
    maker: Maker | None = None
    door: Door | None = None
    darkness: Darkness | None = None
    switched: Switched | None = None


# The components of the battle as a whole


class AuraEntry(Frozen):
    """A creature has entered an aura or a zone of that name."""

    unit: UnitId
    name: str


MOST_TRIGGERS = 100
"""The stages, and powers that cost no action, that can go off in one turn. So every chain of them ends."""


class Turn(Frozen):
    """The turn in progress."""

    number: LargeCount
    slot: Slot
    budget: Budget = Budget()
    used_opportunity: tuple[UnitId, ...] = ()
    """Those who have made their opportunity attack."""
    hurt_by_hazard: tuple[UnitId, ...] = ()
    """Those who have entered a hazard."""
    triggers_fired: Count = 0
    """How many stages, and powers that cost no action, have gone off."""
    moved: Count = 0
    """The squares that the active creature has moved by its own will."""
    spare_move: Count = 0
    """The squares that were left over from the last move that a power gave."""
    entered: tuple[AuraEntry, ...] = ()


NO_TURN_YET = Turn(0, Slot(0, 0, 0, -1))


class Queue(Frozen):
    """The turns to come. The dead keep their slot until it passes, as their effects end then."""

    slots: tuple[Slot, ...] = ()


class Pending(Frozen):
    """The stack of steps. The next step is the last."""

    steps: tuple[Step, ...] = ()


class Hold(Frozen):
    """Who has had an objective to themselves, and for how many rounds."""

    side: SideName = ""
    rounds: Round = 0


class Score(Frozen):
    holds: tuple[Hold, ...] = ()
    beaten: tuple[SideName, ...] = ()
    outcome: Outcome | None = None
    escaped: tuple[UnitId, ...] = ()
    """Those who have left by an exit."""
    retreated: tuple[UnitId, ...] = ()


class Reserve(Frozen):
    """What is still out of play."""

    units: tuple[UnitSetup, ...] = ()
    things: tuple[ThingSetup, ...] = ()
    announced: tuple[UnitSetup, ...] = ()
    """Those who arrive as the next round starts. Unlike the others, they are known."""
    discoveries: Count = 0
    """How often something hidden has come to light."""
    unknown: bool = False
    """This is the battle as the players know it: what is hidden has been left out, and nothing can be found."""
    expected: tuple[SideName, ...] = ()
    """While it is `unknown`: the sides that may have more creatures to come."""


NO_RESERVE = Reserve()


class Snapshot(Frozen):
    """The whole state of a battle, but for its scenario."""

    entities: tuple[Entity, ...]
    """In order of id."""
    next_id: LargeCount
    turn: Turn
    queue: Queue
    score: Score
    pending: Pending
    dice_state: DiceState
    reserve: Reserve = NO_RESERVE

    @property
    def roster(self) -> dict[int, Identity]:
        """Every creature, prop, trap and door that has been in the battle so far, by id."""
        return {entity.id: entity.identity for entity in self.entities if entity.identity}
