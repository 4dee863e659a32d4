"""Has other processes play ahead in a series of battles. The results, and their order, are the same without them.

Unlike `workers.py`, it never waits for another process, so the window can use it between frames.
"""

import gc
import os
import pickle
import signal
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from importlib import import_module
from itertools import count, islice
from threading import Thread
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from game.tasks import Task, checkpoint

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future
    from ctypes import Array

Result = TypeVar("Result")
Wanted: TypeAlias = "Array[Any]"
"""Memory that the workers share, with the number of each series that is still being read."""
MOST_WORKERS = 3
"""Each takes about 100 MB."""
_QUEUED = 2
"""A worker has its next battle in hand, since it is given more only between two of this process's own."""
_MOST_SERIES, _CHECK_SECONDS = 64, 0.005
_ALLOCATIONS_PER_COLLECTION = 50_000
"""A battle makes almost no cycles, so a worker seldom looks for them."""
_QUIET_CLEANUP = "ignore::UserWarning:multiprocessing.resource_tracker"
"""If the game is killed, Python's own process frees the workers' semaphores, and need not warn the player of that."""

_workers = 0
_series_numbers = count(1)
_wanted: Wanted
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
            pool, wanted = _pool()
            wanted[:] = [0] * _MOST_SERIES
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
    if not (_workers and (started := _started())):
        yield from map(play, seeds)
        return
    (pool, wanted), series = started, next(_series_numbers)
    wanted[series % _MOST_SERIES] = series
    try:
        submit = partial(_submit, pool, _play_in_worker, series, pickle.dumps(play))
        yield from _share(play, submit, iter(seeds))
    finally:
        wanted[series % _MOST_SERIES] = 0


def _share(
    play: Callable[[int], Result], submit: Callable[[int], "Future[Any] | None"], unclaimed: Iterator[int]
) -> Iterator[Result]:
    claims = deque[_Claim]()

    def claim(most: int) -> list[_Claim]:
        new = [_Claim(seed) for seed in islice(unclaimed, max(0, min(most, 3 * _QUEUED * _workers - len(claims))))]
        claims.extend(new)
        return new

    while claims or claim(1):
        first = claims[0]
        if first.result is None and first.future and first.future.done() and not first.future.exception():
            first.result = first.future.result()
        if first.result is not None:
            yield claims.popleft().result
            continue
        # While a worker has the first, play a later one. If it is slow or gone, play the first here after all.
        [own] = (claim(1) if first.future else []) or [first]
        queued = sum(not each.future.done() for each in claims if each.future)
        for each in claim(_QUEUED * _workers - queued):
            each.future = submit(each.seed)
        own.result = play(own.seed)


def start_workers(module: str) -> None:
    """Has the workers start and import a module, so that they are ready when a series begins."""
    for _ in range(_workers):
        if started := _started():
            _submit(started[0], _import_in_worker, module)


def _started() -> tuple["Executor", Wanted] | None:
    checkpoint()  # making the pool takes a frame's time
    with suppress(OSError):
        return _pool()
    return None


def _submit(pool: "Executor", function: Callable[..., object], *arguments: object) -> "Future[Any] | None":
    checkpoint()  # so does starting a worker
    with suppress(RuntimeError, OSError):  # a worker has died, or none can start
        return pool.submit(function, *arguments)
    return None


@cache
def _pool() -> tuple["Executor", Wanted]:
    from concurrent.futures import ProcessPoolExecutor  # the launch does not wait for these
    from multiprocessing import get_context

    os.environ.setdefault("PYTHONWARNINGS", _QUIET_CLEANUP)
    context = get_context("spawn")
    wanted = context.RawArray("q", _MOST_SERIES)
    return ProcessPoolExecutor(_workers, context, _start_worker, (wanted,)), wanted


def _start_worker(wanted: Wanted) -> None:
    global _wanted
    _wanted = wanted
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the window hears Ctrl-C, and ends its workers
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(0)


_unpickled = lru_cache(maxsize=4)(pickle.loads)
"""The caches that make a battle quick live on its board, so a worker keeps each job."""


def _import_in_worker(module: str) -> None:
    import_module(module)


def _play_in_worker(series: int, job: bytes, seed: int) -> object:
    """Returns None as soon as the series is no longer wanted."""
    task = Task(lambda: _unpickled(job)(seed))
    while _wanted[series % _MOST_SERIES] == series:
        if task.run(time.perf_counter() + _CHECK_SECONDS):
            return task.result
    task.cancel()
    return None
