"""One creature's components, gathered for reading."""

from game.ecs.components import UnitState
from game.grid.space import Space, Square
from game.model.creatures import Capabilities, Creature
from game.model.frozen import Frozen
from game.model.powers import Power
from game.model.statuses import Condition, Status

NOWHERE = Space(-10_000, -10_000)
"""The space of a creature that has left the board: out of everyone's range."""


class Unit(Frozen, eq=False):
    """A creature as it is at one moment. It does not follow later changes."""

    id: int
    name: str
    side: str
    """The side that it fights for just now."""
    home: str
    """The side that it belongs to."""
    leader: bool
    creature: Creature
    space: Space
    capabilities: Capabilities
    state: UnitState

    @property
    def present(self) -> bool:
        return self.state.position is not None

    @property
    def hp(self) -> int:
        return self.state.health.hp

    @property
    def temporary_hp(self) -> int:
        return self.state.health.temporary_hp

    @property
    def statuses(self) -> tuple[Status, ...]:
        return self.state.statuses.all

    def at(self, square: Square) -> "Unit":
        """The same creature, imagined elsewhere."""
        space = Space(square[0], square[1], self.space.size)
        return Unit(
            self.id, self.name, self.side, self.home, self.leader, self.creature, space, self.capabilities, self.state
        )

    def power(self, key: str) -> Power:
        """One that it is known to have."""
        power = self.creature.power(key)
        if power is None:
            raise KeyError(key)
        return power

    def status(self, condition: Condition) -> Status | None:
        """The first that causes a condition."""
        for status in self.state.statuses.all:
            if condition in status.status_effect.conditions:
                return status
        return None

    def uses_left(self, power: Power) -> int | None:
        """None for a power without a limit."""
        return None if power.usage == "at_will" else power.uses - self.state.resources.spent.count(power.key)
