"""How soon the game shows, and how little it does while nothing happens."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from tools.benchmarks.figure import Figure

LAUNCHES = 5
SETTLING_SECONDS, STILL_SECONDS = 3, 3

# The real command in a fresh process, told only its window's size and when to stop.
PROBE = """
import sys, time
from game.cli import main
import pygame
from game.ui.app import loop, window

settling, still = float(sys.argv.pop(1)), float(sys.argv.pop(1))
window._opening_size = lambda desktop: (1920, 1080)
run = loop.App.run

def run_for(app, seconds):
    app.running = True
    pygame.time.set_timer(pygame.QUIT, int(seconds * 1000), loops=1)
    run(app)

def probe(app):
    app.frame([], 0)
    print(time.time())
    if still:
        run_for(app, settling)
        before = time.process_time()
        run_for(app, still)
        print((time.process_time() - before) / still)

loop.App.run = probe
main()
"""


def _launch(bytecode: str, *arguments: str, still: float = 0) -> list[float]:
    """Seconds from starting the process to its first frame; then, if asked, its share of a core while left alone."""
    with tempfile.TemporaryDirectory() as home:
        quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        fresh = {"BLOODIED_HOME": home, "PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
        command = [sys.executable, "-c", PROBE, str(SETTLING_SECONDS), str(still), *arguments]
        began = time.time()
        drawn, *rest = subprocess.check_output(command, env=quiet | os.environ | fresh).split()
        if logs := list(Path(home).glob("logs/*")):
            raise RuntimeError(f"the game met an error:\n{logs[0].read_text(encoding='utf-8')}")
    return [float(drawn) - began, *map(float, rest)]


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as bytecode:
        launch = partial(_launch, bytecode)
        launch("play", "ford")  # Python compiles the game once, at its very first launch
        menu = statistics.median(launch()[0] for _ in range(LAUNCHES))
        yield Figure("launch to the first menu frame", menu, "s", 0.5)
        board = statistics.median(launch("play", "ford")[0] for _ in range(LAUNCHES))
        yield Figure("launch to a playable board (ford)", board, "s", 1)
        yield Figure("CPU of the menu, left alone", 100 * launch(still=STILL_SECONDS)[1], "%", 2)
        share = launch("play", "ford", "--hotseat", still=STILL_SECONDS)[1]
        yield Figure("CPU of the board, left alone (ford, whose water moves)", 100 * share, "%", 5)
