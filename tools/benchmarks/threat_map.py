"""How long the threat map takes to work out, whether that stalls the window, and the frames while it is shown."""

import time
from collections.abc import Iterator
from random import Random

import pygame
from msgspec.structs import replace

from game.content.maps import load_map
from game.model.scenario import Scenario
from game.saves.container import PERSON
from game.ui.app.loop import IDLE_SECONDS
from game.ui.battle.match import Match
from game.ui.battle.screen import BattleScreen
from game.ui.mapview.painter import art_for
from tools.benchmarks.crowd import crowded
from tools.benchmarks.figure import Figure
from tools.benchmarks.frames import HAND_SPEED, WORST_GOAL, figures, motion, showing, timed_frame, to_next_turn

FRAMES = 300


def measure() -> Iterator[Figure]:
    ford = load_map("ford").playable()
    for name, scenario in {"ford": ford, "horde": load_map("horde").playable(), "100 creatures": crowded(ford)}.items():
        with showing(_match(scenario)) as screen:
            to_next_turn(screen)
            screen.threats.toggle()
            slices = list(_slices(screen))
            yield Figure(f"Threat map of {name}, CPU time", sum(slices), "ms")
            yield Figure(f"Threat map of {name}, longest slice between frames", max(slices), "ms", WORST_GOAL)
            if scenario is ford:
                yield from figures("hovering over the threat map", list(_hover(screen)))


def _match(scenario: Scenario) -> Match:
    controllers = dict.fromkeys(scenario.sides, "easy") | {scenario.sides[0]: PERSON}
    return Match(replace(scenario, zones={}), art_for(scenario.board), controllers, 1)


def _slices(screen: BattleScreen) -> Iterator[float]:
    while screen.threats.working:
        began = time.thread_time()
        screen.threats.work(time.perf_counter() + IDLE_SECONDS)
        yield (time.thread_time() - began) * 1e3


def _hover(screen: BattleScreen) -> Iterator[tuple[float, float]]:
    """The mouse sweeps between creatures and squares in reach."""
    random, camera, battle = Random(1), screen.view.camera, screen.match.battle
    squares = [unit.space.square for unit in battle.creatures.values() if unit.present], battle.reach("walk").squares
    at = goal = pygame.Vector2(camera.viewport.center)
    for _ in range(FRAMES):
        goal = camera.center_of(random.choice(random.choice(squares))) if at == goal else goal
        at = at.move_towards(goal, HAND_SPEED)
        yield timed_frame(screen, motion(at))
