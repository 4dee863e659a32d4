"""The README's animated picture: a melee blow and a fireball, played through real events with a visible pointer."""

import math
from collections.abc import Callable
from pathlib import Path

import pygame
from PIL import Image
from pygame import Vector2

from game.ai.levels import DEFAULT_LEVEL
from game.battle import Battle
from game.content.maps import load_map
from game.grid.space import Square
from game.model.events import Attacked, Downed, Event
from game.model.powers import Power
from game.model.prompts import Acting
from game.model.rolls import HITS
from game.ui.battle.lineup import Lineup
from game.ui.battle.plans import Plan
from game.ui.battle.turn import TurnDecision
from game.ui.battle.view.areas import middle_square
from game.ui.battle.view.dice import DiceCard
from game.ui.battle.view.elements import ELEMENTS
from game.ui.battle.view.power_elements import power_element
from game.ui.drawing import shapes, svg, theme
from tests.support.battle_window import BattleWindow
from tools.tour import moments

SIZE = (1024, 640)
_FRAME_SECONDS = 0.04
_TOKEN = 56
"""In pixels."""
_RIBBON_SECONDS, _CLICK_SECONDS = 5, 0.24
_POINTER = "M2 2V22L7.5 17 11 25 14.5 23.5 11 15.5H18Z"
_FIREBALL_MAPS = ("ford", "bridge", "crossroads", "horde")
_FARTHEST = (8, 3)
"""How many squares a fireball may fly across and down, to stay in view."""
_MARGIN = 3
"""How many squares from the board's edge it must land."""
_QUALITIES, _MOST_BYTES = (75, 60, 45), 3_000_000
_AIM_OFFSET = Vector2(12, 10)
"""The pointer is this far from the middle of a square, so that it does not cover a face."""


class Recorder:
    """Moves the pointer in a window as a hand would, and keeps every frame."""

    def __init__(self, window: BattleWindow, start: Vector2) -> None:
        self.window, self.at = window, start
        self.frames: list[Image.Image] = []
        self.showed_die = False
        self._since_click = math.inf
        window.point(tuple(map(int, start)))

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / _FRAME_SECONDS)):
            self._frame()

    def move(self, goal: Vector2, seconds: float) -> None:
        start, steps = self.at, round(seconds / _FRAME_SECONDS)
        for step in range(1, steps + 1):
            self.at = start.smoothstep(goal, step / steps)
            self.window.post(pygame.MOUSEMOTION, pos=tuple(map(int, self.at)), rel=(0, 0), buttons=(0, 0, 0))
            self._frame()

    def rest(self, seconds: float) -> None:
        """Leaves time to read a preview."""
        self.window.wait_for_estimate()
        self.wait(seconds)

    def click(self) -> None:
        self.window.wait_between_presses()
        self.window.click_again(tuple(map(int, self.at)))
        self._since_click = 0

    def watch(self, after: float) -> None:
        """Records until the battle asks for something or another turn begins, and then some seconds more."""
        view = self.window.battle_screen.view
        actor = view.display.active
        self.move(Vector2(self.at.x, view.camera.viewport.bottom + 4), 0.4)  # off the board, where it hides nothing
        while not self.window.decision and view.display.active is actor and not self.window.over:
            self._frame()
        self.wait(after)

    def _frame(self) -> None:
        self.window.frame(_FRAME_SECONDS)
        self.showed_die |= any(isinstance(each, DiceCard) for each in self.window.battle_screen.view.animator.effects)
        picture = self.window.app.canvas.surface.copy()
        if (share := self._since_click / _CLICK_SECONDS) < 1:
            pygame.draw.aacircle(picture, theme.WHITE, self.at, 8 + 14 * share, round(4 - 3 * share))
        pointer = f'<g stroke-width="1.6" stroke-linejoin="round">{svg.filled(_POINTER, theme.WHITE, theme.DARK)}</g>'
        picture.blit(shapes.from_svg(pointer, (24, 32), (21, 28)), self.at - (2, 2))
        self.frames.append(Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB")))
        self._since_click += _FRAME_SECONDS


def _outcome(battle: Battle, plan: Plan) -> list[Event]:
    """Returns what a plan would lead to on the real dice, or nothing if a question would interrupt it."""
    with battle.fork() as fork:
        events = []
        for command in plan.commands:
            events += fork.apply(command)
            if not isinstance(fork.prompt, Acting):
                return []
        return events


def _clutter(battle: Battle, plan: Plan) -> float:
    """Grows from 1 with the conditions of a plan's user and targets, and with what it provokes."""
    units = [plan.unit, *(battle.units[odds.target] for odds in plan.action.odds)]
    conditions = [condition for unit in units for condition in unit.capabilities.conditions]
    return 1 + len(conditions) / 4 + 3 * conditions.count("prone") + len(plan.movement.provocations)


def _finishing_blow(battle: Battle, plan: Plan) -> float:
    """Best after a short walk, and if it downs its target against some odds, so that a die shows."""
    if not (moments.attack(battle, plan) and plan.power.shape == "melee" and 0.2 < plan.action.odds[0].down < 0.9):
        return 0
    downed = [event.unit for event in _outcome(battle, plan) if isinstance(event, Downed)]
    walk = 1 + 2 * min(len(plan.path), 3)
    return moments.crowd(battle, plan) * walk / _clutter(battle, plan) * (downed == [plan.action.odds[0].target])


def _is_fireball(power: Power | None) -> bool:
    return bool(power and power.shape == "area" and power.size and power_element(power, None) is ELEMENTS["fire"])


def _fireball_squares(turn: TurnDecision) -> list[Square]:
    """Chooses a fireball if the creature has one, and returns the squares around its enemies."""
    ready = [each for each in turn.abilities.by_key.values() if _is_fireball(each.power) and not each.why_not]
    if not ready:
        return []
    turn.choose(ready[0])
    return sorted({(x + dx, y + dy) for x, y in moments.enemies(turn) for dx in (-1, 0, 1) for dy in (-1, 0, 1)})


def _good_fireball(battle: Battle, plan: Plan) -> float:
    """Best if it flies some way and hits many enemies. It must be whole, and catch no ally."""
    sides = [battle.units[odds.target].side for odds in plan.action.odds]
    if plan.path or plan.unit.side in sides or len(sides) < 2:
        return 0
    attacks = [event for event in _outcome(battle, plan) if isinstance(event, Attacked)]
    hits = sum(event.attack_roll.result in HITS for event in attacks)
    (x, y), board = middle_square(plan.action.area), battle.scenario.board
    if min(x, y, board.columns - 1 - x, board.rows - 1 - y) < _MARGIN:
        return 0
    across, down = abs(x - plan.end[0]), abs(y - plan.end[1])
    if across > _FARTHEST[0] or down > _FARTHEST[1] or len(plan.action.area) < (2 * plan.power.size + 1) ** 2:
        return 0
    hides_fire = max(battle.units[odds.target].space.size for odds in plan.action.odds)
    return hits**2 * min(across, 4) / _clutter(battle, plan) / hides_fire * (hits > 1)


def _play_blow(recorder: Recorder, square: Square) -> None:
    recorder.wait(0.2)
    recorder.move(recorder.window.pixel(square) + _AIM_OFFSET, 0.6)
    recorder.rest(1.7)
    recorder.click()
    recorder.watch(0.7)


def _play_fireball(recorder: Recorder, square: Square) -> None:
    window = recorder.window
    fireball = next(power for power in window.battle.active.powers if _is_fireball(power))
    recorder.move(Vector2(window.find(f"power {fireball.key}")), 0.5)
    recorder.wait(0.2)
    recorder.click()
    recorder.move(window.pixel(square) + _AIM_OFFSET, 0.7)
    recorder.rest(1.3)
    recorder.click()
    recorder.watch(1.2)


def _record(lineup: Lineup, moment: moments.Moment, play: Callable[[Recorder, Square], None]) -> Recorder:
    with BattleWindow(moments.match_at(moment.record, lineup.loaded), SIZE, speed=1) as window:
        camera, actor = window.battle_screen.view.camera, Vector2(window.battle.active.space.square)
        while camera.token < _TOKEN:
            camera.zoom_by(0.25)
        camera.center_on(tuple(actor.lerp(moment.square, 0.5) + Vector2(0.5)))
        window.frame(_RIBBON_SECONDS)
        window.settle()
        recorder = Recorder(window, window.pixel(window.battle.active.space.square) + _AIM_OFFSET)
        play(recorder, moment.square)
    return recorder


def _save(frames: list[Image.Image], path: Path) -> None:
    """Writes an animated WebP, at the best quality that is small enough."""
    (first, *rest), milliseconds = frames, round(_FRAME_SECONDS * 1000)
    for quality in _QUALITIES:
        first.save(path, save_all=True, append_images=rest, duration=milliseconds, quality=quality, kmax=0, method=4)
        if (size := path.stat().st_size) < _MOST_BYTES:
            print(f"{path}: {len(frames) * _FRAME_SECONDS:.1f} s, {size // 1000} kB")
            return
    raise SystemExit(f"{path} is too large. Try a shorter film.")


def take_film(path: Path) -> None:
    lineup = Lineup.solo(load_map("ford"), DEFAULT_LEVEL)
    blows = (
        _record(lineup, each, _play_blow) for each in moments.best_moments(lineup, moments.enemies, _finishing_blow)
    )
    if not (blow := next((each for each in blows if each.showed_die), None)):
        raise SystemExit("No finishing blow shows a die. Try more seeds.")
    lineups = [Lineup.solo(load_map(name), DEFAULT_LEVEL) for name in _FIREBALL_MAPS]
    found = [
        (each, moment) for each in lineups for moment in moments.best_moments(each, _fireball_squares, _good_fireball)
    ]
    if not found:
        raise SystemExit("No fireball hits two enemies. Try more seeds.")
    fireball = _record(*max(found, key=lambda each: each[1].merit), _play_fireball)
    _save(blow.frames + fireball.frames, path)
