"""How often `normal` beats a larger `easy` force, on maps that nothing was fitted to.

To measure another version on the same maps too, name the folder of its checkout in `BLOODIED_COMPARE`.
"""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

import joblib

from tools.benchmarks.figure import Figure
from tools.benchmarks.simulation import ROOT
from tools.tuning.maps import win_rate, write_maps

BATTLES = 150
SEED = 2026


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        paths = write_maps("test", Path(folder))
        name = f"normal wins, of {BATTLES} battles on each of {len(paths)} maps"
        yield Figure(name, _wins(ROOT, paths), "%", 62, "at least")
        if other := os.environ.get("BLOODIED_COMPARE"):
            yield Figure("the same in the other checkout", _wins(Path(other), paths), "%")


def _wins(checkout: Path, paths: list[Path]) -> float:
    rates = joblib.Parallel(-1, prefer="threads")(
        joblib.delayed(win_rate)(checkout, each, BATTLES, SEED) for each in paths
    )
    print("    by map:", *[f"{rate:.0%}" for rate in rates], flush=True)
    return 100 * fmean(rates)
