"""The review of a battle of `ford` in the window at 1920 x 1080, and the hint, driven by real events."""

import time
from collections.abc import Iterator
from itertools import cycle
from statistics import median

from game.ai.levels import DEFAULT_LEVEL
from game.content.maps import load_map
from game.ui.battle.lineup import Lineup
from game.ui.battle.match import Match
from game.ui.screens.navigation import battle_screen, watch
from game.ui.screens.review import ReviewScreen
from tools.benchmarks.figure import Figure
from tools.benchmarks.stalls import GOAL, TimedWindow
from tools.tour.moments import misplayed

FIRST_GRAPH_GOAL, COMPLETE_GOAL = 2, 30
HINTS = 20
_KEY_EVERY, _READING = 0.5, 2
"""Seconds between presses: of a hint's key, and while reading one turn after another."""


def measure() -> Iterator[Figure]:
    window = TimedWindow(real_time=True)
    try:
        yield from _reviewing(window)
        yield from _hinting(window)
    finally:
        window.app.close()
    for phase in "opening the review", "reviewing", "going through the review", "asking for hints":
        yield Figure(f"Longest frame, {phase}", window.longest[phase], "ms", GOAL)


def _reviewing(window: TimedWindow) -> Iterator[Figure]:
    watch(window.app, misplayed(Lineup.solo(load_map("ford"), DEFAULT_LEVEL), 1))
    window.run_for(_KEY_EVERY)
    window.phase, began = "opening the review", time.thread_time()
    window.press("v")
    window.phase, screen = "reviewing", window.app.screen
    assert isinstance(screen, ReviewScreen)
    window.run_until(lambda: screen.review.turns)
    window.frame()
    yield Figure("Review of ford: first graph", time.thread_time() - began, "s", FIRST_GRAPH_GOAL)
    keys = cycle(("left", "left", "left", "down"))
    while not screen.review.done:
        window.press(next(keys))
        due = time.thread_time() + _READING
        while not screen.review.done and time.thread_time() < due:
            window.frame()
    yield Figure("Review of ford: complete, with keys pressed", time.thread_time() - began, "s", COMPLETE_GOAL)
    window.phase = "going through the review"
    for key in ("home", *["right"] * len(screen.review.turns), "tab"):
        window.press(key)
        window.run_until(lambda: not screen.has_idle_work() and screen.wake_in() != 0)


def _hinting(window: TimedWindow) -> Iterator[Figure]:
    window.phase, waits = "opening", []
    screen = battle_screen(window.app, Match.of(Lineup.hotseat(load_map("ford")), 1))
    window.app.home(screen)
    for _ in range(HINTS):
        window.phase = "playing"
        window.run_until(lambda: screen.controller.decision and screen.wake_in() != 0)
        window.phase, began = "asking for hints", time.thread_time()
        window.press("g")
        window.run_until(lambda: screen.hinting.shown)
        window.frame()
        waits.append(time.thread_time() - began)
        window.phase = "playing"
        window.run_for(_KEY_EVERY)
        window.press("g")
        window.run_for(_KEY_EVERY)
    yield Figure("Hint on ford: median wait", median(waits), "s")
    yield Figure("Hint on ford: longest wait", max(waits), "s")
