"""The rows of the goals panel for a map's bonus goal."""

from collections.abc import Sequence

from game.model.events import Event
from game.model.scenario import Scenario
from game.simulation.bonus_tracker import BonusTracker, GoalState
from game.ui.battle.panels.info import InfoRows, Pair
from game.ui.drawing import theme
from game.ui.drawing.theme import Color

STAR = "emblem_star"
STATE_LOOKS: dict[GoalState, tuple[str, Color]] = {
    "open": (STAR, theme.GOLD),
    "met": ("check", theme.GOOD),
    "lost": ("cross", theme.MUTED),
}
"""The icon and the color of each state."""


class BonusGoalRows:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._tracker: BonusTracker | None = None
        self._events: Sequence[Event] = ()
        self._read = 0

    def rows(self, shown: Sequence[Event]) -> InfoRows:
        """Returns the goal as it stands after some events. A list that has only grown is not read again."""
        if not (goal := self._scenario.bonus_goal):
            return ()
        if shown is not self._events or not self._tracker:
            self._tracker, self._events, self._read = BonusTracker(self._scenario, goal), shown, 0
        tracker = self._tracker
        for event in shown[self._read :]:
            tracker.add(event)
        self._read = len(shown)
        counting = tracker.state == "open" and tracker.counted
        value = f"{len(tracker.counted)} of {goal.count}" if counting else tracker.state
        return (Pair(f"Bonus: {goal.text}", value, *STATE_LOOKS[tracker.state], dim=tracker.state == "lost"),)
