"""Spreading a series of battles over the processor's cores."""

import signal
import time
import warnings
from collections.abc import Callable, Generator, Iterator
from contextlib import AbstractContextManager, contextmanager

from game.simulation.deeds import Deeds
from game.simulation.fights import Series, fight

_TRIAL_SECONDS = 0.3
_WORTH_WORKERS_SECONDS = 3.0  # each takes most of a second to start and to warm its caches

_series: Series
"""A worker's series. It is sent once, because the caches that make a battle quick live on its board and creatures."""


def fight_all(series: Series, battles: int, jobs: int | None = None) -> Generator[Deeds, None, None]:
    """Yields each battle's stats in order, so that sums never depend on `jobs`. Closing it stops the workers.

    Without `jobs`, a short series is played in this process and a long one on every core.
    """
    started, done = time.perf_counter(), 0
    while done < battles:
        if jobs != 1 and (jobs or _worth_workers(time.perf_counter() - started, done, battles)):
            yield from _on_workers(series, range(done + 1, battles + 1), jobs)
            return
        done += 1
        yield fight(series, done)


def _worth_workers(seconds: float, done: int, battles: int) -> bool:
    return seconds > _TRIAL_SECONDS and seconds * (battles - done) > _WORTH_WORKERS_SECONDS * done


def _on_workers(series: Series, numbers: range, jobs: int | None) -> Iterator[Deeds]:
    import joblib  # a short series does without it

    count = min(jobs or len(numbers), len(numbers), joblib.cpu_count())
    if count == 1:
        yield from (fight(series, number) for number in numbers)
        return
    workers = joblib.Parallel(count, return_as="generator", initializer=_init_worker, initargs=(series,))
    with uninterrupted():  # they inherit this, or Ctrl-C would print a traceback from each that is still starting
        results = workers(joblib.delayed(_fight)(number) for number in numbers)
    # Being told to end counts as Ctrl-C, since dying at once would orphan the workers.
    with _handling(signal.SIGTERM, signal.default_int_handler), warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="joblib")  # it warns of battles that were cut short on purpose
        yield from results


def _init_worker(series: Series) -> None:
    global _series
    _series = series
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the main process hears Ctrl-C, and ends its workers


def _fight(number: int) -> Deeds:
    return fight(_series, number)


def uninterrupted() -> AbstractContextManager[None]:
    """Ignores Ctrl-C during brief work that must not be left half done."""
    return _handling(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def _handling(number: signal.Signals, handler: signal.Handlers | Callable[..., object]) -> Iterator[None]:
    before = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, before)
