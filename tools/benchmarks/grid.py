"""The geometry's hot paths, on scattered terrain with ten creatures about."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from time import process_time
from typing import TypeVar

from game.grid.board import TERRAINS, Board
from game.grid.cover import cover
from game.grid.reach import Mover, Reach
from game.grid.routes import regions, route
from game.grid.space import Space
from game.grid.terrain import can_stand
from tools.benchmarks.figure import Figure

Case = TypeVar("Case")

SPEED = 6
SHARES = {"open": 80, "difficult": 5, "wall": 7, "low_wall": 2, "brush": 2, "hazard": 2, "chasm": 2}


def measure() -> Iterator[Figure]:
    random = Random(1)
    small, large = _scattered(random, 24, 18), _scattered(random, 512, 512)
    yield from _close_quarters(random, small)
    yield from _close_quarters(random, large)
    start, goal = _movers(random, large, 20, 20)[0], _movers(random, large, 490, 490)[0]
    seconds = _seconds_each(lambda mover: route(large, mover, [goal.space]), [start], 1)
    yield Figure("Route between far corners, 512 x 512", seconds * 1e3, "ms")
    yield Figure("Regions, 512 x 512", _seconds_each(regions, [large], 1) * 1e3, "ms")


def _close_quarters(random: Random, board: Board) -> Iterator[Figure]:
    def farthest_path(mover: Mover) -> None:
        found = Reach(board, mover, SPEED)
        for square in found.squares[-1:]:
            found.path(square)

    movers = _movers(random, board, board.columns // 2, board.rows // 2)
    jobs: list[tuple[str, Callable[[Mover], object], float | None]] = [
        ("Reach", lambda mover: Reach(board, mover, SPEED), 25),
        ("Reach and one safest path", farthest_path, None),
        (
            "Cover with blockers",
            lambda mover: cover(board, mover.space, mover.blocked[0], blockers=mover.blocked[1:]),
            4,
        ),
        ("Route to the nearest enemy", lambda mover: route(board, mover, mover.blocked), None),
    ]
    for name, job, goal in jobs:
        yield Figure(f"{name}, {board.columns} x {board.rows}", _seconds_each(job, movers, 5) * 1e6, "µs", goal)


def _scattered(random: Random, columns: int, rows: int) -> Board:
    weights = [SHARES.get(terrain, 0) for terrain in TERRAINS]
    return Board([random.choices(TERRAINS, weights, k=columns) for _ in range(rows)])


def _movers(random: Random, board: Board, x: int, y: int) -> list[Mover]:
    """Five against five, placed afresh around a square for each mover."""
    near = [Space(*square) for square in Space(x - 7, y - 7, 15).squares()]
    free = [space for space in near if can_stand(board, space)]
    crowds = (random.sample(free, 10) for _ in range(300))
    return [Mover(crowd[0], False, crowd[5:], crowd[1:5], crowd[5:]) for crowd in crowds]


def _seconds_each(job: Callable[[Case], object], cases: Sequence[Case], rounds: int) -> float:
    """The best of the rounds: after the first, the board's caches are warm, as they are in a simulation."""
    times = []
    for _ in range(rounds):
        start = process_time()
        for case in cases:
            job(case)
        times.append(process_time() - start)
    return min(times) / len(cases)
