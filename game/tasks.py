"""Spreads a long computation over frames, by pausing it at the checkpoints in its inner loops.

Nothing runs at the same time as anything else, and outside a task a checkpoint does nothing.
"""

import time
from collections.abc import Callable
from typing import Generic, TypeVar

from greenlet import getcurrent, greenlet

Result = TypeVar("Result")

_running: list[tuple[greenlet, float]] = []
"""The task that is running, if any, with the `time.perf_counter` at which it must pause."""


def checkpoint() -> None:
    """Pauses the task that is running, if its time is up. Call it only where shared caches are whole."""
    if _running and time.perf_counter() > _running[-1][1] and getcurrent() is _running[-1][0]:
        getcurrent().parent.switch()


class Task(Generic[Result]):
    """One call of a function, which can be paused. While it is, leave alone whatever the function is changing."""

    result: Result

    def __init__(self, function: Callable[[], Result]) -> None:
        self._function, self._greenlet = function, greenlet(self._call)
        self.done = False

    def _call(self) -> None:
        self.result, self.done = self._function(), True

    def run(self, until: float) -> bool:
        """Works until a `time.perf_counter`. Returns whether it is done, and raises what the function raises."""
        if not self._greenlet.dead:
            self._greenlet.parent = getcurrent()
            _running.append((self._greenlet, until))
            try:
                self._greenlet.switch()
            finally:
                _running.pop()
        return self.done

    def cancel(self) -> None:
        """Gives up, running the function's `finally` blocks. A paused task holds its memory until this is called."""
        if not self._greenlet.dead:
            self._greenlet.parent = getcurrent()
            self._greenlet.throw()
