"""How soon the game shows, and how little it does while nothing happens."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator

from tools.benchmarks.figure import Figure

LAUNCHES = 5
SETTLING_SECONDS, STILL_SECONDS = 1, 3

# The real command in a fresh process, told only its window's size and when to stop.
PROBE = """
import sys, time
from game.cli import main
import pygame
import game.ui.app as window

settling, still = float(sys.argv.pop(1)), float(sys.argv.pop(1))
window._opening_size = lambda: (1920, 1080)
run = window.App.run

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

window.App.run = probe
main()
"""


def _launch(*arguments: str, still: float = 0) -> list[float]:
    """Seconds from starting the process to its first frame; then, if asked, its share of a core while left alone."""
    with tempfile.TemporaryDirectory() as home:
        quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        command = [sys.executable, "-c", PROBE, str(SETTLING_SECONDS), str(still), *arguments]
        began = time.time()
        drawn, *rest = subprocess.check_output(command, env=quiet | os.environ | {"BLOODIED_HOME": home}).split()
    return [float(drawn) - began, *map(float, rest)]


def _first_frame(*arguments: str) -> float:
    return statistics.median(_launch(*arguments)[0] for _ in range(LAUNCHES))


def measure() -> Iterator[Figure]:
    yield Figure("launch to the first menu frame", _first_frame(), "s", 0.5)
    yield Figure("launch to a playable board (ford)", _first_frame("play", "ford"), "s", 1)
    yield Figure("CPU of the menu, left alone", 100 * _launch(still=STILL_SECONDS)[1], "%", 2)
    board = _launch("play", "ford", "--hotseat", still=STILL_SECONDS)
    yield Figure("CPU of the board, left alone (ford, whose water moves)", 100 * board[1], "%", 5)
