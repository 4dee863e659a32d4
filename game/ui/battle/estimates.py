"""Works out the danger estimate for the plan that is pointed at, a little in each frame."""

import time
from collections.abc import Generator

from game.ai.danger import DangerEstimate, estimate_danger
from game.battle import Battle
from game.ui.battle.plans import Plan


class Estimates:
    """The estimates for one decision's plans."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._steady: dict[Plan, DangerEstimate] = {}
        self._work: tuple[Plan, Generator[None, None, DangerEstimate]] | None = None

    def of(self, plan: Plan | None) -> DangerEstimate | None:
        """Returns None until it is steady."""
        return self._steady.get(plan) if plan else None

    def awaits(self, plan: Plan | None) -> bool:
        """Whether a plan is to have an estimate, and has none yet."""
        return plan is not None and plan.danger is not None and plan not in self._steady

    def work_on(self, plan: Plan, until: float) -> bool:
        """Works until a `time.perf_counter`, dropping any work on another plan. Returns whether it is now steady."""
        if self._work is None or self._work[0] is not plan:
            self._work = plan, estimate_danger(self._battle, plan.unit.id, plan.commands)
        try:
            while time.perf_counter() < until:
                next(self._work[1])
        except StopIteration as done:
            self._steady[plan], self._work = done.value, None
        return self._work is None
