"""The battle screen's frames at 1920 x 1080, driven by real events."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import get_args
from xml.sax.saxutils import quoteattr

import pygame

from game.content.maps import load_map
from game.grid.space import Space, Square, distance
from game.model.commands import Begin, Decline, EndTurn
from game.model.conditions import DamageType
from game.model.prompts import Acting, Deploying
from game.paths import ASSETS
from game.ui.app.loop import FRAME_SECONDS, IDLE_SECONDS, App
from game.ui.battle.lineup import Lineup
from game.ui.battle.match import Match
from game.ui.battle.plans import enemies_of
from game.ui.battle.screen import BattleScreen
from game.ui.battle.view.areas import Ground
from game.ui.battle.view.camera import middle_of
from game.ui.screens.navigation import battle_screen
from tests.support.battle_window import match_of
from tools.benchmarks.figure import Figure
from tools.strip_moments.spells import cast

SIZE = (1920, 1080)
FRAMES = 900
MEDIAN_GOAL, WORST_GOAL = 3, 16
HAND_SPEED = 14
"""Pixels that the mouse travels in a frame."""
REACTION_SECONDS = 0.25
"""How long a new battle is on screen before the mouse moves."""
LARGE, THINGS = 256, 500
ESTIMATE_GOAL = 500
ESTIMATED_TURNS, ESTIMATED_SQUARES = 8, 4


def measure() -> Iterator[Figure]:
    yield from _hovering()
    yield from _estimating()
    yield from _thinking()
    yield from _scrolling()
    yield from _among_things()
    yield from _casting()
    yield from _resting()


@contextmanager
def showing(battle: Lineup | Match) -> Iterator[BattleScreen]:
    app = App(SIZE)
    screen = battle_screen(app, battle if isinstance(battle, Match) else Match.of(battle, 1))
    app.push(screen)
    try:
        app.frame([], 0)
        app.idle(time.perf_counter() + REACTION_SECONDS)
        yield screen
    finally:
        app.close()


def timed_frame(screen: BattleScreen, *events: pygame.Event) -> tuple[float, float]:
    """Runs a frame and its idle work. Returns the frame's CPU milliseconds, with and without the computer's share."""
    autoplay, thinking = screen.controller.autoplay, 0.0
    think = autoplay.think

    def timed(until: float) -> None:
        nonlocal thinking
        thinking = _milliseconds(lambda: think(until))

    autoplay.think = timed  # type: ignore[method-assign]
    began = time.perf_counter()
    whole = _milliseconds(lambda: screen.app.frame(events, FRAME_SECONDS))
    while screen.has_idle_work() and time.perf_counter() < began + FRAME_SECONDS:  # until the next motion
        screen.app.idle(time.perf_counter() + IDLE_SECONDS)
    del autoplay.think
    return whole, whole - thinking


def _milliseconds(job: Callable[[], object]) -> float:
    began = time.thread_time()
    job()
    return (time.thread_time() - began) * 1e3


def figures(name: str, frames: list[tuple[float, float]]) -> Iterator[Figure]:
    yield Figure(f"Median frame, {name}", median(own for _, own in frames), "ms", MEDIAN_GOAL)
    yield worst_frame(name, frames)


def worst_frame(name: str, frames: list[tuple[float, float]]) -> Figure:
    worst = quantiles([whole for whole, _ in frames], n=100)[-1]
    return Figure(f"99th percentile frame, {name}", worst, "ms", WORST_GOAL)


def to_next_turn(screen: BattleScreen) -> None:
    """Passes on everything until a person has a new turn."""
    controller = screen.controller
    if controller.decision and isinstance(controller.battle.prompt, Acting):
        controller.give(EndTurn())
    while not (controller.decision and isinstance(controller.battle.prompt, Acting)):
        if controller.decision:
            controller.give(Begin() if isinstance(controller.battle.prompt, Deploying) else Decline())
        screen.app.frame([], 1)
    screen.app.frame([], 10)


def motion(at: pygame.Vector2, held: bool = False) -> pygame.Event:
    return pygame.Event(pygame.MOUSEMOTION, pos=(int(at.x), int(at.y)), rel=(0, 0), buttons=(held, 0, 0))


def _hovering() -> Iterator[Figure]:
    """The mouse sweeps between creatures and squares in reach, in each hero's turn."""
    random, frames, previews = Random(1), [], []
    with showing(Lineup.solo(load_map("ford"), "easy")) as screen:
        camera, battle = screen.view.camera, screen.match.battle
        at = goal = pygame.Vector2(camera.viewport.center)
        for number in range(FRAMES):
            if number % (FRAMES // 5) == 0:
                to_next_turn(screen)
            if at == goal:
                creatures = [unit.space.square for unit in battle.creatures.values() if unit.present]
                goal = camera.center_of(random.choice(random.choice([creatures, battle.reach("walk").squares])))
            at, before = at.move_towards(goal, HAND_SPEED), screen.drawn_hover
            frames.append(timed_frame(screen, motion(at)))
            if screen.drawn_hover is not before:
                previews.append(frames[-1][0])
    yield from figures("hovering", frames)
    yield Figure("Frame with a new preview, median", median(previews), "ms", WORST_GOAL)
    yield Figure("Frame with a new preview, slowest", max(previews), "ms", WORST_GOAL)


def _estimating() -> Iterator[Figure]:
    """Points at the squares in reach that are nearest an enemy, and waits for each danger estimate."""
    waits, frames = [], []
    with showing(Lineup.solo(load_map("ford"), "easy")) as screen:
        for _ in range(ESTIMATED_TURNS):
            to_next_turn(screen)
            for square in _front_line(screen):
                screen.view.camera.center_on(middle_of(Space(*square)))
                screen.app.frame([], 10)
                began = time.perf_counter()
                frames += _frames_until_estimate(screen, square)
                waits.append((time.perf_counter() - began) * 1e3)
    yield Figure("Pointing to the danger estimate, median", median(waits), "ms", ESTIMATE_GOAL)
    yield Figure("Pointing to the danger estimate, slowest", max(waits), "ms", ESTIMATE_GOAL)
    yield Figure("Longest frame meanwhile, with its idle work", max(frames), "ms", round(FRAME_SECONDS * 1e3, 1))


def _front_line(screen: BattleScreen) -> list[Square]:
    battle = screen.match.battle
    enemies = enemies_of(battle, battle.active)
    squares = [square for square in battle.reach("walk").squares if not battle.unit_at(square)]
    squares.sort(key=lambda square: min(distance(Space(*square), enemy.space) for enemy in enemies))
    return squares[:ESTIMATED_SQUARES]


def _frames_until_estimate(screen: BattleScreen, square: Square) -> Iterator[float]:
    """Yields each frame's wall milliseconds, paced as `App.run` paces them, until one draws the estimate."""
    events = [motion(screen.view.camera.center_of(square))]
    while True:
        began = time.perf_counter()
        screen.app.frame(events, FRAME_SECONDS)
        if not (screen.hover.late or (screen.hover.plan and screen.hover.plan.danger)):
            raise RuntimeError(f"{square} has no danger preview")
        if screen.hover.plan in screen.controller.decision.estimates:
            yield (time.perf_counter() - began) * 1e3
            return
        screen.app.until_next_frame(began)
        yield (time.perf_counter() - began) * 1e3
        events = []


def _thinking() -> Iterator[Figure]:
    """The mouse keeps moving, so that every frame is drawn."""
    with showing(Lineup(load_map("ford"), "hard")) as screen:
        middle = pygame.Vector2(screen.view.camera.viewport.center)
        sweep = (motion(middle + pygame.Vector2(300, 0).rotate(number)) for number in range(2 * FRAMES))
        frames = [timed_frame(screen, event) for event in sweep if screen.app.screen is screen]
    yield from figures("while hard thinks", frames)


def _scrolling() -> Iterator[Figure]:
    """Dragging without a pause, over ground that has not been drawn before."""
    with TemporaryDirectory() as folder, showing(Lineup.hotseat(load_map(_large_map(Path(folder))))) as screen:
        to_next_turn(screen)
        frames = scroll(screen)
    yield from figures(f"scrolling {LARGE} x {LARGE}", frames)


def _among_things() -> Iterator[Figure]:
    """Scrolling past props, traps, doors and a dark room, and then hovering with all of them in view."""
    with TemporaryDirectory() as folder:
        loaded = load_map(_large_map(Path(folder), _things()))
        with showing(Lineup.hotseat(loaded)) as screen:
            to_next_turn(screen)
            yield from figures(f"scrolling past {THINGS} things", scroll(screen))
            screen.view.camera.zoom_by(-20)
            middle = pygame.Vector2(screen.view.camera.viewport.center)
            sweep = (motion(middle + pygame.Vector2(300, 0).rotate(number)) for number in range(FRAMES))
            yield from figures(f"hovering over {THINGS} things", [timed_frame(screen, event) for event in sweep])


def _things() -> str:
    """Returns an object layer with things crowded into a large map's top left, and a dark room beside them."""
    kinds = ("prop", "crate"), ("prop", "barrel"), ("trap", "darts"), ("door", "door")
    corner, side = f'x="{64 * 60}" y="{64 * 10}"', 64 * 100
    objects = [
        f'<object type="room" {corner} width="{side}" height="{side}"/>',
        f'<object type="wall" {corner}><polyline points="0,0 {side},0 {side},{side} 0,{side} 0,0"/></object>',
    ]
    for number in range(THINGS - 1):
        (role, kind), x, y = kinds[number % len(kinds)], 8 + number % 25 * 2, 8 + number // 25 * 2
        objects.append(
            f'<object type="{role}" x="{64 * x}" y="{64 * y}" width="64" height="64">'
            f'<properties><property name="kind" value="{kind}"/></properties></object>'
        )
    return f"<objectgroup>{''.join(objects)}</objectgroup>"


def scroll(screen: BattleScreen) -> list[tuple[float, float]]:
    """Drags the board from its top left, and turns back at its sides. Returns the times of the frames."""
    camera, frames = screen.view.camera, []
    camera.pan(*(-side * camera.zoom for side in camera.projection.size))
    step, last_corner = pygame.Vector2(HAND_SPEED, HAND_SPEED // 2), None
    for number in range(FRAMES):
        if number % 30 == 0:
            step, last_corner = -step if camera.corner == last_corner else step, camera.corner
        at = pygame.Vector2(camera.viewport.center) - step * (number % 30)
        grip = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(int(at.x), int(at.y)), button=pygame.BUTTON_MIDDLE)
        frames.append(timed_frame(screen, motion(at, held=True) if number % 30 else grip))
    return frames


def _large_map(folder: Path, objects: str = "") -> Path:
    cells = Random(1).choices(range(1, 9), [200, 3, 3, 1, 0, 2, 1, 4], k=LARGE**2)
    for row in range(0, LARGE**2, 2 * LARGE) if objects else ():  # things need open ground
        cells[row : row + LARGE : 2] = [1] * (LARGE // 2)
    size = f'width="{LARGE}" height="{LARGE}"'
    path, tiles = folder / "large.tmx", quoteattr((ASSETS / "tiles" / "terrain.tsx").as_posix())
    path.write_text(
        f'<map {size} tilewidth="64" tileheight="64"><tileset source={tiles}/>'
        f'<layer {size}><data encoding="csv">{",".join(map(str, cells))}</data></layer>{objects}</map>',
        encoding="utf-8",
    )
    return path


def _casting() -> Iterator[Figure]:
    """The frames in which a spell's area shows, on a dozen goblins. Its pictures are made as it plays."""
    yield from _spell_figures("a fireball on 12 victims", _spell_frames("fire", 2))
    largest = [frame for kind in get_args(DamageType) for frame in _spell_frames(kind, 10)]
    yield from _spell_figures("areas of size 10", largest)


def _spell_figures(name: str, frames: list[tuple[float, float]]) -> Iterator[Figure]:
    yield from figures(name, frames)
    yield Figure(f"Slowest frame, {name}", max(whole for whole, _ in frames), "ms")


def _spell_frames(damage_type: str, size: int) -> list[tuple[float, float]]:
    rows = [["."] * 28 for _ in range(16)]
    rows[8][2] = "A"
    for number, letter in enumerate("abcdefghijkl"):
        rows[6 + number * 2 // 5][12 + number * 2 % 5] = letter
    keys = f'source = "arcane", attack = 9, damage = "7 {damage_type}", shape = "area", size = {size}, range = 20'
    battle, (command,) = cast(" ".join(map("".join, rows)), keys, (14, 8))
    with showing(match_of(battle)) as screen:
        screen.app.frame([], 10)
        screen.app.idle(math.inf)
        screen.controller.give(command)
        frames = []
        while not any(isinstance(effect, Ground) for effect in screen.view.animator.effects):
            frames = [timed_frame(screen)]
        while any(isinstance(effect, Ground) for effect in screen.view.animator.effects):
            frames.append(timed_frame(screen))
    return frames


def _resting() -> Iterator[Figure]:
    """The real loop, with nobody touching it, once the turn's caches are warm. The ford's water keeps moving."""
    for name in ("mirror", "ford"):
        with showing(Lineup.hotseat(load_map(name))) as screen:
            to_next_turn(screen)
            screen.app.idle(math.inf)
            pygame.event.clear()
            pygame.time.set_timer(pygame.QUIT, 3000, loops=1)
            began, used = time.perf_counter(), time.process_time()
            screen.app.run()
            share = (time.process_time() - used) / (time.perf_counter() - began)
        yield Figure(f"CPU use of a still battle screen, {name}", 100 * share, "%", 5)
