"""What the player has done so far in a lesson. It is read from the events, so it follows undo and saves."""

from collections.abc import Iterable
from typing import NamedTuple

from game.grid.cover import cover, flanks
from game.grid.space import Space
from game.model.events import Attacked, Event, LeftBoard, Moved, TurnEnded, Used
from game.model.powers import Power
from game.model.scenario import Scenario


class OwnAttack(NamedTuple):
    kind: str
    """Of the attacker."""
    power: Power
    flanking: bool


class Past:
    """The deeds of a scenario's first side."""

    def __init__(self, scenario: Scenario, events: Iterable[Event]) -> None:
        self._scenario = scenario
        self._spaces = {unit: Space(*setup.square) for unit, setup in enumerate(scenario.units)}
        self._own = {unit for unit, setup in enumerate(scenario.units) if setup.side == scenario.sides[0]}
        self.moves: set[str] = set()
        """The manners of its moves."""
        self.powers: list[Power] = []
        """One for each use."""
        self.attacks: list[OwnAttack] = []
        self.turns_ended = 0
        self.took_cover = False
        """Whether one of it has attacked, or ended a turn, with cover from the enemy that shoots farthest."""
        for event in events:
            self._add(event)

    def used(self, key: str) -> bool:
        return any(power.key == key for power in self.powers)

    def _add(self, event: Event) -> None:
        if isinstance(event, Moved):
            self._spaces[event.unit] = Space(*event.path[-1])
        elif isinstance(event, LeftBoard):
            self._spaces.pop(event.unit, None)
        if not isinstance(event, Moved | Used | Attacked | TurnEnded) or event.unit not in self._own:
            return
        kind = self._scenario.units[event.unit].kind
        if isinstance(event, Moved):
            self.moves.add(event.manner)
        elif isinstance(event, TurnEnded):
            self.turns_ended += 1
            self.took_cover |= self._has_cover(event.unit)
        elif power := self._scenario.power(kind, event.power):
            if isinstance(event, Used):
                self.powers.append(power)
            else:
                self.attacks.append(OwnAttack(kind, power, power.shape == "melee" and self._flanks(event)))
                self.took_cover |= self._has_cover(event.unit)

    def _flanks(self, attack: Attacked) -> bool:
        spaces, board = self._spaces, self._scenario.board
        partners = [spaces[unit] for unit in self._own - {attack.unit} if unit in spaces]
        return any(flanks(board, spaces[attack.unit], partner, spaces[attack.target]) for partner in partners)

    def _has_cover(self, unit: int) -> bool:
        def farthest(enemy: int) -> int:
            return max(power.range for power in self._scenario.creatures[self._scenario.units[enemy].kind].powers)

        shooter = max(self._spaces.keys() - self._own, key=farthest, default=None)
        if shooter is None or unit not in self._spaces:
            return False
        return cover(self._scenario.board, self._spaces[shooter], self._spaces[unit]) != "none"
