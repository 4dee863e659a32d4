"""Has other processes play ahead in a series of battles. The results, and their order, are the same without them.

Unlike `workers.py`, it never waits for another process, so the window can use it between frames.
"""

import os
import pickle
import signal
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import islice
from threading import Thread
from typing import TYPE_CHECKING, Any, TypeVar

from game.tasks import Task

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future
    from multiprocessing.synchronize import Event

Result = TypeVar("Result")
MOST_WORKERS = 3
"""Each takes about 100 MB."""
_QUEUED = 2
"""A worker has its next battle in hand, since it is given more only between two of this process's own."""
_STOP_SECONDS = 0.05
_QUIET_CLEANUP = "ignore::UserWarning:multiprocessing.resource_tracker"
"""If the game is killed, Python's own process frees the workers' semaphores, and need not warn the player of that."""

_workers = 0
_stop: "Event"
"""Only a worker has it."""


@contextmanager
def spare_cores(workers: int | None = None) -> Iterator[None]:
    """Lets `play_ahead` use other processes, by default one for each other core. They start when first needed."""
    global _workers
    _workers = min(MOST_WORKERS, (os.cpu_count() or 1) - 1) if workers is None else workers
    try:
        yield
    finally:
        if _pool.cache_info().currsize:
            pool, stop = _pool()
            stop.set()
            pool.shutdown(cancel_futures=True)
        _workers = 0
        _pool.cache_clear()


@dataclass
class _Claim:
    """A seed that a worker was given, or that has been played here."""

    seed: int
    future: "Future[Any] | None" = None
    result: Any = None


def play_ahead(play: Callable[[int], Result], seeds: Iterable[int]) -> Iterator[Result]:
    """Yields the result of each seed, in order. `play` must be fit to pickle, and must not return None."""
    if not _workers:
        yield from map(play, seeds)
        return
    job, unclaimed, claims = pickle.dumps(play), iter(seeds), deque[_Claim]()

    def claim(count: int) -> list[_Claim]:
        new = [_Claim(seed) for seed in islice(unclaimed, max(0, min(count, 3 * _QUEUED * _workers - len(claims))))]
        claims.extend(new)
        return new

    while claims or claim(1):
        first = claims[0]
        if first.future and first.future.done() and not first.future.exception():
            first.result = first.future.result()
        if first.result is not None:
            yield claims.popleft().result
            continue
        # While a worker has the first, play a later one. If it is slow or gone, play the first here after all.
        [own] = (claim(1) if first.future else []) or [first]
        queued = sum(not each.future.done() for each in claims if each.future)
        for each in claim(_QUEUED * _workers - queued):
            with suppress(RuntimeError, OSError):  # a worker has died, or none can start
                each.future = _pool()[0].submit(_play_in_worker, job, each.seed)
        own.result = play(own.seed)


@cache
def _pool() -> tuple["Executor", "Event"]:
    """Returns the workers, and the event that has them drop their battles."""
    from concurrent.futures import ProcessPoolExecutor  # the launch does not wait for these
    from multiprocessing import get_context

    os.environ.setdefault("PYTHONWARNINGS", _QUIET_CLEANUP)
    context = get_context("spawn")
    stop = context.Event()
    return ProcessPoolExecutor(_workers, context, _start_worker, (stop,)), stop


def _start_worker(stop: "Event") -> None:
    global _stop
    _stop = stop
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the window hears Ctrl-C, and ends its workers
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(0)


_unpickled = lru_cache(maxsize=4)(pickle.loads)
"""The caches that make a battle quick live on its board, so a worker keeps each job."""


def _play_in_worker(job: bytes, seed: int) -> object:
    task = Task(partial(_unpickled(job), seed))
    while not task.run(time.perf_counter() + _STOP_SECONDS):
        if _stop.is_set():
            task.cancel()
            return None
    return task.result
