"""How long battles take to watch, at normal speed: the time for which animation holds up play."""

from collections.abc import Iterator

import pygame

from game.ai.levels import computer
from game.battle import Battle
from game.content.maps import load_map
from game.model.events import RoundBegan
from game.ui.app.loop import FRAME_SECONDS, App
from game.ui.battle.view.board import BoardView
from game.ui.drawing import theme
from tools.benchmarks.figure import Figure

SIZE, BOARD = (1280, 800), pygame.Rect(0, 58, 1000, 610)
BATTLES = 8
FORD_GOAL = 17.5
"""The seconds that a round of these battles took when a blow was only a nudge and a flash."""


def measure() -> Iterator[Figure]:
    app = App(SIZE)
    try:
        yield Figure("Watching a round of ford", seconds_a_round(app, "ford"), "s", FORD_GOAL)
        for name in ("arena", "wombats"):
            yield Figure(f"Watching a round of {name}", seconds_a_round(app, name), "s")
    finally:
        app.close()


def seconds_a_round(app: App, name: str) -> float:
    """Has the normal computer play a map on fixed seeds, and counts the frames that each command takes to show."""
    loaded, frames, rounds = load_map(name), 0, 0
    for seed in range(BATTLES):
        with Battle(loaded.playable(), seed) as battle:
            scenario = battle.scenario
            players = {side: computer("normal") for side in scenario.sides}
            view = BoardView(app, scenario, loaded.art, theme.side_looks(scenario.sides), battle.snapshot())
            view.place(BOARD)
            while battle.prompt:
                events = battle.apply(players[battle.prompt.side].choose(battle))
                rounds += sum(isinstance(event, RoundBegan) for event in events)
                view.animator.play(events)
                while view.animator.busy:
                    view.update(FRAME_SECONDS)
                    frames += 1
                view.show(battle.snapshot())
    return frames * FRAME_SECONDS / rounds
