"""Whether a long simulation grows. It takes a few minutes."""

import subprocess
import sys
from collections.abc import Iterator

from tools.benchmarks.figure import Figure


def measure() -> Iterator[Figure]:
    if sys.platform == "win32":  # it has no `resource` module
        return
    import resource

    unit, peaks = 2**20 if sys.platform == "darwin" else 2**10, []
    for battles in (1_000, 10_000):  # the shorter first, since the system keeps only the highest peak
        command = [sys.executable, "-m", "game", "simulate", "ford", "--battles", str(battles), "--jobs", "1", "--json"]
        subprocess.run(command, check=True, capture_output=True)
        peaks.append(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / unit)
        yield Figure(f"peak memory of simulate ford, {battles:,} battles", peaks[-1], "MB")
    yield Figure("growth from 1,000 to 10,000 battles", peaks[1] / peaks[0], "times", 1.1)
