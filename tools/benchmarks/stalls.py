"""The longest frames of battles at the stated limits, at 1920 x 1080, driven by real events."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple
from xml.sax.saxutils import quoteattr

import pygame

from game.content.maps import load_map
from game.grid.space import Square
from game.paths import ASSETS
from game.ui.app.loop import FRAME_SECONDS, IDLE_SECONDS, App
from game.ui.battle.decisions import Placement, Reaction
from game.ui.battle.lineup import Lineup
from game.ui.battle.match import Match
from game.ui.battle.screen import BattleScreen
from game.ui.battle.turn import TurnDecision
from game.ui.drawing.title import backdrop
from game.ui.screens.navigation import battle_screen, play_on
from game.ui.screens.replay import ReplayScreen
from tools.benchmarks.figure import Figure
from tools.benchmarks.frames import SIZE

GOAL = 50
SPARE_SECONDS, COMPUTER_SECONDS = 1, 3
"""How long the background work, and each level of computer, are watched for."""


class Case(NamedTuple):
    name: str
    content: str
    side: int = 64
    creatures: int = 10
    walls: float = 0
    hazards: float = 0
    """The shares of the squares that are walls and hazards."""


_OPEN, _WALL, _HAZARD = "1", "8", "4"  # in the game's own tileset
_AREA = '[power.p]\nshape = "area"\nrange = 60\nsize = 10\naffects = "enemies"\ndamage = "1d4"\nhit = { slide = 3 }'
_DICE = '[power.p]\nshape = "ranged"\nrange = 60\ntargets = 6\ndamage = ["20d100", "20d100 fire", "20d100 cold"]'
_SLIDE = '[power.p]\nshape = "ranged"\nrange = 60\ndamage = "1d8"\nhit = { slide = 12 }'
_BOW = '[power.p]\nshape = "ranged"\nrange = 20\ndamage = "1d8"'
CASES = (
    Case("20d100, 9,999 hit points", 'hp = 9999\nmelee = { damage = "20d100" }', 24),
    Case("3 x 20d100 on 6 targets", f'hp = 9999\npowers = ["p"]\n{_DICE}', creatures=12),
    Case("area 10 at range 60", f'powers = ["p"]\n{_AREA}'),
    Case("area 10 among walls", f'powers = ["p"]\n{_AREA}', walls=0.05),
    Case("slide 12 among hazards", f'powers = ["p"]\n{_SLIDE}', hazards=0.03),
    Case("200 creatures", f'powers = ["p"]\n{_BOW}', creatures=200),
    Case("200 with area 10, 512 x 512", f'powers = ["p"]\n{_AREA}', 512, 200, walls=0.02),
)


def measure() -> Iterator[Figure]:
    for case in CASES:
        with TemporaryDirectory() as folder:
            yield from measure_map(case.name, write_map(case, Path(folder)))


def write_map(case: Case, folder: Path) -> Path:
    """Writes a map on which two blocks of one kind of creature face each other, five squares apart."""
    side, middle, random = case.side, case.side // 2, Random(1)
    units = {
        (middle + way * (3 + number // 20), middle - 5 + number % 20): name
        for way, name in ((-1, "heroes"), (1, "monsters"))
        for number in range(case.creatures // 2)
    }
    squares = ((x, y) for y in range(side) for x in range(side))
    shares = case.walls, case.hazards, 1 - case.walls - case.hazards
    cells = ",".join(_OPEN if at in units else random.choices((_WALL, _HAZARD, _OPEN), shares)[0] for at in squares)
    objects = "".join(
        f'<object id="{number}" type="unit" x="{x * 64 + 32}" y="{y * 64 + 32}"><point/><properties>'
        f'<property name="kind" value="x"/><property name="side" value="{name}"/></properties></object>'
        for number, ((x, y), name) in enumerate(units.items(), 1)
    )
    size, tiles = f'width="{side}" height="{side}"', quoteattr((ASSETS / "tiles" / "terrain.tsx").as_posix())
    (folder / "limits.toml").write_text(f"[monster.x]\n{case.content}\n", encoding="utf-8")
    (path := folder / "limits.tmx").write_text(
        f'<map {size} tilewidth="64" tileheight="64"><properties><property name="content" value="limits.toml"/>'
        f'</properties><tileset source={tiles}/><layer {size}><data encoding="csv">{cells}</data></layer>'
        f"<objectgroup>{objects}</objectgroup></map>",
        encoding="utf-8",
    )
    return path


class TimedWindow:
    """The game's loop, which notes its longest frame in each phase. Times are CPU times, idle work included."""

    def __init__(self, real_time: bool = False) -> None:
        """Unless it runs in `real_time`, animations end sooner, and no press is the second of a double."""
        self.app = App(SIZE)
        self._real_time, self._last_frame = real_time, time.perf_counter()
        self.phase = "opening"
        self.longest: defaultdict[str, float] = defaultdict(float)

    def frame(self, *events: pygame.Event, first: Callable[[], object] = lambda: None) -> float:
        began, used = time.perf_counter(), time.thread_time()
        first()
        self.app.frame(events, began - self._last_frame if self._real_time else 30 * FRAME_SECONDS)
        self._last_frame = began
        if self.app.screen.has_idle_work():
            self.app.idle(began + IDLE_SECONDS)
        milliseconds = (time.thread_time() - used) * 1e3
        self.longest[self.phase] = max(self.longest[self.phase], milliseconds)
        if self._real_time and not self.app.screen.has_idle_work():
            time.sleep(max(0, began + FRAME_SECONDS - time.perf_counter()))
        return milliseconds

    def run_until(self, done: Callable[[], object]) -> float:
        """Returns the milliseconds that it took."""
        milliseconds = 0.0
        while not done():
            milliseconds += self.frame()
        return milliseconds

    def run_for(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        self.run_until(lambda: time.perf_counter() > end)

    def press(self, name: str) -> None:
        fields = {"key": pygame.key.key_code(name), "mod": 0, "scancode": 0}
        self.frame(pygame.Event(pygame.KEYDOWN, fields), pygame.Event(pygame.KEYUP, fields))

    def point_at(self, screen: BattleScreen, square: Square) -> float:
        """Returns the milliseconds until the preview is shown."""
        pixel = tuple(map(int, screen.view.camera.center_of(square)))
        first = self.frame(pygame.Event(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0)))
        return first + self.run_until(lambda: not screen.hover.late)

    def click(self) -> None:
        kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        self.frame(*(pygame.Event(kind, pos=self.app.mouse, button=pygame.BUTTON_LEFT) for kind in kinds))


def measure_map(name: str, path: Path) -> Iterator[Figure]:
    window, loaded = TimedWindow(), load_map(path)
    app = window.app
    try:
        backdrop(SIZE)  # as the menu does, for the result screen
        match = Match.of(Lineup.hotseat(loaded), 1)
        window.frame(first=lambda: app.push(battle_screen(app, match)))
        window.phase = "playing"
        waits = _play_a_turn(window)
        window.phase = "the computer"
        for level in ("hard", "normal"):
            match = Match.of(Lineup(loaded, level), 1)
            app.replace(battle_screen(app, match))
            window.run_for(COMPUTER_SECONDS)
        window.phase = "the replay"
        window.frame(first=lambda: app.push(ReplayScreen(app, match.record, match.art, play_on)))
        for key in ("end", "left", "home", "right", "space"):
            window.press(key)
        window.run_for(SPARE_SECONDS)
    finally:
        app.close()
    for phase, milliseconds in window.longest.items():
        yield Figure(f"{name}: longest frame, {phase}", milliseconds, "ms", GOAL)
    yield Figure(f"{name}: wait for the first preview", waits[0], "ms")
    yield Figure(f"{name}: longest wait for a later one", max(waits[1:]), "ms")


def _play_a_turn(window: TimedWindow) -> list[float]:
    """Points at squares and an enemy, attacks with the first power, and ends the turn. Returns each preview's wait."""
    screen = window.app.screen
    assert isinstance(screen, BattleScreen)
    controller = screen.controller

    def next_turn() -> TurnDecision:
        while True:
            window.run_until(lambda: controller.decision and not screen.view.camera.gliding)
            if isinstance(controller.decision, TurnDecision):
                return controller.decision
            window.press("n" if isinstance(controller.decision, Placement | Reaction) else "e")

    turn = next_turn()
    enemies = [unit.space.square for unit in controller.battle.creatures.values() if unit.side != turn.unit.side]
    squares = [*Random(1).sample(controller.battle.reach("walk").squares, 3), enemies[0]]
    waits = [window.point_at(screen, square) for square in squares]
    window.point_at(screen, squares[0])
    window.run_for(SPARE_SECONDS)
    window.press("1")
    for enemy in enemies[:6]:
        if controller.decision is turn:
            waits.append(window.point_at(screen, enemy))
            window.click()
            window.run_until(lambda: controller.worker.job != "input")
    next_turn()
    window.press("e")
    if window.app.screen is not screen:
        window.press("return")
    next_turn()
    window.run_for(SPARE_SECONDS)
    window.phase = "the whole board in view"
    for key in ("f", "1", "f"):
        window.press(key)
        window.run_for(SPARE_SECONDS / 2)
    return waits
