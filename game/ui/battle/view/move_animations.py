"""Animates creatures and props that move, join the battle and leave it."""

import math

from pygame import Vector2

from game.grid.board import Board
from game.grid.space import Space, Square
from game.model import events as happened
from game.model.events import Event, Manner
from game.ui.battle.view import impacts
from game.ui.battle.view.animation import Animation, Scene, Tween
from game.ui.battle.view.camera import middle_of
from game.ui.battle.view.display_unit import DisplayUnit
from game.ui.battle.view.effects import Ripple
from game.ui.battle.view.news_colors import news_color
from game.ui.battle.view.poses import Keyframe, Pose, ease_in
from game.ui.battle.view.recoils import fade_out
from game.ui.battle.view.strikes import lunge
from game.ui.battle.view.tokens import SUMMONED
from game.ui.drawing import theme

_STEP_SECONDS: dict[Manner, float] = {"walk": 0.11, "shift": 0.16, "run": 0.085, "charge": 0.075, "approach": 0.04}
_SLIDE_SECONDS, _PARTY_STEP_SECONDS = 0.1, 0.09
_LONGEST_MOVE, _FALL_SECONDS = 1.5, 0.4


def joins_party_walk(event: Event) -> bool:
    """Whether an event of an exploring turn can be shown along with the walks before and after it."""
    if isinstance(event, happened.Moved):
        return event.manner in _STEP_SECONDS
    return isinstance(event, happened.RoundBegan | happened.TurnBegan | happened.TurnEnded | happened.StatusEnded)


def walk_together(scene: Scene, events: list[Event]) -> Animation:
    """Plays all the walks among some events at once, and then applies the events."""
    paths: dict[DisplayUnit, list[Square]] = {}
    for event in events:
        if isinstance(event, happened.Moved):
            paths.setdefault(scene.display.units[event.unit], []).extend(event.path)
    steps = max(map(len, paths.values()), default=0)
    for number in range(steps):
        goals = {unit: path[number] for unit, path in paths.items() if number < len(path)}
        scene.camera.follow(*(unit.middle for unit in reversed(goals)), margin=5)
        yield from _step(scene, goals, min(_PARTY_STEP_SECONDS, _LONGEST_MOVE / steps), True, number % 2 == 0)
    for event in events:
        scene.apply(event)


def _step(scene: Scene, goals: dict[DisplayUnit, Square], seconds: float, on_foot: bool, heard: bool) -> Animation:
    """Moves some units by one square each."""
    ways = {unit: Vector2(square) - unit.square for unit, square in goals.items()}

    def pose(share: float) -> None:
        for unit, way in ways.items():
            unit.offset, unit.lift = (way.x * share, way.y * share), on_foot * math.sin(share * math.pi) / 11

    for unit, square in goals.items() if on_foot else ():
        scene.face(unit, middle_of(unit.space.at(square)))
    if on_foot and heard:
        scene.play_sound("step")
    yield Tween(seconds, pose)
    for unit, square in goals.items():
        unit.square, unit.offset, unit.lift = square, (0, 0), 0


def move(scene: Scene, unit: DisplayUnit, event: happened.Moved) -> Animation:
    size = unit.size
    scene.camera.follow(unit.middle, middle_of(Space(*event.path[-1], size)))
    if event.manner == "deploy":
        scene.play_sound("step")
        return
    if event.manner in ("teleport", "jump"):
        yield from _teleport(scene, unit, event) if event.manner == "teleport" else _jump(scene, unit, event)
        return
    if unit.creature.prop:
        yield from _shove(scene, unit, event)
        return
    on_foot = event.manner in _STEP_SECONDS
    if event.manner in ("push", "pull", "slide"):
        scene.play_sound("shove")
    seconds = min(_STEP_SECONDS.get(event.manner, _SLIDE_SECONDS), _LONGEST_MOVE / len(event.path))
    for number, square in enumerate(event.path):
        yield from _step(scene, {unit: square}, seconds, on_foot, number % 2 == 0)


def force_over_edge(scene: Scene, unit: DisplayUnit, event: happened.Moved, save: Animation) -> Animation:
    """Plays a forced move, with its failed save before the last square. The save's event comes first in the log."""
    scene.camera.follow(unit.middle, middle_of(unit.space.at(event.path[-1])))
    scene.play_sound("shove")
    for square in event.path[:-1]:
        yield from _step(scene, {unit: square}, min(_SLIDE_SECONDS, _LONGEST_MOVE / len(event.path)), False, False)
    yield from save
    yield from _step(scene, {unit: event.path[-1]}, _SLIDE_SECONDS, False, False)
    scene.apply(event)


def _shove(scene: Scene, prop: DisplayUnit, event: happened.Moved) -> Animation:
    """Slides a prop, with a lunge by the active creature if that stands right behind it."""
    pusher = scene.display.active
    behind = 2 * prop.square[0] - event.path[0][0], 2 * prop.square[1] - event.path[0][1]
    if pusher and pusher.present and behind in pusher.space.squares():
        scene.face(pusher, prop.middle)
        yield from lunge(scene, pusher, prop, "step")
    for square in event.path:
        impacts.show_dust(scene, prop.middle)
        yield from _step(scene, {prop: square}, min(0.18, _LONGEST_MOVE / len(event.path)), False, False)


def _jump(scene: Scene, unit: DisplayUnit, event: happened.Moved) -> Animation:
    way, squares = Vector2(event.path[-1]) - unit.square, min(len(event.path), 6)

    def pose(share: float) -> None:
        unit.offset, unit.lift = (way.x * share, way.y * share), (1.2 + 0.5 * squares) * share * (1 - share)

    scene.face(unit, middle_of(unit.space.at(event.path[-1])))
    yield Tween(0.2 + 0.05 * squares, pose)
    unit.square, unit.offset = event.path[-1], (0, 0)
    scene.play_sound("step")


def _teleport(scene: Scene, unit: DisplayUnit, event: happened.Moved) -> Animation:
    scene.play_sound("teleport")
    impacts.show_teleport(scene, unit)
    yield Tween(0.18, lambda share: setattr(unit, "opacity", 1 - share))
    unit.square = event.path[-1]
    impacts.show_teleport(scene, unit)
    yield Tween(0.18, lambda share: setattr(unit, "opacity", share))


def join(scene: Scene, events: list[Event]) -> Animation:
    """Applies some events, and brings in together all the creatures who join in them."""
    joins = [event for event in events if isinstance(event, happened.JoinedBattle)]
    yield from scene.look_at(*(middle_of(Space(*event.setup.square)) for event in joins))
    for event in events:
        scene.apply(event)
    units = [scene.display.units[event.unit] for event in joins]
    if any(unit.maker for unit in units):
        scene.play_sound("summon")
    for unit in units:
        words = "Summoned" if unit.maker else "Arrives" if joins[0].setup.arrives else "Joins"
        scene.float_text(unit, words, SUMMONED if unit.maker else theme.GOLD)
        if unit.maker:
            impacts.show_summoning(scene, unit)
        else:
            scene.effects.append(Ripple(0.4, unit.middle, theme.GOLD))
    # Those on the map's border walk in from outside, and the others drop in.
    ways = {unit: _way_off_board(scene.display.board, unit.space) for unit in units if not unit.maker}

    def pose(share: float) -> None:
        for unit in units:
            unit.opacity = min(1, 2 * share) if unit in ways else share
        for unit, way in ways.items():
            unit.offset = way.x * (1 - share), way.y * (1 - share)
            unit.lift = abs(math.sin(2 * math.pi * share)) / 11 if way else 0.6 * (1 - share**2)

    yield Tween(0.5 if ways else 0.3, pose)
    for unit in ways:
        unit.lift = 0
    if ways:
        scene.play_sound("step")
        yield Tween(0.3)


def _way_off_board(board: Board, space: Space) -> Vector2:
    """Returns the step off the board from a space on its border, and no step from any other."""
    x, y, size = space
    across, down = (x + size == board.columns) - (x == 0), (y + size == board.rows) - (y == 0)
    return Vector2(across, 0 if across else down)


def _escape(scene: Scene, unit: DisplayUnit, words: str) -> Animation:
    """Walks a creature off the board or, at an exit inside it, down out of sight."""
    way = _way_off_board(scene.display.board, unit.space)

    def pose(share: float) -> None:
        unit.offset, unit.opacity = (way.x * share, way.y * share), min(1, 2 - 2 * share)
        unit.lift, unit.growth = abs(math.sin(2 * math.pi * share)) / 11, 1 if way else 1 - share / 2

    yield from scene.look_at(unit.middle)
    scene.face(unit, (unit.middle[0] + way.x, unit.middle[1] + way.y))
    scene.float_text(unit, words, news_color(scene.display, unit.side, True, theme.GOOD))
    scene.play_sound("step")
    yield Tween(0.55, pose)
    unit.offset, unit.opacity, unit.lift, unit.growth = (0, 0), 1, 0, 1


def resize(scene: Scene, unit: DisplayUnit, space: Space) -> Animation:
    way, ratio = Vector2(middle_of(space)) - unit.middle, space.size / unit.size

    def pose(share: float) -> None:
        unit.offset, unit.growth = (way.x * share, way.y * share), 1 + (ratio - 1) * share

    yield Tween(0.25, pose)
    unit.offset, unit.growth = (0, 0), 1


def fall(scene: Scene, unit: DisplayUnit, event: happened.LeftBoard) -> Animation:
    """Applies the event first, so that the figure drops without its base and its bar."""

    def pose(share: float) -> None:
        unit.growth, unit.lift, unit.opacity = 1 - 0.8 * share**2, -0.15 * share**2, min(1, 3 - 3 * share)

    scene.apply(event)
    scene.play_sound("fall")
    scene.start_motion(unit, Keyframe(_FALL_SECONDS, Pose(lean=-70), ease_in))
    yield Tween(_FALL_SECONDS, pose)
    scene.effects.append(Ripple(0.5, unit.middle, theme.WHITE, 0.6 * unit.size))
    scene.shake(0.5)
    unit.growth, unit.lift, unit.opacity, unit.motion = 1, 0, 1, None


def leave(scene: Scene, unit: DisplayUnit, event: happened.LeftBoard) -> Animation:
    def vanish(share: float) -> None:
        unit.opacity, unit.lift = 1 - share, 0.3 * share * (event.cause == "dismissed")

    if event.cause == "died":
        scene.play_sound("kill")
        fade_out(scene, unit)
        return
    if event.cause in ("escaped", "retreated"):
        yield from _escape(scene, unit, "Escapes" if event.cause == "escaped" else "Retreats")
        return
    if event.cause == "dismissed":
        scene.float_text(unit, "Vanishes", SUMMONED)
        impacts.show_summoning(scene, unit)
    yield Tween({"routed": 0.1, "dismissed": 0.2}.get(event.cause, 0.4), vanish)
    unit.opacity, unit.lift = 1, 0
