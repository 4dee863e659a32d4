"""Each number and name by itself: it is within bounds, and what it refers to exists."""

from typing import Any, TypeVar

from msgspec import Struct

from game.content.maps.pieces import MOST_ROUNDS
from game.ecs.components import NO_TURN_YET, Hold
from game.ecs.steps import Attempt
from game.grid.space import Space
from game.model.commands import Use
from game.model.events import Foiled, Moved
from game.model.powers import Power
from game.model.rolls import MOST_DICE, MOST_FACES, Roll
from game.model.scenario import Scenario
from game.saves.envelope import Damage

Kind = TypeVar("Kind")


def _between(least: int, most: int) -> range:
    return range(least, most + 1)


# Each is wider than any content file can reach. They keep a changed file from costing the game minutes.
_ANY_NUMBER = _between(-100_000, 100_000)
_BOUNDS = {
    name: bounds
    for names, bounds in (
        ("counter number turn delayed_in rank points", _between(0, 10**12)),
        ("round rounds", _between(0, 2 * MOST_ROUNDS)),
        ("round_limit", _between(1, MOST_ROUNDS)),
        ("range long_range speed", _between(0, 1000)),
        ("size squares radius within", _between(0, 30)),
        ("count", _between(0, MOST_DICE)),
        ("percent", _between(-200, 200)),
        ("temporary_hp surges failed_death_saves mana uses spent granted", _between(0, 100_000)),
        ("standard move minor extra taken limit tick ticks segments", _between(0, 1000)),
    )
    for name in names.split()
}
_DIE = _between(0, MOST_FACES)
_MOST_TARGETS = 10
_UNITS = {
    "unit",
    "target",
    "targets",
    "source",
    "provoker",
    "ally",
    "after",
    "charged",
    "holder",
    "opportunists",
    "burned",
}
_SQUARES = {"square", "squares", "start", "at", "rest", "path", "zones"}
_SIDES = {"side", "beaten", "winner", "surprised", "watching", "winner_at_limit"}


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Damage(otherwise)


class Values:
    """Goes by the names of fields, so a new event or a rule set's own numbers are covered as they are added."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._creatures = [scenario.creatures[recruit.kind] for recruit in scenario.recruits]
        self._checked: set[Struct] = {NO_TURN_YET, Hold()}

    def met(self, kind: type[Kind]) -> list[Kind]:
        """All that have been checked."""
        return [value for value in self._checked if isinstance(value, kind)]

    def check(self, value: Any, name: str = "", owner: object = None) -> None:
        """Raises `Damage`. `name` is that of the field of `owner` that holds the value."""
        if isinstance(value, Struct):
            if value not in self._checked:
                self._fields(value)
                self._checked.add(value)
        elif type(value) is int:
            self._number(value, name, owner)
        elif isinstance(value, tuple):
            self._several(value, name, owner)
        elif name in _SIDES and value is not None:
            require(value in self._scenario.sides, f"there is no side {value!r}")
        elif isinstance(value, float):
            require(0 <= value <= (1 if name == "chance" else _ANY_NUMBER.stop), f'"{name}" cannot be {value}')

    def _fields(self, value: Any) -> None:
        for name in value.__struct_fields__:
            self.check(getattr(value, name), name, value)
        if isinstance(value, Roll):
            require(value.sides in _DIE and (value.sides or not value.count), f"no die has {value.sides} sides")
        elif isinstance(value, Moved):
            require(value.path, "a move goes nowhere")
        elif isinstance(value, Attempt):
            self.power(value.unit, value.use.power)
        if hasattr(value, "unit") and hasattr(value, "power") and (value.power or not isinstance(value, Foiled)):
            self.power(value.unit, value.power)

    def power(self, unit: int, key: str) -> None:
        require(self._creatures[unit].power(key), f"{self._scenario.recruits[unit].name} has no power {key!r}")

    def _several(self, values: tuple[Any, ...], name: str, owner: object) -> None:
        if isinstance(values, Space):
            self._square(values.x, values.y)
        elif not values or type(values[0]) is not int or name not in _SQUARES:
            for value in values:
                self.check(value, name, owner)
        elif isinstance(owner, Use):  # a blast's corner may be off the board
            self.check(values)
        else:
            self._square(*values)

    def _square(self, x: int, y: int) -> None:
        board = self._scenario.board
        require(0 <= x < board.columns and 0 <= y < board.rows, f"square ({x}, {y}) is off the board")

    def _number(self, number: int, name: str, owner: object) -> None:
        if name == "seed":
            return
        if name == "targets" and isinstance(owner, Power):
            bounds = _between(1, _MOST_TARGETS)
        elif name in _UNITS:
            bounds = range(len(self._creatures))
        elif name == "objective":
            bounds = range(len(self._scenario.objectives))
        else:
            bounds = _DIE if name.endswith("_die") else _BOUNDS.get(name, _ANY_NUMBER)
        if number not in bounds:
            raise Damage(f'"{name}" cannot be {number}')
