"""What a frame costs on the screens around the battle, at 1920 x 1080."""

import statistics
import time
from collections.abc import Iterator

from game.ui.drawing import text, theme
from game.ui.screens.menu import Menu
from tests.support.window import Window
from tools.benchmarks.figure import Figure

FRAMES = 300
ROUTES = {
    "menu": (),
    "set-up": ("Solo",),
    "warband builder": ("Solo", "warband of heroes"),
    "rules reference": ("Rules", "Bestiary"),
    "settings": ("Settings",),
}


def _hovering(window: Window) -> Iterator[float]:
    for frame in range(FRAMES):
        began = time.process_time()
        window.point((frame * 1920 // FRAMES, frame * 37 % 1080))
        yield 1000 * (time.process_time() - began)


def measure() -> Iterator[Figure]:
    with Window(Menu, (1920, 1080)) as window:
        steps = []
        while window.screen.wake_in() is not None:
            began = time.process_time()
            window.frame()
            steps.append(time.process_time() - began)
        yield Figure("the menu's warm-up, after its first frame", sum(steps), "s")
        yield Figure("the longest step of that warm-up", max(steps), "s")
        began = time.process_time()
        window.click("Solo")
        yield Figure("then the first click on Solo to its screen", time.process_time() - began, "s")
        for name, route in ROUTES.items():
            window.app.home()
            window.frame()
            for target in route:
                window.click(target)
            yield Figure(f"{name}, hovering: median frame", statistics.median(_hovering(window)), "ms", 3)
        began = time.perf_counter()  # much of it is spent in fontconfig's process
        text.render("太郎", 16, "regular", theme.LIGHT)
        yield Figure("the first text that needs a system font", 1000 * (time.perf_counter() - began), "ms", 50)
