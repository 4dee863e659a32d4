"""Checks that every id, name and square in a battle file refers to something that exists."""

from collections.abc import Iterator
from functools import cache
from typing import Any, TypeVar, get_args, get_type_hints

from msgspec import Struct

from game.ecs.components import NO_TURN_YET, Allegiance, Hold, Identity
from game.ecs.entities import identity_of
from game.ecs.steps import FireTrigger, UsePower
from game.grid.space import Space
from game.model.events import JoinedBattle, Moved, ThingAdded
from game.model.fields import Reference
from game.model.rolls import Roll
from game.model.scenario import Scenario
from game.model.setups import ThingSetup, UnitSetup
from game.model.things import NO_SIDE, Door
from game.model.when import WhenTest
from game.saves.container import CorruptFile

Kind = TypeVar("Kind")


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise CorruptFile(otherwise)


@cache
def _fields(kind: Any) -> list[tuple[str, Reference | None]]:
    """Returns the name of each field, with what its type says that it refers to."""
    hints = get_type_hints(kind, include_extras=True)
    return [(name, next(_references(hints[name]), None)) for name in kind.__struct_fields__]


def _references(hint: object) -> Iterator[Reference]:
    if isinstance(hint, Reference):
        yield hint
    for part in get_args(hint):
        yield from _references(part)


def _is_square(value: object) -> bool:
    return isinstance(value, tuple) and bool(value) and type(value[0]) is int


class References:
    """Walks through saved data by the types of its fields, so a new event or component is covered as it is added."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        setups: tuple[UnitSetup | ThingSetup, ...] = (*scenario.units, *scenario.things)
        self.roster = {unit: identity_of(setup) for unit, setup in enumerate(setups) if setup.kind}
        """The units that have joined the battle by the moment that is being checked."""
        self._checked: set[Struct] = {NO_TURN_YET, Hold()}

    def checked(self, kind: type[Kind]) -> list[Kind]:
        """Returns every value of one type that has been checked so far."""
        return [value for value in self._checked if isinstance(value, kind)]

    def check(self, value: Any, reference: Reference | None = None, owner: Any = None) -> None:
        """Raises `CorruptFile` for a broken reference. `reference` marks the field of `owner` that has the value."""
        if isinstance(value, Space):
            self.check(value.square, Reference.SQUARE)
        elif isinstance(value, Struct):
            if value not in self._checked:
                self._check_fields(value)
                self._checked.add(value)
        elif reference is Reference.SQUARE and _is_square(value):
            board, (x, y) = self._scenario.board, value[:2]
            require(0 <= x < board.columns and 0 <= y < board.rows, f"square ({x}, {y}) is off the board")
        elif isinstance(value, tuple | frozenset | dict):
            for part in value.values() if isinstance(value, dict) else value:
                self.check(part, reference, owner)
        elif reference and value is not None:
            self._check_name(value, reference, owner)

    def check_power(self, unit: int, key: str) -> None:
        identity = self.roster[unit]
        require(self._scenario.power(identity.kind, key), f"{identity.name} has no power {key!r}")

    def _check_fields(self, value: Any) -> None:
        if isinstance(value, JoinedBattle | ThingAdded) and value.setup.kind:
            self.check(value.setup)
            unit, identity = value.unit if isinstance(value, JoinedBattle) else value.thing, identity_of(value.setup)
            require(self.roster.setdefault(unit, identity) == identity, f"two creatures have the id {unit}")
        for name, reference in _fields(value.__class__):
            self.check(getattr(value, name), reference, value)
        if isinstance(value, Roll):
            require(value.sides or not value.count, "no die has 0 sides")
        elif isinstance(value, Moved):
            require(value.path, "a move goes nowhere")
        elif isinstance(value, UsePower):
            self.check_power(value.unit, value.use.power)
        elif isinstance(value, FireTrigger) and value.owner in self.roster:
            self.check_power(value.owner, value.power)
        elif isinstance(value, WhenTest):
            require(value.facts, "a test asks nothing")
        elif isinstance(value, UnitSetup | ThingSetup) and value.kind:
            is_prop = self._scenario.creatures[value.kind].prop is not None
            fits = is_prop and value.squares if isinstance(value, ThingSetup) else not is_prop
            require(fits, f"{value.name} is of the wrong kind, or nowhere")
        elif isinstance(value, Door):
            require(all((b[0] - a[0], b[1] - a[1]) in ((1, 0), (0, 1)) for a, b in value.edges), "a door is on no edge")

    def _check_name(self, value: Any, reference: Reference, owner: Any) -> None:
        if reference is Reference.UNIT:
            require(value in self.roster, f"there is no unit {value}")
        elif reference is Reference.SIDE:
            of_a_thing = value == NO_SIDE and isinstance(owner, Identity | Allegiance)
            require(value in self._scenario.sides or of_a_thing, f"there is no side {value!r}")
        elif reference is Reference.OBJECTIVE:
            require(0 <= value < len(self._scenario.objectives), f"there is no objective {value}")
        elif reference is Reference.KIND:
            require(value in self._scenario.creatures, f"there is no creature {value!r}")
        elif reference is Reference.SHARED_POWER:
            require(self._scenario.shared_power(value), f"there is no shared power {value!r}")
        else:
            self.check_power(owner.unit, value)
