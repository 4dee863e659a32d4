"""Measures the game: `uv run python tools/benchmark.py [TOPIC ...]`.

A topic is a module in tools/benchmarks with a `measure()` that yields figures. The status is 1 if a goal is missed.
"""

import argparse
import multiprocessing
import os
import platform
import sys
import tempfile
import traceback
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))  # as a script it would not find its own package

from tools.benchmarks.figure import Figure  # noqa: E402

_NAME_WIDTH = 72


def topics() -> list[str]:
    modules = sorted((ROOT / "tools" / "benchmarks").glob("*.py"))
    return [path.stem for path in modules if "\ndef measure(" in path.read_text(encoding="utf-8")]


def hardware() -> str:
    processor = platform.processor() or platform.machine()
    with suppress(OSError, StopIteration), Path("/proc/cpuinfo").open(encoding="utf-8") as lines:
        processor = next(line for line in lines if line.startswith("model name")).partition(":")[2].strip()
    system = f"{platform.system()} {platform.machine()}"
    return f"{processor}, {os.cpu_count()} cores, {system}, Python {platform.python_version()}"


def figures_of(topic: str) -> list[Figure]:
    """Measures a topic, and prints each figure as it comes."""
    figures = []
    for figure in import_module(f"tools.benchmarks.{topic}").measure():
        print(row(figure), flush=True)
        figures.append(figure)
    return figures


def in_fresh_process(topic: str) -> list[Figure]:
    """So that no topic finds another's caches warm, or its memory in use."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(figures_of, topic).result()


def row(figure: Figure) -> str:
    measured = f"  {figure.name:<{_NAME_WIDTH}} {_number(figure.value):>9} {figure.unit:<10}"
    if figure.goal is None:
        return measured.rstrip()
    return f"{measured} {f'{figure.wanted} {figure.goal:g}':<15} {'met' if figure.met else 'MISSED'}"


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def run(chosen: list[str]) -> list[str]:
    """Measures some topics, and returns what fell short."""
    shortfalls = []
    for topic in chosen:
        print(f"\n{topic}", flush=True)
        try:
            figures = in_fresh_process(topic)
        except Exception:  # the other topics are still worth having
            traceback.print_exc()
            shortfalls.append(f"{topic} failed")
            continue
        shortfalls += [figure.name for figure in figures if not figure.met]
    return shortfalls


def main() -> int:
    known = topics()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("topics", nargs="*", metavar="TOPIC", help=f"any of: {', '.join(known)}; by default all")
    chosen = parser.parse_args().topics or known
    if unknown := [topic for topic in chosen if topic not in known]:
        parser.error(f"there is no topic {unknown[0]}. Choose from: {', '.join(known)}.")
    print(hardware())
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(BLOODIED_HOME=home, PYGAME_HIDE_SUPPORT_PROMPT="1")
        for driver in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
            os.environ.setdefault(driver, "dummy")
        shortfalls = run(chosen)
    print("\n".join(["\nFell short:", *(f"  {name}" for name in shortfalls)]) if shortfalls else "\nEvery goal is met.")
    return 1 if shortfalls else 0


if __name__ == "__main__":
    sys.exit(main())
