"""Follows a battle's events, and tells how its bonus goal stands."""

from collections.abc import Iterable
from typing import Literal

from game.model.bonus_goals import BonusGoal
from game.model.events import (
    BattleEnded,
    Bloodied,
    Damaged,
    Downed,
    Event,
    Healed,
    JoinedBattle,
    LeftBoard,
    RoundBegan,
    SideBeaten,
    TurnBegan,
    TurnEnded,
    Used,
)
from game.model.scenario import Scenario

GoalState = Literal["open", "met", "lost"]
_TO_DO = ("down_", "push_")
"""How the goals begin that are met by doing something. The others are met by lasting to the end."""


class BonusTracker:
    """Nothing about a goal is stored but the goal, so a load, an undo or a replay only feeds a new tracker."""

    def __init__(self, scenario: Scenario, goal: BonusGoal, events: Iterable[Event] = ()) -> None:
        self._scenario, self.goal = scenario, goal
        self.state: GoalState = "open"
        """A goal that is met is still lost with the battle."""
        self.counted: set[int] = set()
        """The enemies that count toward it."""
        self._creatures = dict(enumerate(scenario.units))
        self._last_downed_by: int | None = None
        self._other_went_first = False
        for event in events:
            self.add(event)

    def add(self, event: Event) -> None:
        if isinstance(event, JoinedBattle):
            self._creatures[event.unit] = event.setup
        elif isinstance(event, SideBeaten) and event.side == self.goal.side:
            self.state = "lost"
        elif isinstance(event, BattleEnded):
            kept = self.state == "met" or (self.state == "open" and not self.goal.kind.startswith(_TO_DO))
            self.state = "met" if kept and event.outcome.winner == self.goal.side else "lost"
        elif self.state == "open" and self._breaks(event):
            self.state = "lost"
        elif self.state == "open" and (enemy := self._counts(event)) is not None:
            self.counted.add(enemy)
            self.state = "met" if len(self.counted) >= self.goal.count else "open"

    def _breaks(self, event: Event) -> bool:
        kind = self.goal.kind
        match event:
            case RoundBegan() if kind == "win_by_round":
                return event.round > self.goal.count
            case Downed() if kind in ("nobody_down", "stays_up"):
                return self._is_ally(event.unit) and self._is_meant(event.unit)
            case Downed() | Bloodied() if kind in ("nobody_bloodied", "never_bloodied"):
                return self._is_ally(event.unit) and self._is_meant(event.unit)
            case Used() if kind == "no_daily" and self._is_ally(event.unit):
                power = self._scenario.power(self._creatures[event.unit].kind, event.power)
                return power is not None and power.usage == "daily"
            case Healed() if kind == "no_healing":
                return self._is_ally(event.unit) and event.source is not None
            case Used() if kind == "no_provoking":
                return event.occasion == "opportunity" and any(map(self._is_ally, event.targets))
            case Used() | TurnEnded() if kind == "down_first":  # those that one attack downs go down together
                return self._other_went_first
        return False

    def _counts(self, event: Event) -> int | None:
        """Returns the enemy that an event counts toward the goal, if any."""
        kind = self.goal.kind
        if isinstance(event, TurnBegan) and kind == "down_in_one_turn":
            self.counted.clear()
        if not (isinstance(event, Downed | Damaged | LeftBoard) and self._is_enemy(event.unit)):
            return None
        if isinstance(event, Damaged):
            counts = kind == "push_into_hazard" and event.cause == "hazard" and self._is_ally(event.source)
        elif isinstance(event, LeftBoard):
            counts = kind == "push_over_edge" and event.cause == "fell" and self._is_ally(self._last_downed_by)
        else:
            self._last_downed_by = event.source
            self._other_went_first |= not self._is_meant(event.unit)
            by_prop = event.source is not None and event.source not in self._creatures
            counts = by_prop if kind == "down_with_props" else kind.startswith("down_") and self._is_meant(event.unit)
        return event.unit if counts else None

    def _is_ally(self, unit: int | None) -> bool:
        return unit in self._creatures and self._creatures[unit].side == self.goal.side

    def _is_enemy(self, unit: int) -> bool:
        return unit in self._creatures and self._creatures[unit].side != self.goal.side

    def _is_meant(self, unit: int) -> bool:
        """Whether the goal is about a creature. "Nobody" leaves out those that are summoned."""
        setup = self._creatures[unit]
        return setup.name == self.goal.name if self.goal.name else not (setup.maker and setup.side == self.goal.side)
