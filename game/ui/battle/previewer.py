"""Keeps the hover view up to date, and uses spare time for the danger estimate and for warming caches."""

import gc
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, cast

from game.ai.danger import DangerEstimate, LikelyTargets, estimate_danger, likely_targets
from game.ai.levels import Level, computer
from game.battle import Battle
from game.grid.space import Square
from game.model.dice import STRATA
from game.ui.battle.controller import BattleController
from game.ui.battle.decisions import Decision
from game.ui.battle.hover import (
    HoverView,
    hover_view,
    late_hover_view,
    turn_warm_ups,
    warm_drawing_caches,
    warm_hover_caches,
)
from game.ui.battle.plans import Plan
from game.ui.battle.threat_markup import add_likely_targets, add_threat_map, with_threats
from game.ui.battle.threat_overlay import ShownThreats, ThreatOverlay
from game.ui.battle.turn import TurnDecision
from game.ui.battle.view.highlights import Highlight, find_edges

_TRIALS: dict[Level, int] = {"hard": 4}
"""For likely targets, where a level is too slow for the usual number."""
_QUICK_SHARE, _KEPT_SHARE = 0.04, 2
"""In `App.task_seconds`: how long a frame that draws works on a preview, and how long the one before may stay."""


class Moment(NamedTuple):
    """All that the panels depend on, but for the pointer."""

    revision: int
    decision: Decision | None
    choices: object


class Previewer:
    """`hover` is always about the square last given to `point_at`: its preview, or else a view that says it is late.

    `drawn` is the same, except that the last preview stays for a frame or two while the next is worked out.
    """

    def __init__(self, controller: BattleController) -> None:
        self._controller, self._worker = controller, controller.worker
        self.hover = self.drawn = HoverView()
        self._drawn_moment: Moment | None = None
        self._kept_until = 0.0
        self.threats = ThreatOverlay(controller)
        self._shown_threats: ShownThreats | None = None
        self._likely: tuple[Decision | None, dict[tuple[int, Plan | None], LikelyTargets]] = None, {}
        """A decision, and in it the likely targets of each enemy after each plan."""
        self.panel_width = 0
        self._wanted: tuple[Moment, Square | None, int | None] | None = None
        self._outdated = False
        self._floor: tuple[Moment | None, tuple[Highlight, ...]] = None, ()
        """The floor highlights of a moment, which a late view can keep."""
        self._drawing_is_warm = False
        self._warmed_turn: Decision | None = None
        self._warm_ups: deque[Callable[[], object]] = deque()

    @property
    def moment(self) -> Moment:
        decision = self._controller.decision
        return Moment(self._controller.display.revision, decision, decision and decision.choices)

    def point_at(self, square: Square | None, door: int | None = None, drawing: bool = False) -> None:
        """Works out the preview of a square, or of a door on its edge, for as long as this frame can spare."""
        app, now, moment = self._controller.app, time.perf_counter(), self.moment
        if self.drawn is self.hover:
            self._kept_until = now + _KEPT_SHARE * app.task_seconds
        same_moment = moment == self._drawn_moment
        keeps = same_moment and now < self._kept_until and not self.drawn.late
        until = min(app.deadline, now + _QUICK_SHARE * app.task_seconds) if drawing and same_moment else app.deadline
        self._update_hover(square, door, until)
        if self.hover.late and keeps and not drawing and self._worker.job == "preview":
            self._worker.run(until)
        if not (self.hover.late and keeps):
            self.drawn, self._drawn_moment = self.hover, moment

    def update(self) -> bool:
        """Goes on with a late preview. Returns whether there is something new to draw."""
        if self.drawn is not self.hover:  # idle time finishes it, which leaves a whole frame for drawing it
            return time.perf_counter() >= self._kept_until
        return self._worker.job == "preview" and self._controller.work(self._controller.end_of_share())

    def _update_hover(self, square: Square | None, door: int | None, until: float) -> None:
        controller, worker, moment = self._controller, self._worker, self.moment
        if moved := (moment, square, door) != self._wanted:
            self._wanted, self._outdated = (moment, square, door), True
        if (threats := self.threats.shown) != self._shown_threats:
            self._shown_threats, self._outdated, moved = threats, True, True
        if not self._outdated:
            return
        if not moment.decision:
            hover = hover_view(controller, square, door)
            hover.markup.floor_highlights = with_threats((), threats)
            self._show(hover)
            return
        if worker.job != "input" and (moved or worker.job != "preview"):
            worker.start("preview", partial(self._preview, moment, square, door), self._show)
            worker.run(until)
        floor = self._floor[1] if self._floor[0] == moment else with_threats((), threats)
        if self._outdated and (moved or (self.hover.late and floor != self.hover.markup.floor_highlights)):
            self.hover = late_hover_view(controller, square, floor)

    def _preview(self, moment: Moment, square: Square | None, door: int | None) -> HoverView:
        assert moment.decision
        self._floor = moment, find_edges(with_threats(moment.decision.floor_highlights, self._shown_threats))
        hover = hover_view(self._controller, square, door)
        battle = moment.decision.battle
        if self._shown_threats:
            add_threat_map(hover, battle, self._shown_threats, square)
        if asked := self._likely_key(hover):
            add_likely_targets(hover, battle, battle.units[asked[0]], self._likely_targets.get(asked))
        find_edges(hover.markup.floor_highlights)
        warm_hover_caches(self._controller, hover, self.panel_width)
        return hover

    @property
    def _likely_targets(self) -> dict[tuple[int, Plan | None], LikelyTargets]:
        if self._likely[0] is not self._controller.decision:
            self._likely = self._controller.decision, {}
        return self._likely[1]

    def _likely_key(self, hover: HoverView) -> tuple[int, Plan | None] | None:
        """Returns the pointed enemy and the plan to give first. What a person would do with an enemy is not guessed."""
        controller, enemy = self._controller, hover.enemy
        if enemy is None or not isinstance(controller.decision, TurnDecision):
            return None
        by_computer = controller.display.units[enemy].side not in controller.match.people
        return (enemy, hover.plan if hover.plan and hover.plan.commands else None) if by_computer else None

    def _show(self, hover: HoverView) -> None:
        self.hover, self._outdated = hover, False

    # Spare time

    @property
    def has_idle_work(self) -> bool:
        decision = self._controller.decision
        warming = isinstance(decision, TurnDecision) and (decision is not self._warmed_turn or bool(self._warm_ups))
        estimating = self._plan_to_estimate() or self._targets_to_estimate()
        return bool(self._worker.job or not self._drawing_is_warm or warming or estimating or self.threats.working)

    def idle(self, until: float) -> bool:
        """Works until a `time.perf_counter`. Returns whether there is something new to draw."""
        while self.has_idle_work and time.perf_counter() < until:
            if self.threats.working and self._worker.job not in ("input", "preview"):
                return self.threats.work(until)
            if not self._worker.job:
                self._start_idle_work()
            job = self._worker.job
            if self._controller.work(until) and job != "warm-up":
                return True
        return False

    @property
    def _is_current(self) -> bool:
        return not self._outdated and self._wanted is not None and self._wanted[0] == self.moment

    def _targets_to_estimate(self) -> tuple[int, Plan | None] | None:
        asked = self._likely_key(self.hover) if self._is_current else None
        return asked if asked not in self._likely_targets else None

    def _plan_to_estimate(self) -> Plan | None:
        decision, plan = self._controller.decision, self.hover.plan
        return (
            plan if decision and self._is_current and plan and plan.danger and plan not in decision.estimates else None
        )

    def _start_idle_work(self) -> None:
        decision = self._controller.decision
        if not self._drawing_is_warm:
            self._worker.start("warm-up", self._warm_drawing, lambda _: None)
        elif decision and (plan := self._plan_to_estimate()):
            estimate = partial(_estimate, decision.battle, plan)
            self._worker.start("estimate", estimate, partial(self._keep_estimate, decision, plan))
        elif decision and (asked := self._targets_to_estimate()):
            level = cast(Level, self._controller.match.controllers[self._controller.display.units[asked[0]].side])
            guess = partial(_likely_targets, decision.battle, level, *asked)
            self._worker.start("estimate", guess, partial(self._keep_targets, asked))
        elif isinstance(decision, TurnDecision):
            if decision is not self._warmed_turn:
                self._warmed_turn = decision
                self._warm_ups = deque(turn_warm_ups(self._controller, decision, self.panel_width))
            self._worker.start("warm-up", self._warm_ups[0], lambda _: self._warm_ups.popleft())

    def _warm_drawing(self) -> None:
        warm_drawing_caches(self._controller, self.panel_width)
        self._drawing_is_warm = True

    def _keep_targets(self, asked: tuple[int, Plan | None], likely: LikelyTargets) -> None:
        self._likely_targets[asked], self._outdated = likely, True

    def _keep_estimate(self, decision: Decision, plan: Plan, estimate: DangerEstimate) -> None:
        decision.estimates[plan], self._outdated = estimate, True
        gc.freeze()  # it has filled caches, and a full collection over them would drop a frame


def _estimate(battle: Battle, plan: Plan) -> DangerEstimate:
    if plan.before_granted is None:
        return estimate_danger(battle, plan.unit.id, plan.commands)
    snapshot, place = plan.before_granted
    with Battle(battle.scenario, snapshot=snapshot) as before:
        return estimate_danger(before, plan.unit.id, (place,))


def _likely_targets(battle: Battle, level: Level, enemy: int, plan: Plan | None) -> LikelyTargets:
    commands = plan.commands if plan else ()
    return likely_targets(battle, enemy, partial(computer, level), commands, _TRIALS.get(level, STRATA))
