"""The clicks that an ordinary turn takes, for each class, counted by playing it in the window.

The hero is fresh and of level 2, and faces one ogre. A turn lasts from the first click until the next creature's.
Each is played with a hit and with a miss. The player takes no optional move, but makes every push, pull or slide.
"""

import statistics
from collections.abc import Iterator
from typing import Any

from game.ui.battle.decisions import Placement
from game.ui.battle.stage_choice import StageChoice
from tests.support.battle_window import BattleWindow, match_from
from tools.benchmarks.figure import Figure

CLASSES = {
    "cleric": "morning_bell",
    "fighter": "clear_the_ring",
    "paladin": "shared_burden",
    "ranger": "pinning_arrow",
    "rogue": "kick_the_knee",
    "warlock": "step_behind_the_night",
    "wizard": "sudden_winter",
}
"""Each with its encounter power."""
_FROM_AFAR = {"ranger", "warlock", "wizard"}
_MINOR_POWERS = {"paladin": "call_to_account", "ranger": "single_out"}
_HIT, _MISS = 19, 2


class Player:
    """Plays one turn by mouse, and counts the clicks."""

    def __init__(self, window: Any) -> None:
        self.window, self.clicks, self._turn = window, 0, window.battle.turn.number

    def click(self, target: str | tuple[int, int]) -> None:
        self.clicks += 1
        on_board = not isinstance(target, str) or len(target) == 1
        (self.window.click_on if on_board else self.window.button)(target)

    def attack(self, kind: str, power: str = "") -> None:
        """Attacks with a power or, with none, with any of the class's own at-will attacks."""
        window = self.window
        window.point_at("x")
        if not power and (window.hover.power is None or window.hover.power.group == "basic"):
            power = next(each.key for each in window.unit("A").powers if each.group == "power" and each.hostile)
        if power:
            self.click(f"power {power}")
        self.click("x")
        assert not window.battle.turn.budget.standard or window.battle.turn.number > self._turn, kind

    def finish(self) -> int:
        window = self.window
        while window.battle.turn.number == self._turn:
            decision = window.decision
            if isinstance(decision, Placement):
                self.click("Stay put" if decision.unit.name == "A" else next(iter(decision.prompt.paths)))
            else:
                self.click("Skip it" if isinstance(decision, StageChoice) else "End turn")
        return self.clicks


def _count(kind: str, gap: int, roll: int, step: bool = False, power: str = "", minor: bool = False) -> int:
    """Plays a turn with the ogre `gap` squares away, after a `step` of the player's choosing if that is wanted."""
    empty = "." * 12
    diagram = " ".join((empty, empty, f".A{'.' * (gap - 1)}x".ljust(12, "."), empty, empty))
    with BattleWindow(match_from(diagram, kinds={"A": kind, "x": "ogre"}, dice=(roll,)), ends_turns=True) as window:
        player = Player(window)
        if step:
            player.click((3, 2))
        if minor:
            player.click(f"power {_MINOR_POWERS[kind]}")
        if minor and window.battle.turn.budget.minor:
            player.click("x")
        player.attack(kind, power)
        return player.finish()


def measure() -> Iterator[Figure]:
    for kind, power in CLASSES.items():
        afar = kind in _FROM_AFAR
        close = kind == "warlock" or not afar  # its encounter power is a close burst
        turns: dict[str, tuple[dict[str, Any], int | None]] = {
            "picks a square, then an at-will attack": ({"gap": 7 if afar else 3, "step": True}, 2),
            "an at-will attack without moving": ({"gap": 5 if afar else 1}, 2),
            "picks a square, then its encounter power": (
                {"gap": 3 if close else 7, "step": True, "power": power},
                None,
            ),
        }
        if not afar and kind != "cleric":  # its best attack needs no walk
            turns["one click on the enemy walks and attacks"] = {"gap": 2}, 2
        if kind in _MINOR_POWERS:
            turns["its minor power, then an at-will attack"] = {"gap": 5 if afar else 1, "minor": True}, None
        for name, (setup, goal) in turns.items():
            clicks = statistics.mean(_count(kind, roll=roll, **setup) for roll in (_HIT, _MISS))
            yield Figure(f"{kind}: {name}", clicks, "clicks", goal)
