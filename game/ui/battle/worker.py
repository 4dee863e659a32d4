"""Runs the battle screen's slow work a little in each frame."""

from collections.abc import Callable
from typing import Any, Literal

from game.tasks import Result, Task

Job = Literal["command", "decision", "input", "preview", "estimate", "warm-up", "hint", "threat map"]


class Worker:
    """Runs one task at a time, since a paused one leaves its battle in the middle of a change."""

    def __init__(self) -> None:
        self.job: Job | None = None
        """What the task in progress is for."""
        self._work: tuple[Task[Any], Callable[[Any], object]] | None = None

    def start(self, job: Job, function: Callable[[], Result], then: Callable[[Result], object]) -> None:
        """Replaces the task in progress. `then` gets the result, outside the task, and may start another."""
        self.cancel()
        self.job, self._work = job, (Task(function), then)

    def run(self, until: float) -> bool:
        """Works until a `time.perf_counter`. Returns whether a task finished."""
        finished = False
        while self._work and self._work[0].run(until):
            (task, then), self._work, self.job = self._work, None, None
            then(task.result)
            finished = True
        return finished

    def cancel(self) -> None:
        if self._work:
            self._work[0].cancel()
        self._work = self.job = None
