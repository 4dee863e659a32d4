"""The read-only face of a world, which is all that queries and players get."""

from collections.abc import Mapping, Sequence
from typing import Literal, Protocol

from game.ecs.components import Component, ComponentType, Entity, Queue, Reserve, Score, Turn
from game.ecs.entities import Unit
from game.ecs.occupants import Occupants
from game.grid.board import Board
from game.model.creatures import Capabilities
from game.model.fields import Frozen
from game.model.forecasts import Aim
from game.model.powers import Power
from game.model.scenario import Scenario
from game.model.statuses import Aura, StatusEffect
from game.model.triggers import Trigger, TriggerEvent
from game.rules.protocol import RuleSet
from game.rules.registry import CachedRules

Response = Literal["interrupt", "reaction", "free", "automatic", "readied", "end"]


class Listener(Frozen):
    """A power that waits for a trigger, or a status that ends on one. Its owner is a creature or a thing."""

    owner: int
    subject: Power | StatusEffect
    trigger: Trigger
    response: Response


class WorldView(Protocol):
    @property
    def scenario(self) -> Scenario: ...
    @property
    def rules(self) -> RuleSet: ...
    @property
    def cached_rules(self) -> CachedRules: ...
    @property
    def board(self) -> Board: ...
    @property
    def turn(self) -> Turn: ...
    @property
    def queue(self) -> Queue: ...
    @property
    def score(self) -> Score: ...

    @property
    def units(self) -> Mapping[int, Unit]:
        """Every creature, prop, trap and door, in order of id. Those that have left the board stay in it."""

    @property
    def creatures(self) -> Mapping[int, Unit]:
        """The units that have a side and take turns."""

    @property
    def props(self) -> Mapping[int, Unit]:
        """The other units: props, traps and doors."""

    @property
    def occupants(self) -> Occupants: ...

    @property
    def reserve(self) -> Reserve:
        """A player may read only its `announced`."""

    @property
    def active(self) -> Unit:
        """The creature whose turn it is."""

    @property
    def auras(self) -> Mapping[int, Sequence[Aura]]:
        """The auras of conscious creatures, and all zones, by owner."""

    @property
    def auras_by_side(self) -> Mapping[str, Sequence[tuple[int, Aura]]]:
        """The auras and zones that affect each side, with their owners."""

    @property
    def sides_given_grants(self) -> frozenset[str]:
        """The sides that some aura or zone grants something to, wherever their creatures stand."""

    @property
    def listeners(self) -> Mapping[TriggerEvent, Sequence[Listener]]:
        """In order of owner, and then as the owner lists them."""

    @property
    def has_made_entities(self) -> bool:
        """Whether any entity has a `Maker`."""

    @property
    def aims(self) -> dict[tuple[object, ...], Aim]:
        """The cache of `aiming.aim`. Any change to a unit or to the board empties it."""

    @property
    def with_auras(self) -> dict[Unit, Capabilities]:
        """The cache of `capabilities_with_auras`. It is emptied when an aura moves or changes, or the board does."""

    def entity(self, entity: int) -> Entity: ...

    def entities_with(self, *components: type[Component]) -> list[Entity]:
        """Returns the entities that have all of these components, in order of id."""

    def component(self, entity: int, kind: type[ComponentType]) -> ComponentType | None:
        """Returns None if the entity is gone, or has no such component."""
