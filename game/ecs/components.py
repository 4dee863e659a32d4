"""All the state that changes in a battle. It is frozen, so a snapshot only has to point at it."""

from game.ecs.steps import Step
from game.grid.space import Space
from game.model.dice import DiceState
from game.model.events import Outcome
from game.model.fields import Amount, Count, LargeCount, Round, SideName, UnitId
from game.model.frozen import Frozen
from game.model.powers import Power
from game.model.statuses import Status
from game.model.turns import Budget, Slot


class Position(Frozen):
    """The dead have none."""

    space: Space


class Allegiance(Frozen):
    """The side that it fights for just now."""

    side: SideName


class Health(Frozen):
    hp: Amount
    temporary_hp: Count = 0
    surges: Count = 0
    failed_death_saves: Count = 0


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
        return power.usage != "at_will" and self.spent.count(power.key) >= power.uses


class Turn(Frozen):
    """The turn in progress."""

    number: LargeCount
    slot: Slot
    budget: Budget = Budget()
    used_opportunity: tuple[UnitId, ...] = ()
    """Those who have made their opportunity attack."""
    hurt_by_hazard: tuple[UnitId, ...] = ()
    """Those who have entered a hazard."""


NO_TURN_YET = Turn(0, Slot(0, 0, 0, -1))


class Queue(Frozen):
    """The turns to come. The dead keep their slot until it passes, as their effects end then."""

    slots: tuple[Slot, ...] = ()


class Pending(Frozen):
    """The next step is the last."""

    steps: tuple[Step, ...] = ()


class Hold(Frozen):
    """Who has had an objective to themselves, and for how many rounds."""

    side: SideName = ""
    rounds: Round = 0


class Score(Frozen):
    holds: tuple[Hold, ...] = ()
    beaten: tuple[SideName, ...] = ()
    outcome: Outcome | None = None


class UnitState(Frozen):
    position: Position | None
    allegiance: Allegiance
    health: Health
    statuses: Statuses
    resources: Resources


class Snapshot(Frozen):
    """With its scenario, a whole battle."""

    units: tuple[UnitState, ...]
    turn: Turn
    queue: Queue
    score: Score
    pending: Pending
    dice_state: DiceState
