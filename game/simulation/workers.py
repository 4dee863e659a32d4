"""Spreads numbered battles or runs over the processor's cores, and stops cleanly on Ctrl-C."""

import signal
import time
import warnings
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from typing import TypeVar

Result = TypeVar("Result")
_TRIAL_SECONDS = 0.3
_WORTH_WORKERS_SECONDS = 3.0  # each takes most of a second to start and to warm its caches

_play: Callable[[int], object]
"""A worker's job. It is sent once, because the caches that make a battle quick live on its board and creatures."""


def play_numbered(play: Callable[[int], Result], count: int, jobs: int | None = None) -> Generator[Result, None, None]:
    """Yields the result for each number from 1, in order, so that sums never depend on `jobs`.

    Without `jobs`, a short series is played in this process and a long one on every core. Closing it stops the workers.
    """
    started, done = time.perf_counter(), 0
    while done < count:
        if jobs != 1 and (jobs or _worth_workers(time.perf_counter() - started, done, count)):
            yield from _on_workers(play, range(done + 1, count + 1), jobs)
            return
        done += 1
        yield play(done)


def _worth_workers(seconds: float, done: int, count: int) -> bool:
    return seconds > _TRIAL_SECONDS and seconds * (count - done) > _WORTH_WORKERS_SECONDS * done


def _on_workers(play: Callable[[int], Result], numbers: range, jobs: int | None) -> Iterator[Result]:
    import joblib  # a short series does without it

    count = min(jobs or len(numbers), len(numbers), joblib.cpu_count())
    if count == 1:
        yield from map(play, numbers)
        return
    workers = joblib.Parallel(count, return_as="generator", initializer=_init_worker, initargs=(play,))
    # The workers inherit this, or Ctrl-C would print a traceback from each that is still starting.
    with _handling(signal.SIGINT, signal.SIG_IGN):
        results = workers(joblib.delayed(_run_in_worker)(number) for number in numbers)
    # Being told to end counts as Ctrl-C, since dying at once would orphan the workers.
    with _handling(signal.SIGTERM, signal.default_int_handler), warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="joblib")  # it warns of battles that were cut short on purpose
        yield from results


def _init_worker(play: Callable[[int], object]) -> None:
    global _play
    _play = play
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the main process hears Ctrl-C, and ends its workers


def _run_in_worker(number: int) -> object:
    return _play(number)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Puts off Ctrl-C until the end of brief work that must not be left half done."""
    heard: list[object] = []
    with _handling(signal.SIGINT, lambda *_: heard.append(True)):
        yield
    if heard:
        signal.raise_signal(signal.SIGINT)


@contextmanager
def _handling(number: signal.Signals, handler: signal.Handlers | Callable[..., object]) -> Iterator[None]:
    before = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, before)
