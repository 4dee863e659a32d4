"""Random battle in the window at 1920 x 1080: how soon the ground and the chance appear, and the longest frames.

It uses the other cores as the game does, so its times are wall time. Run it on an idle machine.
"""

import time
from collections.abc import Iterator
from functools import partial
from statistics import median

from game.generator.measuring import Measurement
from game.simulation.series import collector_paused
from game.simulation.spare_cores import spare_cores
from game.ui.screens.menu import Menu, warm_up
from game.ui.screens.random_battle import RandomBattleScreen
from game.ui.screens.random_battle.options import Options
from tools.benchmarks.figure import Figure
from tools.benchmarks.stalls import GOAL, TimedWindow

CASES = [
    *(Options(seed, level=level) for seed, level in enumerate((2, 1, 2, 3, 4, 5, 6, 2), 1)),
    Options(9, hotseat=True),
    Options(10, rules="glance"),
    Options(11, rules="percentile"),
]
GROUND_GOAL, CHANCE_GOAL, SHARP, LONG_MARGIN = 1, 5, 0.1, 0.05


def measure() -> Iterator[Figure]:
    window = TimedWindow(real_time=True)
    try:
        window.app.push(Menu(window.app))
        window.frame()
        list(warm_up())
        window.run_for(0.2)
        grounds, sharps, margins, errors = zip(*(_case(window, options) for options in CASES), strict=True)
        yield Figure("The ground appears, longest", max(grounds), "s", GROUND_GOAL)
        yield Figure(f"The chance's 95% interval after {CHANCE_GOAL} s, median", 100 * median(margins), "points", 10)
        yield Figure("The same, widest", 100 * max(margins), "points", 10)
        yield Figure("Its distance from a long measurement then, median", 100 * median(errors), "points", 10)
        yield Figure("The same, largest", 100 * max(errors), "points", 10)
        yield Figure("It is 10 points or the tuning ends, median", median(sharps), "s", CHANCE_GOAL)
        yield Figure("The same, longest", max(sharps), "s", CHANCE_GOAL)
        window.phase = "starting the battle"
        window.press("return")
    finally:
        window.app.close()
    for phase in "opening the screen", "making the ground", "tuning":
        yield Figure(f"Longest frame, {phase}", window.longest[phase], "ms", GOAL)
    yield Figure("The frame that starts the battle", window.longest["starting the battle"], "ms")


@spare_cores()  # each case starts its own workers, as the first one of a launch does
def _case(window: TimedWindow, options: Options) -> tuple[float, float, float, float]:
    """Returns the seconds to the ground and to a sharp chance, and its margin and error at the time allowed."""
    screen, began = RandomBattleScreen(window.app, options), time.perf_counter()
    window.phase = "opening the screen"
    window.frame(first=partial(window.app.home, screen))
    window.phase, work = "making the ground", screen.work
    window.run_until(lambda: work.candidate)
    window.frame()
    ground, sharp, in_time = time.perf_counter() - began, 0.0, work.candidate.chance
    window.phase, scenario = "tuning", work.candidate.scenario
    while not (work.done or (sharp and time.perf_counter() - began > CHANCE_GOAL)):
        window.frame()
        seconds, chance = time.perf_counter() - began, work.candidate.chance
        if seconds <= CHANCE_GOAL:
            in_time, scenario = chance, work.candidate.scenario
        sharp = sharp or seconds * (chance.margin <= SHARP or work.done)
    with collector_paused():
        again = Measurement(scenario, seed=-1).run(LONG_MARGIN)
    return ground, sharp, in_time.margin, abs(in_time.value - again.value)
