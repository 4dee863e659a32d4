"""What a battle that is part of a run shows, and a skirmish does not: who plays each hero, and what lasts."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from game.model.heroes import POTION
from game.model.powers import Power
from game.ui.app import actions
from game.ui.battle.panels.info import InfoRow, InfoRows, Note, Pair
from game.ui.battle.view.state import DisplayState
from game.ui.drawing import theme

HOW_TO_RETREAT = f"Move a hero onto a square marked Retreat, and press {actions.LEAVE.label} twice."
_FOR_GOOD = "Once used, it is gone for good."


class RunBattle(NamedTuple):
    side: str
    """The party's."""
    file: Path
    players: Mapping[str, str]
    """For the kind of each of the party's heroes, the friend who plays it, or ""."""
    camp_ahead: bool
    price_of_losing: str
    """In sentences."""

    def power_rows(self, kind: str, power: Power | None) -> InfoRows:
        """Returns how long a hero's daily power or potion stays spent."""
        if kind not in self.players or not power or power.usage != "daily":
            return ()
        comes_back = self.camp_ahead and power.source != POTION
        return (Note("Once used, it is gone until the next camp." if comes_back else _FOR_GOOD, theme.GOLD, "camp"),)

    def party_rows(self, display: DisplayState) -> Iterator[InfoRow]:
        """Yields a word on retreat, on an exit or once a hero is down."""
        active = display.active
        exits = [square for each in display.scenario.retreats if each.side == self.side for square in each.squares]
        if active and active.synced.kind in self.players and active.square in exits:
            yield Note(f"{active.name} can retreat from here. {self.price_of_losing}", icon="exit")
        elif exits and any(unit.down and unit.synced.kind in self.players for unit in display.creatures.values()):
            yield Pair("How to retreat: see the pause menu", actions.BACK.label, "exit", theme.MUTED)
